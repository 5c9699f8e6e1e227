//! What a link says: who is playing, and on which page. `read` makes one of a query, and `write` does the reverse.

mod fields;
mod forms;
mod keywords;
mod quirks;
pub mod read;
mod sharing;
mod write;

use std::num::NonZeroU64;

pub use fields::Cause;
pub use forms::{Entry, Form, Retype, Role};
pub use keywords::{Button, PageKey};
pub use write::Query;

use crate::coach::{Help, Hints};
use crate::game::{Bisection, DEFAULT_MAX, Day, Game, Kind, Mode, Rules, Score};
use crate::notation::Name;
use crate::wording::Language;

#[derive(Clone, Debug)]
pub struct Link {
    pub player: Player,
    pub page: Page,
}

/// What follows a player from page to page.
#[derive(Clone, Debug, Default)]
pub struct Player {
    pub name: Name,
    /// Only one that somebody chose.
    pub language: Option<Language>,
    pub hints: Hints,
}

#[derive(Clone, Debug)]
pub enum Page {
    /// warmer or classic as it stands, and the new pick if there is one.
    Play(Round, Option<Pick>),
    /// A game that starts at once.
    Draw(Draw),
    AskName(Start),
    /// classic's start, which also asks how hard. The player came with these rules.
    Difficulty(Rules),
    Setup(Form),
    Invitation(Start),
    Result(Duel),
    /// highlow's start, with the top of its range.
    Welcome(NonZeroU64),
    /// The box for that top.
    Range(Entry<NonZeroU64>),
    Highlow(Bisection),
    /// The list, whose links lead back to this page.
    Languages(Box<Page>),
    Broken(Box<Broken>),
}

/// A link that cannot be used.
#[derive(Clone, Debug)]
pub struct Broken {
    pub cause: Cause,
    /// The page that the other keys make.
    pub survivor: Page,
    /// Its keys and values, which are written back as they came, so that it stays broken in any language.
    pairs: Vec<(String, String)>,
}

/// A game, and what its link tells besides.
#[derive(Clone, Debug)]
pub struct Round {
    pub game: Game,
    /// The day whose number this is.
    pub day: Option<Day>,
    pub sender: Option<Sender>,
    pub had_hints: bool,
    /// Only in a game that was set: the pupil has the hints the other way round than the teacher set them.
    pub has_switched: bool,
}

/// A pick as it came. A bad one is a mistake in the game, not a fault of the link.
#[derive(Clone, Debug)]
pub struct Pick {
    pub text: String,
    pub is_typed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// Whoever set the game, and wants it handed in.
    Teacher,
    Friend(Score),
}

/// A game whose secret is still to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub rules: Rules,
    pub is_from_teacher: bool,
}

/// The game that a name's form or an invitation leads to.
#[derive(Clone, Debug)]
pub enum Start {
    Known(Round),
    Draw(Draw),
}

/// A challenge and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub rules: Rules,
    pub day: Option<Day>,
    pub first: Score,
    pub second: Score,
}

impl Link {
    /// Another page, for the same player.
    pub fn to(&self, page: Page) -> Self {
        Self { player: self.player.clone(), page }
    }

    /// A page of another game. A limit on hints belongs to its own game, so it stays behind.
    pub fn leave_for(&self, page: Page) -> Self {
        let mut link = self.to(page);
        if link.player.hints.allowed != Help::Coach {
            link.player.hints = Hints::default();
        }
        link
    }

    /// The way into a new game of these rules. Only classic asks anything, and only if it has no name.
    pub fn enter(&self, rules: Rules) -> Self {
        self.to(if rules.kind == Kind::Warmer || !self.player.name.is_blank() {
            Page::new_game(rules)
        } else if rules == Rules::usual(Kind::Classic) {
            Page::Difficulty(rules)
        } else {
            Page::AskName(Start::Draw(Draw { rules, is_from_teacher: false }))
        })
    }
}

impl Page {
    pub fn new_game(rules: Rules) -> Self {
        Self::Draw(Draw { rules, is_from_teacher: false })
    }

    pub fn mode(&self) -> Mode {
        self.rules().map_or(Mode::Highlow, |rules| rules.kind.into())
    }

    /// highlow's pages have none.
    pub fn rules(&self) -> Option<Rules> {
        match self {
            Self::Play(round, _) => Some(round.game.rules()),
            Self::AskName(start) | Self::Invitation(start) => Some(start.rules()),
            Self::Draw(Draw { rules, .. }) | Self::Difficulty(rules) | Self::Result(Duel { rules, .. }) => Some(*rules),
            Self::Setup(form) => Some(form.rules()),
            Self::Welcome(_) | Self::Range(_) | Self::Highlow(_) => None,
            Self::Languages(page) => page.rules(),
            Self::Broken(broken) => broken.survivor.rules(),
        }
    }

    /// Who sent the game that this page shows or leads to.
    pub fn sender(&self) -> Option<Sender> {
        match self {
            Self::Play(round, _) => round.sender,
            Self::Draw(draw) => Start::Draw(*draw).sender(),
            Self::AskName(start) | Self::Invitation(start) => start.sender(),
            _ => None,
        }
    }

    /// Whether a teacher set that game.
    pub fn is_set(&self) -> bool {
        self.sender() == Some(Sender::Teacher)
    }

    /// The top of the range, in any game.
    pub fn max(&self) -> NonZeroU64 {
        let max = match self {
            Self::Welcome(max) | Self::Range(Ok(max)) => Some(max.get()),
            Self::Highlow(game) => Some(game.max()),
            Self::Languages(page) => Some(page.max().get()),
            Self::Broken(broken) => Some(broken.survivor.max().get()),
            _ => self.rules().map(Rules::max),
        };
        max.and_then(NonZeroU64::new).unwrap_or(DEFAULT_MAX)
    }
}

impl Round {
    pub fn new(game: Game, sender: Option<Sender>) -> Self {
        Self { game, day: None, sender, had_hints: false, has_switched: false }
    }

    /// A new number under the same rules. A game that was set starts as its invitation does, since the next player may be another pupil.
    pub fn again(&self, player: &Player) -> Link {
        let draw = Draw { rules: self.game.rules(), is_from_teacher: self.sender == Some(Sender::Teacher) };
        let page = if draw.is_from_teacher { Page::AskName(Start::Draw(draw)) } else { Page::Draw(draw) };
        let hints = if self.has_switched { player.hints.switched() } else { player.hints };
        Link { player: Player { hints, ..player.clone() }, page }
    }
}

impl Start {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Known(round) => round.game.rules(),
            Self::Draw(draw) => draw.rules,
        }
    }

    pub fn day(&self) -> Option<Day> {
        if let Self::Known(round) = self { round.day } else { None }
    }

    pub fn sender(&self) -> Option<Sender> {
        match self {
            Self::Known(round) => round.sender,
            Self::Draw(draw) => draw.is_from_teacher.then_some(Sender::Teacher),
        }
    }

    pub fn into_page(self) -> Page {
        match self {
            Self::Known(round) => Page::Play(round, None),
            Self::Draw(draw) => Page::Draw(draw),
        }
    }
}
