//! A child can check the review: a model that reads only the finished page works out every figure, mark, drawing and sentence.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::advice::{alike, counts, picks, positions};
use crate::game::{Game, Kind};
use crate::support::{Page, list, masked, numbers_in, render, seeded};

/// What the heading, the verdict and "Play again" tell.
struct Terms {
    is_warmer: bool,
    max: u64,
    limit: Option<u64>,
    secret: u64,
    had_coach: bool,
}

/// One guess, as the model works it out.
#[derive(Debug)]
struct Guess {
    number: usize,
    pick: u64,
    last: Option<u64>,
    answer: &'static str,
    before: Vec<u64>,
    after: Vec<u64>,
    grade: &'static str,
}

impl Terms {
    fn read(page: &Page) -> Self {
        let (heading, verdict) = (page.text("h1"), page.text("#verdict"));
        Self {
            is_warmer: heading.starts_with("Warmer"),
            max: numbers_in(&heading)[1],
            limit: numbers_in(&page.text("#review h2")).pop(),
            secret: numbers_in(&verdict)[0],
            had_coach: verdict.contains("with hints") && !page.link("Play again").contains("hints=shade"),
        }
    }

    fn answer(&self, secret: u64, last: Option<u64>, pick: u64) -> &'static str {
        match last {
            _ if pick == secret => "correct",
            _ if !self.is_warmer && pick > secret => "too high",
            _ if !self.is_warmer => "too low",
            None => "not it",
            Some(last) if pick.abs_diff(secret) < last.abs_diff(secret) => "warmer",
            Some(_) => "colder",
        }
    }

    fn replay(&self, picks: &[u64]) -> Vec<Guess> {
        let mut guesses: Vec<Guess> = Vec::new();
        for (number, &pick) in (1..).zip(picks) {
            let last = guesses.last().map(|guess| guess.pick);
            let before = guesses.last().map_or(Vec::from_iter(1..=self.max), |guess| guess.after.clone());
            let answer = self.answer(self.secret, last, pick);
            let mut after = before.clone();
            after.retain(|&other| answer == "correct" || self.answer(other, last, pick) == answer);
            let is_useless = after == before || self.limit == Some(number as u64);
            let grade = match before.contains(&pick) {
                true if !self.is_warmer && middles(&before).contains(&pick) => "best",
                false if is_useless => "wasted",
                _ => "good",
            };
            guesses.push(Guess { number, pick, last, answer, before, after, grade });
        }
        guesses
    }
}

fn middles(numbers: &[u64]) -> &[u64] {
    &numbers[(numbers.len() - 1) / 2..=numbers.len() / 2]
}

fn ends(numbers: &[u64]) -> (u64, u64) {
    (numbers[0], numbers[numbers.len() - 1])
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The most numbers that a miss at `pick` could leave in classic.
fn could_leave(numbers: &[u64], pick: u64) -> usize {
    numbers.iter().filter(|&&other| other < pick).count().max(numbers.iter().filter(|&&other| other > pick).count())
}

impl Guess {
    /// The numbers on the wrong side of warmer's halfway point.
    fn cut_off(&self) -> Vec<u64> {
        let Some(last) = self.last.filter(|_| ["warmer", "colder"].contains(&self.answer)) else { return Vec::new() };
        let is_closer = |number: u64| number.abs_diff(self.pick) < number.abs_diff(last);
        self.before.iter().copied().filter(|&number| is_closer(number) != (self.answer == "warmer")).collect()
    }

    fn clue(&self, names_halfway: bool) -> String {
        let (pick, last, cut_off) = (self.pick, self.last.unwrap_or(0), self.cut_off());
        let mut sentences = Vec::new();
        if ["warmer", "colder"].contains(&self.answer) {
            let not = if self.answer == "warmer" { "" } else { "not " };
            sentences.push(format!("{pick} is {not}closer than {last}."));
            let halfway = ((pick + last) as f64 / 2.0).to_string().replace(".5", "½");
            sentences.extend(names_halfway.then(|| format!("Halfway between {last} and {pick} is {halfway}.")));
            sentences.push(match cut_off[..] {
                [] => "That was known already.".into(),
                [only] => format!("That rules out the number {only}."),
                [low, .., high] => format!("That rules out {low} to {high}."),
            });
        }
        let is_told = cut_off.contains(&pick) || self.answer.starts_with("too");
        if self.before.contains(&pick) && !self.after.contains(&pick) && !is_told {
            sentences.push(format!("My number is not {pick}."));
        }
        if !self.before.contains(&pick) && self.grade != "wasted" {
            assert!(self.after.len() < self.before.len());
            sentences.push(format!("The number {pick} was ruled out, but it still gave a new clue."));
        }
        sentences.join(" ")
    }

    fn has_gap(&self) -> bool {
        let (low, high) = ends(&self.before);
        high - low >= self.before.len() as u64
    }

    fn assert_figures(&self, terms: &Terms, page: &Page, row: &str) {
        let text = |part: &str| page.texts(&format!("{row} {part}")).concat();
        let (low, high) = ends(&self.before);
        let range = if low == high { low.to_string() } else { format!("{low} to {high}") };
        assert_eq!(text(".left"), format!("{range} {}", counted(self.before.len(), "number", "numbers")));
        let middle = if terms.is_warmer { String::new() } else { list(middles(&self.before)).replace(',', " or ") };
        assert_eq!(text("td.middle"), middle);
        let mark = match self.grade {
            "best" => " ★",
            "wasted" => " already ruled out",
            _ => "",
        };
        assert_eq!(text(".pick"), format!("{} {}{mark}", self.pick, self.answer));
        assert_eq!(page.values(row, "data-grade"), [self.grade]);
    }

    fn assert_drawing(&self, terms: &Terms, page: &Page, row: &str) {
        let centre = |number: f64| (number - 0.5) * 1000.0 / terms.max as f64;
        let assert_at = |shape: &str, attribute: &str, number: Option<f64>| {
            let values = page.values(&format!("{row} svg {shape}"), attribute);
            let places = Vec::from_iter(values.iter().map(|value| numbers_in(value)[0] as f64));
            assert_eq!(places.len(), number.iter().len(), "{shape} {self:?}");
            assert!(places.iter().zip(number).all(|(x, number)| (x - centre(number)).abs() < 1.5), "{shape} {self:?}");
        };
        let (low, high) = ends(&self.before);
        assert_at("circle", "cx", Some(self.pick as f64));
        assert_at(".middle", "d", (!terms.is_warmer).then_some((low + high) as f64 / 2.0));
        let last = self.last.filter(|_| ["warmer", "colder"].contains(&self.answer));
        assert_at("line", "x1", last.map(|last| (last + self.pick) as f64 / 2.0));

        let rectangles = page.all(&format!("{row} rect"));
        for number in 1..=terms.max {
            let mut paint = "none";
            // In a larger range a bar is widened until it can be seen, so only what lies clear of every edge is exact.
            let mut is_exact = true;
            for rectangle in &rectangles {
                let [x, width] = ["x", "width"].map(|key| rectangle.attr(key).unwrap().parse::<f64>().unwrap());
                let is_inside = (x..x + width).contains(&centre(number as f64));
                is_exact &=
                    terms.max <= 100 || [x, x + width].iter().all(|edge| (edge - centre(number as f64)).abs() > 6.0);
                paint = match rectangle.attr("class").unwrap() {
                    _ if !is_inside => paint,
                    "gap" => "none",
                    "faded" if paint == "dark" => "dark",
                    class => class,
                };
            }
            let expected = match (self.before.contains(&number), self.after.contains(&number)) {
                (_, true) => "dark",
                (true, false) => "faded",
                (false, false) => "none",
            };
            assert!(paint == expected || !is_exact, "{number} is {paint} in {self:?}");
        }
    }
}

/// The guesses that are named under the opening, and the paragraphs there.
type Advice<'a> = (&'a [Guess], Vec<String>);

fn classics_advice<'a>(terms: &Terms, guesses: &'a [Guess]) -> Advice<'a> {
    let wasted = guesses.iter().find(|guess| guess.grade == "wasted");
    let is_off = |guess: &&Guess| guess.grade == "good" && (guess.answer != "correct" || guesses.len() == 1);
    let off = guesses.iter().rev().filter(is_off).filter(|guess| terms.limit != Some(guess.number as u64));
    let farthest = off.max_by_key(|guess| could_leave(&guess.before, guess.pick) - guess.before.len() / 2);
    let Some(guess) = wasted.or(farthest) else { return Advice::default() };
    let (max, pick, middle, (low, high)) = (terms.max, guess.pick, middles(&guess.before)[0], ends(&guess.before));
    let [own, least] = [pick, middle].map(|pick| could_leave(&guess.before, pick));
    let example = match wasted {
        Some(_) => format!("The clues had already ruled out the number {pick}. The middle was {middle}."),
        None => format!(
            "Before you guessed {pick}, my number could be {low} to {high}. Your guess could leave {own} numbers. \
             Guessing {middle}, the middle, could leave at most {least}."
        ),
    };
    let most = counted((1..).find(|guesses| 1 << guesses > max).unwrap(), "guess", "guesses");
    let example = format!("{example} From 1 to {max}, guessing the middle never takes more than {most}.");
    (std::slice::from_ref(guess), vec![example, "Next time, guess the middle of the numbers that are left.".into()])
}

fn warmers_example<'a>(terms: &Terms, guesses: &'a [Guess]) -> Option<(&'a [Guess], String)> {
    if let Some(guess) = guesses.iter().find(|guess| guess.grade == "wasted") {
        let example = format!("You guessed {}, but the clues had already ruled that number out.", guess.pick);
        return Some((std::slice::from_ref(guess), example));
    }
    let is_slow = |guess: &Guess| {
        let counts = guess.answer != "correct" && terms.limit != Some(guess.number as u64) && !terms.had_coach;
        counts && guess.after.len() > guess.before.len() * 5 / 6
    };
    let run = guesses.windows(3).find(|run| run.iter().all(is_slow))?;
    let ([first, second, third], left, total) =
        ([0, 1, 2].map(|i| run[i].pick), run[2].after.len(), run[0].before.len());
    let example = format!(
        "You guessed {first}, {second} and {third}, but that ruled out little. \
         After those guesses, {left} of {total} numbers were still left."
    );
    Some((run, example))
}

fn warmers_advice<'a>(terms: &Terms, guesses: &'a [Guess], page: &Page) -> Advice<'a> {
    if guesses.is_empty() {
        return Advice::default();
    }
    // The one figure that the page cannot prove, so the coach plays every secret. The page's may be up to 2 more.
    let (max, stated) = (terms.max, numbers_in(&page.text(".yardstick"))[3]);
    let coachs = counts(Kind::Warmer, max, None).into_iter().max().unwrap();
    assert!(stated == coachs || (max > 74 && max != 100 && (coachs..=coachs + 2).contains(&stated)));
    let [own, most] = [guesses.len(), stated as usize].map(|count| counted(count, "guess", "guesses"));
    let yardstick =
        format!("You made {own}. From 1 to {max}, the coach needs at most {most} when it plays from the start.");
    let tip = "A good way to play: guess near the middle of the numbers that are left.".into();
    let (named, example) = warmers_example(terms, guesses).unzip();
    (named.unwrap_or_default(), example.into_iter().chain([yardstick, tip]).collect())
}

fn opening(guesses: &[Guess], outcome: &str, is_praised: bool) -> String {
    let Some(last) = guesses.last() else { return "You made no guesses.".into() };
    let mut text = String::from(match (outcome, is_praised) {
        ("won", true) => "Well played!",
        ("won", false) => "Good, you found my number!",
        _ => "Nice try!",
    });
    text += match guesses.iter().filter(|guess| guess.grade != "best").count() {
        _ if !is_praised => "",
        0 => " You guessed the middle every time.",
        _ => " Until your last guess, you guessed the middle every time.",
    };
    if outcome == "lost" && is_praised {
        text += " You just ran out of guesses.";
    }
    if outcome == "won" && last.before.len() >= 4 {
        text += &format!(" Your winning guess was lucky! There were still {} numbers left.", last.before.len());
    }
    text
}

fn assert_all_is_true(page: &Page) {
    let terms = Terms::read(page);
    let guesses = terms.replay(&numbers_in(&page.texts("#review td b, #review .skipped").join(" ")));
    let first_cut = guesses.iter().find(|guess| !guess.cut_off().is_empty()).map(|guess| guess.number);
    let mut shown = Vec::new();
    for place in 2..=page.all("#review tr").len() {
        let row = format!("#review tr:nth-child({place})");
        if page.all(&format!("{row} .skipped")).is_empty() {
            let guess = &guesses[numbers_in(&page.text(&format!("{row} td:first-child")))[0] as usize - 1];
            guess.assert_figures(&terms, page, &row);
            guess.assert_drawing(&terms, page, &row);
            let clue = page.texts(&format!("{row} .clue p")).concat();
            assert_eq!(clue, guess.clue(first_cut == Some(guess.number)));
            shown.push(guess);
        }
    }

    let (named, advice) =
        if terms.is_warmer { warmers_advice(&terms, &guesses, page) } else { classics_advice(&terms, &guesses) };
    let is_praised = !terms.is_warmer && named.is_empty() && guesses.first().is_some_and(|guess| guess.grade == "best");
    assert_eq!(page.text(".opening"), opening(&guesses, page.outcome(), is_praised));
    assert_eq!(page.texts("#review > p:not(.opening, .key)"), advice);
    assert!(shown.len() >= guesses.len().min(30) && shown.len() <= 30 + named.len());
    assert!(named.iter().all(|guess| shown.iter().any(|row| row.number == guess.number)));

    let some = |has: fn(&Guess) -> bool| shown.iter().any(|guess| has(guess));
    for (word, is_on_the_page) in [
        ("Dot:", !shown.is_empty()),
        ("Faded part:", some(|guess| guess.before != guess.after)),
        ("Gap:", some(Guess::has_gap)),
        ("Line:", !page.all("#review line").is_empty()),
        ("Triangle:", !page.all("#review svg .middle").is_empty()),
        ("Star:", some(|guess| guess.grade == "best")),
    ] {
        assert_eq!(page.texts(".key").concat().contains(word), is_on_the_page, "{word}");
    }

    let mut counts = Vec::from_iter(guesses.iter().map(|guess| guess.before.len() as u64));
    if counts.len() > 14 {
        counts.drain(12..counts.len() - 1);
    }
    let handed_in = page.text(".copy");
    assert_eq!(handed_in.lines().find(|line| line.starts_with("Numbers left")).map_or(Vec::new(), numbers_in), counts);
}

#[derive(Clone, Copy, Debug)]
enum Player {
    Careless,
    Possible,
    Halving,
    Counting,
}

/// Games of every length, some of them by one kind of player from the start.
fn games() -> impl Strategy<Value = Game> {
    let players = prop::sample::select(&[Player::Careless, Player::Possible, Player::Halving, Player::Counting]);
    let moves = prop_oneof![3 => 0..14_usize, 1 => 25..45_usize];
    let moves = moves.prop_flat_map(|count| prop::collection::vec(any::<Index>(), count));
    (positions(), any::<bool>(), players, moves).prop_map(|(game, restarts, player, moves)| {
        let mut game = if restarts { game.restarted() } else { game };
        for index in moves {
            if game.is_over() {
                break;
            }
            let possible: Vec<_> = alike(&game).iter().map(Game::secret).collect();
            let _ = game.play(match player {
                Player::Careless => 1 + index.index(game.rules().max() as usize) as u64,
                Player::Possible => *index.get(&possible),
                Player::Halving => *index.get(middles(&possible)),
                Player::Counting => possible[0],
            });
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_figure_mark_drawing_and_sentence_can_be_worked_out_from_the_page(
        game in games(),
        helped in prop::bool::weighted(0.2),
        hints in prop::sample::select(&["0", "0", "1", "shade", "shade-hidden"]),
    ) {
        let (rules, secret, picks) = (game.rules(), masked(game.secret()), list(&picks(&game)));
        let (kind, max) = (rules.kind, rules.max());
        let limit = rules.limit().map(|limit| limit.to_string()).unwrap_or_default();
        let query = format!("game={kind:?}&name=&sent=1&quit=1&max={max}&limit={limit}&secret={secret}&picked={picks}");
        assert_all_is_true(&render(format!("{query}&helped={helped}&hints={hints}")));
    }
}
