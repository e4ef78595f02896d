//! The figures against games that the engine plays, under random combinations of rules.

use std::cell::RefCell;

use proptest::prelude::*;
use rand::{
    SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus,
};

use super::*;
use crate::rules::{
    Chance, Command, Game, Happening, Rolled, Secret, StepKind, Time,
    testing::{self, Table, seeded},
};

const CASES: u32 = 40;
const GAMES: usize = 400;
/// In standard errors. The tests make some thousands of comparisons.
const ALLOWED: f64 = 5.0;

/// Much quicker than the checkable dice in a debug build.
struct QuickDice(RefCell<Xoshiro256PlusPlus>, WeightedIndex<u32>);

impl Chance for QuickDice {
    fn faces(&self, game: &Game) -> Vec<u32> {
        let die = |_| self.1.sample(&mut *self.0.borrow_mut()) as u32 + 1;
        (0..game.next_throw("").count).map(die).collect()
    }

    fn secret(&self) -> Option<Secret> {
        None
    }
}

/// The rolls of a game, up to the one in which the first token finishes.
struct Played(Vec<Rolled>);

impl Played {
    fn many(start: &Game) -> Vec<Self> {
        let set = &start.settings().dice;
        let weights = WeightedIndex::new((1..=set.sides).map(|face| set.weight(face))).unwrap();
        let dice = QuickDice(Xoshiro256PlusPlus::seed_from_u64(1).into(), weights);
        (0..GAMES).map(|_| Self::one(start.clone(), &dice)).collect()
    }

    fn one(mut game: Game, dice: &QuickDice) -> Self {
        let mut rolls: Vec<Rolled> = Vec::new();
        while rolls.last().is_none_or(|roll| roll.to != game.settings().board.last()) {
            let command = Command::Roll(game.current_player().unwrap().id.clone());
            for happening in game.decide(&command, dice).unwrap() {
                if let Happening::Rolled(roll) = game.record(happening, Time(0)).happening {
                    rolls.push(roll);
                }
            }
        }
        Self(rolls)
    }

    fn turns(&self) -> f64 {
        // In a game for places, the last roll may pass over others after the winner has finished.
        let steps = self.0.iter().rev().skip(1).flat_map(|roll| &roll.steps);
        let missed = steps.filter(|step| step.kind == StepKind::TurnMissed).count();
        (self.0.iter().filter(|roll| !roll.rolls_again).count() + missed) as f64
    }

    fn was_won_by(&self, seat: usize, game: &Game) -> bool {
        game.seat_of(&self.0.last().unwrap().player) == Some(seat)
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
    let own = match method {
        Method::Exact => 0.0,
        Method::Simulated { standard_error } => standard_error,
    };
    assert_near(mean, expected, ALLOWED * sampling.hypot(own));
}

fn assert_odds(games: &[Played], game: &Game, odds: &Odds) {
    assert_near(odds.by_seat.iter().sum(), 1.0, 1e-12);
    for (seat, chance) in odds.by_seat.iter().enumerate() {
        assert_mean(games, |played| played.was_won_by(seat, game).into(), *chance, odds.method);
    }
}

/// Games that end, and soon enough to be played by the hundred.
fn brisk_settings() -> impl Strategy<Value = Settings> {
    testing::settings().prop_filter_map("slow", |mut settings| {
        settings.rules.max_rolls = u32::MAX;
        let solo = analyze(&Settings { seats: 1, ..settings.clone() }, &mut |_| {}).ok()?.solo;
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
    fn one_token_plays_as_its_figures_say(settings in brisk_settings()) {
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
        let race = on_budget(BUDGET, |budget| analyze_within(&settings, budget)).unwrap().race;
        let tokens_meet = settings.rules.capture && settings.seats > 1;
        prop_assume!(race.is_some() || !tokens_meet);
        let race = race.unwrap();
        prop_assert_eq!(race.odds.method != Method::Exact, tokens_meet);

        let game = seated(settings).game;
        let games = Played::many(&game);
        assert_odds(&games, &game, &race.odds);
        // No error is stated for a simulated length; this is about that of 200 games.
        let standard_error = if tokens_meet { race.expected_turns / 20.0 } else { 0.0 };
        let method = Method::Simulated { standard_error };
        assert_mean(&games, Played::turns, race.expected_turns, method);
    }

    #[test]
    fn odds_hold_from_the_middle_of_a_game(
        settings in brisk_settings(),
        rolls in 0..12,
        leaver in proptest::option::of(0..3),
    ) {
        let mut table = seated(Settings { seats: 3, ..settings });
        if let Some(seat) = leaver {
            table.run(&Command::Leave(format!("p{seat}").as_str().into())).unwrap();
        }
        for _ in 0..rolls {
            prop_assume!(table.roll().to != table.game.settings().board.last());
        }
        let (game, settings) = (&table.game, table.game.settings());
        let odds = on_budget(BUDGET, |budget| odds::open_odds(settings, game.position(), budget));
        prop_assume!(odds.is_ok() || !settings.rules.capture);
        assert_odds(&Played::many(game), game, &odds.unwrap());
    }
}
