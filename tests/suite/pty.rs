//! `guess` and `hl` on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::Signal;

use crate::support::daemon::{PATIENCE, signal, wait_until};

const GUESS: &str = env!("CARGO_BIN_EXE_guess");
const HL: &str = env!("CARGO_BIN_EXE_hl");

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    // Held open, so that the settings outlive the program.
    _slave: Box<dyn portable_pty::SlavePty + Send>,
    keyboard: Box<dyn Write + Send>,
    screen: Receiver<u8>,
    child: Box<dyn Child + Send + Sync>,
    settings_before: String,
}

impl Terminal {
    fn start(words: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env("TERM", "xterm");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, screen) = channel();
        let reader = std::io::BufReader::new(pair.master.try_clone_reader().unwrap());
        std::thread::spawn(move || reader.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, _slave: pair.slave, keyboard, screen, child, settings_before }
    }

    /// Types `keys`, and gives what the screen then shows, up to `phrase`.
    #[track_caller]
    fn press(&mut self, keys: &str, phrase: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        let mut shown = Vec::new();
        while !shown.ends_with(phrase.as_bytes()) {
            let byte = self.screen.recv_timeout(PATIENCE);
            shown.push(byte.unwrap_or_else(|_| panic!("no {phrase:?} in {:?}", String::from_utf8_lossy(&shown))));
        }
        String::from_utf8(shown).unwrap()
    }

    #[track_caller]
    fn assert_restored_on_exit(&mut self, status: u32) {
        wait_until("the program ends", || self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn hl_at_its_first_guess() -> Terminal {
    let mut terminal = Terminal::start(&[HL]);
    terminal.press("", "ready.");
    terminal.press("\x1B[A", "How did I do?\r\n");
    terminal
}

#[test]
fn hl_acts_on_single_keys_in_either_case() {
    let mut terminal = hl_at_its_first_guess();
    terminal.press("h", "My guess is 25");
    terminal.press("L", "My guess is 37");
    terminal.press("c", "3 guesses");
    terminal.assert_restored_on_exit(0);
}

#[test]
fn one_wrong_key_is_one_reminder_line() {
    let mut terminal = hl_at_its_first_guess();
    // Right and Home end in C and H; Ctrl-L and Alt-h are not l and h.
    for key in ["x", " ", "\r", "é", "\x1B", "\x1B[C", "\x1BOH", "\x1B[15~", "\x0C", "\x1Bh"] {
        assert!(terminal.press(key, "\r\n").starts_with("Press h if"), "{key:?}");
    }
    assert_eq!(terminal.press("c", "\r\n"), "> 50 is correct\r\n");
}

#[test]
fn the_terminal_is_restored_however_hl_ends() {
    for (keys, phrase, status) in [("lhhhhh", "cheating", 1), ("\x03", "", 130), ("\x04", "input ended", 1)] {
        let mut terminal = hl_at_its_first_guess();
        terminal.press(keys, phrase);
        terminal.assert_restored_on_exit(status);
    }
    for (sent, status) in [(Signal::INT, 130), (Signal::TERM, 143)] {
        let mut terminal = hl_at_its_first_guess();
        signal(terminal.child.process_id().unwrap(), sent);
        terminal.assert_restored_on_exit(status);
    }
}

#[test]
fn ctrl_c_and_ctrl_d_end_the_game_at_every_prompt() {
    for (words, prompt) in
        [(&[HL][..], "ready."), (&[GUESS, "classic"], "name? "), (&[GUESS, "warmer"], "Your guess: ")]
    {
        for (key, status) in [("\x03", 130), ("\x04", 1)] {
            let mut terminal = Terminal::start(words);
            terminal.press("", prompt);
            terminal.press(key, "");
            terminal.assert_restored_on_exit(status);
        }
    }
}

#[test]
fn colour_shows_on_a_terminal_unless_refused() {
    for (setting, has_colour) in [("A=1", true), ("NO_COLOR=1", false), ("TERM=dumb", false)] {
        let mut terminal = Terminal::start(&["env", setting, GUESS, "warmer", "--secret", "1449420"]);
        let shown = terminal.press("50\r41\r42\r", "3 guesses");
        assert_eq!(shown.contains('\x1B'), has_colour, "{shown:?}");
        terminal.assert_restored_on_exit(0);
    }
}

#[test]
fn a_bad_argument_cannot_steer_the_terminal() {
    let mut terminal = Terminal::start(&[HL, "\x1B[2J\x07"]);
    let shown = terminal.press("", "whole number");
    assert!(!shown.contains("\x1B[2J") && !shown.contains('\x07'), "{shown:?}");
}

#[test]
fn the_cgi_executable_does_not_wait_for_a_query_from_a_terminal() {
    let mut terminal = Terminal::start(&[env!("CARGO_BIN_EXE_guess-cgi")]);
    terminal.press("", "</html>");
    terminal.assert_restored_on_exit(0);
}
