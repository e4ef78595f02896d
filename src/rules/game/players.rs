//! The players as callers see them.

use std::collections::BTreeSet;

use super::{Game, Phase};
use crate::rules::{Happening, PlayerState, Position, Resolved, Rolled, position::Standing};

impl Game {
    pub fn players(&self) -> Vec<PlayerState> {
        let mut players = self.players_in(&self.position);
        let ranking = self.result().into_iter().flat_map(|result| &result.ranking);
        for (place, seat) in (1..).zip(ranking.filter_map(|player| self.seat_of(player))) {
            players[seat].place = Some(place);
        }
        players
    }

    /// The seat that `next` will take out of the game, once it is applied.
    pub fn seat_removed_by(&self, next: &Happening) -> Option<usize> {
        match next {
            Happening::Left { player, .. } if self.phase == Phase::Waiting => self.seat_of(player),
            Happening::Joined(_) => self.seat_to_retake(),
            _ => None,
        }
    }

    /// The players whom `latest`, the event just applied, may have changed, with their seats.
    pub fn players_changed_by(&self, latest: &Happening) -> Vec<(usize, PlayerState)> {
        let (actor, steps) = match latest {
            Happening::Created(_) | Happening::Started { .. } | Happening::Imported { .. } => {
                return Vec::new();
            }
            Happening::Undone { .. } | Happening::Finished(_) => {
                return self.players().into_iter().enumerate().collect();
            }
            Happening::Joined(player) => (&player.id, &[][..]),
            Happening::Granted { player, .. } => (player, &[][..]),
            Happening::Left { player, steps, .. }
            | Happening::Skipped { player, steps, .. }
            | Happening::Rolled(Rolled { player, steps, .. })
            | Happening::Resolved(Resolved { player, steps, .. }) => (player, &steps[..]),
        };
        let named = steps.iter().map(|step| &step.player).chain([actor]);
        let seats = BTreeSet::from_iter(named.filter_map(|player| self.seat_of(player)));
        seats.into_iter().map(|seat| (seat, self.player_in(&self.position, seat))).collect()
    }

    /// Whether the seat's turn is under way, and its next throw is due.
    pub fn rolls_again(&self, seat: usize) -> bool {
        let contestant = &self.position.contestants[seat];
        self.phase == Phase::Running
            && contestant.is_playing()
            && contestant.turn.rolls > 0
            && !contestant.piece.is_challenged()
    }

    /// The number of the seat's latest roll, or 0.
    pub fn latest_roll(&self, seat: usize) -> u32 {
        self.accounts[seat].latest_roll
    }

    pub(super) fn players_in(&self, position: &Position) -> Vec<PlayerState> {
        (0..self.seats.len()).map(|seat| self.player_in(position, seat)).collect()
    }

    fn player_in(&self, position: &Position, seat: usize) -> PlayerState {
        let contestant = &position.contestants[seat];
        let (row, column) = self.settings.board.row_and_column(contestant.piece.square);
        PlayerState {
            player: self.seats[seat].player.clone(),
            square: contestant.piece.square,
            row,
            column,
            place: match contestant.standing {
                Standing::Finished(ahead) => Some(u32::from(ahead) + 1),
                Standing::Playing | Standing::Left(_) => None,
            },
            left: contestant.has_left(),
            shield: contestant.piece.shield,
            misses_turn: contestant.piece.misses_turn,
            rolls_in_hand: self.accounts[seat].rolls_in_hand,
            challenged: contestant.piece.is_challenged(),
            piece: self.seats[seat].piece,
        }
    }
}
