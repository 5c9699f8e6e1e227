//! What a limit does to the coach and the grades.

use proptest::prelude::*;

use crate::coach::{after, alike, coach, counts, played, rules};
use crate::game::{Game, Grade, Kind, Review, Row};
use crate::support::seeded;

/// The small ranges, the largest safe one for each limit, and a sample. With `EVERY_RANGE` set, all of them.
fn ranges() -> Vec<u64> {
    let step = if std::env::var_os("EVERY_RANGE").is_some() { 1 } else { 150 };
    (1..100).chain((100..=1000).step_by(step)).chain([129, 198, 362, 755]).collect()
}

#[test]
fn knowing_the_limit_never_makes_the_coach_win_fewer_and_any_loss_is_announced() {
    for max in ranges() {
        let free = counts(Kind::Warmer, max, None);
        for limit in 1..=*free.iter().max().unwrap() {
            let wins = counts(Kind::Warmer, max, Some(limit)).len();
            assert!(wins >= free.iter().filter(|&&count| count <= limit).count(), "1 to {max} in {limit}");
            let warns = rules(Kind::Warmer, max, Some(limit)).may_need_luck();
            assert!(warns || wins as u64 == max, "1 to {max} in {limit}");
            assert!(!warns || (wins as u64) < max || max > 81, "1 to {max} in {limit}");
        }
    }
}

/// By brute force: whether some way of playing on wins all these games, which look alike so far.
fn is_sure(games: &[Game]) -> bool {
    let (game, turns) = (&games[0], games[0].guesses_left().unwrap());
    if game.is_over() {
        return game.winning_count().is_some();
    }
    let mut open = game.rules().range().numbers().filter(|&pick| game.verdict_on(pick).is_none());
    games.len() < 1 << turns && (games.len() as u64 <= turns || open.any(|pick| stays_sure(games, pick)))
}

fn stays_sure(games: &[Game], pick: u64) -> bool {
    let parts: Vec<_> = after(games.to_vec(), pick).collect();
    let reach = 1 << (games[0].guesses_left().unwrap() - 1);
    parts.iter().all(|part| part.len() < reach || part[0].is_over()) && parts.iter().all(|part| is_sure(part))
}

fn row_of(game: &Game, pick: u64) -> Row {
    let mut next = game.clone();
    next.play(pick).unwrap();
    *Review::new(&next).rows.last().unwrap()
}

fn tight_positions(kinds: &'static [Kind], largest: u64) -> impl Strategy<Value = Game> {
    (prop::sample::select(kinds), 2..=largest, 1..=5_u64).prop_flat_map(|(kind, max, turns)| {
        (1..=max, prop::collection::vec(1..=max, 0..4)).prop_map(move |(secret, mut tries)| {
            tries.retain(|&pick| pick != secret);
            let count = played(rules(kind, max, None), secret, &tries).count();
            played(rules(kind, max, Some(count + turns)), secret, &tries)
        })
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn giving_up_a_certain_win_is_a_turning_point_and_nothing_else_is(game in tight_positions(&[Kind::Warmer, Kind::Classic], 28)) {
        let games = alike(&game);
        let was_sure = is_sure(&games);
        prop_assert_eq!(stays_sure(&games, coach(&game).suggestion()), was_sure);
        for pick in game.rules().range().numbers().filter(|&pick| game.verdict_on(pick).is_none()) {
            let (row, gives_up) = (row_of(&game, pick), was_sure && !stays_sure(&games, pick));
            prop_assert_eq!(row.lesson.is_some_and(|lesson| lesson.is_turning_point), gives_up, "{}", pick);
            prop_assert!(!gives_up || row.grade >= Some(Grade::Weak));
        }
    }

    #[test]
    fn a_limit_makes_no_classic_guess_best_but_on_the_last_turn(game in tight_positions(&[Kind::Classic], 200)) {
        let picks: Vec<_> = game.turns().iter().map(|turn| turn.pick).collect();
        let free = played(rules(Kind::Classic, game.rules().max(), None), game.secret(), &picks);
        for pick in game.rules().range().numbers().filter(|&pick| game.verdict_on(pick).is_none()) {
            let is_best = row_of(&game, pick).grade == Some(Grade::Best);
            if game.guesses_left() == Some(1) {
                prop_assert_eq!(is_best, coach(&game).is_possible(pick));
            } else {
                prop_assert!(!is_best || row_of(&free, pick).grade == Some(Grade::Best), "{}", pick);
            }
        }
    }
}
