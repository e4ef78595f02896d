//! Which question a player gets. It follows from the quiz's key and the player's verdicts so far,
//! so nothing about it is stored. Stored marks depend on it, so it must never change.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::{Question, Quiz};
use crate::rules::{Game, Sequence, Square, Verdict};

impl Quiz {
    /// Each of the seat's verdicts, with its question's place in the deck.
    pub fn dealt<'a>(&self, game: &'a Game, seat: usize) -> Vec<(&'a Verdict, Option<usize>)> {
        let mut dealer = Dealer::new(self, game, seat);
        game.verdicts(seat).iter().map(|it| (it, dealer.deal(it.square, it.passed))).collect()
    }

    /// The question of the seat's roll, whether it has had its verdict or still waits for it.
    pub fn question_of(&self, game: &Game, seat: usize, roll_number: u32) -> Option<&Question> {
        let mut dealer = Dealer::new(self, game, seat);
        for verdict in game.verdicts(seat) {
            let index = dealer.deal(verdict.square, verdict.passed);
            if verdict.roll_number == roll_number {
                return Some(&self.deck.questions[index?]);
            }
        }
        game.open_challenge(seat).filter(|open| *open == roll_number)?;
        let index = dealer.deal(game.position().contestants[seat].piece.square, true)?;
        Some(&self.deck.questions[index])
    }

    /// The question's choices as they are shown for this roll.
    pub fn choices(&self, question: &Question, roll_number: u32) -> Vec<String> {
        let mut choices = question.choices.clone();
        if !self.deck.keep_choice_order && !choices.is_empty() {
            let mut random = Random::new(self, b"choices", [roll_number, 0]);
            (0..choices.len()).for_each(|at| random.draw(&mut choices[at..]));
        }
        choices
    }
}

/// Deals one player's questions from the beginning.
struct Dealer<'a> {
    quiz: &'a Quiz,
    game: &'a Game,
    joined_at: Sequence,
    hands: BTreeMap<Option<Square>, Hand>,
}

impl<'a> Dealer<'a> {
    fn new(quiz: &'a Quiz, game: &'a Game, seat: usize) -> Self {
        Self { quiz, game, joined_at: game.seats()[seat].joined_at, hands: BTreeMap::new() }
    }

    /// The next question for `square`. `passed` is how it goes, which bears on later ones.
    fn deal(&mut self, square: Square, passed: bool) -> Option<usize> {
        let (name, pile) = self.quiz.pile_for(self.game.settings(), square)?;
        let hand = self.hands.entry(name).or_insert_with(|| {
            let purpose = [self.joined_at, name.map_or(0, Square::number)];
            Hand::new(pile, Random::new(self.quiz, b"questions", purpose))
        });
        Some(hand.deal(passed).into())
    }
}

/// One player's way through a pile, round after round.
struct Hand {
    random: Random,
    /// Those before `dealt` are in the order of dealing.
    round: Vec<u16>,
    dealt: usize,
    /// How many at the front of the round were failed in the one before.
    owed: usize,
    verdicts: Vec<bool>,
}

impl Hand {
    fn new(pile: &[u16], random: Random) -> Self {
        Self { random, round: pile.to_vec(), dealt: 0, owed: 0, verdicts: Vec::new() }
    }

    fn deal(&mut self, passed: bool) -> u16 {
        if self.dealt == self.round.len() {
            let mut judged = Vec::from_iter(self.verdicts.drain(..).zip(self.round.drain(..)));
            judged.sort_by_key(|(passed, _)| *passed);
            (self.dealt, self.owed) = (0, judged.partition_point(|(passed, _)| !passed));
            self.round.extend(judged.into_iter().map(|(_, question)| question));
        }
        let end = if self.dealt < self.owed { self.owed } else { self.round.len() };
        self.random.draw(&mut self.round[self.dealt..end]);
        self.verdicts.push(passed);
        self.dealt += 1;
        self.round[self.dealt - 1]
    }
}

/// SplitMix64. A crate's shuffle could change from one of its releases to the next.
struct Random(u64);

impl Random {
    fn new(quiz: &Quiz, subject: &[u8], numbers: [u32; 2]) -> Self {
        let numbers = numbers.map(u32::to_be_bytes);
        let hash = Sha256::new().chain_update(quiz.key.0).chain_update(subject);
        let seed = hash.chain_update(numbers.as_flattened()).finalize();
        Self(u64::from_be_bytes(std::array::from_fn(|at| seed[at])))
    }

    /// Brings one of `items` to the front.
    fn draw<T>(&mut self, items: &mut [T]) {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        items.swap(0, ((mixed ^ (mixed >> 31)) % items.len() as u64) as usize);
    }
}
