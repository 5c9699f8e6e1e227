//! The set-up form is sent by POST, so that a typed number is in no address.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::{ONE_FOR_ALL, Page, S42, assert_the_form_is_posted, cgi, get, pipe, post, whole};

fn announcing(length: &str) -> Command {
    let mut command = cgi();
    command.env("REQUEST_METHOD", "POST").env("CONTENT_LENGTH", length);
    command
}

/// With the menu, but no form, no button and no globe.
#[track_caller]
fn assert_asks_to_go_back(page: &Page, status: u16, phrase: &str) {
    assert_eq!((page.is("mistake").says(phrase).status, page.header("Location")), (status, None));
    assert!(page.all("form, main a, .globe").is_empty() && page.all(".games a").len() == 5);
}

#[test]
fn only_the_set_up_form_is_posted() {
    assert_the_form_is_posted(get, post);
    for query in [S42, "game=classic", "page=ask&each=1", "page=setup&game=highlow"] {
        assert_eq!(get(query).values("form:not([method])", "action"), ["?"], "{query}");
    }
}

#[test]
fn a_body_leads_to_the_page_that_it_would_give_as_a_query() {
    let form = get("page=setup&name=Zo%C3%AB&lang=de");
    for (filled, link) in [
        (&[("range", "20")][..], "max=20&name=Zo%C3%AB&lang=de"),
        (&[("game", "classic"), ("choose", "73")], "game=classic&name=Zo%C3%AB&lang=de"),
        (&[("then", "invite")], "page=invite&lang=de&each=1"),
        (&[ONE_FOR_ALL, ("choose", " ４２")], "page=invite&lang=de&secret=1449420"),
        (&[ONE_FOR_ALL], "page=setup&name=Zo%C3%AB&lang=de&retype=1&typed=1"),
        (&[ONE_FOR_ALL, ("choose", "101")], "page=setup&name=Zo%C3%AB&lang=de&retype=1&typed=1"),
        (&[("limit", "5.")], "page=setup&name=Zo%C3%AB&lang=de&limit=5.&typed=1"),
        (&[("range", "other")], "page=setup&name=Zo%C3%AB&lang=de&range=other&max=&typed=1"),
    ] {
        let body = form.submit(filled);
        // The address's own keys would change every one of these.
        let sent = post("game=highlow&limit=3&lang=fr&choose=9", &body);
        assert_eq!((sent.status, sent.header("Location").unwrap()), (303, format!("?{link}").as_str()));
        assert_eq!(get(link).text("#verdict"), get(&body).text("#verdict"));
    }
}

#[test]
fn the_action_fetched_by_get_says_that_the_form_did_not_arrive() {
    for query in ["page=setup", "page=setup&game=classic&max=37&hints=1", "page=setup&retype=1&limit=x&typed=1"] {
        let action = get(query).action();
        assert_eq!(action, format!("{query}&posted=1"));
        let page = get(&action);
        assert_asks_to_go_back(&page, 400, "It did not arrive");
        assert_eq!(page.body, post(&action, "").body);
    }
}

#[test]
fn the_actions_switch_counts_only_on_the_set_up_form() {
    for query in [S42, "page=invite&each=1", "page=start&limit=x", "page=setup&game=highlow", "secret=1&hints=x"] {
        assert_eq!(get(&format!("{query}&posted=1")).text("main"), get(query).text("main"), "{query}");
    }
    for other in ["posted=0", "posted=yesterday", "typed=1"] {
        assert_eq!(get(&format!("page=setup&{other}")).body, get("page=setup").body, "{other}");
    }
}

#[test]
fn a_body_counts_if_it_is_a_sent_form_or_would_redirect_as_a_query() {
    for (body, link) in [
        ("page=start", "?game=warmer"),
        ("page=start&game=classic&name=Al&difficulty=easy", "?game=classic&limit=7&name=Al"),
        ("page=start&game=highlow&range=20", "?game=highlow&max=20"),
        ("choose=42", "?page=invite&secret=1449420"),
        ("page=invite&choose=42", "?page=invite&secret=1449420"),
    ] {
        let sent = post("", body);
        assert_eq!((sent.status, sent.header("Location")), (303, Some(link)), "{body}");
    }
}

#[test]
fn any_other_body_gets_one_page_that_repeats_nothing_of_it() {
    let expected = post("", "");
    assert_asks_to_go_back(&expected, 400, "Go back and send the form again. It did not arrive.");
    for body in [
        "",
        r#"{"choose": 42}"#,
        "user=al&password=x&lang=de&name=Al",
        "--b\r\nContent-Disposition: form-data; name=\"choose\"\r\n\r\n42\r\n--b--\r\n",
        "choose=101",
        "page=setup",
        "page=invite&each=1",
        &format!("{S42}&pick=50"),
        &format!("page=start&{S42}&pick={}", "!".repeat(3000)),
        "page=start&choose=1&choose=2&then=invite",
        "page=start&hints=x&choose=73",
        "languages=1&page=start&hints=x&choose=73",
    ] {
        for address in ["", "page=invite&limit=7&each=1", "choose=9", "secret=1"] {
            let page = post(address, body);
            assert_eq!((page.status, &page.headers, &page.body), (400, &expected.headers, &expected.body), "{body}");
        }
    }
    let not_text = [b"languages=1&game=", &[0xFF; 8000][..]].concat();
    assert_eq!(Page::from_process(pipe(&mut announcing("8017"), not_text)).body, expected.body);
}

#[test]
fn a_form_that_fails_keeps_the_language_and_the_name_of_its_address() {
    let action = get("page=setup&game=classic&max=20&name=Al&hints=1&lang=de").action();
    for (page, status, phrase) in [
        (get(&action), 400, "nicht angekommen"),
        (post(&action, "lang=fr&name=Bo"), 400, "nicht angekommen"),
        (post(&action, &"&".repeat(8193)), 413, "zu viel Text"),
    ] {
        assert_asks_to_go_back(&page, status, phrase);
        assert!(page.links("a").iter().all(|link| link.contains("name=Al&lang=de")));
        // A form that looked filled in would pass for the one that was sent.
        assert_eq!(page.links("[href*='page=setup']"), ["page=setup&name=Al&lang=de"]);
    }
}

#[test]
fn a_posts_own_query_has_the_same_limit_as_any_other() {
    assert_eq!(post(&"&".repeat(8192), "choose=42").status, 303);
    assert_eq!(post(&"&".repeat(8193), "choose=42").says("This link is too long").status, 414);
}

#[test]
fn nothing_past_the_announced_length_is_read_or_waited_for() {
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"choose=58").unwrap();
    let page = Page::from_process(announcing("8").stdin(reader.try_clone().unwrap()).output().unwrap());
    assert_eq!(page.header("Location"), Some("?page=invite&secret=172550"));
    drop(writer);
    let mut rest = String::new();
    reader.read_to_string(&mut rest).unwrap();
    assert_eq!(rest, "8");
}

#[test]
fn a_body_that_ends_early_sets_no_number() {
    for length in ["9", "8192", "-1", "eight", ""] {
        let page = Page::from_process(pipe(&mut announcing(length), "choose=5"));
        assert_eq!((page.says("It did not arrive").status, page.header("Location")), (400, None));
    }
}

#[test]
fn a_body_that_is_too_long_or_not_a_posts_is_not_waited_for() {
    for (method, length, status) in
        [("POST", "8193", 413), ("POST", "99999999999", 413), ("POST", "", 400), ("GET", "9", 200)]
    {
        let mut command = announcing(length);
        let mut child =
            command.env("REQUEST_METHOD", method).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let _body_that_never_comes = child.stdin.take();
        assert_eq!(Page::from_process(child.wait_with_output().unwrap()).status, status, "{method} {length}");
    }
    assert_eq!(post("", &format!("{:&<8192}", "choose=42")).status, 303);
    assert_eq!(post("", &format!("{:&<8193}", "choose=42")).says("too much text").status, 413);
}

#[test]
fn the_library_refuses_a_long_body_that_its_caller_has_read() {
    let page = guess::Request::new(b"POST", b"").body(|| Ok(vec![b'&'; guess::LONGEST_QUERY + 1])).respond();
    assert_eq!(page.status(), 413);
    assert_eq!(whole(b"").body(|| panic!("a GET has no body")).respond().status(), 200);
}

#[test]
fn a_caller_who_brings_no_body_keeps_a_form_that_works() {
    let respond = |method: &str, query: &str| {
        Page::from_cgi(&guess::respond(method.as_bytes(), query.as_bytes(), || Some(41)).into_cgi())
    };
    let form = respond("GET", "page=setup");
    assert_eq!(form.values("form:not([method])", "action"), ["?"]);
    let sent = respond("GET", &form.submit(&[ONE_FOR_ALL, ("choose", "42")]));
    assert_eq!(sent.header("Location").unwrap(), format!("?page=invite&{S42}"));
    let refused = respond("POST", "");
    assert_eq!((refused.says("requests: GET, HEAD.").status, refused.header("Allow")), (405, Some("GET, HEAD")));
}
