//! `guess` and `hl` on piped input.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use crate::support::daemon::PATIENCE;
use crate::support::{CLASSICS, GUESS, HL, S1, S42, formatcp, get, holds, masked, moves, pipe};

/// The exit status, and both output streams.
fn run(program: &str, arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let output = pipe(Command::new(program).args(arguments.split_whitespace()), input);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    (output.status.code().unwrap(), text)
}

#[track_caller]
fn assert_run((status, text): (i32, String), expected: i32, phrases: &[&str]) {
    assert_eq!(status, expected, "{text}");
    let lower = text.to_lowercase();
    let mut rest = lower.as_str();
    for phrase in phrases {
        rest = rest.split_once(&phrase.to_lowercase()).unwrap_or_else(|| panic!("no {phrase:?} in order in {text}")).1;
    }
}

#[test]
fn the_classic_games_come_out_as_written() {
    for (name, secret, script, count) in CLASSICS {
        let (picks, verdicts): (Vec<_>, Vec<_>) = moves(script).unzip();
        let result =
            run(GUESS, &format!("classic --secret {}", masked(secret)), format!("{name}\n{}\n", picks.join("\n")));
        assert_run(result, 0, &[&["your name", name], &verdicts[..], &[name, count, "game is over"]].concat());
    }
}

#[test]
fn warmer_rates_picks_and_forgives_mistakes() {
    let result = run(GUESS, formatcp!("warmer --{S42}"), "50\n50\nugh\n\n4.2\n101\n40\n44\n ４２ \n");
    let mistakes = ["already tried", "try that guess again", "blank", "whole number", "not in this game"];
    let verdicts = ["you're getting warmer", "you're getting colder", "You got it", "4 guesses"];
    assert_run(result, 0, &[&["Nope, that's not it"], &mistakes[..], &verdicts].concat());
}

#[test]
fn a_lost_game_is_a_finished_game() {
    let result = run(GUESS, "classic --difficulty HARD --limit 2 --name Bob --secret 34510000", "1\n999\n1000\n");
    assert_run(result, 0, &["1 to 1000", "some luck", "1 guess left", "Out of guesses", "Bob", "1000"]);
}

#[test]
fn a_secret_is_drawn_when_none_is_given() {
    assert_run(run(GUESS, "warmer --max 3", "1\n2\n3\n"), 0, &["1 to 3", "You got it"]);
}

#[test]
fn hints_bring_the_coach_and_a_review() {
    let game = formatcp!("classic --name Al --{S42}");
    let phrases =
        ["100 numbers", "Try 50", "from 1 to 49", "Try 25", "Review", "still 49", "50 too high *", "1 to 49 (49)"];
    assert_run(run(GUESS, &format!("{game} --hints"), "50\n42\n"), 0, &phrases);
    assert!(!holds(&run(GUESS, game, "50\n42\n").1, "review"));
    let (_, reviewed) = run(GUESS, &format!("{game} --review"), "50\n42\n");
    assert!(reviewed.contains("Review") && !reviewed.contains("Coach:"));
}

#[test]
fn slow_misses_are_named_unless_the_coach_could_speak() {
    for (hints, is_named) in [("1", false), ("shade", true), ("never", true)] {
        let (_, said) = run(GUESS, &format!("warmer --hints --secret hints={hints}&{S42}"), "1\n2\n3\n42\n");
        assert_eq!(said.contains("You guessed 1, 2 and 3, but that ruled out little."), is_named, "{said}");
    }
}

#[test]
fn lines_are_read_however_they_were_saved() {
    let play = |input: &str| run(GUESS, formatcp!("classic --{S42}"), input);
    let expected = play("Zoë\n50\n\n42\n");
    for input in ["Zoë\r\n50\r\n\r\n42\r\n", "Zoë\r50\r\r42\r", "\u{FEFF}Zoë\n50\n\n42"] {
        assert_eq!(play(input), expected, "{input:?}");
    }
    assert_run(expected, 0, &["Zoë", "Too high", "blank", "2 guesses"]);
    assert_run(
        run(GUESS, formatcp!("warmer --{S42}"), b"4\xFF2\n\xE2\n42"),
        0,
        &["guess again", "guess again", "1 guess"],
    );
}

#[test]
fn utf_16_is_read_either_way_round_with_or_without_its_mark() {
    for (program, arguments, text) in [
        (GUESS, formatcp!("classic --{S42}"), "Zoë 🎲 李明\r\n50\r\n４２\r\n"),
        (GUESS, formatcp!("warmer --{S42}"), "50\r\n42\r\n"),
        (HL, "", "xh\r\nlc"),
    ] {
        // With no mark, only digits and keys can be told.
        for mark in [if text.is_ascii() { "" } else { "\u{FEFF}" }, "\u{FEFF}"] {
            for split in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = [mark, text].concat().encode_utf16().flat_map(split).collect();
                assert_eq!(run(program, arguments, bytes), run(program, arguments, text));
            }
        }
    }
    assert_run(
        run(GUESS, "warmer", b"\xFF\xFE\x00\xD8x\0\n\0\x34"),
        1,
        &["not a number", "not a number", "input ended"],
    );
}

#[test]
fn from_a_pipe_commands_are_only_words() {
    assert_run(
        run(GUESS, formatcp!("classic --{S42}"), "q\nquit\n?\n42\n"),
        0,
        &["Hello, q!", "not a number", "not a number", "1 guess"],
    );
}

#[test]
fn the_command_for_a_friend_plays_the_same_game() {
    for (game, secret, rules) in [
        ("warmer --max 1000", 500, "1 to 1000."),
        ("warmer --max 20", 7, "1 to 20."),
        ("classic --difficulty easy", 7, "7 guesses left"),
    ] {
        let (_, said) =
            run(GUESS, &format!("{game} --name Al --hints --secret {}", masked(secret)), format!("{secret}\n"));
        let arguments = said.lines().last().unwrap().strip_prefix("guess ").unwrap();
        assert_eq!(arguments.split(' ').next(), game.split(' ').next());
        assert_run(run(GUESS, &format!("{arguments} --name Bo"), format!("{secret}\n")), 0, &[rules, "You got it"]);
    }
}

#[test]
fn the_start_of_an_overlong_line_is_not_a_guess() {
    let input = format!("42{}x\n42\n", " ".repeat(10_000));
    assert_run(run(GUESS, formatcp!("warmer --{S42}"), input), 0, &["try that guess again", "1 guess"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_does_not_grow_memory() {
    use std::{io::Write, process::Stdio};
    let mut child = Command::new(GUESS).arg("warmer").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut peak_after = |megabytes: usize| {
        child.stdin.as_mut().unwrap().write_all(&vec![b'7'; megabytes << 20]).unwrap();
        crate::support::daemon::peak_memory(child.id())
    };
    let (early, late) = (peak_after(1), peak_after(8));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(late < early + 1000, "{early} kB, then {late} kB");
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let name = "\u{1B}[2JA\u{7}\u{9B}l";
    assert_run(run(GUESS, "classic --max 1", format!("{name}\n1\n")), 0, &["Hello, [2JAl!"]);
    assert_run(run(GUESS, &format!("warmer --max 1 --name {name}"), "1\n"), 0, &["Hello, [2JAl!"]);
}

#[test]
fn end_of_input_at_every_prompt_ends_the_program() {
    for (program, arguments, input) in [
        (GUESS, "classic", ""),
        (GUESS, "classic", "Al\n"),
        (GUESS, "warmer", "x\n"),
        (HL, "", ""),
        (HL, "", "x"),
        (HL, "", "xh\n"),
    ] {
        assert_run(run(program, arguments, input), 1, &["input ended"]);
    }
}

#[test]
fn highlow_reads_keys_from_a_pipe() {
    let expected = run(HL, "", "xhlc");
    for input in ["hHLC", "\u{FEFF}\r\nh\r\n\r\n l\tc\r\n", "éhlc and more", "xｈＬｃ", "\u{1B}[Ahlc"] {
        assert_eq!(run(HL, "", input), expected, "{input:?}");
    }
    assert_eq!(run(GUESS, "highlow", "xhlc"), expected);
    assert_run(
        expected,
        0,
        &["Welcome", "1 to 100", "My guess is 50", "My guess is 25", "My guess is 37", "Thank", "3 guesses"],
    );
    assert_run(run(HL, "", "xlhhhhhc"), 1, &["cheating", "50 is too low and 51 is too high"]);
}

#[test]
fn one_wrong_key_in_a_pipe_is_one_reminder() {
    let lines = |key: &[u8]| run(HL, "", [b"x", key, b"c"].concat()).1.lines().count();
    for key in
        [&b"q"[..], "é".as_bytes(), "🎲".as_bytes(), b"\xFF", b"\xE2\x82", b"\x1B", b"\x1B[C", b"\x1BOH", b"\x1B[1;5C"]
    {
        assert_eq!(lines(key), lines(b"") + 1, "{key:?}");
    }
}

#[test]
fn highlow_takes_a_maximum_and_ignores_what_follows() {
    for (arguments, first) in
        [("1", "1"), ("1000 --help 7", "500"), ("-- 1,000", "500"), ("18446744073709551615", "9223372036854775808")]
    {
        let phrases = [&format!("My guess is {first}."), "1 guess"];
        assert_run(run(HL, arguments, "xc"), 0, &phrases);
        assert_run(run(GUESS, &format!("highlow {arguments}"), "xc"), 0, &phrases);
    }
}

#[test]
fn wrong_usage_names_the_cause() {
    for max in ["0", "abc", "-5", "2.5", "18446744073709551616"] {
        assert_run(run(HL, max, ""), 2, &[max, "whole number from 1 to"]);
    }
    for (arguments, flag, cause) in [
        ("warmer --max 1001", "--max", "1 to 1000"),
        ("classic --limit 0", "--limit", "1 to 1000"),
        ("classic --difficulty x", "--difficulty", "easy, hard"),
        ("warmer --difficulty easy", "unexpected", "--difficulty"),
        ("warmer --secret 42", "--secret", "Set up a game"),
        ("warmer --secret http://example.org/", "--secret", "whole link"),
        ("warmer --secret http://example.org/?secret=14494", "--secret", "broken"),
        ("warmer --secret ?page=invite&eahc=1", "--secret", "a link with a part missing"),
        (formatcp!("warmer --secret ?game=classic&{S1}"), "--secret", "guess classic"),
        ("warmer --day monday", "--day", "YYYY-MM-DD"),
        (formatcp!("warmer --day today --{S1}"), "--day", "--secret"),
        ("warmer --lang xx", "--lang", "en, ar, de"),
        (formatcp!("classic --max 10 --{S42}"), "--secret", "1 to 10"),
        ("serve --listen 80800", "--listen", "address and a port"),
        ("", "Usage", "warmer"),
    ] {
        assert_run(run(GUESS, arguments, ""), 2, &[flag, cause]);
    }
}

#[test]
fn help_and_version_work() {
    assert_run(
        run(GUESS, "--help", ""),
        0,
        &["serve", "warmer", "classic", "highlow", "At a terminal", "first line is your name", "Exit status"],
    );
    assert_run(run(HL, "--help", ""), 0, &[&format!("Usage: hl{EXE_SUFFIX} [OPTIONS] [MAX]"), "first character"]);
    assert_run(run(GUESS, "--version", ""), 0, &[concat!("guess ", env!("CARGO_PKG_VERSION"))]);
    assert_run(run(HL, "--version", ""), 0, &[concat!("hl ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn closed_output_ends_the_game_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(HL).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(1), String::new()));
}

#[test]
fn ignored_arguments_are_mentioned_on_standard_error_only() {
    let (plain, spaced) =
        (pipe(Command::new(HL).arg("1"), "xc"), pipe(Command::new(HL).args(["1", "000", "000"]), "xc"));
    assert!(plain.stderr.is_empty() && plain.stdout == spaced.stdout);
    assert!(String::from_utf8(spaced.stderr).unwrap().contains("ignored"));
}

#[test]
fn a_day_or_a_pasted_link_plays_the_webs_game() {
    for (arguments, secret, rules) in [
        ("warmer --day 2026-12-25", 9, "1 to 100."),
        ("classic --max 1000 --day 2026-12-25", 83, "1 to 1000."),
        (
            "warmer --secret https://example.org/guess?page=invite&max=20&limit=4&beat=3&secret=448630).",
            13,
            "4 guesses left",
        ),
        ("classic --secret example.org/?game=classic&day=2026-12-25#top", 91, "1 to 100."),
    ] {
        assert_run(run(GUESS, &format!("{arguments} --name Al"), format!("{secret}\n")), 0, &[rules, "You got it"]);
    }
    let before = get("day=today").secret();
    let output =
        pipe(Command::new(GUESS).env_remove("TZ").args(["warmer", "--day=today", "--limit=1"]), format!("{before}\n"));
    assert!(holds(&String::from_utf8(output.stdout).unwrap(), "You got it") || get("day=today").secret() != before);
}

#[test]
fn a_day_names_its_date_and_a_challenge_the_friends_score() {
    assert_run(run(GUESS, "warmer --day 2026-12-25", "9\n"), 0, &["Number of the day 2026-12-25", "You got it"]);
    let challenge = |keys: &str, input: &str| run(GUESS, &format!("warmer --secret ?page=invite&{keys}&{S42}"), input);
    assert_run(
        challenge("beat=2&coached=1", "42\n"),
        0,
        &["found it in 2 guesses. That player had hints.", "You beat"],
    );
    assert_run(challenge("beat=1", "1\n42\n"), 0, &["found it in 1 guess", "friend did better"]);
    assert!(!challenge("day=2026-12-25", "42\n").1.contains("2026"), "that day has another number");
}

#[test]
fn a_class_invitation_with_a_number_each_plays() {
    for link in ["?page=invite&max=3&limit=7&each=1", "?page=ask&max=3&limit=7&each=1", "?max=3&limit=7&each=1"] {
        assert_run(
            run(GUESS, &format!("warmer --secret {link}"), "1\n2\n3\n"),
            0,
            &["1 to 3", "7 guesses left", "You got it"],
        );
    }
}

#[test]
fn a_flag_that_changes_a_links_rules_drops_the_friends_score() {
    for (flags, is_kept) in [("--max 9", false), ("--limit 8", false), ("--max 100", true), ("", true)] {
        let (_, said) = run(GUESS, &format!("warmer {flags} --secret ?page=invite&beat=5&{S1}"), "1\n");
        assert_eq!([said.contains("first player"), said.contains("You beat")], [is_kept; 2], "{said}");
    }
    // A secret stays what it is, and a day has a number for each range.
    for (link, secret) in [("day=2026-12-25&secret=310590", "9"), ("day=2026-12-25", "13")] {
        assert_run(run(GUESS, &format!("warmer --max 20 --secret ?{link}"), secret), 0, &["You got it"]);
    }
}

#[test]
fn a_difficulty_overrides_a_links_rules_as_max_and_limit_do() {
    let play = |flags: &str| {
        run(GUESS, &format!("classic --name Al {flags} --secret ?game=classic&limit=7&beat=5&{S42}"), "42\n")
    };
    assert_eq!(play("--difficulty hard"), play("--max 1000 --limit 9"));
    assert_eq!(play("--difficulty easy"), play(""));
    assert_run(play("--difficulty hard --limit 3"), 0, &["1 to 1000", "3 guesses left", "You got it"]);
    assert!(!play("--difficulty free").1.contains("guesses left"));
    assert_run(play("--difficulty small"), 2, &["--secret", "1 to 20"]);
}

#[test]
fn a_link_with_moves_starts_afresh_as_the_help_says() {
    assert_run(run(GUESS, formatcp!("warmer --secret ?picked=50,30&{S42}&pick=41"), "42\n"), 0, &["in 1 guess"]);
    assert_run(run(GUESS, "warmer --help", ""), 0, &["--secret", "starts afresh"]);
}

#[test]
fn a_pipe_gets_english_and_plain_digits_unless_a_language_is_asked_for() {
    let output = pipe(Command::new(HL).env("LC_ALL", "de_DE.UTF-8").arg("1000000"), "xc");
    assert!(String::from_utf8(output.stdout).unwrap().contains("My guess is 500000."));
    let (_, review) = run(GUESS, &format!("warmer --review --{S42}"), "50\n25\n42\n");
    assert!(review.is_ascii() && review.contains("is 37.5."), "{review}");
    assert_run(run(HL, "--lang de 1000000", "xc"), 0, &["Ich rate 500.000."]);
    assert_run(run(GUESS, "highlow --lang=fr 10 ignored", "xc"), 0, &["Je propose 5."]);
}

#[test]
fn columns_line_up_with_wide_characters() {
    let (_, said) = run(GUESS, formatcp!("warmer --lang ja --review --{S42}"), "50\n30\n41\n42\n");
    // Every character beyond ASCII in these rows takes two columns.
    let width = |line: &str| line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let widths: Vec<_> = said.lines().filter(|line| line.ends_with(['.', '#'])).map(width).collect();
    assert_eq!(widths, [widths[0]; 4], "{said}");
    assert!(!said.contains("。 "), "{said}");
}

#[test]
fn a_program_can_write_one_key_and_wait_for_the_answer() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let mut child = Command::new(HL).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    for (key, answer) in [("x", "My guess is 50"), ("h", "My guess is 25"), ("c", "Your number is 25")] {
        child.stdin.as_mut().unwrap().write_all(key.as_bytes()).unwrap();
        while !lines.recv_timeout(PATIENCE).expect(answer).starts_with(answer) {}
    }
    assert!(child.wait().unwrap().success());
}
