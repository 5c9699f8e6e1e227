//! The words for single values.

use super::{ISOLATES, Language};
use crate::coach::{Help, Hints};
use crate::game::{Day, Mode, Span, Verdict};
use crate::notation::date;
use crate::notation::setting::Fault;

pub fn title(say: Language, mode: Mode) -> String {
    match mode {
        Mode::Warmer => say.title_warmer(),
        Mode::Classic => say.title_classic(),
        Mode::Highlow => say.title_highlow(),
    }
}

pub fn span(say: Language, span: Span) -> String {
    if span.size() == 1 { say.number(span.low()) } else { say.range(span.low(), span.high()) }
}

/// Isolated, so that it stays in one piece. The mark keeps it from running backwards once it is copied into Arabic text.
pub fn day(say: Language, day: Day) -> String {
    let mark = if say.language_direction() == "rtl" { "\u{200E}" } else { "" };
    format!("{}{mark}{}{}", ISOLATES[0], date::write(day), ISOLATES[1])
}

/// In a word or two, for lists.
pub fn verdict(say: Language, verdict: Verdict) -> String {
    match verdict {
        Verdict::Correct => say.label_correct(),
        Verdict::Miss => say.label_miss(),
        Verdict::Warmer => say.label_warmer(),
        Verdict::Colder => say.label_colder(),
        Verdict::TooHigh => say.label_too_high(),
        Verdict::TooLow => say.label_too_low(),
    }
}

pub fn hints(say: Language, hints: Hints) -> String {
    match hints.allowed {
        Help::Nothing => say.hints_never(),
        Help::Shading => say.hints_shade(),
        Help::Coach if hints.is_on() => say.hints_coach(),
        Help::Coach => say.hints_player(),
    }
}

pub fn fault(say: Language, fault: &Fault) -> String {
    match fault {
        Fault::NotANumberUpTo(max) => say.fault_number(max),
        Fault::NotAListUpTo(max) => say.fault_list(max),
        Fault::NotOneOf(choices) => say.fault_choice(&choices.join(&say.list_comma())),
        Fault::NotAnswers => say.fault_answers(),
        // It says nothing of the mask, which would let a challenged friend read the secret.
        Fault::NotMasked => say.fault_changed(),
        Fault::SecretOutside(max) => say.fault_outside(max),
        Fault::TwoValues => say.fault_twice(),
        Fault::Missing => say.fault_missing(),
    }
}
