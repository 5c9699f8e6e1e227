//! The coach and the review, against a slow model that tries every secret.

use std::cmp::Ordering;
use std::collections::HashMap;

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
        let numbers = numbers_in(page.body().split_once("Coach:")?.1.split_once("</a>")?.0);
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

    fn verdict(&self, secret: u64, turn: usize) -> Ordering {
        match (self.kind, self.picks[turn].cmp(&secret)) {
            ("classic", side) | (_, side @ Ordering::Equal) => side,
            _ if turn > 0 && self.picks[turn].abs_diff(secret) < self.picks[turn - 1].abs_diff(secret) => {
                Ordering::Less
            }
            _ => Ordering::Greater,
        }
    }

    /// The secrets that would have given the same verdicts to the first `count` picks.
    fn possible(&self, count: usize) -> Vec<u64> {
        (1..=self.max)
            .filter(|&other| (0..count).all(|turn| self.verdict(other, turn) == self.verdict(self.secret, turn)))
            .collect()
    }
}

/// The counts of the games that the coach wins, over every secret. Secrets that have
/// given the same verdicts share one request, as the coach cannot tell them apart.
fn counts(games: Vec<Game>) -> Vec<usize> {
    let Some((_, pick)) = games[0].advice() else {
        return games.iter().filter(|game| game.is_won()).map(|game| game.picks.len()).collect();
    };
    let mut by_verdict: HashMap<Ordering, Vec<Game>> = HashMap::new();
    for mut game in games {
        game.picks.push(pick);
        by_verdict.entry(game.verdict(game.secret, game.picks.len() - 1)).or_default().push(game);
    }
    by_verdict.into_values().flat_map(counts).collect()
}

fn every_secret(kind: &'static str, max: u64, limit: Option<u64>) -> Vec<Game> {
    (1..=max).map(|secret| Game::new(kind, max, limit, secret)).collect()
}

/// The worst count and the sum of all counts, where the coach always wins.
fn record(kind: &'static str, max: u64, limit: Option<u64>) -> (usize, usize) {
    let counts = counts(every_secret(kind, max, limit));
    assert_eq!(counts.len() as u64, max);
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
    assert_eq!(record("warmer", 100, None), (9, 700));
    assert_eq!(record("warmer", 100, Some(9)).0, 9);
    assert_eq!([10, 20, 50].map(|max| record("warmer", max, None).0), [5, 6, 8]);
}

#[test]
fn the_coach_wins_warmer_within_13_for_1_to_1000() {
    assert_eq!(record("warmer", 1000, None), (13, 10795));
}

#[test]
fn a_link_switches_hints_and_keeps_the_game() {
    let plain = get(&format!("{S42}&picked=50,30"));
    assert!(plain.all("#coach, .ruled-out").is_empty());
    let hinted = get(&plain.link("Show hints"));
    assert!(hinted.text("#coach").contains("60 numbers are left: 40 to 100, less your picks."));
    assert_eq!(hinted.links("#coach a").len(), 1);
    assert_eq!(get(&hinted.link("Hide hints")).body, get(&format!("{S42}&picked=50,30&helped=1")).body);
}

#[test]
fn under_a_limit_the_coach_wins_as_many_as_it_can() {
    assert_eq!([5, 6, 7, 8].map(|limit| counts(every_secret("warmer", 100, Some(limit))).len()), [15, 29, 53, 91]);
    assert_eq!(counts(every_secret("classic", 1000, Some(9))).len(), 511);

    let late = Game { picks: vec![334, 554, 2, 184, 186, 94, 138, 120], ..Game::new("warmer", 1000, Some(10), 139) };
    let games: Vec<_> = late.possible(8).into_iter().map(|secret| Game { secret, ..late.clone() }).collect();
    assert_eq!((games.len(), counts(games).len()), (10, 3));
}

#[test]
fn shading_counts_but_suggests_nothing() {
    let page = get(&get("page=setup").submit(&[("hints", "shade"), ("game", "classic"), ("choose", "42")]));
    let page = get(&get(&get(&page.link("Play")).submit(&[])).link("50"));
    assert_eq!(page.text("#coach").trim(), "49 numbers are left: 1 to 49.");
    assert!(page.all("#coach a, #coach svg").is_empty() && page.link("7").contains("hints=shade&"));
    let labels: Vec<_> = page.all("#board .ruled-out").iter().map(|link| link.attr("aria-label").unwrap()).collect();
    assert_eq!(labels, (51..=100).map(|number| format!("{number}, ruled out")).collect::<Vec<_>>());
}

#[test]
fn without_a_board_hints_draw_the_range() {
    for hints in ["1", "shade"] {
        let page = get(&format!("game=classic&max=1000&hints={hints}&{S42}&picked=500,20"));
        assert_eq!(["x", "width"].map(|key| page.all("#coach rect")[0].attr(key).unwrap()), ["20", "479"]);
    }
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
    #![proptest_config(seeded(200))]

    #[test]
    fn advice_is_sound_from_any_position(game in positions()) {
        let possible = game.possible(game.picks.len());
        let (left, pick) = game.advice().unwrap();
        prop_assert_eq!(left, possible.len() as u64);

        let turns = game.limit.map(|limit| limit - game.picks.len() as u64);
        if turns == Some(1) {
            prop_assert!(possible.contains(&pick));
        }
        if game.max <= 100 {
            let unshaded = numbers_in(&render(game.query()).texts("#board a:not(.ruled-out)").join(" "));
            prop_assert_eq!(&unshaded, &possible);
        }

        // What the coach says of its pick is what the verdicts will do.
        let said = render(game.query()).text("#coach p");
        let mut next = game.clone();
        next.picks.push(pick);
        let verdict = |secret| next.verdict(secret, game.picks.len());
        let cut = possible.windows(2).find(|pair| verdict(pair[0]) != verdict(pair[1]));
        prop_assert_eq!(said.contains("can't win"), !possible.contains(&pick));
        match said.split_once("splits them at") {
            Some((_, at)) => prop_assert!((cut.unwrap()[0]..cut.unwrap()[1]).contains(&numbers_in(at)[0])),
            None => prop_assert!(possible.contains(&pick) || cut.is_none()),
        }

        let end = game.clone().coached();
        prop_assert!(end.is_won() || turns.is_some_and(|turns| turns < left));
        prop_assert!(end.picks.len() - game.picks.len() <= 15);
    }

    #[test]
    fn the_review_matches_the_game(game in positions()) {
        let end = game.clone().coached();
        let page = render(end.query());
        let rows = page.all("#review [data-grade]");
        prop_assert_eq!(rows.len(), end.picks.len());
        for (turn, row) in rows.iter().enumerate() {
            let cells: Vec<_> = row.child_elements().take(4).map(|cell| cell.text().collect::<String>()).collect();
            let (before, after) = (end.possible(turn), end.possible(turn + 1));
            let figures = [turn as u64 + 1, end.picks[turn], before.len() as u64, after.len() as u64];
            prop_assert_eq!(numbers_in(&cells.join(" ")), figures);

            let grade = row.attr("data-grade").unwrap();
            let is_useless = before.iter().all(|&other| other != end.picks[turn] && end.verdict(other, turn) == end.verdict(before[0], turn));
            prop_assert_eq!(&cells[3], grade);
            prop_assert!(grade == "best" || turn < game.picks.len(), "the coach's own pick is {}", grade);
            prop_assert!(grade != "wasted" || is_useless);
            prop_assert!(grade == "wasted" || !is_useless || end.kind == "warmer");
            prop_assert_eq!(row.text().any(|text| text.contains("was better")), ["weak", "wasted"].contains(&grade));
        }
    }

    #[test]
    fn a_grade_does_not_depend_on_how_the_guess_turned_out(game in positions()) {
        prop_assume!(!game.picks.is_empty());
        let turn = game.picks.len() - 1;
        let grade = |secret| {
            let page = render(Game { secret, ..game.clone() }.coached().query());
            let row = page.all("#review [data-grade]")[turn];
            (row.attr("data-grade").map(String::from), row.text().find(|text| text.contains("was better")).map(String::from))
        };
        let possible = game.possible(turn);
        let hit = possible.iter().find(|&&secret| secret == game.picks[turn]);
        prop_assert_eq!(grade(possible[0]), grade(*hit.or(possible.last()).unwrap()));
    }
}
