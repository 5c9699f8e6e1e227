//! A query as keys and values, however it was mangled on the way.

use std::borrow::Cow;

use url::form_urlencoded;

use crate::notation::setting::Fault;

/// Why a link cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Value { key: &'static str, text: String, fault: Fault },
    TwoValues { key: &'static str },
    MovesWithoutSecret,
}

pub struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    /// Splitting at `;` also mends `&amp;`, which leaves the unknown key `amp`.
    pub fn new(query: &'a [u8]) -> Self {
        Self(query.split(|&byte| byte == b';').flat_map(form_urlencoded::parse).collect())
    }

    /// The value of `key`, as `read` reads its trimmed text. A key may be
    /// repeated as long as it reads the same each time.
    pub fn get<T: PartialEq>(
        &self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Damage> {
        let mut found = None;
        for text in self.texts(key) {
            let value = read(text).map_err(|fault| Damage::Value { key, text: text.to_owned(), fault })?;
            if found.as_ref().is_some_and(|first| *first != value) {
                return Err(Damage::TwoValues { key });
            }
            found = Some(value);
        }
        Ok(found)
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.texts(key).next().is_some()
    }

    fn texts(&self, key: &'static str) -> impl Iterator<Item = &str> {
        let may_be_empty = matches!(key, "pick" | "name" | "answers");
        // Besides `?` and spaces, `&amp%3B` can leave something before a key.
        let is_key = move |written: &str| {
            written.rsplit([';', '?']).next().is_some_and(|bare| bare.trim().eq_ignore_ascii_case(key))
        };
        self.0
            .iter()
            .filter(move |(written, _)| is_key(written))
            .map(|(_, text)| text.trim())
            .filter(move |text| may_be_empty || !text.is_empty())
    }
}
