//! The links under every page, and the globe.

use crate::coach::Hints;
use crate::game::{DEFAULT_MAX, Kind, Mode, Rules, Stage, UpTo1000};
use crate::notation::setting::TODAY;
use crate::web::link::{Form, Link, Page, Query, Start};

pub struct Menu {
    /// Each game with its link, and whether it is the one being played.
    pub games: [(Mode, Link, bool); 3],
    pub today: Query,
    pub setup: Link,
    pub languages: Option<Link>,
}

impl Menu {
    /// The links start from `here`. With `is_in_game`, its game is marked as the one being played.
    pub fn new(here: &Link, is_in_game: bool) -> Self {
        // A small range suits the player, so it follows them. A large one or a limit suits only its game.
        let max = here.page.max().min(DEFAULT_MAX);
        let fresh = |kind: Kind| Rules::usual(kind).with(UpTo1000::new(max.get()), None);
        // Under a teacher's limit, another game would pass for the one to hand in.
        let current = here.page.rules().map(|rules| if here.page.is_set() { fresh(rules.kind) } else { rules });
        let game = |mode: Mode| {
            let is_current = is_in_game && mode == here.page.mode();
            if is_current && let Some(page) = carried_on(&here.page) {
                return (mode, here.to(page), true);
            }
            let page = match mode {
                Mode::Warmer => Page::new_game(fresh(Kind::Warmer)),
                Mode::Classic => Page::Difficulty(current.filter(|_| is_current).unwrap_or(fresh(Kind::Classic))),
                Mode::Highlow => Page::Welcome(if is_current { here.page.max() } else { max }),
            };
            (mode, here.leave_for(page), is_current)
        };
        // The same game from every page, so that two friends who tap it play the same number.
        let mut today = here.to(Page::new_game(Rules::usual(Kind::Warmer)));
        today.player.hints = Hints::default();
        Self {
            games: [Mode::Warmer, Mode::Classic, Mode::Highlow].map(game),
            today: Query::of(&today).with("day", TODAY),
            setup: here.to(Page::Setup(Form::new(current.unwrap_or(fresh(Kind::Warmer))))),
            languages: Some(here.to(Page::Languages(Box::new(here.page.clone())))),
        }
    }
}

/// Where the current game's link stays, if the player would lose something by leaving: moves, or a teacher's game.
fn carried_on(page: &Page) -> Option<Page> {
    let stays = match page {
        Page::Play(round, _) if round.game.is_over() => return page.is_set().then(|| round.again()),
        Page::Highlow(game) => !matches!(game.stage(), Stage::Found(_)),
        Page::Play(..) | Page::AskName(Start::Known(_)) | Page::Invitation(_) => true,
        _ => page.is_set(),
    };
    stays.then(|| page.clone())
}
