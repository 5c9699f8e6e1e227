//! The number of the day. Links name only the day, so none of this may ever change.
//!
//! The range is dealt like a deck, one number a day, in cycles that start on 1 January 1970.
//! It is cut into the same two halves in every cycle, and each half is shuffled anew, so no number
//! returns within half a cycle.

use super::{Kind, Rules};

/// A date, counted in days from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u64);

/// The place of the day's number in the range, counted from 0.
pub fn draw(rules: Rules, Day(day): Day) -> u64 {
    let (cycle, place) = (day / rules.max(), day % rules.max());
    let mut deck: Vec<u64> = (0..rules.max()).collect();
    shuffle(&mut deck, rules.max());
    // The two games deal from opposite halves, which keeps their numbers apart.
    let is_classic = rules.kind == Kind::Classic;
    if is_classic {
        deck.reverse();
    }
    let (early, late) = deck.split_at_mut(rules.max() as usize / 2);
    let seed = mix(cycle << 16 | rules.max() << 1 | u64::from(is_classic));
    shuffle(early, seed);
    shuffle(late, !seed);
    deck[place as usize]
}

/// Fisher and Yates's shuffle. `rand` does not promise the same order in its next release.
fn shuffle(cards: &mut [u64], mut state: u64) {
    for last in (1..cards.len()).rev() {
        state = mix(state);
        cards.swap(last, (state % (last as u64 + 1)) as usize);
    }
}

/// One step of SplitMix64.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
