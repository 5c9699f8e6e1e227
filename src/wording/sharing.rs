//! What is said to and about a friend. None of it holds a secret, a pick or a name.

use std::cmp::Ordering;

use super::{Language, Message, Outcome, join, labels};
use crate::coach::review::Row;
use crate::game::{Day, Finish, Game, Rules, Score, Verdict};

/// A longer row of signs keeps only its end.
const MOST_SIGNS: usize = 30;
/// A longer list of counts is shortened. No game of the coach's is longer.
const MOST_COUNTS: usize = 14;

/// Which game this is, as in "Warmer or colder · 1 to 100 · 2026-12-25".
pub fn terms(say: Language, rules: Rules, day: Option<Day>) -> String {
    let mut terms = vec![labels::title(say, rules.kind.into()), say.range(1, rules.max())];
    terms.extend(rules.limit().map(|limit| say.at_most(limit)));
    terms.extend(day.map(|day| labels::day(say, day)));
    terms.join(" · ")
}

pub fn mine(say: Language, score: Score) -> String {
    let result = if let Finish::Found(count) = score.finish { say.i_found(count) } else { say.i_lost() };
    if score.had_hints { join([result, say.i_had_hints()]) } else { result }
}

pub fn friends(say: Language, score: Score) -> String {
    let result = if let Finish::Found(count) = score.finish { say.friend_found(count) } else { say.friend_lost() };
    if score.had_hints { join([result, say.friend_had_hints()]) } else { result }
}

/// One sign a guess. Too high and too low look alike, since they would lead a friend who halves to the secret.
pub fn signs(game: &Game) -> String {
    let skipped = game.turns().len().saturating_sub(MOST_SIGNS);
    let signs = game.turns()[skipped..].iter().map(|turn| match turn.verdict {
        Verdict::Correct => '✅',
        Verdict::Warmer => '🔥',
        Verdict::Colder => '🧊',
        Verdict::Miss | Verdict::TooHigh | Verdict::TooLow => '⬜',
    });
    (skipped > 0).then_some('…').into_iter().chain(signs).collect()
}

/// How many numbers were left before each guess, by which a teacher can tell care from luck.
pub fn counts(say: Language, rows: &[Row]) -> String {
    let Some(last) = rows.last() else { return String::new() };
    let mut items: Vec<String> = rows.iter().take(MOST_COUNTS).map(|row| row.count.to_string()).collect();
    if rows.len() > MOST_COUNTS {
        items.splice(MOST_COUNTS - 2.., ["…".to_owned(), last.count.to_string()]);
    }
    join([say.left_before_each(), items.join(&say.list_comma())])
}

pub fn who_did_better(say: Language, own: Finish, friend: Finish) -> String {
    match own.cmp(&friend) {
        Ordering::Less => say.you_did_better(),
        Ordering::Equal => say.tie(),
        Ordering::Greater => say.friend_did_better(),
    }
}

/// Both players read this, so it calls neither of them "you".
pub fn result(say: Language, first: Score, second: Score) -> Message {
    let headline = match first.finish.cmp(&second.finish) {
        Ordering::Less => say.first_wins(),
        Ordering::Equal => say.tie(),
        Ordering::Greater => say.second_wins(),
    };
    let players = [(say.first_player(), first), (say.second_player(), second)];
    let scores = players.map(|(who, score)| join([who, mine(say, score)]));
    Message::new(Outcome::Result, headline, [say.who_is_who()].into_iter().chain(scores))
}

/// When the next day's number comes.
pub fn wait(say: Language, minutes: u64) -> String {
    if minutes < 60 { say.next_in_minutes(minutes) } else { say.next_in_hours((minutes + 30) / 60) }
}
