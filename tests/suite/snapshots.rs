//! Whole pages and transcripts, as reviewed. After a change that is meant, run
//! `INSTA_UPDATE=always cargo test`, and read the difference before you commit it.

use insta::assert_snapshot;

use crate::support::render;

/// The headers and the markup, less the styles and what depends on them or on the release.
fn page(query: &str) -> String {
    let page = render(query);
    let headers = page.headers.iter().filter(|(name, _)| name != "Content-Length");
    let (start, rest) = page.body.split_once("<style>").unwrap();
    let markup = [start, rest.split_once("</style>").unwrap().1].concat().replace("<td", "\n<td");
    // A decoder reads the QR code in another test.
    let lines = markup.lines().map(str::trim).filter(|line| !line.is_empty() && !line.contains("crispEdges"));
    let lines = lines.map(|line| line.replace(env!("CARGO_PKG_VERSION"), "VERSION"));
    headers.map(|(name, value)| format!("{name}: {value}")).chain(lines).collect::<Vec<_>>().join("\n")
}

#[test]
fn pages() {
    for (name, query) in [
        ("warmer", "max=12&hints=1&secret=34510&picked=9,10&pick=3"),
        ("classic", "game=classic&max=12&limit=5&name=Al&secret=241570&picked=3&pick=9"),
        ("won", "max=12&secret=241570&picked=1,12,11&pick=7"),
        ("lost", "game=classic&max=12&limit=3&name=Al&secret=241570&picked=3,2&pick=12"),
        ("start", "game=classic"),
        ("invitation", "page=invite&limit=7&day=2026-12-25&beat=5&coached=1"),
        ("result", "page=result&beat=5&coached=1&score=lost"),
        ("setup", "page=start&range=other&max=2000&limit=5&typed=1"),
        ("highlow", "game=highlow&answers=hl"),
        ("handed-in", "max=12&name=Al&sent=1&secret=241570&picked=6,2,11,7"),
        ("each", "page=invite&max=20&hints=never&each=1"),
        ("name", "page=ask&max=20&each=1"),
        ("retype", "page=setup&game=classic&retype=1&limit=x&typed=1"),
        ("welcome", "game=highlow&name=Al"),
        ("range", "page=start&game=highlow&range=other&max=&typed=1"),
        ("languages", "languages=1&game=classic&max=12&name=Al&secret=241570&picked=3"),
        ("damaged", "secret=1449420&picked=50,x"),
    ] {
        assert_snapshot!(name, page(query), query);
    }
}

#[cfg(feature = "cli")]
#[test]
fn transcripts() {
    for (name, arguments, input) in [
        ("warmer-dialogue", "warmer --hints --secret 1449420", "90\n100\nugh\n30\n42\n"),
        ("classic-dialogue", "classic --difficulty hard --limit 3 --hints --secret 1449420", "Al\n500\n600\n10\n"),
        ("highlow-dialogue", "highlow 10", "xhqlc"),
    ] {
        let output =
            crate::support::pipe(std::process::Command::new(crate::support::GUESS).args(arguments.split(' ')), input);
        assert_snapshot!(name, String::from_utf8(output.stdout).unwrap(), arguments);
    }
}
