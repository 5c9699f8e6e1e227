//! How text becomes HTML. The templates escape every value, unless its type is `Safe`.

use std::fmt::{self, Write};

use askama::Template;
use askama::filters::{Escaper, Safe};
use html_escape::encode_double_quoted_attribute as encode;

use crate::wording::ISOLATES;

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

/// A sentence in which the player's own text is an element, which the styles can cut short.
pub fn isolated(sentence: &str) -> Safe<String> {
    Safe(encode(sentence).replace(ISOLATES[0], "<bdi>").replace(ISOLATES[1], "</bdi>"))
}

/// A title has no elements, so it keeps the marks, unless none of its letters can run from right to left.
pub fn title(text: &str) -> String {
    let bare = text.replace(ISOLATES, "");
    if bare.contains(|c: char| matches!(c, '\u{590}'..'\u{900}' | '\u{FB1D}'..'\u{FF00}' | '\u{10800}'..'\u{1F000}')) {
        text.to_owned()
    } else {
        bare
    }
}

/// A page is a thousand short writes. Inlined, each is a few instructions instead of two calls.
pub struct Buffer(String);

impl Write for Buffer {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        Ok(())
    }
}

/// A block of any template.
pub trait Block {
    fn write(&self, html: &mut Buffer);
}

impl<T: Template> Block for T {
    fn write(&self, html: &mut Buffer) {
        // A String takes every write, and no template calls anything that can fail.
        let _ = self.render_into(html);
    }
}

/// One buffer serves a whole page, since fresh memory is most of what a CGI process pays for.
pub fn render(blocks: &[&dyn Block]) -> String {
    let mut html = Buffer(String::with_capacity(ROOM));
    blocks.iter().for_each(|block| block.write(&mut html));
    html.0
}
