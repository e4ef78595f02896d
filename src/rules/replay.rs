//! Plays a history through the rules with its recorded faces, and finds the first event that the
//! rules would not have written.

use std::{collections::BTreeSet, mem::discriminant};

use super::{Chance, Command, EndReason, Event, Game, Happening, Mix, PlayerId, Secret, Sequence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub sequence: Sequence,
    pub difference: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The rules write `expected` where the history has `found`.
    Other {
        expected: Box<Happening>,
        found: Box<Happening>,
    },
    Explained(String),
}

impl Mismatch {
    pub fn at(sequence: Sequence, explanation: impl ToString) -> Self {
        Self { sequence, difference: Difference::Explained(explanation.to_string()) }
    }
}

pub fn replay(events: &[Event]) -> Result<Game, Mismatch> {
    replay_watching(events, |_, _| Ok(()))
}

/// Like [`replay`], showing `watch` each event after the first, and the game just before it, once
/// the event is known to be of a kind that can come there.
pub fn replay_watching(
    events: &[Event],
    mut watch: impl FnMut(&Game, &Event) -> Result<(), Mismatch>,
) -> Result<Game, Mismatch> {
    let Some((Event { sequence: 1, time, happening: Happening::Created(created) }, mut rest)) =
        events.split_first()
    else {
        return Err(Mismatch::at(1, "a game begins with game_created, at sequence 1"));
    };
    let mut game = Game::new(created.clone(), *time);
    check_commitment(&game)?;
    while !rest.is_empty() {
        check_order(&game, &rest[0])?;
        let call = expected_call(&game, rest)
            .map_err(|explanation| Mismatch::at(game.sequence() + 1, explanation))?;
        for mut expected in call {
            let sequence = game.sequence() + 1;
            let Some(event) = rest.split_off_first() else {
                return Err(Mismatch::at(sequence, "is missing: the record was cut short"));
            };
            check_order(&game, event)?;
            // The rules never record a mix. An erasure does, afterwards.
            if let (Happening::Started { mix, .. }, Happening::Started { mix: recorded, .. }) =
                (&mut expected, &event.happening)
            {
                *mix = *recorded;
            }
            if discriminant(&event.happening) == discriminant(&expected) {
                watch(&game, event)?;
            }
            if event.happening != expected {
                let (expected, found) = (Box::new(expected), Box::new(event.happening.clone()));
                return Err(Mismatch {
                    sequence,
                    difference: Difference::Other { expected, found },
                });
            }
            game.apply(event);
            check_commitment(&game)?;
        }
    }
    Ok(game)
}

fn check_order(game: &Game, event: &Event) -> Result<(), Mismatch> {
    let (expected, found) = (game.sequence() + 1, event.sequence);
    if found != expected {
        let message = format!("is missing or out of order: event {found} stands in its place");
        return Err(Mismatch::at(expected, message));
    }
    Ok(())
}

fn check_commitment(game: &Game) -> Result<(), Mismatch> {
    if game.commitment().is_some() && game.settings().dice.is_foreseeable() {
        let message = "has a dice_commitment, which a game with a seed or a script never has";
        return Err(Mismatch::at(game.sequence(), message));
    }
    Ok(())
}

/// All that the call which wrote the first of `events` should have written.
fn expected_call(game: &Game, events: &[Event]) -> Result<Vec<Happening>, String> {
    let command = match &events[0].happening {
        Happening::Created(_) => return Err("a game is created only once".to_owned()),
        Happening::Imported { commitment } => {
            let commitment = commitment.filter(|_| game.result().is_none());
            return Ok(vec![Happening::Imported { commitment }]);
        }
        Happening::Joined(player) => Command::Join(player.clone()),
        Happening::Started { entropy, .. } => Command::Start { entropy: entropy.clone() },
        Happening::Rolled(rolled) if !rolled.automatic => Command::Roll(rolled.player.clone()),
        Happening::Left { player, timed_out: false, .. } => Command::Leave(player.clone()),
        Happening::Resolved(resolved) if !resolved.automatic => {
            let (player, passed) = (resolved.player.clone(), resolved.passed);
            Command::Resolve { player, passed, roll_number: None }
        }
        Happening::Skipped { player, requested: true, .. } => Command::Skip(player.clone()),
        Happening::Rolled(_)
        | Happening::Left { .. }
        | Happening::Resolved(_)
        | Happening::Skipped { .. } => Command::Timeout,
        Happening::Granted { player, count } => {
            Command::Grant { player: player.clone(), count: *count }
        }
        Happening::Undone { .. } => Command::Undo,
        Happening::Finished(result) => match result.reason {
            EndReason::Stopped | EndReason::Won => Command::End,
            EndReason::TimeUp => Command::TimeUp,
            _ => Command::Cancel,
        },
    };
    game.decide(&command, &Recorded(events)).map_err(|refusal| format!("is refused: {refusal}"))
}

/// Chance as it fell in the call that wrote the first of these events.
struct Recorded<'a>(&'a [Event]);

impl Chance for Recorded<'_> {
    fn faces(&self, _: &Game, _: usize) -> Vec<u32> {
        match &self.0[0].happening {
            Happening::Rolled(rolled) => rolled.faces.clone(),
            _ => Vec::new(),
        }
    }

    fn secret(&self) -> Option<Secret> {
        published_secret(self.0)
    }

    /// Any order of these players will do. Whether the secret gives it is for an audit to say.
    fn turn_order(&self, _: &Game, _: Mix, players: Vec<PlayerId>) -> Vec<PlayerId> {
        let recorded = self.0.iter().find_map(|event| match &event.happening {
            Happening::Started { turn_order, .. } => Some(turn_order),
            _ => None,
        });
        let has_everyone = |order: &&Vec<PlayerId>| {
            order.len() == players.len()
                && BTreeSet::from_iter(*order) == BTreeSet::from_iter(&players)
        };
        recorded.filter(has_everyone).cloned().unwrap_or(players)
    }
}

pub(super) fn published_secret(events: &[Event]) -> Option<Secret> {
    events.iter().find_map(|event| match &event.happening {
        Happening::Finished(result) => result.secret,
        _ => None,
    })
}
