//! The forms, and the ways from one game to another.

use crate::support::{
    ONE_FOR_ALL, Page, S1, S42, assert_chosen_secret_leads_to_the_invitation, formatcp, get, masked, post,
};

fn set_up_from(query: &str) -> Page {
    get(&get(query).link("Set up a game"))
}

/// Sends a form, and follows a redirect as a browser does.
fn send(form: &Page, filled: &[(&str, &str)]) -> Page {
    let sent = form.submit(filled);
    let page = if form.all("form[method=post]").is_empty() { get(&sent) } else { post(&form.action(), &sent) };
    page.header("Location").map(|link| get(&link[1..])).unwrap_or(page)
}

#[test]
fn the_form_is_filled_in_from_the_game_you_came_from() {
    for settings in ["", "max=37&limit=5&name=Zo%C3%AB&hints=1", "game=classic&max=1000&limit=9&name=Al", "hints=never"]
    {
        assert_eq!(send(&set_up_from(&format!("{settings}&{S1}&pick=2")), &[]).link("New game"), settings);
    }
    let form = set_up_from("game=highlow&max=20&name=Al&answers=h");
    assert_eq!(form.values("[name=game]", "value"), ["warmer", "classic"]);
    assert_eq!(send(&form, &[]).link("New game"), "max=20&name=Al");
}

#[test]
fn what_is_ticked_is_what_starts() {
    let form = set_up_from("max=37&name=Al");
    for (filled, game) in [
        (&[("range", "20"), ("max", "50")][..], "max=20&name=Al"),
        (&[("range", "20"), ("max", "x")], "max=20&name=Al"),
        (&[("range", "other"), ("max", "\u{202A}64\u{202C}")], "max=64&name=Al"),
        (&[("game", "classic"), ("limit", "3"), ("hints", "1")], "game=classic&max=37&limit=3&name=Al&hints=1"),
    ] {
        assert_eq!(send(&form, filled).link("New game"), game);
    }
    assert!(form.all("#name, [name=difficulty]").is_empty());
}

#[test]
fn classics_start_asks_only_the_name_and_the_difficulty() {
    let form = get("game=classic&hints=1");
    assert_eq!(form.values("#setup input[name]:not([type=hidden])", "name"), ["name"]);
    assert_eq!(form.values("button[name=difficulty]", "value"), ["small", "free", "easy", "hard"]);
    for (level, rules) in [("small", "max=20&"), ("free", ""), ("easy", "limit=7&"), ("hard", "max=1000&limit=9&")] {
        assert_eq!(
            send(&form, &[("difficulty", level)]).link("New game"),
            format!("game=classic&{rules}name=&hints=1")
        );
    }
    for (fixed, kept) in [(S42, ""), ("max=20", "max=20&"), ("limit=3", "limit=3&"), ("difficulty=easy", "limit=7&")] {
        let form = get(&format!("game=classic&{fixed}"));
        assert!(form.all("[name=difficulty]").is_empty(), "{fixed}");
        assert_eq!(send(&form, &[("name", "Al")]).link("New game"), format!("game=classic&{kept}name=Al"));
    }
}

#[test]
fn the_menu_and_the_end_offer_the_difficulty_with_the_name_filled_in() {
    let lost = get(formatcp!("game=classic&max=12&limit=1&name=Al&{S1}&pick=2"));
    let highlow = get(&get("game=classic&limit=7&name=Al").links("nav a[href*=highlow]")[0]);
    for (link, level, rules) in [
        (lost.link("Change difficulty"), "", "max=12&limit=1&"),
        (lost.links("nav a[href*=classic]").remove(0), "", "max=12&limit=1&"),
        (highlow.links("nav a[href*=classic]").remove(0), "free", ""),
    ] {
        let form = get(&link);
        assert_eq!(send(&form, &[("difficulty", level)]).link("New game"), format!("game=classic&{rules}name=Al"));
        assert_eq!(send(&form, &[("difficulty", "easy")]).link("New game"), "game=classic&limit=7&name=Al");
    }
    assert_eq!(get(&format!("{S42}&limit=5&pick=42")).link("Change difficulty"), "page=setup&limit=5");
}

#[test]
fn more_settings_keeps_the_name_just_typed() {
    let form = send(&get("page=ask&game=classic&limit=7&name=Al&hints=1"), &[("name", "Bo"), ("then", "setup")]);
    assert_eq!(send(form.says("Set up a game"), &[]).link("New game"), "game=classic&limit=7&name=Bo&hints=1");
}

#[test]
fn an_error_blames_its_own_field_and_keeps_the_rest() {
    let form = get("page=setup&max=37&name=Al");
    let good = [("game", "classic"), ("hints", "1"), ("max", "37"), ("limit", "5"), ONE_FOR_ALL, ("choose", "13")];
    for (key, typed, cause) in [
        ("max", "1001", "1 to 1000"),
        ("max", "", "1 to 1000"),
        ("max", "\"><b>", "whole number"),
        ("limit", "0", "1 to 1000"),
        ("limit", "5.", "1 to 1000"),
        ("choose", "38", "1 to 37"),
        ("choose", "x", "1 to 37"),
    ] {
        let back = send(&form, &good.map(|field| if field.0 == key { (key, typed) } else { field }));
        let marked = back.is("mistake").values("[aria-invalid]", "id");
        assert_eq!(marked, if key == "choose" { vec![key] } else { vec![key, "choose"] });
        assert!(key == "choose" || back.values("[aria-invalid][autofocus]", "value") == [typed]);
        assert!(back.text(&format!("#{key}-problem")).contains(cause));
        let mended = get(&back.submit(&[good.into_iter().find(|field| field.0 == key).unwrap(), ("choose", "13")]));
        assert_eq!(
            mended.header("Location").unwrap(),
            "?page=invite&game=classic&max=37&limit=5&hints=1&secret=448630"
        );
    }
    let back = get("page=start&max=2000&choose=1500");
    assert_eq!((back.status, back.values("[aria-invalid]", "id")), (200, vec!["max", "choose"]));
    assert_eq!(send(&send(&form, &[("max", "2000")]), &[("range", "20")]).link("New game"), "max=20&name=Al");
    assert_eq!(get("page=start&game=warmer&range=1000000&max=&typed=1").values("[aria-invalid]", "value"), ["1000000"]);
}

#[test]
fn a_refused_value_never_comes_back_looking_good() {
    for key in ["max", "limit"] {
        for value in ["5%01", "%015", "%1B", "5%EF%BF%BE"] {
            let page = get(&format!("page=setup&{key}={value}&typed=1"));
            assert!(!page.body.contains(|c: char| c.is_control() && c != '\n'), "{key}={value}");
            assert!(page.values("[aria-invalid]", "value")[0].contains('\u{FFFD}'), "{key}={value}");
        }
    }
}

#[test]
fn a_chosen_secret_leaves_the_address_even_after_an_error() {
    assert_chosen_secret_leads_to_the_invitation(get);
    let sent = get("game=classic&hints=1&choose=42");
    assert_eq!(sent.header("Location").unwrap(), format!("?page=invite&game=classic&hints=1&{S42}"));
    assert_eq!(get("page=invite&choose=42").header("Location").unwrap(), format!("?page=invite&{S42}"));
    assert_eq!(get("choose=42&retype=0").header("Location").unwrap(), format!("?page=invite&{S42}"));
    assert!(sent.says("number is set").text("main").contains("hand this device"));

    let refused = get(&get("page=setup").submit(&[("limit", "x"), ONE_FOR_ALL, ("choose", "87")]));
    assert_eq!(refused.header("Location").unwrap(), "?page=setup&retype=1&limit=x&typed=1");
    let unused = get("page=start&game=highlow&range=20&limit=&hints=0&choose=13&typed=1");
    assert_eq!(unused.header("Location").unwrap(), "?game=highlow&max=20");
}

#[test]
fn a_number_that_is_ignored_leaves_the_address_too() {
    for (keys, link) in [
        ("then=play", "?game=warmer"),
        ("limit=5&hints=never&then=play", "?limit=5&hints=never"),
        ("game=classic&range=20&then=play", "?game=classic&max=20"),
        ("game=classic&name=Al&then=play", "?game=classic&name=Al"),
        ("then=invite", "?page=invite&each=1"),
        ("then=setup", "?page=setup"),
        ("limit=x&then=play", "?page=setup&limit=x&typed=1"),
    ] {
        let sent = |number: &str| get(&format!("page=start&{keys}&retype=0&choose={number}&typed=1"));
        assert_eq!((sent("73").status, sent("73").header("Location")), (303, Some(link)));
        assert_eq!(get(&link[1..]).text("#verdict"), sent("").text("#verdict"));
    }
}

#[test]
fn the_form_always_offers_both_choices_and_lets_the_browser_keep_all_but_the_secret() {
    for (query, ticked) in [("", "0"), ("limit=x&typed=1", "0"), ("retype=1", "1"), ("retype=1&typed=1", "1")] {
        let form = get(&format!("page=setup&{query}"));
        assert_eq!(form.values("[name=retype]", "value"), ["0", "1"]);
        assert_eq!(form.values("[name=retype][checked]", "value"), [ticked]);
        assert_eq!(form.values("[autocomplete]", "id"), ["choose"]);
    }
}

#[test]
fn the_secrets_box_comes_back_empty_and_has_to_be_filled_again() {
    let form = get("page=setup&max=20&retype=1");
    assert!(form.all("[type=password]").is_empty());
    for filled in [&[("choose", "0")][..], &[("choose", "34510")], &[("choose", "13"), ("limit", "x")]] {
        let back = send(&form, filled);
        let untouched = send(&back, &[("limit", "")]);
        for page in [&back, &untouched] {
            assert_eq!(page.is("mistake").values("#choose", "value"), [""]);
            assert!(page.text("#choose-problem").starts_with("Please type the number."));
        }
        assert!(send(&untouched, &[("choose", "2")]).link("Play").ends_with(&format!("secret={}", masked(2))));
    }
    let back = send(&form, &[("choose", "0"), ("limit", "5")]);
    for left_in_the_box in ["", "13", "x"] {
        let declined = |button: &str| send(&back, &[("retype", "0"), ("choose", left_in_the_box), ("then", button)]);
        assert_eq!(declined("play").link("New game"), "max=20&limit=5");
        declined("invite").says("Everyone who opens this link gets a new number");
    }
    // Stored links hold it masked.
    assert!(get("page=setup&choose=3002370&limit=x&typed=1").text("#choose-problem").contains("Please type"));
    let stored = get("page=start&game=warmer&range=100&max=&limit=5&hints=0&choose=3002370&typed=1");
    assert_eq!(stored.header("Location").unwrap(), "?page=invite&limit=5&secret=3002370");
}

#[test]
fn an_apps_own_key_with_an_unreadable_value_is_ignored() {
    for game in [&format!("{S42}&limit=5&pick=50"), "game=classic", "game=highlow&answers=h"] {
        for extra in [
            "page=2",
            "page=setup&page=invite",
            "choose=x",
            "choose=101",
            "beat=0&score=5",
            "beat=x&coached=1",
            "beat=101",
            "helped=2",
            "day=monday",
            "day=2026-02-29",
            "sent=x&switched=x&quit=x&lang=xx&languages=de,fr",
            "page=result",
        ] {
            assert_eq!(get(&format!("{game}&{extra}")).body, get(game).body, "{extra}");
        }
    }
    for extra in ["choose=5", "page=start", "beat=6", "range=20"] {
        assert_eq!(get(&format!("{S42}&limit=5&{extra}")).body, get(&format!("{S42}&limit=5")).body, "{extra}");
    }
}

#[test]
fn other_games_keep_the_name_the_hints_and_a_small_range() {
    let others = |query: &str| get(query).links("nav ul:first-child a:not([aria-current])");
    assert_eq!(
        others("max=20&limit=3&name=Al&hints=1"),
        ["page=ask&game=classic&max=20&name=Al&hints=1", "game=highlow&max=20&name=Al&hints=1"]
    );
    assert_eq!(others("game=highlow&max=500&name=Al&answers=h"), ["name=Al", "page=ask&game=classic&name=Al"]);
}

#[test]
fn the_current_game_is_marked_and_its_link_keeps_it() {
    for (query, title) in [
        ("", "Warmer or colder"),
        (&format!("game=classic&{S42}&picked=50&pick=30"), "Higher or lower"),
        (&format!("game=classic&beat=3&{S42}"), "Higher or lower"),
        (&format!("page=invite&beat=3&helped=1&{S42}"), "Warmer or colder"),
        ("game=highlow&answers=hl", "Think of a number"),
    ] {
        let page = get(query);
        assert_eq!(page.text("nav [aria-current] b"), title);
        assert_eq!(get(&page.links("nav [aria-current]")[0]).body, page.body);
    }
}

#[test]
fn after_the_end_the_menu_starts_a_new_game() {
    for (query, link) in [
        (formatcp!("max=50&limit=3&name=Al&{S42}&pick=42"), "max=50&name=Al"),
        (formatcp!("quit=1&{S42}"), ""),
        ("page=result&beat=3&score=4", ""),
        ("game=highlow&max=500&answers=hc", "game=highlow&max=500"),
    ] {
        assert_eq!(get(query).links("nav [aria-current]"), [link]);
    }
}

#[test]
fn a_game_that_was_set_or_sent_says_so_in_its_heading_to_the_end() {
    for (sender, word) in [("", "Set for you"), ("beat=3&", "Challenge")] {
        let start = get(&get(&format!("page=invite&game=classic&{sender}{S42}")).link("Play"));
        let game = send(&start, &[("name", "Al")]);
        let end = get(&game.link("42"));
        assert!([&start, &game, &end].iter().all(|page| page.text("h1").contains(word)));
        let next = if sender.is_empty() { " · Set for you" } else { "" };
        assert_eq!(get(&end.link("Play again")).text("h1"), format!("Higher or lower 1 to 100{next}"));
    }
}
