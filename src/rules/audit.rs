//! Checks a history's dice as well as its moves, and says which throws it could not check.

use std::ops::RangeInclusive;

use super::{
    Commitment, Dice, Event, Game, GameResult, Happening, Mix, PlayerId, Rolled, Secret, Sequence,
    replay::{self, Mismatch},
};

/// What can be said of a throw that was not found wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// It follows from the secret that was committed to.
    Committed,
    /// It follows from the public seed.
    Seeded,
    /// It follows the script, which is no evidence of chance.
    Scripted,
    /// Its secret is published only when the game ends.
    SecretNotOut,
    /// Its secret stayed with the game that this one was imported from.
    SecretLeftBehind,
    /// It follows from a commitment, but not from the one that was noted before play.
    OtherCommitment,
    /// The service used dice of its own and committed to nothing.
    Uncommitted,
}

impl Evidence {
    pub fn is_checked(self) -> bool {
        matches!(self, Self::Committed | Self::Seeded)
    }
}

#[derive(Debug)]
pub struct Audit {
    pub game: Game,
    /// Every roll, by its number, in runs with the same evidence.
    pub rolls: Vec<(RangeInclusive<u32>, Evidence)>,
    /// For the turn order, if it was drawn.
    pub order: Option<Evidence>,
}

/// `noted` is a commitment that somebody wrote down before play.
pub fn audit(events: &[Event], noted: Option<Commitment>) -> Result<Audit, Mismatch> {
    let is_made = |noted| events.iter().any(|event| commitment_made(event) == Some(noted));
    if let Some(noted) = noted.filter(|noted| !is_made(*noted)) {
        return Err(Mismatch::at(1, format!("the record does not have the commitment {noted}")));
    }
    let is_import = |event: &&Event| matches!(event.happening, Happening::Imported { .. });
    let latest_import = events.iter().rfind(is_import).map_or(0, |event| event.sequence);
    let auditor = Auditor { secret: replay::published_secret(events), latest_import, noted };

    let mut rolls: Vec<(RangeInclusive<u32>, Evidence)> = Vec::new();
    let mut order = None;
    let game = replay::replay_watching(events, |game, event| {
        let mismatch = |explanation| Mismatch::at(event.sequence, explanation);
        match &event.happening {
            Happening::Rolled(rolled) => {
                let evidence = auditor.check_throw(game, rolled).map_err(mismatch)?;
                match rolls.last_mut() {
                    Some((run, same)) if *same == evidence => *run = *run.start()..=rolled.number,
                    _ => rolls.push((rolled.number..=rolled.number, evidence)),
                }
                Ok(())
            }
            Happening::Started { turn_order, entropy, mix } if game.settings().random_order => {
                let players = game.seats().iter().map(|seat| &seat.player);
                let mix = mix.unwrap_or_else(|| Mix::new(players, entropy));
                order = Some(auditor.check_order(game, mix, turn_order).map_err(mismatch)?);
                Ok(())
            }
            Happening::Finished(result) => check_secret(game, result).map_err(mismatch),
            _ => Ok(()),
        }
    })?;
    Ok(Audit { game, rolls, order })
}

fn commitment_made(event: &Event) -> Option<Commitment> {
    match &event.happening {
        Happening::Created(created) => created.commitment,
        Happening::Imported { commitment } => *commitment,
        _ => None,
    }
}

struct Auditor {
    secret: Option<Secret>,
    /// 0 if the game was never imported.
    latest_import: Sequence,
    noted: Option<Commitment>,
}

impl Auditor {
    fn check_throw(&self, game: &Game, rolled: &Rolled) -> Result<Evidence, String> {
        // Where there are turns, a roll that names the wrong player is left for the replay to find.
        let player = game.current_player().map_or(&rolled.player, |current| &current.id);
        let seat = game.seat_of(player).ok_or("is the roll of a player who has no seat")?;
        let throw = game.next_throw(seat, "");
        let (faces, evidence) = match (game.foreseen_faces(&throw), self.secret_of(game)) {
            (Some(faces), _) if game.settings().dice.seed.is_empty() => (faces, Evidence::Scripted),
            (Some(faces), _) => (faces, Evidence::Seeded),
            (None, (Some(secret), evidence)) => (game.fair_dice(secret).throw(&throw), evidence),
            (None, (None, evidence)) => return Ok(evidence),
        };
        if faces != rolled.faces {
            return Err(format!("shows the faces {:?}, but the dice give {faces:?}", rolled.faces));
        }
        Ok(evidence)
    }

    fn check_order(&self, game: &Game, mix: Mix, order: &[PlayerId]) -> Result<Evidence, String> {
        let (secret, evidence) = self.secret_of(game);
        let Some(dice) = game.dice_for_order(secret, mix) else { return Ok(evidence) };
        let drawn = dice.shuffled(game.seats().iter().map(|seat| seat.player.id.clone()).collect());
        if drawn != order {
            return Err("has a turn_order that the dice do not give".to_owned());
        }
        Ok(if game.settings().dice.seed.is_empty() { evidence } else { Evidence::Seeded })
    }

    /// The secret behind the game's commitment as it stands, if that is out, and what it proves.
    fn secret_of(&self, game: &Game) -> (Option<Secret>, Evidence) {
        let Some(commitment) = game.commitment() else { return (None, Evidence::Uncommitted) };
        let secret = self.secret.filter(|secret| secret.commitment() == commitment);
        let evidence = match secret {
            None if game.sequence() < self.latest_import => Evidence::SecretLeftBehind,
            None => Evidence::SecretNotOut,
            Some(_) if self.noted.is_none_or(|noted| noted == commitment) => Evidence::Committed,
            Some(_) => Evidence::OtherCommitment,
        };
        (secret, evidence)
    }
}

fn check_secret(game: &Game, result: &GameResult) -> Result<(), String> {
    match (game.commitment(), result.secret) {
        (Some(_), None) => Err("lacks the dice_secret that was committed to".to_owned()),
        (Some(commitment), Some(secret)) if secret.commitment() != commitment => {
            Err(format!("has a dice_secret whose SHA-256 is not the commitment {commitment}"))
        }
        _ => Ok(()),
    }
}
