//! Standard input as characters, from UTF-8 or from the UTF-16 that Windows tools write.

use std::io::{self, BufRead, StdinLock};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Gives U+FFFD for what is invalid, and skips byte-order marks.
pub struct Characters {
    input: StdinLock<'static>,
    /// Unknown until the first character is asked for, which must not be before its prompt.
    encoding: Option<Encoding>,
}

impl Iterator for Characters {
    type Item = io::Result<char>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.decode().transpose()).find(|c| !matches!(c, Ok('\u{FEFF}')))
    }
}

impl Characters {
    pub fn open() -> Self {
        Self { input: io::stdin().lock(), encoding: None }
    }

    fn decode(&mut self) -> io::Result<Option<char>> {
        let waiting = self.input.fill_buf()?;
        let Some(&first) = waiting.first() else { return Ok(None) };
        // With no byte-order mark, UTF-16 shows by the zero beside an ASCII character.
        let encoding = *self.encoding.get_or_insert(match waiting {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        });
        let decoded = match encoding {
            Encoding::Utf8 => self.utf8(first)?,
            Encoding::Utf16(join) => self.utf16(join)?,
        };
        Ok(decoded.or(Some(char::REPLACEMENT_CHARACTER)))
    }

    fn utf8(&mut self, first: u8) -> io::Result<Option<char>> {
        self.input.consume(1);
        let (mut encoded, mut length) = ([first, 0, 0, 0], 1);
        while length < encoded.len().min(first.leading_ones() as usize)
            && let Some(continuation) = self.byte_if(|byte| byte.leading_ones() == 1)?
        {
            encoded[length] = continuation;
            length += 1;
        }
        Ok(str::from_utf8(&encoded[..length]).ok().and_then(|text| text.chars().next()))
    }

    fn utf16(&mut self, join: fn([u8; 2]) -> u16) -> io::Result<Option<char>> {
        let mut unit =
            || io::Result::Ok(self.byte_if(|_| true)?.zip(self.byte_if(|_| true)?).map(|pair| join(pair.into())));
        let first = unit()?;
        let second = if matches!(first, Some(0xD800..0xDC00)) { unit()? } else { None };
        Ok(char::decode_utf16(first.into_iter().chain(second)).next().and_then(Result::ok))
    }

    fn byte_if(&mut self, is_wanted: fn(&u8) -> bool) -> io::Result<Option<u8>> {
        let byte = self.input.fill_buf()?.first().copied().filter(is_wanted);
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }
}
