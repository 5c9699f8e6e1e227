//! Reads what the forms send, and says when one has to be shown.

use super::fields::Fields;
use super::quirks::old;
use super::{Button, Draw, Page, PageKey, Round, Sender, Start};
use crate::game::{DEFAULT_MAX, Difficulty, Game, Kind, Rules, UpTo1000};
use crate::notation::setting::{self, Fault, Keyword};
use crate::notation::{number, quoted};

/// What a box holds: a value, or the text that was refused.
pub type Entry<T> = Result<T, String>;

/// The set-up form. It never holds a secret.
#[derive(Clone, Debug)]
pub struct Form {
    pub kind: Kind,
    /// Empty is the usual one.
    pub max: Entry<Option<UpTo1000>>,
    pub limit: Entry<Option<UpTo1000>>,
    pub retype: Retype,
}

/// Whether the form opens with one number for all ticked, and why. That number has to be typed, since no form shows one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retype {
    No,
    /// The teacher came back to change an invitation.
    Asked,
    /// The form was sent and refused.
    AfterError,
}

impl Form {
    pub fn new(rules: Rules) -> Self {
        let (max, limit) = (UpTo1000::new(rules.max()), rules.limit().and_then(UpTo1000::new));
        Self { kind: rules.kind, max: Ok(max), limit: Ok(limit), retype: Retype::No }
    }

    /// Less what was refused.
    pub fn rules(&self) -> Rules {
        Rules::usual(self.kind).with(self.max.clone().unwrap_or_default(), self.limit.clone().unwrap_or_default())
    }
}

/// What comes of the set-up form.
pub enum SetUp {
    Starts(Rules),
    /// An invitation, or the form itself.
    Shows(Page),
}

/// What a query is, besides a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing else. So is every broken query.
    Link,
    SentForm,
    /// Its page's own link has to take its place: it holds a secret in plain, or reached an invitation by another link.
    Redirect,
    /// The address that the set-up form is posted to.
    Action,
}

/// Whether the query asks for a form, or was sent by one.
pub fn is_form(fields: &Fields) -> bool {
    fields.page == Some(PageKey::Setup) || (fields.page == Some(PageKey::Start) && !has_game_keys(fields))
}

pub fn role(fields: &Fields, page: &Page) -> Role {
    let is_sent_form = fields.page == Some(PageKey::Start) && is_form(fields);
    match page {
        _ if fields.broken.is_some() => Role::Link,
        Page::Invitation(_) if fields.page != Some(PageKey::Invite) => Role::Redirect,
        Page::Invitation(start) if plain_secret(fields, start.rules()).is_some() => Role::Redirect,
        // A secret that a form sent has to go even if it was refused or ignored.
        _ if is_sent_form && fields.is_on("typed") && fields.has_any(&["choose"]) => Role::Redirect,
        _ if is_sent_form => Role::SentForm,
        Page::Setup(_) if fields.is_on("posted") => Role::Action,
        _ => Role::Link,
    }
}

/// The set-up form. Classic's start sends a part of it.
pub fn set_up(fields: &mut Fields, kind: Kind) -> SetUp {
    let mut form = boxes(fields, kind);
    let (rules, is_refused) = (form.rules(), form.max.is_err() || form.limit.is_err());
    // "Let the game choose" wins over a number that is still in the box.
    let ignores_box = has_game_keys(fields) || fields.lenient("retype", setting::switch) == Some(false);
    let typed = fields.get("choose", |text| Ok(number::read(text).ok())).filter(|_| !ignores_box);
    let game = typed.flatten().and_then(|number| Game::new(rules, old::typed_secret(fields, number)));
    if !is_refused && let Some(game) = game {
        return SetUp::Shows(invitation_to(game));
    }
    let was_sent = fields.page == Some(PageKey::Start) || fields.is_on("typed");
    form.retype = match (typed, fields.is_on("retype")) {
        (None, false) => Retype::No,
        (None, true) if !was_sent && !is_refused => Retype::Asked,
        _ => Retype::AfterError,
    };
    if is_refused || form.retype != Retype::No || fields.page == Some(PageKey::Setup) {
        return SetUp::Shows(Page::Setup(form));
    }
    match fields.lenient("then", Button::read) {
        None | Some(Button::Play) => SetUp::Starts(rules),
        Some(Button::Setup) => SetUp::Shows(Page::Setup(form)),
        // With no number, everyone who opens the invitation draws their own.
        Some(Button::Invite) => SetUp::Shows(Page::Invitation(Start::Draw(Draw { rules, is_from_teacher: true }))),
    }
}

fn boxes(fields: &mut Fields, kind: Kind) -> Form {
    // Unlike in a link, a difficulty wins: it is the button that was pressed.
    if let Some(difficulty) = difficulty(fields, kind) {
        return Form::new(difficulty.rules());
    }
    let max = entry(top(fields), setting::up_to_1000);
    let limit = entry(fields.texts("limit").last(), setting::up_to_1000);
    Form { kind, max, limit, retype: Retype::No }
}

pub fn difficulty(fields: &mut Fields, kind: Kind) -> Option<Difficulty> {
    if kind == Kind::Classic { fields.get("difficulty", Difficulty::read) } else { None }
}

/// The game whose secret an ordinary link names in plain, as the form does.
pub fn plain_secret(fields: &Fields, rules: Rules) -> Option<Game> {
    let secret = fields.lenient("choose", |text| setting::up_to(rules.max(), text))?;
    Game::new(rules, secret.get()).filter(|_| !has_game_keys(fields))
}

pub fn invitation_to(game: Game) -> Page {
    Page::Invitation(Start::Known(Round::new(game, Some(Sender::Teacher))))
}

/// highlow's box or, once that is sent and right, its welcome.
pub fn highlow(fields: &Fields) -> Page {
    match entry(top(fields), setting::highlow_max).map(|max| max.unwrap_or(DEFAULT_MAX)) {
        Ok(max) if fields.page == Some(PageKey::Start) => Page::Welcome(max),
        max => Page::Range(max),
    }
}

/// classic asks for a name unless it has one. So does a teacher's game, which has to say whose it is.
pub fn asking_name(fields: &Fields, start: &Start) -> Option<Page> {
    let is_asked = fields.page == Some(PageKey::Ask);
    let asks = match start.rules().kind {
        Kind::Classic => is_asked || !fields.has_any(&["name"]),
        Kind::Warmer => is_asked && start.sender() == Some(Sender::Teacher),
    };
    let offers_difficulty = is_asked || !fields.has_any(&["max", "limit", "difficulty", "range"]);
    asks.then(|| match start {
        Start::Draw(Draw { rules, is_from_teacher: false }) if offers_difficulty => Page::Difficulty(*rules),
        _ => Page::AskName(start.clone()),
    })
}

/// Beside a game's own keys, `page=start` and `choose` are some app's.
fn has_game_keys(fields: &Fields) -> bool {
    fields.has_any(&["secret", "picked", "last", "pick", "answers"])
}

/// The range that was tapped, or else the one that was typed.
fn top(fields: &Fields) -> Option<&str> {
    match fields.texts("range").last() {
        Some(tapped) if tapped.eq_ignore_ascii_case("other") => fields.even_empty("max").last(),
        Some(tapped) => Some(tapped),
        // Classic's start has no `range`. Of two, as stored forms have them, the typed one came last.
        None => fields.texts("max").last(),
    }
}

fn entry<T>(text: Option<&str>, read: fn(&str) -> Result<T, Fault>) -> Entry<Option<T>> {
    text.map(|text| read(text).map_err(|_| quoted(text))).transpose()
}
