//! From one `Query` to the next, and back to text.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma in a list, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter, Write};

use url::form_urlencoded::byte_serialize;

use super::fields::{Cause, Key};
use super::query::{self as key, Page, Query, Sender};
use crate::game::{DEFAULT_MAX, Mode, Plan, mask};
use crate::notation::setting::{self, Hints, Keyword};
use crate::notation::{self, Name};
use crate::wording::Language;

impl Query {
    /// The way into a game of this plan, with what follows a player from game to game.
    pub fn entrance(&self, plan: Plan) -> Self {
        let name = self.name.clone().filter(|name| !name.is_blank());
        Self { plan, name, hints: self.hints, language: self.language, ..Self::default() }
    }

    /// A new game that starts at once. Even a blank name keeps classic from asking again.
    pub fn new_game(&self) -> Self {
        Self { name: Some(self.player()), ..self.entrance(self.plan) }
    }

    pub fn on_page(self, page: Page) -> Self {
        Self { page: Some(page), ..self }
    }

    /// The keys and values, for the hidden fields of a form.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        self.write(&mut |key, value| pairs.push((key.name, value.to_owned())));
        pairs
    }

    /// Gives each key that differs from its default, with its value.
    fn write(&self, out: &mut dyn FnMut(Key, &str)) {
        let mut put = |key: Key, value: Option<&str>| value.into_iter().for_each(|value| out(key, value));
        let switch = |is_on: bool| is_on.then_some("1");
        let masked = |secret: u64| mask(secret).to_string();
        let (mode, max) = (self.plan.mode(), self.plan.max());
        let name = self.name.as_ref().filter(|name| !name.is_blank() || mode == Mode::CLASSIC);
        let mut picks = String::with_capacity(5 * self.picked.len());
        self.picked.iter().for_each(|pick| _ = write!(picks, ",{pick}"));
        let answers =
            self.answers.as_ref().map(|answers| String::from_iter(answers.iter().copied().map(notation::key_of)));

        put(key::LANGUAGES, switch(self.lists_languages));
        put(key::PAGE, self.page.map(Page::keyword));
        put(key::GAME, (mode != Mode::DEFAULT).then(|| mode.keyword()));
        put(key::MAX, (max != DEFAULT_MAX.get()).then(|| max.to_string()).as_deref());
        put(key::LIMIT, self.plan.limit().map(|limit| limit.to_string()).as_deref());
        put(key::NAME, name.map(Name::as_str));
        put(key::HINTS, (self.hints != Hints::default()).then(|| self.hints.keyword()));
        put(key::LANG, self.language.map(Language::code));
        put(key::DAY, self.day.map(setting::write_when).as_deref());
        put(key::SENT, switch(self.sender == Some(Sender::Chose) && self.page != Some(Page::Invite)));
        put(key::BEAT, self.to_beat().map(|score| setting::write_guesses(score.guesses)).as_deref());
        put(key::COACHED, switch(self.to_beat().is_some_and(|score| score.had_hints)));
        put(key::SCORE, self.score.map(setting::write_guesses).as_deref());
        put(key::HELPED, switch(self.helped));
        put(key::QUIT, switch(self.gave_up));
        put(key::LAST, picks.rsplit_once(',').map(|(_, last)| last));
        put(key::PICKED, picks.strip_prefix(','));
        // After the picks, so that a link cut among them is known to be damaged.
        put(key::SECRET, self.secret.map(masked).as_deref());
        put(key::EACH, switch(self.is_drawn_for_each));
        put(key::PICK, self.pick.as_deref());
        put(key::ANSWERS, answers.as_deref());
        put(key::RETYPE, switch(self.must_retype));

        // A form that was refused keeps what was typed into it.
        put(key::RANGE, self.damage_to(key::MAX).map(|_| key::OTHER));
        for key in [key::RANGE, key::MAX, key::LIMIT] {
            if let Some(Cause::Value { text, .. }) = self.damage_to(key) {
                put(key, Some(&notation::quoted(text)));
            }
        }
        put(key::TYPED, switch(self.typed));
    }
}

impl Display for Query {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut link = String::with_capacity(128);
        self.write(&mut |key, value| {
            link.extend([if link.is_empty() { "?" } else { "&" }, key.name, "="]);
            if value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b',') {
                link.push_str(value);
            } else {
                link.extend(byte_serialize(value.as_bytes()));
            }
        });
        out.write_str(if link.is_empty() { "?" } else { &link })
    }
}
