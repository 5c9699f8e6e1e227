//! The pages in Chromium, Firefox, WebKit and lynx, against Apache.

use std::process::Command;

use super::site::{PROJECT, Site, run};
use crate::support::daemon::wait_until;
use crate::support::pty::Terminal;
use crate::support::{S42, holds, masked};

fn browser_tests(file: &str, url: &str) {
    let mut node = Command::new("node");
    node.current_dir(format!("{PROJECT}/tests/browser")).args(["--test-reporter=tap", file]).env("GUESS_URL", url);
    let report = run(&mut node);
    assert!(report.contains("\nok 1 ") && report.contains("# skipped 0"), "{report}");
}

#[test]
#[ignore = "needs apache2, chromium, node and the packages in tests/browser"]
fn chromium_plays_every_game_against_apache() {
    let site = Site::new();
    browser_tests("play.test.mjs", &site.apache("cgid").url);
    // Playwright does not report a request for an icon, but the server would have seen one.
    let log = site.access_log();
    assert!(log.lines().count() > 20 && log.lines().all(|line| line.split('?').next() == Some(site.path)), "{log}");
}

#[test]
#[ignore = "needs apache2, chromium, node, poppler-utils, zbar-tools and the packages in tests/browser"]
fn what_is_chosen_and_shared_arrives_whole() {
    browser_tests("choices.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, chromium, the Noto fonts, node and the packages in tests/browser"]
fn every_language_fits_a_phone() {
    browser_tests("languages.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, chromium, java, node and the packages in tests/browser"]
fn every_page_is_valid_and_accessible() {
    browser_tests("pages.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, chromium, node and the packages in tests/browser"]
fn every_page_fits_every_screen() {
    browser_tests("screens.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, chromium, node and the packages in tests/browser"]
fn every_control_can_be_reached_and_none_is_covered() {
    browser_tests("reach.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, chromium, node and the packages in tests/browser"]
fn a_touch_plays_only_the_move_that_was_tapped() {
    browser_tests("touch.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, firefox-esr, python3, node and the packages in tests/browser"]
fn firefox_plays_a_game_and_no_history_or_log_holds_a_typed_number() {
    let site = Site::new();
    browser_tests("firefox.test.mjs", &site.apache("cgid").url);
    let log = site.access_log();
    assert!(log.contains(&format!("?page=invite&secret={}", masked(73))) && !log.contains("choose=73"), "{log}");
}

#[test]
#[ignore = "needs apache2, webkit2gtk-driver, xauth, xvfb, node and the packages in tests/browser"]
fn webkit_plays_every_game() {
    browser_tests("webkit.test.mjs", &Site::new().apache("cgid").url);
}

#[test]
#[ignore = "needs apache2, lynx and make"]
fn lynx_plays_by_links() {
    let site = Site::new();
    let apache = site.apache("cgid");
    let mut url = format!("{}?{S42}", apache.url);
    for (pick, verdict) in
        [(50, "Nope, that's not it"), (30, "getting colder"), (41, "getting warmer"), (42, "4 guesses")]
    {
        let dump = |url: &str| run(Command::new("lynx").args(["-dump", "-width=200", url]));
        url = dump(&url).split_whitespace().find(|link| link.ends_with(&format!("&pick={pick}"))).unwrap().to_owned();
        assert!(holds(&dump(&url), verdict), "{url}");
    }
}

#[test]
#[ignore = "needs apache2, lynx and make"]
fn lynx_plays_by_typing() {
    let site = Site::new();
    let apache = site.apache("cgid");
    let mut lynx = Terminal::start(&["lynx", "-nopause", &format!("{}?{S42}", apache.url)]);
    lynx.press("", "Guess my number");
    for (guess, phrase) in [(50, "Nope, that's not it"), (42, "You found 42 in 2 guesses")] {
        // lynx drops a key that is typed while a page is still loading.
        lynx.press("", "Enter text into the field");
        // Ctrl-L redraws the screen in full, so that a phrase arrives in one piece.
        lynx.press(&format!("{guess}\t\r\x0C"), phrase);
    }
}

#[test]
#[ignore = "needs apache2, lynx and make"]
fn lynx_starts_classic_with_a_difficultys_button() {
    let site = Site::new();
    let apache = site.apache("cgid");
    let mut lynx = Terminal::start(&["lynx", "-nopause", &format!("{}?game=classic", apache.url)]);
    lynx.press("", "Enter text into the field");
    lynx.press("Al\t\t\r\x0C", "Choose a number from 1 to 20");
}

#[test]
#[ignore = "needs apache2, lynx and make"]
fn lynx_makes_an_invitation_and_its_number_is_not_logged() {
    let site = Site::new();
    let apache = site.apache("cgid");
    let mut lynx = Terminal::start(&["lynx", "-nopause", &format!("{}?page=setup&retype=1&typed=1", apache.url)]);
    lynx.press("", "Not ready yet");
    // The box for the number is the sixteenth field, and a button comes next.
    lynx.press(&format!("{}73\t\r\x0C", "\t".repeat(15)), "The number is set");
    wait_until("the invitation is logged", || site.access_log().contains(&format!("secret={}", masked(73))));
    assert!(!site.access_log().contains("choose"));
}
