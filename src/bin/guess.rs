//! `guess serve`, and the three games in the terminal.

fn main() -> std::process::ExitCode {
    guess::cli::guess()
}
