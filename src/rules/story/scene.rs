//! The sentences for each event and for each step of a roll.

use std::borrow::Cow;

use super::{
    Narrator,
    line::{isolate, join},
    note_in_words,
};
use crate::{
    language::{Language, say},
    rules::{
        EndReason, GameResult, Happening, PlayerId, Resolved, Rolled, Sequence, Square, Step,
        StepKind, safe_name,
    },
};

/// What the narrator knows at one event.
pub struct Scene<'a> {
    pub narrator: &'a Narrator,
    pub sequence: Sequence,
    pub language: Language,
    pub is_tied: bool,
}

impl Scene<'_> {
    pub fn tell(&self, happening: &Happening) -> String {
        let language = self.language;
        match happening {
            Happening::Created(_) => say!(language, "narrator-created"),
            Happening::Joined(player) => {
                let name = isolate(safe_name(&player.display_name).into(), language);
                say!(language, "narrator-joins", name = name)
            }
            Happening::Left { player, timed_out, steps, .. } => {
                let id = if *timed_out { "narrator-timed-out" } else { "narrator-leaves" };
                self.passing(id, player, steps)
            }
            Happening::Started { turn_order, .. } => self.start(turn_order),
            Happening::Rolled(rolled) => self.roll(rolled),
            Happening::Resolved(resolved) => self.verdict(resolved),
            Happening::Granted { player, count } => {
                say!(language, "narrator-granted", name = self.name(player), count = *count)
            }
            Happening::Skipped { player, requested, steps, .. } => {
                let id = if *requested { "narrator-skipped" } else { "narrator-loses-turn" };
                self.passing(id, player, steps)
            }
            Happening::Undone { next, .. } => self.about("narrator-undone", next),
            Happening::Imported { .. } => say!(language, "narrator-imported"),
            Happening::Finished(result) => self.ending(result),
        }
    }

    fn name(&self, player: &PlayerId) -> Cow<'_, str> {
        isolate(self.narrator.name(player, self.sequence), self.language)
    }

    /// A message whose only variable is the player's name.
    fn about(&self, id: &str, player: &PlayerId) -> String {
        say!(self.language, id, name = self.name(player))
    }

    /// A message about a player's move to a square, or the second one if that is off the board.
    fn going(&self, [id, to_start]: [&str; 2], player: &PlayerId, square: Square) -> String {
        let id = if square == Square::OFF_BOARD { to_start } else { id };
        say!(self.language, id, name = self.name(player), square = square.to_string())
    }

    /// The turn passes from `player`, and may pass over others.
    fn passing(&self, id: &str, player: &PlayerId, steps: &[Step]) -> String {
        join([self.about(id, player)].into_iter().chain(self.steps(player, "", steps)))
    }

    fn start(&self, turn_order: &[PlayerId]) -> String {
        let starts = say!(self.language, "narrator-starts");
        let (true, [earlier @ .., last]) = (self.narrator.settings.random_order, turn_order) else {
            return starts;
        };
        let comma = say!(self.language, "narrator-comma");
        let earlier = earlier.iter().map(|player| self.name(player).into_owned() + &comma);
        let names = join(earlier.chain([self.name(last).into_owned()]));
        join([starts, say!(self.language, "narrator-order", names = names)])
    }

    fn roll(&self, Rolled { player, faces, steps, automatic, rolls_again, .. }: &Rolled) -> String {
        let is_bot = || self.narrator.person(player, self.sequence).is_some_and(|it| it.is_bot);
        let late = (*automatic && !is_bot()).then(|| self.about("narrator-late", player));
        let throw = faces.iter().map(u32::to_string).reduce(|throw, face| throw + "+" + &face);
        let throw = throw.unwrap_or_default();
        let again = rolls_again.then(|| self.about("narrator-rolls-again", player));
        join(late.into_iter().chain(self.steps(player, &throw, steps)).chain(again))
    }

    fn verdict(&self, resolved: &Resolved) -> String {
        let Resolved { player, passed, from, to, steps, automatic, rolls_again, .. } = resolved;
        let stays = || {
            say!(self.language, "narrator-stays", name = self.name(player), square = to.to_string())
        };
        let opening = [
            automatic.then(|| self.about("narrator-late", player)),
            Some(self.about(if *passed { "narrator-passes" } else { "narrator-fails" }, player)),
            (from == to).then(stays),
        ];
        let again = rolls_again.then(|| self.about("narrator-rolls-again", player));
        join(opening.into_iter().flatten().chain(self.steps(player, "", steps)).chain(again))
    }

    fn steps(&self, mover: &PlayerId, throw: &str, steps: &[Step]) -> impl Iterator<Item = String> {
        steps.iter().filter_map(move |step| self.step(mover, throw, step))
    }

    /// The first step of a roll tells the throw too. The commonest line is then one message.
    fn step(&self, mover: &PlayerId, throw: &str, step: &Step) -> Option<String> {
        const BACK: [&str; 2] = ["narrator-back", "narrator-back-to-start"];
        let (language, settings) = (self.language, &self.narrator.settings);
        let (player, to, name) = (&step.player, step.to, || self.name(mover));
        Some(match step.kind {
            StepKind::Move => {
                let square = to.to_string();
                say!(language, "narrator-moves", name = name(), square = square, throw = throw)
            }
            StepKind::Overshoot => {
                let count = settings.board.last().number().saturating_sub(to.number());
                say!(language, "narrator-overshoots", name = name(), throw = throw, count = count)
            }
            StepKind::NotEntered => self.no_entry(player, throw),
            StepKind::Forfeit => {
                let forfeits = say!(language, "narrator-forfeits", name = name(), throw = throw);
                let back = (step.from != to).then(|| self.going(BACK, player, to));
                join([forfeits].into_iter().chain(back))
            }
            StepKind::Bounce => {
                self.going(["narrator-bounces", "narrator-bounces-to-start"], player, to)
            }
            StepKind::Snake => {
                self.going(["narrator-snake", "narrator-snake-to-start"], player, to)
            }
            StepKind::Ladder => {
                say!(language, "narrator-ladder", name = name(), square = to.to_string())
            }
            StepKind::SentBack => self.going(BACK, player, to),
            StepKind::Capture if to == Square::OFF_BOARD => {
                let other = self.name(player);
                say!(language, "narrator-captures-to-start", name = name(), other = other)
            }
            StepKind::Capture => {
                let (other, square) = (self.name(player), to.to_string());
                say!(language, "narrator-captures", name = name(), other = other, square = square)
            }
            StepKind::Note => {
                let note = isolate(note_in_words(&settings.board, to)?.into(), language);
                say!(language, "narrator-note", name = name(), note = note)
            }
            StepKind::ShieldGained => self.about("narrator-shield-gained", player),
            StepKind::ShieldUsed => self.about("narrator-shield-used", player),
            StepKind::Booster => self.about("narrator-booster", player),
            StepKind::MissTurn => self.about("narrator-will-miss-turn", player),
            StepKind::TurnMissed => self.about("narrator-misses-turn", player),
            StepKind::Challenge => self.about("narrator-challenged", player),
            StepKind::Finish => self.about("narrator-finishes", player),
        })
    }

    fn no_entry(&self, player: &PlayerId, throw: &str) -> String {
        let (language, name) = (self.language, self.name(player));
        match self.narrator.settings.rules.entry_rolls[..] {
            [total] => say!(language, "narrator-needs", name = name, throw = throw, total = total),
            [low, high] => say!(
                language,
                "narrator-needs-either",
                name = name,
                throw = throw,
                low = low,
                high = high,
            ),
            _ => say!(language, "narrator-cannot-enter", name = name, throw = throw),
        }
    }

    fn ending(&self, result: &GameResult) -> String {
        let Some(winner) = &result.winner else { return say!(self.language, "narrator-cancelled") };
        let id = match (result.reason, self.is_tied) {
            (EndReason::Won | EndReason::Cancelled, _) => "narrator-wins",
            (EndReason::OthersLeft, _) => "narrator-wins-alone",
            (EndReason::RollLimit, false) => "narrator-wins-at-roll-limit",
            (EndReason::RollLimit, true) => "narrator-wins-tie-at-roll-limit",
            (EndReason::Stopped, false) => "narrator-wins-when-stopped",
            (EndReason::Stopped, true) => "narrator-wins-tie-when-stopped",
            (EndReason::TimeUp, false) => "narrator-wins-on-time",
            (EndReason::TimeUp, true) => "narrator-wins-tie-on-time",
        };
        self.about(id, winner)
    }
}
