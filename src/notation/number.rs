//! Whole numbers as people type them.

use super::text::{is_invisible, narrow};
use crate::game::Mistake;

/// Every decimal digit 0 beyond ASCII, as of Unicode 17. The digits 1 to 9 follow each.
const ZEROS: [u32; 76] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0, 0xF20,
    0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0,
    0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10, 0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0,
    0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50,
    0x11D50, 0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE, 0x1D7D8,
    0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
];

/// What may stand between thousands.
const SEPARATORS: [char; 4] = [',', '.', '\'', ' '];

/// Reads a number in the digits of any script. It may have spaces around it,
/// leading zeros, a plus sign, and separators between its thousands.
pub fn read(text: &str) -> Result<u64, Mistake> {
    // Nearly every number is plain digits, and a link can hold a thousand.
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let text: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let text = text.trim();
    if text.is_empty() {
        return Err(Mistake::Blank);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !is_whole(unsigned) {
        return Err(if is_fraction(unsigned) { Mistake::Fraction } else { Mistake::Word });
    }
    // It is a whole number, so only a minus sign or its size can fail it now.
    text.replace(SEPARATORS, "").parse().map_err(|_| Mistake::OutOfRange)
}

/// The ASCII twin of a digit, a sign or a separator.
fn plain(c: char) -> char {
    let code = u32::from(c);
    let twin = match c {
        '−' => Some('-'),
        '’' => Some('\''),
        // The Arabic thousands separator.
        '\u{66C}' => Some(','),
        '\u{A0}' | '\u{2009}' | '\u{202F}' => Some(' '),
        _ => ZEROS.iter().find_map(|zero| char::from_digit(code.checked_sub(*zero)?, 10)),
    };
    twin.unwrap_or(narrow(c))
}

/// Digits, with one kind of separator and only between thousands: `4,2` and `0.500` are decimals.
fn is_whole(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped_by = |separator: char| {
        let groups: Vec<&str> = text.split(separator).collect();
        let [head, middle @ .., last] = groups.as_slice() else { return false };
        // In India, the groups before the last are of two: 2,50,000.
        let has_groups_of = |size: usize| {
            (1..=size).contains(&head.trim_start_matches('0').len()) && middle.iter().all(|group| group.len() == size)
        };
        groups.iter().all(|group| is_digits(group)) && last.len() == 3 && (has_groups_of(3) || has_groups_of(2))
    };
    is_digits(text) || SEPARATORS.into_iter().any(is_grouped_by)
}

fn is_fraction(text: &str) -> bool {
    let is_figure = |c: char| matches!(c, '0'..='9' | '¼'..='¾' | '⅐'..='⅞');
    // U+066B is the Arabic decimal separator.
    text.contains(is_figure) && text.chars().all(|c| is_figure(c) || ".,/\u{66B}".contains(c))
}
