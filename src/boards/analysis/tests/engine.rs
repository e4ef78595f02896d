//! The figures against games that the engine plays, under random combinations of rules.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus,
};

use super::*;
use crate::rules::{
    Chance, Command, Contestant, Game, Happening, PlayerId, Rolled, Secret, StepKind, Time,
    testing::{self, Table, seeded},
};

const CASES: u32 = 40;
const GAMES: usize = 400;
const PASSING: f64 = 0.7;
/// In standard errors. The tests make some thousands of comparisons.
const ALLOWED: f64 = 5.0;

/// Much quicker than the checkable dice in a debug build.
struct QuickDice(RefCell<Xoshiro256PlusPlus>, WeightedIndex<u32>);

impl Chance for QuickDice {
    fn faces(&self, game: &Game, seat: usize) -> Vec<u32> {
        let die = |_| self.1.sample(&mut *self.0.borrow_mut()) as u32 + 1;
        (0..game.next_throw(seat, "").count).map(die).collect()
    }

    fn secret(&self) -> Option<Secret> {
        None
    }
}

/// The rolls of a game, each with its verdict, until a piece finishes or the rolls run out.
struct Played(Vec<Rolled>, PlayerId);

impl Played {
    fn many(start: &Game) -> Vec<Self> {
        let set = &start.settings().dice;
        let weights = WeightedIndex::new((1..=set.sides).map(|face| set.weight(face))).unwrap();
        let dice = QuickDice(Xoshiro256PlusPlus::seed_from_u64(1).into(), weights);
        (0..GAMES).map(|_| Self::one(start.clone(), &dice)).collect()
    }

    fn one(mut game: Game, dice: &QuickDice) -> Self {
        let mut rolls: Vec<Rolled> = Vec::new();
        while game.result().is_none() && game.position().count(Contestant::has_finished) == 0 {
            let player = game.current_player().unwrap().id.clone();
            let command = match game.open_challenge(game.position().current) {
                None => Command::Roll(player),
                roll_number => {
                    let passed = dice.0.borrow_mut().random_bool(PASSING);
                    Command::Resolve { player, passed, roll_number }
                }
            };
            for happening in game.decide(&command, dice).unwrap() {
                match (game.record(happening, Time(0)).happening, rolls.last_mut()) {
                    (Happening::Rolled(roll), _) => rolls.push(roll),
                    (Happening::Resolved(verdict), Some(roll)) => {
                        (roll.to, roll.rolls_again) = (verdict.to, verdict.rolls_again);
                        roll.steps.extend(verdict.steps);
                    }
                    _ => {}
                }
            }
        }
        Self(rolls, game.seats()[game.position().ranking()[0]].player.id.clone())
    }

    fn turns(&self) -> f64 {
        // In a game for places, the last roll may pass over others after the winner has finished.
        let steps = self.0.iter().rev().skip(1).flat_map(|roll| &roll.steps);
        let missed = steps.filter(|step| step.kind == StepKind::TurnMissed).count();
        (self.0.iter().filter(|roll| !roll.rolls_again).count() + missed) as f64
    }

    /// How often a piece that plays alone arrived on `square` in its first `turns`.
    fn arrivals(&self, square: Square, kind: StepKind, turns: u32) -> usize {
        let mut turn = 0;
        let in_time = self.0.iter().take_while(|roll| {
            let missed = roll.steps.iter().filter(|step| step.kind == StepKind::TurnMissed).count();
            let is_in_time = turn < turns as usize;
            turn += usize::from(!roll.rolls_again) + missed;
            is_in_time
        });
        let steps = in_time.flat_map(|roll| &roll.steps);
        steps.filter(|step| step.kind == kind && step.to == square).count()
    }

    fn was_won_by(&self, seat: usize, game: &Game) -> bool {
        game.seat_of(&self.1) == Some(seat)
    }
}

/// `method` is the one that gave `expected`.
#[track_caller]
fn assert_mean(games: &[Played], measure: impl Fn(&Played) -> f64, expected: f64, method: Method) {
    let (values, count) = (games.iter().map(measure).collect::<Vec<_>>(), games.len() as f64);
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - expected).powi(2)).sum();
    // What is rare may not be seen at all, and then shows no spread.
    let sampling = (squares + 4.0).sqrt() / count;
    assert_near(mean, expected, ALLOWED * sampling.hypot(method.standard_error()));
}

fn assert_odds(games: &[Played], game: &Game, odds: &Odds) {
    assert_near(odds.by_seat.iter().sum(), 1.0, 1e-12);
    for (seat, chance) in odds.by_seat.iter().enumerate() {
        assert_mean(games, |played| played.was_won_by(seat, game).into(), *chance, odds.method);
    }
}

fn analysed(settings: &Settings) -> Analysis {
    analyze_within(&throws(settings), &mut Budget::new(budget::ONE_CALL, &mut |_| {})).unwrap()
}

fn throws(settings: &Settings) -> Throws<'_> {
    Throws::new(settings, PASSING)
}

/// Games that end, and soon enough to be played by the hundred.
fn brisk_settings() -> impl Strategy<Value = Settings> {
    testing::settings().prop_filter_map("slow", |mut settings| {
        settings.rules.max_rolls = u32::MAX;
        let solo =
            analyze(&Settings { seats: 1, ..settings.clone() }, Question::default(), &mut |_| {})
                .ok()?
                .solo;
        (solo.expected_landings.iter().sum::<f64>() < 40.0).then_some(settings)
    })
}

fn seated(settings: Settings) -> Table {
    Table::seated(settings, Secret([1; 32]), |_| false)
}

/// Enough for anything exact here, and for a short simulation.
const BUDGET: u64 = 10_000_000;

proptest! {
    #![proptest_config(seeded(CASES))]

    #[test]
    fn one_piece_plays_as_its_figures_say(settings in brisk_settings()) {
        let settings = Settings { seats: 1, ..settings };
        let solo = analysed(&settings).solo;
        prop_assert_eq!(solo.method, Method::Exact);
        let games = Played::many(&seated(settings).game);

        let (mean, exact) = (solo.expected_turns, Method::Exact);
        assert_mean(&games, Played::turns, mean, exact);
        for turn in 1..=2 * mean as usize {
            let share = solo.finish_probabilities.iter().take(turn).sum();
            assert_mean(&games, |game| (game.turns() <= turn as f64).into(), share, exact);
        }
        for (square, landings) in solo.expected_landings.iter().enumerate() {
            let count = |game: &Played| game.0.iter().filter(|roll| roll.to.index() == square).count();
            assert_mean(&games, |game| count(game) as f64, *landings, exact);
        }
        prop_assert!(games.iter().all(|game| game.0.len() >= solo.fewest_rolls as usize));
    }

    #[test]
    fn notes_are_reached_as_often_as_forecast(settings in brisk_settings(), turns in 1..12u32) {
        let settings = Settings { seats: 1, ..settings };
        let (board, throws) = (&settings.board, throws(&settings));
        let games = Played::many(&seated(settings.clone()).game);
        let exact = on_budget(budget::ONE_CALL, |budget| forecast::exact(&throws, &Turns::exactly(turns), budget));
        let simulated = on_budget(BUDGET / 10, |budget| simulation::forecast(&throws, &Turns::exactly(turns), budget));

        for Forecast { by_square, method, .. } in [exact.unwrap(), simulated.unwrap()] {
            let listed = board.notes().iter().map(|note| note.square).chain([board.last()]);
            prop_assert!(by_square.keys().eq(&listed.collect::<BTreeSet<_>>()));
            for (square, Reach { probability, expected_arrivals }) in by_square {
                let count = |game: &Played, is_finish| {
                    let kind = if is_finish { StepKind::Finish } else { StepKind::Note };
                    game.arrivals(square, kind, turns) as f64
                };
                let (is_last, has_note) = (square == board.last(), board.note_on(square).is_some());
                assert_mean(&games, |game| count(game, is_last).min(1.0), probability, method);
                assert_mean(&games, |game| count(game, !has_note), expected_arrivals, method);
            }
        }
    }

    #[test]
    fn the_moments_are_those_of_the_probabilities(settings in brisk_settings()) {
        let solo = analysed(&Settings { seats: 1, ..settings }).solo;
        let turns = || (1..).map(f64::from).zip(&solo.finish_probabilities);
        let mean: f64 = turns().map(|(turn, chance)| turn * chance).sum();
        let variance: f64 = turns().map(|(turn, chance)| (turn - mean).powi(2) * chance).sum();
        assert_near(solo.expected_turns, mean, 1e-6 * mean);
        assert_near(solo.standard_deviation.powi(2), variance, 1e-4 * mean * mean);
    }

    #[test]
    fn seats_win_as_often_as_their_figures_say(settings in brisk_settings()) {
        let race = on_budget(BUDGET, |budget| analyze_within(&throws(&settings), budget)).unwrap().race;
        let pieces_meet = settings.rules.capture && settings.seats > 1;
        prop_assume!(race.is_some() || !pieces_meet);
        let race = race.unwrap();
        prop_assert_eq!(race.odds.method != Method::Exact, pieces_meet);

        let game = seated(settings).game;
        let games = Played::many(&game);
        assert_odds(&games, &game, &race.odds);
        // No error is stated for a simulated length; this is about that of 200 games.
        let standard_error = if pieces_meet { race.expected_turns / 20.0 } else { 0.0 };
        let method = Method::Simulated { standard_error };
        assert_mean(&games, Played::turns, race.expected_turns, method);
    }

    #[test]
    fn odds_hold_from_the_middle_of_a_game(
        mut settings in brisk_settings(),
        rolls in 0..12,
        leaver in proptest::option::of(0..3),
        max_rolls in prop_oneof![Just(u32::MAX), 13..30u32],
    ) {
        settings.rules.max_rolls = max_rolls;
        let mut table = seated(Settings { seats: 3, ..settings });
        if let Some(seat) = leaver {
            table.run(&Command::Leave(format!("p{seat}").as_str().into())).unwrap();
        }
        for _ in 0..rolls {
            table.run(&table.next_move().unwrap()).unwrap();
            prop_assume!(table.game.position().count(Contestant::has_finished) == 0);
        }
        let (game, settings) = (&table.game, table.game.settings());
        let odds = on_budget(BUDGET, |budget| {
            odds::open_odds(&throws(settings), game.position(), game.rolls_left(), budget)
        });
        prop_assume!(odds.is_ok() || !settings.rules.capture);
        assert_odds(&Played::many(game), game, &odds.unwrap());
    }
}
