//! From one `Query` to the next, and back to text.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter};

use url::form_urlencoded::byte_serialize;

use super::fields::{Cause, Key};
use super::query::{self as key, Page, Query, Sender};
use crate::game::{DEFAULT_MAX, Mode, Plan};
use crate::notation::setting::{self, Hints, Keyword};
use crate::notation::{self, Name};

impl Query {
    /// The way into a game of this plan, with what follows a player from game to game.
    pub fn entrance(&self, plan: Plan) -> Self {
        let name = self.name.clone().filter(|name| !name.is_blank());
        Self { plan, name, hints: self.hints, language: self.language, ..Self::default() }
    }

    /// A new game that starts at once. Even a blank name keeps classic from asking again.
    pub fn new_game(&self) -> Self {
        Self { name: Some(self.name.clone().unwrap_or_default()), ..self.entrance(self.plan) }
    }

    pub fn on_page(self, page: Page) -> Self {
        Self { page: Some(page), ..self }
    }

    /// The keys and values, for a link or for the hidden fields of a form.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        let mut put = |key: Key, value: Option<String>| pairs.extend(value.map(|value| (key.name, value)));
        let switch = |is_on: bool| is_on.then(|| "1".to_owned());
        let (mode, max) = (self.plan.mode(), self.plan.max());
        let name = self.name.as_ref().filter(|name| !name.is_blank() || mode == Mode::CLASSIC);
        let picks: Vec<String> = self.picked.iter().map(u64::to_string).collect();

        put(key::LANGUAGES, switch(self.lists_languages));
        put(key::PAGE, self.page.map(|page| page.keyword().to_owned()));
        put(key::GAME, (mode != Mode::DEFAULT).then(|| mode.keyword().to_owned()));
        put(key::MAX, (max != DEFAULT_MAX.get()).then(|| max.to_string()));
        put(key::LIMIT, self.plan.limit().map(|limit| limit.to_string()));
        put(key::NAME, name.map(Name::as_str).map(str::to_owned));
        put(key::HINTS, (self.hints != Hints::default()).then(|| self.hints.keyword().to_owned()));
        put(key::LANG, self.language.map(|language| language.code().to_owned()));
        put(key::DAY, self.day.map(setting::write_when));
        put(key::SENT, switch(self.sender == Some(Sender::Chose) && self.page != Some(Page::Invite)));
        put(key::BEAT, self.to_beat().map(|score| setting::write_guesses(score.guesses)));
        put(key::COACHED, switch(self.to_beat().is_some_and(|score| score.had_hints)));
        put(key::SCORE, self.score.map(setting::write_guesses));
        put(key::HELPED, switch(self.helped));
        put(key::QUIT, switch(self.gave_up));
        put(key::LAST, picks.last().cloned());
        put(key::PICKED, (!picks.is_empty()).then(|| picks.join(",")));
        // After the picks, so that a link cut among them is known to be damaged.
        put(key::SECRET, self.secret.map(|secret| setting::masked(secret).to_string()));
        put(key::PICK, self.pick.clone());
        put(key::ANSWERS, self.answers.as_ref().map(|answers| answers.iter().copied().map(notation::key_of).collect()));
        put(key::CHOOSE, self.choose.map(|secret| setting::masked(secret).to_string()));

        // A form that was refused keeps what was typed into it.
        put(key::RANGE, self.damage_to(key::MAX).map(|_| key::OTHER.to_owned()));
        for key in [key::RANGE, key::MAX, key::LIMIT] {
            if let Some(Cause::Value { text, .. }) = self.damage_to(key) {
                put(key, Some(notation::quoted(text)));
            }
        }
        put(key::TYPED, switch(self.typed));
        pairs
    }
}

impl Display for Query {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut link = String::with_capacity(128);
        for (key, value) in self.pairs() {
            link.extend([if link.is_empty() { "?" } else { "&" }, key, "="]);
            link.extend(byte_serialize(value.as_bytes()).map(|piece| if piece == "%2C" { "," } else { piece }));
        }
        out.write_str(if link.is_empty() { "?" } else { &link })
    }
}
