//! A query as keys whose values can be read, and the damage of those that cannot.

use std::borrow::Cow;

use super::mend::{self, Pair};
use crate::notation::setting::Fault;

/// A key's name, and how its value is taken.
#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    /// Otherwise an empty value counts as absent.
    pub may_be_empty: bool,
    /// An unreadable value is no damage: it may be some app's own key of the same name.
    pub is_lenient: bool,
    /// Takes off what followed the link in a sentence.
    pub without_tail: fn(&str) -> &str,
    /// A key whose place after this one shows that the value was typed into a form, and needs no mending.
    pub exact_before: Option<&'static str>,
}

impl Key {
    pub const fn new(name: &'static str) -> Self {
        Self { name, may_be_empty: false, is_lenient: false, without_tail: mend::without_tail, exact_before: None }
    }

    pub const fn lenient(name: &'static str) -> Self {
        Self { is_lenient: true, ..Self::new(name) }
    }
}

/// Why a key cannot be used.
#[derive(Clone, Debug)]
pub struct Damage {
    pub key: &'static str,
    pub cause: Cause,
}

impl Damage {
    pub fn missing(key: Key) -> Self {
        Self { key: key.name, cause: Cause::Missing }
    }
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

    /// The value of `key`, which may be repeated as long as it reads the same each time.
    pub fn get<T: PartialEq>(&mut self, key: Key, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.agreed(key, self.texts(key), read)
    }

    /// Like `get`, but only the last value counts.
    pub fn last<T: PartialEq>(&mut self, key: Key, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.agreed(key, Vec::from_iter(self.texts(key).pop()), read)
    }

    pub fn has_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| !self.texts(key).is_empty())
    }

    pub fn is(&self, key: Key, word: &str) -> bool {
        self.texts(key).last().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    fn agreed<T: PartialEq>(
        &mut self,
        key: Key,
        texts: Vec<String>,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let mut found = None;
        for text in texts {
            let cause = match read(&text) {
                Ok(value) if found.as_ref().is_none_or(|first| *first == value) => {
                    found = Some(value);
                    continue;
                }
                Ok(_) => Cause::TwoValues,
                Err(fault) => Cause::Value { text, fault },
            };
            self.damage.extend((!key.is_lenient).then_some(Damage { key: key.name, cause }));
            return None;
        }
        found
    }

    fn texts(&self, key: Key) -> Vec<String> {
        let mut texts = Vec::new();
        for (place, (_, value)) in self.pairs.iter().enumerate().filter(|(_, pair)| pair.0 == key.name) {
            let is_exact = key.exact_before.is_some_and(|mark| self.pairs[place..].iter().any(|pair| pair.0 == mark));
            let text = if is_exact { Cow::from(value.as_ref()) } else { mend::unescaped(value) };
            let text = if is_exact { text.trim() } else { (key.without_tail)(text.trim()) };
            texts.extend((key.may_be_empty || !text.is_empty()).then(|| text.to_owned()));
        }
        texts
    }
}
