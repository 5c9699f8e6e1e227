//! `make fuzz`: any request gets a sound page, whose links lead to a game.
#![no_main]

use guess::{Request, Response};

// The lines of the input are the query, Accept-Language, Host and the path. The query is also posted as a body.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut lines = input.splitn(4, |&byte| byte == b'\n');
    let [query, languages, host, path] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let ask = |method: &[u8], query: &[u8], body: &[u8]| {
        let request = Request::new(method, query).header("Accept-Language", languages).header("Host", host);
        request.body(|| Ok(body.to_vec())).path(path).clock(std::time::SystemTime::now).random(|| Some(41)).respond()
    };
    let page = ask(b"GET", query, b"");
    assert!(matches!(page.status(), 200 | 303 | 400 | 414));
    assert_sound(&page);

    // The list of languages leads back to the page that it came from, which stays broken if it was.
    let leads_to_broken = page.body().contains("id=\"languages\"")
        && ask(b"GET", &[query, b"&languages=0"].concat(), b"").status() >= 400;
    // The first few are the controls. The rest are the board's, which differ only in their pick.
    for link in page.body().split("href=\"?").skip(1).take(4) {
        let query = link.split_once('"').unwrap().0;
        let status = ask(b"GET", query.replace("&amp;", "&").as_bytes(), b"").status();
        assert!(if leads_to_broken { status >= 400 } else { status == 200 }, "{query}");
    }

    let posted = ask(b"POST", b"", query);
    assert_sound(&posted);
    match posted.headers().find(|(name, _)| *name == "Location") {
        // nginx has 4 kB for all of the headers.
        Some((_, link)) => assert!(link.len() < 2048 && ask(b"GET", &link.as_bytes()[1..], b"").status() == 200),
        None if query.len() > guess::LONGEST_QUERY => assert_eq!(posted.status(), 413),
        None => assert_eq!(posted, ask(b"POST", b"", b"")),
    }
});

fn assert_sound(page: &Response) {
    let body = page.body();
    assert!(page.headers().any(|header| header == ("Content-Length", &body.len().to_string())));
    assert!(page.headers().all(|(_, value)| value.bytes().all(|byte| matches!(byte, b' '..=b'~'))));
    assert!(body.ends_with("</html>\n") && !body.contains("<script"));
    assert!(!body.contains(|c: char| c.is_control() && c != '\n'));
}
