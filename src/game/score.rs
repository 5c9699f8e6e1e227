//! How a finished game went.

/// From the best to the worst: fewer guesses are better, and any win beats a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// In this many guesses.
    Found(u64),
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub finish: Finish,
    pub had_hints: bool,
}
