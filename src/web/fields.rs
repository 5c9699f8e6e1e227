//! A query as keys whose values can be read, and the damage of those that cannot.

use super::mend::{self, Pair};
use crate::notation::setting::Fault;

/// Why a key cannot be used.
#[derive(Clone, Debug)]
pub struct Damage {
    pub key: &'static str,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub enum Cause {
    Value { text: String, fault: Fault },
    TwoValues,
    Missing,
}

/// Reading goes on past a damaged key, so that the rest of a link or a form is not lost.
pub struct Fields<'a> {
    pairs: Vec<Pair<'a>>,
    /// In the order in which the keys were read.
    pub damage: Vec<Damage>,
}

impl<'a> Fields<'a> {
    pub fn new(query: &'a [u8]) -> Self {
        Self { pairs: mend::pairs(query), damage: Vec::new() }
    }

    /// The value of `key`, as `read` reads its trimmed text. One that is unreadable is noted as damage.
    pub fn get<T: PartialEq>(&mut self, key: &'static str, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.value(key, read).unwrap_or_else(|cause| {
            self.damage.push(Damage { key, cause });
            None
        })
    }

    /// Like `get`, but an unreadable value is ignored: it may be some app's own key of the same name.
    pub fn if_readable<T: PartialEq>(&self, key: &'static str, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.value(key, read).ok().flatten()
    }

    /// A key may be repeated as long as it reads the same each time.
    fn value<T: PartialEq>(
        &self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Cause> {
        let mut found = None;
        for text in self.texts(key) {
            let bare = match (key, mend::without_tail(text)) {
                ("answers", bare) => bare,
                ("name", _) | (_, "") => text,
                (_, bare) => bare,
            };
            let value = read(bare).map_err(|fault| Cause::Value { text: text.to_owned(), fault })?;
            if found.as_ref().is_some_and(|first| *first != value) {
                return Err(Cause::TwoValues);
            }
            found = Some(value);
        }
        Ok(found)
    }

    pub fn has_any(&self, keys: &[&'static str]) -> bool {
        keys.iter().any(|key| self.last_text(key).is_some())
    }

    pub fn last_text(&self, key: &'static str) -> Option<&str> {
        self.texts(key).last()
    }

    /// Gives `key` this one value, or none.
    pub fn set(&mut self, key: &'static str, text: Option<String>) {
        self.pairs.retain(|(written, _)| written != key);
        self.pairs.extend(text.map(|text| (key.into(), text.into())));
    }

    fn texts(&self, key: &'static str) -> impl Iterator<Item = &str> {
        let may_be_empty = matches!(key, "pick" | "name" | "answers");
        let texts = self.pairs.iter().filter(move |(written, _)| written == key).map(|(_, text)| text.trim());
        texts.filter(move |text| may_be_empty || !text.is_empty())
    }
}
