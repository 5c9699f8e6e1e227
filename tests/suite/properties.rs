//! What holds for every query, tried on seeded random ones.

use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use url::form_urlencoded::byte_serialize;

use crate::support::{Page, S1, formatcp, list, masked, render, seeded, whole};

fn assert_well_formed(page: &Page) {
    assert!([200, 303, 400].contains(&page.status));
    assert_eq!(page.header("Content-Length").unwrap(), page.body.len().to_string());
    assert!(page.html.errors.is_empty(), "{:?} in {}", page.html.errors, page.body);
    assert!(page.text("title").replace(['\u{2068}', '\u{2069}'], "").starts_with(&page.text("#verdict")));
    let menu = (page.all(".games li a").len(), page.all(".games > .quiet").len());
    assert!([(5, 0), (0, 1)].contains(&menu), "the whole menu, or a pupil's way out: {menu:?}");
    assert_eq!(page.all("a[href^='?languages=1']").len(), 1);
    assert_eq!(
        page.all("a").len(),
        page.all("a[href^='?'], body:has(#review) a[href='#review'], body:has(#share) a[href='#share']").len()
    );
    assert!(!page.meta("og:title").is_empty() && page.meta("og:description") == page.meta("description"));
    assert!(page.all("script, [src]").is_empty());
}

fn posted(body: &[u8]) -> guess::Response {
    guess::Request::new(b"POST", b"").body(|| Ok(body.to_vec())).random(|| Some(41)).respond()
}

/// Real keys with plausible values, which reach further than raw bytes do.
fn near_queries() -> impl Strategy<Value = Vec<u8>> {
    let keys = select(&[
        "game",
        "secret",
        "picked",
        "last",
        "pick",
        "max",
        "limit",
        "difficulty",
        "name",
        "answers",
        "hints",
        "page",
        "choose",
        "day",
        "beat",
        "helped",
        "switched",
        "range",
        "typed",
        "quit",
        "sent",
        "each",
        "retype",
        "score",
        "lang",
        "languages",
    ]);
    let known = select(&[
        "",
        "0",
        "1",
        "42",
        "1,2",
        "1000",
        "34510",
        "classic",
        "highlow",
        "hard",
        "hlc",
        "setup",
        "start",
        "invite",
        "result",
        "ask",
        "other",
        "lost",
        "never",
        "ar",
        "today",
        "2026-12-25",
        "%",
        "18446744073709551615",
    ]);
    let values = prop_oneof![5 => known.prop_map(Vec::from), 1 => vec(any::<u8>(), 0..12)];
    vec((keys, values), 0..6)
        .prop_map(|pairs| pairs.iter().flat_map(|(key, value)| [key.as_bytes(), b"=", value, b"&"].concat()).collect())
}

fn names() -> impl Strategy<Value = String> {
    let sharp =
        select(&["<b>", "</title>", "\"", "'", "&amp;", "&pick=1", ";", "%41", "+", " ", "#", "\r\n", "\u{1B}"]);
    vec(prop_oneof![sharp.prop_map(String::from), any::<char>().prop_map(String::from)], 0..30)
        .prop_map(|parts| parts.concat())
}

fn encoded(text: &str) -> String {
    byte_serialize(text.as_bytes()).collect()
}

/// Warmer or classic, as the settings and moves (ending in `&`), the range and the secret.
fn rounds() -> impl Strategy<Value = (String, u64, u64)> {
    (prop_oneof![3 => 1..=15_u64, 1 => 1..=200_u64], select(&["warmer", "classic"])).prop_flat_map(|(max, game)| {
        let settings = (option::of(1..=8_u64), option::of(names()), 0..=1);
        (settings, 1..=max, vec(1..=max, 0..6)).prop_map(move |((limit, name, hints), secret, picks)| {
            let limit = limit.map(|limit| format!("limit={limit}&")).unwrap_or_default();
            let name = name.map(|name| format!("name={}&", encoded(&name))).unwrap_or_default();
            (format!("game={game}&max={max}&{limit}{name}hints={hints}&picked={}&", list(&picks)), max, secret)
        })
    })
}

fn games() -> impl Strategy<Value = String> {
    let highlow = (prop_oneof![1..=20_u64, 1..=u64::MAX], "[hl]{0,6}c?");
    prop_oneof![
        3 => rounds().prop_map(|(query, _, secret)| format!("{query}secret={}", masked(secret))),
        1 => highlow.prop_map(|(max, answers)| format!("game=highlow&max={max}&answers={answers}")),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_get_a_well_formed_answer(raw in vec(any::<u8>(), 0..200), near in near_queries(), game in games()) {
        let form = [b"page=start&", &near[..]].concat();
        for query in [&raw, &near, game.as_bytes(), &[&near, game.as_bytes()].concat(), &form] {
            assert_well_formed(&render(query));
            match posted(query) {
                sent if sent.status() == 303 => assert_well_formed(&Page::from_cgi(&sent.into_cgi())),
                refused => prop_assert_eq!(refused, posted(b"")),
            }
        }
    }

    #[test]
    fn any_headers_get_a_well_formed_answer(
        languages in prop_oneof![vec(any::<u8>(), 0..40), "((de|ar|x|\\*)(-..)?(;q=(0|1|0.5|NaN|inf))?,){0,40}".prop_map(Vec::from)],
        host in prop_oneof![vec(any::<u8>(), 0..20), "[a-z\"<>@:/.0-9]{0,12}".prop_map(Vec::from)],
        path in "/.{0,20}",
    ) {
        let request = whole(formatcp!("page=invite&{S1}").as_bytes()).header("Accept-Language", &languages).header("Host", &host);
        assert_well_formed(&Page::from_cgi(&request.path(path.as_bytes()).respond().into_cgi()));
    }

    #[test]
    fn today_is_the_clocks_date(seconds in 0..253_370_764_800_u64) {
        let now = || std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        let page = Page::from_cgi(&whole(b"day=today").clock(now).respond().into_cgi());
        let date = jiff::Timestamp::from_second(seconds as i64).unwrap().to_string()[..10].to_owned();
        prop_assert_eq!(&page.text("time"), &date);
        prop_assert_eq!(page.body, render(format!("day={date}")).body);
    }

    #[test]
    fn any_name_stays_text(name in names(), page in select(&["game=classic", "game=highlow", formatcp!("{S1}&pick=1")])) {
        let (plain, named) = (render(format!("{page}&name=xx")), render(format!("{page}&name=x{}", encoded(&name))));
        assert_well_formed(&named);
        let shape = |page: &Page| page.all("*").iter().map(|element| element.value().attrs().count()).collect::<Vec<_>>();
        prop_assert_eq!(shape(&named), shape(&plain));

        let shown = named.text("bdi");
        prop_assert!(shown.chars().count() <= 40 && !shown.contains(char::is_control));
        if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            prop_assert_eq!(shown.clone(), format!("x{name:.39}").trim_end().to_owned());
        }
        let again = named.links("main a").into_iter().find(|link| !link.contains("secret") && link.contains("name=")).unwrap();
        prop_assert_eq!(render(again.replace("answers=", "")).text("bdi"), shown);
    }

    #[test]
    fn every_link_and_form_leads_to_a_200(query in prop_oneof![games().prop_map(Vec::from), near_queries()]) {
        let page = render(query);
        for link in page.links("a").into_iter().chain([page.submit(&[])]) {
            prop_assert_eq!(whole(link.as_bytes()).respond().status(), 200, "{}", link);
        }
    }

    #[test]
    fn a_game_written_back_and_mangled_reads_the_same(query in games(), glue in select(&["&", ";", "&amp;", "&amp;amp;", "&&x=1&"])) {
        let page = render(&query);
        prop_assume!(!page.all("#pick").is_empty());
        let written = page.submit(&[]);
        prop_assert_eq!(&render(&written).body, &page.body);

        let shouted = written.split('&').map(|pair| pair.split_once('=').unwrap()).map(|(key, value)| format!("{}={value}", key.to_uppercase()));
        prop_assert_eq!(&render(shouted.rev().collect::<Vec<_>>().join(glue)).body, &page.body);

        for link in page.links("#board a").iter().take(1) {
            prop_assert_eq!(&render(link.rsplit_once("&pick=").unwrap().0).body, &page.body);
        }
    }

    #[test]
    fn a_page_reveals_the_secret_only_through_verdicts_and_the_mask((query, max, secret) in rounds()) {
        let seen = |secret| {
            let page = render(format!("{query}secret={}", masked(secret)));
            let verdicts = page.all("#review").is_empty().then(|| page.texts("ol li"));
            (verdicts, page.body.replace(&masked(secret).to_string(), "MASKED"))
        };
        let (verdicts, body) = seen(secret);
        for other in [1, secret - 1, secret + 1, max].into_iter().filter(|other| (1..=max).contains(other)) {
            let (other_verdicts, other_body) = seen(other);
            if verdicts.is_some() && other_verdicts == verdicts {
                prop_assert_eq!(&other_body, &body);
            }
        }
    }
}
