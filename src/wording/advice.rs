//! What the coach says, during a game and after it.

use super::{guesses, span};
use crate::game::review::{Flaw, Grade, Review};
use crate::game::{Coach, Game};

/// How many numbers are left, and which.
pub fn position(coach: &Coach) -> String {
    let (left, inside) = (coach.left(), coach.span());
    let holes = if left < inside.size() { ", less your picks" } else { "" };
    format!("{left} {} left: {}{holes}.", if left == 1 { "number is" } else { "numbers are" }, span(inside))
}

/// Why the coach suggests a number that it has itself ruled out, if it does.
pub fn caveat(coach: &Coach, pick: u64) -> String {
    match coach.split(pick) {
        split if split.can_win => String::new(),
        split if split.gives_clue() => format!(" {pick} can't win, but splits them at {}.", split.at),
        _ => format!(" {pick} can't win, but sets up a better clue."),
    }
}

impl Grade {
    /// The grade in one word, which is also its `data-grade`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Weak { .. } => "weak",
            Self::Wasted { .. } => "wasted",
        }
    }

    /// What was wrong with the guess, and what would have been better.
    pub fn lesson(self) -> Option<String> {
        let (why, better) = match self {
            Self::Best | Self::Good => return None,
            Self::Wasted { better } => ("It was already ruled out, and told you nothing.".to_owned(), better),
            Self::Weak { flaw: Flaw::CannotWin, better } => ("It could not win.".to_owned(), better),
            Self::Weak { flaw: Flaw::NoClue, better } => ("Its clue could tell you nothing new.".to_owned(), better),
            Self::Weak { flaw: Flaw::PoorSetUp, better } => ("It made the next clue less useful.".to_owned(), better),
            Self::Weak { flaw: Flaw::Uneven([low, high]), better } => {
                (format!("It split the rest unevenly, {low} against {high}."), better)
            }
        };
        Some(format!("{why} {better} was better."))
    }
}

/// Play first, and luck second.
pub fn summary(game: &Game, review: &Review) -> String {
    format!("{} {}", play(game, review), luck(game, review))
}

fn grades(review: &Review) -> impl Iterator<Item = Grade> {
    review.rows.iter().filter_map(|row| row.grade)
}

fn play(game: &Game, review: &Review) -> String {
    let were = |count: usize| if count == 1 { "was" } else { "were" };
    let best = grades(review).filter(|&grade| grade == Grade::Best).count();
    let wasted = match grades(review).filter(|grade| matches!(grade, Grade::Wasted { .. })).count() {
        0 => String::new(),
        count => format!(", and {count} {} wasted", were(count)),
    };
    match review.rows.len() {
        1 => format!("Your one guess was {}.", grades(review).map(Grade::word).collect::<String>()),
        shown if (shown as u64) < game.count() => {
            format!("Of the {shown} guesses shown, {best} {} best{wasted}.", were(best))
        }
        all if all == best => format!("Perfect play: all {all} of your guesses were best."),
        all if best == 0 => format!("None of your {all} guesses was best{wasted}."),
        all => format!("{best} of your {all} guesses {} best{wasted}.", were(best)),
    }
}

fn luck(game: &Game, review: &Review) -> String {
    let (luck, usual) = (review.luck.round(), review.without_luck.round() as u64);
    match game.score() {
        Some(_) if luck > 0.0 => format!("You were lucky, which saved you about {}.", guesses(luck as u64)),
        Some(_) if luck < 0.0 => format!("You were unlucky, which cost you about {}.", guesses(-luck as u64)),
        Some(_) => "Your luck was ordinary.".to_owned(),
        None if usual <= game.count() => "You were unlucky: play like that often wins in time.".to_owned(),
        None if grades(review).all(|grade| grade.lesson().is_none()) => {
            "You were unlucky: with this limit, even good play needs luck.".to_owned()
        }
        None => format!("With ordinary luck, play like that needs about {}.", guesses(usual)),
    }
}

/// Marks the gap in a long game's review.
pub fn omission(skipped: usize) -> String {
    format!("… {} left out …", guesses(skipped as u64))
}
