//! How a link hides the secret. It stops accidental spoilers, not a player with a calculator.

const MASK: u64 = 34510;

pub fn mask(secret: u64) -> u64 {
    secret * MASK
}

/// Gives nothing for a number that `mask` cannot have made.
pub fn unmask(masked: u64) -> Option<u64> {
    masked.is_multiple_of(MASK).then_some(masked / MASK)
}
