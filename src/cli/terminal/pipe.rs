//! Lines and keys from standard input, in bounded memory whatever it holds.

use std::io;
use std::iter::Peekable;

const ESCAPE: char = '\u{1B}';
/// In characters. It matches the longest query, so the web accepts no longer guess.
const LONGEST_LINE: usize = crate::input::LONGEST_QUERY;

pub struct Pipe {
    characters: Peekable<Box<dyn Iterator<Item = io::Result<char>>>>,
    after_return: bool,
}

impl Pipe {
    pub fn open() -> Self {
        let characters: Box<dyn Iterator<Item = _>> = Box::new(crate::input::characters());
        Self { characters: characters.peekable(), after_return: false }
    }

    /// The next line, which may end in LF, CRLF, CR or nothing. One that is too
    /// long is cut and ends in "…", so that its start cannot pass for a number.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut length) = (String::new(), 0_usize);
        while let Some(c) = self.characters.next().transpose()? {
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
        let key = self.characters.next().transpose()?;
        if key == Some(ESCAPE) && self.skip_if(|c| matches!(c, '[' | 'O')) {
            while self.skip_if(|c| matches!(c, ' '..='?')) {}
            self.skip_if(|c| matches!(c, '@'..='~'));
        }
        Ok(key)
    }

    fn skip_if(&mut self, is_wanted: fn(char) -> bool) -> bool {
        self.characters.next_if(|c| c.as_ref().is_ok_and(|&c| is_wanted(c))).is_some()
    }
}
