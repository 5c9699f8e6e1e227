//! `make fuzz`: any query gets a sound page, whose links get a 200.
#![no_main]

libfuzzer_sys::fuzz_target!(|query: &[u8]| {
    let get = |query: &[u8]| guess::respond_at(b"GET", query, std::time::SystemTime::now, || Some(41));
    let page = get(query);
    let body = page.body();
    assert!(matches!(page.status(), 200 | 303 | 400 | 414));
    assert!(page.headers().any(|header| header == ("Content-Length", &body.len().to_string())));
    assert!(body.ends_with("</html>\n") && !body.contains("<script"));
    assert!(!body.contains(|c: char| c.is_control() && c != '\n'));

    // The first few are the controls. The rest are the board's, which differ only in their pick.
    for link in body.split("<a ").skip(1).take(4) {
        let query = link.split_once("href=\"?").unwrap().1.split_once('"').unwrap().0;
        assert_eq!(get(query.replace("&amp;", "&").as_bytes()).status(), 200, "{query}");
    }
});
