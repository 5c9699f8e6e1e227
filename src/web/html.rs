//! How text becomes HTML. The templates escape every value, unless its type is `Safe`.

use std::fmt::{self, Display, Write};

use askama::Template;
use askama::filters::{Escaper, Safe};
use html_escape::encode_double_quoted_attribute as encode;

/// Enough bytes for any ordinary page and its headers.
const ROOM: usize = 28 * 1024;

/// The templates' escaper. It is good for text and for attributes in double quotes.
#[derive(Clone, Copy)]
pub struct Escape;

impl Escaper for Escape {
    fn write_escaped_str<W: Write>(&self, mut html: W, text: &str) -> fmt::Result {
        html.write_str(&encode(text))
    }
}

/// Escapes once what a page repeats many times.
pub fn escaped(text: &str) -> Safe<String> {
    Safe(encode(text).into_owned())
}

/// Text whose large numbers show in groups of three, though they are still plain digits to a script.
#[derive(Template)]
#[template(path = "parts/grouped.html", config = "src/web/askama.toml")]
pub struct Grouped(String);

pub fn grouped(text: impl Display) -> Safe<Grouped> {
    Safe(Grouped(text.to_string()))
}

impl Grouped {
    /// The text, cut between the groups of every number of five digits or more.
    /// Each piece says whether a line may break after it, as only a huge number's may.
    fn pieces(&self) -> Vec<(&str, bool)> {
        let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
        for run in self.0.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            end += run.len();
            if run.len() > 4 && run[0].is_ascii_digit() {
                for cut in (end + 1 - run.len()..end).filter(|cut| (end - cut) % 3 == 0) {
                    pieces.push((&self.0[start..cut], run.len() > 9));
                    start = cut;
                }
            }
        }
        pieces.push((&self.0[start..], false));
        pieces
    }
}

/// One buffer serves a whole page, since fresh memory is most of what a CGI process pays for.
pub fn render(page: &impl Template) -> String {
    let mut html = String::with_capacity(ROOM);
    // A String takes every write, and no template calls anything that can fail.
    let _ = page.render_into(&mut html);
    // The templates lose their last newline.
    html + "\n"
}
