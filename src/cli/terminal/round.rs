//! The dialogue of warmer and classic: one guess a line.

use std::io::{self, IsTerminal};

use super::console::{Console, end_of_input};
use super::pipe::Pipe;
use crate::game::review::{self, Row};
use crate::game::{Coach, Kind, Round};
use crate::notation::{self, Name, setting};
use crate::wording::{self, round::ASK_NAME};

pub fn play(mut round: Round, name: Option<Name>, hints: bool) -> io::Result<()> {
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
        None if round.rules().kind == Kind::Classic => Name::new(&ask(ASK_NAME)?),
        given => given.unwrap_or_default(),
    };
    console.say(&wording::round::reply(&round, None, &name))?;
    console.line(&wording::round::how_to_play(round.rules()))?;
    while !round.is_over() {
        if hints {
            console.line(&advice(&round))?;
        }
        let mistake = notation::play_typed(&mut round, &ask("Your guess:")?).err();
        console.say(&wording::round::reply(&round, mistake, &name))?;
    }
    if hints { print_review(&console, &round) } else { Ok(()) }
}

fn advice(round: &Round) -> String {
    let coach = Coach::new(round.rules(), round.turns());
    let pick = coach.suggestion();
    let position = wording::coach::position(&coach, round.rules());
    format!("Coach: {position}{} Try {pick}.", wording::coach::caveat(&coach, pick))
}

fn print_review(console: &Console, round: &Round) -> io::Result<()> {
    let rows = review::of_round(round);
    console.line("\nReview\n   #  Guess  Verdict   Numbers left  Coach  Range")?;
    for row in &rows {
        let Row { number, turn, before, after, .. } = *row;
        let (label, advice) = (wording::label(turn.verdict), row.advice.unwrap_or(turn.pick));
        let bar = bar(row, round.rules().max());
        console
            .line(&format!("{number:4}  {:5}  {label:8}  {before:4} -> {after:<4}  {advice:5}  {bar}", turn.pick))?;
    }
    if let Some(note) = wording::coach::omission(&rows) {
        console.line(&note)?;
    }
    console.line(&wording::coach::comparison(round, review::par(round)))?;
    console.line(&format!("To give a friend this secret, add --secret {}.", setting::masked_secret(round)))
}

/// The whole range in dots, with `#` for what is left.
fn bar(row: &Row, max: u64) -> String {
    const WIDTH: u64 = 30;
    let is_left = |column: u64| {
        let (first, last) = (column * max / WIDTH + 1, ((column + 1) * max).div_ceil(WIDTH));
        row.span.is_some_and(|span| span.within(first, last).is_some())
    };
    (0..WIDTH).map(|column| if is_left(column) { '#' } else { '.' }).collect()
}
