//! Lines and keys from standard input, in bounded memory whatever it holds.

use std::io::{self, Bytes, Read, StdinLock};
use std::iter::Peekable;

const ESCAPE: char = '\u{1B}';
/// In characters. It matches the longest query, so the web accepts no longer guess.
const LONGEST_LINE: usize = crate::LONGEST_QUERY;

pub struct Pipe {
    bytes: Peekable<Bytes<StdinLock<'static>>>,
    after_return: bool,
}

impl Pipe {
    pub fn open() -> Self {
        Self { bytes: io::stdin().lock().bytes().peekable(), after_return: false }
    }

    /// The next line, which may end in LF, CRLF, CR or nothing. One that is too
    /// long is cut and ends in "…", so that its start cannot pass for a number.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut length) = (String::new(), 0_usize);
        while let Some(c) = self.character()? {
            let completes_crlf = std::mem::replace(&mut self.after_return, c == '\r') && c == '\n';
            match c {
                _ if completes_crlf => continue,
                '\n' | '\r' => return Ok(Some(line)),
                _ if length < LONGEST_LINE => line.push(c),
                _ if length == LONGEST_LINE => line.push('…'),
                _ => {}
            }
            length = length.saturating_add(1);
        }
        Ok((length > 0).then_some(line))
    }

    /// The next key. An escape sequence is one key: the right arrow ends in `C`,
    /// and must not count as "correct".
    pub fn key(&mut self) -> io::Result<Option<char>> {
        let key = self.character()?;
        if key == Some(ESCAPE) && self.next_if(|byte| matches!(byte, b'[' | b'O')).is_some() {
            while self.next_if(|byte| matches!(byte, b' '..=b'?')).is_some() {}
            self.next_if(|byte| matches!(byte, b'@'..=b'~'));
        }
        Ok(key)
    }

    /// The next character, with U+FFFD for invalid UTF-8. Byte-order marks are skipped.
    fn character(&mut self) -> io::Result<Option<char>> {
        while let Some(first) = self.bytes.next().transpose()? {
            let mut encoded = [first, 0, 0, 0];
            let mut length = 1;
            while length < encoded.len().min(first.leading_ones() as usize)
                && let Some(continuation) = self.next_if(|byte| byte.leading_ones() == 1)
            {
                encoded[length] = continuation;
                length += 1;
            }
            let decoded = str::from_utf8(&encoded[..length]).ok().and_then(|text| text.chars().next());
            if decoded != Some('\u{FEFF}') {
                return Ok(decoded.or(Some(char::REPLACEMENT_CHARACTER)));
            }
        }
        Ok(None)
    }

    fn next_if(&mut self, wanted: fn(u8) -> bool) -> Option<u8> {
        self.bytes.next_if(|byte| byte.as_ref().is_ok_and(|&byte| wanted(byte)))?.ok()
    }
}
