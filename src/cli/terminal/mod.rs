//! The games as dialogues on standard input and output.

mod console;
#[cfg_attr(not(unix), path = "no_job.rs")]
mod job;
mod keys;
mod lines;
mod pipe;
mod report;

pub use console::Console;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::args::Options;
use super::secret::Deal;
use crate::coach::{Clues, Help, may_need_luck, suggestion};
use crate::game::{Answer, Bisection, Game, Kind, Mistake, Stage, Step};
use crate::notation::{self, Name, date};
use crate::wording::{Language, hints, join, questions, sharing, verdicts};
use keys::{Event, Keys};
use lines::Lines;

/// warmer and classic: one guess a line.
pub fn play_picking(console: &Console, deal: Deal, options: &Options) -> io::Result<()> {
    let (say, mut lines) = (console.say, Lines::open()?);
    // Only a person gives commands. From a pipe, every line is a name or a guess.
    let is_person = io::stdin().is_terminal();
    let mut ask = |question: &str| -> io::Result<Reply> {
        let line = lines.ask(question)?.ok_or_else(|| console.end_of_input())?;
        Ok(if is_person { Reply::of_person(line) } else { Reply::Text(line) })
    };

    let name = match &options.name {
        None if deal.game.rules().kind == Kind::Classic => match ask(&say.ask_name())? {
            Reply::Text(name) | Reply::Hint(name) => Name::new(&name),
            Reply::Quit => return Ok(()),
        },
        given => Name::new(given.as_deref().unwrap_or_default()),
    };
    greet(console, &deal, &name, is_person)?;

    let Deal { mut game, help, friend, .. } = deal;
    let (mut is_asked, mut had_coach) = (false, false);
    while !game.is_over() {
        if is_asked || (options.hints && help != Help::Nothing) {
            console.line(&hint(say, &game, help))?;
            had_coach |= help == Help::Coach;
        }
        let reply = ask(&say.prompt())?;
        is_asked = matches!(reply, Reply::Hint(_));
        let mistake = match reply {
            Reply::Hint(_) => continue,
            Reply::Text(guess) => notation::play_typed(&mut game, &guess).err(),
            Reply::Quit => {
                game.give_up();
                None
            }
        };
        console.tell(verdicts::reply(say, &game, mistake, &name))?;
        // The word may have been "help" or "exit", in any language.
        if is_person && mistake == Some(Mistake::Word) {
            console.line(&commands(say, help))?;
        }
    }
    if let Some(friend) = friend {
        console.line(&sharing::who_did_better(say, game.finish(), friend.finish))?;
    }
    if options.hints || options.review { report::print(console, &game, had_coach) } else { Ok(()) }
}

/// A line of input.
enum Reply {
    Text(String),
    /// A question mark, which is also a possible name.
    Hint(String),
    Quit,
}

impl Reply {
    fn of_person(line: String) -> Self {
        match String::from_iter(line.trim().chars().map(notation::narrow)).to_lowercase().as_str() {
            "q" | "quit" => Self::Quit,
            // Arabic keyboards have a question mark of their own.
            "?" | "؟" => Self::Hint(line),
            _ => Self::Text(line),
        }
    }
}

fn greet(console: &Console, deal: &Deal, name: &Name, is_person: bool) -> io::Result<()> {
    let say = console.say;
    deal.day.iter().try_for_each(|&day| console.line(&format!("{} {}", say.daily(), date::write(day))))?;
    deal.friend.iter().try_for_each(|&friend| console.line(&sharing::friends(say, friend)))?;
    console.tell(verdicts::reply(say, &deal.game, None, name))?;
    if may_need_luck(deal.game.rules()) {
        console.line(&say.may_need_luck())?;
    }
    if is_person { console.line(&commands(say, deal.help)) } else { Ok(()) }
}

fn commands(say: Language, help: Help) -> String {
    let hint = if help == Help::Nothing { say.no_hints() } else { say.type_for_hint() };
    join([hint, say.type_to_give_up()])
}

fn hint(say: Language, game: &Game, help: Help) -> String {
    let clues = Clues::new(game.rules(), game.turns());
    match help {
        Help::Nothing => say.no_hints(),
        Help::Shading => hints::hint(say, &clues, None),
        Help::Coach => {
            let pick = suggestion(&clues);
            join([say.coach(), hints::hint(say, &clues, Some(pick)), say.try_sentence(pick)])
        }
    }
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
            // White space is only layout in a pipe, and only habit at a terminal.
            Event::Key(key) if key.is_whitespace() => {}
            Event::Key(key) => match notation::answer_for(notation::narrow(key)) {
                Some(answer) => return Ok(answer),
                None => console.line(&console.say.keys())?,
            },
        }
    }
}
