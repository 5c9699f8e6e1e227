//! The public `judge`, against the rule stated another way.

use guess::{Verdict, judge};

#[test]
fn every_secret_last_and_pick_from_1_to_100() {
    for secret in 1..=100 {
        for pick in 1..=100 {
            let first = if pick == secret { Verdict::Correct } else { Verdict::Miss };
            assert_eq!(judge(secret, None, pick), first, "secret {secret}, first pick {pick}");

            for last in 1..=100 {
                // Warmer means strictly on the pick's side of the point halfway between the two.
                let warmer = (pick > last && 2 * secret > pick + last) || (pick < last && 2 * secret < pick + last);
                let expected = match (pick == secret, warmer) {
                    (true, _) => Verdict::Correct,
                    (_, true) => Verdict::Warmer,
                    _ => Verdict::Colder,
                };
                assert_eq!(judge(secret, Some(last), pick), expected, "secret {secret}, {last} then {pick}");
            }
        }
    }
}

#[test]
fn extreme_numbers_do_not_overflow() {
    assert_eq!(judge(0, Some(u64::MAX), u64::MAX - 1), Verdict::Warmer);
    assert_eq!(judge(u64::MAX, Some(1), 0), Verdict::Colder);
}
