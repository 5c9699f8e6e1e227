//! Warmer and classic, played through the real executable by the pages' own links and forms.

use std::collections::HashSet;

use crate::support::{CLASSICS, S42, get, holds, list, masked, moves, numbers_in, win_by_links};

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
}

#[test]
fn picks_are_plain_text_with_a_mark_and_are_listed_in_order() {
    let page = get(&format!("{S42}&last=30&picked=50,30&pick=41"));
    assert_eq!(page.texts("#board td:not(:has(a))"), ["30❅", "41☼", "50×"]);
    assert_eq!(page.text("#board .latest"), "41☼");
    assert_eq!(page.texts("ol li"), ["50 miss", "30 colder", "41 warmer"]);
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
            assert!(messages.insert(after.says("1 guess left").text("#verdict")), "{typed}");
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
fn the_start_form_offers_three_difficulties_unless_the_link_fixes_the_game() {
    let form = get("game=classic&hints=1");
    let values: Vec<_> = form.all("[name=difficulty]").iter().map(|radio| radio.attr("value").unwrap()).collect();
    assert_eq!(values, ["", "easy", "hard"]);
    assert_eq!(form.all("[name=difficulty][value=''][checked]").len(), 1);
    for (difficulty, rules) in [("", ""), ("easy", "limit=7&"), ("hard", "max=1000&limit=9&")] {
        let game = get(&form.submit(&[("name", ""), ("difficulty", difficulty)]));
        assert_eq!(game.link("New game"), format!("game=classic&{rules}hints=1&name="));
    }
    for (fixed, kept) in [(S42, ""), ("max=20", "max=20&"), ("limit=3", "limit=3&"), ("difficulty=easy", "limit=7&")] {
        let form = get(&format!("game=classic&{fixed}"));
        assert!(form.all("[name=difficulty]").is_empty(), "{fixed}");
        assert_eq!(get(&form.submit(&[("name", "Al")])).link("New game"), format!("game=classic&{kept}name=Al"));
    }
}

#[test]
fn a_game_that_skill_cannot_always_win_says_so_at_the_start() {
    let warns = |rules: &str| get(&format!("{rules}&name=")).text("main");
    assert!(warns("game=classic&difficulty=hard").contains("9 guesses can cover only 511 of the 1000"));
    assert!(warns("game=classic&max=128&limit=7").contains("127 of the 128"));
    for fair in ["game=classic&max=127&limit=7", "game=classic&max=1000&limit=64", "game=classic&limit=1000"] {
        assert!(!holds(&warns(fair), "cannot always win"), "{fair}");
    }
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
    let page = get(&format!("max=1000&limit=1000&hints=1&name={name}&secret=34510&picked={}", list(&misses)));
    let end = get(&page.submit(&[("pick", "1")]));
    end.says("You got it").says("1000 guesses");
    let firsts = end.texts("#review td:first-child");
    assert_eq!(numbers_in(&firsts[..15].join(" ")), (1..=15).collect::<Vec<_>>());
    assert_eq!(firsts[15], "… 970 guesses left out …");
    assert_eq!(numbers_in(&firsts[16..].join(" ")), (986..=1000).collect::<Vec<_>>());
    assert!(end.text("#review").contains("Of the 30 guesses shown"));
    assert_eq!(end.all("ol li").len(), 1000);
}

#[test]
fn a_name_is_trimmed_cut_and_cleaned() {
    let shown = |name: &str| get(&format!("game=classic&name={name}")).text("bdi");
    assert_eq!(shown("++Zo%C3%AB+B+"), "Zoë B");
    assert_eq!(shown(&"%C3%A9".repeat(41)), "é".repeat(40));
    assert_eq!(shown("%1B[1mA%00%E2%80%AEb%0D%0Ac"), "[1mAb  c");
}
