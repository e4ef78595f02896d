//! What happens in a turn: rolls and their verdicts, the rolls in hand that pay for it, and skips.

use super::{Chance, Game, Phase, Refusal, decide::Decision};
use crate::rules::{
    EndReason, Happening, PlayerId, Position, Resolved, Rolled, Score, Square, Step,
    position::SeatStep, roll::Then,
};

/// A throw or a verdict, played on a copy of the position.
struct Move {
    position: Position,
    from: Square,
    to: Square,
    steps: Vec<Step>,
    next: Option<PlayerId>,
    rolls_again: bool,
    ending: Option<EndReason>,
}

impl Game {
    /// The seat of `player`, if they may roll now in a game that is running.
    pub(super) fn seat_to_roll(&self, player: &PlayerId) -> Result<usize, Refusal> {
        let seat = self.playing_person(player)?;
        self.check_turn(seat)?;
        if self.lacks_a_roll(seat) {
            return Err(Refusal::NoRollsLeft(player.clone()));
        }
        Ok(seat)
    }

    fn playing_person(&self, player: &PlayerId) -> Result<usize, Refusal> {
        let seat = self.playing_seat(player)?;
        if self.seats[seat].player.bot { Err(Refusal::Bot(player.clone())) } else { Ok(seat) }
    }

    fn check_turn(&self, seat: usize) -> Result<(), Refusal> {
        if seat != self.position.current && !self.settings.rules.free_play {
            let (player, current) = (self.id_at(seat), self.id_at(self.position.current));
            return Err(Refusal::NotYourTurn { player, current });
        }
        match self.open_challenge(seat) {
            Some(_) => Err(Refusal::ChallengePending(self.id_at(seat))),
            None => Ok(()),
        }
    }

    /// Whether the seat's next throw costs a roll in hand.
    pub(super) fn must_pay(&self, seat: usize) -> bool {
        let contestant = &self.position.contestants[seat];
        self.settings.rules.earned_rolls && !contestant.piece.bot && contestant.turn.rolls == 0
    }

    /// Whether the seat cannot throw until it is granted a roll.
    pub fn lacks_a_roll(&self, seat: usize) -> bool {
        self.must_pay(seat) && self.accounts[seat].rolls_in_hand == 0
    }

    /// The number of the seat's roll that waits for a verdict.
    pub fn open_challenge(&self, seat: usize) -> Option<u32> {
        self.position.contestants[seat]
            .piece
            .is_challenged()
            .then(|| self.accounts[seat].latest_roll)
    }

    pub(super) fn roll(&self, seat: usize, automatic: bool, chance: &impl Chance) -> Decision {
        let (settings, number) = (&*self.settings, self.rolls + 1);
        let count = settings.dice_count(self.position.contestants[seat].piece.square);
        let faces = chance.faces(self, seat);
        if faces.len() != count || !faces.iter().all(|face| settings.dice.can_show(*face)) {
            return Err(Refusal::BadThrow { count, sides: settings.dice.sides });
        }

        let score = Score::of(&faces, &settings.dice, settings.rules.roll_again);
        let Move { position, from, to, steps, next, rolls_again, ending } =
            self.play(seat, number, |position, mut tell| position.roll(settings, score, &mut tell));
        let player = self.id_at(seat);
        let rolled =
            Rolled { player, number, faces, from, to, steps, next, automatic, rolls_again };
        Ok(self.ending_with(Happening::Rolled(rolled), ending, &position, chance))
    }

    /// The player's seat, and the number of their roll that waits for a verdict.
    pub fn challenge_of(&self, player: &PlayerId) -> Result<(usize, u32), Refusal> {
        let seat = match self.phase {
            Phase::Waiting => Err(self.not_started()),
            Phase::Running => self.challenged_seat(player, None),
            Phase::Finished(..) => Err(Refusal::Finished),
        }?;
        Ok((seat, self.latest_roll(seat)))
    }

    pub(super) fn challenged_seat(
        &self,
        player: &PlayerId,
        roll_number: Option<u32>,
    ) -> Result<usize, Refusal> {
        let seat = self.known_seat(player)?;
        match (self.open_challenge(seat), roll_number) {
            (None, _) => Err(Refusal::NoChallenge(player.clone())),
            (Some(open), Some(named)) if open != named => {
                Err(Refusal::OtherChallenge { open, named })
            }
            (Some(_), _) => Ok(seat),
        }
    }

    pub(super) fn resolve(
        &self,
        seat: usize,
        passed: bool,
        automatic: bool,
        chance: &impl Chance,
    ) -> Vec<Happening> {
        let Move { position, from, to, steps, next, rolls_again, ending } =
            self.play(seat, self.rolls, |position, mut tell| {
                position.resolve(&self.settings, passed, &mut tell)
            });
        let player = self.id_at(seat);
        let resolved = Resolved { player, passed, from, to, steps, next, automatic, rolls_again };
        self.ending_with(Happening::Resolved(resolved), ending, &position, chance)
    }

    /// Lets `act` move the piece in `seat`, and passes the turn on. `rolls` counts this roll too.
    fn play(
        &self,
        seat: usize,
        rolls: u32,
        act: impl FnOnce(&mut Position, &mut dyn FnMut(SeatStep)) -> Then,
    ) -> Move {
        let (mut position, mut steps) = (self.position.clone(), Vec::new());
        let mut tell = |step| steps.push(self.named(step));
        position.current = seat;
        let from = position.mover().piece.square;
        let then = act(&mut position, &mut tell);
        let to = position.mover().piece.square;

        let ending = self.ending(&position, rolls, self.skips_and_grants);
        let has_next = ending.is_none() && !self.settings.rules.free_play;
        if has_next && then == Then::EndTurn {
            position.pass_turn(&mut tell);
        }
        let next = has_next.then(|| self.id_at(position.current));
        let rolls_again = then == Then::RollAgain && ending.is_none();
        Move { position, from, to, steps, next, rolls_again, ending }
    }

    pub(super) fn grant(&self, player: &PlayerId, count: u32, chance: &impl Chance) -> Decision {
        if !self.settings.rules.earned_rolls {
            return Err(Refusal::RollsNotEarned);
        }
        let player = self.id_at(self.playing_person(player)?);
        let ending = self.ending(&self.position, self.rolls, self.skips_and_grants + 1);
        Ok(self.ending_with(Happening::Granted { player, count }, ending, &self.position, chance))
    }

    pub(super) fn check_skip(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.settings.rules.free_play {
            return Err(Refusal::NoTurnOrder("turn to skip"));
        }
        self.check_turn(self.playing_seat(player)?)
    }

    /// Whether a skip of the seat's turn counts nothing towards its player's removal.
    pub(super) fn is_excused(&self, seat: usize, requested: bool) -> bool {
        requested || self.lacks_a_roll(seat)
    }

    pub(super) fn skip(&self, requested: bool, chance: &impl Chance) -> Vec<Happening> {
        let (mut position, mut steps) = (self.position.clone(), Vec::new());
        let seat = position.current;
        let counted = self.skips_and_grants + u32::from(self.is_excused(seat, requested));
        let ending = self.ending(&position, self.rolls, counted);
        let next = ending.is_none().then(|| {
            position.pass_turn(&mut |step| steps.push(self.named(step)));
            self.id_at(position.current)
        });
        let skipped = Happening::Skipped { player: self.id_at(seat), requested, next, steps };
        self.ending_with(skipped, ending, &position, chance)
    }
}
