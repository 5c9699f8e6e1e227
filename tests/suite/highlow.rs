//! highlow on the web.

use std::cmp::Ordering;

use crate::game::{Answer, Bisection, Stage};
use crate::support::{get, holds, render};

/// Answers truthfully, and gives the count.
fn guesses_to_find(secret: u64, max: u64) -> usize {
    let mut game = Bisection::new(max.try_into().unwrap());
    while let Stage::Asking(left) = game.stage() {
        game.answer(match left.middle().cmp(&secret) {
            Ordering::Greater => Answer::TooHigh,
            Ordering::Less => Answer::TooLow,
            Ordering::Equal => Answer::Correct,
        });
    }
    assert_eq!(game.stage(), Stage::Found(secret));
    game.steps().len()
}

#[test]
fn every_secret_is_found_in_time() {
    for (max, worst) in [(1, 1), (2, 2), (100, 7), (1000, 10)] {
        assert_eq!((1..=max).map(|secret| guesses_to_find(secret, max)).max(), Some(worst));
    }
    assert_eq!([1, 1 << 63, u64::MAX].map(|secret| guesses_to_find(secret, u64::MAX)), [64, 1, 64]);
}

/// Tries both answers to every guess, keeping the numbers that fit them all.
fn explore(game: &Bisection, fitting: &[u64]) {
    let ([low, .., high] | [low @ high]) = fitting else {
        return assert!(matches!(game.stage(), Stage::Contradiction { .. }), "{game:?}");
    };
    let guess = (low + high) / 2;
    assert!(matches!(game.stage(), Stage::Asking(left) if left.middle() == guess), "{game:?}");
    for (answer, side) in [(Answer::TooHigh, Ordering::Less), (Answer::TooLow, Ordering::Greater)] {
        let mut next = game.clone();
        next.answer(answer);
        explore(&next, &fitting.iter().copied().filter(|number| number.cmp(&guess) == side).collect::<Vec<_>>());
    }
}

#[test]
fn every_impossible_run_is_reported_at_once_and_no_possible_one() {
    for max in (1..=20).chain([100, 1000]) {
        explore(&Bisection::new(max.try_into().unwrap()), &(1..=max).collect::<Vec<_>>());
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
    assert_eq!(third.texts("td.left span"), ["1 to 49", "1 to 100"]);
    let end = get(&third.link("37 is correct"));
    end.says("3 guesses").says("Thank you for playing, Al");
    assert_eq!(end.texts("#review td small"), ["100 numbers", "49 numbers", "24 numbers"]);
    assert!(end.all("[data-grade], .middle").is_empty());
    assert_eq!(end.link("Play again"), "game=highlow&name=Al");
    assert!(!holds(&end.body, "cheating"));
}

#[test]
fn either_conflicting_answer_can_be_taken_back() {
    let page = render("game=highlow&answers=hllhhhh");
    page.says("cheating").says("mistake").says("37 is too low and 38 is too high");
    let back: Vec<_> = page.links("main a[href*=answers]").iter().map(|link| render(link).guess()).collect();
    assert_eq!(back, [37, 38], "one link for each, and no other");
}

#[test]
fn every_answer_can_be_undone() {
    assert!(!render("game=highlow&answers=").texts("a").contains(&"Undo".into()));
    for (answers, before) in [("h", ""), ("hl", "h"), ("hlc", "hl")] {
        let page = render(format!("game=highlow&name=Al&answers={answers}"));
        assert_eq!(page.link("Undo"), format!("game=highlow&name=Al&answers={before}"));
        assert_eq!(holds(&page.text("#verdict"), "game is over"), answers == "hlc");
    }
}

#[test]
fn the_welcome_starts_the_range_that_it_shows() {
    let welcome = get(&get("game=highlow&name=Al").link("1000"));
    assert!(welcome.all("input").is_empty() && welcome.text("main [aria-current]") == "1000");
    assert_eq!(get(&welcome.says("Welcome, Al").link("I'm ready")).guess(), 500);
}

#[test]
fn another_number_leads_straight_to_a_box() {
    let form = get(&get("game=highlow&name=Al").link("Another number"));
    assert_eq!(form.values("input:not([type=hidden])[autofocus]", "name"), ["max"]);
    get(&form.submit(&[("max", "5000")])).says("Welcome, Al").says("1 to 5000");
    for (typed, names_the_limit) in [("", false), ("0", false), ("-5", false), ("x", false), (&"9".repeat(20), true)] {
        let back = get(&form.submit(&[("max", typed)]));
        assert_eq!(back.is("mistake").values("[aria-invalid]", "value"), [typed]);
        assert_eq!(back.text("#max-problem").contains("18,446"), names_the_limit, "{typed}");
    }
    // The set-up form used to offer this game too.
    get("page=start&game=highlow&range=1000000&max=&limit=x&hints=0&choose=&typed=1").says("1 to 1,000,000");
    assert_eq!(get("page=setup&game=highlow&max=5000").values("#max", "value"), ["5000"]);
}

#[test]
fn a_large_number_is_grouped_exactly_in_one_piece_of_text() {
    for shown in ["9999", "10,000", "18,446,744,073,709,551,615"] {
        let page = render(format!("game=highlow&max={}", shown.replace(',', "")));
        assert_eq!(page.all("h1 small")[0].inner_html(), format!("1 to {shown}"));
    }
    assert_eq!(render("game=highlow&max=1000000&answers=").says("My guess is 500,000.").guess(), 500_000);
    render("max=1234567").says("“1234567”");
}
