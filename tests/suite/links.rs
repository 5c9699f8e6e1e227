//! Players bookmark and share links, so every release must give the outcomes in
//! links.tsv. Add rows to it; never change or remove one. Wording is free to
//! change, and is kept apart in a snapshot.

use crate::support::{Page, get, list, numbers_in};

fn rows() -> Vec<Vec<&'static str>> {
    include_str!("links.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

/// The kind of answer, in the words of links.tsv.
fn verdict(page: &Page) -> String {
    let has = |selector| !page.all(selector).is_empty();
    match page.outcome() {
        _ if page.status != 200 => "damaged",
        _ if has("#setup") => "form",
        "asking" => return format!("guess {}", page.guess()),
        "contradiction" => "cheating",
        "mistake" => "refused",
        "start" if has("#pick") => "fresh",
        "start" if has("#languages") => "languages",
        "start" if has("main a[href$='answers=']") => "welcome",
        "start" => "invitation",
        other => return other.replace('-', " "),
    }
    .to_owned()
}

/// The top of the range in the heading. Classic's start has none, so there it is that of the game which its settings start.
fn range(page: &Page) -> String {
    if !page.all("[name=difficulty]").is_empty() {
        let settings = get(&page.submit(&[("then", "setup")]));
        return range(&get(&settings.submit(&[])));
    }
    numbers_in(&page.text("h1").replace(',', "")).get(1).map(u64::to_string).unwrap_or_default()
}

/// The columns between `query` and `why`.
fn outcome(page: &Page) -> [String; 9] {
    let said = page.text("#verdict");
    let last_number = |text: &str| numbers_in(text).last().map(u64::to_string).unwrap_or_default();
    [
        page.status.to_string(),
        verdict(page),
        range(page),
        page.texts("#verdict:not(.mistake) bdi").concat(),
        list(&page.picks()),
        said.replace("guesses", "guess")
            .split_once("guess left")
            .map(|(before, _)| last_number(before))
            .unwrap_or_default(),
        page.all("#coach").iter().map(|_| "on").collect(),
        page.board_links().to_string(),
        said.split(['“', '”']).nth(1).unwrap_or_default().to_owned(),
    ]
}

#[test]
fn every_stored_link_has_its_outcome() {
    assert!(rows().len() >= 173, "rows have gone missing");
    for row in rows() {
        assert_eq!(outcome(&get(row[0])), row[1..10], "{row:?}");
    }
}

#[test]
fn every_stored_link_says_what_was_reviewed() {
    let said: String =
        rows().iter().map(|row| format!("?{}\n    {}\n", row[0], get(row[0]).text("#verdict"))).collect();
    insta::assert_snapshot!("verdicts", said);
}
