//! A child can check the review: a model that reads only the finished page works out every word and every lesson.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::advice::{after, alike, picks, played, positions, rules, winning_count};
use crate::game::{Game, Kind};
use crate::support::{Page, list, masked, numbers_in, render, seeded};

const MIDDLE: &str = "in the middle";
const COACH: &str = "as the coach would";
const NEAR: &str = "near the middle";
const HALVES: &str = "roughly halves the range";
const FAR: &str = "near an end";
const RULED_OUT: &str = "already ruled out";
const WORDS: [&str; 6] = [MIDDLE, COACH, NEAR, HALVES, FAR, RULED_OUT];

/// One row of the table, with what the page shows above it.
#[derive(Debug)]
struct Guess {
    pick: u64,
    word: String,
    grade: String,
    is_hit: bool,
    remark: String,
    is_warmer: bool,
    low: u64,
    high: u64,
    tried: Vec<u64>,
    /// This one included.
    turns: Option<u64>,
}

fn read(page: &Page) -> Vec<Guess> {
    let (heading, limit) = (page.text("h1"), numbers_in(&page.text("#review h2")).pop());
    let (mut range, mut tried, mut guesses) = (numbers_in(&heading), Vec::new(), Vec::new());
    for place in 2..=page.all("#review tr").len() {
        let row = format!("#review tr:nth-child({place})");
        let text = |part: &str| page.texts(&format!("{row} {part}"));
        if let [_, picks, left] = &text(".gap p")[..] {
            tried.extend(numbers_in(picks));
            range = numbers_in(left).split_off(1);
            continue;
        }
        let pick = text("b")[0].parse().unwrap();
        guesses.push(Guess {
            pick,
            word: text(".grade").concat(),
            grade: page.values(&row, "data-grade").concat(),
            is_hit: text(".signed")[0].ends_with("correct"),
            remark: text(".lesson").concat(),
            is_warmer: heading.starts_with("Warmer"),
            low: range[0],
            high: range[range.len() - 1],
            tried: tried.clone(),
            turns: limit.map(|limit| limit - tried.len() as u64),
        });
        tried.push(pick);
        range = numbers_in(&text("small")[0]);
    }
    guesses
}

impl Guess {
    fn possible(&self) -> Vec<u64> {
        (self.low..=self.high).filter(|number| !self.tried.contains(number)).collect()
    }

    fn off_centre(&self, place: f64) -> f64 {
        (place - (self.low + self.high) as f64 / 2.0).abs()
    }

    fn middles(&self) -> Vec<u64> {
        let least = self.possible().iter().map(|&number| self.off_centre(number as f64)).fold(f64::MAX, f64::min);
        self.possible().into_iter().filter(|&number| self.off_centre(number as f64) == least).collect()
    }

    fn is_in_middle_half(&self, place: f64) -> bool {
        let quarter = (self.high - self.low) / 4;
        ((self.low + quarter) as f64..=(self.high - quarter) as f64).contains(&place)
    }

    /// Whether a miss could be warmer, and could be colder.
    fn could_go_either_way(&self) -> bool {
        let Some(&last) = self.tried.last().filter(|_| self.is_warmer) else { return false };
        let others = self.possible().into_iter().filter(|&number| number != self.pick);
        let is_closer: Vec<_> = others.map(|number| number.abs_diff(self.pick) < number.abs_diff(last)).collect();
        is_closer.contains(&true) && is_closer.contains(&false)
    }

    /// `suggested` is the one thing that the review does not show. The same game with hints does.
    fn expected_word(&self, suggested: u64) -> &'static str {
        let is_possible = self.possible().contains(&self.pick);
        let is_next_to_middle = self.middles().iter().any(|middle| middle.abs_diff(self.pick) == 1);
        let line = self.tried.last().map(|last| (last + self.pick) as f64 / 2.0);
        let halves = |line: f64| self.is_in_middle_half(line) && (self.low as f64) < line && line < self.high as f64;
        let fits = [
            self.middles().contains(&self.pick),
            self.pick == suggested,
            is_possible && (is_next_to_middle || self.is_in_middle_half(self.pick as f64)),
            self.turns != Some(1) && line.is_some_and(halves) && self.could_go_either_way(),
            is_possible,
            true,
        ];
        WORDS[fits.iter().position(|&fits| fits).unwrap()]
    }

    /// How many numbers could be left, the guesses after this one, and how many those cover.
    fn turning_point(&self) -> Option<[u64; 3]> {
        let cover = |guesses: u64| (0..guesses.min(20)).fold(0, |covered, _| 2 * covered + 1);
        let turns = self.turns.filter(|&turns| !self.is_warmer && turns > 1)?;
        let below = self.possible().iter().filter(|&&number| number < self.pick).count();
        let left = below.max(self.possible().iter().filter(|&&number| number > self.pick).count()) as u64;
        let was_sure = self.possible().len() as u64 <= cover(turns);
        (was_sure && left > cover(turns - 1)).then_some([left, turns - 1, cover(turns - 1)])
    }

    fn expected_grade(&self) -> &'static str {
        match self.word.as_str() {
            RULED_OUT if self.turns == Some(1) || !self.could_go_either_way() => "wasted",
            _ if self.turns == Some(1) => "best",
            _ if self.turning_point().is_some() => "weak",
            MIDDLE | COACH => "best",
            NEAR | HALVES => "good",
            _ => "weak",
        }
    }

    /// The numbers that its lesson states, in order, if it may have one.
    fn expected_lesson(&self) -> Option<Vec<u64>> {
        if self.is_hit || !["weak", "wasted"].contains(&self.expected_grade()) {
            return None;
        }
        let mut numbers = vec![self.pick, self.low];
        if self.low < self.high {
            numbers.push(self.high);
            numbers.extend((self.word == RULED_OUT).then_some(self.pick));
            numbers.push(self.middles()[0]);
        }
        numbers.extend(self.turning_point().into_iter().flatten());
        Some(numbers)
    }

    fn assert_teaches(&self, lesson: &str) {
        assert_eq!(Some(numbers_in(lesson)), self.expected_lesson(), "{lesson} {self:?}");
        let was_tried = self.off_centre(self.middles()[0] as f64) > 0.5;
        assert_eq!(lesson.contains("You had tried the middle"), was_tried, "{lesson}");
    }
}

fn query(game: &Game, picks: &[u64]) -> String {
    let (rules, secret) = (game.rules(), masked(game.secret()));
    let (kind, max) = (format!("{:?}", rules.kind), rules.max());
    let limit = rules.limit().map(|limit| limit.to_string()).unwrap_or_default();
    format!("game={kind}&name=&max={max}&limit={limit}&secret={secret}&picked={}", list(picks))
}

fn review(game: &Game, picks: &[u64]) -> Page {
    render(query(game, picks) + "&quit=1")
}

/// The row that `pick` would get next.
fn row(game: &Game, pick: u64) -> Guess {
    read(&review(game, &[picks(game), vec![pick]].concat())).pop().unwrap()
}

fn open(game: &Game) -> impl Iterator<Item = u64> {
    game.rules().range().numbers().filter(|&pick| game.verdict_on(pick).is_none())
}

/// Games of every length, in which each guess is any number, or any possible one.
fn games() -> impl Strategy<Value = Game> {
    let moves = prop_oneof![4 => 0..10_usize, 1 => 25..45_usize];
    let moves = moves.prop_flat_map(|count| prop::collection::vec(any::<(bool, Index)>(), count));
    (positions(), moves).prop_map(|(mut game, moves)| {
        let is_long = moves.len() > 10;
        for (is_careful, index) in moves {
            let possible = alike(&game).iter().map(Game::secret).collect();
            let among: Vec<_> = if is_careful && !is_long { possible } else { open(&game).collect() };
            if !game.is_over() {
                game.play(*index.get(&among)).unwrap();
            }
        }
        game
    })
}

/// By brute force: whether some way of playing on wins all these games, which look alike so far.
fn is_sure(games: &[Game]) -> bool {
    let (game, turns) = (&games[0], games[0].guesses_left().unwrap());
    if game.is_over() {
        return winning_count(game).is_some();
    }
    games.len() < 1 << turns && games.iter().any(|game| stays_sure(games, game.secret()))
}

fn stays_sure(games: &[Game], pick: u64) -> bool {
    let mut parts: Vec<_> = after(games.to_vec(), pick).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts.iter().all(|part| is_sure(part))
}

#[test]
fn the_middle_half_of_1_to_100_is_25_to_76() {
    let start = played(rules(Kind::Classic, 100, None), 1, &[]);
    let words = [24, 25, 49, 50, 51, 52, 76, 77].map(|pick| row(&start, pick).word);
    assert_eq!(words, [FAR, NEAR, NEAR, MIDDLE, MIDDLE, NEAR, NEAR, FAR]);
}

#[test]
fn whoever_always_guesses_the_middle_of_the_range_shown_plays_well() {
    for secret in 1..=100 {
        let mut game = played(rules(Kind::Warmer, 100, None), secret, &[]);
        while !game.is_over() {
            game.play(row(&game, secret).middles()[0]).unwrap();
        }
        let page = review(&game, &picks(&game));
        assert!(page.text(".praise").starts_with("Well played!") && page.all(".chief").is_empty(), "{secret}");
        assert_eq!(page.texts("td.grade"), vec![MIDDLE; game.turns().len()]);
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_word_lesson_and_count_can_be_worked_out_from_the_page(game in games()) {
        let page = review(&game, &picks(&game));
        let guesses = read(&page);
        for guess in &guesses {
            let hinted = render(query(&game, &guess.tried) + "&hints=1");
            prop_assert_eq!(&guess.word, guess.expected_word(numbers_in(&hinted.text("#coach a"))[0]), "{:?}", guess);
            prop_assert_eq!(&guess.grade, guess.expected_grade(), "{:?}", guess);
            if guess.remark.contains("Before you") {
                guess.assert_teaches(guess.remark.split("Halfway").next().unwrap());
            }
        }

        let has_lesson = guesses.iter().any(|guess| guess.expected_lesson().is_some());
        prop_assert_eq!(page.all(".chief").len(), usize::from(has_lesson));
        for chief in page.texts(".chief") {
            guesses.iter().find(|guess| guess.pick == numbers_in(&chief)[0]).unwrap().assert_teaches(&chief);
            prop_assert_eq!(page.text(".key").contains("double it"), chief.contains("cover"));
        }

        let counts = WORDS.map(|word| (word, guesses.iter().filter(|guess| guess.word == word).count()));
        for (word, count) in counts {
            prop_assert_eq!(page.texts(".key").concat().to_lowercase().contains(&format!("{word}:")), count > 0);
        }

        let praise = page.texts(".praise").concat();
        let is_won = page.outcome() == "won";
        prop_assert_eq!(praise.contains("Well played"), is_won && !has_lesson && game.count() <= 30);
        prop_assert_eq!(praise.contains("ran out"), page.outcome() == "lost" && !has_lesson);
        prop_assert!(!has_lesson || !(praise.contains("good") || praise.contains("Well")));
        if let [left] = numbers_in(&praise)[..] {
            prop_assert!(is_won && left == guesses[guesses.len() - 1].possible().len() as u64);
        }
    }

    #[test]
    fn a_player_in_or_near_the_middle_is_never_corrected_save_for_a_turning_point(
        start in positions(),
        choices in prop::collection::vec(any::<Index>(), 25),
    ) {
        let mut game = start.restarted();
        for choice in choices {
            if !game.is_over() {
                let shown = row(&game, game.secret());
                let mut near = shown.middles();
                near.extend(shown.possible().into_iter().filter(|&number| shown.is_in_middle_half(number as f64)));
                game.play(*choice.get(&near)).unwrap();
            }
        }
        let page = review(&game, &picks(&game));
        for lesson in page.texts(".chief, .lesson").iter().filter(|text| text.contains("Before you")) {
            prop_assert!(lesson.contains("can cover only") && game.rules().kind == Kind::Classic, "{}", lesson);
        }
    }

    #[test]
    fn of_two_possible_guesses_on_one_side_the_nearer_never_has_the_worse_word(game in positions(), goes_up in any::<bool>()) {
        let shown = row(&game, game.secret());
        let mut side = shown.possible();
        side.retain(|&number| (2 * number > shown.low + shown.high) == goes_up);
        side.sort_by(|&one, &other| shown.off_centre(one as f64).total_cmp(&shown.off_centre(other as f64)));
        let words = side.iter().step_by(1 + side.len() / 15).map(|&pick| row(&game, pick).word);
        let ranks: Vec<_> = words.filter_map(|word| [MIDDLE, NEAR, FAR, RULED_OUT].iter().position(|&one| one == word)).collect();
        prop_assert!(ranks.is_sorted() && !ranks.contains(&3), "{:?}", ranks);
    }

    #[test]
    fn giving_up_a_certain_win_in_classic_is_a_turning_point_and_nothing_else_is(
        (max, secret) in (2..=28_u64).prop_flat_map(|max| (Just(max), 1..=max)),
        limit in select(&[2, 3, 4, 5]),
        first in 0..=28_u64,
    ) {
        let game = played(rules(Kind::Classic, max, Some(limit)), secret, &[first]);
        prop_assume!(!game.is_over());
        let games = alike(&game);
        for pick in open(&game) {
            let (row, gives_up) = (row(&game, pick), is_sure(&games) && !stays_sure(&games, pick));
            // On the last turn there are no further guesses to count.
            prop_assert_eq!(row.turning_point().is_some(), gives_up && row.turns != Some(1), "{}", pick);
            prop_assert!(!gives_up || ["weak", "wasted"].contains(&row.grade.as_str()));
        }
    }
}
