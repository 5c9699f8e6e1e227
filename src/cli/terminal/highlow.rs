//! The dialogue of highlow: one keystroke an answer.

use std::io;
use std::process::ExitCode;

use super::console::Console;
use super::keys::Keys;
use crate::game::{Answer, Highlow, Stage, Step};
use crate::notation::{self, Name};
use crate::wording::{self, highlow::KEYS};

pub fn play(mut game: Highlow) -> io::Result<ExitCode> {
    let console = Console::open()?;
    // Raw mode comes before the first prompt, so that a quick key is not echoed.
    let mut keys = Keys::open()?;
    let name = Name::default();

    console.say(&wording::highlow::welcome(&game, &name))?;
    console.line(&key_reminder())?;
    console.line("Press any key when you're ready.")?;
    keys.any()?;
    loop {
        console.say(&wording::highlow::reply(&game, &name))?;
        match game.stage() {
            Stage::Found(_) => return Ok(ExitCode::SUCCESS),
            Stage::Contradiction { .. } => return Ok(ExitCode::FAILURE),
            Stage::Asking(before) => {
                let answer = ask(&console, &mut keys)?;
                console.line(&format!("> {}", wording::highlow::said(Step { before, answer })))?;
                game.answer(answer);
            }
        }
    }
}

fn ask(console: &Console, keys: &mut Keys) -> io::Result<Answer> {
    loop {
        match notation::answer_for(keys.deliberate()?) {
            Some(answer) => return Ok(answer),
            None => console.line(&key_reminder())?,
        }
    }
}

fn key_reminder() -> String {
    format!("Press {KEYS}.")
}
