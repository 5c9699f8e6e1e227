//! One file for each page, and for each large part of one.

mod board;
pub mod error;
pub mod highlow;
pub mod play;
mod review;
pub mod start;
