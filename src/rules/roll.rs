//! One roll of one piece, as a short list of stages. Games, imports, the verifier and the analysis
//! all play through here. What concerns other pieces is in [`Position`](super::Position).

use super::{
    Forfeit, Score, Settings, Special, Square,
    settings::{Jump, Landing},
};

/// What a player's piece carries from turn to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub square: Square,
    pub shield: bool,
    pub misses_turn: bool,
    /// Turns that are over, the missed and the skipped among them.
    pub turns_taken: u32,
    /// A bot's piece is never challenged.
    pub bot: bool,
    /// Where the throw began, while its roll waits for a verdict.
    pub challenged_from: Option<Square>,
}

impl Piece {
    pub fn on(square: Square) -> Self {
        Self {
            square,
            shield: false,
            misses_turn: false,
            turns_taken: 0,
            bot: false,
            challenged_from: None,
        }
    }

    pub fn is_challenged(&self) -> bool {
        self.challenged_from.is_some()
    }

    /// The square that it ranks from. A challenge's square has not been earned yet.
    pub fn ranking_square(&self) -> Square {
        self.challenged_from.unwrap_or(self.square)
    }
}

/// What has happened so far in the turn that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub began_on: Square,
    pub rolls: u32,
    pub lucky_streak: u32,
}

impl Turn {
    pub fn begin(piece: &Piece) -> Self {
        Self { began_on: piece.square, rolls: 0, lucky_streak: 0 }
    }

    pub fn after(self, score: Score) -> Self {
        let lucky_streak = if score.lucky { self.lucky_streak + 1 } else { 0 };
        Self { rolls: self.rolls + 1, lucky_streak, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Move,
    Bounce,
    Overshoot,
    NotEntered,
    Snake,
    Ladder,
    ShieldGained,
    ShieldUsed,
    Booster,
    MissTurn,
    TurnMissed,
    Capture,
    Forfeit,
    Finish,
    Note,
    Challenge,
    SentBack,
}

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    RollAgain,
    AwaitVerdict,
    EndTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its `turns_taken` does not count this turn yet.
    pub piece: Piece,
    pub turn: Turn,
    pub then: Then,
    /// Whether the piece arrived in a way that lets it capture.
    pub landed: bool,
}

/// Plays `score`, and tells `on_step` what happens on the way: its kind, from where and to where.
pub fn play(
    settings: &Settings,
    piece: Piece,
    turn: Turn,
    score: Score,
    on_step: impl FnMut(StepKind, Square, Square),
) -> Outcome {
    let mut roll = Roll { settings, piece, turn: turn.after(score), again: score.lucky, on_step };
    let landed = !roll.forfeit() && roll.walk(score.total);
    if landed {
        roll.note();
        if roll.challenge(piece.square) {
            return roll.outcome(false);
        }
        roll.jump();
        roll.special();
    }
    roll.finish();
    roll.outcome(landed)
}

/// Plays the rest of a roll that a challenge stopped.
pub fn resolve(
    settings: &Settings,
    mut piece: Piece,
    turn: Turn,
    passed: bool,
    on_step: impl FnMut(StepKind, Square, Square),
) -> Outcome {
    let thrown_from = piece.ranking_square();
    piece.challenged_from = None;
    let mut roll = Roll { settings, piece, turn, again: turn.lucky_streak > 0, on_step };
    match (roll.jump_here().map(|jump| jump.is_snake()), passed) {
        // Passing earns a ladder, and failing a snake.
        (Some(false), true) | (Some(true), false) => roll.jump(),
        (Some(_), _) | (None, true) => {}
        (None, false) => {
            roll.go(StepKind::SentBack, thrown_from);
            return roll.outcome(false);
        }
    }
    roll.special();
    roll.finish();
    roll.outcome(true)
}

struct Roll<'a, F> {
    settings: &'a Settings,
    piece: Piece,
    turn: Turn,
    again: bool,
    on_step: F,
}

impl<F: FnMut(StepKind, Square, Square)> Roll<'_, F> {
    fn go(&mut self, kind: StepKind, to: Square) {
        (self.on_step)(kind, self.piece.square, to);
        self.piece.square = to;
    }

    fn stay(&mut self, kind: StepKind) {
        self.go(kind, self.piece.square);
    }

    /// Whether the throw was one lucky throw too many.
    fn forfeit(&mut self) -> bool {
        let rules = &self.settings.rules;
        if rules.forfeit_after != Some(self.turn.lucky_streak) {
            return false;
        }
        let back_to = match rules.forfeit {
            Forfeit::Turn => self.turn.began_on,
            Forfeit::Roll => self.piece.square,
            Forfeit::Restart => rules.start,
        };
        self.go(StepKind::Forfeit, back_to);
        self.again = false;
        true
    }

    /// Whether the square that the piece comes to acts on it.
    fn walk(&mut self, total: u32) -> bool {
        let landing = self.settings.landing(self.piece.square, total);
        match landing {
            Landing::NotEntered => self.stay(StepKind::NotEntered),
            Landing::Overshot => self.stay(StepKind::Overshoot),
            Landing::Placed(square) | Landing::Walked(square) => self.go(StepKind::Move, square),
            Landing::Bounced(square) => {
                self.go(StepKind::Move, self.settings.board.last());
                self.go(StepKind::Bounce, square);
            }
        }
        landing.acts()
    }

    fn note(&mut self) {
        if self.settings.board.note_on(self.piece.square).is_some() {
            self.stay(StepKind::Note);
        }
    }

    /// Whether the roll stops here until it has a verdict.
    fn challenge(&mut self, thrown_from: Square) -> bool {
        let is_asked = !self.piece.bot
            && self.settings.stops_on(self.piece.square, self.jump_here().is_some());
        if is_asked {
            self.piece.challenged_from = Some(thrown_from);
            self.stay(StepKind::Challenge);
        }
        is_asked
    }

    fn jump_here(&self) -> Option<Jump> {
        let jump = self.settings.board.jump_from(self.piece.square);
        jump.copied().filter(|jump| jump.acts_in_turn(self.piece.turns_taken + 1))
    }

    fn jump(&mut self) {
        while let Some(jump) = self.jump_here() {
            if jump.is_snake() && self.piece.shield {
                self.piece.shield = false;
                return self.stay(StepKind::ShieldUsed);
            }
            self.go(if jump.is_snake() { StepKind::Snake } else { StepKind::Ladder }, jump.to);
            self.note();
            if !self.settings.rules.chain_jumps {
                return;
            }
        }
    }

    fn special(&mut self) {
        match self.settings.board.special_on(self.piece.square) {
            Some(Special::Booster) => {
                self.again = true;
                self.stay(StepKind::Booster);
            }
            Some(Special::MissTurn) => {
                self.again = false;
                self.piece.misses_turn = true;
                self.stay(StepKind::MissTurn);
            }
            Some(Special::Shield) => {
                self.piece.shield = true;
                self.stay(StepKind::ShieldGained);
            }
            None => {}
        }
    }

    fn finish(&mut self) {
        if self.piece.square == self.settings.board.last() {
            self.again = false;
            self.stay(StepKind::Finish);
        }
    }

    fn outcome(self, landed: bool) -> Outcome {
        let capped = self.settings.rules.max_rolls_per_turn == Some(self.turn.rolls);
        let then = match self.piece.challenged_from {
            Some(_) => Then::AwaitVerdict,
            None if self.again && !capped => Then::RollAgain,
            None => Then::EndTurn,
        };
        Outcome { piece: self.piece, turn: self.turn, then, landed }
    }
}
