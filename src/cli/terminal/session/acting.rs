//! Which orders are due, and what the session makes of their outcomes.

use tokio::time::Instant;

use super::{News, Session};
use crate::{
    cli::{
        remote::refused,
        terminal::{
            orders::{Errand, Order, Outcome},
            part::Need,
        },
    },
    language::say,
};

impl Session {
    /// Whether it can take an order.
    pub fn is_ready(&self) -> bool {
        self.is_connected
            && self.is_settled()
            && self.paused_until.is_none()
            && self.part.unknown_question(&self.game, &self.questions).is_none()
    }

    /// Sets an order going; [`Self::next`] tells how it went. One that is not due is ignored.
    pub fn give(&mut self, order: Order) {
        let errand = self.errand();
        let cue = self.cue().map(|cue| (cue.need, cue.player(&self.game).clone()));
        match (order, cue) {
            (Order::Roll, Some((Need::Roll, player))) => {
                self.order.spawn(errand.roll(player, !self.game.settings().rules.free_play))
            }
            (Order::Answer { roll_number, typed }, Some((Need::Answer { .. }, player))) => {
                let Some(asked) = self.questions.get(&player, roll_number) else { return };
                self.order.spawn(errand.answer(player, asked.clone(), typed))
            }
            (Order::Judge { passed }, Some((Need::Verdict { roll_number }, player))) => {
                self.order.spawn(errand.judge(player, roll_number, passed))
            }
            (Order::Grant, Some((Need::Grant, player))) => self.order.spawn(errand.grant(player)),
            (Order::Roll | Order::Answer { .. } | Order::Judge { .. } | Order::Grant, _) => return,
            (Order::Undo, _) => self.order.spawn(errand.undo()),
            (Order::Start, _) => self.order.spawn(errand.start()),
            (Order::Save, _) => self.order.spawn(errand.save(self.part.save_file.path())),
        };
    }

    pub(super) fn errand(&self) -> Errand {
        let (calls, uid, language) = (self.calls.clone(), self.uid.clone(), self.part.language);
        Errand { calls, uid, seen: self.game.sequence() as i32, language }
    }

    pub(super) fn act_unasked(&mut self) {
        if let Some((player, roll_number)) = self.part.unknown_question(&self.game, &self.questions)
        {
            self.order.spawn(self.errand().ask(player, roll_number));
        } else if let Some(cue) = self.cue()
            && self.part.does_unasked(cue.need)
            && self.paused_until.is_none()
        {
            match cue.need {
                Need::Verdict { roll_number } | Need::Answer { roll_number } => {
                    let player = cue.player(&self.game).clone();
                    self.order.spawn(self.errand().judge(player, roll_number, true));
                }
                Need::Roll => self.give(Order::Roll),
                Need::Grant => self.give(Order::Grant),
            }
        }
    }

    pub(super) fn conclude(&mut self, outcome: Outcome) -> anyhow::Result<News> {
        match outcome {
            Outcome::Reached(sequence) => self.latest = self.latest.max(sequence.unsigned_abs()),
            Outcome::Marked(sequence, verdict) => {
                self.latest = self.latest.max(sequence.unsigned_abs());
                self.verdict = Some(verdict);
            }
            Outcome::Asked(player, question) => self.questions.learn(player, question),
            Outcome::Paused(pause) => {
                self.paused_until = Instant::now().checked_add(pause);
                let seconds = pause.as_secs_f64().ceil();
                let notice = say!(self.part.language, "terminal-paused", seconds = seconds);
                return Ok(News::Notice(notice));
            }
            Outcome::Saved(sequence, notice) => {
                self.saved = sequence;
                return Ok(News::Notice(notice));
            }
            Outcome::Notice(notice) => return Ok(News::Notice(notice)),
            Outcome::Fatal(status) => return Err(refused(status)),
        }
        Ok(News::Nothing)
    }
}
