//! `make fuzz`: any request gets a sound page, whose links lead to a game.
#![no_main]

// The lines of the input are the query, Accept-Language, Host and the path.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut lines = input.splitn(4, |&byte| byte == b'\n');
    let [query, languages, host, path] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let get = |query: &[u8]| {
        let request = guess::Request::new(b"GET", query).header("Accept-Language", languages).header("Host", host);
        request.path(path).clock(std::time::SystemTime::now).random(|| Some(41)).respond()
    };
    let page = get(query);
    let body = page.body();
    assert!(matches!(page.status(), 200 | 303 | 400 | 414));
    assert!(page.headers().any(|header| header == ("Content-Length", &body.len().to_string())));
    assert!(page.headers().all(|(_, value)| value.bytes().all(|byte| matches!(byte, b' '..=b'~'))));
    assert!(body.ends_with("</html>\n") && !body.contains("<script"));
    assert!(!body.contains(|c: char| c.is_control() && c != '\n'));

    // The first few are the controls. The rest are the board's, which differ only in their pick.
    for link in body.split("href=\"?").skip(1).take(4) {
        let query = link.split_once('"').unwrap().0;
        let status = get(query.replace("&amp;", "&").as_bytes()).status();
        assert!(status == 200, "{query}");
    }
});
