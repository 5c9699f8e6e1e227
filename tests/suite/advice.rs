//! The coach and the review, against a slow model that tries every secret.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::coach::review::{Mark, example, rows};
use crate::coach::{Clues, most_guesses, suggestion};
use crate::game::{Finish, Game, Kind, Rules, UpTo1000, Verdict};
use crate::support::seeded;

pub fn rules(kind: Kind, max: u64, limit: Option<u64>) -> Rules {
    Rules::usual(kind).with(UpTo1000::new(max), limit.and_then(UpTo1000::new))
}

pub fn played(rules: Rules, secret: u64, picks: &[u64]) -> Game {
    let mut game = Game::new(rules, secret).unwrap();
    for &pick in picks {
        let _ = game.play(pick);
    }
    game
}

pub fn clues(game: &Game) -> Clues {
    Clues::new(game.rules(), game.turns())
}

pub fn winning_count(game: &Game) -> Option<u64> {
    (game.finish() != Finish::Lost).then(|| game.count())
}

pub fn picks(game: &Game) -> Vec<u64> {
    game.turns().iter().map(|turn| turn.pick).collect()
}

/// The same game with every secret that would have given the same verdicts.
pub fn alike(game: &Game) -> Vec<Game> {
    let games = game.rules().range().numbers().map(|secret| played(game.rules(), secret, &picks(game)));
    games.filter(|other| other.turns() == game.turns()).collect()
}

/// Plays `pick` in each game, and sorts them by its verdict.
pub fn after(games: Vec<Game>, pick: u64) -> impl Iterator<Item = Vec<Game>> {
    let mut by_verdict: HashMap<Verdict, Vec<Game>> = HashMap::new();
    for mut game in games {
        by_verdict.entry(game.play(pick).unwrap().verdict).or_default().push(game);
    }
    by_verdict.into_values()
}

/// The counts of the games that the coach wins. It cannot tell these games apart, so one suggestion serves them all.
fn counts_from(games: Vec<Game>) -> Vec<u64> {
    if games[0].is_over() {
        return games.iter().filter_map(winning_count).collect();
    }
    let pick = suggestion(&clues(&games[0]));
    after(games, pick).flat_map(counts_from).collect()
}

pub fn counts(kind: Kind, max: u64, limit: Option<u64>) -> Vec<u64> {
    counts_from(alike(&played(rules(kind, max, limit), 1, &[])))
}

/// The worst count and the sum of all counts, where the coach always wins.
fn record(kind: Kind, max: u64, limit: Option<u64>) -> (u64, u64) {
    let counts = counts(kind, max, limit);
    assert_eq!(counts.len() as u64, max);
    (*counts.iter().max().unwrap(), counts.iter().sum())
}

pub fn coached(mut game: Game) -> Game {
    while !game.is_over() {
        game.play(suggestion(&clues(&game))).unwrap();
    }
    game
}

#[test]
fn the_coach_wins_classic_as_fast_as_can_be() {
    assert_eq!(record(Kind::Classic, 100, None), (7, 580));
    assert_eq!(record(Kind::Classic, 100, Some(7)), (7, 580));
    assert_eq!(record(Kind::Classic, 1000, None), (10, 8987));
}

#[test]
fn the_coach_wins_warmer_within_9_for_1_to_100_and_13_for_1_to_1000() {
    assert_eq!(record(Kind::Warmer, 100, None), (9, 700));
    assert_eq!(record(Kind::Warmer, 100, Some(9)).0, 9);
    assert_eq!([10, 20, 50].map(|max| record(Kind::Warmer, max, None).0), [5, 6, 8]);
    assert_eq!(record(Kind::Warmer, 1000, None), (13, 10795));
}

#[test]
fn for_the_usual_ranges_the_reviews_yardstick_is_the_coachs_own_worst() {
    for kind in [Kind::Classic, Kind::Warmer] {
        for max in [1, 2, 7, 8, 10, 20, 50, 100, 1000] {
            assert_eq!(most_guesses(rules(kind, max, None)), record(kind, max, None).0, "{kind:?} {max}");
        }
    }
}

#[test]
fn under_a_limit_the_coach_wins_as_many_as_the_manual_says() {
    let wins = |(max, limit)| counts(Kind::Warmer, max, Some(limit)).len();
    assert_eq!([(100, 5), (100, 6), (100, 7), (100, 8)].map(wins), [15, 29, 52, 90]);
    assert_eq!([(1000, 12), (200, 9), (60, 7)].map(wins), [950, 165, 50]);
    assert_eq!(counts(Kind::Classic, 1000, Some(9)).len(), 511);

    let late = alike(&played(rules(Kind::Warmer, 1000, Some(10)), 139, &[334, 554, 2, 184, 186, 94, 138, 120]));
    assert_eq!((late.len(), counts_from(late).len()), (10, 3));
}

/// Any game in progress: any range, any limit, any misses so far.
pub fn positions() -> impl Strategy<Value = Game> {
    let kind = prop::sample::select(&[Kind::Warmer, Kind::Warmer, Kind::Classic]);
    let max = prop_oneof![1..=12_u64, 1..=100_u64, 1..=1000_u64];
    (kind, max, prop::option::of(1..=12_u64)).prop_flat_map(|(kind, max, turns_left)| {
        (1..=max, prop::collection::vec(1..=max, 0..12)).prop_map(move |(secret, mut tries)| {
            tries.retain(|&pick| pick != secret);
            let count = played(rules(kind, max, None), secret, &tries).count();
            played(rules(kind, max, turns_left.map(|turns| turns + count)), secret, &tries)
        })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn advice_is_sound_from_any_position(game in positions()) {
        let (clues, games) = (clues(&game), alike(&game));
        let possible: Vec<_> = games.iter().map(Game::secret).collect();
        let unshaded: Vec<_> = game.rules().range().numbers().filter(|&number| clues.is_possible(number)).collect();
        prop_assert_eq!((clues.left(), &unshaded), (possible.len() as u64, &possible));

        // What the coach says of its pick is what the verdicts will do.
        let pick = suggestion(&clues);
        prop_assert!(possible.contains(&pick) || game.guesses_left() != Some(1));
        let misses: Vec<_> = after(games, pick).filter(|part| winning_count(&part[0]).is_none()).collect();
        prop_assert_eq!(clues.gives_clue(pick), misses.len() == 2);
        for part in misses {
            let is_above = |game: &Game| game.secret() > clues.cut_at(pick);
            prop_assert!(part.iter().all(|game| is_above(game) == is_above(&part[0])));
        }

        let end = coached(game.clone());
        prop_assert!(winning_count(&end).is_some() || game.guesses_left().is_some_and(|turns| turns < clues.left()));
        prop_assert!(end.count() - game.count() <= 15);
    }

    #[test]
    fn a_guess_of_the_coachs_is_never_marked_as_wasted(game in positions()) {
        let star = (game.rules().kind == Kind::Classic).then_some(Mark::Star);
        prop_assert!(rows(&coached(game.clone()))[game.turns().len()..].iter().all(|row| row.mark == star));
    }

    #[test]
    fn a_player_who_follows_the_coach_is_never_corrected(game in positions()) {
        let end = coached(game.restarted());
        prop_assert!(example(end.rules(), &rows(&end), true).is_none() && end.count() <= most_guesses(end.rules()));
    }
}
