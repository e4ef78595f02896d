//! What holds under every combination of rules.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{audit::audit, roll::Then, testing};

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

/// Where one piece can get to from `from`, by playing every throw.
fn reach(settings: &Settings, from: Square) -> BTreeSet<Square> {
    let (mut seen, mut unexplored) = (BTreeSet::from([from]), vec![from]);
    while let Some(square) = unexplored.pop() {
        let totals = (0..settings.dice_count(square)).fold(vec![0], |totals, _| {
            totals
                .iter()
                .flat_map(|sum| settings.dice.faces().map(move |face| sum + face))
                .collect()
        });
        let piece = roll::Piece::on(square);
        for total in totals {
            let (turn, score) = (roll::Turn::begin(&piece), Score { total, lucky: false });
            let thrown = roll::play(settings, piece, turn, score, |_, _, _| {});
            let rests = [true, false].map(|passed| match thrown.piece.is_challenged() {
                true => roll::resolve(settings, thrown.piece, thrown.turn, passed, |_, _, _| {}),
                false => thrown,
            });
            for rest in rests.map(|outcome| outcome.piece.square) {
                if seen.insert(rest) && rest != settings.board.last() {
                    unexplored.push(rest);
                }
            }
        }
    }
    seen
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_piece_is_always_on_the_board(table in played_out()) {
        let Settings { board, rules, .. } = &**table.game.settings();
        for contestant in history(&table.events).iter().flat_map(|game| &game.position().contestants) {
            prop_assert!((rules.start..=board.last()).contains(&contestant.piece.square));
            let is_unjudged = contestant.piece.is_challenged() || contestant.has_left();
            prop_assert_eq!(contestant.piece.square == board.last() && !is_unjudged, contestant.has_finished());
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
            let mut position = pair[0].position().clone();
            let (then, to) = match &event.happening {
                Happening::Rolled(rolled) => {
                    position.current = pair[0].seat_of(&rolled.player).unwrap();
                    position.contestants[position.current].skips = 0;
                    let score = Score::of(&rolled.faces, &settings.dice, settings.rules.roll_again);
                    (position.roll(settings, score, &mut |_| {}), rolled.to)
                }
                Happening::Resolved(resolved) => {
                    position.current = pair[0].seat_of(&resolved.player).unwrap();
                    (position.resolve(settings, resolved.passed, &mut |_| {}), resolved.to)
                }
                _ => continue,
            };
            prop_assert_eq!(to, position.mover().piece.square);
            let is_last = table.game.was_ended_by(event.sequence);
            match then {
                Then::AwaitVerdict => {}
                Then::RollAgain if !is_last => {}
                _ if is_last || settings.rules.free_play => position.contestants[position.current].end_turn(),
                _ => position.pass_turn(&mut |_| {}),
            }
            prop_assert_eq!(pair[1].position(), &position);
        }
    }

    #[test]
    fn a_refused_call_changes_nothing(mut table in table()) {
        prop_assume!(!table.game.settings().rules.free_play);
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
            table.try_roll();
        }
        if let Some(verdict @ Command::Resolve { .. }) = table.next_move() {
            table.run(&verdict).unwrap();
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
            let (mut next, command) = (table.clone(), table.next_move().unwrap());
            next.run(&command).unwrap();
            if next.game.result().is_some() {
                break;
            }
            if matches!(command, Command::Roll(_)) {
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
    fn every_turn_of_a_person_is_paid_for_by_a_grant(table in played_out()) {
        prop_assume!(table.game.settings().rules.earned_rolls);
        for person in table.game.players().iter().filter(|state| !state.player.bot) {
            let (mut in_hand, mut is_mid_turn, id) = (0_u32, false, &person.player.id);
            for event in &table.events {
                match &event.happening {
                    Happening::Granted { player, count } if player == id => in_hand += count,
                    Happening::Rolled(rolled) if rolled.player == *id => {
                        in_hand = in_hand.checked_sub((!is_mid_turn).into()).expect("a roll in hand");
                        is_mid_turn = rolled.rolls_again;
                    }
                    Happening::Resolved(it) if it.player == *id => is_mid_turn = it.rolls_again,
                    Happening::Skipped { player, .. } if player == id => is_mid_turn = false,
                    _ => {}
                }
            }
            prop_assert_eq!(person.rolls_in_hand, in_hand);
        }
    }

    #[test]
    fn a_game_knows_which_call_ended_it(mut table in table(), stop: bool) {
        prop_assume!(table.game.result().is_none());
        while let Some(command) = if stop { Some(Command::End) } else { table.next_move() } {
            let first = table.game.sequence() + 1;
            let Ok(written) = table.run(&command) else { break };
            prop_assert_eq!(table.game.was_ended_by(first), written.len() == 2);
            prop_assert!(!table.game.was_ended_by(first - 1));
        }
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
        // Without an end that was a call of its own, the history is that of a running game.
        let ends_by_itself = table.game.was_ended_by(table.game.sequence() - 1);
        let missing = table.events.remove(which.index(table.events.len() - usize::from(!ends_by_itself)));
        prop_assert_eq!(replay::replay(&table.events).unwrap_err().sequence, missing.sequence);
    }

    #[test]
    fn settings_are_refused_just_when_a_piece_could_be_trapped(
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
