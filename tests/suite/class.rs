//! A game that a teacher sets, with one number or a number each, and that pupils hand in.

use std::collections::HashSet;

use crate::support::{ONE_FOR_ALL, Page, S42, get, list, render};

fn invitation(filled: &[(&str, &str)]) -> String {
    let sent = get(&get("page=setup&max=3&limit=3&hints=never&name=Teacher").submit(filled));
    sent.header("Location").unwrap().strip_prefix('?').unwrap().to_owned()
}

fn joined(invitation: &str, name: &str) -> Page {
    let start = get(&get(invitation).link("Play"));
    assert!(start.all("[name=difficulty]").is_empty() && start.text("h1").contains("Set for you"));
    get(&start.submit(&[("name", name)]))
}

/// The query of the address in the text.
fn handed_in(end: &Page) -> String {
    end.text("#share .address").split_once('?').unwrap().1.to_owned()
}

#[test]
fn a_new_form_gives_an_invitation_with_a_number_each() {
    for (game, key) in [("warmer", ""), ("classic", "game=classic&")] {
        let link = invitation(&[("game", game), ("then", "invite")]);
        assert_eq!(link, format!("page=invite&{key}max=3&limit=3&hints=never&each=1"));
        get(&link).says("Everyone who opens this link gets a new number");
        // The chance of missing one of three in 80 draws is below 10^-13.
        let drawn: HashSet<_> = (0..80).map(|_| joined(&link, "Al").secret()).collect();
        assert_eq!(drawn, HashSet::from([1, 2, 3]));
        let game = joined(&link, "Al");
        assert_eq!(game.says("3 guesses left").header("Cache-Control"), Some("private, no-cache"));
        assert_eq!(get(link.strip_suffix("&each=1").unwrap()).says("This link is broken").status, 400);
    }
}

#[test]
fn a_typed_number_gives_its_invitation_whichever_button_is_pressed() {
    let [play, invite] = ["play", "invite"].map(|button| invitation(&[ONE_FOR_ALL, ("choose", "2"), ("then", button)]));
    assert_eq!((&play, joined(&play, "Al").secret()), (&invite, 2));
    for button in ["play", "invite"] {
        let empty = get(&get("page=setup").submit(&[ONE_FOR_ALL, ("then", button)]));
        assert_eq!(
            empty.is("mistake").text("#choose-problem"),
            "Please type the number. It must be a whole number from 1 to 100."
        );
    }
}

#[test]
fn a_game_that_was_set_is_handed_in_with_the_name_the_count_and_its_review() {
    for game in ["warmer", "classic"] {
        for (retype, choose) in [("0", ""), ("1", "2")] {
            let filled = [("game", game), ("retype", retype), ("choose", choose), ("then", "invite")];
            let start = joined(&invitation(&filled), "Zoë <b>");
            let miss = if start.secret() == 1 { "3" } else { "1" };
            let end = render(get(&start.link(miss)).link(&start.secret().to_string()));
            let (text, link) = (end.text("#share .copy"), handed_in(&end));
            assert!(text.starts_with("Zoë <b>\n") && text.contains("in 2 guesses") && text.ends_with(&link), "{text}");
            assert!(end.text("#share").contains("shows the number") && !end.text("main").contains("Challenge"));
            assert!(end.text(".copy .address").starts_with("http://") && end.all("#share a").is_empty());
            assert!(end.text("main .primary") == "Send your game back");
            assert_eq!(render(&link).body, end.body);
        }
    }
    let gave_up = render(get(&format!("sent=1&name=Al&hints=1&{S42}&pick=50")).link("Give up"));
    render(handed_in(&gave_up)).is("gave-up").says("Al").says("with hints");
    // A server that does not say where the game is.
    assert!(get(&format!("sent=1&{S42}&pick=42")).text("#share a").contains("copy this page's address"));
}

#[test]
fn play_again_asks_the_name_and_the_next_game_can_be_handed_in() {
    for game in ["warmer", "classic"] {
        for name in ["Al", ""] {
            let first = joined(&invitation(&[("game", game), ONE_FOR_ALL, ("choose", "2")]), name);
            for link in [first.link("Give up"), first.link("2")].map(|end| get(&end).link("Play again")) {
                let form = get(&link);
                assert_eq!(form.values("#name", "value"), [name]);
                let second = get(&form.submit(&[("name", "Bo")]));
                assert!(!link.contains("secret") && second.header("Cache-Control") == Some("private, no-cache"));
                assert!(second.says("3 guesses left").all(".switch").is_empty());
                let end = render(second.link(&second.secret().to_string()));
                assert!(end.text("h1").contains("Set for you") && end.text(".copy").starts_with("Bo\n"));
                assert_eq!(end.text("#share h2"), "Send your game back");
            }
        }
    }
}

#[test]
fn play_again_starts_with_the_teachers_hints_whatever_the_last_pupil_switched() {
    for settings in ["game=warmer&each=1", "game=classic&each=1", "secret=34510", "day=today"] {
        for hints in ["0", "1", "shade", "shade-hidden"] {
            let invitation = render(format!("page=invite&{settings}&hints={hints}"));
            let first = render(render(invitation.link("Play")).submit(&[("name", "Al")]));
            let has_hints = first.all("#coach").len() == 1;
            let mut playing = render(first.link("50"));
            for _ in 0..3 {
                playing = render(&playing.links(".switch a")[0]);
                let typed = render(playing.submit(&[("pick", "60")]));
                let by_the_globe = render(render(typed.link("Language")).link("English"));
                let form = render(render(by_the_globe.link("Give up")).link("Play again"));
                let second = render(form.submit(&[("name", "Bo")]));
                assert_eq!(second.values("[name=hints]", "value"), first.values("[name=hints]", "value"));
                assert_eq!(render(second.link("42")).text(".copy").contains("with hints"), has_hints);
            }
        }
    }
}

#[test]
fn in_any_other_game_play_again_keeps_the_players_hints() {
    for game in [S42, &format!("beat=3&{S42}"), &format!("switched=1&{S42}")] {
        let link = get(game).link("Show hints");
        assert!(!link.contains("switched"), "{link}");
        assert_eq!(get(&get(&link).link("42")).link("Play again"), "hints=1");
    }
}

#[test]
fn a_pupil_has_one_way_out_which_says_so_and_leaves_the_teachers_settings_behind() {
    for game in ["warmer", "classic"] {
        for number in ["each=1", "secret=34510", "day=today"] {
            for hints in ["never", "shade", "1"] {
                let invitation =
                    render(format!("page=invite&game={game}&max=20&limit=4&hints={hints}&lang=en&{number}"));
                let form = render(invitation.link("Play") + "&name=Al");
                let playing = render(form.submit(&[]));
                let won = render(playing.link(&playing.secret().to_string()));
                let (lost, languages) = (render(playing.link("Give up")), render(playing.link("Language")));
                for page in [form, playing, won, lost, languages] {
                    assert_eq!(page.texts("nav a"), ["Leave the game that was set for you", "Language"]);
                    assert_eq!(page.links(".games a"), ["name=Al&lang=en"]);
                    assert!(!page.text("main").contains("New game"));
                    for link in page.links("main a:not(#board a)") {
                        // In English, even from the list of languages.
                        let next = render(format!("lang=en&{}", link.replace("lang=", "unused=")));
                        assert!(next.text("h1").contains("Set for you") && link.contains("max=20&limit=4"), "{link}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_invitation_leads_back_to_all_that_the_teacher_chose_but_the_secret() {
    for settings in ["game=classic&max=1000&limit=10&hints=never", "max=37&limit=5&hints=shade&lang=en", "hints=1"] {
        for (number, filled, chosen) in [
            ("each=1", None, "each=1"),
            ("secret=34510", Some(("choose", "1")), "secret=34510"),
            ("secret=34510", Some(("retype", "0")), "each=1"),
        ] {
            let link = render(format!("page=invite&{settings}&{number}")).link("Set up a game");
            assert_eq!(link, format!("page=setup&{settings}{}", if filled.is_some() { "&retype=1" } else { "" }));
            let sent = render(render(link).submit(&Vec::from_iter(filled.into_iter().chain([("then", "invite")]))));
            assert_eq!(sent.header("Location").unwrap(), format!("?page=invite&{settings}&{chosen}"));
        }
    }
}

#[test]
fn one_number_for_all_is_asked_for_again_without_blame_and_never_silently_dropped() {
    for number in ["secret=931770", "day=today"] {
        let invitation = render(format!("page=invite&limit=8&{number}"));
        let form = render(invitation.link("Set up a game"));
        let by_the_globe = render(render(invitation.link("Language")).link("Set up a game"));
        let once_more = render(form.link("Set up a game"));
        for form in [form, by_the_globe, once_more] {
            form.is("start").says("Please type the number again.");
            assert!(form.all("[aria-invalid]").is_empty() && !form.body.contains("931770"));
            assert_eq!(form.values("#choose", "value"), [""]);
            for button in ["play", "invite"] {
                let back = render(form.submit(&[("limit", "9"), ("then", button)]));
                assert_eq!(back.is("mistake").values("[aria-invalid]", "id"), ["choose"]);
                assert_eq!(back.link("Set up a game"), "page=setup&limit=9&retype=1");
            }
        }
    }
    // Whoever was challenged chose no number.
    assert_eq!(render(format!("page=invite&beat=3&{S42}")).link("Set up a game"), "page=setup");
}

#[test]
fn the_name_form_of_a_set_game_needs_a_name_and_says_where_the_name_goes() {
    let note = |query: &str| get(query).text("[for=name] small");
    for set in ["page=ask&each=1", "game=classic&each=1", &format!("page=ask&sent=1&{S42}")] {
        assert!(note(set).contains("goes to the person who set it"), "{set}");
        assert_eq!(get(set).all("#name[required]").len(), 1, "{set}");
    }
    for other in ["game=classic", &format!("game=classic&beat=3&{S42}")] {
        assert_eq!(note(other), "You can leave this empty.");
        assert!(get(other).all("[required]").is_empty(), "{other}");
    }
}

#[test]
fn only_what_is_handed_in_lists_the_numbers_left_before_each_guess() {
    let text = |keys: &str| render(format!("name=Mia&{keys}")).text(".copy").split_once("\nhttp").unwrap().0.to_owned();
    assert_eq!(
        text("sent=1&picked=50,43,70,72&secret=2484720"),
        "Mia\nWarmer or colder · 1 to 100\nI found it in 4 guesses.\nNumbers left before each guess: 100, 99, 53, 43"
    );
    let counting_up = |first: u64| list(&Vec::from_iter(first..=42));
    for (picks, counts) in [
        ("50,25,37,43,40,42", "100, 49, 24, 12, 5, 2"),
        ("42", "100"),
        ("10,20,30,40", "100, 90, 80, 70"),
        (&counting_up(29), "100, 71, 70, 69, 68, 67, 66, 65, 64, 63, 62, 61, 60, 59"),
        (&counting_up(28), "100, 72, 71, 70, 69, 68, 67, 66, 65, 64, 63, 62, …, 59"),
        (&counting_up(1), "100, 99, 98, 97, 96, 95, 94, 93, 92, 91, 90, 89, …, 59"),
    ] {
        let handed_in = text(&format!("game=classic&sent=1&quit=1&{S42}&picked={picks}"));
        assert!(handed_in.ends_with(&format!(".\nNumbers left before each guess: {counts}")), "{handed_in}");
    }
    for (keys, end) in
        [("sent=1&quit=1", "I did not find it."), ("picked=50,42", "⬜✅"), ("beat=3&picked=50,42", "⬜✅")]
    {
        assert!(text(&format!("{S42}&{keys}")).ends_with(end), "{keys}");
    }
}

#[test]
fn the_invitation_says_which_hints_were_chosen() {
    let form = get("page=setup");
    for (hints, label) in form.values("[name=hints]", "value").into_iter().zip(form.texts("label:has([name=hints])")) {
        let said = get(&invitation(&[("hints", hints), ("then", "invite")])).text("main");
        assert!(said.contains(&format!("Hints:{label}")), "{said}");
    }
}
