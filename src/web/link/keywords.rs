//! The keywords that only links have. Each is spelled once, for reading and for writing.

use crate::notation::setting::Keyword;

/// The value of `page`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKey {
    Setup,
    /// A form, sent.
    Start,
    Ask,
    Invite,
    Result,
}

impl Keyword for PageKey {
    const WORDS: &[(&str, Self)] = &[
        ("setup", Self::Setup),
        ("start", Self::Start),
        ("ask", Self::Ask),
        ("invite", Self::Invite),
        ("result", Self::Result),
    ];
}

/// The value of `then`: the button of a form that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Play,
    Invite,
    Setup,
}

impl Keyword for Button {
    const WORDS: &[(&str, Self)] = &[("play", Self::Play), ("invite", Self::Invite), ("setup", Self::Setup)];
}
