//! What the review says. grades.rs has what holds for every grade.

use crate::support::{Page, S42, list, masked, render};

fn classic(limit: &str, secret: u64, picks: &[u64]) -> Page {
    render(format!("game=classic&name=&limit={limit}&secret={}&picked={}", masked(secret), list(picks)))
}

fn grades(page: &Page) -> String {
    page.values("[data-grade]", "data-grade").join(" ")
}

fn praise(page: &Page) -> String {
    page.texts(".praise").concat()
}

fn words(page: &Page) -> String {
    page.texts("td.grade").join(", ")
}

#[test]
fn each_guess_has_its_word_and_a_hit_is_never_scolded() {
    let page = classic("", 2, &[50, 60, 70, 80, 2]);
    assert_eq!(grades(&page), "best wasted wasted wasted weak");
    assert_eq!(words(&page), "in the middle, already ruled out, already ruled out, already ruled out, near an end");
    assert_eq!(praise(&page), "Your winning guess was lucky! There were still 49 numbers left.");
    assert_eq!(
        page.text(".chief"),
        "Before you guessed 60, my number could be 1 to 49. So it could not be 60. The middle was 25."
    );
    assert!(page.all(".lesson").is_empty());
    assert_eq!(praise(&render(format!("quit=1&{S42}&picked=1"))), "");
}

#[test]
fn a_game_with_nothing_to_correct_gets_praise_alone() {
    for (page, said) in [
        (render("secret=897260&picked=50,51,25,19,29,31,28,26"), "Well played!"),
        (render("secret=1276870&picked=50,51,25,19,29,31,34,35,36,37"), "Well played!"),
        (classic("", 50, &[51, 25, 38, 44, 47, 49, 50]), "Well played!"),
        (classic("", 100, &[35, 68, 84, 92, 96, 98, 99, 100]), "Well played!"),
        (render(format!("quit=1&game=classic&{S42}&picked=50")), "Your guesses so far were good."),
        (
            render("limit=9&picked=50,51,25,18,10,17,16,20,19&secret=724710"),
            "Your guesses were good, but they ran out.",
        ),
        (classic("6", 42, &[50, 25, 37, 43, 40, 41]), "Your guesses were good, but they ran out."),
    ] {
        assert_eq!(praise(&page), said);
        assert!(!page.text("#review").contains("Before you"), "{said}");
    }
}

#[test]
fn a_lesson_ends_in_the_rule_whose_reason_only_classic_gives() {
    let rule = "Next time, guess the middle of the numbers that are left.";
    assert_eq!(render("picked=10,11,13,12&secret=414120").text(".chief + .rule"), rule);
    let counting_up = classic("", 42, &[10, 20, 30, 40, 41, 42]);
    assert_eq!(counting_up.text(".chief + .rule"), format!("{rule} Then either answer rules out half of them."));
    assert!(classic("", 25, &[50, 25]).all(".rule").is_empty());
}

#[test]
fn a_turning_point_gives_its_numbers() {
    for (secret, picks, graded, numbers) in [
        (24, [67, 36, 16, 28, 20, 22, 23], "weak good good good good good best", [67, 66, 6, 63]),
        (42, [50, 25, 37, 30, 43, 40, 41], "best best best wasted best best best", [30, 12, 3, 7]),
        (99, [10, 20, 30, 40, 50, 60, 70], "weak weak weak weak weak weak best", [10, 90, 6, 63]),
    ] {
        let (page, [pick, left, turns, covered]) = (classic("7", secret, &picks), numbers);
        assert_eq!((grades(&page).as_str(), praise(&page).as_str()), (graded, ""));
        let chief = page.text(".chief");
        let end = format!(
            "could leave {left} numbers. The {turns} guesses after it can cover only {covered} of those numbers."
        );
        assert!(chief.starts_with(&format!("Before you guessed {pick},")) && chief.ends_with(&end), "{chief}");
        assert!(page.text("#review h2").ends_with("at most 7 guesses"));
    }
}

#[test]
fn on_the_last_turn_any_possible_number_is_best_and_no_other_helps() {
    let page = classic("2", 42, &[50, 2]);
    assert_eq!((words(&page).as_str(), grades(&page).as_str()), ("in the middle, near an end", "best best"));
    assert!(page.text(".lesson").starts_with("For the last guess, any possible number"));
    let last_row = |limit: u64| {
        let page = render(format!("quit=1&limit={limit}&{S42}&picked=100,1,60"));
        [page.text("tr:last-child .grade:not(th)"), page.values("[data-grade]:last-child", "data-grade").concat()]
    };
    assert_eq!([last_row(4), last_row(3)], [["roughly halves the range", "good"], ["already ruled out", "wasted"]]);
}

#[test]
fn a_lesson_says_what_was_known_and_when_and_is_not_repeated() {
    let page = render(format!("{S42}&picked=50,25,37,43,40,41,42"));
    assert_eq!(grades(&page), "best good wasted weak weak wasted weak");
    assert!(page.text(".chief").starts_with("Before you guessed 37, my number could be 38 to 100."));
    let remarks = page.texts(".lesson");
    assert_eq!(remarks[1..], ["Before you guessed 43, my number could be 38 to 100. The middle was 69."]);
    assert_eq!(classic("", 2, &[1, 3, 4, 2]).text(".chief"), "Before you guessed 4, my number could only be 2.");
    let tried = render("quit=1&max=21&secret=724710&picked=15,3,19").text(".chief");
    assert!(tried.ends_with("You had tried the middle. Of the numbers left, 14 was closest to the middle."), "{tried}");
}

#[test]
fn warmers_deduction_is_taught_once_with_the_players_numbers() {
    let (colder, warmer) = ("Colder means that my number is not", "Warmer means that my number is");
    for (last, pick, halfway, side, so) in [
        (50, 25, "37½", colder, "38 or higher"),
        (50, 34, "42", colder, "42 or higher"),
        (34, 50, "42", colder, "42 or lower"),
        (90, 30, "60", warmer, "59 or lower"),
        (39, 40, "39½", warmer, "41 or higher"),
        (10, 50, "30", warmer, "31 or higher"),
    ] {
        let review = render(format!("{S42}&picked={last},{pick},80,42")).text("#review");
        let taught = format!(
            "Halfway between {last} and {pick} is {halfway}. {side} on the same side of it as {pick}. \
             So my number had to be {so}."
        );
        assert!(review.contains(&taught) && review.matches("same side").count() == 1, "{review}");
    }
    assert!(!classic("", 42, &[50, 25, 42]).text("#review").contains("halfway"));
}

#[test]
fn the_coachs_guess_and_one_that_halves_have_words_of_their_own() {
    let page = render(format!("quit=1&{S42}&picked=10,90"));
    assert_eq!((words(&page).as_str(), grades(&page).as_str()), ("near an end, roughly halves the range", "weak good"));
    let page = render(format!("quit=1&{S42}&picked=36"));
    assert_eq!((words(&page).as_str(), grades(&page).as_str()), ("as the coach would", "best"));
}

#[test]
fn a_guess_whose_clue_is_known_beforehand_halves_nothing() {
    let page = render("max=6&picked=3,1&quit=1&secret=69020");
    assert_eq!((words(&page).as_str(), grades(&page).as_str()), ("in the middle, near an end", "best weak"));
}

#[test]
fn the_bar_stays_visible_and_inside_the_range() {
    let bars = |page: Page| -> Vec<_> {
        page.all("#review rect")
            .iter()
            .map(|bar| ["x", "width"].map(|key| bar.attr(key).unwrap().parse::<u64>().unwrap()))
            .collect()
    };
    assert_eq!(bars(classic("", 42, &[50, 25, 42])), [[0, 490], [250, 240], [403, 24]]);
    assert_eq!([bars(classic("", 1, &[1])), bars(classic("", 100, &[100]))], [[[0, 24]], [[976, 24]]]);
}

#[test]
fn in_warmer_each_row_shows_its_cut() {
    let page = render(format!("{S42}&picked=50,30,41,45,42"));
    // 50 then 30 splits after 39, 30 then 41 splits nothing that is left, and 41 then 45 splits after 43.
    assert_eq!(page.values("#review line", "x1"), ["390", "430"]);
}
