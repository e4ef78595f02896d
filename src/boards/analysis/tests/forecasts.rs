//! Known answers for a piece's first turns, and for boards with challenges.

use super::*;
use crate::rules::{Challenges, RollAgain};

fn noted(board: BoardDraft, squares: impl IntoIterator<Item = i32>, challenge: bool) -> BoardDraft {
    let note = |square| NoteDraft { square, text: String::new(), challenge };
    BoardDraft { notes: squares.into_iter().map(note).collect(), ..board }
}

fn reach(settings: &Settings, turns: u32, square: u16) -> Reach {
    let question = Question { within_turns: Some(Turns::exactly(turns)), ..Question::default() };
    let forecast = analyze(settings, question, &mut |_| {}).unwrap().forecast.unwrap();
    assert_eq!(forecast.method, Method::Exact);
    forecast.by_square[&Square::new(square).unwrap()]
}

#[test]
fn a_second_arrival_counts_towards_the_mean_and_not_the_chance() {
    // Every throw but a six ends on the start again, so each turn has one chance in six of a 3.
    let Reach { probability, expected_arrivals } =
        reach(&plain(noted(gauntlet(1), [3], false)), 2, 3);
    assert_near(probability, 1.0 / 6.0 + 4.0 / 6.0 / 6.0, 1e-15);
    assert_near(expected_arrivals, 1.0 / 6.0 + 5.0 / 6.0 / 6.0, 1e-15);
}

#[test]
fn a_turn_takes_in_its_extra_rolls_and_the_ends_of_jumps() {
    let rules = Rules { roll_again: RollAgain::OnMax, ..Rules::default() };
    let settings = with(noted(board(30, [(2, 8)]), [8], false), rules, DiceSet::default());
    assert_near(reach(&settings, 1, 8).probability, 1.0 / 6.0 + 1.0 / 36.0, 1e-15);
}

#[test]
fn the_chance_of_finishing_in_time_is_that_of_the_turns_so_far() {
    let settings = plain(BoardDraft::default());
    let by_turn = analysed(&settings).solo.finish_probabilities;
    assert_near(reach(&settings, 30, 100).probability, by_turn[..30].iter().sum(), 1e-14);
    assert_near(reach(&settings, 10_000, 100).probability, 1.0, 1e-12);
}

#[test]
fn a_challenge_on_the_last_square_stretches_the_game_by_its_odds() {
    let settings = plain(noted(gauntlet(1), [6], true));
    let turns = |pass_probability| {
        let question = Question { within_turns: None, pass_probability };
        analyze(&settings, question, &mut |_| {}).map(|found| found.solo.expected_turns)
    };
    assert_near(turns(1.0).unwrap(), 6.0, 1e-12);
    assert_near(turns(0.25).unwrap(), 24.0, 1e-12);
    assert!(matches!(turns(0.0), Err(TooComplex::Endless(_))));
}

#[test]
fn a_forecast_past_the_budget_is_simulated() {
    let settings = plain(noted(BoardDraft::default(), 1..=100, false));
    let throws = throws(&settings);
    let found = on_budget(5_000_000, |budget| forecast_within(&throws, &Turns::exactly(5), budget))
        .unwrap();
    let error = found.method.standard_error();
    assert!(error > 0.0 && error < 0.02, "{error}");
    let square = Square::new(38).unwrap();
    assert_near(
        found.by_square[&square].probability,
        reach(&settings, 5, 38).probability,
        4.0 * error,
    );
}

#[test]
fn free_play_has_no_figures_for_seats() {
    let rules = Rules { free_play: true, ..Rules::default() };
    assert_eq!(analysed(&with(gauntlet(1), rules, DiceSet::default())).race, None);
}

#[test]
fn a_spread_of_turns_gives_the_mean_of_its_groups_by_either_method() {
    let settings = plain(noted(board(30, [(9, 2)]), [5, 21], false));
    let turns = Turns::spread(&[(0, 20.0), (2, 50.0), (9, 30.0), (40, 0.0)].into());
    assert_near(turns.mean(), 3.7, 1e-12);
    let throws = throws(&settings);
    let exact = on_budget(budget::ONE_CALL, |it| forecast::exact(&throws, &turns, it)).unwrap();
    let sampled = on_budget(3_000_000, |it| simulation::forecast(&throws, &turns, it)).unwrap();

    for square in [5, 21, 30] {
        let (few, many) = (reach(&settings, 2, square), reach(&settings, 9, square));
        let probability = 0.5 * few.probability + 0.3 * many.probability;
        let arrivals = 0.5 * few.expected_arrivals + 0.3 * many.expected_arrivals;
        for Forecast { by_square, method, .. } in [&exact, &sampled] {
            let (found, within) =
                (by_square[&Square::new(square).unwrap()], 4.0 * method.standard_error() + 1e-14);
            assert_near(found.probability, probability, within);
            assert_near(found.expected_arrivals, arrivals, within);
        }
    }
}

#[test]
fn a_throw_stops_where_the_rules_say() {
    let turns = |challenges, board| {
        let rules = Rules { challenges, ..Rules::default() };
        let question = Question { within_turns: None, pass_probability: 0.8 };
        let settings =
            with(board, rules, DiceSet { sides: 2, weights: vec![1, 0], ..DiceSet::default() });
        analyze(&settings, question, &mut |_| {}).unwrap().solo.expected_turns
    };
    // Every throw is a 1, and each step is taken four times in five.
    assert_near(turns(Challenges::EverySquare, board(8, [])), 10.0, 1e-12);
    // The ladder saves four steps of the eight for whoever earns it.
    assert_near(turns(Challenges::Jumps, board(8, [(2, 6)])), 8.0 - 0.8 * 4.0, 1e-12);
    assert_near(turns(Challenges::Notes, board(8, [(2, 6)])), 4.0, 1e-12);
}
