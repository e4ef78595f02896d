//! The referee's calls of `GameService`, read into orders, and the reply to a move.

use std::mem::take;

use super::requests::{self, receipt};
use crate::{
    games::CommandRequest,
    proto::{
        self, EndGameRequest, GameResult, GrantRollsRequest, ResolveChallengeRequest,
        SkipTurnRequest, fields::Fields,
    },
    rules::{Command, Faults, Game, PlayerId, limits},
};

/// A request that acts on a game.
pub trait Call {
    /// Gives the `game_id` and the order.
    fn read(self, faults: &mut Faults) -> (String, CommandRequest);
}

impl Call for ResolveChallengeRequest {
    fn read(mut self, faults: &mut Faults) -> (String, CommandRequest) {
        let (game_id, request_id) = (game(&mut self.game_id, faults), take(&mut self.request_id));
        let player = player(&self.player_id, faults);
        let roll_number = Some(faults.natural("roll_number", self.roll_number)).filter(|n| *n > 0);
        let command = Command::Resolve { player, passed: self.passed, roll_number };
        let receipt = receipt(&request_id, &self.player_id, &self, faults);
        (game_id, CommandRequest { command, receipt, expected_sequence: None })
    }
}

impl Call for GrantRollsRequest {
    fn read(mut self, faults: &mut Faults) -> (String, CommandRequest) {
        let (game_id, request_id) = (game(&mut self.game_id, faults), take(&mut self.request_id));
        let player = player(&self.player_id, faults);
        let count = faults.number_or("count", self.count, limits::GRANT, 1);
        let receipt = receipt(&request_id, &self.player_id, &self, faults);
        (
            game_id,
            CommandRequest {
                command: Command::Grant { player, count },
                receipt,
                expected_sequence: None,
            },
        )
    }
}

impl Call for SkipTurnRequest {
    fn read(mut self, faults: &mut Faults) -> (String, CommandRequest) {
        let (game_id, request_id) = (game(&mut self.game_id, faults), take(&mut self.request_id));
        let command = Command::Skip(player(&self.player_id, faults));
        let receipt = receipt(&request_id, &self.player_id, &self, faults);
        let expected_sequence = requests::expected_sequence(self.expected_sequence, faults);
        (game_id, CommandRequest { command, receipt, expected_sequence })
    }
}

impl Call for EndGameRequest {
    fn read(mut self, faults: &mut Faults) -> (String, CommandRequest) {
        let (game_id, request_id) = (game(&mut self.game_id, faults), take(&mut self.request_id));
        let receipt = receipt(&request_id, "", &self, faults);
        (game_id, CommandRequest { command: Command::End, receipt, expected_sequence: None })
    }
}

/// Takes the id out of its request, whose digest must not depend on how the game is named.
fn game(game_id: &mut String, faults: &mut Faults) -> String {
    requests::game_id(game_id, faults);
    take(game_id)
}

fn player(player_id: &str, faults: &mut Faults) -> PlayerId {
    faults.id("player_id", player_id);
    player_id.into()
}

/// The sequence of the last event of the call that began with `first`, and the game's result if
/// that call ended it.
pub fn conclusion(game: &Game, first: &proto::Event) -> (i32, Option<GameResult>) {
    match game.was_ended_by(first.sequence as u32) {
        true => (first.sequence + 1, proto::game::write_outcome(game)),
        false => (first.sequence, None),
    }
}
