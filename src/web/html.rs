//! How text becomes HTML. The templates escape every value, unless its type is `Safe`.

use std::fmt::{self, Write};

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

/// One buffer serves a whole page, since fresh memory is most of what a CGI process pays for.
pub fn render(page: &impl Template) -> String {
    let mut html = String::with_capacity(ROOM);
    // A String takes every write, and no template calls anything that can fail.
    let _ = page.render_into(&mut html);
    // The templates lose their last newline.
    html + "\n"
}
