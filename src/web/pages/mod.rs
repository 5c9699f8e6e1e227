//! What each page shows. How it looks is in the template of the same name.

mod bar;
mod board;
mod ending;
pub mod error;
mod frame;
pub mod highlow;
pub mod languages;
mod menu;
pub mod play;
pub mod send;
pub mod setup;
mod share;
pub mod start;
mod steps;

use super::address::Origin;
use crate::clock::{Clock, Today};
use crate::wording::Language;

/// What a request brings besides its query.
pub struct Visit<'a> {
    pub say: Language,
    pub origin: Origin<'a>,
    pub clock: Option<Clock<'a>>,
    /// Whether a request to this server can bring a body.
    pub takes_post: bool,
}

impl Visit<'_> {
    pub fn today(&self) -> Option<Today> {
        self.clock.as_ref()?.today()
    }
}
