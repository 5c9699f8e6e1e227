//! The games as dialogues on standard input and output.

mod console;
mod keys;
mod pipe;
mod report;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::game::{Answer, Bisection, Coach, Game, Kind, Occasion, Stage, Step};
use crate::notation::{self, Name};
use crate::wording::{self, GAME_OVER, questions::KEYS, verdicts::ASK_NAME};
use console::{Console, end_of_input};
use keys::Keys;
use pipe::Pipe;

/// warmer and classic: one guess a line.
pub fn play_picking(mut game: Game, name: Option<Name>, hints: bool) -> io::Result<()> {
    let console = Console::open()?;
    let mut input = Pipe::open();
    let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut ask = |prompt: &str| {
        console.prompt(prompt)?;
        let line = input.line()?;
        // Only a typed Enter has moved the cursor on from the prompt.
        if line.is_none() || !is_typed {
            console.line("")?;
        }
        line.ok_or_else(end_of_input)
    };

    let name = match name {
        None if game.rules().kind == Kind::Classic => Name::new(&ask(ASK_NAME)?),
        given => given.unwrap_or_default(),
    };
    console.say(&wording::verdicts::reply(&game, None, &name, Occasion::default()))?;
    console.line(&wording::verdicts::how_to_play(game.rules()))?;
    while !game.is_over() {
        if hints {
            console.line(&advice(&game))?;
        }
        let mistake = notation::play_typed(&mut game, &ask("Your guess:")?).err();
        console.say(&wording::verdicts::reply(&game, mistake, &name, Occasion::default()))?;
    }
    if hints { report::print(&console, &game) } else { Ok(()) }
}

fn advice(game: &Game) -> String {
    let coach = Coach::new(game.rules(), game.turns());
    let pick = coach.suggestion();
    let position = wording::advice::position(&coach);
    format!("Coach: {position}{} Try {pick}.", wording::advice::caveat(&coach, pick))
}

/// highlow: one keystroke an answer.
pub fn play_highlow(mut game: Bisection) -> io::Result<ExitCode> {
    let console = Console::open()?;
    // Raw mode comes before the first prompt, so that a quick key is not echoed.
    let mut keys = Keys::open()?;
    let name = Name::default();

    console.say(&wording::questions::welcome(&game, &name))?;
    console.line(&key_reminder())?;
    console.line("Press any key when you're ready.")?;
    keys.any()?;
    loop {
        let reply = wording::questions::reply(&game, &name);
        match game.stage() {
            Stage::Found(_) => return console.say(&reply).map(|()| ExitCode::SUCCESS),
            // Unlike on the web, no answer can be taken back.
            Stage::Contradiction { .. } => return console.say(&reply.and(GAME_OVER)).map(|()| ExitCode::FAILURE),
            Stage::Asking(before) => {
                console.say(&reply)?;
                let answer = ask(&console, &mut keys)?;
                console.line(&format!("> {}", wording::questions::said(Step { before, answer })))?;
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
