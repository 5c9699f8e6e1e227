//! From a game to the query that stands for it.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma, because servers and browsers limit its length.

use html_escape::encode_double_quoted_attribute;
use url::form_urlencoded;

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
        let mut picked = String::new();
        for turn in game.turns() {
            picked.push(',');
            notation::push_number(&mut picked, turn.pick);
        }
        Self::new_game(game.rules(), player)
            .secret(Some(game))
            .with("last", game.last_pick())
            .with("picked", picked.strip_prefix(','))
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

    /// The link, escaped for an `href` attribute.
    pub fn href(&self) -> String {
        let mut href = String::from("?");
        for (index, (key, value)) in self.0.iter().enumerate() {
            href.extend([if index == 0 { "" } else { "&amp;" }, key, "="]);
            match *key {
                // Every other value is our own digits, commas or letters.
                "name" => href.extend(form_urlencoded::byte_serialize(value.as_bytes())),
                _ => href.push_str(value),
            }
        }
        href
    }

    /// The `href` of a pick, all but the number at its end.
    pub fn href_to_pick(&self) -> String {
        self.href() + "&amp;pick="
    }

    /// The link as the hidden fields of a form.
    pub fn hidden_fields(&self) -> String {
        let field = |(key, value): &(&str, String)| {
            format!(r#"<input type="hidden" name="{key}" value="{}">"#, encode_double_quoted_attribute(value))
        };
        self.0.iter().map(field).collect()
    }
}
