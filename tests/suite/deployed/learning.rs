//! The way in for a student: the README's command, the smallest game under a server, and the first exercise.

use std::fs;
use std::process::Command;

use super::site::{PROJECT, Site, free_port, run};
use crate::smallest::assert_plays_as_the_real_game;
use crate::support::daemon::fetch;
use crate::support::{Page, S42};

const MANUAL: &str = include_str!("../../../docs/design.md");

/// The manual's first block of code of this kind.
fn block(kind: &str) -> &'static str {
    MANUAL.split_once(&format!("```{kind}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
#[ignore = "needs apache2, grep and make"]
fn the_readmes_command_shows_just_the_verdict_and_its_program_plays_under_apache() {
    let command = include_str!("../../../README.md").lines().find_map(|line| line.strip_prefix("$ QUERY_STRING"));
    let said = run(Command::new("sh").current_dir(PROJECT).args(["-c", &format!("QUERY_STRING{}", command.unwrap())]));
    assert_eq!(said, "<p id=\"verdict\">You're getting warmer! Guess again.</p>\n");
    assert!(include_str!("../../../README.md").contains(&said));

    let site = Site::new();
    let built = std::path::Path::new(env!("CARGO_BIN_EXE_guess-cgi")).with_file_name("examples/smallest");
    run(Command::new("install").arg(built).arg(site.executable()));
    let apache = site.apache("cgid");
    assert_eq!(fetch(&apache.url, "").text("title"), "Guess");
    assert_plays_as_the_real_game(|query| fetch(&apache.url, query));
    assert_eq!(fetch(&apache.url, "secret=%FF").says("broken").status, 400);
}

#[test]
#[ignore = "needs busybox, lynx, make and the crate registry"]
fn the_smallest_game_builds_alone_and_plays_in_a_browser_as_written() {
    let (site, port) = (Site::new(), free_port());
    let project = format!("{}/guess", site.folder);
    fs::create_dir_all(format!("{project}/docs")).unwrap();
    fs::copy(format!("{PROJECT}/docs/smallest.rs"), format!("{project}/docs/smallest.rs")).unwrap();
    let (build, serve) = block("sh").trim_end().rsplit_once('\n').unwrap();
    run(Command::new("sh").current_dir(&project).env_remove("CARGO_TARGET_DIR").args(["-ec", build]));
    let serve = format!("cd ../smallest && exec {}", serve.replace("8080", &port.to_string()));
    let _server = site.serve(port, &["env", "--chdir", &project, "sh", "-c", &serve]);

    assert!(MANUAL.contains("<http://127.0.0.1:8080/cgi-bin/smallest>"));
    let url = format!("http://127.0.0.1:{port}/cgi-bin/smallest");
    assert_plays_as_the_real_game(|query| fetch(&url, query));
    let shown = |url: &str| run(Command::new("lynx").args(["-dump", "-width=200", url]));
    let board = shown(&format!("{url}?{S42}"));
    assert!(shown(board.split_whitespace().find(|link| link.ends_with("&pick=42")).unwrap()).contains("You got it"));

    let (own, rebuild) = (format!("{}/smallest", site.folder), build.lines().last().unwrap());
    let source = format!("{own}/src/main.rs");
    fs::write(&source, fs::read_to_string(&source).unwrap().replace("You got it", "Found it")).unwrap();
    run(Command::new("sh").current_dir(own).env_remove("CARGO_TARGET_DIR").args(["-c", rebuild]));
    fetch(&url, &format!("{S42}&pick=42")).says("Found it");
}

#[test]
#[ignore = "needs git"]
fn the_first_exercise_works_as_written() {
    let folder = tempfile::tempdir().unwrap();
    let here = |program: &str| {
        let mut command = Command::new(program);
        command.current_dir(&folder);
        command
    };
    run(here("git").args(["clone", PROJECT, "."]));
    let edit = |file: &str, change: &dyn Fn(String) -> String| {
        let file = folder.path().join("src/wording").join(file);
        fs::write(&file, change(fs::read_to_string(&file).unwrap())).unwrap();
    };
    let lines =
        |sign: char| block("diff").lines().filter_map(|line| line.strip_prefix(sign)).collect::<Vec<_>>().join("\n");
    edit("catalogues/en.ftl", &|text| text + block("fluent"));
    edit("verdicts.rs", &|text| text.replace(&lines('-'), &lines('+')));

    for (pick, sentence) in [(44, "very close"), (45, "Guess again")] {
        let mut cargo = here(env!("CARGO"));
        // Unoptimised, and in a folder that keeps its crates from one run to the next.
        cargo.env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR")).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        cargo.args(["run", "-q", "--no-default-features", "--bin", "guess-cgi"]);
        Page::from_cgi(&run(cargo.env("QUERY_STRING", format!("{S42}&pick={pick}")))).says(sentence);
    }
}
