//! Links and numbers as they really arrive. links.tsv has single cases; these are their whole kinds.

use url::form_urlencoded::byte_serialize;

use crate::support::{Page, S1, S42, formatcp, get, masked, render};

fn escaped(text: &str) -> String {
    byte_serialize(text.as_bytes()).collect()
}

/// Links that the game writes, with every key at the end of one.
fn links() -> Vec<String> {
    let pages = [
        formatcp!("max=3&limit=2&hints=shade&beat=2&coached=1&lang=de&{S1}&pick=2"),
        formatcp!("max=3&{S1}&pick=1"),
        formatcp!("max=3&beat=2&{S1}&pick=1"),
        "game=highlow&answers=h",
        formatcp!("game=classic&max=3&name=Zo%C3%AB+%26+Al&hints=1&{S1}&picked=2,3"),
    ];
    let written = pages.into_iter().flat_map(|query| render(query).links("a"));
    written.chain(["day=2026-12-25", "game=classic&name=&difficulty=hard", "page=setup"].map(String::from)).collect()
}

#[test]
fn a_tail_from_the_sentence_around_a_link_is_dropped() {
    for link in links().iter().filter(|link| !link.rsplit('&').next().unwrap().starts_with("name=")) {
        let clean = render(link).body;
        for tail in [".", ").", "]", ">", "\"", "’", "**", "_", "!?", ",", "。", "）、", "🎉", "👍🏽", "❤️"]
        {
            assert!(
                [tail.into(), escaped(tail)].iter().all(|tail| render(format!("{link}{tail}")).body == clean),
                "{link}{tail}"
            );
        }
    }
}

#[test]
fn trackers_and_redirects_change_nothing() {
    for link in links() {
        let by_form = link.replace(',', "%2C");
        for mangled in [
            format!("{link}?utm_source=news&utm_medium=mail"),
            by_form.replace('%', "%25"),
            by_form.replace('%', "%2525"),
            escaped(&link),
            escaped(&escaped(&format!("?{link}"))),
            format!("{}&fbclid=1", escaped(&by_form)),
        ] {
            assert!(render(&mangled).body == render(&link).body, "{mangled}");
        }
    }
}

#[test]
fn a_name_keeps_what_only_looks_mangled() {
    for name in ["Al Jr.", "Who?", "100%", "%41", "50% off", "%FF", "C++", "a=b&max=3", ":-)", "🎲"] {
        assert_eq!(get(&format!("name={}", escaped(name))).text("bdi"), name);
    }
    assert_eq!(get("name=Who?=me?").text("bdi"), "Who?=me?");
}

#[test]
fn no_cut_of_a_link_invents_an_earlier_pick() {
    for secret in [42, 10, 100] {
        let page = render(format!("game=classic&limit=5&name=Al&sent=1&secret={}&picked=57,38,91", masked(secret)));
        for link in [page.link("64"), page.link("Show hints"), page.submit(&[("pick", "64")])] {
            for length in 0..=link.rfind("&pick=").unwrap_or(link.len()) {
                let picks = render(&link[..length]).picks();
                assert!(picks.is_empty() || picks == [57, 38, 91], "{}", &link[..length]);
            }
        }
    }
}

fn typed(text: &str) -> Page {
    render(format!("game=classic&max=1000&secret={}&pick={}", masked(42), escaped(text)))
}

#[test]
fn numbers_are_read_in_any_script_and_grouping() {
    for (text, number) in
        [("٠١٩", 19), ("۹۰", 90), ("१०९", 109), ("৯০", 90), ("๑๙", 19), ("၉၀", 90), ("𝟗𝟎", 90), ("𞥙𞥐", 90)]
    {
        assert_eq!(typed(text).picks(), [number], "{text}");
    }
    for text in [
        "1 000",
        "1.000",
        "1'000",
        "1’000",
        "1\u{A0}000",
        "1\u{202F}000",
        "١٬٠٠٠",
        "１，０００",
        "\u{202A}1000\u{202C}",
        "\u{200F} 10\u{200B}00",
    ] {
        assert_eq!(typed(text).picks(), [1000], "{text}");
    }
    for (text, said) in [
        ("0.500", "Whole"),
        ("1.00", "Whole"),
        ("2,50,000", "not in this game"),
        ("250,00,000", "Whole"),
        ("1,000.000", "Whole"),
        ("٤٫٢", "Whole"),
        ("1 00", "not a number"),
        ("4²", "not a number"),
        ("Ⅳ", "not a number"),
        ("...", "not a number"),
    ] {
        assert!(typed(text).says(said).picks().is_empty(), "{text}");
    }
}

#[test]
fn hints_are_switched_in_words() {
    for (words, count) in [(["1", "on", "True", "YES"], 1), (["0", "off", "False", "NO"], 0)] {
        assert!(words.iter().all(|word| render(format!("{S42}&hints={word}")).all("#coach a").len() == count));
    }
}

#[test]
fn a_damaged_link_keeps_the_settings_that_survived_and_hides_the_mask() {
    let page = get("game=classic&max=20&limit=x&name=Al&hints=1&secret=14494");
    assert_eq!(page.link("New game"), "game=classic&max=20&name=Al&hints=1");
    assert_eq!(page.link("Set up a game"), "page=setup&game=classic&max=20&name=Al&hints=1");
    let said = get("secret=14494").text("#verdict");
    assert!(said.find("lost or changed") < said.find("“secret”") && said.starts_with("This link is broken."));
    assert!(said.contains("“secret”") && !said.contains("34510") && !said.contains("multiple"), "{said}");
}

#[cfg(feature = "cli")]
#[test]
fn the_field_reads_what_is_typed_exactly_as_the_terminal_does() {
    use crate::support::{GUESS, pipe};
    let page = get(S42);
    for text in ["4.", "7-", "50%", "42%20", "41)", "41", " ４１ ", "\u{200E}41\u{200E}", "4?a=1", ".", "4;1"] {
        let sent = page.submit(&[("pick", text)]);
        let verdict = get(&sent).text("#verdict");
        let output =
            pipe(std::process::Command::new(GUESS).args(["warmer", formatcp!("--{S42}")]), format!("{text}\n"));
        assert!(String::from_utf8(output.stdout).unwrap().contains(&verdict), "{text}: {verdict}");
        assert_eq!(get(&format!("{sent}.")).text("#verdict"), verdict);
    }
}
