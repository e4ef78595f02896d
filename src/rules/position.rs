//! All the tokens on the board, and whose turn it is. Players are known by their seat alone, so a
//! simulation can play here without the weight of events.

use std::cmp::Reverse;

use super::{
    Score, Settings, Square, StepKind,
    roll::{self, Token, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// In turn order.
    pub pieces: Vec<Piece>,
    pub current: usize,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub token: Token,
    pub standing: Standing,
    /// Turns skipped on a timeout since the player's last roll.
    pub skips: u8,
}

/// The numbers say how many others finished, or left, before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Finished(u8),
    Left(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatStep {
    pub kind: StepKind,
    pub seat: usize,
    pub from: Square,
    pub to: Square,
}

impl Piece {
    pub fn on(square: Square) -> Self {
        Self { token: Token::on(square), standing: Standing::Playing, skips: 0 }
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
        let piece = Piece::on(settings.rules.start);
        Self { pieces: vec![piece; players], current: 0, turn: Turn::begin(&piece.token) }
    }

    pub fn mover(&self) -> &Piece {
        &self.pieces[self.current]
    }

    /// Plays the current player's throw. If they do not roll again, which is what this returns,
    /// the caller ends the game or calls [`Self::pass_turn`].
    pub fn roll(
        &mut self,
        settings: &Settings,
        score: Score,
        on_step: &mut impl FnMut(SeatStep),
    ) -> bool {
        let seat = self.current;
        let outcome =
            roll::play(settings, self.mover().token, self.turn, score, |kind, from, to| {
                on_step(SeatStep { kind, seat, from, to });
            });
        self.pieces[seat].token = outcome.token;
        if outcome.token.square == settings.board.last() {
            self.finish(seat);
        } else if outcome.landed && settings.rules.capture {
            self.capture(settings.rules.start, on_step);
        }
        self.turn = outcome.again.unwrap_or(self.turn);
        outcome.again.is_some()
    }

    fn capture(&mut self, start: Square, on_step: &mut impl FnMut(SeatStep)) {
        let here = self.mover().token.square;
        for (seat, piece) in self.pieces.iter_mut().enumerate() {
            let shares_square = piece.token.square == here && seat != self.current;
            if shares_square && piece.is_playing() && here != start {
                piece.token.square = start;
                on_step(SeatStep { kind: StepKind::Capture, seat, from: here, to: start });
            }
        }
    }

    /// Ends the current turn and begins the next. Somebody must still be playing.
    pub fn pass_turn(&mut self, on_step: &mut impl FnMut(SeatStep)) {
        self.pieces[self.current].token.turns_taken += 1;
        let queue = (0..self.pieces.len()).cycle().skip(self.current + 1);
        // Twice round, since everyone may owe a turn.
        for seat in queue.take(2 * self.pieces.len()) {
            let piece = self.pieces[seat];
            match (piece.is_playing(), piece.token.misses_turn) {
                (false, _) => {}
                (true, false) => return self.begin_turn(seat),
                (true, true) => {
                    self.miss_turn(seat);
                    let at = piece.token.square;
                    on_step(SeatStep { kind: StepKind::TurnMissed, seat, from: at, to: at });
                }
            }
        }
    }

    pub fn begin_turn(&mut self, seat: usize) {
        self.current = seat;
        self.turn = Turn::begin(&self.mover().token);
    }

    pub fn miss_turn(&mut self, seat: usize) {
        let token = &mut self.pieces[seat].token;
        token.misses_turn = false;
        token.turns_taken += 1;
    }

    pub fn finish(&mut self, seat: usize) {
        self.pieces[seat].standing = Standing::Finished(self.count(Piece::has_finished) as u8);
    }

    pub fn leave(&mut self, seat: usize) {
        self.pieces[seat].standing = Standing::Left(self.count(Piece::has_left) as u8);
    }

    pub fn count(&self, wanted: fn(&Piece) -> bool) -> usize {
        self.pieces.iter().filter(|piece| wanted(piece)).count()
    }

    /// Seats from first to last: the finished in order, the playing by square, then those who left,
    /// the last to leave first.
    pub fn ranking(&self) -> Vec<usize> {
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        enum Rank {
            Finished(u8),
            Playing(Reverse<Square>),
            Left(Reverse<u8>),
        }

        let mut seats: Vec<_> = (0..self.pieces.len()).collect();
        seats.sort_by_key(|seat| match self.pieces[*seat].standing {
            Standing::Finished(order) => Rank::Finished(order),
            Standing::Playing => Rank::Playing(Reverse(self.pieces[*seat].token.square)),
            Standing::Left(order) => Rank::Left(Reverse(order)),
        });
        seats
    }
}
