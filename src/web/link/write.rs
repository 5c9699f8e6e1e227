//! From a `Link` to a query.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma in a list, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter};

use url::form_urlencoded::byte_serialize;

use super::{Link, Page, Round, Sender, Start};
use crate::coach::Hints;
use crate::game::{DEFAULT_MAX, Day, Kind, Rules, Score, Status, mask};
use crate::notation::setting::{self, Keyword};
use crate::notation::{self, date};

/// A link's keys and values, in order. They are also a form's hidden fields.
#[derive(Default)]
pub struct Pairs(pub Vec<(&'static str, String)>);

impl Display for Link {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Pairs::of(self).fmt(out)
    }
}

impl Display for Pairs {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut query = String::with_capacity(128);
        for (key, value) in &self.0 {
            query.extend([if query.is_empty() { "?" } else { "&" }, key, "="]);
            if value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b',') {
                query.push_str(value);
            } else {
                query.extend(byte_serialize(value.as_bytes()));
            }
        }
        out.write_str(if query.is_empty() { "?" } else { &query })
    }
}

impl Pairs {
    pub fn of(Link { player, page }: &Link) -> Self {
        let mut pairs = Self::default();
        pairs.switch("languages", matches!(page, Page::Languages(_)));
        let page = if let Page::Languages(page) = page { page } else { page };
        pairs.settings(page);
        let is_classic = page.rules().is_some_and(|rules| rules.kind == Kind::Classic);
        let has_name = match page {
            // Even a blank name keeps classic from asking again.
            Page::Play(..) | Page::Draw(_) if is_classic => true,
            // Whoever is sent these has a name of their own.
            Page::Invitation(_) | Page::Result(_) => false,
            _ => !player.name.is_blank(),
        };
        pairs.put("name", has_name.then(|| player.name.as_str()));
        pairs.put("hints", (player.hints != Hints::default()).then(|| player.hints.keyword()));
        pairs.put("lang", player.language.map(|language| language.code()));
        pairs.state(page);
        pairs
    }

    pub fn with(mut self, key: &'static str, value: &str) -> Self {
        self.put(key, Some(value));
        self
    }

    pub fn without(mut self, keys: &[&str]) -> Self {
        self.0.retain(|(key, _)| !keys.contains(key));
        self
    }

    fn settings(&mut self, page: &Page) {
        let word = match page {
            // classic asks the name unbidden. With `page=ask` it would offer the difficulties too.
            Page::AskName(Start::Draw(draw)) if !draw.is_from_teacher => None,
            Page::AskName(_) | Page::Difficulty(_) => Some("ask"),
            Page::Setup(_) | Page::Range(_) => Some("setup"),
            Page::Invitation(_) => Some("invite"),
            Page::Result(_) => Some("result"),
            Page::Play(..) | Page::Draw(_) | Page::Welcome(_) | Page::Highlow(_) | Page::Languages(_) => None,
        };
        let (kind, limit) = (page.rules().map(|rules| rules.kind), page.rules().and_then(Rules::limit));
        // It would offer them as well if the link named no rule.
        let must_name_range = matches!(page, Page::AskName(_)) && word.is_none() && limit.is_none();
        self.put("page", word);
        self.put("game", (kind != Some(Kind::Warmer)).then(|| kind.keyword()));
        self.put("max", Some(page.max()).filter(|&max| max != DEFAULT_MAX || must_name_range));
        self.put("limit", limit);
    }

    fn state(&mut self, page: &Page) {
        match page {
            Page::Play(round, pick) => {
                self.round(round);
                self.put("pick", pick.as_ref().map(|pick| &pick.text));
                self.switch("typed", pick.as_ref().is_some_and(|pick| pick.is_typed));
            }
            Page::AskName(Start::Known(round)) => self.round(round),
            // An invitation with no score is a teacher's, without saying so.
            Page::Invitation(Start::Known(round)) => {
                self.round(&Round {
                    sender: round.sender.filter(|&sender| sender != Sender::Teacher),
                    ..round.clone()
                });
            }
            Page::Draw(draw) | Page::AskName(Start::Draw(draw)) | Page::Invitation(Start::Draw(draw)) => {
                self.switch("each", draw.is_from_teacher);
            }
            Page::Result(duel) => {
                self.origin(duel.day, Some(Sender::Friend(duel.first)));
                self.score(["score", "helped"], duel.second);
            }
            Page::Setup(form) => {
                self.switch("retype", form.must_retype);
                self.refused(form.max.as_ref().err(), form.limit.as_ref().err());
            }
            Page::Range(max) => self.refused(max.as_ref().err(), None),
            Page::Highlow(game) => {
                let keys = game.steps().iter().map(|step| notation::key_of(step.answer));
                self.put("answers", Some(String::from_iter(keys)));
            }
            Page::Difficulty(_) | Page::Welcome(_) | Page::Languages(_) => {}
        }
    }

    fn round(&mut self, Round { game, day, sender, had_hints }: &Round) {
        let picks: Vec<String> = game.turns().iter().map(|turn| turn.pick.to_string()).collect();
        self.origin(*day, *sender);
        self.switch("helped", *had_hints);
        self.switch("quit", game.status() == Status::GaveUp);
        self.put("last", picks.last());
        self.put("picked", (!picks.is_empty()).then(|| picks.join(",")));
        // After the picks, so that a link cut among them is known to be broken.
        self.put("secret", Some(mask(game.secret())));
    }

    fn origin(&mut self, day: Option<Day>, sender: Option<Sender>) {
        self.put("day", day.map(date::write));
        self.switch("sent", sender == Some(Sender::Teacher));
        if let Some(Sender::Friend(score)) = sender {
            self.score(["beat", "coached"], score);
        }
    }

    fn score(&mut self, [finish_key, hints_key]: [&'static str; 2], score: Score) {
        self.put(finish_key, Some(setting::write_finish(score.finish)));
        self.switch(hints_key, score.had_hints);
    }

    /// A form keeps what was typed into it, and `typed` keeps that from being mended.
    fn refused(&mut self, max: Option<&String>, limit: Option<&String>) {
        self.put("range", max.map(|_| "other"));
        self.put("max", max);
        self.put("limit", limit);
        self.switch("typed", max.or(limit).is_some());
    }

    fn put(&mut self, key: &'static str, value: Option<impl ToString>) {
        self.0.extend(value.map(|value| (key, value.to_string())));
    }

    fn switch(&mut self, key: &'static str, is_on: bool) {
        self.put(key, is_on.then_some("1"));
    }
}
