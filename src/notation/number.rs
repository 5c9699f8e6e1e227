//! Whole numbers as people type them.

use crate::game::Mistake;

/// Reads a number that may have spaces around it, leading zeros, a plus sign,
/// thousands commas or full-width characters.
pub fn read(text: &str) -> Result<u64, Mistake> {
    // Nearly every number is plain digits, and a link can hold a thousand.
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let text: String = text.trim().chars().map(narrow).collect();
    if text.is_empty() {
        return Err(Mistake::Blank);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    if !is_whole(unsigned) {
        return Err(if is_fraction(unsigned) { Mistake::Fraction } else { Mistake::Word });
    }
    // It is a whole number, so only a minus sign or its size can fail it now.
    text.replace(',', "").parse().map_err(|_| Mistake::OutOfRange)
}

/// The ASCII twin of a full-width character or a typographic minus.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '−' => '-',
        _ => c,
    }
}

/// Digits, with commas only between thousands: `4,2` and `0,500` are decimals.
fn is_whole(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    match text.split_once(',') {
        None => is_digits(text),
        Some((head, tail)) => {
            is_digits(head)
                && (1..=3).contains(&head.trim_start_matches('0').len())
                && tail.split(',').all(|group| group.len() == 3 && is_digits(group))
        }
    }
}

fn is_fraction(text: &str) -> bool {
    let is_figure = |c: char| matches!(c, '0'..='9' | '¼'..='¾' | '⅐'..='⅞');
    text.contains(is_figure) && text.chars().all(|c| is_figure(c) || ".,/".contains(c))
}
