//! highlow on the web.

use std::cmp::Ordering;

use crate::support::{get, holds, numbers_in, render};

/// The verdict alone, without the cost of parsing a page.
fn verdict(max: u64, answers: &str) -> String {
    let page = guess::respond(b"GET", format!("game=highlow&max={max}&answers={answers}").as_bytes(), || None);
    page.body().split_once("<title>").unwrap().1.split_once("</title>").unwrap().0.to_owned()
}

/// Answers truthfully, and gives the count.
fn guesses_to_find(secret: u64, max: u64) -> usize {
    let mut answers = String::new();
    while !answers.ends_with('c') {
        let guess = numbers_in(verdict(max, &answers).strip_prefix("My guess is ").unwrap())[0];
        answers.push(match guess.cmp(&secret) {
            Ordering::Greater => 'h',
            Ordering::Less => 'l',
            Ordering::Equal => 'c',
        });
    }
    assert_eq!(numbers_in(&verdict(max, &answers)), [secret, answers.len() as u64]);
    answers.len()
}

#[test]
fn every_secret_is_found_in_time() {
    for (max, worst) in [(1, 1), (2, 2), (100, 7), (1000, 10)] {
        assert_eq!((1..=max).map(|secret| guesses_to_find(secret, max)).max(), Some(worst));
    }
    assert_eq!([1, 1 << 63, u64::MAX].map(|secret| guesses_to_find(secret, u64::MAX)), [64, 1, 64]);
}

/// Tries both answers to every guess, keeping the numbers that fit them all.
fn explore(max: u64, answers: &str, fitting: &[u64]) {
    let said = verdict(max, answers);
    assert_eq!(said.contains("cheating"), fitting.is_empty(), "max {max}, {answers}: {said}");
    if let [low, .., high] | [low @ high] = fitting {
        let guess = (low + high) / 2;
        assert!(said.starts_with(&format!("My guess is {guess}.")), "{said}");
        for (key, side) in [('h', Ordering::Less), ('l', Ordering::Greater)] {
            let rest: Vec<_> = fitting.iter().copied().filter(|number| number.cmp(&guess) == side).collect();
            explore(max, &format!("{answers}{key}"), &rest);
        }
    }
}

#[test]
fn every_impossible_run_is_reported_at_once_and_no_possible_one() {
    for max in (1..=20).chain([100, 1000]) {
        explore(max, "", &(1..=max).collect::<Vec<_>>());
    }
}

#[test]
fn a_game_is_played_by_its_links() {
    let welcome = get("game=highlow&name=Al");
    welcome.says("Welcome, Al").says("1 to 100");
    let first = get(&welcome.link("I'm ready"));
    let keys: Vec<_> = first.all("a[accesskey]").iter().map(|link| link.attr("accesskey").unwrap()).collect();
    assert_eq!(keys, ["h", "l", "c"]);
    assert_eq!(first.texts("a[accesskey]"), ["50 is too high", "50 is too low", "50 is correct"]);

    let second = get(&first.link("50 is too high"));
    let third = get(&second.link("25 is too low"));
    assert_eq!(third.texts(".steps .range small"), ["26 to 49", "1 to 49"]);
    let end = get(&third.link("37 is correct"));
    end.says("3 guesses").says("Thank you for playing, Al");
    assert_eq!(end.texts("#review td:nth-child(3)"), ["100 → 49", "49 → 24", "24 → 1"]);
    assert_eq!(end.link("Play again"), "game=highlow&name=Al");
    assert!(!holds(&end.body, "cheating"));
}

#[test]
fn either_conflicting_answer_can_be_taken_back() {
    let page = render("game=highlow&answers=hllhhhh");
    page.says("cheating").says("slip").says("37 is too low and 38 is too high");
    render(page.link("Take back “38 is too high”")).says("My guess is 38");
    render(page.link("Take back “37 is too low”")).says("My guess is 37");
}

#[test]
fn every_answer_can_be_undone() {
    assert!(!render("game=highlow&answers=").texts("a").contains(&"Undo".into()));
    for (answers, before) in [("h", ""), ("hl", "h"), ("hlc", "hl"), ("lhhhhh", "lhhhh")] {
        let page = render(format!("game=highlow&name=Al&answers={answers}"));
        assert_eq!(page.link("Undo"), format!("game=highlow&name=Al&answers={before}"));
        assert_eq!(holds(&page.text("#verdict"), "game is over"), answers == "hlc");
    }
}

#[test]
fn the_welcome_offers_the_range() {
    let welcome = get("game=highlow&name=Al");
    get(&get(&welcome.link("1000")).says("Welcome, Al").link("I'm ready")).says("My guess is 500.");
    get(&welcome.submit(&[("max", "5000")])).says("Welcome, Al").says("1 to 5000");
    assert_eq!(get(&welcome.submit(&[("max", "lots")])).all("#setup #max[value=lots][aria-invalid]").len(), 1);
}

#[test]
fn numbers_of_five_digits_are_grouped_and_only_huge_ones_may_break() {
    for shown in ["9999", "10 000", "999 999 999", "1 |000 |000 |000"] {
        let page = render(format!("game=highlow&max={}", shown.replace([' ', '|'], "")));
        let markup = page.all("h1 small")[0].inner_html();
        assert_eq!(
            markup.replace(r#"<span class="thousands"></span>"#, " ").replace("<wbr>", "|"),
            format!("1 to {shown}")
        );
    }
}
