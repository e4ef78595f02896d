//! When a game is over, and with what result.

use super::{Chance, Game, Phase};
use crate::rules::{
    EndReason, GameResult, Happening, PlayerId, Position, Sequence, limits, position::Contestant,
};

impl Game {
    /// Why the game cannot go on from `position`, with so many rolls, skips and grants behind it.
    pub(super) fn ending(
        &self,
        position: &Position,
        rolls: u32,
        skips_and_grants: u32,
    ) -> Option<EndReason> {
        let rules = &self.settings.rules;
        let playing = position.count(Contestant::is_playing);
        let is_anyone_out = playing < position.contestants.len();
        let is_deserted = match rules.free_play {
            // Seats that were left can be taken again, so it goes on if nobody has finished.
            true => playing == 0 && self.is_full() && position.count(Contestant::has_finished) > 0,
            false => playing <= 1 && is_anyone_out,
        };
        let awaits_verdict = !rules.free_play && position.mover().piece.is_challenged();
        if is_anyone_out && !rules.play_for_places && position.count(Contestant::has_finished) > 0 {
            Some(EndReason::Won)
        } else if is_deserted {
            Some(EndReason::OthersLeft)
        } else {
            let is_spent = (rolls >= rules.max_rolls && !awaits_verdict)
                || skips_and_grants >= limits::SKIPS_AND_GRANTS;
            is_spent.then_some(EndReason::RollLimit)
        }
    }

    /// `happening`, and then the end of the game if it has one.
    pub(super) fn ending_with(
        &self,
        happening: Happening,
        ending: Option<EndReason>,
        position: &Position,
        chance: &impl Chance,
    ) -> Vec<Happening> {
        let finished = ending.map(|reason| self.finished(reason, position, chance));
        [happening].into_iter().chain(finished).collect()
    }

    /// Whatever ends it, a game that somebody has finished was won, and one that has nobody left
    /// to win it is cancelled.
    pub(super) fn finished(
        &self,
        reason: EndReason,
        position: &Position,
        chance: &impl Chance,
    ) -> Happening {
        let reason = match (
            position.count(Contestant::has_finished),
            position.count(Contestant::is_playing),
        ) {
            (0, 0) => return self.cancelled(chance),
            (0, _) => reason,
            _ => EndReason::Won,
        };
        let ranking = position.ranking().into_iter().map(|seat| self.id_at(seat)).collect();
        self.ended(reason, ranking, chance)
    }

    pub(super) fn cancelled(&self, chance: &impl Chance) -> Happening {
        self.ended(EndReason::Cancelled, Vec::new(), chance)
    }

    fn ended(&self, reason: EndReason, ranking: Vec<PlayerId>, chance: &impl Chance) -> Happening {
        let secret = self.commitment.and_then(|_| chance.secret());
        let winner = ranking.first().cloned();
        Happening::Finished(GameResult { reason, winner, ranking, secret })
    }

    /// Whether the call that wrote the event `sequence` ended the game with it.
    pub fn was_ended_by(&self, sequence: Sequence) -> bool {
        matches!(self.phase, Phase::Finished(_, at) if at == sequence + 1) && self.is_played_out()
    }

    /// Whether the game was given a winner while it could have gone on.
    pub(super) fn was_stopped(&self) -> bool {
        self.has_winner() && !self.is_played_out()
    }

    /// Whether the winner had not finished, and was level with the next player.
    pub fn is_tied(&self) -> bool {
        self.has_winner() && self.position.is_tied()
    }

    fn has_winner(&self) -> bool {
        self.result().is_some_and(|result| result.winner.is_some())
    }

    fn is_played_out(&self) -> bool {
        !self.seats.is_empty()
            && self.ending(&self.position, self.rolls, self.skips_and_grants).is_some()
    }
}
