//! Figures that others have published, or that can be worked out on paper.

use super::*;
use crate::rules::{Finish, RollAgain, Score, Special};

/// The mean is that of Althoen, King and Schilling, The Mathematical Gazette, 1993.
#[test]
fn the_classic_board_has_its_published_figures() {
    let Analysis { solo, race, .. } = analysed(&plain(BoardDraft::default()));
    assert_eq!(solo.method, Method::Exact);
    assert_near(solo.expected_turns, 39.225_122_308_2, 1e-9);
    assert_near(solo.standard_deviation.powi(2), 636.30, 0.005);
    assert_eq!((solo.turns_until(0.5), solo.fewest_rolls), (Some(32), 7));
    assert_near(race.unwrap().odds.by_seat[0], 0.5079, 5e-5);
}

#[test]
fn the_probabilities_end_as_soon_as_less_than_a_billionth_is_left() {
    let probabilities = analysed(&plain(BoardDraft::default())).solo.finish_probabilities;
    let left_after = |turns: usize| 1.0 - probabilities[..turns].iter().sum::<f64>();
    assert!(left_after(probabilities.len()) < 1e-9);
    assert!(left_after(probabilities.len() - 1) >= 1e-9);
}

/// The wait for a run of successes has a mean and a variance in closed form.
#[test]
fn games_of_a_billion_turns_and_far_more_keep_twelve_digits() {
    for sixes in [11, 12, 20, 128, 190] {
        let Analysis { solo, race, .. } = analysed(&plain(gauntlet(sixes)));
        let run = 6_f64.powi(sixes);
        let mean = (run - 1.0) * 1.2;
        let deviation = 1.2 * run * (1.0 - f64::from(2 * sixes + 1) / 1.2 / run).sqrt();
        assert_near(solo.expected_turns / mean, 1.0, 1e-12);
        assert_near(solo.standard_deviation / deviation, 1.0, 1e-12);
        assert_eq!((solo.finish_probabilities.len(), solo.turns_until(0.5)), (10_000, None));
        assert_eq!(solo.fewest_rolls, sixes as u32);

        // Two pieces need half the rounds, of two turns each.
        let race = race.unwrap();
        assert_near(race.expected_turns / mean, 1.0, 1e-7);
        assert_near(race.odds.by_seat[0], 0.5, 1e-8);
    }
}

#[test]
fn a_race_for_the_first_six_is_a_geometric_series() {
    let settings = Settings { seats: 3, ..plain(gauntlet(1)) };
    let race = analysed(&settings).race.unwrap();
    for (found, ninety_firsts) in race.odds.by_seat.into_iter().zip([36.0, 30.0, 25.0]) {
        assert_near(found, ninety_firsts / 91.0, 1e-12);
    }
    assert_near(race.expected_turns, 6.0, 1e-12);
}

/// Two hurdles make the chance of finishing settle slowly, and long after the list has ended.
#[test]
fn a_race_past_the_listed_turns_agrees_with_a_count_of_every_turn() {
    let snakes = (1..48).filter(|square| square % 6 != 0).map(|head| (head, head / 24 * 24));
    let race = analysed(&plain(board(48, snakes))).race.unwrap();

    // The chance of being 0 to 7 sixes along.
    let (mut along, mut first_wins, mut turns) = ([0.0; 8], 0.0, 0.0);
    along[0] = 1.0;
    for _ in 0..60_000 {
        let (unfinished, finishing) = (along.iter().sum::<f64>(), along[7] / 6.0);
        first_wins += finishing * unfinished;
        turns += unfinished * (2.0 * unfinished - finishing);
        for (sixes, chance) in std::mem::take(&mut along).into_iter().enumerate() {
            along[sixes / 4 * 4] += chance * 5.0 / 6.0;
            if let Some(next) = along.get_mut(sixes + 1) {
                *next += chance / 6.0;
            }
        }
    }
    assert_eq!(race.odds.method, Method::Exact);
    assert_near(race.odds.by_seat[0], first_wins, 1e-10);
    assert_near(race.expected_turns / turns, 1.0, 1e-9);
}

#[test]
fn a_missed_turn_counts_as_a_turn_but_not_as_a_roll() {
    let board = BoardDraft { specials: vec![(1, Special::MissTurn)], ..board(2, []) };
    let rules = Rules { finish: Finish::Pass, ..Rules::default() };
    let solo = analysed(&with(board, rules, DiceSet { sides: 2, ..DiceSet::default() })).solo;
    assert_eq!(solo.finish_probabilities, [0.5, 0.0, 0.5]);
    assert_eq!(solo.expected_landings, [0.0, 0.5, 1.0]);
    assert_eq!((solo.expected_turns, solo.standard_deviation), (2.0, 1.0));
    assert_eq!(solo.turns_until(0.5), Some(1));
}

#[test]
fn a_seed_a_script_and_a_limit_on_rolls_change_nothing() {
    let usual = analysed(&plain(BoardDraft::default()));
    let rules = Rules { max_rolls: 3, ..Rules::default() };
    let seeded = DiceSet { seed: "demo".into(), ..DiceSet::default() };
    for dice in [seeded, DiceSet { script: vec![6], ..DiceSet::default() }] {
        assert_eq!(analysed(&with(BoardDraft::default(), rules.clone(), dice)), usual);
    }
}

#[test]
fn scores_are_as_likely_as_the_throws_that_make_them() {
    let dice = DiceSet { count: 3, sides: 4, weights: vec![2, 0, 1, 5], ..DiceSet::default() };
    for roll_again in [RollAgain::Never, RollAgain::OnMax, RollAgain::OnDoubles] {
        let rules = Rules { roll_again, finish: Finish::Pass, ..Rules::default() };
        let settings = with(board(30, []), rules, dice.clone());
        let chance_of = |score: Score| {
            let throws = (0..64).map(|digits| [digits % 4, digits / 4 % 4, digits / 16]);
            let throws = throws.map(|digits| digits.map(|digit| digit + 1));
            let making = throws.filter(|faces| Score::of(faces, &dice, roll_again) == score);
            let weight =
                |faces: [u32; 3]| faces.map(|face| dice.weight(face)).iter().product::<u32>();
            f64::from(making.map(weight).sum::<u32>()) / 512.0
        };
        let throws = throws(&settings);
        let chances = &throws.from(Square::OFF_BOARD).chances;
        chances.iter().for_each(|&(score, chance)| assert_eq!(chance, chance_of(score)));
        assert_eq!(chances.iter().map(|(_, chance)| chance).sum::<f64>(), 1.0);
    }
}
