//! How much knowing matters in a race against the bell, on the boards that the page asks for.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    proto::{self, GenerateBoardRequest},
    rules::{Challenges, Faults, Finish, roll::Then},
};

const RACES: u32 = 4_000;
const SECONDS_TO_ROLL: f64 = 3.0;

#[derive(Clone, Copy)]
struct Pupil {
    is_right: f64,
    /// Each answer takes from half as long to half as long again.
    seconds_to_answer: f64,
}

const STRONG: Pupil = Pupil { is_right: 0.9, seconds_to_answer: 10.0 };
const MIDDLING: Pupil = Pupil { is_right: 0.6, ..STRONG };
const SLOW: Pupil = Pupil { seconds_to_answer: 20.0, ..STRONG };
const GUESSING_OF_FOUR: Pupil = Pupil { is_right: 0.25, seconds_to_answer: 1.0 };
const GUESSING_OF_TWO: Pupil = Pupil { is_right: 0.5, ..GUESSING_OF_FOUR };

#[derive(Clone)]
struct Lesson {
    settings: Settings,
    minutes: f64,
    pause: f64,
}

impl Lesson {
    /// With the page's defaults, unless the numbers of snakes and ladders are given.
    fn of(minutes: f64, jumps: Option<(i32, i32)>) -> Self {
        let rules = proto::Rules::default()
            .with_challenges(proto::Challenges::EverySquare)
            .with_finish(proto::Finish::Pass);
        let (snakes, ladders) = jumps.unwrap_or_default();
        let request = GenerateBoardRequest {
            target_minutes: minutes,
            players: 1,
            seconds_per_turn: 14.0,
            pass_probability: Some(STRONG.is_right),
            choose_squares: true,
            choose_snakes: jumps.is_none(),
            choose_ladders: jumps.is_none(),
            snakes,
            ladders,
            rules: Some(rules),
            ..GenerateBoardRequest::default()
        };
        let (wish, timing) = Faults::gather(|it| proto::analysis::read_wish(&request, it)).unwrap();
        let (found, _) = generate_timed(&wish, timing.unwrap(), &mut |_| {}).unwrap();
        Self { settings: Settings { board: found.board, ..wish.bare }, minutes, pause: 10.0 }
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut lesson = self.clone();
        change(&mut lesson);
        lesson
    }

    /// The square that `pupil` ranks from at the bell, and the seconds to spare after finishing.
    fn play(&self, pupil: Pupil, random: &mut Xoshiro256PlusPlus) -> (Square, f64) {
        let (settings, throws) = (&self.settings, throws(&self.settings));
        let (mut position, mut left) = (Position::new(settings, 1), 60.0 * self.minutes);
        while left >= SECONDS_TO_ROLL {
            left -= SECONDS_TO_ROLL;
            let score = throws.from(position.mover().piece.square).pick(random.random());
            if position.roll(settings, score, &mut |_| {}) == Then::AwaitVerdict {
                left -= pupil.seconds_to_answer * random.random_range(0.5..1.5);
                if left < 0.0 {
                    break;
                }
                let passed = random.random_bool(pupil.is_right);
                position.resolve(settings, passed, &mut |_| {});
                left -= if passed { 0.0 } else { self.pause };
            }
            if position.mover().has_finished() {
                return (settings.board.last(), left);
            }
            position.pass_turn(&mut |_| {});
        }
        (position.mover().piece.ranking_square(), 0.0)
    }

    /// The share of races in which `one` ranks above `other`. A tie counts as half.
    fn wins(&self, one: Pupil, other: Pupil) -> f64 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let race = |_| self.play(one, random).partial_cmp(&self.play(other, random)).unwrap();
        let lead: f64 = (0..RACES).map(race).map(|order| f64::from(order as i8)).sum();
        0.5 + lead / f64::from(2 * RACES)
    }

    fn print_row(&self, name: &str) {
        let board = &self.settings.board;
        let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
        print!("| {name} | {}, {snakes}, {} |", board.last(), board.jumps().len() - snakes);
        for (one, other) in [(STRONG, MIDDLING), (SLOW, GUESSING_OF_FOUR), (SLOW, GUESSING_OF_TWO)]
        {
            print!(" {:.0}% |", 100.0 * self.wins(one, other));
        }
        println!();
    }
}

#[test]
fn knowing_beats_luck_and_guessing_even_in_five_minutes() {
    let lesson = Lesson::of(5.0, None);
    assert!(lesson.wins(STRONG, MIDDLING) > 0.85);
    assert!(lesson.wins(SLOW, GUESSING_OF_FOUR) > 0.8);
    assert!(lesson.with(|it| it.pause = 20.0).wins(SLOW, GUESSING_OF_TWO) > 0.5);
    assert!(lesson.with(|it| it.pause = 0.0).wins(SLOW, GUESSING_OF_TWO) < 0.5);
    if std::env::var_os("PRINT_TABLE").is_some() {
        print_table();
    }
}

/// The one in `docs/analysis.md`. Its large boards take a debug build most of a minute.
fn print_table() {
    for minutes in [5.0, 10.0, 20.0, 30.0] {
        Lesson::of(minutes, None).print_row(&format!("{minutes} minutes"));
    }
    let usual = Lesson::of(10.0, None);
    usual.with(|it| it.settings.rules.challenges = Challenges::Jumps).print_row("Jumps");
    let on_every_fourth = |lesson: &mut Lesson| {
        let note = |square| NoteDraft { square, text: String::new(), challenge: true };
        let draft = BoardDraft::from(&lesson.settings.board);
        let notes = (4..draft.squares).step_by(4).map(note).collect();
        let rules = Rules { challenges: Challenges::Notes, ..lesson.settings.rules.clone() };
        lesson.settings = with(BoardDraft { notes, ..draft }, rules, DiceSet::default());
    };
    usual.with(on_every_fourth).print_row("Notes");
    for finish in [Finish::Exact, Finish::Bounce] {
        usual.with(|it| it.settings.rules.finish = finish).print_row(&format!("{finish:?}"));
    }
    for jumps in [(0, 0), (14, 14), (24, 7)] {
        Lesson::of(10.0, Some(jumps)).print_row("Other jumps");
    }
    for pause in [0.0, 5.0, 20.0, 30.0] {
        usual.with(|it| it.pause = pause).print_row(&format!("A pause of {pause} s"));
    }
}
