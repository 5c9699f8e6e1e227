//! From a game to the query that stands for it.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter};

use url::form_urlencoded::byte_serialize;

use super::request::{Player, Session, Settings};
use crate::game::{DEFAULT_MAX, Game, Mode, Occasion, Plan, Step};
use crate::notation::setting::{self, Hints};
use crate::notation::{self, date};

#[derive(Clone, Default)]
pub struct Link(Vec<(&'static str, String)>);

impl Link {
    /// The way into a game. classic asks for a name there, unless it has one.
    pub fn entrance(settings: &Settings) -> Self {
        Self::default().settings(settings)
    }

    /// A new game that starts at once.
    pub fn new_game(settings: &Settings) -> Self {
        // Even a blank name is written in classic, or the start form would come back.
        let was_asked = settings.plan.mode() == Mode::CLASSIC && settings.player.name.is_blank();
        Self::entrance(settings).with("name", was_asked.then_some(""))
    }

    pub fn today(settings: &Settings) -> Self {
        Self::new_game(settings).with("day", Some("today"))
    }

    pub fn setup(settings: &Settings) -> Self {
        Self::default().with("page", Some("setup")).settings(settings)
    }

    /// The game as it stands. The secret comes last, so that a link cut among its picks is known to be damaged.
    pub fn session(session: &Session) -> Self {
        let game = &session.game;
        let picks: Vec<String> = game.turns().iter().map(|turn| turn.pick.to_string()).collect();
        Self::new_game(&session.settings())
            .occasion(session.occasion)
            .with("last", game.last_pick())
            .with("picked", (!picks.is_empty()).then(|| picks.join(",")))
            .secret(game)
    }

    /// The same secret on a fresh board, for whoever follows the link. They have a name of their own.
    pub fn rematch(game: &Game, hints: Hints, occasion: Occasion) -> Self {
        let settings = Settings { plan: Plan::Picking(game.rules()), player: Player { hints, ..Player::default() } };
        Self::entrance(&settings).occasion(occasion).secret(game)
    }

    pub fn invitation(game: &Game, hints: Hints, occasion: Occasion) -> Self {
        let mut link = Self::default().with("page", Some("invite"));
        link.0.extend(Self::rematch(game, hints, occasion).0);
        link
    }

    /// highlow after these steps.
    pub fn answers<'a>(settings: &Settings, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let keys: String = steps.into_iter().map(|step| notation::key_of(step.answer)).collect();
        Self::entrance(settings).with("answers", Some(keys))
    }

    fn settings(self, Settings { plan, player }: &Settings) -> Self {
        let hints = match player.hints {
            Hints::Off => None,
            Hints::Shade => Some("shade"),
            Hints::Coach => Some("1"),
        };
        self.with("game", (plan.mode() != Mode::DEFAULT).then(|| setting::keyword(plan.mode())))
            .with("max", (plan.max() != DEFAULT_MAX.get()).then_some(plan.max()))
            .with("limit", plan.limit())
            .with("name", (!player.name.is_blank()).then(|| player.name.as_str()))
            .with("hints", hints)
    }

    fn occasion(self, Occasion { day, beat, helped }: Occasion) -> Self {
        self.with("day", day.map(date::write)).with("beat", beat).with("helped", helped.then_some(1))
    }

    fn secret(self, game: &Game) -> Self {
        self.with("secret", Some(setting::masked_secret(game)))
    }

    fn with(mut self, key: &'static str, value: Option<impl ToString>) -> Self {
        self.0.extend(value.map(|value| (key, value.to_string())));
        self
    }

    /// The link of a pick, all but the number at its end.
    pub fn to_pick(&self) -> Self {
        self.clone().with("pick", Some(""))
    }

    /// The keys and values, for the hidden fields of a form.
    pub fn fields(&self) -> &[(&'static str, String)] {
        &self.0
    }
}

impl Display for Link {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut link = String::with_capacity(128);
        for (key, value) in &self.0 {
            link.extend([if link.is_empty() { "?" } else { "&" }, key, "="]);
            link.extend(byte_serialize(value.as_bytes()).map(|piece| if piece == "%2C" { "," } else { piece }));
        }
        out.write_str(if link.is_empty() { "?" } else { &link })
    }
}
