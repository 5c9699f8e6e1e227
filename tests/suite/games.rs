//! Warmer and classic, played through the real executable by the pages' own links and forms.

use std::collections::HashSet;

use crate::support::{CLASSICS, S1, S42, get, list, masked, moves, numbers_in, win_by_links};

#[test]
fn warmer_is_won_by_following_links() {
    for _ in 0..5 {
        win_by_links(get);
    }
}

#[test]
fn the_board_has_ten_to_a_row_up_to_100_and_none_beyond() {
    let page = get("max=25");
    let rows: Vec<_> = page.all("#board tr").iter().map(|row| row.child_elements().count()).collect();
    assert_eq!(rows, [10, 10, 5]);
    assert_eq!(page.texts("#board a"), (1..=25).map(|number| number.to_string()).collect::<Vec<_>>());
    assert!(page.all("[autofocus]").is_empty());
    let large = get("max=101");
    assert!(large.all("#board").is_empty() && large.all("input#pick[autofocus]").len() == 1);
    assert_eq!([page, large].map(|page| page.text("[for=pick]")), ["Tap a number, or type", "Type a guess"]);
}

#[test]
fn picks_are_plain_text_with_a_mark_and_are_listed_in_order() {
    let page = get(&format!("{S42}&last=30&picked=50,30&pick=41"));
    assert_eq!(page.texts("#board td:not(:has(a))"), ["30❅", "41✹", "50×"]);
    assert_eq!(page.text("#board .latest"), "41✹");
    assert_eq!(page.texts("ol li"), ["50 not it", "30 colder", "41 warmer"]);
    assert_eq!(page.link("7"), format!("last=41&picked=50,30,41&{S42}&pick=7"));
    assert!(page.text("h1").contains("1 to 100"));
    page.says("Guess again");
}

#[test]
fn each_mistake_has_its_own_message_and_changes_nothing() {
    for game in ["warmer", "classic"] {
        let before = get(&format!("game={game}&name=&limit=3&{S42}&picked=50,30"));
        let mut messages = HashSet::new();
        for typed in ["50", "101", "4.2", "", "ugh"] {
            let after = get(&before.submit(&[("pick", typed)]));
            assert_eq!(after.links("a"), before.links("a"), "{typed}");
            assert_eq!(after.all("#pick[aria-invalid=true][aria-describedby=verdict]").len(), 1);
            assert!(messages.insert(after.is("mistake").says("1 guess left").text("#verdict")), "{typed}");
        }
    }
}

#[test]
fn the_classic_games_come_out_as_written() {
    for (name, secret, script, count) in CLASSICS {
        let form = get(&format!("game=classic&secret={}", masked(secret)));
        let mut page = get(&form.submit(&[("name", name)]));
        page.says(name);
        for (pick, verdict) in moves(script) {
            page = get(&page.submit(&[("pick", pick)]));
            page.says(verdict);
        }
        page.says(name).says(count).says("game is over");
    }
}

#[test]
fn the_fixed_phrases_are_said() {
    for (query, outcome, phrase) in [
        ("pick=50", "miss", "Nope, that's not it"),
        ("last=50&pick=41", "warmer", "you're getting warmer"),
        ("last=41&pick=43", "colder", "you're getting colder"),
        ("game=classic&pick=50", "too-high", "Too high"),
        ("game=classic&pick=5", "too-low", "Too low"),
        ("pick=42", "won", "You got it"),
        ("limit=1&pick=1", "lost", "Out of guesses"),
        ("pick=ugh", "mistake", "try that guess again"),
        ("game=highlow&answers=", "asking", "My guess is 50"),
        ("game=highlow&answers=c", "found", "Thank you"),
        ("game=highlow&answers=lhhhhh", "contradiction", "cheating"),
        ("", "start", "Warmer means closer to my number than your last guess"),
    ] {
        get(&format!("{S42}&{query}")).is(outcome).says(phrase);
    }
}

#[test]
fn giving_up_shows_the_number_and_the_review_and_shares_as_a_loss() {
    let end = get(&get(&format!("{S42}&picked=50,30")).link("Give up"));
    end.is("gave-up").says("42").says("game is over");
    assert_eq!((end.board_links(), end.all("#review [data-grade]").len()), (0, 2));
    assert_eq!(end.links("#share a"), [format!("page=invite&beat=lost&{S42}")]);
    assert!(get(&get(S42).link("Give up")).is("gave-up").text("#review").contains("no guesses"));
    get(&format!("quit=1&{S42}&picked=50&pick=42")).is("gave-up");
    get(&format!("quit=1&{S42}&picked=42")).is("won");
}

#[test]
fn a_game_that_skill_cannot_always_win_says_so_at_the_start() {
    let warns = |rules: &&str| get(&format!("{rules}&name=")).text("main").contains("need some luck");
    assert!(
        ["game=classic&difficulty=hard", "game=classic&max=128&limit=7", "limit=8", "max=1000&limit=12"]
            .iter()
            .all(warns)
    );
    assert!(
        !["game=classic&max=127&limit=7", "game=classic&limit=1000", "limit=9", "max=1000&limit=13", ""]
            .iter()
            .any(warns)
    );
}

#[test]
fn a_limit_counts_down_to_a_loss_that_shows_the_secret() {
    let start = get(&format!("game=classic&name=Bob&limit=2&{S42}"));
    let middle = get(&start.says("2 guesses left").link("50"));
    let end = get(&middle.says("1 guess left").link("10"));
    end.says("Out of guesses").says("42").says("Bob").says("game is over");
    assert!(end.board_links() == 0 && end.all("form").is_empty());
    assert_eq!(end.link("Play again"), "game=classic&limit=2&name=Bob");
}

#[test]
fn the_longest_game_fits_in_a_query_even_from_the_form() {
    let misses: Vec<_> = (2..=1000).collect();
    let name = "%F0%9F%8E%B2".repeat(40);
    let page = get(&format!(
        "max=1000&limit=1000&hints=1&lang=en&beat=1000&coached=1&name={name}&{S1}&picked={}",
        list(&misses)
    ));
    let end = get(&page.submit(&[("pick", "1")]));
    end.says("You got it").says("1000 guesses");
    let firsts = end.texts("#review td:first-child");
    assert_eq!(numbers_in(&firsts[..15].join(" ")), (1..=15).collect::<Vec<_>>());
    let gap = end.texts(".skipped p");
    assert_eq!(numbers_in(&gap[1]), (17..=986).collect::<Vec<_>>());
    assert_eq!(numbers_in(&end.texts("td.left")[15]), [1, 1]);
    assert_eq!(numbers_in(&firsts[16..].join(" ")), (986..=1000).collect::<Vec<_>>());
    assert_eq!(page.all("ol li").len(), 999);
    assert!(end.all("ol").is_empty(), "the review is the only list");
}

#[test]
fn a_name_is_trimmed_cut_and_cleaned() {
    let shown = |name: &str| get(&format!("game=classic&name={name}")).text("bdi");
    assert_eq!(shown("++Zo%C3%AB+B+"), "Zoë B");
    assert_eq!(shown(&"%C3%A9".repeat(41)), "é".repeat(40));
    for last in ["🇺🇦", "e\u{301}", "👩‍🚀"] {
        assert_eq!(shown(&format!("{}{last}", "a".repeat(39))), "a".repeat(39));
        assert_eq!(shown(&format!("{}{last}", "a".repeat(37))), "a".repeat(37) + last);
    }
    assert_eq!(shown("%1B[1mA%00%E2%80%AEb%0D%0Ac"), "[1mAb  c");
}
