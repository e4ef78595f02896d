//! One roll of one token, as a short list of stages. Games, imports, the verifier and the analysis
//! all play through here. What concerns other tokens is in [`Position`](super::Position).

use super::{Finish, Forfeit, Score, Settings, Special, Square};

/// What a player's token carries from turn to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    pub square: Square,
    pub shield: bool,
    pub misses_turn: bool,
    /// Turns that are over, the missed and the skipped among them.
    pub turns_taken: u32,
}

impl Token {
    pub fn on(square: Square) -> Self {
        Self { square, shield: false, misses_turn: false, turns_taken: 0 }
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
    pub fn begin(token: &Token) -> Self {
        Self { began_on: token.square, rolls: 0, lucky_streak: 0 }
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its `turns_taken` does not count this turn yet.
    pub token: Token,
    /// The turn as it goes on, if the player rolls again.
    pub again: Option<Turn>,
    /// Whether the token arrived in a way that lets it capture.
    pub landed: bool,
}

/// Plays `score`, and tells `on_step` what happens on the way: its kind, from where and to where.
pub fn play(
    settings: &Settings,
    token: Token,
    turn: Turn,
    score: Score,
    on_step: impl FnMut(StepKind, Square, Square),
) -> Outcome {
    let mut roll = Roll { settings, token, turn: turn.after(score), again: score.lucky, on_step };
    let landed = !roll.forfeit() && roll.walk(score.total);
    if landed {
        roll.jump();
        roll.special();
    }
    roll.finish();
    roll.outcome(landed)
}

struct Roll<'a, F> {
    settings: &'a Settings,
    token: Token,
    turn: Turn,
    again: bool,
    on_step: F,
}

impl<F: FnMut(StepKind, Square, Square)> Roll<'_, F> {
    fn go(&mut self, kind: StepKind, to: Square) {
        (self.on_step)(kind, self.token.square, to);
        self.token.square = to;
    }

    fn stay(&mut self, kind: StepKind) {
        self.go(kind, self.token.square);
    }

    /// Whether the throw was one lucky throw too many.
    fn forfeit(&mut self) -> bool {
        let rules = &self.settings.rules;
        if rules.forfeit_after != Some(self.turn.lucky_streak) {
            return false;
        }
        let back_to = match rules.forfeit {
            Forfeit::Turn => self.turn.began_on,
            Forfeit::Roll => self.token.square,
            Forfeit::Restart => rules.start,
        };
        self.go(StepKind::Forfeit, back_to);
        self.again = false;
        true
    }

    /// Whether the square that the token comes to acts on it.
    fn walk(&mut self, total: u32) -> bool {
        let landing = landing(self.settings, self.token.square, total);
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

    fn jump(&mut self) {
        let Settings { board, rules, .. } = self.settings;
        while let Some(jump) = board.jump_from(self.token.square)
            && jump.acts_in_turn(self.token.turns_taken + 1)
        {
            if jump.is_snake() && self.token.shield {
                self.token.shield = false;
                return self.stay(StepKind::ShieldUsed);
            }
            self.go(if jump.is_snake() { StepKind::Snake } else { StepKind::Ladder }, jump.to);
            if !rules.chain_jumps {
                return;
            }
        }
    }

    fn special(&mut self) {
        match self.settings.board.special_on(self.token.square) {
            Some(Special::Booster) => {
                self.again = true;
                self.stay(StepKind::Booster);
            }
            Some(Special::MissTurn) => {
                self.again = false;
                self.token.misses_turn = true;
                self.stay(StepKind::MissTurn);
            }
            Some(Special::Shield) => {
                self.token.shield = true;
                self.stay(StepKind::ShieldGained);
            }
            None => {}
        }
    }

    fn finish(&mut self) {
        if self.token.square == self.settings.board.last() {
            self.again = false;
            self.stay(StepKind::Finish);
        }
    }

    fn outcome(self, landed: bool) -> Outcome {
        let capped = self.settings.rules.max_rolls_per_turn == Some(self.turn.rolls);
        Outcome { token: self.token, again: (self.again && !capped).then_some(self.turn), landed }
    }
}

/// Where a total takes a token, before anything on that square acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    NotEntered,
    Overshot,
    /// Put on the board by an entry roll, rather than moved by it.
    Placed(Square),
    Walked(Square),
    Bounced(Square),
}

impl Landing {
    /// `None` if the token stays where it is.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::NotEntered | Self::Overshot => None,
            Self::Placed(square) | Self::Walked(square) | Self::Bounced(square) => Some(square),
        }
    }

    pub fn acts(self) -> bool {
        matches!(self, Self::Walked(_) | Self::Bounced(_))
    }
}

pub fn landing(settings: &Settings, from: Square, total: u32) -> Landing {
    let (rules, last) = (&settings.rules, settings.board.last());
    if from == rules.start && !rules.entry_rolls.is_empty() {
        if rules.entry_rolls.binary_search(&total).is_err() {
            return Landing::NotEntered;
        }
        if rules.entry_places_only {
            return Landing::Placed(from.forward(1, last).unwrap_or(last));
        }
    }
    match (from.forward(total, last), rules.finish) {
        (Ok(square), _) => Landing::Walked(square),
        (Err(_), Finish::Exact) => Landing::Overshot,
        (Err(_), Finish::Pass) => Landing::Walked(last),
        (Err(excess), Finish::Bounce) => Landing::Bounced(last.back(excess)),
    }
}
