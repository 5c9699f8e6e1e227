//! The set-up form is sent by POST, so that a typed number is in no address.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::{ONE_FOR_ALL, Page, S42, assert_the_form_is_posted, cgi, get, pipe, post, whole};

fn announcing(length: &str) -> Command {
    let mut command = cgi();
    command.env("REQUEST_METHOD", "POST").env("CONTENT_LENGTH", length);
    command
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
fn the_action_is_another_address_of_the_same_form() {
    for query in ["page=setup", "page=setup&game=classic&max=37&name=Al&lang=de", "page=setup&retype=1&limit=x&typed=1"]
    {
        let form = get(query);
        assert_ne!(form.action(), query);
        assert_eq!(get(&form.action()).text("#setup"), form.text("#setup"));
        assert_eq!(get(&form.action()).submit(&[]), form.submit(&[]));
    }
}

#[test]
fn a_broken_body_is_explained_and_no_link_holds_its_number() {
    for body in ["page=start&hints=x&choose=73", "languages=1&page=start&hints=x&choose=73"] {
        let page = post("", body);
        assert!(page.header("Location").is_none() && page.links("a").iter().all(|link| !link.contains("73")));
    }
    assert_eq!(post("", "page=start&hints=x&choose=73").says("“hints”").status, 400);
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
    for length in ["9", "8192", "-1", "eight"] {
        let page = Page::from_process(pipe(&mut announcing(length), "choose=5"));
        assert_eq!((page.says("It did not arrive").status, page.header("Location")), (400, None));
    }
}

#[test]
fn a_body_that_is_too_long_or_not_a_posts_is_not_waited_for() {
    for (method, length, status) in
        [("POST", "8193", 413), ("POST", "99999999999", 413), ("POST", "", 303), ("GET", "9", 200)]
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
