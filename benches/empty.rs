//! What Rust costs before the game does anything: a program that only writes the limit's page.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(include_bytes!(env!("PAGE")))
}
