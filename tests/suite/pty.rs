//! `guess` and `hl` on a real pseudo-terminal.

use std::process::Command;

use rustix::process::Signal;

use crate::support::daemon::{signal, wait_until};
use crate::support::pty::Terminal;
use crate::support::{GUESS, HL, S1, S42, formatcp};

fn hl_at_its_first_guess() -> Terminal {
    let mut terminal = Terminal::start(&[HL]);
    terminal.press("", "ready.");
    terminal.press("\x1B[A", "Is it right?\r\n");
    terminal
}

#[test]
fn hl_acts_on_single_keys_in_either_case() {
    let mut terminal = hl_at_its_first_guess();
    terminal.press("h", "My guess is 25");
    terminal.press("Ｌ", "My guess is 37");
    terminal.press("c", "3 guesses");
    terminal.assert_restored_on_exit(0);
}

#[test]
fn one_wrong_key_is_one_reminder_line() {
    let mut terminal = hl_at_its_first_guess();
    // Right and Home end in C and H; Ctrl-L and Alt-h are not l and h.
    for key in ["x", "é", "\x1B", "\x1B[C", "\x1BOH", "\x1B[15~", "\x0C", "\x1Bh"] {
        assert!(terminal.press(key, "\r\n").starts_with("Press h if"), "{key:?}");
    }
    assert_eq!(terminal.press("c", "\r\n"), "> 50 is correct\r\n");
}

#[test]
fn hl_starts_on_enter_and_then_passes_over_white_space_in_silence() {
    let mut terminal = Terminal::start(&[HL]);
    terminal.press("", "ready.");
    terminal.press("\r", "Is it right?");
    assert!(!terminal.press("h\r\n l \t\r\nc", "3 guesses").contains("Press h"));
}

#[test]
fn the_terminal_is_restored_however_hl_ends() {
    for (keys, phrase) in [("lhhhhh", "cheating"), ("\x04", "input ended")] {
        let mut terminal = hl_at_its_first_guess();
        terminal.press(keys, phrase);
        terminal.assert_restored_on_exit(1);
    }
    let mut terminal = hl_at_its_first_guess();
    terminal.press("\x03", "");
    terminal.assert_restored_on_death_by("Interrupt");
}

const PROMPTS: [(&[&str], &str); 3] =
    [(&[HL], "ready."), (&[GUESS, "classic"], "name? "), (&[GUESS, "warmer"], "Your guess: ")];

#[test]
fn ctrl_c_and_ctrl_d_end_the_game_at_every_prompt() {
    for (words, prompt) in PROMPTS {
        let pressed = |key: &str| {
            let mut terminal = Terminal::start(words);
            terminal.press("", prompt);
            terminal.press(key, "");
            terminal
        };
        pressed("\x03").assert_restored_on_death_by("Interrupt");
        pressed("\x04").assert_restored_on_exit(1);
    }
}

#[test]
fn colour_shows_on_a_terminal_unless_refused() {
    for (setting, has_colour) in [("A=1", true), ("NO_COLOR=1", false), ("TERM=dumb", false)] {
        let mut terminal = Terminal::start(&["env", setting, GUESS, "warmer", formatcp!("--{S42}")]);
        let shown = terminal.press("50\r41\r42\r", "3 guesses");
        assert_eq!(shown.contains("\x1B[1m"), has_colour, "{shown:?}");
        terminal.assert_restored_on_exit(0);
    }
}

#[test]
fn a_bad_argument_cannot_steer_the_terminal() {
    let mut terminal = Terminal::start(&[HL, "\x1B[2J\x07"]);
    let shown = terminal.press("", "whole number");
    assert!(!shown.contains("\x1B[2J") && !shown.contains('\x07'), "{shown:?}");
}

#[test]
fn the_cgi_executable_does_not_wait_for_a_query_from_a_terminal() {
    let mut terminal = Terminal::start(&[env!("CARGO_BIN_EXE_guess-cgi")]);
    terminal.press("", "</html>");
    terminal.assert_restored_on_exit(0);
}

#[test]
fn text_and_help_wrap_between_words_at_the_terminals_width() {
    let game = ["classic", "--difficulty=hard", "--hints", "--name=Al", formatcp!("--{S1}")];
    for columns in [40, 50, 80] {
        for (words, keys, end) in [
            ([&[HL][..], &["1000000"]].concat(), "xlc", "over."),
            ([&[GUESS][..], &game].concat(), "2\r3\r1\r", "34510\r\n"),
            ([&[GUESS][..], &game, &["--lang=ja"]].concat(), "2\r3\r1\r", "guess classic"),
            (vec![GUESS, "classic", "--help"], "", "given."),
        ] {
            // A dumb terminal gets no escape sequences, which would have to be left out of the widths.
            let mut terminal = Terminal::with_columns(columns, &[&["env", "TERM=dumb"], &words[..]].concat());
            let start = terminal.press("", if words[0] == HL { "ready." } else { "" });
            let shown = start + &terminal.press(keys, end).replace("Your guess: ", "").replace("きみの予想： ", "");
            let width = |line: &str| line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<u16>();
            assert!(shown.lines().all(|line| width(line) <= columns), "{columns}: {shown}");
            let whole = if words[0] == HL { "1,000,000" } else { "1000" };
            assert!(shown.contains(whole) && shown.lines().any(|line| width(line) > columns - 12), "{shown}");
        }
    }
}

#[test]
fn arrows_home_and_end_edit_the_line() {
    let mut terminal = Terminal::start(&[GUESS, "classic", formatcp!("--{S42}")]);
    terminal.press("", "name? ");
    terminal.press("bi\x1B[HR\x1B[Fn\x1B[D\x1B[D\x1B[Do\r", "Hello, Robin!");
    terminal.press("", "Your guess: ");
    terminal.press("2\x1B[D4\r", "You got it");
    terminal.assert_restored_on_exit(0);
}

#[test]
fn a_lone_escape_does_nothing() {
    let mut terminal = Terminal::start(&[GUESS, "warmer", formatcp!("--{S42}")]);
    terminal.press("", "Your guess: ");
    terminal.press("\x1B", "");
    // The player's pause, which is what makes it a lone key.
    std::thread::sleep(std::time::Duration::from_secs(2));
    terminal.press("42\r", "You got it");
}

#[test]
fn one_signal_ends_hl_and_the_terminal_is_restored() {
    for (sent, name) in [(Signal::INT, "Interrupt"), (Signal::TERM, "Terminated"), (Signal::HUP, "Hangup")] {
        let mut terminal = hl_at_its_first_guess();
        assert!(terminal.is_raw());
        signal(terminal.child.process_id().unwrap(), sent);
        terminal.assert_restored_on_death_by(name);
    }
}

#[test]
fn one_kill_ends_a_line_game() {
    for (words, prompt) in &PROMPTS[1..] {
        for (sent, name) in [(Signal::TERM, "Terminated"), (Signal::HUP, "Hangup")] {
            let mut terminal = Terminal::start(words);
            terminal.press("", prompt);
            signal(terminal.child.process_id().unwrap(), sent);
            terminal.assert_dies_by(name);
        }
    }
}

#[test]
fn the_flag_wins_then_the_locale() {
    for (variables, flag, greeting) in [
        ("LANG=de_DE.UTF-8", "", "Rate meine Zahl"),
        ("LANG=de_DE.UTF-8", "--lang=es", "Adivina"),
        ("LANG=de_DE LC_MESSAGES=fr_FR@euro", "", "Devine"),
        ("LC_ALL=pt_BR LC_MESSAGES=fr_FR", "", "Adivinhe"),
        ("LANG=de_DE LANGUAGE=sv:uk", "", "Вгадай"),
        ("LC_ALL=C LANGUAGE=uk LANG=de_DE", "", "Guess my"),
        ("LANG=de_DE.utf8@euro", "", "Rate meine Zahl"),
        ("LANG=de_DE.ISO-8859-1", "", "Guess my"),
        ("LANG=ja_JP.UTF-8 LC_CTYPE=ja_JP.eucJP", "", "Guess my"),
        ("LC_CTYPE=de_DE", "", "Guess my"),
    ] {
        let words = ["env"].into_iter().chain(variables.split(' ')).chain([GUESS, "warmer", flag]);
        Terminal::start(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>()).press("", greeting);
    }
}

#[test]
fn a_person_can_ask_for_one_hint_and_give_up() {
    for word in ["q", " Quit ", "ｑ"] {
        let mut terminal = Terminal::start(&[GUESS, "classic", "--name=Al", "--limit=3", formatcp!("--{S42}")]);
        terminal.press("", "Type ? for a hint. Type q to give up.");
        terminal.press("", "Your guess: ");
        terminal.press("?\r", "Try 50.");
        terminal.press("50\r", "2 guesses left");
        assert!(!terminal.press("", "Your guess: ").contains("Coach"));
        terminal.press(&format!("{word}\r"), "My number was 42.");
        terminal.assert_restored_on_exit(0);
    }
    Terminal::start(&[HL]).press("", "Ctrl-C leaves the game.");
}

#[test]
fn once_the_coach_was_asked_the_review_names_no_slow_guesses() {
    for (link, keys, is_named) in [("", "", true), ("", "?\r", false), ("hints=never&", "?\r", true)] {
        let mut terminal = Terminal::start(&[GUESS, "warmer", "--review", &format!("--secret=?{link}{S42}")]);
        terminal.press("", "Your guess: ");
        let said = terminal.press(&format!("1\r2\r{keys}3\rq\r"), "A good way to play");
        assert_eq!(said.contains("You guessed 1, 2 and 3"), is_named, "{said}");
    }
}

#[test]
fn a_word_and_no_other_mistake_brings_the_reminder_of_the_commands() {
    let mut terminal = Terminal::start(&[GUESS, "warmer", formatcp!("--{S42}")]);
    terminal.press("", "Your guess: ");
    for (typed, reminds) in [("help", true), ("exit", true), ("101", false), ("50", false)] {
        terminal.press(&format!("{typed}\r"), "\r\n");
        let shown = terminal.press("", "Your guess: ");
        assert_eq!(shown.contains("Type ? for a hint. Type q to give up."), reminds, "{shown}");
    }
}

#[test]
fn a_link_allows_no_more_help_than_on_the_web() {
    for (hints, answer) in [("never", "This game has no hints."), ("shade", "from 1 to 100.")] {
        let mut terminal = Terminal::start(&[GUESS, "warmer", "--hints", &format!("--secret=?hints={hints}&{S42}")]);
        let shown =
            terminal.press("", "Your guess: ") + &terminal.press("？\r", answer) + &terminal.press("", "Your guess: ");
        assert!(!shown.contains("Try ") && !shown.contains("Coach"), "{shown}");
    }
}

/// A shell with job control, at its prompt. It has no line editor, so it leaves the terminal cooked.
fn shell() -> Terminal {
    let mut shell = Terminal::start(&["env", "PS1=shell> ", "HISTFILE=", "bash", "--norc", "--noediting", "-i"]);
    shell.press("", "shell> ");
    shell
}

fn wait_until_no_job_is_left(shell: &mut Terminal) {
    wait_until("the job is gone", || shell.press("echo jobs: $(jobs -p | wc -l)\r", "shell> ").contains("jobs: 0"));
}

#[test]
#[ignore = "needs bash"]
fn ctrl_c_stops_a_loop_at_the_prompt_and_in_a_script() {
    for (words, prompt) in PROMPTS {
        for feed in ["", "sleep 60 |"] {
            let repeated = format!("while :; do {feed} {}; done", words.join(" "));
            for command in [format!("bash -c '{repeated}'"), repeated] {
                let mut shell = shell();
                shell.press(&format!("{command}\r"), prompt);
                shell.press("\x03", "shell> ");
                assert!(!shell.is_raw());
                shell.press("echo status $?\r", "status 130");
            }
        }
    }
}

#[test]
#[ignore = "needs bash and procps"]
fn a_signal_for_the_game_alone_leaves_its_script_running() {
    let mut script =
        Terminal::start(&["bash", "-c", &format!("sh -c 'echo $$ plays; exec {GUESS} warmer'; echo status $?")]);
    let id = crate::support::numbers_in(&script.press("", " plays"))[0];
    script.press("", "Your guess: ");
    // The line editor hears a SIGINT only while it waits for a key.
    let state = || Command::new("ps").args(["-o", "state=", "-p", &id.to_string()]).output().unwrap().stdout;
    wait_until("the game sleeps", || state().starts_with(b"S"));
    signal(id as u32, Signal::INT);
    script.press("", "status 130");
}

#[test]
#[ignore = "needs bash"]
fn a_stopped_game_can_be_killed() {
    for (game, prompt) in
        [(format!("{GUESS} warmer"), "guess: "), (format!("{GUESS} classic"), "name? "), (HL.into(), "ready.")]
    {
        let mut shell = shell();
        shell.press(&format!("{game}\r"), prompt);
        assert!(shell.press("\x1A", "shell> ").contains("Stopped"));
        assert!(!shell.is_raw());
        shell.press("kill %1\r", "shell> ");
        wait_until_no_job_is_left(&mut shell);
    }
}

#[test]
#[ignore = "needs bash"]
fn a_line_game_in_the_background_ends_on_one_kill() {
    for (words, prompt) in &PROMPTS[1..] {
        let mut shell = shell();
        shell.press(&format!("{}\r", words.join(" ")), prompt);
        shell.press("\x1A", "shell> ");
        shell.press("bg\r", "shell> ");
        wait_until("the game wants the terminal back", || shell.press("jobs\r", "shell> ").contains("Stopped"));
        shell.press("kill %1\r", "shell> ");
        wait_until_no_job_is_left(&mut shell);
    }
}

#[test]
#[ignore = "needs bash"]
fn timeout_ends_a_game_that_it_keeps_from_the_terminal() {
    shell().press(&format!("sh -c 'timeout 1 {GUESS} warmer; echo status $?'\r"), "status 124");
}

#[test]
#[ignore = "needs bash"]
fn hl_repeats_its_question_and_takes_single_keys_after_a_stop() {
    let mut shell = shell();
    shell.press(&format!("sh -c 'echo $$ and; exec {HL}'\r"), "and; exec");
    let id = crate::support::numbers_in(shell.press("", " and\r\n").rsplit('\'').next().unwrap()).pop().unwrap();
    shell.press("", "ready.");
    shell.press("x", "My guess is 50");
    for (key, guess) in [("h", "My guess is 25"), ("l", "My guess is 37")] {
        // First by Ctrl-Z, then by a signal that hl cannot see coming.
        if key == "l" {
            signal(id as u32, Signal::STOP);
        }
        shell.press(if key == "h" { "\x1A" } else { "" }, "shell> ");
        assert!(!shell.is_raw());
        shell.press("fg\r", "");
        shell.press("", if key == "h" { "My guess is 50" } else { "My guess is 25" });
        assert!(shell.is_raw());
        shell.press(key, guess);
    }
    shell.press("c", "shell> ");
    assert!(!shell.is_raw());
}

#[test]
#[ignore = "needs bash"]
fn hl_writes_plain_lines_into_a_pipe() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut shell = shell();
    shell.press(&format!("{HL} | tee {}\r", log.path().display()), "ready.\r\n");
    shell.press("xc", "shell> ");
    let logged = std::fs::read_to_string(log.path()).unwrap();
    assert!(logged.ends_with("The game is over.\n") && !logged.contains('\r'), "{logged:?}");
}

#[test]
#[ignore = "needs bash"]
fn a_line_game_repeats_its_question_after_a_stop() {
    let mut shell = shell();
    shell.press(&format!("{GUESS} warmer --{S42}\r"), "Your guess: ");
    shell.press("4\x1A", "shell> ");
    shell.press("fg\r", "Your guess: 4");
    shell.press("2\r", "You got it");
}
