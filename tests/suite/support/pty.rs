//! A program on a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use super::daemon::{PATIENCE, wait_until};

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    // Held open, so that the settings outlive the program.
    _slave: Box<dyn portable_pty::SlavePty + Send>,
    keyboard: Box<dyn Write + Send>,
    screen: Receiver<u8>,
    pub child: Box<dyn Child + Send + Sync>,
    settings_before: String,
}

impl Terminal {
    pub fn start(words: &[&str]) -> Self {
        Self::with_columns(80, words)
    }

    pub fn with_columns(cols: u16, words: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize { cols, ..PtySize::default() }).unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env("TERM", "xterm");
        // With CI set, clap colours its help even on a dumb terminal.
        for name in ["CI", "NO_COLOR", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"] {
            command.env_remove(name);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, screen) = channel();
        let reader = std::io::BufReader::new(pair.master.try_clone_reader().unwrap());
        std::thread::spawn(move || reader.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, _slave: pair.slave, keyboard, screen, child, settings_before }
    }

    /// Types `keys`, and gives what the screen then shows, up to `phrase`.
    #[track_caller]
    pub fn press(&mut self, keys: &str, phrase: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        let mut shown = Vec::new();
        while !shown.ends_with(phrase.as_bytes()) {
            let byte = self.screen.recv_timeout(PATIENCE);
            shown.push(byte.unwrap_or_else(|_| panic!("no {phrase:?} in {:?}", String::from_utf8_lossy(&shown))));
        }
        String::from_utf8(shown).unwrap()
    }

    /// Whether keys arrive without Enter.
    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    pub fn assert_restored_on_exit(&mut self, status: u32) {
        let end = self.end();
        assert_eq!((end.exit_code(), end.signal()), (status, None));
        self.assert_restored();
    }

    #[track_caller]
    pub fn assert_restored_on_death_by(&mut self, signal: &str) {
        self.assert_dies_by(signal);
        self.assert_restored();
    }

    /// `signal` is the start of its description, such as "Interrupt".
    #[track_caller]
    pub fn assert_dies_by(&mut self, signal: &str) {
        let end = self.end();
        assert!(end.signal().is_some_and(|name| name.starts_with(signal)), "{end}");
    }

    #[track_caller]
    fn assert_restored(&self) {
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_before);
    }

    #[track_caller]
    fn end(&mut self) -> ExitStatus {
        wait_until("the program ends", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
