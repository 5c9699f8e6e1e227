//! `hl [MAX]`, short for `guess highlow [MAX]`.

fn main() -> std::process::ExitCode {
    guess::cli::hl()
}
