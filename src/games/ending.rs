//! What the end of a game adds to the results feed and to its leaderboard.

use prost::Message;

use super::live::game_id;
use crate::{
    proto::{self, EndedGame},
    rules::{EndReason, Game, GameResult},
    store::{Ending, GameRow, Ranked},
};

pub fn of(row: &GameRow, game: &Game) -> Option<Ending> {
    let result = game.result()?;
    let ranked = ranked(game, result);
    let ended = EndedGame {
        game_id: game_id(row),
        uid: row.uid.to_string(),
        result: Some(proto::game::write_result(result)),
        end_time: Some(proto::fields::timestamp(game.updated())),
        players: game.seats().iter().map(|seat| proto::game::write_player(&seat.player)).collect(),
        labels: game.labels().clone(),
        leaderboard: ranked.as_ref().map(|ranked| ranked.leaderboard.clone()).unwrap_or_default(),
        imported: game.is_imported(),
    };
    Some(Ending { time: game.updated(), body: ended.encode_to_vec(), ranked })
}

fn ranked(game: &Game, result: &GameResult) -> Option<Ranked> {
    let leaderboard = &game.settings().leaderboard;
    let people = || game.seats().iter().map(|seat| &seat.player).filter(|player| !player.bot);
    let counts = !leaderboard.is_empty()
        && result.reason != EndReason::Cancelled
        && !game.is_imported()
        && people().count() >= 2;
    counts.then(|| Ranked {
        leaderboard: leaderboard.clone(),
        people: people().cloned().collect(),
        winner: result.winner.clone(),
    })
}
