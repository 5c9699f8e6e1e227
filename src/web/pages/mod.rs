//! What each page shows. How it looks is in the template of the same name.

mod bar;
mod board;
pub mod error;
pub mod highlow;
pub mod invite;
pub mod play;
pub mod setup;

use super::link::Link;
use super::request::Settings;
use crate::game::{Bound, DEFAULT_MAX, Mode, Occasion, Plan, Verdict};
use crate::wording::{self, Message, Tone, sharing};

/// What base.html shows around every page.
struct Frame {
    message: Message,
    /// What the links to other games and to the set-up form start from.
    settings: Settings,
    /// The page's own link, if it is a page of one game.
    here: Option<Link>,
    occasion: Occasion,
    /// For search engines and previews, so it holds no secret and no name.
    description: String,
}

impl Frame {
    fn new(message: Message, settings: Settings, here: Option<Link>) -> Self {
        let description = "Three number-guessing games for any browser, with a coach that shows how to win.".to_owned();
        Self { message, settings, here, occasion: Occasion::default(), description }
    }

    fn heading(&self) -> &'static str {
        if self.here.is_some() { wording::title(self.settings.plan.mode()) } else { "Guess" }
    }

    /// The title of a link's preview. Unlike the page's own, it gives nothing away.
    fn preview(&self) -> String {
        match self.here {
            Some(_) => format!("Guess the number: {}", sharing::terms(self.settings.plan, self.occasion)),
            None => "Guess the number".to_owned(),
        }
    }

    /// Each game with its link, and whether it is the one being played.
    fn games(&self) -> [(Mode, Link, bool); 3] {
        Mode::ALL.map(|mode| match &self.here {
            Some(here) if mode == self.settings.plan.mode() => (mode, here.clone(), true),
            _ => (mode, Link::entrance(&self.settings_for(mode)), false),
        })
    }

    fn today(&self) -> Link {
        match self.settings.plan {
            Plan::Picking(_) => Link::today(&self.settings),
            Plan::Highlow(_) => Link::today(&self.settings_for(Mode::DEFAULT)),
        }
    }

    fn setup(&self) -> Link {
        Link::setup(&self.settings)
    }

    /// A small range suits the player, so it follows them. A large one or a limit suits only its game.
    fn settings_for(&self, mode: Mode) -> Settings {
        let max = Bound::new(self.settings.plan.max().min(DEFAULT_MAX.get()));
        Settings { plan: Plan::new(mode, max), player: self.settings.player.clone() }
    }

    fn tone(&self) -> &'static str {
        match self.message.tone {
            Tone::Plain => "plain",
            Tone::Rated(verdict) => verdict.class(),
            Tone::Problem => "problem",
            Tone::Lost => "lost",
        }
    }
}

impl Verdict {
    /// The class that gives a verdict its colour and its sign.
    fn class(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Miss => "miss",
            Self::Warmer => "warmer",
            Self::Colder => "colder",
            Self::TooHigh => "too-high",
            Self::TooLow => "too-low",
        }
    }
}
