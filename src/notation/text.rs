//! Text from a player, made safe to show: it steers neither a terminal nor the direction of a line.

use unicode_segmentation::UnicodeSegmentation;

/// The player's name: trimmed, safe to show, and at most 40 code points long. It may be blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 40;

    pub fn new(text: &str) -> Self {
        let spaced = text.chars().map(|c| if matches!(c, '\t'..='\r' | '\u{2028}' | '\u{2029}') { ' ' } else { c });
        let kept: String = spaced.filter(|&c| is_showable(c)).collect();
        Self(start_of(kept.trim_start()).trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

/// A value that was refused, to show again. What is left out leaves a mark, so that it cannot look like a good one.
pub fn quoted(text: &str) -> String {
    let start = start_of(text);
    let marked = start.chars().map(|c| if is_showable(c) { c } else { char::REPLACEMENT_CHARACTER });
    marked.chain((start != text).then_some('…')).collect()
}

/// As much as a name may hold, cut between whole characters.
fn start_of(text: &str) -> &str {
    let Some((limit, _)) = text.char_indices().nth(Name::LONGEST) else { return text };
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    &text[..starts.take_while(|&start| start <= limit).last().unwrap_or(0)]
}

/// The ASCII twin of a full-width character, as Japanese and Chinese keyboards type them.
pub fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c) } else { c }
}

/// Whether `c` is one of the marks that come along, unseen, with copied text.
pub fn is_invisible(c: char) -> bool {
    sets_direction(c) || matches!(c, '\0' | '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

fn sets_direction(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn is_showable(c: char) -> bool {
    let invalid_in_html = matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
    !(c.is_control() || sets_direction(c) || invalid_in_html || c == '\u{FEFF}')
}
