//! The links under every page, and the globe.

use super::Visit;
use crate::coach::Hints;
use crate::game::{DEFAULT_MAX, Kind, Mode, Rules, Stage, UpTo1000};
use crate::notation::setting::TODAY;
use crate::web::link::{Form, Link, Page, Query, Retype, Start};

pub struct Menu {
    pub ways: Ways,
    pub languages: Option<Link>,
}

#[expect(clippy::large_enum_variant, reason = "a page has only one")]
pub enum Ways {
    Games {
        /// Each game with its link, and whether it is the one being played.
        games: [(Mode, Link, bool); 3],
        today: Query,
        setup: Link,
    },
    /// A pupil's only way out. Any other game would look like the teacher's, but could not be handed in.
    Leave(Link),
}

impl Menu {
    /// The links start from `here`.
    pub fn new(visit: &Visit<'_>, here: &Link) -> Self {
        // On the invitation, it is the teacher who needs the menu.
        let is_pupils = here.page.is_set() && !matches!(here.page, Page::Invitation(_));
        let playing = if matches!(here.page, Page::Setup(_) | Page::Broken(_)) { None } else { Some(here.page.mode()) };
        let ways = if is_pupils { Ways::Leave(first_page(here)) } else { games(visit, here, playing) };
        Self { ways, languages: Some(here.to(Page::Languages(Box::new(here.page.clone())))) }
    }

    /// For a page that no link can bring back, where a choice of language would start a game in its place.
    pub fn without_globe(visit: &Visit<'_>, address: &Link) -> Self {
        Self { ways: games(visit, &first_page(address), None), languages: None }
    }
}

fn games(visit: &Visit<'_>, here: &Link, playing: Option<Mode>) -> Ways {
    // A small range suits the player, so it follows them. A large one or a limit suits only its game.
    let max = here.page.max().min(DEFAULT_MAX);
    let fresh = |kind: Kind| Rules::usual(kind).with(UpTo1000::new(max.get()), None);
    let current = here.page.rules();
    let game = |mode: Mode| {
        let is_current = playing == Some(mode);
        if is_current && is_under_way(&here.page) {
            return (mode, here.clone(), true);
        }
        let page = match mode {
            Mode::Warmer => Page::new_game(fresh(Kind::Warmer)),
            Mode::Classic => Page::Difficulty(current.filter(|_| is_current).unwrap_or(fresh(Kind::Classic))),
            Mode::Highlow => Page::Welcome(if is_current { here.page.max() } else { max }),
        };
        (mode, here.leave_for(page), is_current)
    };
    let form = Form { retype: retype(&here.page), ..Form::new(current.unwrap_or(fresh(Kind::Warmer))) };
    Ways::Games {
        games: [Mode::Warmer, Mode::Classic, Mode::Highlow].map(game),
        today: today(visit, here),
        setup: here.to(Page::Setup(form)),
    }
}

/// One number for all must not become a number each just because the form comes back without it.
fn retype(page: &Page) -> Retype {
    match page {
        Page::Invitation(Start::Known(_)) if page.is_set() => Retype::Asked,
        Page::Setup(form) if form.retype != Retype::No => Retype::Asked,
        _ => Retype::No,
    }
}

/// The same number from every page, so that two friends who tap it play alike.
/// A game of that number keeps its moves, and the score of the friend who sent it.
fn today(visit: &Visit<'_>, here: &Link) -> Query {
    if let Page::Play(round, _) = &here.page
        && let (Some(day), game) = (round.day, &round.game)
        && (game.rules().kind, game.rules().max()) == (Kind::Warmer, DEFAULT_MAX.get())
        && (game.count() > 0 || round.sender.is_some())
        && !game.is_over()
        // Last, since finding the time zone takes as long as the whole page.
        && visit.today().is_some_and(|today| today.day == day)
    {
        return Query::of(here);
    }
    Query::of(&first_page(here)).with("day", TODAY)
}

/// The bare address, but for the player's name and language.
fn first_page(here: &Link) -> Link {
    let mut link = here.to(Page::new_game(Rules::usual(Kind::Warmer)));
    link.player.hints = Hints::default();
    link
}

/// Whether the player would lose something by leaving: moves, or a game that was sent.
fn is_under_way(page: &Page) -> bool {
    match page {
        Page::Play(round, _) => !round.game.is_over(),
        Page::Highlow(game) => !matches!(game.stage(), Stage::Found(_)),
        Page::AskName(Start::Known(_)) | Page::Invitation(_) => true,
        _ => false,
    }
}
