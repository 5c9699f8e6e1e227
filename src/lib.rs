//! Three number-guessing games on one set of pure rules.
//!
//! [`judge`] rates a pick in the warmer game. [`Request`] is the whole web game: the `guess-cgi`
//! executable and `guess serve` are both thin shells around it, and [`respond`] is its short form.
//!
//! ```
//! use guess::{Verdict, judge, respond};
//!
//! // The secret is 42. The player picked 30, and now picks 41.
//! assert_eq!(judge(42, Some(30), 41), Verdict::Warmer);
//!
//! // The same move as a link, in which the secret is masked as 42 × 34510.
//! let page = respond(b"GET", b"secret=1449420&last=30&picked=30&pick=41", || None);
//! assert!(page.body().contains("You're getting warmer"));
//! assert!(page.into_cgi().starts_with("Status: 200 OK\r\n"));
//! ```

// Each module uses only those above it.
mod game; // the rules

mod coach; // hints and the review

mod notation; // values as people write them

mod wording; // every sentence, in every language

mod clock; // which day it is

mod host; // randomness, the time and the environment

/// Public only so that this package's executables can reach it. Not part of the API.
#[doc(hidden)]
pub mod input;

mod web; // query → route → page → response

/// Public only so that this package's executables can reach it. Not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use game::{Verdict, judge};
pub use input::LONGEST_QUERY;
pub use web::{Request, Response, respond, respond_at};
