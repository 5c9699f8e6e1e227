//! The longest query, a query that is piped in, and standard input as characters, from UTF-8 or Windows tools' UTF-16.

use std::env;
use std::io::{self, BufRead, IsTerminal};

/// The longest query or body that is read, in bytes.
pub const LONGEST_QUERY: usize = 8192;

/// Where no server has started the CGI executable: the first line that is piped in, or enough of it to show that it is too long.
pub fn piped_query() -> io::Result<Option<Vec<u8>>> {
    let is_served =
        ["REQUEST_METHOD", "QUERY_STRING", "GATEWAY_INTERFACE"].iter().any(|name| env::var_os(name).is_some());
    if is_served || io::stdin().is_terminal() {
        return Ok(None);
    }
    let line = characters().take_while(|c| !matches!(c, Ok('\n' | '\r')));
    Ok(Some(line.take(LONGEST_QUERY + 1).collect::<io::Result<String>>()?.into_bytes()))
}

/// Each character is given as soon as it has arrived, so a program can write one key and wait for the answer.
/// What is invalid becomes U+FFFD.
pub fn characters() -> impl Iterator<Item = io::Result<char>> {
    let mut decoder = Some(encoding_rs::UTF_8.new_decoder());
    let mut next_text = move || -> io::Result<Option<String>> {
        let (Some(decoding), mut input) = (&mut decoder, io::stdin().lock()) else { return Ok(None) };
        let bytes = input.fill_buf()?;
        let mut text = String::with_capacity(decoding.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, read, _) = decoding.decode_to_string(bytes, &mut text, bytes.is_empty());
        if bytes.is_empty() {
            decoder = None;
        }
        input.consume(read);
        Ok(Some(text))
    };
    // UTF-16 with no byte-order mark is read as UTF-8, which leaves a NUL beside each digit and key.
    let visible = |text: String| text.chars().filter(|c| !matches!(c, '\0' | '\u{FEFF}')).map(Ok).collect();
    std::iter::from_fn(move || next_text().transpose())
        .flat_map(move |text| text.map_or_else(|error| vec![Err(error)], visible))
}
