//! Players bookmark and share links, so every release must give the outcomes in
//! links.tsv. Add rows to it; never change or remove one. Wording is free to
//! change, and is kept apart in a snapshot.

use crate::support::{Page, get, holds, list, numbers_in};

fn rows() -> Vec<Vec<&'static str>> {
    include_str!("links.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

/// The kind of answer, known by the phrases and ids that stay fixed.
fn verdict(page: &Page) -> String {
    let (said, has) = (page.text("#verdict"), |selector| !page.all(selector).is_empty());
    let phrases = [
        ("You got it", "won"),
        ("Out of guesses", "lost"),
        ("cheating", "cheating"),
        ("Nope, that's not it", "miss"),
        ("getting warmer", "warmer"),
        ("getting colder", "colder"),
        ("Too high", "too high"),
        ("Too low", "too low"),
    ];
    match phrases.iter().find(|(phrase, _)| holds(&said, phrase)) {
        _ if page.status != 200 => "damaged",
        Some((_, verdict)) => verdict,
        None if said.starts_with("My guess is") => return format!("guess {}", numbers_in(&said)[0]),
        None if has("#review") => "found",
        None if has("#pick[aria-invalid]") => "refused",
        None if has("#pick") => "fresh",
        None if has("#name") => "form",
        None if page.text("h1").contains("Highlow") => "welcome",
        None => "invitation",
    }
    .to_owned()
}

/// The columns between `query` and `why`.
fn outcome(page: &Page) -> [String; 9] {
    let said = page.text("#verdict");
    let last_number = |text: &str| numbers_in(text).last().map(u64::to_string).unwrap_or_default();
    [
        page.status.to_string(),
        verdict(page),
        last_number(&page.text("h1")),
        page.texts("#verdict bdi").concat(),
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
    assert!(rows().len() >= 138, "rows have gone missing");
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
