//! The executables and the public API, used as their users use them.
//! It is one test program, so that the helpers are built once.

mod cgi;
mod coach;
mod daily;
mod games;
mod highlow;
mod judge;
mod links;
mod mangled;
mod properties;
mod review;
mod setup;
mod sharing;
mod snapshots;
mod support;

#[cfg(all(unix, feature = "cli"))]
mod pty;
#[cfg(all(unix, feature = "cli"))]
mod serve;
#[cfg(feature = "cli")]
mod terminal;

/// These need outside programs, so they are ignored unless `make test-all` runs them.
#[cfg(all(target_os = "linux", feature = "cli"))]
mod deployed;
