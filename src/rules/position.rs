//! All the pieces on the board, and whose turn it is. Players are known by their seat alone, so a
//! simulation can play here without the weight of events.

use std::cmp::Reverse;

use super::{
    Score, Settings, Square, StepKind,
    roll::{self, Outcome, Piece, Then, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// In turn order.
    pub contestants: Vec<Contestant>,
    /// Whose turn it is. In free play, who moved last.
    pub current: usize,
}

/// A seat's piece, and how its player stands in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub piece: Piece,
    /// The turn that is under way, or else the next one, with no rolls yet.
    pub turn: Turn,
    pub standing: Standing,
    /// Turns skipped on a timeout since the player's last roll.
    pub skips: u8,
}

/// The numbers say how many others finished, or left, before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Finished(u16),
    Left(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatStep {
    pub kind: StepKind,
    pub seat: usize,
    pub from: Square,
    pub to: Square,
}

impl Contestant {
    pub fn on(square: Square) -> Self {
        let piece = Piece::on(square);
        Self { piece, turn: Turn::begin(&piece), standing: Standing::Playing, skips: 0 }
    }

    pub fn end_turn(&mut self) {
        self.piece.turns_taken += 1;
        self.turn = Turn::begin(&self.piece);
    }

    pub fn miss_turn(&mut self) {
        self.piece.misses_turn = false;
        self.piece.turns_taken += 1;
    }

    /// In free play this can come in the middle of a turn, and a forfeit must not undo it.
    pub fn be_captured(&mut self, start: Square) {
        (self.piece.square, self.turn.began_on) = (start, start);
    }

    pub fn is_playing(&self) -> bool {
        self.standing == Standing::Playing
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.standing, Standing::Finished(_))
    }

    pub fn has_left(&self) -> bool {
        matches!(self.standing, Standing::Left(_))
    }
}

impl Position {
    pub fn new(settings: &Settings, players: usize) -> Self {
        Self { contestants: vec![Contestant::on(settings.rules.start); players], current: 0 }
    }

    pub fn mover(&self) -> &Contestant {
        &self.contestants[self.current]
    }

    /// Plays the current player's throw. If their turn is over, the caller ends the game or calls
    /// [`Self::pass_turn`].
    pub fn roll(
        &mut self,
        settings: &Settings,
        score: Score,
        on_step: &mut impl FnMut(SeatStep),
    ) -> Then {
        let Contestant { piece, turn, .. } = *self.mover();
        let outcome = roll::play(settings, piece, turn, score, of_seat(self.current, on_step));
        self.settle(settings, outcome, on_step)
    }

    /// Like [`Self::roll`], for the rest of a roll that waits for its verdict.
    pub fn resolve(
        &mut self,
        settings: &Settings,
        passed: bool,
        on_step: &mut impl FnMut(SeatStep),
    ) -> Then {
        let Contestant { piece, turn, .. } = *self.mover();
        let outcome = roll::resolve(settings, piece, turn, passed, of_seat(self.current, on_step));
        self.settle(settings, outcome, on_step)
    }

    fn settle(
        &mut self,
        settings: &Settings,
        Outcome { piece, turn, then, landed }: Outcome,
        on_step: &mut impl FnMut(SeatStep),
    ) -> Then {
        let mover = &mut self.contestants[self.current];
        (mover.piece, mover.turn) = (piece, turn);
        if piece.square == settings.board.last() && !piece.is_challenged() {
            self.finish(self.current);
        } else if landed && settings.rules.capture && piece.square != settings.rules.start {
            self.capture(settings.rules.start, on_step);
        }
        then
    }

    fn capture(&mut self, start: Square, on_step: &mut impl FnMut(SeatStep)) {
        let here = self.mover().piece.square;
        for (seat, contestant) in self.contestants.iter_mut().enumerate() {
            let shares_square = contestant.piece.square == here && seat != self.current;
            if shares_square && contestant.is_playing() && !contestant.piece.is_challenged() {
                contestant.be_captured(start);
                on_step(SeatStep { kind: StepKind::Capture, seat, from: here, to: start });
            }
        }
    }

    /// Ends the current turn and begins the next. Somebody must still be playing.
    pub fn pass_turn(&mut self, on_step: &mut impl FnMut(SeatStep)) {
        self.contestants[self.current].end_turn();
        let queue = (0..self.contestants.len()).cycle().skip(self.current + 1);
        // Twice round, since everyone may owe a turn.
        for seat in queue.take(2 * self.contestants.len()) {
            let contestant = &mut self.contestants[seat];
            match (contestant.is_playing(), contestant.piece.misses_turn) {
                (false, _) => {}
                (true, false) => return self.current = seat,
                (true, true) => {
                    contestant.miss_turn();
                    let at = contestant.piece.square;
                    on_step(SeatStep { kind: StepKind::TurnMissed, seat, from: at, to: at });
                }
            }
        }
    }

    pub fn finish(&mut self, seat: usize) {
        self.contestants[seat].standing =
            Standing::Finished(self.count(Contestant::has_finished) as u16);
    }

    pub fn leave(&mut self, seat: usize) {
        self.contestants[seat].standing = Standing::Left(self.count(Contestant::has_left) as u16);
        self.contestants[seat].piece.challenged_from = None;
    }

    pub fn first_to_leave(&self) -> Option<usize> {
        self.contestants.iter().position(|contestant| contestant.standing == Standing::Left(0))
    }

    /// Takes out the seat of the [first to leave](Self::first_to_leave).
    pub fn remove_leaver(&mut self, seat: usize) {
        self.contestants.remove(seat);
        for contestant in &mut self.contestants {
            if let Standing::Left(earlier) = &mut contestant.standing {
                *earlier -= 1;
            }
        }
    }

    pub fn count(&self, wanted: impl Fn(&Contestant) -> bool) -> usize {
        self.contestants.iter().filter(|contestant| wanted(contestant)).count()
    }

    /// Seats from first to last: the finished in order, the playing by square, then those who left,
    /// the last to leave first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.contestants.len()).collect();
        seats.sort_by_key(|seat| Rank::of(&self.contestants[*seat]));
        seats
    }

    /// The first seat in the [ranking](Self::ranking).
    pub fn leader(&self) -> usize {
        (0..self.contestants.len())
            .min_by_key(|seat| Rank::of(&self.contestants[*seat]))
            .unwrap_or(0)
    }

    /// Whether only the order of the seats puts the first in the ranking ahead of the second.
    pub fn is_tied(&self) -> bool {
        let ranks = || self.contestants.iter().map(Rank::of);
        ranks().min().is_some_and(|best| ranks().filter(|rank| *rank == best).count() > 1)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Finished(u16),
    Playing(Reverse<Square>),
    Left(Reverse<u16>),
}

impl Rank {
    fn of(contestant: &Contestant) -> Self {
        match contestant.standing {
            Standing::Finished(order) => Self::Finished(order),
            Standing::Playing => Self::Playing(Reverse(contestant.piece.ranking_square())),
            Standing::Left(order) => Self::Left(Reverse(order)),
        }
    }
}

fn of_seat(
    seat: usize,
    on_step: &mut impl FnMut(SeatStep),
) -> impl FnMut(StepKind, Square, Square) {
    move |kind, from, to| on_step(SeatStep { kind, seat, from, to })
}
