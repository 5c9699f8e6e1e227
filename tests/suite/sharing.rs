//! Challenging a friend, the result that comes back, and what a shared page gives away.

use crate::support::{Page, S42, cgi, get, get_with, numbers_in, render};

fn shared(end: &Page) -> Page {
    render(&end.links("#share a")[0])
}

#[test]
fn one_block_holds_all_that_is_shared_and_gives_nothing_away() {
    let end = render(format!("limit=7&name=Alice&{S42}&picked=50,25,40&pick=42"));
    let lines = [
        "Warmer or colder · 1 to 100 · at most 7 guesses",
        "I found it in 4 guesses.",
        "⬜🧊🔥✅",
        "http://example.org/guess?page=invite&limit=7&beat=4&secret=1449420",
    ];
    assert_eq!(end.text("#share [aria-labelledby=share-label]"), lines.join("\n"));
    assert!(lines[3].ends_with(&end.links("#share a")[0]));
    // Too high and too low would spell out the secret.
    assert!(render(format!("game=classic&{S42}&picked=50,25&pick=42")).text("#share").contains("\n⬜⬜✅\n"));
}

#[test]
fn the_invitation_states_the_game_and_play_comes_first() {
    let invitation = shared(&render(format!("limit=7&{S42}&picked=50,25&pick=42")));
    let text = invitation.says("The first player found it in 3 guesses").text("main");
    assert!(text.contains("1 to 100 · at most 7 guesses") && text.find("Play") < text.find("Pass it on"));
    assert_eq!(invitation.links("main a"), [format!("limit=7&beat=3&{S42}")]);
    assert!(invitation.meta("description").contains("3 guesses"));
    assert_eq!(get("page=invite&beat=3").says("“secret”. It is missing").status, 400);
}

#[test]
fn the_result_comes_back_whoever_won_or_lost() {
    for (first, second, said, winner) in [
        ("1,42", "42", "You beat your friend", "Player 1: I found it in 2 guesses. Player 2: I found it in 1 guess."),
        ("1,42", "1,42", "tie", "It's a tie!"),
        ("42", "1,42", "friend did better", "Player 1 wins!"),
        ("1,42", "1,2", "friend did better", "Player 2: I did not find it."),
        ("1,2", "1,42", "You beat your friend", "player 2 answered it. Player 1: I did not find it."),
        ("1,2", "42", "You beat your friend", "Player 2 wins! Player 1 sent the challenge"),
        ("1,2", "3,4", "tie", "It's a tie!"),
    ] {
        let invitation = shared(&render(format!("game=classic&limit=2&name=Alice&{S42}&picked={first}")));
        invitation.says(if first == "1,2" { "did not find it" } else { "found it in" });
        let mut page = render(render(invitation.link("Play")).submit(&[("name", "Bob")]));
        for pick in second.split(',') {
            assert!(page.text(".occasion").contains("The first player") && !page.text("#verdict").contains("friend"));
            page = render(page.link(pick));
        }
        assert_eq!(page.says(said).text("[href='#share']"), "Send your result back");
        let result = shared(&page);
        result.is("result").says(winner);
        assert!(["secret=", "Alice", "Bob"].iter().all(|word| !result.body.contains(word)));
        assert!(!numbers_in(&result.text("main")).contains(&42));
        assert_eq!(result.links("main a"), ["game=classic&limit=2"]);
    }
    assert_eq!(get("page=result&beat=3").says("“score”").status, 400);
}

#[test]
fn hints_stay_with_whoever_had_them() {
    for (first, second) in [(true, false), (false, true)] {
        let invitation = shared(&render(format!("hints={first}&{S42}&pick=42")));
        let game = render(invitation.link("Play"));
        assert!(game.all("#coach").is_empty());
        let game = if second { render(game.link("Show hints")) } else { game };
        let end = render(game.link("42"));
        let has_hints = |text: &String| text.contains("hints.");
        assert_eq!([end.text(".occasion"), end.text("#verdict")].each_ref().map(has_hints), [first, second]);
        assert_eq!(
            shared(&end).texts("#verdict span span")[1..].iter().map(has_hints).collect::<Vec<_>>(),
            [first, second]
        );
    }
    // A stored invitation speaks of its sender as `helped`.
    assert_eq!(get(&format!("page=invite&beat=3&helped=1&{S42}")).link("Play"), format!("beat=3&coached=1&{S42}"));
}

#[test]
fn the_address_comes_from_the_request_or_the_administrator() {
    let query = format!("page=invite&{S42}");
    let (host, path) = (("HTTP_HOST", "Example.org:8080"), ("REQUEST_URI", "/a b/guess?old=1"));
    for (variables, address) in [
        (&[host, path][..], "http://example.org:8080/a%20b/guess"),
        (&[host, path, ("HTTPS", "on")], "https://example.org:8080/a%20b/guess"),
        (&[host, path, ("REQUEST_SCHEME", "https")], "https://example.org:8080/a%20b/guess"),
        (&[host, path, ("HTTP_X_FORWARDED_PROTO", "HTTPS, http")], "https://example.org:8080/a%20b/guess"),
        (
            &[host, path, ("HTTP_X_FORWARDED_PROTO", "http"), ("HTTP_X_FORWARDED_HOST", "other.test")],
            "http://example.org:8080/a%20b/guess",
        ),
        (&[host, path, ("SCRIPT_NAME", "/internal")], "http://example.org:8080/a%20b/guess"),
        (&[host, ("SCRIPT_NAME", "/100% fun?/guess.cgi")], "http://example.org:8080/100%25%20fun%3F/guess.cgi"),
        (&[host, ("REQUEST_URI", "//evil.test/<b>")], "http://example.org:8080//evil.test/%3Cb%3E"),
        (&[host, path, ("GUESS_ADDRESS", "https://school.example/g/?x#y")], "https://school.example/g/"),
        (&[("HTTP_HOST", "localhost"), path], "http://localhost/a%20b/guess"),
        (&[("HTTP_HOST", "[::1]:81"), path], "http://[::1]:81/a%20b/guess"),
        (&[("HTTP_HOST", "127.0.0.2"), path], "http://127.0.0.2/a%20b/guess"),
    ] {
        let page = get_with(variables, &query);
        assert_eq!(page.text("#address"), format!("{address}?{query}"));
        assert_eq!(page.text("main").contains("only on this computer"), !address.contains("example"));
        assert_eq!((page.all("svg[role=img]").len(), page.links("a")), (1, get(&query).links("a")));
    }
    for bad in
        [("HTTP_HOST", ""), ("HTTP_HOST", "a\"><b>"), ("HTTP_HOST", "me@example.org"), ("HTTP_HOST", "example.org/x?")]
    {
        let page = get_with(&[host, path, bad], &query);
        assert!(page.all("#address").is_empty() && page.text("main").contains("copy this page's address"), "{bad:?}");
    }
}

#[test]
fn an_invitation_that_shows_no_sign_of_a_secret_blames_no_key() {
    for rest in ["", "each-1", "eahc=1", "each=", "each=0", "secrte=1449420", "dya=today"] {
        let page = get(&format!("page=invite&limit=7&{rest}"));
        let said =
            "This link is broken. A part of it was lost or changed. Ask for the link again, or start a new game.";
        assert_eq!((page.status, page.text("#verdict").as_str()), (400, said), "{rest}");
        assert_eq!(page.link("New game"), "limit=7");
    }
}

#[test]
fn a_mistyped_invitation_or_result_names_the_part_that_it_has() {
    for (query, cause) in [
        ("page=invite&limit=7&each=l", "“each”. It says “l”. It must be one of these: 0, 1."),
        ("page=invite&day=2026-12-2S", "“day”. It says “2026-12-2S”. It must be one of these: today, YYYY-MM-DD."),
        ("page=invite&choose=4Z", "“choose”. It says “4Z”"),
        ("page=invite&limit=7&secret=", "“secret”. It is missing."),
        ("page=invite&beat=3&secrte=1449420", "“secret”. It is missing."),
        ("page=result&beat=3&score=l", "“score”. It says “l”"),
        ("page=result&beat=l&score=3", "“beat”. It says “l”"),
        ("page=result&beat=3", "“score”. It is missing."),
    ] {
        assert_eq!(get(query).says(cause).status, 400);
    }
    for good in [S42, "each=1&day=x", "day=today&each=x", &format!("{S42}&each=x&day=x&choose=x")] {
        assert_eq!(get(&format!("page=invite&{good}")).status, 200, "{good}");
    }
}

#[test]
fn an_administrators_address_that_cannot_be_used_is_logged_and_gives_way_to_the_requests() {
    for (address, cause) in [
        ("example.org/guess", "relative URL"),
        ("example.org:8080/guess", "not http"),
        ("javascript:alert(1)", "not http"),
        ("https://schule.münchen.example/", "international domain name"),
        ("https://me:password@example.org/", "login"),
    ] {
        let variables = [("GUESS_ADDRESS", address), ("HTTP_HOST", "school.test"), ("REQUEST_URI", "/g")];
        let output = cgi().envs(variables).env("QUERY_STRING", format!("page=invite&{S42}")).output().unwrap();
        let (page, log) =
            (Page::from_cgi(str::from_utf8(&output.stdout).unwrap()), str::from_utf8(&output.stderr).unwrap());
        assert!(page.text("#address").starts_with("http://school.test/g?") && page.all(".code").len() == 1);
        assert!(log.lines().count() == 1 && log.contains("GUESS_ADDRESS") && log.contains(cause), "{log}");
        assert!(!log.contains("password"));
        // A page that shows no address logs nothing.
        get_with(&variables, S42);
    }
}

#[test]
fn a_code_that_is_too_dense_to_scan_is_left_out() {
    let query = format!("page=invite&{S42}");
    for (length, codes) in [(300, 1), (301, 0), (2000, 0)] {
        let path = "/".repeat(length - "http://a.test?".len() - query.len());
        let page = get_with(&[("HTTP_HOST", "a.test"), ("REQUEST_URI", &path)], &query);
        assert_eq!((page.text("#address").len(), page.all(".code").len()), (length, codes));
        assert_eq!(page.text("main").contains("scan"), codes == 1);
    }
}

#[test]
fn no_preview_holds_the_secret_or_a_name() {
    for query in
        ["pick=42", "limit=1&pick=7", "page=invite&beat=3", "page=setup", "max=x", "game=highlow&max=84&answers=c"]
    {
        let page = get(&format!("name=Alice&{S42}&{query}"));
        for text in ["og:title", "og:description", "description"].map(|name| page.meta(name)) {
            assert!(!text.is_empty() && !text.contains("Alice") && !numbers_in(text).contains(&42), "{text}");
        }
    }
}
