//! The games as dialogues on standard input and output.

mod console;
mod decode;
mod job;
mod keys;
mod pipe;
mod report;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::game::{Answer, Bisection, Coach, Game, Kind, Occasion, Stage, Step};
use crate::notation::{self, Name};
use crate::wording::{self, GAME_OVER, questions::KEYS, verdicts::ASK_NAME};
use console::Console;
use keys::Keys;
use pipe::{Pipe, end_of_input};

/// warmer and classic: one guess a line.
pub fn play_picking(mut game: Game, name: Option<Name>, hints: bool) -> io::Result<()> {
    job::quit_on_interrupt()?;
    let (console, mut input) = (Console::open(), Pipe::open());
    // Only a person gives commands. From a pipe, every line is a name or a guess.
    let is_person = io::stdin().is_terminal();
    // Gives nothing if the player leaves.
    let mut ask = |prompt: &str| -> io::Result<Option<String>> {
        console.prompt(prompt)?;
        let line = input.line()?;
        // Only a typed Enter has moved the cursor on from the prompt.
        if line.is_none() || !is_person || !io::stdout().is_terminal() {
            console.line("")?;
        }
        let line = line.ok_or_else(end_of_input)?;
        let is_leaving = is_person && ["q", "quit"].contains(&line.trim().to_lowercase().as_str());
        Ok((!is_leaving).then_some(line))
    };

    let name = match name {
        None if game.rules().kind == Kind::Classic => ask(ASK_NAME)?.map(|typed| Name::new(&typed)),
        given => Some(given.unwrap_or_default()),
    };
    let Some(name) = name else { return Ok(()) };
    console.say(&wording::verdicts::reply(&game, None, &name, Occasion::default()))?;
    console.line(&wording::verdicts::how_to_play(game.rules()))?;
    if is_person {
        console.line("Type ? for a hint, or q to leave.")?;
    }
    let mut is_asked = false;
    while !game.is_over() {
        if hints || is_asked {
            console.line(&advice(&game))?;
        }
        let Some(line) = ask("Your guess:")? else { return Ok(()) };
        is_asked = is_person && line.trim() == "?";
        if !is_asked {
            let mistake = notation::play_typed(&mut game, &line).err();
            console.say(&wording::verdicts::reply(&game, mistake, &name, Occasion::default()))?;
        }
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
    let console = Console::open();
    // Raw mode comes before the first prompt, so that a quick key is not echoed.
    let mut keys = Keys::open()?;
    let name = Name::default();

    console.say(&wording::questions::welcome(&game, &name))?;
    console.line(&key_reminder())?;
    if matches!(keys, Keys::Terminal(_)) {
        console.line("Ctrl-C leaves the game.")?;
    }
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
