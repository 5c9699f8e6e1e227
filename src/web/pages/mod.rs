//! One file for each page, and for each large part of one.

mod board;
pub mod error;
pub mod highlow;
mod review;
pub mod round;
pub mod start;
