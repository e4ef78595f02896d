//! Erases a player from a game that is busy on all replicas, again and again, and judges each time.
//!
//! An erasure rewrites what the other readers compare, so these games have a tenant of their own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::{join, join_all};
use snakeladder::proto::{event::Kind, *};
use tokio::time::sleep;

use super::{
    checker::{Finding, Violation, ensure},
    races::{CALLERS, PAUSE, RACERS, race},
    record::{Erasure, History},
    workload::Tenant,
};
use crate::{
    common::{players, request_id},
    rig::{Callers, rpc},
};

const DONE_WITHIN: Duration = Duration::from_secs(30);

impl Tenant {
    /// `callers` have the other tenant's key.
    pub async fn erase_racers(self: Arc<Self>, mut callers: Callers) {
        // One call of an erasure works for a second or more.
        callers.deadline = Duration::from_secs(5);
        while !self.stopping.load(Relaxed) {
            let (player, began) = (request_id(), self.now());
            let everyone = [&RACERS[..], &[&player]].concat();
            let create = CreateGameRequest::default().with_settings(race(100_000));
            let create = create.with_players(players(&everyone)).with_request_id(request_id());
            let game = callers.call(rpc!(games.create_game), create).await.unwrap().game.unwrap();
            callers.roll_in_batch(&game.uid, &everyone).await;

            let is_done = AtomicBool::new(false);
            let keep_rolling = async |_| {
                let mut rolls = Vec::new();
                while !is_done.load(Relaxed) {
                    let (outcomes, _) = callers.roll_in_batch(&game.uid, &RACERS).await;
                    rolls.extend(outcomes.into_iter().flatten());
                }
                rolls
            };
            let erase = async {
                let (erase, asked) =
                    (ErasePlayerRequest::default().with_player_id(&player), self.now());
                while !callers.call(rpc!(games.erase_player), erase.clone()).await.unwrap().done {}
                is_done.store(true, Relaxed);
                self.now() - asked
            };
            let (rolls, took) = join(join_all((0..CALLERS).map(keep_rolling)), erase).await;

            let export = ExportGameRequest::default().with_game_id(&game.uid);
            let record = callers.call(rpc!(games.export_game), export).await.ok();
            let events = record.and_then(|it| it.record).unwrap_or_default().events;
            let (rolls, ended) = (rolls.concat(), self.now());
            self.history.lock().erasures.push(Erasure {
                player,
                began,
                ended,
                took,
                rolls,
                events,
            });
            sleep(PAUSE).await;
        }
    }
}

pub fn check(history: &History) -> Result<(), Finding> {
    history.erasures.iter().try_for_each(|Erasure { player, began, ended, took, rolls, events }| {
        ensure(*took <= DONE_WITHIN, Violation::Erasure, took)?;
        // A standby or a backup may lack the rolls or the erasure itself.
        if history.losses.iter().any(|loss| (began..=ended).contains(&&loss.at)) {
            return Ok(());
        }
        ensure(!format!("{events:?}").contains(player), Violation::Erasure, events)?;
        let stored = events.iter().filter_map(|event| match &event.kind {
            Some(Kind::DiceRolled(roll)) => Some((event.sequence, Some(roll))),
            _ => None,
        });
        let mut answered = Vec::from_iter(rolls.iter().map(|it| (it.sequence, it.roll.as_ref())));
        answered.sort_by_key(|(sequence, _)| *sequence);
        // Everyone rolled once before the erasure began.
        ensure(stored.skip(RACERS.len() + 1).eq(answered), Violation::Lost, (rolls, events))
    })
}

mod tests {
    use super::*;
    use crate::history::broken::{SECOND, roll};

    fn verdict(change: impl FnOnce(&mut Erasure)) -> Option<Violation> {
        let rolled =
            |at| Event::default().with_sequence(at).with_kind(Kind::DiceRolled(roll("ann", "")));
        let answer = RollDiceResponse::default().with_sequence(6).with_roll(roll("ann", ""));
        let mut erasure = Erasure {
            player: "zed".into(),
            began: SECOND,
            ended: SECOND * 2,
            took: SECOND,
            rolls: vec![answer],
            events: (1..=6).map(rolled).collect(),
        };
        change(&mut erasure);
        let history = History { erasures: vec![erasure], ..History::default() };
        check(&history).err().map(|(violation, _)| violation)
    }

    #[test]
    fn a_name_that_is_left_a_long_wait_and_a_lost_or_unasked_roll_are_found() {
        assert_eq!(verdict(|_| {}), None);
        assert_eq!(verdict(|it| it.player = "ann".into()), Some(Violation::Erasure));
        assert_eq!(verdict(|it| it.took = SECOND * 31), Some(Violation::Erasure));
        assert_eq!(verdict(|it| _ = it.events.pop()), Some(Violation::Lost));
        assert_eq!(verdict(|it| it.rolls.clear()), Some(Violation::Lost));
    }
}
