//! The set-up form, and the ways from one game to another.

use crate::support::{Page, S42, assert_chosen_secret_leads_to_the_invitation, get};

fn set_up_from(query: &str) -> Page {
    get(&get(query).link("Set up a game"))
}

#[test]
fn the_form_is_filled_in_from_the_game_you_came_from() {
    for settings in ["", "max=37&limit=5&name=Zo%C3%AB&hints=1", "game=classic&max=1000&limit=9&name=Al"] {
        let form = set_up_from(&format!("{settings}&secret=34510&pick=2"));
        assert_eq!(get(&form.submit(&[])).link("New game"), settings);
    }
    let form = set_up_from("game=highlow&max=5000&name=Al&answers=h");
    assert_eq!(get(&form.submit(&[])).link("I'm ready"), "game=highlow&max=5000&name=Al&answers=");
}

#[test]
fn every_field_sets_its_part_of_the_game() {
    let form = set_up_from("max=37");
    for (filled, game) in [
        (&[("max", "20")][..], "max=20"),
        (&[("max", "20"), ("max", "64")], "max=64"),
        (&[("game", "classic"), ("limit", "3"), ("hints", "1")], "game=classic&max=37&limit=3&hints=1&name="),
        (&[("name", "Al"), ("difficulty", "hard")], "max=37&name=Al"),
    ] {
        assert_eq!(get(&form.submit(filled)).link("New game"), game);
    }
    get(&form.submit(&[("game", "highlow"), ("max", "1000000"), ("limit", "x"), ("choose", "5")])).says("1 to 1000000");
}

#[test]
fn after_losing_hard_easy_keeps_the_name() {
    let form = set_up_from("game=classic&difficulty=hard&name=Al&secret=34510&picked=2,3,4,5,6,7,8,9,10");
    assert_eq!(get(&form.submit(&[("difficulty", "easy")])).link("New game"), "game=classic&limit=7&name=Al");
}

#[test]
fn classic_starts_with_the_same_form_folded() {
    let form = get("game=classic");
    let names = |selector: &str| {
        let mut names: Vec<_> = form.all(selector).iter().map(|input| input.attr("name").unwrap().to_owned()).collect();
        names.dedup();
        names.join(" ")
    };
    assert_eq!(names("#setup input"), "page name difficulty game max limit hints choose");
    assert_eq!(names("#setup details:not([open]) input"), "game max limit hints choose");
    get(&form.submit(&[("name", "Al"), ("max", "20")])).says("Hello, Al").says("1 to 20");
}

#[test]
fn a_bad_value_brings_the_form_back_with_the_cause_beside_it() {
    let form = get("page=setup&max=20");
    for (key, typed, cause) in [
        ("max", "1001", "1 to 1000"),
        ("max", "\"><b>", "whole number"),
        ("limit", "0", "1 to 1000"),
        ("choose", "21", "1 to 20"),
    ] {
        let back = get(&form.submit(&[(key, typed), ("name", "Al"), ("hints", "1"), ("game", "classic")]));
        assert_eq!(back.status, 200);
        let field = back.all("#setup [aria-invalid=true][autofocus]")[0];
        assert_eq!((field.attr("id"), field.attr("value")), (Some(key), Some(typed)));
        assert!(back.text(&format!("#{}", field.attr("aria-describedby").unwrap())).contains(cause));
        assert_eq!(back.all("#name[value=Al], [value=classic][checked], [name=hints][value='1'][checked]").len(), 3);
    }
    let back = get(&form.submit(&[("max", "x"), ("limit", "y"), ("choose", "7")]));
    assert_eq!([back.all("[aria-invalid]").len(), back.all("#choose[value='7']").len()], [2, 1]);
}

#[test]
fn no_control_character_comes_back_in_a_field() {
    for game in ["warmer", "highlow"] {
        for key in ["max", "limit", "choose", "name"] {
            for value in ["5%01", "%015", "%1B"] {
                let page = get(&format!("page=setup&game={game}&hints=x&{key}={value}"));
                assert!(!page.body.contains(|c: char| c.is_control() && c != '\n'), "{game} {key}={value}");
            }
        }
    }
}

#[test]
fn a_chosen_secret_leaves_the_address() {
    assert_chosen_secret_leads_to_the_invitation(get);
    let sent = get("game=classic&hints=1&choose=42");
    assert_eq!(sent.header("Location").unwrap(), format!("?page=invite&game=classic&hints=1&{S42}"));
}

#[test]
fn a_new_key_with_an_unreadable_value_is_ignored() {
    for game in [&format!("{S42}&limit=5&pick=50"), "game=classic", "game=highlow&answers=h"] {
        for extra in [
            "page=2",
            "page=setup&page=invite",
            "choose=x",
            "choose=101",
            "beat=0",
            "beat=x",
            "beat=101",
            "helped=2",
            "day=monday",
            "day=2026-02-29",
        ] {
            assert_eq!(get(&format!("{game}&{extra}")).body, get(game).body, "{extra}");
        }
    }
    for extra in ["choose=5", "page=start", "beat=6"] {
        assert_eq!(get(&format!("{S42}&limit=5&{extra}")).body, get(&format!("{S42}&limit=5")).body, "{extra}");
    }
}

#[test]
fn other_games_keep_the_name_the_hints_and_a_small_range() {
    let others = |query: &str| get(query).links("nav ul:first-child a:not([aria-current])");
    assert_eq!(
        others("max=20&limit=3&name=Al&hints=1"),
        ["game=classic&max=20&name=Al&hints=1", "game=highlow&max=20&name=Al&hints=1"]
    );
    assert_eq!(
        others("game=highlow&max=500&name=Al&hints=1&answers=h"),
        ["name=Al&hints=1", "game=classic&name=Al&hints=1"]
    );
    assert_eq!(others(""), ["game=classic", "game=highlow"]);
}

#[test]
fn the_current_game_is_marked_and_its_link_keeps_it() {
    for (query, title) in [
        ("", "Warmer"),
        (&format!("game=classic&{S42}&picked=50&pick=30"), "Classic"),
        (&format!("game=classic&beat=3&{S42}"), "Classic"),
        (&format!("page=invite&beat=3&helped=1&{S42}"), "Warmer"),
        ("game=highlow&answers=hl", "Highlow"),
    ] {
        let page = get(query);
        assert_eq!(page.text("nav [aria-current] b"), title);
        assert_eq!(get(&page.links("nav [aria-current]")[0]).body, page.body);
    }
}
