//! The number of the day.

use std::collections::HashSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::support::{Page, S42, cgi, get, get_with, masked, numbers_in, render};

const DAY: u64 = 24 * 60 * 60;

fn body_at(seconds: u64, query: &str) -> String {
    let now = || UNIX_EPOCH + Duration::from_secs(seconds);
    guess::respond_at(b"GET", query.as_bytes(), now, || None).body().to_owned()
}

/// The secrets of 1,000 days on end, from the start of a cycle of 100.
fn secrets(game: &str) -> Vec<u64> {
    let secret =
        |day| numbers_in(body_at(day * DAY, &format!("{game}&name=&day=today")).split_once("secret=").unwrap().1)[0];
    (20_800..21_800).map(|day| secret(day) / masked(1)).collect()
}

#[test]
fn a_day_has_the_same_secret_in_every_release() {
    for (query, secret) in [
        ("game=warmer&max=100&day=2026-12-25", 9),
        ("game=classic&max=100&day=2026-12-25", 91),
        ("game=warmer&max=20&day=2026-12-25", 13),
        ("game=classic&max=1000&day=2026-12-25", 83),
        ("game=warmer&max=100&day=2027-02-28", 91),
        ("game=classic&max=37&day=2040-06-01", 28),
        ("game=warmer&max=1&day=2026-12-25", 1),
    ] {
        assert_eq!(get(&format!("{query}&name=")).secret(), secret, "{query}");
    }
}

#[test]
fn each_number_comes_once_a_fixed_block_and_never_within_50_days() {
    let (warmer, classic) = (secrets("game=warmer"), secrets("game=classic"));
    assert!(warmer.iter().zip(&classic).all(|(one, other)| one != other));
    for days in [warmer, classic] {
        let distinct = |days: &[u64]| days.iter().collect::<HashSet<_>>().len();
        assert!(days.chunks(100).all(|cycle| distinct(cycle) == 100));
        assert!(days.windows(51).all(|stretch| distinct(stretch) == 51));
        // Neither the step to the next day nor the pair itself is one to learn.
        let steps: Vec<_> = days.windows(2).map(|pair| (pair[1] + 100 - pair[0]) % 100).collect();
        assert!((0..100).all(|step| steps.iter().filter(|&&other| other == step).count() < 30));
        assert!(days.windows(2).collect::<HashSet<_>>().len() > 850);
    }
}

#[test]
fn today_is_the_date_in_utc_which_the_page_shows_and_its_links_carry() {
    for (seconds, date) in [
        (0, "1970-01-01"),
        (951_782_400, "2000-02-29"),
        (1_798_243_199, "2026-12-25"),
        (1_798_243_200, "2026-12-26"),
        (1_861_833_600, "2028-12-31"),
        (4_107_542_400, "2100-03-01"),
        (253_370_764_799, "9998-12-31"),
    ] {
        let page = Page::new(200, Vec::new(), body_at(seconds, "day=Today"));
        assert_eq!(page.text("time"), date);
        assert!(page.link("7").contains(&format!("day={date}&")));
        assert_eq!(page.body, get(&format!("day={date}")).body);
    }
}

#[test]
fn the_executable_reads_the_clock() {
    let now = || body_at(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs(), "day=today");
    let (before, page, after) = (now(), get("day=today"), now());
    assert!([before, after].contains(&page.body));
}

#[test]
fn without_a_usable_date_a_secret_is_drawn() {
    for day in ["today", "1969-12-31", "10000-01-01", "2026-13-01", "2026-00-10", "2026-01-00", "2100-02-29"] {
        assert_eq!(guess::respond(b"GET", format!("day={day}").as_bytes(), || None).status(), 500, "{day}");
    }
    assert!(body_at(253_402_300_800, "day=today").contains("no random number"));
}

#[test]
fn a_secret_that_is_not_the_days_wins_and_loses_the_label() {
    assert_eq!(get(&format!("day=2026-12-25&{S42}")).body, get(S42).body);
    assert_eq!(get("day=2026-12-25&secret=310590").text("time"), "2026-12-25");
    assert_eq!(get("day=2026-12-25&pick=50").status, 400);
}

#[test]
fn a_date_needs_no_leading_zeros() {
    assert_eq!(get("day=2027-3-5").body, get("day=2027-03-05").body);
}

fn assert_the_day_follows(zones: &[(&str, i64)]) {
    for &(zone, hours) in zones {
        let there = || {
            let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
            body_at(seconds.checked_add_signed(hours * 3600).unwrap(), "day=today")
        };
        let (before, page, after) = (there(), get_with(&[("TZ", zone)], "day=today"), there());
        assert!([before, after].contains(&page.body), "{zone}");
        assert_eq!(get_with(&[("TZ", zone)], "day=2026-12-25").secret(), 9);
    }
}

// The zones of each test are 25 hours apart, so they never share a date, and one of them differs from UTC.

#[test]
fn the_day_follows_an_offset_in_tz() {
    assert_the_day_follows(&[("<+14>-14", 14), ("<-11>11", -11), ("", 0)]);
}

#[test]
#[cfg_attr(not(windows), ignore = "needs tzdata, which only the Windows build brings along")]
fn the_day_follows_a_name_in_tz() {
    assert_the_day_follows(&[("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11), ("Pacific/Honolulu", -10)]);
}

#[test]
fn a_bad_tz_gives_utc_and_one_line_in_the_log() {
    let run = |query| cgi().env("TZ", "Mars/Olympus\n").env("QUERY_STRING", query).output().unwrap();
    let (before, output, after) = (get("day=today"), run("day=today"), get("day=today"));
    assert!([before.body, after.body].contains(&Page::from_cgi(&String::from_utf8(output.stdout).unwrap()).body));
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(log.lines().count() == 1 && log.contains("Mars/Olympus") && log.contains("UTC"), "{log}");
    assert!(run(S42).stderr.is_empty(), "a page with no date does not look for the zone");
}

#[test]
fn the_end_of_todays_game_says_when_the_next_comes() {
    let midnight = 1_798_243_200;
    for (before, wait) in
        [(DAY, "24 hours"), (9000, "3 hours"), (3600, "1 hour"), (3500, "59 minutes"), (1, "1 minute")]
    {
        let end = Page::new(200, Vec::new(), body_at(midnight - before, "day=2026-12-25&secret=310590&pick=9"));
        assert!(end.text("#verdict").ends_with(&format!(" {wait}.")), "{}", end.text("#verdict"));
        assert_eq!(get(&end.link("Play yesterday's number")).body, get("day=2026-12-24").body);
    }
    for other in [format!("max=50&{S42}&pick=42"), render("day=2026-12-24").link("Give up")] {
        assert!(!render(other).text("main").contains("next number"));
    }
}

#[test]
fn the_day_lasts_through_the_name_form_and_the_invitation_but_not_into_the_next_game() {
    let game = get(&get("game=classic&day=2026-12-25").submit(&[("name", "Al")]));
    let end = get(&game.link(&game.secret().to_string()));
    assert!(end.text("#share").contains("2026-12-25"));
    assert_eq!(get(&get(&end.link("Open the invitation")).link("Play")).text("time"), "2026-12-25");
    assert_eq!(end.link("Play again"), "game=classic&name=Al");
}

#[test]
fn todays_link_is_the_same_game_from_every_page() {
    for query in
        ["max=20&limit=3&hints=1", "game=classic&difficulty=hard", "game=highlow&max=500", "secret=1", "page=setup"]
    {
        assert_eq!(get(query).link("Today's number"), "day=today");
    }
    assert_eq!(get("game=classic&name=Al&lang=en").link("Today's number"), "name=Al&lang=en&day=today");
}

#[test]
fn todays_link_keeps_the_moves_of_todays_game_and_of_no_other() {
    let moved = |query: &str| render(render(query).link("50"));
    for query in ["day=today", "day=2026-12-25&name=Al&hints=1", "day=today&limit=7&beat=5"] {
        let page = moved(query);
        for link in [page.link("Today's number"), render(page.link("Language")).link("Today's number")] {
            assert_eq!(render(link).body, page.body, "{query}");
        }
    }
    for other in ["day=2026-12-24", "day=today&max=60", "day=today&game=classic&name=", "day=today&limit=1"] {
        assert_eq!(moved(other).link("Today's number"), "day=today", "{other}");
    }
}

#[test]
fn todays_link_keeps_a_friends_score_before_the_first_move() {
    let played = |day: &str| render(render(format!("page=invite&day={day}&beat=5&coached=1")).link("Play"));
    let page = played("2026-12-25");
    for link in [page.link("Today's number"), render(page.link("Language")).link("Today's number")] {
        assert_eq!(render(&link).body, page.body);
        assert!(render(render(&link).link("9")).text("#share").contains("page=result&day=2026-12-25&beat=5&coached=1"));
    }
    for other in [played("2026-12-24"), render("day=today")] {
        assert_eq!(other.link("Today's number"), "day=today");
    }
}
