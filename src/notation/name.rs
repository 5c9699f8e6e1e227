//! The player's name.

/// A name that is safe to show: trimmed, at most 40 characters, and free of
/// anything that steers a terminal or the direction of text. It may be blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 40;

    pub fn new(text: &str) -> Self {
        let kept: String = text
            .chars()
            .map(|c| if matches!(c, '\t'..='\r' | '\u{2028}' | '\u{2029}') { ' ' } else { c })
            .filter(|&c| is_showable(c))
            .skip_while(|c| c.is_whitespace())
            .take(Self::LONGEST)
            .collect();
        Self(kept.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

fn is_showable(c: char) -> bool {
    let sets_direction =
        matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let invalid_in_html = matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
    !(c.is_control() || sets_direction || invalid_in_html || c == '\u{FEFF}')
}
