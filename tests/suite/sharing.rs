//! Challenging a friend, and what a shared page gives away.

use crate::support::{Page, S42, get, numbers_in};

fn invitation_after(query: &str) -> Page {
    get(&get(query).links("#share a")[0])
}

#[test]
fn a_result_gives_nothing_away() {
    let end = get(&format!("game=classic&limit=7&name=Alice&{S42}&picked=50,25&pick=42"));
    assert_eq!(end.text("#share span"), "Classic, 1 to 100: I found it in 3 guesses. Can you do better?");
    assert_eq!(end.links("#share a"), [format!("page=invite&game=classic&limit=7&beat=3&{S42}")]);
    let lost = get(&format!("limit=1&{S42}&pick=50"));
    assert_eq!(lost.text("#share span"), "Warmer, 1 to 100: I ran out of guesses. Can you do better?");
    assert_eq!(lost.links("#share a"), [format!("page=invite&limit=1&{S42}")]);
}

#[test]
fn the_invitation_states_the_game_and_has_one_button() {
    let invitation = invitation_after(&format!("limit=7&{S42}&picked=50,25&pick=42"));
    invitation.says("Warmer, 1 to 100, in at most 7 guesses").says("to beat is 3 guesses.");
    assert_eq!(invitation.links("main a"), [format!("limit=7&beat=3&{S42}")]);
    assert!(invitation.text("main").contains("Copy this page's address"));
    assert!(invitation.meta("description").contains("to beat is 3"));
    get(&format!("page=invite&{S42}")).says("no limit");
    assert_eq!(get("page=invite&beat=3").says("“secret” is missing").status, 400);
}

#[test]
fn the_friend_sees_the_score_and_learns_who_did_better() {
    let form = get(&invitation_after(&format!("game=classic&limit=3&{S42}&picked=50&pick=42")).link("Play"));
    for (picks, outcome, back) in [
        (&["42"][..], "You beat your friend's 2!", "beat=1&"),
        (&["1", "42"], "You tied", "beat=2&"),
        (&["1", "2", "42"], "Your friend did better, with 2.", "beat=3&"),
        (&["1", "2", "3"], "Your friend did better, with 2.", ""),
    ] {
        let mut page = get(&form.submit(&[("name", "Bo")]));
        for pick in picks {
            assert!(page.text("main").contains("To beat: 2") && !page.text("#verdict").contains("friend"));
            page = get(&page.link(pick));
        }
        assert!(page.says(outcome).text("#share").contains("You took 2."));
        assert_eq!(page.link("Send your result back"), format!("page=invite&game=classic&limit=3&{back}{S42}"));
        assert_eq!(page.link("Play again"), "game=classic&limit=3&name=Bo");
    }
}

#[test]
fn hints_once_shown_are_told_but_not_passed_on() {
    let hidden_again = get(&get(&get(S42).link("Show hints")).link("Hide hints"));
    assert_eq!(hidden_again.link("New game"), "");
    let end = get(&hidden_again.link("42"));
    assert!(end.says("1 guess, with hints").text("#share").contains("with hints"));
    let invitation = get(&end.link("Challenge a friend"));
    assert_eq!(invitation.says("1 guess, with hints").link("Play"), format!("beat=1&{S42}"));
    invitation_after(&format!("limit=1&hints=1&{S42}&pick=1")).says("with hints");
    assert!(!get(&format!("{S42}&pick=42")).text("main").contains("with hints"));
}

#[test]
fn no_preview_holds_the_secret_or_a_name() {
    for query in
        ["pick=42", "limit=1&pick=7", "page=invite&beat=3", "page=setup", "max=x", "game=highlow&max=84&answers=c"]
    {
        let page = get(&format!("name=Alice&{S42}&{query}"));
        for text in ["og:title", "og:description", "description"].map(|name| page.meta(name)) {
            assert!(!text.is_empty() && !text.contains("Alice") && !numbers_in(text).contains(&42), "{text}");
        }
    }
}
