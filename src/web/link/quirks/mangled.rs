//! Undoes what chat apps, trackers and redirects do to a link.

use std::borrow::Cow;

use url::form_urlencoded;

/// How many layers of escapes are taken off, beyond the one that every query has.
const LAYERS: usize = 3;

/// The query with a plain `&` between every two pairs, whatever stood there or wrapped them.
pub fn rejoined(query: &[u8]) -> Vec<u8> {
    let mut mended = Vec::with_capacity(query.len() + 1);
    rejoin(&mut mended, query, LAYERS);
    mended
}

fn rejoin(mended: &mut Vec<u8>, query: &[u8], layers: usize) {
    // Splitting at `;` also mends `&amp;`, which leaves the unknown key `amp`.
    for part in query.split(|byte| b"&;".contains(byte)).flat_map(split_at_second_query) {
        if layers > 0 && !part.contains(&b'=') && part.contains(&b'%') {
            // Even the `=` is escaped, so this is a query of its own.
            form_urlencoded::parse(part).for_each(|(inner, _)| rejoin(mended, inner.as_bytes(), layers - 1));
        } else {
            mended.extend(part);
            mended.push(b'&');
        }
    }
}

/// Takes off what has stuck to each key and value.
pub fn clean(pairs: &mut [(String, String)]) {
    pairs.iter_mut().for_each(|(key, _)| *key = bare(key));
    // Forms send `typed` after their boxes, where it takes any full stop that is pasted after their address.
    let typed = pairs.iter().rposition(|(key, _)| key == "typed").unwrap_or(0);
    for (place, (key, value)) in pairs.iter_mut().enumerate() {
        *value = match key.as_str() {
            "pick" | "max" | "limit" | "choose" if place < typed => value.trim().to_owned(),
            // A name may end in anything.
            "name" => unescaped(value).trim().to_owned(),
            // Empty is the first question, so there even a bare tail is dropped.
            "answers" => without_any_tail(unescaped(value).trim()).to_owned(),
            _ => without_tail(unescaped(value).trim()).to_owned(),
        };
    }
}

/// A tracker adds `?key=value` without looking. Any other `?` may belong to a name.
fn split_at_second_query(part: &[u8]) -> Vec<&[u8]> {
    let starts_with_key = |rest: &[u8]| {
        let length = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(byte)).count();
        length > 0 && rest.get(length) == Some(&b'=')
    };
    let (mut pieces, mut start) = (Vec::new(), 0);
    for at in (0..part.len()).filter(|&at| part[at] == b'?' && starts_with_key(&part[at + 1..])) {
        pieces.push(&part[start..at]);
        start = at + 1;
    }
    pieces.push(&part[start..]);
    pieces
}

/// A value with the further layers of escapes taken off.
fn unescaped(value: &str) -> Cow<'_, str> {
    (0..LAYERS).fold(value.into(), |value, _| unescaped_again(&value).map_or(value, Cow::Owned))
}

/// A value that is still escaped after being read once. No encoder escapes a letter or a digit,
/// or leaves a `%` alone, so a name like "100%" or "%41" is taken as it is.
fn unescaped_again(value: &str) -> Option<String> {
    let is_escape = |rest: &str| {
        let hex = rest.get(..2).filter(|hex| hex.bytes().all(|digit| digit.is_ascii_hexdigit()));
        hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()).is_some_and(|byte| !byte.is_ascii_alphanumeric())
    };
    if !value.contains('%') || value.contains(['&', '=']) || !value.split('%').skip(1).all(is_escape) {
        return None;
    }
    let (text, _) = form_urlencoded::parse(value.as_bytes()).next()?;
    (!text.contains(char::REPLACEMENT_CHARACTER)).then(|| text.into_owned())
}

/// A key in lower case, less what `?`, spaces or `&amp%3B` left before it.
fn bare(key: &str) -> String {
    key.rsplit([';', '?']).next().unwrap_or(key).trim().to_ascii_lowercase()
}

/// A value less the punctuation or emoji that followed its link in a sentence.
/// Every value but a name ends in a letter or a digit, or is empty.
fn without_any_tail(value: &str) -> &str {
    value.trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// The same, but a value that is nothing else stays, to be refused.
fn without_tail(value: &str) -> &str {
    Some(without_any_tail(value)).filter(|bare| !bare.is_empty()).unwrap_or(value)
}
