//! The review of a finished game, as lines of text.

use std::io::{self, Write};

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator};

use super::console::Console;
use crate::coach::review::{Mark, Row, example, rows};
use crate::game::{DEFAULT_MAX, Game, Kind, Mode, mask};
use crate::notation::setting::Keyword;
use crate::wording::{Language, labels, review};

/// The widths between which a bar is worth drawing.
const THINNEST: usize = 10;
const WIDEST: usize = 30;

pub fn print(console: &Console, game: &Game, had_coach: bool) -> io::Result<()> {
    let (say, rules, rows) = (console.say, game.rules(), rows(game));
    console.line("")?;
    console.line(&say.review())?;
    let summary = review::summary(say, game, &rows, example(rules, &rows, had_coach));
    for paragraph in [Some(summary.opening), summary.example, summary.yardstick, summary.advice].iter().flatten() {
        console.line(paragraph)?;
    }

    let lines = aligned(&table(say, rules.kind, &rows));
    let room = console.width().map_or(WIDEST, |width| width.saturating_sub(display_width(&lines[0])).min(WIDEST));
    console.line(lines[0].trim_end())?;
    for (row, line) in rows.iter().zip(&lines[1..]) {
        let bar = if room < THINNEST { String::new() } else { bar(row, &row.tried(&rows), rules.max(), room as u64) };
        console.line(format!("{line}{bar}").trim_end())?;
        review::clue(say, &rows, row).map_or(Ok(()), |clue| console.indented("    ", &clue))?;
    }
    review::star_key(say, &rows).map_or(Ok(()), |key| console.line(&key))?;
    console.line(&say.send_command())?;
    // Wrapped as a shell continues a line, so that it can still be copied.
    let options = Options::new(console.width().unwrap_or(usize::MAX).saturating_sub(2));
    let options = options.word_separator(WordSeparator::AsciiSpace).break_words(false);
    writeln!(io::stdout(), "{}", textwrap::wrap(&command(game), options).join(" \\\n"))
}

/// The headings, and the cells of each row. Only classic has a middle.
fn table(say: Language, kind: Kind, rows: &[Row]) -> Vec<[String; 5]> {
    let middle = |text: String| if kind == Kind::Classic { text } else { String::new() };
    let cells = |row: &Row| {
        let mark = match row.mark {
            Some(Mark::Star) => "*".to_owned(),
            Some(Mark::Wasted) => say.already_ruled_out(),
            None => String::new(),
        };
        [
            row.number.to_string(),
            format!("{} ({})", labels::span(say, row.before), row.count),
            middle(review::middle(say, row.before)),
            format!("{} {}", row.turn.pick, labels::verdict(say, row.turn.verdict)),
            mark,
        ]
    };
    let head = ["#".to_owned(), say.column_left(), middle(say.column_middle()), say.column_guess(), String::new()];
    [head].into_iter().chain(rows.iter().map(cells)).collect()
}

/// Rows of cells as lines of one width, counted in the columns that their characters take.
fn aligned(table: &[[String; 5]]) -> Vec<String> {
    let widths = [0, 1, 2, 3, 4].map(|column| table.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    let pad = |(cell, width): (&String, usize)| format!("{cell}{}", " ".repeat(width + 1 - display_width(cell)));
    table.iter().map(|row| row.iter().zip(widths).map(pad).collect()).collect()
}

/// The command that plays the same game again.
fn command(game: &Game) -> String {
    let rules = game.rules();
    let max = if rules.max() == DEFAULT_MAX.get() { String::new() } else { format!(" --max {}", rules.max()) };
    let limit = rules.limit().map(|limit| format!(" --limit {limit}")).unwrap_or_default();
    format!("guess {}{max}{limit} --secret {}", Mode::from(rules.kind).keyword(), mask(game.secret()))
}

/// The whole range in dots, with `#` for what was left before the guess.
fn bar(row: &Row, tried: &[u64], max: u64, width: u64) -> String {
    let is_left = |column: u64| {
        let (first, last) = (column * max / width + 1, ((column + 1) * max).div_ceil(width));
        (first..=last).any(|number| row.before.contains(number) && !tried.contains(&number))
    };
    (0..width).map(|column| if is_left(column) { '#' } else { '.' }).collect()
}
