//! A query, read once and validated. Links are values of the same type. docs/query.md is the format.

use super::fields::{Cause, Damage, Fields, Key};
use super::mend;
use crate::game::{Answer, DEFAULT_MAX, Difficulty, Kind, Mode, Plan, Rules, Score, unmask};
use crate::notation::setting::{self, Fault, Hints, Keyword, When};
use crate::notation::{Name, number};
use crate::wording::Language;

pub const PAGE: Key = Key::lenient("page");
pub const GAME: Key = Key::new("game");
pub const MAX: Key = typed_in("max");
pub const LIMIT: Key = typed_in("limit");
pub const DIFFICULTY: Key = Key::new("difficulty");
/// The set-up form's tapped range, or `OTHER` for the one typed as `MAX`.
pub const RANGE: Key = Key::new("range");
pub const OTHER: &str = "other";
/// A name may end in anything, and a blank one says that classic has asked.
pub const NAME: Key = Key { may_be_empty: true, without_tail: |name| name, ..Key::new("name") };
pub const HINTS: Key = Key::new("hints");
pub const LANG: Key = Key::lenient("lang");
pub const LANGUAGES: Key = Key::lenient("languages");
pub const DAY: Key = Key::lenient("day");
pub const SENT: Key = Key::lenient("sent");
/// In place of `SECRET`: everyone who opens this game gets a new one.
pub const EACH: Key = Key::lenient("each");
pub const BEAT: Key = Key::lenient("beat");
pub const COACHED: Key = Key::lenient("coached");
pub const SCORE: Key = Key::lenient("score");
pub const HELPED: Key = Key::lenient("helped");
pub const QUIT: Key = Key::lenient("quit");
pub const LAST: Key = Key::new("last");
pub const PICKED: Key = Key::new("picked");
pub const SECRET: Key = Key::new("secret");
pub const PICK: Key = Key { may_be_empty: true, ..typed_in("pick") };
/// Empty is the first question, so there even a bare tail is dropped.
pub const ANSWERS: Key = Key { may_be_empty: true, without_tail: mend::without_any_tail, ..Key::new("answers") };
pub const CHOOSE: Key = typed_in("choose");
/// The set-up form lost a secret to an error, and asks for it again.
pub const RETYPE: Key = Key::lenient("retype");
/// The button that sent a form.
pub const THEN: Key = Key::lenient("then");
/// Forms send it last, where it takes any full stop that is pasted after their address.
pub const TYPED: Key = Key::lenient("typed");

const fn typed_in(name: &'static str) -> Key {
    Key { exact_before: Some(TYPED.name), ..Key::new(name) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The set-up form, to be filled in.
    Setup,
    /// A form, sent.
    Start,
    /// The start of classic, or of any game that was set, even for a player who has a name.
    Ask,
    Invite,
    Result,
}

impl Keyword for Page {
    const WORDS: &[(&str, Self)] = &[
        ("setup", Self::Setup),
        ("start", Self::Start),
        ("ask", Self::Ask),
        ("invite", Self::Invite),
        ("result", Self::Result),
    ];
}

/// What a form's button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Play,
    Invite,
    /// The set-up form, filled in from this one.
    Setup,
}

impl Keyword for Then {
    const WORDS: &[(&str, Self)] = &[("play", Self::Play), ("invite", Self::Invite), ("setup", Self::Setup)];
}

/// Who a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Chose,
    Played(Score),
}

#[derive(Clone, Debug, Default)]
pub struct Query {
    pub page: Option<Page>,
    /// The list of languages stands in for the page.
    pub lists_languages: bool,
    pub plan: Plan,
    /// Whether the range or the limit was named, not just left to the default.
    pub fixes_plan: bool,
    pub name: Option<Name>,
    pub hints: Hints,
    /// Only one that somebody chose.
    pub language: Option<Language>,
    pub day: Option<When>,
    pub sender: Option<Sender>,
    /// On the result page, the guesses of whoever answered the challenge.
    pub score: Option<Option<u64>>,
    /// Whether this player has had hints.
    pub helped: bool,
    pub gave_up: bool,
    /// In range, oldest first.
    pub picked: Vec<u64>,
    /// In range, and not masked.
    pub secret: Option<u64>,
    pub is_drawn_for_each: bool,
    /// As it came: a bad pick is a mistake in the game, not damage to the link.
    pub pick: Option<String>,
    pub answers: Option<Vec<Answer>>,
    /// A secret for someone else, in range. No link is written with it.
    pub choose: Option<u64>,
    pub must_retype: bool,
    /// Whether the address holds what was typed into the secret's box.
    pub shows_secret: bool,
    pub then: Option<Then>,
    pub typed: bool,
    pub damage: Vec<Damage>,
}

impl Query {
    pub fn read(bytes: &[u8]) -> Self {
        let fields = &mut Fields::new(bytes);
        let is_under_way = fields.has_any(&[SECRET, PICKED, LAST, PICK, ANSWERS]);
        let mut query = Self {
            page: fields.get(PAGE, Page::read).filter(|&page| page != Page::Start || !is_under_way),
            lists_languages: is_on(fields, LANGUAGES),
            name: fields.get(NAME, |text| Ok(Name::new(text))),
            language: fields.get(LANG, |text| Ok(Language::find(text))).flatten(),
            fixes_plan: fields.has_any(&[MAX, LIMIT, DIFFICULTY, RANGE]),
            typed: is_on(fields, TYPED),
            then: fields.get(THEN, Then::read),
            ..Self::default()
        };
        if query.page == Some(Page::Start) && query.then == Some(Then::Setup) {
            query.page = Some(Page::Setup);
        }
        query.shows_secret = query.page == Some(Page::Start) && query.typed && fields.has_any(&[CHOOSE]);
        query.plan = plan(fields, query.is_form());
        // highlow has no hints. It only keeps them for the next game.
        let hints = Key { is_lenient: query.plan.mode() == Mode::Highlow, ..HINTS };
        query.hints = fields.get(hints, setting::hints).unwrap_or_default();

        match query.plan {
            Plan::Picking(rules) => {
                if !is_under_way {
                    query.read_chosen(fields, rules);
                }
                query.read_occasion(fields, rules);
                if !query.is_form() {
                    query.read_moves(fields, rules);
                }
            }
            Plan::Highlow(_) if query.is_form() => {}
            Plan::Highlow(_) => query.answers = fields.get(ANSWERS, setting::answers),
        }
        Self { damage: std::mem::take(&mut fields.damage), ..query }
    }

    fn read_chosen(&mut self, fields: &mut Fields<'_>, rules: Rules) {
        if !self.is_form() {
            self.choose =
                fields.get(Key::lenient(CHOOSE.name), |text| setting::up_to(rules.max(), text)).map(u64::from);
            return;
        }
        let typed = fields.get(CHOOSE, |text| Ok(number::read(text).ok()));
        // Stored links, from forms whose button had no name, may hold it masked.
        let number = typed.flatten().map(|number| unmask(number).filter(|_| self.then.is_none()).unwrap_or(number));
        self.choose = number.filter(|&number| rules.range().contains(number) && fields.damage.is_empty());
        self.must_retype = self.choose.is_none() && (typed.is_some() || is_on(fields, RETYPE));
    }

    fn read_occasion(&mut self, fields: &mut Fields<'_>, rules: Rules) {
        self.day = fields.get(DAY, setting::when);
        self.score =
            fields.get(SCORE, |text| setting::guesses(text, rules)).filter(|_| self.page == Some(Page::Result));
        let mut beat = fields.get(BEAT, |text| setting::guesses(text, rules));
        let mut had_hints = is_on(fields, COACHED);
        match (is_on(fields, HELPED), self.page) {
            // Nobody has played an invitation yet but its sender, who lost if there is no count.
            (true, Some(Page::Invite)) => (beat, had_hints) = (beat.or(Some(None)), true),
            (helped, _) => self.helped = helped,
        }
        let is_sent = is_on(fields, SENT) || self.page == Some(Page::Invite);
        self.sender =
            beat.map(|guesses| Sender::Played(Score { guesses, had_hints })).or(is_sent.then_some(Sender::Chose));
        self.is_drawn_for_each = is_on(fields, EACH);
    }

    fn read_moves(&mut self, fields: &mut Fields<'_>, rules: Rules) {
        self.secret = fields.get(SECRET, |text| setting::secret(text, rules));
        self.picked = fields.get(PICKED, |text| setting::picks(text, rules.max())).unwrap_or_default();
        if let Some(last) = fields.get(LAST, |text| setting::up_to(rules.max(), text)) {
            self.picked.retain(|&pick| pick != last.get());
            self.picked.push(last.get());
        }
        self.pick = fields.get(PICK, |text| Ok(text.to_owned()));
        self.gave_up = is_on(fields, QUIT) && self.secret.is_some();
        if self.has_moves() && self.secret.is_none() {
            // A new secret would contradict what the player has seen.
            fields.damage.push(Damage::missing(SECRET));
        }
    }

    /// The name, which is blank if there is none.
    pub fn player(&self) -> Name {
        self.name.clone().unwrap_or_default()
    }

    pub fn is_form(&self) -> bool {
        matches!(self.page, Some(Page::Setup | Page::Start))
    }

    pub fn has_moves(&self) -> bool {
        self.pick.is_some() || !self.picked.is_empty()
    }

    /// Whether someone set this game, and wants to hear how it went.
    pub fn is_set(&self) -> bool {
        self.is_drawn_for_each || (self.sender == Some(Sender::Chose) && self.secret.is_some())
    }

    /// What the friend who sent the game scored.
    pub fn to_beat(&self) -> Option<Score> {
        if let Some(Sender::Played(score)) = self.sender { Some(score) } else { None }
    }

    pub fn damage_to(&self, key: Key) -> Option<&Cause> {
        self.damage.iter().find(|damage| damage.key == key.name).map(|damage| &damage.cause)
    }
}

fn is_on(fields: &mut Fields<'_>, key: Key) -> bool {
    fields.get(key, setting::switch) == Some(true)
}

fn plan(fields: &mut Fields<'_>, is_form: bool) -> Plan {
    let Mode::Picking(kind) = fields.get(GAME, Mode::read).unwrap_or(Mode::DEFAULT) else {
        return Plan::Highlow(max(fields, is_form, setting::highlow_max).unwrap_or(DEFAULT_MAX));
    };
    let difficulty = if kind == Kind::Classic { fields.get(DIFFICULTY, Difficulty::read) } else { None };
    Plan::Picking(match difficulty {
        // In a form the difficulty is what was tapped last. In a link, `max` and `limit` override it.
        Some(difficulty) if is_form => difficulty.rules(),
        _ => {
            let rules = difficulty.map_or(Rules::usual(kind), Difficulty::rules);
            rules.with(max(fields, is_form, setting::up_to_1000), fields.get(LIMIT, setting::up_to_1000))
        }
    })
}

fn max<T: PartialEq>(fields: &mut Fields<'_>, is_form: bool, read: fn(&str) -> Result<T, Fault>) -> Option<T> {
    if !is_form {
        fields.get(MAX, read)
    } else if fields.is(RANGE, OTHER) {
        fields.last(Key { may_be_empty: true, ..MAX }, read)
    } else if fields.has_any(&[RANGE]) {
        fields.last(RANGE, read)
    } else {
        // Stored links have both a tapped and a typed `max`.
        fields.last(MAX, read)
    }
}
