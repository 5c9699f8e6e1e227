//! The review judges play first, and luck second.

use crate::support::{Page, S42, list, masked, render};

fn classic(limit: &str, secret: u64, picks: &[u64]) -> Page {
    render(format!("game=classic&name=&limit={limit}&secret={}&picked={}", masked(secret), list(picks)))
}

fn grades(page: &Page) -> String {
    page.all("[data-grade]").iter().map(|row| row.attr("data-grade").unwrap()).collect::<Vec<_>>().join(" ")
}

fn summary(page: &Page) -> String {
    page.text("#review h2 + p")
}

#[test]
fn what_went_well_comes_first_and_a_hit_is_never_scolded() {
    let page = classic("", 2, &[50, 60, 70, 80, 2]);
    assert_eq!(grades(&page), "best wasted wasted wasted weak");
    assert_eq!(summary(&page), "You chose 1 guess well. Good luck saved you about 5 guesses.");
    assert!(page.text(".chief").starts_with("Look at your guess of 60. The clues already showed it was wrong"));
    assert_eq!([page.text(".won .grade"), page.text(".won .lesson")], ["lucky", "A lucky hit! A safer guess was 25."]);

    let page = classic("", 4, &[1, 2, 3, 4]);
    assert_eq!(grades(&page), "weak weak weak weak");
    assert!(summary(&page).starts_with("You found my number!"));
    assert_eq!(summary(&classic("2", 42, &[1, 2])), "You chose 1 guess well.");
    assert_eq!(summary(&render(format!("quit=1&{S42}&picked=1"))), "You cut the possible numbers from 100 to 99.");
}

#[test]
fn halving_is_best_however_it_rounds_and_however_long_it_takes() {
    let page = classic("", 50, &[51, 25, 38, 44, 47, 49, 50]);
    assert_eq!(summary(&page), "Perfect play! You guessed as well as the coach. Bad luck cost you about 1 guess.");
    for (limit, up) in [("", 0), ("", 1), ("7", 0), ("7", 1), ("4", 1)] {
        for secret in 1..=100 {
            let (mut low, mut high, mut picks) = (1, 100, Vec::new());
            while picks.last() != Some(&secret) {
                let pick = (low + high + up) / 2;
                (low, high) = if pick < secret { (pick + 1, high) } else { (low, pick - 1) };
                picks.push(pick);
            }
            assert!(grades(&classic(limit, secret, &picks)).split(' ').all(|grade| grade == "best"), "{picks:?}");
        }
    }
}

#[test]
fn a_loss_is_put_down_to_luck_only_when_it_was_luck() {
    for (secret, picks, turning_point, graded) in [
        (24, [67, 36, 16, 28, 20, 22, 23], 67, "weak best best best best weak best"),
        (42, [50, 25, 37, 30, 43, 40, 41], 30, "best best best wasted best best best"),
        (99, [10, 20, 30, 40, 50, 60, 70], 10, "weak weak weak weak weak weak best"),
    ] {
        let page = classic("7", secret, &picks);
        assert_eq!(grades(&page), graded);
        assert!(page.text(".chief").contains(&format!("of {turning_point}. This was the turning point")));
        assert!(!page.text("#review").contains("luck"));
    }
    assert!(summary(&classic("6", 42, &[50, 25, 37, 43, 40, 41])).ends_with("You were just unlucky."));
    assert!(!summary(&render(format!("quit=1&game=classic&{S42}&picked=50"))).contains("luck"));
}

#[test]
fn grades_follow_the_guesses_that_a_pick_costs() {
    // Opening with these takes 580, 583, 584, 605 and 607 guesses over all secrets.
    for (pick, grade) in [(37, "best"), (34, "best"), (33, "good"), (22, "good"), (21, "weak")] {
        assert_eq!(grades(&classic("", pick, &[pick])), grade);
    }
    // In 6 guesses these find 63, 63, 61, 54 and 53 secrets.
    for (pick, grade) in [(34, "best"), (33, "good"), (30, "good"), (23, "good"), (22, "weak")] {
        assert_eq!(grades(&classic("6", pick, &[pick])), grade, "{pick}");
    }
    assert!(!summary(&classic("", 39, &[50, 25, 37, 43, 40, 39])).contains("luck"));
}

#[test]
fn in_warmer_a_pick_that_sets_up_a_clue_is_not_wasted() {
    for pick in 1..=100 {
        assert_ne!(grades(&render(format!("secret={}&pick={pick}", masked(pick)))), "wasted");
    }
    for (picks, turn, grade, why) in [
        // 38 to 100 are left. 37 tells nothing, but the next pick can halve them from there.
        ("50,25,37", 2, "weak", "anything new"),
        ("1,100,99", 2, "wasted", "already showed"),
        ("1", 0, "weak", "next clue less useful"),
        ("50,25,37,43", 3, "weak", "3 on the low side, 58 on the high"),
        // This one halves what is left, but from where the next pick cannot.
        ("1,100,99,98,2,50", 5, "weak", "next clue less useful"),
        ("50,30&limit=2", 1, "best", ""),
        ("1,100,60&limit=3", 2, "wasted", "already showed"),
        ("100,2,60&limit=3", 2, "weak", "could not be my number"),
    ] {
        let page = render(format!("{S42}&picked={picks}&pick=42"));
        let row = page.all("[data-grade]")[turn];
        let said: String = row.text().collect();
        assert!(row.attr("data-grade") == Some(grade) && said.contains(why), "{picks}: {said}");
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
fn in_warmer_each_row_shows_its_cut_and_any_grade_but_best_its_reason() {
    let page = render(format!("{S42}&picked=50,30,41,45,42"));
    // 50 then 30 splits after 39, 30 then 41 splits nothing that is left, and 41 then 45 splits after 43.
    assert_eq!(page.values("#review line", "x1"), ["390", "430"]);
    assert_eq!(page.all("[data-grade]:not([data-grade=best])").len(), page.all(".lesson").len());
    let page = render(format!("max=20&secret={}&picked=20,19,5,4,3,2", masked(2)));
    let hinted = render(format!("hints=1&{S42}&picked=1,100,50,49,2"));
    let said = page.text("#review") + &hinted.text("#coach");
    assert!(said.contains("can't be my number, but"), "{said}");
}
