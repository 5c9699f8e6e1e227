//! docs/smallest.rs, beside the real program. deployed/learning.rs runs it as an executable.

use guess::Verdict;
use proptest::prelude::*;
use proptest::{collection::vec, sample::select};

use crate::support::{Page, S42, formatcp, get, masked, seeded};

#[allow(dead_code)]
#[path = "../../docs/smallest.rs"]
mod example;

fn small(query: impl AsRef<[u8]>) -> Page {
    Page::from_cgi(&example::respond(query.as_ref()))
}

/// Plays a new game to its end by its links, and opens each of them in the real executable too.
pub fn assert_plays_as_the_real_game(fetch: impl Fn(&str) -> Page) {
    let mut page = fetch("");
    assert_eq!((page.status, page.board_links()), (200, 100));
    let secret =
        get(&page.link("1")).links("a[href^='?languages']")[0].rsplit('=').next().unwrap().parse::<u64>().unwrap();
    let secret = secret / masked(1);
    let misses = [50, 25, 75, 1, 100, 60, 40].into_iter().filter(|&pick| pick != secret);
    for pick in misses.chain([secret]) {
        let link = page.link(&pick.to_string());
        let real = get(&link);
        page = fetch(&link);
        page.says(&real.text("#verdict strong"));
        assert_eq!((page.texts("#board a"), page.all("#board td").len()), (real.texts("#board a"), 100));
        // And the other way round.
        for link in real.links("#board a").iter().take(1) {
            fetch(link).says(&get(link).text("#verdict strong"));
        }
    }
    assert_eq!(page.says("You got it").board_links(), 0);
}

#[test]
fn it_plays_to_the_end_as_the_real_game_does() {
    for _ in 0..5 {
        assert_plays_as_the_real_game(|query| small(query));
    }
}

#[test]
fn both_judges_agree_for_every_secret_last_guess_and_pick() {
    let headline = |verdict: Verdict| match verdict {
        Verdict::Correct => "You got it",
        Verdict::Miss => "Nope, that's not it",
        Verdict::Warmer => "You're getting warmer",
        Verdict::Colder => "You're getting colder",
        other => panic!("warmer never says {other:?}"),
    };
    for secret in 1..=100 {
        for last in (1..=100).map(Some).chain([None]) {
            for pick in 1..=100 {
                let (small, real) = (example::judge(secret, last, pick), guess::judge(secret, last, pick));
                assert!(small.starts_with(headline(real)), "{secret} {last:?} {pick}");
            }
        }
    }
}

#[test]
fn it_reads_the_last_guess_from_either_key_and_ignores_other_keys() {
    for moves in ["picked=30", "last=30", "last=30&picked=30,43", "picked=30&fbclid=x"] {
        let query = format!("{moves}&{S42}&pick=41");
        let (page, real) = (small(&query), get(&query));
        assert_eq!(page.says("warmer").texts("#board a"), real.is("warmer").texts("#board a"), "{moves}");
    }
    assert_eq!(small("fbclid=x").board_links(), 100);
}

#[test]
fn it_stays_within_100_lines() {
    assert!(include_str!("../../docs/smallest.rs").lines().count() <= 100);
}

#[test]
fn bad_input_gets_a_short_message_and_a_bad_pick_keeps_the_game() {
    for (query, cause) in [
        ("secret=42", "secret"),
        ("pick=50", "secret"),
        ("secret=99999999999999999999999", "secret"),
        (formatcp!("{S42}&picked=50,x"), "picked"),
    ] {
        assert_eq!(small(query).says(cause).status, 400);
    }
    let before = small(format!("{S42}&last=50&picked=50"));
    for (pick, said) in [("50", "already tried"), ("101", "from 1 to 100"), ("%3Cb%3E", "from 1 to 100")] {
        assert_eq!(small(format!("{S42}&last=50&picked=50&pick={pick}")).says(said).links("a"), before.links("a"));
    }
    assert_eq!(small(format!("{S42}&picked=42&pick=1")).says("over").board_links(), 0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_get_a_valid_page(start in select(&["", "secret=", formatcp!("{S42}&picked="), formatcp!("{S42}&pick=")]), rest in vec(any::<u8>(), 0..20)) {
        let page = small([start.as_bytes(), &rest].concat());
        prop_assert!([200, 400].contains(&page.status) && page.html.errors.is_empty() && page.text("#verdict").len() < 50);
    }
}
