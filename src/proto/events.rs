//! Events, to and from the contract.

use std::sync::Arc;

use super::{
    ChallengeResolved, DiceRolled, Event, GameCreated, GameFinished, GameImported, GameStarted,
    PlayerJoined, PlayerLeft, RollUndone, RollsGranted, Step, TurnSkipped,
    event::Kind,
    fields::{self, Fields, WireEnum},
    game::{self, read_optional_id, read_square, write_commitment, write_id},
    settings,
};
use crate::rules::{
    self, Commitment, Created, Faults, Happening, Resolved, Rolled, StepKind, limits,
};

pub fn write(event: &rules::Event) -> Event {
    Event {
        sequence: event.sequence as i32,
        time: Some(fields::timestamp(event.time)),
        kind: Some(write_happening(&event.happening)),
    }
}

pub fn write_happening(happening: &Happening) -> Kind {
    match happening {
        Happening::Created(created) => Kind::GameCreated(Box::new(GameCreated {
            settings: Some(settings::write(&created.settings)),
            dice_commitment: write_commitment(created.commitment),
            labels: created.labels.clone(),
        })),
        Happening::Joined(player) => {
            Kind::PlayerJoined(PlayerJoined { player: Some(game::write_player(player)) })
        }
        Happening::Left { player, timed_out, next, steps } => Kind::PlayerLeft(PlayerLeft {
            player_id: write_id(player),
            timed_out: *timed_out,
            next_player_id: write_id(next),
            steps: write_steps(steps),
        }),
        Happening::Started { turn_order, entropy, mix } => Kind::GameStarted(GameStarted {
            mix: mix.map(|mix| hex::encode(mix.0)).unwrap_or_default(),
            turn_order: turn_order.iter().map(write_id).collect(),
            entropy: entropy.clone(),
        }),
        Happening::Rolled(rolled) => Kind::DiceRolled(DiceRolled {
            player_id: write_id(&rolled.player),
            roll_number: rolled.number as i32,
            faces: settings::signed(&rolled.faces),
            from_square: rolled.from.number() as i32,
            to_square: rolled.to.number() as i32,
            steps: write_steps(&rolled.steps),
            next_player_id: write_id(&rolled.next),
            automatic: rolled.automatic,
            rolls_again: rolled.rolls_again,
        }),
        Happening::Resolved(resolved) => Kind::ChallengeResolved(ChallengeResolved {
            player_id: write_id(&resolved.player),
            passed: resolved.passed,
            from_square: resolved.from.number() as i32,
            to_square: resolved.to.number() as i32,
            steps: write_steps(&resolved.steps),
            next_player_id: write_id(&resolved.next),
            automatic: resolved.automatic,
            rolls_again: resolved.rolls_again,
        }),
        Happening::Granted { player, count } => {
            Kind::RollsGranted(RollsGranted { player_id: write_id(player), count: *count as i32 })
        }
        Happening::Skipped { player, requested, next, steps } => Kind::TurnSkipped(TurnSkipped {
            requested: *requested,
            player_id: write_id(player),
            next_player_id: write_id(next),
            steps: write_steps(steps),
        }),
        Happening::Undone { roll_number, players, next } => Kind::RollUndone(RollUndone {
            roll_number: *roll_number as i32,
            players: players.iter().map(game::write_player_state).collect(),
            next_player_id: write_id(next),
        }),
        Happening::Imported { commitment } => {
            Kind::GameImported(GameImported { dice_commitment: write_commitment(*commitment) })
        }
        Happening::Finished(result) => {
            Kind::GameFinished(GameFinished { result: Some(game::write_result(result)) })
        }
    }
}

fn write_steps(steps: &[rules::Step]) -> Vec<Step> {
    let write = |step: &rules::Step| Step {
        kind: step.kind.to_wire(),
        player_id: write_id(&step.player),
        from_square: step.from.number() as i32,
        to_square: step.to.number() as i32,
    };
    steps.iter().map(write).collect()
}

/// An event that the service wrote itself. `None` if only a later release could have written it.
pub fn restore(event: &Event) -> Option<rules::Event> {
    read(event, &mut Faults::default())
}

/// Takes a game's settings as they are: whoever does not trust them checks them first.
pub(super) fn read(event: &Event, faults: &mut Faults) -> Option<rules::Event> {
    let sequence = faults.natural("sequence", event.sequence);
    let time = faults.time("time", event.time);
    let Some(kind) = &event.kind else {
        faults.add("kind", "is missing, or is of a later release");
        return None;
    };
    let happening = faults.under(kind_name(kind), |faults| read_happening(kind, faults))?;
    Some(rules::Event { sequence, time, happening })
}

pub(super) fn kind_name(kind: &Kind) -> &'static str {
    match kind {
        Kind::GameCreated(_) => "game_created",
        Kind::PlayerJoined(_) => "player_joined",
        Kind::PlayerLeft(_) => "player_left",
        Kind::GameStarted(_) => "game_started",
        Kind::DiceRolled(_) => "dice_rolled",
        Kind::TurnSkipped(_) => "turn_skipped",
        Kind::RollUndone(_) => "roll_undone",
        Kind::GameImported(_) => "game_imported",
        Kind::GameFinished(_) => "game_finished",
        Kind::RollsGranted(_) => "rolls_granted",
        Kind::ChallengeResolved(_) => "challenge_resolved",
    }
}

fn read_happening(kind: &Kind, faults: &mut Faults) -> Option<Happening> {
    Some(match kind {
        Kind::GameCreated(created) => {
            let settings = created.settings.clone().unwrap_or_default();
            faults.labels(&created.labels);
            Happening::Created(Created {
                settings: Arc::new(settings::draft(&settings, 0, &mut Faults::default()).restore()),
                commitment: read_commitment(&created.dice_commitment, faults),
                labels: created.labels.clone(),
            })
        }
        Kind::PlayerJoined(joined) => {
            Happening::Joined(game::read_player_field(&joined.player, faults))
        }
        Kind::PlayerLeft(left) => Happening::Left {
            player: left.player_id.as_str().into(),
            timed_out: left.timed_out,
            next: read_optional_id(&left.next_player_id),
            steps: read_steps(&left.steps, faults)?,
        },
        Kind::GameStarted(started) => {
            faults.text("entropy", &started.entropy);
            let turn_order = game::read_ids(&started.turn_order);
            let mix = faults.digest("mix", &started.mix).map(rules::Mix);
            Happening::Started { turn_order, entropy: started.entropy.clone(), mix }
        }
        Kind::DiceRolled(rolled) => Happening::Rolled(read_roll(rolled, faults)?),
        Kind::ChallengeResolved(resolved) => Happening::Resolved(read_verdict(resolved, faults)?),
        Kind::RollsGranted(granted) => Happening::Granted {
            player: granted.player_id.as_str().into(),
            count: faults.number("count", granted.count, limits::GRANT),
        },
        Kind::TurnSkipped(skipped) => Happening::Skipped {
            player: skipped.player_id.as_str().into(),
            requested: skipped.requested,
            next: read_optional_id(&skipped.next_player_id),
            steps: read_steps(&skipped.steps, faults)?,
        },
        Kind::RollUndone(undone) => Happening::Undone {
            roll_number: faults.natural("roll_number", undone.roll_number),
            players: each("players", &undone.players, faults, |state, faults| {
                Some(game::read_player_state(state, faults))
            })?,
            next: undone.next_player_id.as_str().into(),
        },
        Kind::GameImported(imported) => {
            Happening::Imported { commitment: read_commitment(&imported.dice_commitment, faults) }
        }
        Kind::GameFinished(finished) => {
            let result = finished.result.clone().unwrap_or_default();
            Happening::Finished(
                faults.under("result", |faults| game::read_result(&result, faults))?,
            )
        }
    })
}

fn read_roll(rolled: &DiceRolled, faults: &mut Faults) -> Option<Rolled> {
    let faces =
        rolled.faces.iter().map(|face| faults.number("faces", *face, 1..=*limits::SIDES.end()));
    Some(Rolled {
        faces: faces.collect(),
        player: rolled.player_id.as_str().into(),
        number: faults.natural("roll_number", rolled.roll_number),
        from: read_square("from_square", rolled.from_square, faults),
        to: read_square("to_square", rolled.to_square, faults),
        steps: read_steps(&rolled.steps, faults)?,
        next: read_optional_id(&rolled.next_player_id),
        automatic: rolled.automatic,
        rolls_again: rolled.rolls_again,
    })
}

fn read_verdict(resolved: &ChallengeResolved, faults: &mut Faults) -> Option<Resolved> {
    Some(Resolved {
        player: resolved.player_id.as_str().into(),
        passed: resolved.passed,
        from: read_square("from_square", resolved.from_square, faults),
        to: read_square("to_square", resolved.to_square, faults),
        steps: read_steps(&resolved.steps, faults)?,
        next: read_optional_id(&resolved.next_player_id),
        automatic: resolved.automatic,
        rolls_again: resolved.rolls_again,
    })
}

fn read_steps(steps: &[Step], faults: &mut Faults) -> Option<Vec<rules::Step>> {
    each("steps", steps, faults, |step, faults| {
        Some(rules::Step {
            kind: StepKind::required("kind", step.kind, faults)?,
            player: step.player_id.as_str().into(),
            from: read_square("from_square", step.from_square, faults),
            to: read_square("to_square", step.to_square, faults),
        })
    })
}

fn read_commitment(hex: &str, faults: &mut Faults) -> Option<Commitment> {
    faults.digest("dice_commitment", hex).map(Commitment)
}

fn each<M, T>(
    field: &str,
    messages: &[M],
    faults: &mut Faults,
    read: impl Fn(&M, &mut Faults) -> Option<T>,
) -> Option<Vec<T>> {
    let read = |(index, message)| {
        faults.under(format_args!("{field}[{index}]"), |faults| read(message, faults))
    };
    messages.iter().enumerate().map(read).collect()
}
