//! What happens at the edge of the budget, and to games that have no figures.

use super::*;
use crate::rules::{Forfeit, RollAgain, Special};

fn standard_error(method: Method) -> f64 {
    match method {
        Method::Exact => panic!("the figures are exact"),
        Method::Simulated { standard_error } => standard_error,
    }
}

/// The classic board, with a thousand times its states.
fn expiring_classic() -> Settings {
    let jumps = crate::rules::PRESETS[0].jumps().into_iter();
    let jumps = jumps.map(|jump| JumpDraft { until_turn: 1_000, ..jump }).collect();
    plain(BoardDraft { jumps, ..board(100, []) })
}

#[test]
fn a_chain_past_the_budget_is_simulated_with_its_error_stated() {
    let settings = expiring_classic();
    let simulate =
        || on_budget(40_000_000, |budget| analyze_within(&throws(&settings), budget)).unwrap();
    let Analysis { solo, race, .. } = simulate();
    let exact = analysed(&plain(BoardDraft::default()));

    let error = standard_error(solo.method);
    assert!(error < 1.0);
    assert_near(solo.expected_turns, exact.solo.expected_turns, 4.0 * error);
    assert_near(solo.standard_deviation, exact.solo.standard_deviation, 3.0);
    assert_near(solo.finish_probabilities.iter().sum(), 1.0, 1e-12);
    assert_near(solo.expected_landings.iter().sum(), solo.expected_turns, 1e-9);
    assert_eq!(solo.fewest_rolls, 7);

    let (odds, exact) = (race.unwrap().odds, exact.race.unwrap().odds);
    assert_near(odds.by_seat[0], exact.by_seat[0], 4.0 * standard_error(odds.method));
    assert_eq!(simulate().solo, solo);
}

#[test]
fn a_game_too_long_to_simulate_keeps_its_exact_mean() {
    let rules = Rules { capture: true, ..Rules::default() };
    let settings = with(gauntlet(12), rules, DiceSet::default());
    let analysis =
        on_budget(5_000_000, |budget| analyze_within(&throws(&settings), budget)).unwrap();
    assert_eq!((analysis.solo.method, analysis.race), (Method::Exact, None));
    assert_near(analysis.solo.expected_turns, 2_612_138_802.0, 0.01);
}

#[test]
fn a_forfeit_that_no_piece_can_get_past_is_refused() {
    let rules = Rules {
        roll_again: RollAgain::OnMax,
        forfeit_after: Some(3),
        forfeit: Forfeit::Restart,
        ..Rules::default()
    };
    let only_sixes = DiceSet { weights: vec![0, 0, 0, 0, 0, 1], ..DiceSet::default() };
    let refusal =
        analyze(&with(board(60, []), rules, only_sixes), Question::default(), &mut |_| {});
    assert!(matches!(refusal, Err(TooComplex::Endless(_))), "{refusal:?}");
}

#[test]
fn a_trap_that_only_a_shield_leads_into_is_refused_and_named() {
    // Twos alone keep a piece on even squares, unless a shield lets it rest on the snake's head.
    let board = board(10, [(4, 7), (7, 6)]);
    let board = BoardDraft { specials: vec![(2, Special::Shield)], ..board };
    let rules = Rules { chain_jumps: true, ..Rules::default() };
    let twos = DiceSet { sides: 2, weights: vec![0, 1], ..DiceSet::default() };
    let refusal = analyze(&with(board, rules, twos), Question::default(), &mut |_| {});
    assert_eq!(refusal, Err(TooComplex::Endless(Square::new(9).unwrap())));
}

#[test]
fn an_astronomical_mean_is_refused() {
    for sixes in [195, 400, 1_000] {
        assert_eq!(
            analyze(&plain(gauntlet(sixes)), Question::default(), &mut |_| {}),
            Err(TooComplex::Astronomical)
        );
    }
}

#[test]
fn hostile_settings_stop_when_the_budget_is_spent() {
    let chained = board(2_000, (3..1_990).step_by(2).map(|square| (square, square - 2)));
    let long_turns =
        Rules { roll_again: RollAgain::OnMax, max_rolls_per_turn: Some(100), ..Rules::default() };
    let hostile = [
        with(chained, Rules { chain_jumps: true, ..Rules::default() }, DiceSet::default()),
        with(board(2_000, []), long_turns, DiceSet::default()),
        with(
            board(2_000, []),
            Rules::default(),
            DiceSet { count: 10, sides: 50, ..DiceSet::default() },
        ),
    ];
    for settings in hostile {
        let mut reports = Vec::new();
        let mut progress = |share| reports.push(share);
        let outcome =
            analyze_within(&throws(&settings), &mut Budget::new(3_000_000, &mut progress));
        assert_eq!(outcome, Err(TooComplex::OverBudget));
        assert!(reports.len() > 50 && reports.is_sorted() && reports.last() <= Some(&1.0));
    }
}
