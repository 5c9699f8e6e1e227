//! A query as keys, whose values are read one at a time.

use url::form_urlencoded;

use super::PageKey;
use super::quirks::mangled;
use crate::notation::setting::{self, Fault, Keyword};

/// Why a link cannot be used.
#[derive(Clone, Debug)]
pub enum Cause {
    /// `text` is the value, if that is what is wrong.
    Key { key: &'static str, text: Option<String>, fault: Fault },
    /// One of several keys is missing, and nothing shows which.
    Unknown,
}

/// Reading goes on past a broken key, so that the rest of the link is not lost.
pub struct Fields {
    pub pairs: Vec<(String, String)>,
    pub page: Option<PageKey>,
    /// The first that was met.
    pub broken: Option<Cause>,
}

impl Fields {
    pub fn new(query: &[u8]) -> Self {
        let mut pairs: Vec<_> = form_urlencoded::parse(&mangled::rejoined(query)).into_owned().collect();
        mangled::clean(&mut pairs);
        let fields = Self { pairs, page: None, broken: None };
        Self { page: fields.lenient("page", PageKey::read), ..fields }
    }

    /// The value of `key`, which may be repeated as long as it reads the same each time.
    pub fn get<T: PartialEq>(&mut self, key: &'static str, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.agreed(key, read).map_err(|broken| self.broken.get_or_insert(broken)).ok()?
    }

    /// Like `get`, but an unreadable value breaks nothing: it may be some app's own key of the same name.
    pub fn lenient<T: PartialEq>(&self, key: &'static str, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.agreed(key, read).ok()?
    }

    pub fn is_on(&self, key: &'static str) -> bool {
        self.lenient(key, setting::switch) == Some(true)
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.texts(key).next().is_some())
    }

    pub fn report_missing(&mut self, key: &'static str) {
        self.broken.get_or_insert(Cause::Key { key, text: None, fault: Fault::Missing });
    }

    /// An empty value counts as absent, but for a blank pick, a name that was left out, and highlow's first question.
    pub fn texts(&self, key: &str) -> impl Iterator<Item = &str> {
        let may_be_empty = matches!(key, "pick" | "name" | "answers");
        self.even_empty(key).filter(move |text| may_be_empty || !text.is_empty())
    }

    pub fn even_empty(&self, key: &str) -> impl Iterator<Item = &str> {
        self.pairs.iter().filter(move |pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    fn agreed<T: PartialEq>(
        &self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Cause> {
        let mut found = None;
        for text in self.texts(key) {
            let value = read(text).map_err(|fault| Cause::Key { key, text: Some(text.to_owned()), fault })?;
            if found.as_ref().is_some_and(|first| *first != value) {
                return Err(Cause::Key { key, text: None, fault: Fault::TwoValues });
            }
            found = Some(value);
        }
        Ok(found)
    }
}
