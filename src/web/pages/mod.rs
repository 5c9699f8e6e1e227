//! What each page shows. How it looks is in the template of the same name.

mod bar;
mod board;
mod ending;
pub mod error;
pub mod highlow;
pub mod languages;
pub mod play;
pub mod send;
pub mod setup;
pub mod start;
mod steps;

use super::address::Origin;
use super::query::{Page, Query};
use crate::clock::{Clock, Today};
use crate::game::{DEFAULT_MAX, Day, Mode, Plan, UpTo1000, Verdict};
use crate::notation::setting::{Hints, When};
use crate::wording::{Language, Message, Outcome, sharing};

/// What a request brings besides its query.
pub struct Visit<'a> {
    pub say: Language,
    pub origin: Origin<'a>,
    pub clock: Option<Clock<'a>>,
}

impl Visit<'_> {
    pub fn today(&self) -> Option<Today> {
        self.clock.as_ref()?.today()
    }
}

/// What base.html shows around every page.
struct Frame {
    message: Message,
    /// The page's own link, which the menu's links start from.
    here: Query,
    /// Whether the page belongs to the game in that link.
    has_game: bool,
    /// Whether the player would lose something by leaving the game.
    is_unfinished: bool,
    /// What the friend who sent the game scored.
    friend: Option<String>,
    /// For search engines and previews, so it holds no secret and no name.
    description: String,
}

impl Frame {
    fn new(say: Language, message: Message, here: Query) -> Self {
        Self { message, here, has_game: false, is_unfinished: false, friend: None, description: say.description() }
    }

    fn of_game(say: Language, message: Message, here: Query) -> Self {
        let friend = here.to_beat().map(|score| sharing::friends(say, score));
        Self {
            has_game: true,
            is_unfinished: here.secret.is_some() || here.is_drawn_for_each,
            friend,
            ..Self::new(say, message, here)
        }
    }

    fn heading(&self, say: Language) -> String {
        if self.has_game { say.title(self.here.plan.mode()) } else { say.site() }
    }

    /// The title of a link's preview. Unlike the page's own, it gives nothing away.
    fn preview(&self, say: Language) -> String {
        if self.has_game { sharing::terms(say, self.here.plan, self.day()) } else { say.site() }
    }

    fn day(&self) -> Option<Day> {
        if let Some(When::On(day)) = self.here.day.filter(|_| self.has_game) { Some(day) } else { None }
    }

    /// Each game with its link, and whether it is the one being played.
    fn games(&self) -> [(Mode, Query, bool); 3] {
        Mode::ALL.map(|mode| {
            let is_current = (self.has_game || self.is_unfinished) && mode == self.here.plan.mode();
            // A small range suits the player, so it follows them. A large one or a limit suits only its game.
            let max = UpTo1000::new(self.here.plan.max().min(DEFAULT_MAX.get()));
            let entrance = self.here.entrance(if is_current { self.here.plan } else { Plan::new(mode, max) });
            let link = match mode {
                Mode::CLASSIC if !(is_current && self.is_unfinished) => entrance.on_page(Page::Ask),
                _ if is_current => self.here.clone(),
                _ => entrance,
            };
            (mode, link, is_current)
        })
    }

    /// The same game from every page, so that two friends who tap it play the same number.
    fn today(&self) -> Query {
        Query { day: Some(When::Today), hints: Hints::default(), ..self.here.entrance(Plan::default()) }
    }

    fn setup(&self) -> Query {
        let plan = match self.here.plan {
            Plan::Highlow(max) => Plan::new(Mode::DEFAULT, UpTo1000::new(max.get().min(DEFAULT_MAX.get()))),
            picking => picking,
        };
        self.here.entrance(plan).on_page(Page::Setup)
    }

    fn languages(&self) -> Query {
        Query { lists_languages: true, ..self.here.clone() }
    }
}

impl Outcome {
    /// Its `data-guess`.
    fn guess(self) -> Option<u64> {
        if let Self::Asking(guess) | Self::Found(guess) = self { Some(guess) } else { None }
    }

    /// Its `data-outcome`, which is also the class that gives it a colour and a sign.
    fn keyword(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Rated(Verdict::Miss) => "miss",
            Self::Rated(Verdict::Warmer) => "warmer",
            Self::Rated(Verdict::Colder) => "colder",
            Self::Rated(Verdict::TooHigh) => "too-high",
            Self::Rated(Verdict::TooLow) => "too-low",
            Self::Rated(Verdict::Correct) => "won",
            Self::Lost => "lost",
            Self::GaveUp => "gave-up",
            Self::Mistake => "mistake",
            Self::Asking(_) => "asking",
            Self::Found(_) => "found",
            Self::Contradiction => "contradiction",
            Self::Result => "result",
        }
    }
}

impl Verdict {
    fn class(self) -> &'static str {
        Outcome::Rated(self).keyword()
    }
}
