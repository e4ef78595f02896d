//! A game's state, its players and its result, to and from the contract.

use super::{
    Game, GameResult, GameUpdate, Player, PlayerState,
    fields::{self, Fields, WireEnum},
    settings,
};
use crate::rules::{
    self, Commitment, EndReason, Faults, Happening, PlayerId, Secret, Square, limits,
};

pub fn write(game: &rules::Game, game_id: &str, uid: &str) -> Game {
    let players = game.players().into_iter().enumerate().map(|(seat, state)| PlayerState {
        player: Some(write_player(&state.player)),
        ..write_seat(game, seat, &state)
    });
    Game {
        game_id: game_id.to_owned(),
        state: game.state().to_wire(),
        settings: Some(settings::write(game.settings())),
        players: players.collect(),
        current_player_id: write_id(game.current_player().map(|player| &player.id)),
        sequence: game.sequence() as i32,
        create_time: Some(fields::timestamp(game.created())),
        deadline: game.deadline().map(fields::timestamp),
        dice_commitment: write_commitment(game.commitment()),
        result: write_outcome(game),
        uid: uid.to_owned(),
        labels: game.labels().clone(),
        imported: game.is_imported(),
        end_time: game.end_time().map(fields::timestamp),
        question_count: 0,
    }
}

/// What `latest`, the event that `game` has just had, changed in [`write()`]. `removed` is what
/// [`rules::Game::seat_removed_by`] said before it.
pub fn write_update(game: &rules::Game, latest: &Happening, removed: Option<usize>) -> GameUpdate {
    let number = |seat: usize| seat as i32 + 1;
    let changed = game.players_changed_by(latest).into_iter();
    let players = changed.map(|(seat, state)| (number(seat), write_seat(game, seat, &state)));
    GameUpdate {
        state: game.state().to_wire(),
        players: players.collect(),
        current_seat: game.current_player().map_or(0, |_| number(game.position().current)),
        deadline: game.deadline().map(fields::timestamp),
        tied: game.is_tied(),
        removed_seat: removed.map_or(0, number),
        end_time: match (latest, game.settings().clock.duration) {
            (Happening::Started { .. } | Happening::Imported { .. }, Some(_)) => {
                game.end_time().map(fields::timestamp)
            }
            _ => None,
        },
    }
}

/// All of a player's state but who it is.
fn write_seat(game: &rules::Game, seat: usize, state: &rules::PlayerState) -> PlayerState {
    PlayerState {
        ranking_square: game.position().contestants[seat].piece.ranking_square().number() as i32,
        rolls_again: game.rolls_again(seat),
        out_of_rolls: game.lacks_a_roll(seat),
        latest_roll_number: game.latest_roll(seat) as i32,
        piece: state.piece as i32,
        pause_end_time: game.pause_end(seat).map(fields::timestamp),
        ..write_piece(state)
    }
}

pub(super) fn write_id<'a>(id: impl Into<Option<&'a PlayerId>>) -> String {
    id.into().map(|id| id.as_str().to_owned()).unwrap_or_default()
}

pub(super) fn read_optional_id(id: &str) -> Option<PlayerId> {
    (!id.is_empty()).then(|| id.into())
}

pub(super) fn read_ids(ids: &[String]) -> Vec<PlayerId> {
    ids.iter().map(|id| id.as_str().into()).collect()
}

pub(super) fn write_commitment(commitment: Option<Commitment>) -> String {
    commitment.map(|commitment| commitment.to_string()).unwrap_or_default()
}

pub(super) fn read_square(field: &str, number: i32, faults: &mut Faults) -> Square {
    Square::new(faults.number(field, number, 0..=*limits::SQUARES.end())).unwrap_or_default()
}

pub fn write_player(player: &rules::Player) -> Player {
    Player {
        player_id: write_id(&player.id),
        display_name: player.display_name.clone(),
        bot: player.bot,
        entropy: player.entropy.clone(),
        piece: player.piece as i32,
    }
}

pub fn read_player(player: &Player, faults: &mut Faults) -> rules::Player {
    faults.id("player_id", &player.player_id);
    faults.name("display_name", &player.display_name);
    faults.text("entropy", &player.entropy);
    let name =
        if player.display_name.is_empty() { &player.player_id } else { &player.display_name };
    rules::Player {
        id: player.player_id.as_str().into(),
        display_name: name.clone(),
        bot: player.bot,
        entropy: player.entropy.clone(),
        piece: faults.number("piece", player.piece, limits::PIECE),
    }
}

/// The field `player`, whose id is required whether or not the message is there.
pub fn read_player_field(player: &Option<Player>, faults: &mut Faults) -> rules::Player {
    faults.under("player", |faults| {
        read_player(player.as_ref().unwrap_or(&Player::default()), faults)
    })
}

/// As an event has it, with only the fields that every release can read in a record.
pub(super) fn write_player_state(state: &rules::PlayerState) -> PlayerState {
    PlayerState { player: Some(write_player(&state.player)), ..write_piece(state) }
}

fn write_piece(state: &rules::PlayerState) -> PlayerState {
    PlayerState {
        square: state.square.number() as i32,
        row: state.row as i32,
        column: state.column as i32,
        place: state.place.unwrap_or(0) as i32,
        left: state.left,
        shield: state.shield,
        misses_turn: state.misses_turn,
        rolls_in_hand: state.rolls_in_hand as i32,
        challenged: state.challenged,
        ..PlayerState::default()
    }
}

pub(super) fn read_player_state(state: &PlayerState, faults: &mut Faults) -> rules::PlayerState {
    rules::PlayerState {
        player: read_player_field(&state.player, faults),
        square: read_square("square", state.square, faults),
        row: faults.natural("row", state.row),
        column: faults.natural("column", state.column),
        place: Some(faults.natural("place", state.place)).filter(|place| *place > 0),
        left: state.left,
        shield: state.shield,
        misses_turn: state.misses_turn,
        rolls_in_hand: faults.natural("rolls_in_hand", state.rolls_in_hand),
        challenged: state.challenged,
        piece: 0,
    }
}

/// A finished game's result as replies give it, with what its last event leaves out.
pub fn write_outcome(game: &rules::Game) -> Option<GameResult> {
    game.result().map(|result| GameResult { tied: game.is_tied(), ..write_result(result) })
}

pub(super) fn write_result(result: &rules::GameResult) -> GameResult {
    GameResult {
        reason: result.reason.to_wire(),
        winner_id: write_id(&result.winner),
        ranking: result.ranking.iter().map(write_id).collect(),
        dice_secret: result.secret.map(|secret| hex::encode(secret.0)).unwrap_or_default(),
        tied: false,
    }
}

pub(super) fn read_result(result: &GameResult, faults: &mut Faults) -> Option<rules::GameResult> {
    if result.tied {
        faults.add("tied", "is never in an event, as it follows from the squares; leave it out");
    }
    Some(rules::GameResult {
        reason: EndReason::required("reason", result.reason, faults)?,
        winner: read_optional_id(&result.winner_id),
        ranking: read_ids(&result.ranking),
        secret: faults.digest("dice_secret", &result.dice_secret).map(Secret),
    })
}
