//! The odds of games that are under way, or over.

use proptest::prelude::*;

use super::*;
use crate::rules::{
    Chance, Command, Game, RollAgain, Secret, Special, Time,
    testing::{self, Table, seeded},
};

struct Faces(Vec<u32>);

impl Chance for Faces {
    fn faces(&self, _: &Game, _: usize) -> Vec<u32> {
        self.0.clone()
    }

    fn secret(&self) -> Option<Secret> {
        None
    }
}

fn even_odds(game: &Game) -> Result<Odds, TooComplex> {
    odds(game, DEFAULT_PASS_PROBABILITY)
}

fn after(game: &Game, command: &Command, faces: Vec<u32>) -> Game {
    let mut next = game.clone();
    for happening in game.decide(command, &Faces(faces)).unwrap() {
        next.record(happening, Time(0));
    }
    next
}

/// What the engine makes of `game` after each possible throw or verdict, and how likely that is.
fn after_each_move(game: &Game) -> Vec<(Game, f64)> {
    let (seat, player) = (game.position().current, game.current_player().unwrap());
    let (id, roll_number) = (player.id.clone(), game.open_challenge(seat));
    if roll_number.is_some() {
        let verdict = |passed| Command::Resolve { player: id.clone(), passed, roll_number };
        return [true, false].map(|passed| (after(game, &verdict(passed), Vec::new()), 0.5)).into();
    }
    let roll = if player.bot { Command::Timeout } else { Command::Roll(id) };
    let dice = &game.settings().dice;
    let all_weights = f64::from(dice.faces().map(|face| dice.weight(face)).sum::<u32>());
    let mut throws = vec![(Vec::new(), 1.0)];
    for _ in 0..game.next_throw(seat, "").count {
        let longer = throws.iter().flat_map(|(faces, chance)| {
            dice.faces().map(move |face| {
                let chance = chance * f64::from(dice.weight(face)) / all_weights;
                ([&faces[..], &[face]].concat(), chance)
            })
        });
        throws = longer.collect();
    }
    throws.into_iter().map(|(faces, chance)| (after(game, &roll, faces), chance)).collect()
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
    assert_eq!(even_odds(&won_by_the_second(false).game), certain([0.0, 1.0, 0.0]));
    let for_places = won_by_the_second(true).game;
    assert_eq!((for_places.result(), even_odds(&for_places)), (None, certain([0.0, 1.0, 0.0])));
}

#[test]
fn nobody_wins_a_game_that_was_cancelled() {
    let mut table = won_by_the_second(true);
    table.run(&Command::Cancel).unwrap();
    assert_eq!(even_odds(&table.game), certain([0.0; 3]));
}

#[test]
fn a_player_who_leaves_has_no_chance_and_the_last_to_stay_has_won() {
    let mut table = seated(plain(gauntlet(1)));
    table.run(&Command::Leave("p0".into())).unwrap();
    let open = even_odds(&table.game).unwrap().by_seat;
    assert_eq!(open[0], 0.0);
    assert_near(open[1], 6.0 / 11.0, 1e-12);

    table.run(&Command::Leave("p1".into())).unwrap();
    assert_eq!(even_odds(&table.game), certain([0.0, 0.0, 1.0]));
}

fn limited(max_rolls: u32, roll_again: RollAgain) -> Table {
    let rules = Rules { max_rolls, roll_again, ..Rules::default() };
    let dice = DiceSet { script: vec![1], ..DiceSet::default() };
    Table::seated(with(BoardDraft::default(), rules, dice), Secret([1; 32]), |_| false)
}

#[test]
fn a_lead_that_the_last_roll_cannot_catch_is_certain() {
    let mut table = limited(2, RollAgain::Never);
    assert_eq!(table.roll().to.number(), 38);
    assert_eq!(even_odds(&table.game), Ok(Odds { by_seat: vec![1.0, 0.0], method: Method::Exact }));
}

#[test]
fn a_tie_at_the_limit_goes_to_the_earlier_seat() {
    // The six faces lead to six different squares, so 6 of 36 pairs are level and 15 ahead.
    let found = even_odds(&limited(2, RollAgain::Never).game).unwrap();
    assert_near(found.by_seat[0], 21.0 / 36.0, 1e-12);
}

#[test]
fn odds_with_extra_rolls_are_exact_only_while_the_limit_is_out_of_reach() {
    let method = |max_rolls| even_odds(&limited(max_rolls, RollAgain::OnMax).game).unwrap().method;
    assert_eq!(method(10_000), Method::Exact);
    assert_ne!(method(10), Method::Exact);
}

#[test]
fn a_long_game_is_not_taken_to_end_before_the_limit() {
    // Alone, a piece needs 55,986 turns on average. Nearly always both are level on the start.
    let rules = Rules { max_rolls: 200, ..Rules::default() };
    let table =
        Table::seated(with(gauntlet(6), rules, DiceSet::default()), Secret([1; 32]), |_| false);
    assert_near(even_odds(&table.game).unwrap().by_seat[0], 6.0 / 7.0, 0.002);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// This holds with no sampling error, so it shows a slip of a single turn.
    #[test]
    fn odds_are_the_mean_of_the_odds_after_the_next_move(
        mut settings in testing::settings(),
        bots in prop::array::uniform3(prop::bool::weighted(0.2)),
        max_rolls in prop_oneof![Just(u32::MAX), 9..20u32],
    ) {
        (settings.rules.capture, settings.rules.max_rolls, settings.seats) = (false, max_rolls, 3);
        if max_rolls < u32::MAX {
            (settings.rules.roll_again, settings.rules.forfeit_after) = (RollAgain::Never, None);
            prop_assume!(settings.board.specials().iter().all(|(_, it)| *it == Special::Shield));
        }
        let mut table = Table::seated(settings, Secret([1; 32]), |seat| bots[seat]);
        let is_delicate = |position: &Position| {
            position.contestants.iter().any(|contestant| contestant.turn.rolls > 0 || contestant.piece.misses_turn)
        };
        for _ in 0..8 {
            table.roll();
            if table.game.result().is_some() || is_delicate(table.game.position()) {
                break;
            }
        }
        let now = even_odds(&table.game);
        prop_assume!(table.game.result().is_none() && !matches!(now, Err(TooComplex::Endless(_))));

        let mut means = [0.0; 3];
        for (next, chance) in after_each_move(&table.game) {
            let later = even_odds(&next).unwrap().by_seat;
            means.iter_mut().zip(later).for_each(|(mean, later)| *mean += chance * later);
        }
        // One of the two may have ignored a limit that was only just out of reach.
        let within = if max_rolls < u32::MAX { 1e-6 } else { 1e-9 };
        for (now, mean) in now.unwrap().by_seat.into_iter().zip(means) {
            assert_near(now, mean, within);
        }
    }
}
