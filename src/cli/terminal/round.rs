//! The dialogue of warmer and classic: one guess a line.

use std::io::{self, IsTerminal};

use super::console::{Console, end_of_input};
use super::pipe::Pipe;
use crate::game::{Kind, Round};
use crate::notation::{self, Name};
use crate::wording::{self, ASK_NAME};

pub fn play(mut round: Round, name: Option<Name>) -> io::Result<()> {
    let console = Console::open()?;
    let mut input = Pipe::new(io::stdin().lock());
    let mut ask = |prompt: &str| {
        console.prompt(prompt)?;
        let line = input.line()?;
        // Only a typed Enter has moved the cursor on from the prompt.
        if line.is_none() || !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            console.line("")?;
        }
        line.ok_or_else(end_of_input)
    };

    let name = match name {
        None if round.rules().kind == Kind::Classic => Name::new(&ask(ASK_NAME)?),
        given => given.unwrap_or_default(),
    };
    console.say(&wording::reply(&round, None, &name))?;
    console.line(&wording::how_to_play(round.rules()))?;
    while !round.is_over() {
        let mistake = notation::play_typed(&mut round, &ask("Your guess:")?).err();
        console.say(&wording::reply(&round, mistake, &name))?;
    }
    Ok(())
}
