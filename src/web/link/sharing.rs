//! Reads what friends send each other: an invitation, and the result that comes back.

use super::fields::Fields;
use super::quirks::old;
use super::{Cause, Duel, Page, PageKey, Round, Sender, Start};
use crate::game::{Rules, Score};
use crate::notation::setting;

pub fn page(fields: &mut Fields, start: &Start) -> Option<Page> {
    match fields.page? {
        PageKey::Invite => Some(Page::Invitation(invited(fields, start.clone()))),
        PageKey::Result => duel(fields, start).map(Page::Result),
        PageKey::Setup | PageKey::Start | PageKey::Ask => None,
    }
}

/// What the friend who sent the game scored.
pub fn friend(fields: &Fields, rules: Rules) -> Option<Score> {
    let finish = fields.lenient("beat", |text| setting::finish(text, rules));
    old::helped_sender(fields, finish).or(finish.map(|finish| Score { finish, had_hints: fields.is_on("coached") }))
}

fn invited(fields: &mut Fields, start: Start) -> Start {
    match start {
        Start::Known(round) => Start::Known(Round { sender: round.sender.or(Some(Sender::Teacher)), ..round }),
        Start::Draw(draw) if draw.is_from_teacher => start,
        Start::Draw(draw) => {
            // Each of these can take the secret's place, so one that cannot be read is the cause.
            fields.get("each", setting::switch);
            fields.get("day", setting::when);
            fields.get("choose", |text| setting::up_to(draw.rules.max(), text));
            // A challenge always has a secret. A teacher's invitation may have had `each` instead.
            if friend(fields, draw.rules).is_some() || fields.even_empty("secret").next().is_some() {
                fields.report_missing("secret");
            }
            fields.broken.get_or_insert(Cause::Unknown);
            start
        }
    }
}

/// With neither score, `page=result` is some app's own key.
fn duel(fields: &mut Fields, start: &Start) -> Option<Duel> {
    let first = friend(fields, start.rules());
    let finish = fields.lenient("score", |text| setting::finish(text, start.rules()));
    if first.is_some() != finish.is_some() {
        let key = if first.is_some() { "score" } else { "beat" };
        fields.get(key, |text| setting::finish(text, start.rules()));
        fields.report_missing(key);
    }
    let second = Score { finish: finish?, had_hints: fields.is_on("helped") };
    Some(Duel { rules: start.rules(), day: start.day(), first: first?, second })
}
