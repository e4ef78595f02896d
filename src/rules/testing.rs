//! Random games for property tests, under every combination of rules.

use std::{sync::Arc, time::Duration};

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::*;

/// Seeded, so that a failure in CI is a failure everywhere.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn check(draft: Draft) -> Result<Settings, Faults> {
    Faults::gather(|faults| draft.check(faults))
}

/// A small board whose jumps and specials do not collide, though they may form a cycle or a trap.
pub fn board() -> impl Strategy<Value = BoardDraft> {
    let special = select(&[Special::Booster, Special::MissTurn, Special::Shield][..]);
    (12..40).prop_flat_map(move |squares: i32| {
        let places = Just((2..squares).collect::<Vec<_>>()).prop_shuffle();
        let ends = vec((1..=squares, option::weighted(0.2, 1..5)), 0..6);
        (places, ends, vec(special.clone(), 0..5)).prop_map(move |(places, ends, specials)| {
            let jumps = places.iter().zip(ends).map(|(&from, (to, until_turn))| JumpDraft {
                from,
                to,
                until_turn: until_turn.unwrap_or(0),
            });
            BoardDraft {
                squares,
                jumps: jumps.filter(|jump| jump.from != jump.to).collect(),
                specials: places.iter().rev().copied().zip(specials).collect(),
                ..BoardDraft::default()
            }
        })
    })
}

prop_compose! {
    pub fn rules()(
        finish in select(&[Finish::Exact, Finish::Bounce, Finish::Pass][..]),
        start in select(&[Square::OFF_BOARD, Square::FIRST][..]),
        entry_rolls in option::weighted(0.3, vec(1..7u32, 1..4)),
        roll_again in select(&[RollAgain::Never, RollAgain::OnMax, RollAgain::OnDoubles][..]),
        forfeit_after in option::of(2..4u32),
        forfeit in select(&[Forfeit::Turn, Forfeit::Roll, Forfeit::Restart][..]),
        max_rolls_per_turn in option::of(1..5u32),
        [entry_places_only, chain_jumps, capture, play_for_places, allow_undo] in any::<[bool; 5]>(),
        max_rolls in select(&[12, 400, 400, 400][..]),
    ) -> Rules {
        Rules {
            finish, start, entry_places_only, roll_again, forfeit, max_rolls_per_turn, chain_jumps,
            capture, play_for_places, allow_undo, max_rolls,
            entry_rolls: entry_rolls.unwrap_or_default(),
            forfeit_after: forfeit_after.filter(|_| roll_again != RollAgain::Never),
        }
    }
}

pub fn dice() -> impl Strategy<Value = DiceSet> {
    (1..3u32, 2..7u32).prop_flat_map(|(count, sides)| {
        option::weighted(0.3, vec(0..4u32, sides as usize)).prop_map(move |weights| DiceSet {
            count,
            sides,
            weights: weights.unwrap_or_default(),
            ..DiceSet::default()
        })
    })
}

pub fn settings() -> impl Strategy<Value = Settings> {
    let on_timeout = select(&[TurnTimeout::Roll, TurnTimeout::Skip, TurnTimeout::Remove][..]);
    let parts = (board(), rules(), dice(), 1..5usize, on_timeout);
    parts.prop_filter_map("refused", |(board, rules, dice, seats, on_turn_timeout)| {
        let turn_timeout = Some(Duration::from_secs(1));
        let clock = Clock { turn_timeout, on_turn_timeout, ..Clock::default() };
        check(Draft { board, rules, dice, seats, clock, ..Draft::default() }).ok()
    })
}

/// A game and its history, played with the checkable dice unless the settings bring their own.
#[derive(Clone, Debug)]
pub struct Table {
    pub game: Game,
    pub events: Vec<Event>,
    secret: Secret,
}

impl Chance for Secret {
    fn faces(&self, game: &Game) -> Vec<u32> {
        let throw = game.next_throw("");
        game.foreseen_faces(&throw).unwrap_or_else(|| game.fair_dice(*self).throw(&throw))
    }

    fn secret(&self) -> Option<Secret> {
        Some(*self)
    }
}

impl Table {
    pub fn lobby(settings: Settings, secret: Secret) -> Self {
        let commitment = (!settings.dice.is_foreseeable()).then(|| secret.commitment());
        let created = Created { settings: Arc::new(settings), commitment, labels: Labels::new() };
        let game = Game::new(created.clone(), Time(0));
        let first = Event { sequence: 1, time: Time(0), happening: Happening::Created(created) };
        Self { game, events: vec![first], secret }
    }

    /// Every seat is taken, by `p0`, `p1`, ...; those for which `is_bot` holds are bots.
    pub fn seated(settings: Settings, secret: Secret, is_bot: impl Fn(usize) -> bool) -> Self {
        let mut table = Self::lobby(settings, secret);
        for seat in 0..table.game.settings().seats {
            let player = Player { bot: is_bot(seat), ..Player::human(&format!("p{seat}")) };
            table.run(&Command::Join(player)).expect("a free seat");
        }
        table
    }

    /// Each command comes a second after the last.
    pub fn run(&mut self, command: &Command) -> Result<Vec<Happening>, Refusal> {
        let happenings = self.game.decide(command, &self.secret)?;
        let time = self.game.updated() + Duration::from_secs(1);
        for happening in &happenings {
            self.events.push(self.game.record(happening.clone(), time));
        }
        Ok(happenings)
    }

    /// Rolls for whoever's turn it is.
    pub fn roll(&mut self) -> Rolled {
        let player = self.game.current_player().expect("a running game");
        let command = if player.bot { Command::Timeout } else { Command::Roll(player.id.clone()) };
        match self.run(&command).expect("a legal roll").swap_remove(0) {
            Happening::Rolled(rolled) => rolled,
            other => panic!("a roll gave {other:?}"),
        }
    }

    /// Goes on as an imported copy, whose dice follow from `secret`.
    pub fn import(&mut self, secret: Secret, commitment: Option<Commitment>) {
        self.secret = secret;
        let time = self.game.updated();
        self.events.push(self.game.record(Happening::Imported { commitment }, time));
    }

    pub fn play_out(&mut self) {
        while self.game.result().is_none() {
            self.roll();
        }
    }
}

/// A game some way in, after rolls, timeouts, undos, leaves and calls that were refused.
pub fn table() -> impl Strategy<Value = Table> {
    let command = prop_oneof![
        30 => Just(None),
        4 => Just(Some(Command::Undo)),
        2 => Just(Some(Command::Timeout)),
        1 => (0..8).prop_map(|seat| Some(Command::Leave(format!("p{seat}").as_str().into()))),
    ];
    let parts =
        (settings(), any::<[u8; 32]>(), vec(prop::bool::weighted(0.3), 4), vec(command, 0..40));
    parts.prop_map(|(settings, secret, bots, commands)| {
        let mut table = Table::seated(settings, Secret(secret), |seat| bots[seat]);
        for command in commands {
            match command {
                Some(command) => drop(table.run(&command)),
                None if table.game.result().is_none() => drop(table.roll()),
                None => break,
            }
        }
        table
    })
}
