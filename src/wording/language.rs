//! A language, with one method for each message of `catalogues/en.ftl`.

use std::borrow::Borrow;
use std::cell::OnceCell;
use std::fmt::Write;

use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use crate::notation::Name;

/// Unicode's marks around text that must not turn the sentence around it. No `Name` holds them.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

struct Catalogue {
    code: &'static str,
    /// One that is not translated has no parts.
    messages: &'static [&'static [Part]],
}

enum Part {
    Text(&'static str),
    /// The argument at this place.
    Value(usize),
    Plural(usize, &'static [(PluralCategory, &'static [Part])]),
}

enum Value<'a> {
    Number(u64),
    Isolated(&'a str),
}

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    /// One for each catalogue, loaded when it is first needed. A page of highlow can have hundreds of long numbers.
    static FORMATTERS: [OnceCell<Option<DecimalFormatter>>; CATALOGUES.len()] = std::array::from_fn(|_| OnceCell::new());
}

/// English, unless another is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language {
    index: usize,
    has_plain_digits: bool,
}

impl Language {
    /// English in ASCII, with no separators in its numbers, for programs to read.
    pub const FOR_SCRIPTS: Self = Self { index: 0, has_plain_digits: true };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(|index| Self { index, has_plain_digits: false })
    }

    /// The language of a tag such as `pt-PT` or `de_AT.UTF-8`: its own catalogue, or else its language's.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let with_code = |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        with_code(&tag).or_else(|| with_code(tag.split('-').next()?))
    }

    /// The most wanted language of an `Accept-Language` header that we have.
    pub fn negotiate(header: &str) -> Option<Self> {
        // One at a time, because the crate's own sort can panic on `q=NaN`.
        let wishes = header.rsplit(',').flat_map(accept_language::parse_with_quality);
        let known =
            wishes.filter(|(_, weight)| *weight > 0.0).filter_map(|(tag, weight)| Some((Self::find(&tag)?, weight)));
        known.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(language, _)| language)
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.index].code
    }

    /// Grouped from five digits on, and always in the digits that the board shows.
    pub fn number(self, number: impl Borrow<u64>) -> String {
        let number = *number.borrow();
        if number < 10_000 || self.has_plain_digits {
            return number.to_string();
        }
        FORMATTERS.with(|formatters| {
            let load = || DecimalFormatter::try_new(self.locale().into(), GroupingStrategy::Auto.into()).ok();
            match formatters[self.index].get_or_init(load) {
                Some(formatter) => formatter.format(&number.into()).to_string(),
                None => number.to_string(),
            }
        })
    }

    /// Half of `number`, as in 37½.
    pub fn half_of(self, number: u64) -> String {
        let fraction = if self.has_plain_digits { ".5" } else { "½" };
        self.number(number / 2) + if number.is_multiple_of(2) { "" } else { fraction }
    }

    fn locale(self) -> Locale {
        format!("{}-u-nu-latn", self.code()).parse().unwrap_or(Locale::UNKNOWN)
    }

    fn write(self, message: usize, values: &[Value<'_>]) -> String {
        let language = if CATALOGUES[self.index].messages[message].is_empty() { Self::default() } else { self };
        let mut text = String::with_capacity(80);
        language.write_parts(&mut text, CATALOGUES[language.index].messages[message], values);
        text
    }

    fn write_parts(self, out: &mut String, parts: &[Part], values: &[Value<'_>]) {
        for part in parts {
            match *part {
                Part::Text(text) => out.push_str(text),
                Part::Value(place) => match values[place] {
                    Value::Number(number) => out.push_str(&self.number(number)),
                    Value::Isolated(text) => _ = write!(out, "{}{text}{}", ISOLATES[0], ISOLATES[1]),
                },
                Part::Plural(place, forms) => {
                    let category = self.plural_category(&values[place]);
                    if let Some((_, parts)) = forms.iter().find(|form| Some(form.0) == category).or(forms.last()) {
                        self.write_parts(out, parts, values);
                    }
                }
            }
        }
    }

    fn plural_category(self, value: &Value<'_>) -> Option<PluralCategory> {
        let &Value::Number(number) = value else { return None };
        Some(PluralRules::try_new_cardinal(self.locale().into()).ok()?.category_for(number))
    }
}
