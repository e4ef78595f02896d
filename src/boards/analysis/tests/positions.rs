//! The odds of games that are under way, or over.

use proptest::prelude::*;

use super::*;
use crate::rules::{
    Chance, Command, Game, Secret, Time,
    testing::{self, Table, seeded},
};

struct Faces(Vec<u32>);

impl Chance for Faces {
    fn faces(&self, _: &Game) -> Vec<u32> {
        self.0.clone()
    }

    fn secret(&self) -> Option<Secret> {
        None
    }
}

/// What the engine makes of `game` after each possible throw, and how likely that is.
fn after_each_throw(game: &Game) -> impl Iterator<Item = (Game, f64)> {
    let dice = &game.settings().dice;
    let all_weights = f64::from(dice.faces().map(|face| dice.weight(face)).sum::<u32>());
    let mut throws = vec![(Vec::new(), 1.0)];
    for _ in 0..game.next_throw("").count {
        let longer = throws.iter().flat_map(|(faces, chance)| {
            dice.faces().map(move |face| {
                let chance = chance * f64::from(dice.weight(face)) / all_weights;
                ([&faces[..], &[face]].concat(), chance)
            })
        });
        throws = longer.collect();
    }
    throws.into_iter().map(|(faces, chance)| {
        let (mut next, player) = (game.clone(), game.current_player().unwrap().id.clone());
        for happening in game.decide(&Command::Roll(player), &Faces(faces)).unwrap() {
            next.record(happening, Time(0));
        }
        (next, chance)
    })
}

fn seated(settings: Settings) -> Table {
    Table::seated(Settings { seats: 3, ..settings }, Secret([1; 32]), |_| false)
}

fn certain(by_seat: [f64; 3]) -> Result<Odds, TooComplex> {
    Ok(Odds { by_seat: by_seat.into(), method: Method::Exact })
}

/// A table at which the second seat has won with its first roll.
fn won_by_the_second(play_for_places: bool) -> Table {
    let dice = DiceSet { script: vec![1, 6], ..DiceSet::default() };
    let mut table = seated(with(board(6, []), Rules { play_for_places, ..Rules::default() }, dice));
    table.roll();
    table.roll();
    table
}

#[test]
fn a_winner_is_certain_even_while_the_others_play_for_places() {
    assert_eq!(odds(&won_by_the_second(false).game), certain([0.0, 1.0, 0.0]));
    let for_places = won_by_the_second(true).game;
    assert_eq!((for_places.result(), odds(&for_places)), (None, certain([0.0, 1.0, 0.0])));
}

#[test]
fn nobody_wins_a_game_that_was_cancelled() {
    let mut table = won_by_the_second(true);
    table.run(&Command::Cancel).unwrap();
    assert_eq!(odds(&table.game), certain([0.0; 3]));
}

#[test]
fn a_player_who_leaves_has_no_chance_and_the_last_to_stay_has_won() {
    let mut table = seated(plain(gauntlet(1)));
    table.run(&Command::Leave("p0".into())).unwrap();
    let open = odds(&table.game).unwrap().by_seat;
    assert_eq!(open[0], 0.0);
    assert_near(open[1], 6.0 / 11.0, 1e-12);

    table.run(&Command::Leave("p1".into())).unwrap();
    assert_eq!(odds(&table.game), certain([0.0, 0.0, 1.0]));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// This holds with no sampling error, so it shows a slip of a single turn.
    #[test]
    fn odds_are_the_mean_of_the_odds_after_the_next_roll(mut settings in testing::settings()) {
        (settings.rules.capture, settings.rules.max_rolls) = (false, u32::MAX);
        let mut table = seated(settings);
        let is_delicate = |position: &Position| {
            position.turn.rolls > 0 || position.pieces.iter().any(|piece| piece.token.misses_turn)
        };
        for _ in 0..8 {
            table.roll();
            if table.game.result().is_some() || is_delicate(table.game.position()) {
                break;
            }
        }
        let now = odds(&table.game);
        prop_assume!(table.game.result().is_none() && !matches!(now, Err(TooComplex::Endless(_))));

        let mut means = [0.0; 3];
        for (next, chance) in after_each_throw(&table.game) {
            let later = odds(&next).unwrap().by_seat;
            means.iter_mut().zip(later).for_each(|(mean, later)| *mean += chance * later);
        }
        for (now, mean) in now.unwrap().by_seat.into_iter().zip(means) {
            assert_near(now, mean, 1e-9);
        }
    }
}
