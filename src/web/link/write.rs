//! From a `Link` to a query.
//!
//! A link is only a query, so it works under any name, path or proxy. It leaves
//! out defaults and escapes no comma in a list, because servers and browsers limit its length.

use std::fmt::{self, Display, Formatter, Write};

use url::form_urlencoded::{byte_serialize, parse};

use super::{Link, Page, PageKey, Retype, Round, Sender, Start};
use crate::coach::Hints;
use crate::game::{DEFAULT_MAX, Day, Mode, Rules, Score, Status, Turn, mask};
use crate::notation::setting::{self, Keyword};
use crate::notation::{self, date};

/// A link, written out, less its `?`.
pub struct Query(String);

impl Display for Link {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Query::of(self).fmt(out)
    }
}

impl Display for Query {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "?{}", self.0)
    }
}

impl Query {
    pub fn of(Link { player, page }: &Link) -> Self {
        let mut query = Self(String::with_capacity(128));
        query.switch("languages", matches!(page, Page::Languages(_)));
        let page = if let Page::Languages(page) = page { page } else { page };
        if let Page::Broken(broken) = page {
            query.put("lang", player.language.map(|language| language.code()));
            for (key, value) in broken.pairs.iter().filter(|(key, _)| key != "lang" && key != "languages") {
                query.text(&String::from_iter(byte_serialize(key.as_bytes())), Some(value));
            }
            return query;
        }
        query.settings(page);
        let is_classic = page.mode() == Mode::Classic;
        // Even a blank name keeps classic from asking again.
        let has_name = !player.name.is_blank() || (is_classic && matches!(page, Page::Play(..) | Page::Draw(_)));
        query.text("name", has_name.then(|| player.name.as_str()));
        query.put("hints", (player.hints != Hints::default()).then(|| player.hints.keyword()));
        query.put("lang", player.language.map(|language| language.code()));
        query.state(page);
        query
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.text(key, Some(value));
        self
    }

    /// The keys and values that a form passes on unseen: all but its own.
    pub fn hidden_beside(&self, own: &[&str]) -> Vec<(String, String)> {
        parse(self.0.as_bytes()).into_owned().filter(|(key, _)| !own.contains(&key.as_str())).collect()
    }

    fn settings(&mut self, page: &Page) {
        let word = match page {
            // classic asks the name unbidden. With `page=ask` it would offer the difficulties too.
            Page::AskName(Start::Draw(draw)) if !draw.is_from_teacher => None,
            Page::AskName(_) | Page::Difficulty(_) => Some(PageKey::Ask),
            Page::Setup(_) | Page::Range(_) => Some(PageKey::Setup),
            Page::Invitation(_) => Some(PageKey::Invite),
            Page::Result(_) => Some(PageKey::Result),
            Page::Play(..) | Page::Draw(_) | Page::Welcome(_) | Page::Highlow(_) => None,
            Page::Languages(_) | Page::Broken(_) => None,
        };
        let limit = page.rules().and_then(Rules::limit);
        // It would offer them as well if the link named no rule.
        let must_name_range = matches!(page, Page::AskName(_)) && word.is_none() && limit.is_none();
        self.put("page", word.map(PageKey::keyword));
        self.put("game", (page.mode() != Mode::Warmer).then(|| page.mode().keyword()));
        self.put("max", Some(page.max()).filter(|&max| max != DEFAULT_MAX || must_name_range));
        self.put("limit", limit);
    }

    fn state(&mut self, page: &Page) {
        match page {
            Page::Play(round, pick) => {
                self.round(round);
                self.text("pick", pick.as_ref().map(|pick| pick.text.as_str()));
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
                self.switch("retype", form.retype != Retype::No);
                self.refused(form.max.as_ref().err(), form.limit.as_ref().err(), form.retype);
            }
            Page::Range(max) => self.refused(max.as_ref().err(), None, Retype::No),
            Page::Highlow(game) => {
                let keys = game.steps().iter().map(|step| notation::key_of(step.answer));
                self.put("answers", Some(String::from_iter(keys)));
            }
            Page::Difficulty(_) | Page::Welcome(_) | Page::Languages(_) | Page::Broken(_) => {}
        }
    }

    fn round(&mut self, Round { game, day, sender, had_hints, has_switched }: &Round) {
        self.origin(*day, *sender);
        self.switch("helped", *had_hints);
        self.switch("switched", *has_switched);
        self.switch("quit", game.status() == Status::GaveUp);
        self.put("last", game.last_pick());
        self.picks(game.turns());
        // After the picks, so that a link cut among them is known to be broken.
        self.put("secret", Some(mask(game.secret())));
    }

    /// A long game has a thousand, in every link of its page.
    fn picks(&mut self, turns: &[Turn]) {
        let Some((first, later)) = turns.split_first() else { return };
        self.0.reserve(5 * turns.len());
        self.put("picked", Some(first.pick));
        for turn in later {
            self.0.push(',');
            self.0.push_str(itoa::Buffer::new().format(turn.pick));
        }
    }

    fn origin(&mut self, day: Option<Day>, sender: Option<Sender>) {
        self.put("day", day.map(date::write));
        self.switch("sent", sender == Some(Sender::Teacher));
        if let Some(Sender::Friend(score)) = sender {
            self.score(["beat", "coached"], score);
        }
    }

    fn score(&mut self, [finish_key, hints_key]: [&str; 2], score: Score) {
        self.put(finish_key, Some(setting::write_finish(score.finish)));
        self.switch(hints_key, score.had_hints);
    }

    /// A form keeps what was typed into it, and `typed` keeps that from being mended. Of a secret, only `typed` is left.
    fn refused(&mut self, max: Option<&String>, limit: Option<&String>, retype: Retype) {
        self.put("range", max.map(|_| "other"));
        self.text("max", max.map(String::as_str));
        self.text("limit", limit.map(String::as_str));
        self.switch("typed", max.or(limit).is_some() || retype == Retype::AfterError);
    }

    /// For anything that a player typed.
    fn text(&mut self, key: &str, text: Option<&str>) {
        self.put(key, text.map(|text| String::from_iter(byte_serialize(text.as_bytes()))));
    }

    /// For numbers and keywords, which need no escapes.
    fn put(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.0.extend([if self.0.is_empty() { "" } else { "&" }, key, "="]);
            // A String takes every write.
            let _ = write!(self.0, "{value}");
        }
    }

    fn switch(&mut self, key: &str, is_on: bool) {
        self.put(key, is_on.then_some("1"));
    }
}
