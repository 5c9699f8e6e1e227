//! The review of a finished game, as lines of text.

use std::io::{self, Write};

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator};

use super::console::Console;
use crate::coach::{Review, Row};
use crate::game::{DEFAULT_MAX, Game, Mode, mask};
use crate::notation::setting::Keyword;
use crate::wording::{advice, labels};

/// The widths between which a bar is worth drawing.
const THINNEST: usize = 10;
const WIDEST: usize = 30;

pub fn print(console: &Console, game: &Game) -> io::Result<()> {
    let (say, review) = (console.say, Review::new(game));
    console.line("")?;
    console.line(&say.review())?;
    console.paragraph("", &advice::praise(say, game, &review))?;
    if let Some(row) = review.chief_lesson() {
        console.paragraph("", &advice::lesson(say, row))?;
        console.line(&advice::rule(say, game.rules().kind))?;
    }

    let cells = |row: &Row| {
        let [number, pick, left] = [row.number, row.turn.pick, row.left].map(|number| number.to_string());
        let range = row.span.map(|span| labels::span(say, span)).unwrap_or_default();
        let word = row.rating.map(|rating| advice::word(say, rating.place)).unwrap_or_default();
        [number, pick, word, labels::verdict(say, row.turn.verdict), left, range]
    };
    let head = [
        "#".to_owned(),
        say.column_guess(),
        say.column_place(),
        say.column_clue(),
        say.column_left(),
        say.column_range(),
    ];
    let lines = aligned([head].into_iter().chain(review.rows.iter().map(cells)).collect());
    let room = console.width().map_or(WIDEST, |width| width.saturating_sub(display_width(&lines[0])).min(WIDEST));
    console.line(lines[0].trim_end())?;
    for ((row, line), remark) in review.rows.iter().zip(&lines[1..]).zip(advice::remarks(say, &review)) {
        advice::gap(say, &review, row).iter().try_for_each(|gap| console.line(gap))?;
        let bar = if room < THINNEST { String::new() } else { bar(row, game.rules().max(), room as u64) };
        console.line(format!("{line}{bar}").trim_end())?;
        console.paragraph("    ", &remark)?;
    }
    console.paragraph("", &advice::key(say, &review))?;
    console.line(&say.send_command())?;
    // Wrapped as a shell continues a line, so that it can still be copied.
    let options = Options::new(console.width().unwrap_or(usize::MAX).saturating_sub(2));
    let options = options.word_separator(WordSeparator::AsciiSpace).break_words(false);
    writeln!(io::stdout(), "{}", textwrap::wrap(&command(game), options).join(" \\\n"))
}

/// Rows of cells as lines of one width, counted in the columns that their characters take.
fn aligned(table: Vec<[String; 6]>) -> Vec<String> {
    let width = |column: usize| table.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let pad =
        |(column, cell): (usize, &String)| format!("{cell}{}", " ".repeat(width(column) + 1 - display_width(cell)));
    table.iter().map(|row| row.iter().enumerate().map(pad).collect()).collect()
}

/// The command that plays the same game again.
fn command(game: &Game) -> String {
    let rules = game.rules();
    let max = if rules.max() == DEFAULT_MAX.get() { String::new() } else { format!(" --max {}", rules.max()) };
    let limit = rules.limit().map(|limit| format!(" --limit {limit}")).unwrap_or_default();
    format!("guess {}{max}{limit} --secret {}", Mode::from(rules.kind).keyword(), mask(game.secret()))
}

/// The whole range in dots, with `#` for what is left.
fn bar(row: &Row, max: u64, width: u64) -> String {
    let is_left = |column: u64| {
        let (first, last) = (column * max / width + 1, ((column + 1) * max).div_ceil(width));
        row.span.is_some_and(|span| span.within(first, last).is_some())
    };
    (0..width).map(|column| if is_left(column) { '#' } else { '.' }).collect()
}
