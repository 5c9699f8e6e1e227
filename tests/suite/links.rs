//! Players bookmark and share links, so every release must give the outcomes in
//! links.tsv. Add rows to it; never change or remove one.

use crate::support::{get, holds};

#[test]
fn every_stored_link_has_its_outcome() {
    let rows: Vec<_> = include_str!("links.tsv").lines().skip(1).collect();
    assert!(rows.len() >= 104, "rows have gone missing");
    for row in rows {
        let [query, status, phrase, links, _why] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let page = get(query);
        let text = page.text("body");
        assert_eq!((page.status, page.board_links()), (status.parse().unwrap(), links.parse().unwrap()), "{row}");
        assert!(holds(&text, phrase), "{row}\n{text}");
    }
}
