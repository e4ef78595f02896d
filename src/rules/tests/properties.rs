//! What holds under every combination of rules.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{audit::audit, testing};

/// The game after each event, from the events alone.
fn history(events: &[Event]) -> Vec<Game> {
    let Happening::Created(created) = &events[0].happening else { panic!("{:?}", events[0]) };
    let mut games = vec![Game::new(created.clone(), events[0].time)];
    for event in &events[1..] {
        let mut game = games[games.len() - 1].clone();
        game.apply(event);
        games.push(game);
    }
    games
}

fn played_out() -> impl Strategy<Value = Table> {
    table().prop_map(|mut table| {
        table.play_out();
        table
    })
}

/// Where one token can get to from `from`, by playing every throw.
fn reach(settings: &Settings, from: Square) -> BTreeSet<Square> {
    let (mut seen, mut unexplored) = (BTreeSet::from([from]), vec![from]);
    while let Some(square) = unexplored.pop() {
        let totals = (0..settings.dice_count(square)).fold(vec![0], |totals, _| {
            totals
                .iter()
                .flat_map(|sum| settings.dice.faces().map(move |face| sum + face))
                .collect()
        });
        let token = roll::Token::on(square);
        for total in totals {
            let (turn, score) = (roll::Turn::begin(&token), Score { total, lucky: false });
            let rest = roll::play(settings, token, turn, score, |_, _, _| {}).token.square;
            if seen.insert(rest) && rest != settings.board.last() {
                unexplored.push(rest);
            }
        }
    }
    seen
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_token_is_always_on_the_board(table in played_out()) {
        let Settings { board, rules, .. } = &**table.game.settings();
        for piece in history(&table.events).iter().flat_map(|game| &game.position().pieces) {
            prop_assert!((rules.start..=board.last()).contains(&piece.token.square));
            prop_assert_eq!(piece.token.square == board.last(), piece.has_finished());
        }
    }

    #[test]
    fn applying_the_events_rebuilds_the_game_exactly(table in table()) {
        prop_assert_eq!(history(&table.events).pop(), Some(table.game));
    }

    /// `apply` follows the steps and never asks the rules, so the two could drift apart.
    #[test]
    fn applying_a_roll_gives_the_position_that_playing_it_does(table in played_out()) {
        let (games, settings) = (history(&table.events), table.game.settings());
        for (pair, event) in games.windows(2).zip(&table.events[1..]) {
            let Happening::Rolled(rolled) = &event.happening else { continue };
            let mut position = pair[0].position().clone();
            let mover = position.current;
            position.pieces[mover].skips = 0;
            let score = Score::of(&rolled.faces, &settings.dice, settings.rules.roll_again);
            let again = position.roll(settings, score, &mut |_| {});
            if rolled.next.is_some() {
                if !again {
                    position.pass_turn(&mut |_| {});
                }
                prop_assert_eq!(pair[1].position(), &position);
            }
            prop_assert_eq!(&pair[1].position().pieces, &position.pieces);
            prop_assert_eq!(rolled.to, position.pieces[mover].token.square);
        }
    }

    #[test]
    fn a_refused_call_changes_nothing(mut table in table()) {
        let current = table.game.current_player().filter(|player| !player.bot);
        let others = table.game.seats().iter().filter(|seat| Some(&seat.player) != current);
        let mut commands: Vec<_> =
            others.map(|seat| Command::Roll(seat.player.id.clone())).collect();
        commands.extend([
            Command::Join(Player::human("late")),
            Command::Start { entropy: String::new() },
            Command::Leave("stranger".into()),
        ]);

        let before = table.clone();
        for command in commands {
            prop_assert!(table.run(&command).is_err(), "{command:?}");
        }
        prop_assert_eq!((table.game, table.events), (before.game, before.events));
    }

    #[test]
    fn every_game_ends_within_max_rolls_and_ranks_everyone_once(mut table in table()) {
        let is_roll = |event: &&Event| matches!(event.happening, Happening::Rolled(_));
        let rolls_made = table.events.iter().filter(is_roll).count() as u32;
        for _ in rolls_made..table.game.settings().rules.max_rolls {
            if table.game.result().is_none() {
                table.roll();
            }
        }
        let result = table.game.result().expect("a result");
        let mut places: Vec<_> = table.game.players().iter().filter_map(|p| p.place).collect();
        places.sort_unstable();
        let ranked = if result.reason == EndReason::Cancelled { 0 } else { table.game.seats().len() };
        prop_assert_eq!(places, (1..=ranked as u32).collect::<Vec<_>>());
    }

    #[test]
    fn undo_restores_each_earlier_position_exactly(
        mut settings in testing::settings(),
        secret: [u8; 32],
        bots: [bool; 4],
    ) {
        (settings.rules.allow_undo, settings.rules.max_rolls) = (true, 400);
        let mut table = Table::seated(settings, Secret(secret), |seat| bots[seat]);
        let mut before_persons_rolls = Vec::new();
        for _ in 0..30 {
            let mut next = table.clone();
            next.roll();
            if next.game.result().is_some() {
                break;
            }
            if table.game.current_player().is_some_and(|player| !player.bot) {
                before_persons_rolls.push(table.game.position().clone());
            }
            table = next;
        }
        for position in before_persons_rolls.iter().rev() {
            table.run(&Command::Undo).unwrap();
            prop_assert_eq!(table.game.position(), position);
        }
        prop_assert_eq!(table.run(&Command::Undo), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn a_finished_game_passes_its_audit(table in played_out()) {
        let audit = audit(&table.events, table.game.commitment()).unwrap();
        prop_assert!(audit.rolls.iter().all(|(_, evidence)| evidence.is_checked()));
        prop_assert_eq!(audit.game, table.game);
    }

    #[test]
    fn a_history_that_lacks_an_event_is_refused_there(
        mut table in played_out(),
        which: prop::sample::Index,
    ) {
        let missing = table.events.remove(which.index(table.events.len()));
        prop_assert_eq!(replay::replay(&table.events).unwrap_err().sequence, missing.sequence);
    }

    #[test]
    fn settings_are_refused_just_when_a_token_could_be_trapped(
        mut board in board(),
        rules in testing::rules(),
        dice in testing::dice(),
    ) {
        board.specials.clear();
        board.jumps.retain(|jump| jump.until_turn == 0);
        let draft = Draft { board, rules, dice, ..Draft::default() };
        let faults = check(draft.clone()).err().unwrap_or_default();
        let is_trap = |fault: &Fault| ["board", "rules.entry_rolls"].contains(&&*fault.field);
        prop_assume!(faults.iter().all(is_trap));

        let settings = draft.restore();
        let finishes = |from| reach(&settings, from).contains(&settings.board.last());
        let always_finishes = reach(&settings, settings.rules.start).into_iter().all(finishes);
        prop_assert_eq!(faults.count() == 0, always_finishes);
    }
}
