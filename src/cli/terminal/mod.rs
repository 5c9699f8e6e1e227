//! The games as dialogues on standard input and output.

mod console;
mod job;
mod keys;
mod lines;
mod pipe;
mod report;

pub use console::Console;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::args::Options;
use crate::coach::{Coach, may_need_luck};
use crate::game::{Answer, Bisection, Game, Kind, Stage, Step};
use crate::notation::{self, Name};
use crate::wording::{Language, advice, join, questions, verdicts};
use keys::{Event, Keys};
use lines::Lines;

/// warmer and classic: one guess a line.
pub fn play_picking(console: &Console, mut game: Game, options: &Options) -> io::Result<()> {
    let (say, mut lines) = (console.say, Lines::open()?);
    // Only a person gives commands. From a pipe, every line is a name or a guess.
    let is_person = io::stdin().is_terminal();
    // Gives nothing if the player leaves.
    let mut ask = |question: &str| -> io::Result<Option<String>> {
        let line = lines.ask(question)?.ok_or_else(|| console.end_of_input())?;
        let is_leaving = is_person && ["q", "quit"].contains(&line.trim().to_lowercase().as_str());
        Ok((!is_leaving).then_some(line))
    };

    let name = match options.name.clone() {
        None if game.rules().kind == Kind::Classic => ask(&say.ask_name())?,
        given => Some(given.unwrap_or_default()),
    };
    let Some(name) = name.as_deref().map(Name::new) else { return Ok(()) };
    console.tell(verdicts::reply(say, &game, None, &name))?;
    if may_need_luck(game.rules()) {
        console.line(&say.may_need_luck())?;
    }
    if is_person {
        console.line(&say.commands())?;
    }
    let mut is_asked = false;
    while !game.is_over() {
        if options.hints || is_asked {
            console.line(&hint(say, &game))?;
        }
        let Some(line) = ask(&say.prompt())? else { return Ok(()) };
        // Japanese, Chinese and Arabic keyboards have question marks of their own.
        is_asked = is_person && ["?", "？", "؟"].contains(&line.trim());
        if !is_asked {
            let mistake = notation::play_typed(&mut game, &line).err();
            console.tell(verdicts::reply(say, &game, mistake, &name))?;
        }
    }
    if options.hints || options.review { report::print(console, &game) } else { Ok(()) }
}

fn hint(say: Language, game: &Game) -> String {
    let coach = Coach::new(game.rules(), game.turns());
    let pick = coach.suggestion();
    join([say.coach(), advice::hint(say, &coach, Some(pick)), say.try_sentence(pick)])
}

/// highlow: one keystroke an answer.
pub fn play_highlow(console: &Console, mut game: Bisection) -> io::Result<ExitCode> {
    // Raw mode comes before the first prompt, so that a quick key is not echoed.
    let (say, mut keys, name) = (console.say, Keys::open()?, Name::default());
    console.tell(questions::welcome(say, game.max(), &name))?;
    console.line(&say.keys())?;
    if matches!(keys, Keys::Terminal(_)) {
        console.line(&say.ctrl_c())?;
    }
    console.line(&say.any_key())?;
    while keys.next()?.ok_or_else(|| console.end_of_input())? == Event::Resumed {
        console.line(&say.any_key())?;
    }
    while let Stage::Asking(before) = game.stage() {
        let answer = ask(console, &mut keys, &game)?;
        console.line(&format!("> {}", questions::said(say, Step { before, answer })))?;
        game.answer(answer);
    }
    let mut reply = questions::reply(say, &game, &name);
    let is_found = matches!(game.stage(), Stage::Found(_));
    // Unlike on the web, no answer can be taken back.
    reply.details.extend((!is_found).then(|| say.game_over()));
    console.tell(reply).map(|()| if is_found { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn ask(console: &Console, keys: &mut Keys, game: &Bisection) -> io::Result<Answer> {
    let question = || console.tell(questions::reply(console.say, game, &Name::default()));
    question()?;
    loop {
        match keys.next()?.ok_or_else(|| console.end_of_input())? {
            Event::Resumed => question()?,
            // In a pipe, white space is only layout.
            Event::Key(key) if key.is_whitespace() && matches!(keys, Keys::Pipe(_)) => {}
            Event::Key(key) => match notation::answer_for(key) {
                Some(answer) => return Ok(answer),
                None => console.line(&console.say.keys())?,
            },
        }
    }
}
