//! From a game to the query that stands for it.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter};

use url::form_urlencoded::Serializer;

use crate::game::{Bisection, DEFAULT_MAX, Game, Kind, Mode, Rules, Step};
use crate::notation::{self, Name, setting};

/// What a link of warmer or classic says about who plays, and how.
#[derive(Clone, Debug)]
pub struct Player {
    pub name: Name,
    pub hints: bool,
}

#[derive(Clone)]
pub struct Link(Vec<(&'static str, String)>);

impl Link {
    /// The way into a game, with nothing set.
    pub fn entrance(game: Mode) -> Self {
        Self(Vec::new()).with("game", (game != Mode::DEFAULT).then(|| setting::keyword(game)))
    }

    /// A new game by these rules, for anyone.
    pub fn rules(rules: Rules) -> Self {
        Self::entrance(Mode::Picking(rules.kind)).max(rules.max()).with("limit", rules.limit.map(|limit| limit.get()))
    }

    /// A new game by these rules, for this player.
    pub fn new_game(rules: Rules, player: &Player) -> Self {
        // Even a blank name is written in classic, or the start form would come back.
        let is_named = rules.kind == Kind::Classic || !player.name.is_blank();
        Self::rules(rules).with("name", is_named.then(|| player.name.as_str())).hints(player.hints)
    }

    /// The game as it stands.
    pub fn game(game: &Game, player: &Player) -> Self {
        let picks: Vec<String> = game.turns().iter().map(|turn| turn.pick.to_string()).collect();
        Self::new_game(game.rules(), player)
            .secret(Some(game))
            .with("last", game.last_pick())
            .with("picked", (!picks.is_empty()).then(|| picks.join(",")))
    }

    /// highlow's welcome page.
    pub fn new_highlow(game: &Bisection, name: &Name) -> Self {
        Self::entrance(Mode::Highlow).max(game.max()).with("name", (!name.is_blank()).then(|| name.as_str()))
    }

    pub fn answers<'a>(self, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let keys: String = steps.into_iter().map(|step| notation::key_of(step.answer)).collect();
        self.with("answers", Some(keys))
    }

    pub fn secret(self, game: Option<&Game>) -> Self {
        self.with("secret", game.map(setting::masked_secret))
    }

    pub fn hints(mut self, hints: bool) -> Self {
        self.0.retain(|&(key, _)| key != "hints");
        self.with("hints", hints.then_some(1))
    }

    fn max(self, max: u64) -> Self {
        self.with("max", (max != DEFAULT_MAX.get()).then_some(max))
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
        let query = Serializer::new(String::new()).extend_pairs(&self.0).finish();
        write!(out, "?{}", query.replace("%2C", ","))
    }
}
