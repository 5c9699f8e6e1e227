//! A link that is read, written out and read again is the same link.
//!
//! The list of languages shows that from outside: its Back button is the query as the game would write it.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{Page, masked, render, seeded};

fn rewritten(query: &str) -> String {
    render(format!("languages=1&{query}")).links("#languages + p a").remove(0)
}

#[track_caller]
fn assert_survives(query: &str, page: &Page) {
    let written = rewritten(query);
    assert!(render(&written).body == page.body, "{query} became {written}");
    assert_eq!(rewritten(&written), written);
}

#[test]
fn a_fixed_range_stays_fixed_and_a_result_gains_no_secret() {
    for query in ["game=classic&max=100", "page=result&day=2026-12-25&beat=4&score=6"] {
        assert_survives(query, &render(query));
        assert_eq!(rewritten(query), query);
    }
}

/// Any of the keys together, each with a value that it can read.
fn queries() -> impl Strategy<Value = String> {
    let keys = [
        "page=setup|start|ask|invite|result",
        "game=warmer|classic|highlow",
        "max=20|100|1000|x",
        "limit=3|9|4.",
        "difficulty=free|hard",
        "range=20|other",
        "name=|Al+Jr.",
        "hints=0|1|shade|shade-hidden|never",
        "lang=de",
        "day=today|2026-12-24",
        "sent=1",
        "each=1",
        "beat=2|lost",
        "coached=1",
        "score=3|lost",
        "helped=1",
        "switched=1",
        "quit=1",
        "retype=1",
        "picked=5,12|10,15,13",
        "last=5",
        &format!("secret={}|{}", masked(9), masked(13)),
        "pick=9|7.|x|",
        "answers=|hl|lhhhhhc",
        "typed=1",
    ]
    .map(|key| {
        let (key, values) = key.split_once('=').unwrap();
        select(values.split('|').map(|value| format!("{key}={value}")).collect::<Vec<_>>())
    });
    keys.prop_flat_map(|pairs| subsequence(pairs.to_vec(), 0..12)).prop_map(|pairs| pairs.join("&"))
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 5000, ..seeded(1500) })]

    #[test]
    fn every_page_survives_being_written_and_read(query in queries()) {
        let page = render(&query);
        prop_assume!(page.status != 303);
        assert_survives(&query, &page);
    }
}
