//! `guess` and `hl` on a real pseudo-terminal.

use rustix::process::Signal;

use crate::support::daemon::signal;
use crate::support::pty::Terminal;
use crate::support::{GUESS, HL};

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

#[test]
fn lines_fit_80_columns() {
    let mut hl = Terminal::start(&["env", "NO_COLOR=1", HL]);
    let mut classic = Terminal::start(&[
        "env",
        "NO_COLOR=1",
        GUESS,
        "classic",
        "--difficulty=hard",
        "--hints",
        "--name=Al",
        "--secret=34510",
    ]);
    let shown = [
        hl.press("", "ready."),
        hl.press("xlhhhhh", "over."),
        classic.press("", "Your guess: "),
        classic.press("1\r", "--secret"),
    ];
    assert!(shown.iter().flat_map(|text| text.lines()).all(|line| line.len() < 80), "{shown:?}");
}
