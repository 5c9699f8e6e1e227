//! What the review says of some telling games. facts.rs checks all of it in random ones.

use crate::advice::{alike, coached, picks, played, rules};
use crate::game::{Game, Kind};
use crate::support::{Page, S42, list, masked, numbers_in, render};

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
fn a_game_of_classic_with_nothing_to_correct_gets_praise_and_luck_is_named_beside_it() {
    let middle = "You guessed the middle every time.";
    let luck = |left: u64| format!("Your winning guess was lucky! There were still {left} numbers left.");
    for (page, said) in [
        (classic("", 50, &[51, 25, 38, 44, 47, 49, 50]), format!("Well played! {middle}")),
        (classic("", 50, &[50]), format!("Well played! {middle} {}", luck(100))),
        (classic("", 42, &[50]), format!("Nice try! {middle}")),
        (classic("6", 42, &[50, 25, 37, 43, 40, 41]), format!("Nice try! {middle} You just ran out of guesses.")),
        (
            classic("", 42, &[50, 25, 42]),
            format!("Well played! Until your last guess, you guessed the middle every time. {}", luck(24)),
        ),
    ] {
        assert_eq!(summary(&page), said);
    }
}

#[test]
fn classic_corrects_no_possible_guess_on_the_last_turn() {
    let page = render("game=classic&name=&max=1000&limit=9&picked=500,250,125,62,31,15,7,4,1&secret=103530");
    assert_eq!(
        summary(&page),
        "Nice try! Until your last guess, you guessed the middle every time. You just ran out of guesses."
    );
    assert_eq!(summary(&classic("1", 42, &[37])), "Nice try!");
    assert!(summary(&classic("1", 42, &[42])).starts_with("Good, you found my number! Your winning guess was lucky!"));
    assert!(classic("2", 42, &[50, 60]).text(".example").starts_with("The clues had already ruled out the number 60."));
    assert!(classic("3", 42, &[50, 10]).text(".example").starts_with("Before you guessed 10,"));
}

#[test]
fn warmer_says_what_each_clue_ruled_out_and_names_a_wasted_guess() {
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
    assert_eq!(page.text(".example"), "You guessed 90, but the clues had already ruled that number out.");
    assert!(!page.texts(".steps, .key").concat().to_lowercase().contains("middle"));
}

#[test]
fn a_number_that_is_ruled_out_is_wasted_only_if_its_clue_is_of_no_use() {
    let last_grade = |limit: &str| grades(&warmer(limit, 42, &[100, 1, 60]));
    assert_eq!([last_grade("4"), last_grade("3")], ["good good good", "good good wasted"]);
    let page = warmer("", 73, &[10, 90, 20, 5, 71, 80, 61, 75, 72, 73]);
    assert_eq!(
        page.texts(".clue p")[2],
        "20 is not closer than 90. That rules out 51 to 54. The number 20 was ruled out, but it still gave a new clue."
    );
}

fn slow(guesses: &str, left: &str) -> String {
    format!("You guessed {guesses}, but that ruled out little. After those guesses, {left} numbers were still left.")
}

#[test]
fn warmer_gives_facts_a_yardstick_and_a_tip_but_no_verdict() {
    let (lost, won) = ("Nice try!", "Good, you found my number!");
    let lucky = format!("{won} Your winning guess was lucky! There were still 24 numbers left.");
    for (query, opening, example, count) in [
        ("limit=7&picked=1,2,3,4,5,6,7&secret=1449420", lost, Some(slow("1, 2 and 3", "97 of 100")), 7),
        ("picked=10,20,30,40,50,60,70,80,90&secret=3105900", &lucky, Some(slow("10, 20 and 30", "74 of 100")), 9),
        ("quit=1&picked=50,51,52,53,54,55,56,57&secret=2760800", lost, Some(slow("52, 53 and 54", "46 of 49")), 8),
        ("limit=7&picked=77,48,5,90,53,64,50&secret=1794520", lost, None, 7),
        ("hints=1&helped=1&picked=50,26,88,79,68,63,73,69,72,71&secret=2450210", won, None, 10),
        ("picked=50,51,99,28,64,74,59,67,68,69&secret=2381190", won, None, 10),
    ] {
        let yardstick = format!(
            "You made {count} guesses. From 1 to 100, the coach needs at most 9 guesses when it plays from the start."
        );
        let tip = "A good way to play: guess near the middle of the numbers that are left.";
        let parts = [Some(opening), example.as_deref(), Some(&yardstick), Some(tip)];
        assert_eq!(render(query).texts("#review > p:not(.key)"), Vec::from_iter(parts.into_iter().flatten()));
    }
    assert_eq!(
        render("max=1&secret=34510&pick=1").text(".yardstick"),
        "You made 1 guess. From 1 to 1, the coach needs at most 1 guess when it plays from the start."
    );
    assert_eq!(summary(&warmer("", 42, &[])), "You made no guesses.");
}

#[test]
fn slow_misses_are_named_only_without_the_coach_and_before_the_last_turn() {
    let examples = |keys: &str| render(format!("quit=1&picked=1,2,3&{S42}&{keys}")).all(".example").len();
    assert_eq!(["limit=4", "limit=3", "helped=1", "hints=1"].map(examples), [1, 0, 0, 0]);
    assert_eq!(["hints=shade", "hints=shade&helped=1", "hints=shade-hidden&helped=1"].map(examples), [1, 1, 1]);
}

/// Every secret of warmer from 1 to 100, with no limit and with 7 guesses, after these picks.
fn every_game(picks: &[u64]) -> impl Iterator<Item = Game> {
    let both = [None, Some(7)].map(|limit| rules(Kind::Warmer, 100, limit));
    both.into_iter().flat_map(move |rules| (1..=100).map(move |secret| played(rules, secret, picks)))
}

fn review_of(game: &Game, keys: &str) -> Page {
    let limit = game.rules().limit().map(|limit| limit.to_string()).unwrap_or_default();
    render(format!("quit=1&limit={limit}&secret={}&picked={}&{keys}", masked(game.secret()), list(&picks(game))))
}

#[test]
fn whoever_plays_as_the_coach_or_takes_the_middle_of_what_is_left_gets_no_example() {
    let halved = |mut game: Game, lean: usize| {
        while !game.is_over() {
            let left = alike(&game);
            game.play(left[(left.len() - lean) / 2].secret()).unwrap();
        }
        game
    };
    for start in every_game(&[]) {
        // With hints off, which would hide an example.
        for game in [coached(start.clone()), halved(start.clone(), 0), halved(start, 1)] {
            assert!(review_of(&game, "").all(".example").is_empty(), "{:?}", picks(&game));
            // The limit that docs/lesson.md gives teachers.
            assert!(game.count() <= 10, "{:?}", picks(&game));
        }
    }
}

#[test]
fn after_a_players_own_start_no_guess_of_the_coachs_is_marked_or_named() {
    for own in [&[1][..], &[50], &[1, 2], &[10, 20], &[1, 2, 3], &[100, 1], &[50, 26, 88], &[50, 25, 70, 90]] {
        for start in every_game(own) {
            let page = review_of(&coached(start.clone()), "helped=1");
            assert!(page.values("[data-grade]", "data-grade")[start.turns().len()..].iter().all(|&one| one == "good"));
            assert_eq!(page.texts(".example"), review_of(&start, "helped=1").texts(".example"));
        }
    }
}

#[test]
fn whoever_counts_up_in_ones_gets_an_example_from_the_third_miss_on() {
    for top in [1, 2, 3, 4, 7, 100] {
        for game in every_game(&Vec::from_iter(1..=top)) {
            let misses = top.min(game.secret() - 1);
            let example = (misses >= 3).then(|| slow("1, 2 and 3", "97 of 100"));
            assert_eq!(review_of(&game, "").texts(".example"), Vec::from_iter(example), "{:?}", picks(&game));
        }
    }
}

#[test]
fn a_long_game_keeps_the_rows_of_its_example() {
    let page = warmer("", 90, &Vec::from_iter((2..=20).chain([1]).chain(21..=45)));
    assert_eq!(page.text("[data-grade=wasted] b"), "1");
    assert_eq!((page.all("[data-grade]").len(), page.all(".skipped").len()), (31, 2));

    // It counts up, but until row 18 every third guess jumps ahead.
    let mut game = played(rules(Kind::Warmer, 1000, None), 1000, &[]);
    for row in 1..=45 {
        let left = alike(&game);
        game.play(left[if row % 3 == 0 && row <= 18 { left.len() * 2 / 5 } else { 0 }].secret()).unwrap();
    }
    let page = review_of(&game, "max=1000");
    assert_eq!(numbers_in(&page.text(".example"))[..3], picks(&game)[18..21]);
    assert_eq!(page.texts("[data-grade] td:first-child")[14..19], ["15", "19", "20", "21", "31"]);
}

#[test]
fn the_key_leaves_out_a_star_that_is_only_in_a_skipped_row() {
    let page = classic("", 30, &Vec::from_iter((1..=15).chain([58]).chain(16..=30)));
    assert_eq!(page.texts(".skipped p")[1], "58");
    assert!(page.all(".star").is_empty() && !page.text(".key").contains("Star"));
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
