//! What the end of a game adds to the results feed and to its leaderboard.

use prost::Message;

use super::live::game_id;
use crate::{
    proto::{self, EndedGame, alias},
    rules::{Game, GameResult, Player},
    store::{Ending, GameRow, Ranked},
};

pub fn of(row: &GameRow, game: &Game) -> Option<Ending> {
    let result = game.result()?;
    let ranked = ranked(row, game, result);
    let ended = EndedGame {
        game_id: game_id(row),
        uid: row.uid.to_string(),
        result: proto::game::write_outcome(game),
        end_time: Some(proto::fields::timestamp(game.updated())),
        players: game.seats().iter().map(|seat| proto::game::write_player(&seat.player)).collect(),
        labels: game.labels().clone(),
        leaderboard: ranked.as_ref().map(|ranked| ranked.leaderboard.clone()).unwrap_or_default(),
        imported: game.is_imported(),
    };
    Some(Ending { time: game.updated(), body: ended.encode_to_vec(), ranked })
}

fn ranked(row: &GameRow, game: &Game, result: &GameResult) -> Option<Ranked> {
    let leaderboard = &game.settings().leaderboard;
    let people = || game.seats().iter().map(|seat| &seat.player).filter(|player| !player.bot);
    let winners_seat = result.winner.as_ref().and_then(|winner| game.seat_of(winner));
    // A bot's rolls are all automatic.
    let was_played = (0..game.seats().len()).any(|seat| game.own_rolls(seat) > 0);
    let counts = !leaderboard.is_empty()
        && was_played
        && winners_seat.is_some_and(|seat| game.own_rolls(seat) >= game.settings().min_own_rolls)
        && !game.is_imported()
        && people().count() >= 2;
    // Every game has its own `erased-1`, and they are not one person.
    let is_alias =
        |person: &Player| row.edition > 0 && person.id.as_str().starts_with(alias::PREFIX);
    counts.then(|| Ranked {
        leaderboard: leaderboard.clone(),
        people: people().filter(|person| !is_alias(person)).cloned().collect(),
        winner: result.winner.clone(),
    })
}
