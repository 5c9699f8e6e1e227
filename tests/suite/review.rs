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
fn a_lucky_hit_does_not_hide_bad_play() {
    let page = classic("", 2, &[50, 60, 70, 80, 2]);
    assert_eq!(grades(&page), "best wasted wasted wasted weak");
    assert_eq!(
        summary(&page),
        "1 of your 5 guesses was best, and 3 were wasted. You were lucky, which saved you about 5 guesses."
    );
    assert_eq!(
        page.texts(".lesson")[2..],
        [
            "It was already ruled out, and told you nothing. 25 was better.",
            "It split the rest unevenly, 1 against 47. 25 was better.",
        ]
    );
    assert_eq!(grades(&classic("", 4, &[1, 2, 3, 4])), "weak weak weak weak");
}

#[test]
fn halving_is_best_however_it_rounds_and_however_long_it_takes() {
    let page = classic("", 50, &[51, 25, 38, 44, 47, 49, 50]);
    assert_eq!(
        summary(&page),
        "Perfect play: all 7 of your guesses were best. You were unlucky, which cost you about 1 guess."
    );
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
    let careless = classic("7", 42, &[50, 60, 10, 5, 25, 30, 45]);
    assert_eq!(grades(&careless), "best wasted weak wasted best best best");
    assert!(summary(&careless).ends_with("With ordinary luck, play like that needs about 9 guesses."));
    assert!(!careless.text("main").to_lowercase().contains("bad luck"));
    assert!(summary(&classic("3", 42, &[50, 25, 37])).ends_with("even good play needs luck."));
    assert!(summary(&classic("6", 42, &[50, 25, 37, 43, 40, 41])).ends_with("often wins in time."));
}

#[test]
fn grades_follow_the_guesses_that_a_pick_costs() {
    // Opening with these takes 580, 583, 584, 605 and 607 guesses over all secrets.
    for (pick, grade) in [(37, "best"), (34, "best"), (33, "good"), (22, "good"), (21, "weak")] {
        assert_eq!(
            summary(&classic("", pick, &[pick])).split_once('.').unwrap().0,
            format!("Your one guess was {grade}")
        );
    }
    // In 6 guesses these find 63, 62, 61, 54 and 53 secrets.
    for (pick, grade) in [(32, "best"), (31, "best"), (30, "good"), (23, "good"), (22, "weak")] {
        assert_eq!(grades(&classic("6", pick, &[pick])), grade, "{pick}");
    }
    assert!(summary(&classic("", 39, &[50, 25, 37, 43, 40, 39])).ends_with("Your luck was ordinary."));
}

#[test]
fn in_warmer_a_pick_that_sets_up_a_clue_is_not_wasted() {
    for pick in 1..=100 {
        assert_ne!(grades(&render(format!("secret={}&pick={pick}", masked(pick)))), "wasted");
    }
    for (picks, turn, grade, why) in [
        // 38 to 100 are left. 37 tells nothing, but the next pick can halve them from there.
        ("50,25,37", 2, "weak", "nothing new"),
        ("1,100,99", 2, "wasted", "already ruled out"),
        ("1", 0, "weak", "next clue less useful"),
        ("50,25,37,43", 3, "weak", "unevenly, 3 against 58"),
        // This one halves what is left, but from where the next pick cannot.
        ("1,100,99,98,2,50", 5, "weak", "next clue less useful"),
        ("50,30&limit=2", 1, "best", ""),
        ("1,100,60&limit=3", 2, "wasted", "already ruled out"),
        ("100,2,60&limit=3", 2, "weak", "could not win"),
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
