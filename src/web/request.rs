//! What a query can ask for. Nothing that gets this far can be refused later.

use super::fields::Damage;
use crate::game::{Bisection, Difficulty, Game, Mistake, Occasion, Plan, Rules};
use crate::notation::Name;
use crate::notation::setting::Hints;

pub enum Request {
    /// A game of warmer or classic that still needs its secret.
    Draw(Rules, Player),
    /// A game after its replay.
    Play(Session, Attempt),
    /// highlow, before the player is ready.
    Welcome(Bisection, Player),
    Highlow(Bisection, Player),
    Setup(Form),
    Invite(Session),
    /// A secret chosen in plain, which has to leave the address bar.
    Chosen(Session),
    /// The first thing wrong with a link, and the settings that survived.
    Damaged(Damage, Settings),
}

/// What follows a player from game to game.
#[derive(Clone, Debug, Default)]
pub struct Player {
    pub name: Name,
    pub hints: Hints,
}

/// All that a new game is started from.
#[derive(Clone, Debug)]
pub struct Settings {
    pub plan: Plan,
    pub player: Player,
}

/// A game of warmer or classic, with all else that its links carry.
#[derive(Clone, Debug)]
pub struct Session {
    pub game: Game,
    pub player: Player,
    pub occasion: Occasion,
}

impl Session {
    pub fn settings(&self) -> Settings {
        Settings { plan: Plan::Picking(self.game.rules()), player: self.player.clone() }
    }
}

/// How the new pick came, if there is one.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    /// Why it did not count.
    pub mistake: Option<Mistake>,
    pub is_typed: bool,
}

/// The set-up form, and what it is filled in with.
pub struct Form {
    pub scope: Scope,
    pub settings: Settings,
    pub difficulty: Option<Difficulty>,
    /// The secret, as it was typed.
    pub choose: String,
    pub damage: Vec<Damage>,
}

/// How much the form asks.
pub enum Scope {
    Everything,
    /// classic's start: the name and, if the link leaves it open, the difficulty. The rest is folded away.
    Start {
        is_open: bool,
    },
    /// classic's start when the link brings the game.
    NameFor(Session),
}
