//! The middle is the yardstick: what holds for every grade, against a slow model that tries every secret.

use proptest::prelude::*;

use crate::advice::{after, alike, coach, played, positions, rules, winning_count};
use crate::coach::{Grade, Rating, Review};
use crate::game::{Game, Kind};
use crate::support::seeded;

fn rating(game: &Game, pick: u64) -> Rating {
    let mut next = game.clone();
    next.play(pick).unwrap();
    Review::new(&next).rows.last().unwrap().rating.unwrap()
}

fn open(game: &Game) -> impl Iterator<Item = u64> {
    game.rules().range().numbers().filter(|&pick| game.verdict_on(pick).is_none())
}

/// The count of each game, after `pick` and then the middle every time.
fn counts_by_middles(games: Vec<Game>, pick: u64) -> Vec<u64> {
    let on = |part: Vec<Game>| match winning_count(&part[0]) {
        Some(count) => vec![count],
        None => counts_by_middles(part.clone(), part[(part.len() - 1) / 2].secret()),
    };
    after(games, pick).flat_map(on).collect()
}

/// By brute force: whether some way of playing on wins all these games, which look alike so far.
fn is_sure(games: &[Game]) -> bool {
    let (game, turns) = (&games[0], games[0].guesses_left().unwrap());
    if game.is_over() {
        return winning_count(game).is_some();
    }
    games.len() < 1 << turns && games.iter().any(|game| stays_sure(games, game.secret()))
}

fn stays_sure(games: &[Game], pick: u64) -> bool {
    let mut parts: Vec<_> = after(games.to_vec(), pick).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts.iter().all(|part| is_sure(part))
}

/// The longest game that takes only best guesses.
fn longest_best(games: Vec<Game>) -> u64 {
    let best: Vec<_> = open(&games[0]).filter(|&pick| rating(&games[0], pick).grade == Grade::Best).collect();
    // The outermost leave the most.
    let parts = [best[0], best[best.len() - 1]].into_iter().flat_map(|pick| after(games.clone(), pick));
    parts.map(|part| if part[0].is_over() { part[0].count() } else { longest_best(part) }).max().unwrap()
}

#[test]
fn in_classic_best_guesses_never_take_longer_than_halving() {
    for max in (1..=40).chain([63, 64, 100]) {
        let longest = longest_best(alike(&played(rules(Kind::Classic, max, None), 1, &[])));
        assert_eq!(longest, u64::from(max.ilog2()) + 1, "{max}");
    }
    let start = played(rules(Kind::Classic, 100, None), 1, &[]);
    let grades = [24, 25, 36, 37, 64, 65, 76, 77].map(|pick| rating(&start, pick).grade);
    assert_eq!(format!("{grades:?}"), "[Weak, Good, Good, Best, Best, Good, Good, Weak]");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_middle_is_best_and_near_it_is_good_and_a_fault_can_be_checked(game in positions()) {
        let possible: Vec<_> = alike(&game).iter().map(Game::secret).collect();
        let (count, last) = (possible.len(), possible.len() - 1);
        let middles = [possible[last / 2], possible[count / 2]];
        let near = &possible[last / 4..count - last / 4];
        let sample = open(&game).step_by(1 + game.rules().max() as usize / 20);
        for pick in sample.chain(middles).chain([near[0], near[near.len() - 1], coach(&game).suggestion()]) {
            let Rating { grade, before, middle, is_ruled_out, is_near_middle, is_turning_point } = rating(&game, pick);
            prop_assert_eq!((before.low(), middle, before.high()), (possible[0], middles[0], possible[last]));
            prop_assert_eq!((is_ruled_out, is_near_middle), (!possible.contains(&pick), near.contains(&pick)), "{}", pick);
            prop_assert!(grade == Grade::Best || !(middles.contains(&pick) || pick == coach(&game).suggestion()));
            prop_assert!(grade <= Grade::Good || !is_near_middle || is_turning_point);
            prop_assert!(grade != Grade::Good || is_near_middle);
            prop_assert!(grade != Grade::Wasted || is_ruled_out);
            prop_assert!(game.guesses_left() != Some(1) || (grade == Grade::Best) != is_ruled_out);
        }
    }

    #[test]
    fn any_other_guess_is_best_just_if_it_does_as_well_as_the_middle(game in positions()) {
        let rules = game.rules();
        prop_assume!(rules.max() <= 60 && game.guesses_left() != Some(1));
        let picks: Vec<_> = game.turns().iter().map(|turn| turn.pick).collect();
        let games = alike(&played(crate::advice::rules(rules.kind, rules.max(), None), game.secret(), &picks));
        let record = |pick| {
            let counts = counts_by_middles(games.clone(), pick);
            let wins = counts.iter().filter(|&&count| rules.limit().is_none_or(|limit| count <= limit)).count();
            (counts.iter().sum::<u64>(), wins)
        };
        let middles = [(games.len() - 1) / 2, games.len() / 2].map(|place| record(games[place].secret()));
        for pick in open(&game).filter(|&pick| pick != coach(&game).suggestion()) {
            let (guesses, wins) = record(pick);
            let does_as_well = middles.iter().any(|middle| guesses <= middle.0 && wins >= middle.1);
            prop_assert_eq!(rating(&game, pick).grade == Grade::Best, does_as_well, "{}", pick);
        }
    }

    #[test]
    fn giving_up_a_certain_win_in_classic_is_a_turning_point_and_nothing_else_is(
        (max, secret) in (2..=28_u64).prop_flat_map(|max| (Just(max), 1..=max)),
        limit in 1..=5_u64,
        first in 0..=28_u64,
    ) {
        let game = played(rules(Kind::Classic, max, Some(limit)), secret, &[first]);
        prop_assume!(!game.is_over());
        let games = alike(&game);
        for pick in open(&game) {
            let (rating, gives_up) = (rating(&game, pick), is_sure(&games) && !stays_sure(&games, pick));
            prop_assert_eq!(rating.is_turning_point, gives_up, "{}", pick);
            prop_assert!(!gives_up || rating.grade >= Grade::Weak);
        }
    }
}
