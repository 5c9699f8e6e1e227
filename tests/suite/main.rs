//! The executables and the public API, used as their users use them.
//! It is one test program, so that the helpers are built once.

mod advice;
mod cgi;
mod class;
mod daily;
mod facts;
mod games;
mod highlow;
mod hints;
mod judge;
mod languages;
mod limits;
mod links;
mod mangled;
mod post;
mod properties;
mod review;
mod round_trip;
mod setup;
mod sharing;
mod smallest;
mod snapshots;
mod support;

// The rules and the coach are pure and stand alone, so they are tested directly without being made public.
#[allow(dead_code, unused_imports)]
#[path = "../../src/coach/mod.rs"]
mod coach;
#[allow(dead_code, unused_imports)]
#[path = "../../src/game/mod.rs"]
mod game;

#[cfg(all(target_os = "linux", feature = "cli"))]
mod crowds;
#[cfg(all(unix, feature = "cli"))]
mod pty;
#[cfg(feature = "cli")]
mod serve;
#[cfg(feature = "cli")]
mod terminal;

/// These need outside programs, so they are ignored unless `make test-outside` runs them.
#[cfg(all(target_os = "linux", feature = "cli"))]
mod deployed;
