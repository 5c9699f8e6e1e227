//! What a limit does to the coach.

use crate::advice::{counts, rules};
use crate::coach::{may_need_luck, most_guesses};
use crate::game::Kind;

/// The small ranges, those at which a limit starts to matter, and a sample. With `EVERY_RANGE` set, all of them.
fn ranges() -> Vec<u64> {
    let step = if std::env::var_os("EVERY_RANGE").is_some() { 1 } else { 150 };
    (1..100)
        .chain((100..=1000).step_by(step))
        .chain([111, 112, 194, 195, 248, 249, 411, 412, 817, 818, 905, 906])
        .collect()
}

#[test]
fn knowing_the_limit_never_makes_the_coach_win_fewer_and_any_loss_is_announced() {
    for max in ranges() {
        let free = counts(Kind::Warmer, max, None);
        assert!(free.iter().all(|&count| count <= most_guesses(rules(Kind::Warmer, max, None))), "1 to {max}");
        for limit in 1..=*free.iter().max().unwrap() {
            let wins = counts(Kind::Warmer, max, Some(limit)).len();
            assert!(wins >= free.iter().filter(|&&count| count <= limit).count(), "1 to {max} in {limit}");
            let (rules, loses) = (rules(Kind::Warmer, max, Some(limit)), (wins as u64) < max);
            assert!(may_need_luck(rules) || !loses, "1 to {max} in {limit}");
            assert!(may_need_luck(rules) == loses || max > 73, "1 to {max} in {limit}");
        }
    }
}
