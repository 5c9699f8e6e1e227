//! One game of highlow: the computer bisects, and the player answers.

use std::num::NonZeroU64;

use super::{Span, Verdict};

/// What the player says about a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    TooHigh,
    TooLow,
    Correct,
}

impl Answer {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::Correct];
}

/// One guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The numbers that were left when the guess was made.
    pub before: Span,
    pub answer: Answer,
}

impl Step {
    pub fn guess(self) -> u64 {
        self.before.middle()
    }

    pub fn verdict(self) -> Verdict {
        match self.answer {
            Answer::TooHigh => Verdict::TooHigh,
            Answer::TooLow => Verdict::TooLow,
            Answer::Correct => Verdict::Correct,
        }
    }

    /// The numbers that the answer leaves, if any.
    pub fn after(self) -> Option<Span> {
        let guess = self.guess();
        match self.answer {
            Answer::TooHigh => self.before.below(guess),
            Answer::TooLow => self.before.above(guess),
            Answer::Correct => self.before.within(guess, guess),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The computer guesses the middle of these numbers.
    Asking(Span),
    Found(u64),
    /// The last answer leaves no number. It conflicts with an earlier answer
    /// or, where there is none, with the end of the range.
    Contradiction {
        last: Step,
        earlier: Option<Step>,
    },
}

/// A game in progress or finished. No answer follows the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bisection {
    max: NonZeroU64,
    steps: Vec<Step>,
}

impl Bisection {
    pub fn new(max: NonZeroU64) -> Self {
        Self { max, steps: Vec::new() }
    }

    pub fn replayed(max: NonZeroU64, answers: impl IntoIterator<Item = Answer>) -> Self {
        let mut game = Self::new(max);
        answers.into_iter().for_each(|answer| game.answer(answer));
        game
    }

    /// Answers the current guess. An answer after the end changes nothing.
    pub fn answer(&mut self, answer: Answer) {
        if let Stage::Asking(before) = self.stage() {
            self.steps.push(Step { before, answer });
        }
    }

    pub fn stage(&self) -> Stage {
        let Some(&last) = self.steps.last() else {
            return Stage::Asking(Span::up_to(self.max));
        };
        match last.after() {
            Some(_) if last.answer == Answer::Correct => Stage::Found(last.guess()),
            Some(left) => Stage::Asking(left),
            // The latest answer the other way set the edge that `last` crossed.
            None => {
                let earlier = self.steps.iter().copied().rfind(|step| step.answer != last.answer);
                Stage::Contradiction { last, earlier }
            }
        }
    }

    pub fn max(&self) -> u64 {
        self.max.get()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
