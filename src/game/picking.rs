//! One game of warmer or classic: a secret, and the picks played against it.

use std::rc::Rc;

use super::judge::compare;
use super::{Day, Finish, Kind, Rules, Verdict, daily, judge};

/// A pick that counted, and what the game said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub pick: u64,
    pub verdict: Verdict,
}

/// Why a pick did not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Blank,
    Word,
    Fraction,
    OutOfRange,
    Repeat(u64),
    AfterTheEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    GaveUp,
}

/// A game in progress or finished. Its secret and its picks are in range, no
/// pick is there twice, and none follows the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: u64,
    /// Shared, since each link of a page holds a copy of the game, and a long game has many turns.
    turns: Rc<Vec<Turn>>,
    /// The turns again, indexed by pick, so that a replay takes linear time.
    verdicts: Vec<Option<Verdict>>,
    gave_up: bool,
}

impl Game {
    /// A fresh game, or `None` if the secret is out of range.
    pub fn new(rules: Rules, secret: u64) -> Option<Self> {
        rules.range().contains(secret).then(|| Self::fresh(rules, secret))
    }

    /// A fresh game whose secret comes from 64 random bits. No secret is more
    /// likely than another by as much as one part in 10^16.
    pub fn drawn(rules: Rules, random: u64) -> Self {
        Self::fresh(rules, 1 + random % rules.max())
    }

    /// A fresh game that is the same for everyone on this day.
    pub fn daily(rules: Rules, day: Day) -> Self {
        Self::drawn(rules, daily::draw(rules, day))
    }

    /// The same rules and secret, with nothing played.
    pub fn restarted(&self) -> Self {
        Self::fresh(self.rules, self.secret)
    }

    fn fresh(rules: Rules, secret: u64) -> Self {
        Self { rules, secret, turns: Rc::default(), verdicts: vec![None; rules.max() as usize + 1], gave_up: false }
    }

    /// Plays one pick. A mistake changes nothing.
    pub fn play(&mut self, pick: u64) -> Result<Turn, Mistake> {
        if self.is_over() {
            return Err(Mistake::AfterTheEnd);
        }
        if !self.rules.range().contains(pick) {
            return Err(Mistake::OutOfRange);
        }
        if self.verdict_on(pick).is_some() {
            return Err(Mistake::Repeat(pick));
        }
        let verdict = match self.rules.kind {
            Kind::Warmer => judge(self.secret, self.last_pick(), pick),
            Kind::Classic => compare(self.secret, pick),
        };
        let turn = Turn { pick, verdict };
        Rc::make_mut(&mut self.turns).push(turn);
        self.verdicts[pick as usize] = Some(verdict);
        Ok(turn)
    }

    /// Ends the game, unless it is over already.
    pub fn give_up(&mut self) {
        self.gave_up = true;
    }

    pub fn status(&self) -> Status {
        if self.last_pick() == Some(self.secret) {
            Status::Won
        } else if self.guesses_left() == Some(0) {
            Status::Lost
        } else if self.gave_up {
            Status::GaveUp
        } else {
            Status::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn secret(&self) -> u64 {
        self.secret
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many guesses have counted.
    pub fn count(&self) -> u64 {
        self.turns.len() as u64
    }

    /// How the game stands if it ends now.
    pub fn finish(&self) -> Finish {
        if self.status() == Status::Won { Finish::Found(self.count()) } else { Finish::Lost }
    }

    pub fn last_pick(&self) -> Option<u64> {
        self.turns.last().map(|turn| turn.pick)
    }

    pub fn guesses_left(&self) -> Option<u64> {
        self.rules.guesses_left(self.turns.len())
    }

    /// What the game said about `number`, if it was picked.
    pub fn verdict_on(&self, number: u64) -> Option<Verdict> {
        *self.verdicts.get(usize::try_from(number).ok()?)?
    }
}
