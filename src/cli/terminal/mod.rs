//! The games as dialogues on standard input and output.

mod console;
pub mod highlow;
mod keys;
mod pipe;
pub mod round;
