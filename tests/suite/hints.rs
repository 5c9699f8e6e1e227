//! The hints that were set are the hints there are.

use std::collections::HashSet;

use crate::support::{ONE_FOR_ALL, Page, S1, S42, get, masked, numbers_in, render};

#[test]
fn a_link_switches_hints_and_keeps_the_game() {
    let plain = get(&format!("{S42}&picked=50,30"));
    assert!(plain.all("#coach, .ruled-out, .suggested").is_empty());
    let hinted = get(&plain.link("Show hints"));
    assert!(hinted.text("#coach").contains("60 numbers are left to try, from 40 to 100."));
    assert_eq!(hinted.links("#coach a"), hinted.links("#board .suggested"));
    assert_eq!(hinted.links("#coach a").len(), 1);
    assert_eq!(get(&hinted.link("Hide hints")).body, get(&format!("{S42}&picked=50,30&helped=1")).body);
}

#[test]
fn shading_counts_but_suggests_nothing() {
    let page =
        get(&get("page=setup").submit(&[("hints", "shade"), ("game", "classic"), ONE_FOR_ALL, ("choose", "42")]));
    let page = get(&get(&get(&page.link("Play")).submit(&[])).link("50"));
    assert_eq!(page.text("#coach").trim(), "49 numbers are left to try, from 1 to 49.");
    assert!(page.all("#coach a, #coach svg, .suggested").is_empty());
    assert_eq!(numbers_in(&page.values("#board .ruled-out", "aria-label").concat()), Vec::from_iter(51..=100));
}

#[test]
fn without_a_board_hints_draw_the_range() {
    for hints in ["1", "shade"] {
        let page = get(&format!("game=classic&max=1000&hints={hints}&{S42}&picked=500,20"));
        assert_eq!(["x", "width"].map(|key| page.values("#coach rect", key)[0]), ["20", "479"]);
    }
}

#[test]
fn no_link_gives_more_help_than_the_game_was_set_up_with() {
    for (hints, too_much) in [("shade", "#coach a, .suggested"), ("never", "#coach, .ruled-out, .switch")] {
        let (mut seen, mut waiting) = (HashSet::new(), vec![format!("max=2&hints={hints}&sent=1&{S1}")]);
        while let Some(query) = waiting.pop() {
            let page = render(&query);
            assert!(page.all(too_much).is_empty(), "{query}");
            // The menu leads to other games, and the name's form to the next of this one.
            let links = page.links("main a").into_iter().chain(page.all("#name").first().map(|_| page.submit(&[])));
            waiting.extend(links.filter(|link| seen.insert(link.clone())));
        }
        assert!(seen.len() > 8);
    }
}

#[test]
fn a_limit_on_hints_stays_with_its_game() {
    for hints in ["never", "shade", "shade-hidden"] {
        for game in ["warmer", "classic"] {
            let playing = render(format!("game={game}&name=Al&hints={hints}&{S42}&pick=50"));
            let end = render(playing.link("42"));
            let keeps = |link: &String| link.contains(&format!("hints={hints}"));
            let own = [playing.link("New game"), end.link("Play again"), playing.link("Set up a game")];
            assert!(own.iter().chain(&playing.links("nav [aria-current]")).all(keeps));
            let others =
                [playing.links(".games ul:first-child a:not([aria-current])"), end.links(".games ul:first-child a")];
            assert!(
                others.concat().iter().all(|link| !link.contains("hints=") && link.contains("name=Al")),
                "{others:?}"
            );
        }
    }
}

#[test]
fn hints_count_from_the_first_guess_on() {
    let is_marked = |page: Page| get(&page.link("42")).text("#share").contains("with hints");
    let hinted = || get(&format!("hints=1&{S42}"));
    assert!(is_marked(hinted()));
    assert!(!is_marked(get(&hinted().link("Hide hints"))));
    assert!(is_marked(get(&get(&hinted().link("50")).link("Hide hints"))));
    assert!(is_marked(get(&get(&get(&format!("{S42}&pick=50")).link("Show hints")).link("Hide hints"))));
    let again = render(get(&hinted().link("42")).link("Play again"));
    assert!(!is_marked(get(&again.link("Hide hints"))));
}

#[test]
fn off_the_middle_the_coach_says_what_the_clue_shows_and_no_more() {
    for settings in ["max=100", "max=100&limit=6", "max=1000", "game=classic&name="] {
        for secret in (1..=100).step_by(3) {
            let mut page = render(format!("{settings}&hints=1&secret={}", masked(secret)));
            while let [button] = &page.texts("#coach a")[..] {
                let (pick, hint) = (numbers_in(button)[0], page.text("#coach p"));
                let (position, reason) = hint.split_once('.').unwrap();
                let (low, high) = match numbers_in(position)[..] {
                    [_, low, high] => (low, high),
                    ref only => (only[0], only[0]),
                };
                let off_centre = |number: u64| (2 * number).abs_diff(low + high);
                let tried = page.picks();
                let is_middle =
                    (low..=high).all(|other| tried.contains(&other) || off_centre(other) >= off_centre(pick));
                let gives_clue = || {
                    let others = (low..=high).filter(|number| !tried.contains(number) && *number != pick);
                    others.map(|secret| guess::judge(secret, tried.last().copied(), pick)).collect::<HashSet<_>>().len()
                        > 1
                };
                assert_eq!(reason.contains("shows if"), !is_middle && gives_clue(), "{hint} {pick}");
                assert!(reason.is_empty() || reason.contains("shows if"), "{hint} {pick}");
                assert!(
                    reason.is_empty() || (numbers_in(reason)[0] == pick && reason.matches('.').count() == 1),
                    "{hint}"
                );
                assert!(is_middle || page.texts(".countdown") != ["1 guess left."], "{hint}");
                page = render(&page.links("#coach a")[0]);
            }
        }
    }
    let hint = |picks: &str| render(format!("hints=1&{S42}&picked={picks}")).text("#coach p");
    assert!(hint("").ends_with("from 1 to 100."));
    assert!(hint("36").contains("shows if my number is higher than"));
    let two_left = render("limit=7&hints=1&picked=36,65,86,90,76&secret=2898840");
    assert!(two_left.text("#coach a") == "Try 88" && !two_left.text("#coach p").contains("clue"));
    assert!(hint("80,15,60,30,49").ends_with("from 40 to 44."));
    assert!(hint("1,100,50,49,2").contains("can't be my number, but"));
}
