//! What the review says of some telling games. facts.rs checks all of it in random ones.

use crate::support::{Page, S42, list, masked, render};

fn classic(limit: &str, secret: u64, picks: &[u64]) -> Page {
    render(format!("game=classic&name=&quit=1&limit={limit}&secret={}&picked={}", masked(secret), list(picks)))
}

fn warmer(limit: &str, secret: u64, picks: &[u64]) -> Page {
    render(format!("quit=1&limit={limit}&secret={}&picked={}", masked(secret), list(picks)))
}

fn grades(page: &Page) -> String {
    page.values("[data-grade]", "data-grade").join(" ")
}

/// All that stands above the table.
fn summary(page: &Page) -> String {
    page.texts("#review > p:not(.key)").join(" ")
}

#[test]
fn classic_shows_the_rule_on_the_worst_guess() {
    let page = classic("7", 57, &[34, 56, 71, 61, 58, 57]);
    assert_eq!(grades(&page), "good good good good best best");
    assert_eq!(
        summary(&page),
        "Good, you found my number! Before you guessed 34, my number could be 1 to 100. \
         Your guess could leave 66 numbers. Guessing 50, the middle, could leave at most 50. \
         From 1 to 100, guessing the middle never takes more than 7 guesses. \
         Next time, guess the middle of the numbers that are left."
    );
    for (page, example) in [
        (classic("", 100, &[25, 44, 58, 69, 77, 83, 88, 91, 94, 96, 97, 98, 99, 100]), "Before you guessed 25,"),
        (classic("", 42, &[50, 25, 27, 42]), "Before you guessed 27, my number could be 26 to 49."),
        (classic("", 2, &[90, 50, 60, 2]), "The clues had already ruled out the number 60. The middle was 25."),
        (classic("", 37, &[37]), "Before you guessed 37,"),
    ] {
        assert!(page.text(".example").starts_with(example) && !summary(&page).contains("Well played"), "{example}");
    }
}

#[test]
fn a_game_with_nothing_to_correct_gets_praise_and_luck_is_named_beside_it() {
    let middle = "You guessed the middle every time.";
    let luck = |left: u64| format!("Your winning guess was lucky! There were still {left} numbers left.");
    for (page, said) in [
        (classic("", 50, &[51, 25, 38, 44, 47, 49, 50]), format!("Well played! {middle}")),
        (classic("", 50, &[50]), format!("Well played! {middle} {}", luck(100))),
        (classic("", 42, &[50]), format!("Nice try! {middle}")),
        (classic("6", 42, &[50, 25, 37, 43, 40, 41]), format!("Nice try! {middle} You just ran out of guesses.")),
        (
            classic("", 42, &[50, 25, 42]),
            format!("Well played! Until your winning guess, you guessed the middle every time. {}", luck(24)),
        ),
        (warmer("", 42, &[36, 65, 42]), format!("Well played! You did not waste any guess. {}", luck(49))),
        (warmer("2", 42, &[36, 65]), "Nice try! You did not waste any guess. You just ran out of guesses.".into()),
    ] {
        assert_eq!(summary(&page), said);
    }
}

#[test]
fn warmer_says_what_each_clue_ruled_out_and_advises_against_a_wasted_guess() {
    let page = warmer("", 42, &[50, 25, 70, 90, 45, 42]);
    assert_eq!(grades(&page), "good good good wasted good good");
    assert_eq!(
        page.texts(".clue p"),
        [
            "My number is not 50.",
            "25 is not closer than 50. Halfway between 50 and 25 is 37½. That rules out 1 to 37.",
            "70 is not closer than 25. That rules out 48 to 100.",
            "90 is not closer than 70. That was known already.",
            "45 is closer than 90. That was known already. My number is not 45.",
        ]
    );
    assert!(summary(&page).ends_with("ruled out the number 90. Next time, guess only numbers that are left."));
    assert!(!page.text("#review").to_lowercase().contains("middle"));
}

#[test]
fn a_number_that_is_ruled_out_is_wasted_only_if_its_clue_is_of_no_use() {
    let last_grade = |limit: &str| grades(&warmer(limit, 42, &[100, 1, 60]));
    assert_eq!([last_grade("4"), last_grade("3")], ["good good good", "good good wasted"]);
}

#[test]
fn warmer_advises_the_inside_only_if_the_game_was_slower_than_the_coach_and_a_guess_near_an_end() {
    let counting_up = |secret: u64| warmer("", secret, &Vec::from_iter(1..=secret));
    assert!(counting_up(9).all(".rule").is_empty());
    assert!(summary(&counting_up(10)).ends_with(
        "From 1 to 100, the coach never takes more than 9 guesses. Before you guessed 1, my number could be 1 to 100. \
         Next time, guess well inside the numbers that are left, not near an end."
    ));
    let always_the_middle = warmer("", 37, &[50, 51, 25, 19, 29, 31, 34, 35, 36, 37]);
    assert_eq!(summary(&always_the_middle), "Well played! You did not waste any guess.");
}

#[test]
fn a_long_game_keeps_the_row_that_its_advice_is_about() {
    let page = warmer("", 90, &Vec::from_iter((2..=20).chain([1]).chain(21..=45)));
    assert_eq!(page.text("[data-grade=wasted] b"), "1");
    assert_eq!((page.all("[data-grade]").len(), page.all(".skipped").len()), (31, 2));
}

#[test]
fn all_three_games_draw_the_numbers_left_before_the_guess_and_a_sliver_stays_visible() {
    let bars = |query: &str, class: &str| {
        let page = render(query);
        let bars = page.all(&format!("#review .{class}")).into_iter();
        Vec::from_iter(bars.map(|bar| ["x", "width"].map(|key| bar.attr(key).unwrap().parse::<u64>().unwrap())))
    };
    for query in ["game=highlow&answers=hlc", &format!("game=classic&picked=50,25,37&secret={}", masked(37))] {
        assert_eq!(bars(query, "faded"), [[0, 1000], [0, 490], [250, 240]]);
        assert_eq!(bars(query, "dark"), [[0, 490], [250, 240], [250, 240]]);
    }
    let query = format!("picked=50,25,42&{S42}");
    assert_eq!(bars(&query, "faded"), [[0, 1000], [0, 1000], [370, 630]]);
    assert_eq!(bars(&query, "gap"), [[490, 10]; 3]);
    assert_eq!(bars(&format!("max=1000&picked=43,42&{S42}"), "gap"), [[42, 1]; 2]);
    for (answer, x) in [("h", 0), ("l", 990)] {
        let query = format!("game=highlow&max=1000000&answers={}c", answer.repeat(15));
        assert_eq!(bars(&query, "dark").pop(), Some([x, 10]));
    }
}
