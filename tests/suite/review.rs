//! What the review says. grades.rs has what holds for every grade.

use crate::advice::{alike, played, rules};
use crate::game::{Kind, Status};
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

#[test]
fn what_went_well_comes_first_and_a_hit_is_never_scolded() {
    let page = classic("", 2, &[50, 60, 70, 80, 2]);
    assert_eq!(grades(&page), "best wasted wasted wasted weak");
    assert_eq!(praise(&page), "You chose 1 of 5 guesses well. Your last guess was lucky: its chance was 1 in 49.");
    assert_eq!(
        page.text(".chief"),
        "My number had to be from 1 to 49. The clues had already shown that your guess of 60 was wrong. \
         A better guess was the middle: 25."
    );
    assert!(page.text(".won .grade") == "lucky" && page.all(".lesson").is_empty());
    assert_eq!(praise(&classic("2", 42, &[1, 2])), "You chose 1 of 2 guesses well.");
    assert_eq!(praise(&render(format!("quit=1&{S42}&picked=1"))), "");
}

#[test]
fn perfect_play_is_best_guesses_to_the_end() {
    assert_eq!(praise(&classic("", 50, &[51, 25, 38, 44, 47, 49, 50])), "Perfect play!");
    assert_eq!(praise(&classic("", 100, &[35, 68, 84, 92, 96, 98, 99, 100])), "You chose 8 of 8 guesses well.");
    assert_eq!(praise(&render(format!("quit=1&game=classic&{S42}&picked=50"))), "You chose 1 of 1 guess well.");
}

#[test]
fn a_loss_is_put_down_to_luck_only_where_the_coach_can_lose() {
    for (secret, picks, turning_point, graded) in [
        (24, [67, 36, 16, 28, 20, 22, 23], 67, "weak good best best best good best"),
        (42, [50, 25, 37, 30, 43, 40, 41], 30, "best best best wasted best best best"),
        (99, [10, 20, 30, 40, 50, 60, 70], 10, "weak weak weak weak weak weak best"),
    ] {
        let page = classic("7", secret, &picks);
        assert_eq!(grades(&page), graded);
        let chief = page.text(".chief");
        assert!(chief.contains(&format!("guess of {turning_point} ")) && chief.ends_with("sure to win."), "{chief}");
        assert!(!praise(&page).contains("luck"));
    }
    assert_eq!(praise(&classic("6", 42, &[50, 25, 37, 43, 40, 41])), "Perfect play! You were just unlucky.");
    // The coach wins every game of this kind, though the middle does not.
    let by_middles = |secret| {
        let mut game = played(rules(Kind::Warmer, 100, Some(9)), secret, &[]);
        while !game.is_over() {
            let possible = alike(&game);
            game.play(possible[(possible.len() - 1) / 2].secret()).unwrap();
        }
        game
    };
    let lost = (1..=100).map(by_middles).find(|game| game.status() == Status::Lost).unwrap();
    let picks: Vec<_> = lost.turns().iter().map(|turn| turn.pick).collect();
    let page = render(format!("limit=9&secret={}&picked={}", masked(lost.secret()), list(&picks)));
    assert_eq!(praise(&page), "Perfect play!");
}

#[test]
fn the_advice_is_the_middle_of_what_was_left_and_is_not_repeated() {
    let page = render(format!("{S42}&picked=50,25,37,43,40,41,42"));
    assert_eq!(grades(&page), "best good wasted weak weak wasted weak");
    assert!(page.text(".chief").starts_with("My number had to be from 38 to 100."));
    assert!(page.text(".chief").ends_with("the middle: 69."));
    let remarks = page.texts(".lesson");
    assert!(
        remarks.len() == 2 && remarks[1].ends_with("43 was away from the middle. A better guess was the middle: 69.")
    );
    let known = classic("", 2, &[1, 3, 4, 2]).text(".chief");
    assert_eq!(known, "My number had to be 2. The clues had already shown that your guess of 4 was wrong.");
}

#[test]
fn warmers_deduction_is_taught_once_with_the_players_numbers() {
    for (picks, taught) in [
        (
            "50,25,80",
            "25 is not closer than 50. Halfway between 50 and 25 is 37½. So my number had to be 38 or higher.",
        ),
        ("50,34,80", "34 is not closer than 50. Halfway between 50 and 34 is 42. So my number had to be 42 or higher."),
        ("34,50,10", "50 is not closer than 34. Halfway between 34 and 50 is 42. So my number had to be 42 or lower."),
        ("90,30,80", "30 is closer than 90. Halfway between 90 and 30 is 60. So my number had to be 59 or lower."),
        ("10,50,80", "50 is closer than 10. Halfway between 10 and 50 is 30. So my number had to be 31 or higher."),
    ] {
        let review = render(format!("{S42}&picked={picks},42")).text("#review");
        assert!(review.contains(taught) && review.matches("which side").count() == 1, "{review}");
    }
    assert!(!classic("", 42, &[50, 25, 42]).text("#review").contains("halfway"));
}

#[test]
fn a_best_guess_that_breaks_the_rule_gets_credit() {
    for (picks, credit) in
        [("50,25,99", "Not the middle, but just as good."), ("1,100,50,49,2,60", "could not win, but")]
    {
        let page = render(format!("quit=1&{S42}&picked={picks}"));
        let last = page.texts("[data-grade]:last-child[data-grade=best] .lesson").concat();
        assert!(last.contains(credit), "{}", page.text("#review"));
    }
    let hinted = render(format!("hints=1&{S42}&picked=1,100,50,49,2"));
    assert!(hinted.text("#coach").contains("can't be my number, but"));
}

#[test]
fn the_key_explains_exactly_the_grades_that_are_shown_and_the_heading_states_the_limit() {
    for picks in [&[50, 25, 42][..], &[50, 60, 20, 21, 49, 22], &[1, 2, 42]] {
        for page in [classic("9", 42, &[picks, &[42]].concat()), classic("9", 23, &[picks, &[23]].concat())] {
            let (shown, key) = (page.texts("td.grade"), page.text(".key").to_lowercase());
            for grade in ["best", "good", "weak", "wasted", "lucky"] {
                assert_eq!(key.matches(&format!("{grade}:")).count(), usize::from(shown.contains(&grade.into())));
            }
            assert!(page.text("#review h2").ends_with("at most 9 guesses"));
        }
    }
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
