//! The callers who make games and play them.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::future::{join, join3};
use snakeladder::proto::*;
use tokio::time::sleep;

use super::{
    record::Answer,
    workload::{LEADERBOARD, Tenant},
};
use crate::{
    common::{player, reason, request_id, seconds},
    rig::{rpc, short_game},
};

/// Short enough that a fault makes deadlines fire.
fn timed_game() -> GameSettings {
    let clock = Clock::default()
        .with_turn_timeout(seconds(0.4))
        .with_lobby_timeout(seconds(1.5))
        .with_on_lobby_timeout(LobbyTimeout::FillWithBots);
    short_game().with_clock(clock).with_leaderboard(LEADERBOARD)
}

impl Tenant {
    /// Makes games with no clock.
    pub async fn host(self: Arc<Self>, number: usize) {
        let guest = format!("guest-{number}");
        while !self.stopping.load(Relaxed) {
            let create = CreateGameRequest::default()
                .with_settings(short_game().with_leaderboard(LEADERBOARD))
                .with_request_id(request_id());
            let began = self.now();
            let created = self.callers.call(rpc!(games.create_game), create);
            let game = &created.await.unwrap().game.unwrap().uid;
            self.note(game, began, Answer::Created);
            self.guests.lock().insert(game.clone(), guest.clone());
            self.play_hosted(game, &guest).await;
        }
    }

    /// Each player joins and plays on two devices, which race.
    pub async fn play_hosted(&self, game: &str, guest: &str) {
        // Ann is in many games at once, so their ends contend for her standing.
        join3(self.join_and_play(game, "ann"), self.join_and_play(game, guest), self.watch(game))
            .await;
    }

    async fn join_and_play(&self, game: &str, id: &str) {
        let request = JoinGameRequest::default().with_game_id(game).with_player(player(id));
        let (request, began) = (request.with_request_id(request_id()), self.now());
        let joined = self.callers.call(rpc!(games.join_game), request).await;
        let answer = match joined.is_err().then(|| reason(&joined)) {
            None => Answer::Seated { player: id.into() },
            Some(ErrorReason::GameNotFound) => Answer::NoSuchGame,
            Some(_) => Answer::AlreadySeated { player: id.into() },
        };
        self.note(game, began, answer);
        join(self.play(game, id), self.play(game, id)).await;
    }

    pub async fn stranger(self: Arc<Self>, number: usize) {
        let id = format!("stranger-{number}");
        while !self.stopping.load(Relaxed) {
            let began = self.now();
            let find =
                FindGameRequest::default().with_settings(timed_game()).with_player(player(&id));
            let find = find.with_request_id(request_id());
            let found = self.callers.call(rpc!(games.find_game), find);
            let game = &found.await.unwrap().game.unwrap().uid;
            self.note(game, began, Answer::Seated { player: id.clone() });
            join(self.play(game, &id), self.watch(game)).await;
        }
    }

    /// Looks at the game again and again, and rolls in its turn and now and then out of it.
    async fn play(&self, game: &str, id: &str) {
        loop {
            let (get, began) = (GetGameRequest::default().with_game_id(game), self.now());
            let seen = match self.callers.call(rpc!(games.get_game), get).await {
                Ok(reply) => reply.game.unwrap(),
                refused => {
                    assert_eq!(reason(&refused), ErrorReason::GameNotFound);
                    return self.note(game, began, Answer::NoSuchGame);
                }
            };
            let turn = seen.current_player_id.clone();
            self.note(game, began, Answer::Read { sequence: seen.sequence, turn });
            if seen.state() == GameState::Finished {
                return;
            }
            if seen.current_player_id == id || self.callers.below(4) == 0 {
                self.roll(game, id).await;
            } else {
                sleep(Duration::from_millis(self.callers.below(40) as u64)).await;
            }
        }
    }

    async fn roll(&self, game: &str, id: &str) {
        let began = self.now();
        let (outcome, attempts) = if self.callers.below(2) == 0 {
            let (mut outcomes, attempts) = self.callers.roll_in_batch(game, &[id]).await;
            (outcomes.remove(0), attempts)
        } else {
            let roll = RollDiceRequest::default().with_game_id(game).with_player_id(id);
            let roll = roll.with_request_id(request_id());
            let (outcome, attempts) = self.callers.retry(rpc!(games.roll_dice), roll).await;
            (outcome.map_err(|refusal| reason(&Err::<(), _>(refusal))), attempts)
        };
        let answer = match outcome {
            Ok(rolled) => {
                self.rolls.send_modify(|rolls| *rolls += 1);
                rolled.into()
            }
            Err(ErrorReason::GameNotFound) => Answer::NoSuchGame,
            // A player whose seat was lost is not found.
            Err(
                ErrorReason::NotYourTurn
                | ErrorReason::GameNotStarted
                | ErrorReason::GameFinished
                | ErrorReason::PlayerNotFound,
            ) => Answer::Refused { player: id.into(), after_silence: attempts > 1 },
            Err(other) => panic!("a roll was refused with {other:?}"),
        };
        self.note(game, began, answer);
    }
}
