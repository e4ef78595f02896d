//! Puts an alias in a player's place, in events and results.

use super::{EndedGame, Event, GameResult, Player, Step, event::Kind};

pub struct Alias<'a> {
    pub player_id: &'a str,
    pub alias: &'a str,
}

/// The first `erased-N` that is not taken.
pub fn first_free(is_taken: impl Fn(&str) -> bool) -> String {
    let mut aliases = (1_u32..).map(|number| format!("{PREFIX}{number}"));
    aliases.find(|alias| !is_taken(alias)).expect("a game has fewer players than there are numbers")
}

pub const PREFIX: &str = "erased-";

impl Alias<'_> {
    pub fn in_event(&self, event: &mut Event) {
        let Some(kind) = &mut event.kind else { return };
        match kind {
            Kind::GameCreated(_) | Kind::GameImported(_) => {}
            Kind::PlayerJoined(joined) => self.in_players(&mut joined.player),
            Kind::GameStarted(started) => self.in_ids(&mut started.turn_order),
            Kind::PlayerLeft(it) => {
                self.in_move([&mut it.player_id, &mut it.next_player_id], &mut it.steps)
            }
            Kind::DiceRolled(it) => {
                self.in_move([&mut it.player_id, &mut it.next_player_id], &mut it.steps)
            }
            Kind::TurnSkipped(it) => {
                self.in_move([&mut it.player_id, &mut it.next_player_id], &mut it.steps)
            }
            Kind::ChallengeResolved(it) => {
                self.in_move([&mut it.player_id, &mut it.next_player_id], &mut it.steps)
            }
            Kind::RollsGranted(granted) => self.in_ids([&mut granted.player_id]),
            Kind::RollUndone(undone) => {
                self.in_players(undone.players.iter_mut().flat_map(|state| &mut state.player));
                self.in_ids([&mut undone.next_player_id]);
            }
            Kind::GameFinished(finished) => self.in_result(&mut finished.result),
        }
    }

    pub fn in_ended_game(&self, game: &mut EndedGame) {
        self.in_players(&mut game.players);
        self.in_result(&mut game.result);
    }

    fn in_move(&self, players: [&mut String; 2], steps: &mut [Step]) {
        self.in_ids(players);
        self.in_ids(steps.iter_mut().map(|step| &mut step.player_id));
    }

    fn in_result(&self, result: &mut Option<GameResult>) {
        if let Some(GameResult { winner_id, ranking, .. }) = result {
            self.in_ids(ranking.iter_mut().chain([winner_id]));
        }
    }

    fn in_players<'a>(&self, players: impl IntoIterator<Item = &'a mut Player>) {
        for player in players.into_iter().filter(|player| player.player_id == self.player_id) {
            let (player_id, display_name) = (self.alias.to_owned(), self.alias.to_owned());
            *player = Player { player_id, display_name, entropy: String::new(), ..*player };
        }
    }

    fn in_ids<'a>(&self, ids: impl IntoIterator<Item = &'a mut String>) {
        for id in ids.into_iter().filter(|id| *id == self.player_id) {
            self.alias.clone_into(id);
        }
    }
}
