//! The coach and the review, against a slow model that tries every secret.

use std::cmp::Ordering;

use proptest::prelude::*;

use crate::support::{S42, get, list, masked, numbers_in, render, seeded};

#[derive(Clone, Debug)]
struct Game {
    kind: &'static str,
    max: u64,
    limit: Option<u64>,
    secret: u64,
    picks: Vec<u64>,
}

impl Game {
    fn new(kind: &'static str, max: u64, limit: Option<u64>, secret: u64) -> Self {
        Self { kind, max, limit, secret, picks: Vec::new() }
    }

    fn query(&self) -> String {
        let Self { kind, max, secret, .. } = *self;
        let limit = self.limit.map(|limit| limit.to_string()).unwrap_or_default();
        format!(
            "game={kind}&max={max}&limit={limit}&name=&hints=1&secret={}&picked={}",
            masked(secret),
            list(&self.picks)
        )
    }

    /// How many numbers the coach says are left, and its pick; `None` once the game is over.
    fn advice(&self) -> Option<(u64, u64)> {
        let page = guess::respond(b"GET", self.query().as_bytes(), || None);
        let numbers = numbers_in(page.body().split_once("id=\"coach\"")?.1.split_once("</a>")?.0);
        Some((numbers[0], *numbers.last()?))
    }

    fn coached(mut self) -> Self {
        while let Some((_, pick)) = self.advice() {
            assert!((1..=self.max).contains(&pick) && !self.picks.contains(&pick), "{pick} in {self:?}");
            self.picks.push(pick);
        }
        self
    }

    fn is_won(&self) -> bool {
        self.picks.last() == Some(&self.secret)
    }

    /// The secrets that would have given the same verdicts to the first `count` picks.
    fn possible(&self, count: usize) -> Vec<u64> {
        let verdict = |secret: u64, turn: usize| match (self.kind, self.picks[turn].cmp(&secret)) {
            ("classic", side) | (_, side @ Ordering::Equal) => side,
            _ if turn > 0 && self.picks[turn].abs_diff(secret) < self.picks[turn - 1].abs_diff(secret) => {
                Ordering::Less
            }
            _ => Ordering::Greater,
        };
        (1..=self.max)
            .filter(|&other| (0..count).all(|turn| verdict(other, turn) == verdict(self.secret, turn)))
            .collect()
    }
}

/// The worst count and the sum of all counts, over every secret.
fn record(kind: &'static str, max: u64, limit: Option<u64>) -> (usize, usize) {
    let games = (1..=max).map(|secret| Game::new(kind, max, limit, secret).coached());
    let counts: Vec<_> =
        games.inspect(|game| assert!(game.is_won(), "{game:?}")).map(|game| game.picks.len()).collect();
    (*counts.iter().max().unwrap(), counts.iter().sum())
}

#[test]
fn the_coach_wins_classic_as_fast_as_can_be() {
    assert_eq!(record("classic", 100, None), (7, 580));
    assert_eq!(record("classic", 100, Some(7)), (7, 580));
    assert_eq!(record("classic", 1000, None), (10, 8987));
}

#[test]
fn the_coach_wins_warmer_within_9_for_1_to_100() {
    assert_eq!(record("warmer", 100, None), (9, 726));
    assert_eq!(record("warmer", 100, Some(9)).0, 9);
    assert_eq!([10, 20, 50].map(|max| record("warmer", max, None).0), [5, 6, 8]);
}

#[test]
fn the_coach_wins_warmer_within_13_for_1_to_1000() {
    assert_eq!(record("warmer", 1000, None), (13, 11209));
}

#[test]
fn a_link_switches_hints_and_keeps_the_game() {
    let plain = get(&format!("{S42}&picked=50,30"));
    assert!(plain.all("#coach, .ruled-out").is_empty());
    let hinted = get(&plain.link("Show hints"));
    assert!(hinted.text("#coach").contains("60 numbers are left. Ruled out: 1 to 39"));
    assert_eq!(hinted.links("#coach a").len(), 1);
    assert_eq!(get(&hinted.link("Hide hints")).body, get(&format!("{S42}&picked=50,30&helped=1")).body);
}

#[test]
fn the_review_draws_the_range() {
    let page = get(&format!("game=classic&limit=7&name=Alice&hints=1&{S42}&picked=50,25&pick=42"));
    let bars: Vec<_> =
        page.all("#review rect").iter().map(|bar| ["x", "width"].map(|key| bar.attr(key).unwrap())).collect();
    assert_eq!(bars, [["0", "490"], ["250", "240"], ["410", "10"]]);
    assert_eq!(page.texts("#review .signed"), ["50 too high", "25 too low", "42 correct"]);
    assert!(
        page.text("#review").contains("You took 3 guesses. The coach takes 7 for this secret. You beat the coach!")
    );
}

/// Any game in progress: any range, any limit, any misses so far.
fn positions() -> impl Strategy<Value = Game> {
    let kind = prop::sample::select(&["warmer", "warmer", "classic"]);
    (kind, prop_oneof![1..=12_u64, 1..=100_u64, 1..=1000_u64], prop::option::of(1..=12_u64)).prop_flat_map(
        |(kind, max, turns_left)| {
            (1..=max, prop::collection::vec(1..=max, 0..12)).prop_map(move |(secret, tries)| {
                let mut game = Game::new(kind, max, None, secret);
                for pick in tries {
                    if pick != secret && !game.picks.contains(&pick) {
                        game.picks.push(pick);
                    }
                }
                Game { limit: turns_left.map(|turns| turns + game.picks.len() as u64), ..game }
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn advice_is_sound_from_any_position(game in positions()) {
        let possible = game.possible(game.picks.len());
        let (left, pick) = game.advice().unwrap();
        prop_assert_eq!(left, possible.len() as u64);

        let turns = game.limit.map(|limit| limit - game.picks.len() as u64);
        if turns.is_some_and(|turns| turns == 1 || turns >= left) {
            prop_assert!(possible.contains(&pick));
        }
        if game.max <= 100 {
            let unshaded = numbers_in(&render(game.query()).texts("#board a:not(.ruled-out)").join(" "));
            prop_assert_eq!(unshaded, possible);
        }

        let end = game.clone().coached();
        prop_assert!(end.is_won() || turns.is_some_and(|turns| turns < left));
        prop_assert!(end.picks.len() - game.picks.len() <= 15);
    }

    #[test]
    fn the_review_matches_the_game(game in positions()) {
        let end = game.coached();
        let page = render(end.query());
        let rows = page.all("#review tr:has(td)");
        prop_assert_eq!(rows.len(), end.picks.len());
        for (turn, row) in rows.iter().enumerate() {
            let cells: Vec<_> = row.child_elements().take(4).map(|cell| cell.text().collect::<String>()).collect();
            let (before, advice) = Game { picks: end.picks[..turn].to_vec(), ..end.clone() }.advice().unwrap();
            let after = end.possible(turn + 1).len() as u64;
            prop_assert_eq!(numbers_in(&cells.join(" ")), [turn as u64 + 1, end.picks[turn], before, after, advice]);
        }

        let coach = |limit| Game::new(end.kind, end.max, limit, end.secret).coached();
        let expected = match coach(end.limit) {
            won if won.is_won() => format!("The coach takes {} ", won.picks.len()),
            _ => format!("with no limit it takes {}.", coach(None).picks.len()),
        };
        prop_assert!(page.text("#review").contains(&expected), "{expected}");
    }
}
