//! What the dialogues write to, and in which language.

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};

use crossterm::style::{Color, Stylize};
use textwrap::{Options, WordSplitter};

use crate::game::Verdict;
use crate::wording::{ISOLATES, Language, Message, Outcome};

pub struct Console {
    pub say: Language,
    is_terminal: bool,
    has_colour: bool,
}

impl Console {
    pub fn open(chosen: Option<Language>) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_refused = variable("NO_COLOR").is_some() || variable("TERM").is_some_and(|term| term == "dumb");
        // Scripts read what goes into a pipe, so there the locale does not count.
        // A terminal with another character set gets the same English, which is all ASCII.
        let usual = || if is_terminal && is_utf_8() { locale().unwrap_or_default() } else { Language::FOR_SCRIPTS };
        let say = chosen.unwrap_or_else(usual);
        Self { say, is_terminal, has_colour: is_terminal && !is_refused }
    }

    pub fn tell(&self, message: Message) -> io::Result<()> {
        let text = message.text();
        self.line(&if self.has_colour { text.replacen(&message.headline, &coloured(&message), 1) } else { text })
    }

    pub fn line(&self, text: &str) -> io::Result<()> {
        self.indented("", text)
    }

    pub fn indented(&self, indent: &str, text: &str) -> io::Result<()> {
        // Many terminals would draw the marks as boxes.
        let text = format!("{indent}{}", text.replace(ISOLATES, ""));
        let Some(width) = self.width() else { return writeln!(io::stdout(), "{text}") };
        let options = Options::new(width).subsequent_indent(indent).word_splitter(WordSplitter::NoHyphenation);
        writeln!(io::stdout(), "{}", textwrap::fill(&text, options))
    }

    /// The terminal's, as it is now. A pipe has none.
    pub fn width(&self) -> Option<usize> {
        let columns = self.is_terminal.then(crossterm::terminal::size)?.ok()?.0;
        (columns > 0).then_some(columns.into())
    }

    pub fn end_of_input(&self) -> io::Error {
        io::Error::new(ErrorKind::UnexpectedEof, self.say.input_ended())
    }
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into_owned())
}

/// Unless the locale names another character set, as `de_DE.ISO-8859-1` does.
fn is_utf_8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG", "LC_MESSAGES"].into_iter().find_map(variable).unwrap_or_default();
    let set = locale.split('@').next().and_then(|locale| locale.split_once('.'));
    set.is_none_or(|(_, set)| set.replace('-', "").eq_ignore_ascii_case("utf8"))
}

/// As gettext chooses: `LANGUAGE` is a list of wishes, which counts only if the locale is not C.
fn locale() -> Option<Language> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)?;
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return None;
    }
    variable("LANGUAGE").unwrap_or_default().split(':').chain([locale.as_str()]).find_map(Language::find)
}

fn coloured(message: &Message) -> String {
    let headline = message.headline.as_str().bold();
    let headline = match message.outcome {
        Outcome::Rated(Verdict::Warmer | Verdict::TooHigh) => headline.with(Color::Red),
        Outcome::Rated(Verdict::Colder | Verdict::TooLow) => headline.with(Color::DarkCyan),
        Outcome::Rated(Verdict::Correct) | Outcome::Found(_) => headline.with(Color::DarkGreen),
        Outcome::Mistake | Outcome::Contradiction => headline.with(Color::DarkMagenta),
        _ => headline,
    };
    headline.to_string()
}
