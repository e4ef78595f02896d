//! Random games for property tests, under every combination of rules.

use std::{sync::Arc, time::Duration};

use proptest::{
    collection::{btree_map, vec},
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
        let notes = option::of(btree_map(2..=squares, prop::bool::weighted(0.6), 1..8));
        let parts = (places, ends, vec(special.clone(), 0..5), notes);
        parts.prop_map(move |(places, ends, specials, notes)| {
            let notes = notes.into_iter().flatten().map(|(square, challenge)| NoteDraft {
                square,
                text: format!("on {square}"),
                challenge,
            });
            let jumps = places.iter().zip(ends).map(|(&from, (to, until_turn))| JumpDraft {
                from,
                to,
                until_turn: until_turn.unwrap_or(0),
            });
            BoardDraft {
                squares,
                jumps: jumps.filter(|jump| jump.from != jump.to).collect(),
                specials: places.iter().rev().copied().zip(specials).collect(),
                notes: notes.collect(),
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
            earned_rolls: false,
            free_play: false,
            challenges: Challenges::Notes,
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

/// Players take turns, and need no grants.
pub fn settings() -> impl Strategy<Value = Settings> {
    let on_timeout = select(&[TurnTimeout::Roll, TurnTimeout::Skip, TurnTimeout::Remove][..]);
    let parts = (board(), rules(), dice(), 1..5usize, on_timeout);
    parts.prop_filter_map("refused", |(board, rules, dice, seats, on_turn_timeout)| {
        let turn_timeout = Some(Duration::from_secs(1));
        let clock = Clock { turn_timeout, on_turn_timeout, ..Clock::default() };
        check(Draft { board, rules, dice, seats, clock, ..Draft::default() }).ok()
    })
}

/// As [`settings`], or with earned rolls, free play, an end time, more challenges or a shuffle.
pub fn refereed_settings() -> impl Strategy<Value = Settings> {
    let odds = prop::bool::weighted(0.35);
    let (notes, jumps, all) = (Challenges::Notes, Challenges::Jumps, Challenges::EverySquare);
    let parts = (settings(), [odds; 4], 0..3u32, select(vec![notes, notes, notes, jumps, all]));
    parts.prop_map(|(mut settings, drawn, min_own_rolls, challenges)| {
        let [earned_rolls, free_play, has_end, shuffles] = drawn;
        settings.rules.challenges = challenges;
        let Settings { board, rules, clock, .. } = &mut settings;
        let costs_turns = board.specials().iter().any(|(_, kind)| *kind == Special::MissTurn);
        (rules.earned_rolls, rules.free_play) = (earned_rolls, free_play && !costs_turns);
        rules.allow_undo &= !rules.earned_rolls && !rules.free_play;
        clock.turn_timeout = clock.turn_timeout.filter(|_| !rules.free_play);
        clock.end_time = has_end.then_some(Time(0) + Duration::from_hours(24));
        let random_order = shuffles && !rules.free_play;
        Settings { min_own_rolls: min_own_rolls / 2, random_order, ..settings }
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
    fn faces(&self, game: &Game, seat: usize) -> Vec<u32> {
        let throw = game.next_throw(seat, "");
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

    pub fn started_empty(settings: Settings, secret: Secret) -> Self {
        let mut table = Self::lobby(settings, secret);
        table.run(&Command::Start { entropy: String::new() }).expect("free play");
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

    /// Rolls for whoever's turn it is, or in free play for one player after another. It first gives
    /// the verdict or the grant that they are waiting for, and gives `None` if that ends the game.
    pub fn try_roll(&mut self) -> Option<Rolled> {
        loop {
            let command = self.next_move()?;
            if let Happening::Rolled(rolled) = self.run(&command).expect("a legal move").remove(0) {
                return Some(rolled);
            }
        }
    }

    pub fn roll(&mut self) -> Rolled {
        self.try_roll().expect("a running game")
    }

    /// Something that the rules allow, and that brings the game on. The secret settles verdicts.
    pub fn next_move(&self) -> Option<Command> {
        let (game, position) = (&self.game, self.game.position());
        if game.result().is_some() {
            return None;
        }
        let (seats, is_free) = (position.contestants.len(), game.settings().rules.free_play);
        let mut queue =
            (0..seats).map(|step| (position.current + usize::from(is_free) + step) % seats);
        let Some(seat) = queue.find(|seat| position.contestants[*seat].is_playing()) else {
            return Some(Command::Join(Player::human(&format!("latecomer {seats}"))));
        };
        let Player { id, bot, .. } = game.seats()[seat].player.clone();
        Some(match game.open_challenge(seat) {
            Some(number) => {
                let passed = self.secret.0[number as usize % 32].is_multiple_of(2);
                Command::Resolve { player: id, passed, roll_number: Some(number) }
            }
            None if bot => Command::Timeout,
            None if game.lacks_a_roll(seat) => Command::Grant { player: id, count: 2 },
            None => Command::Roll(id),
        })
    }

    /// Goes on as an imported copy, whose dice follow from `secret`.
    pub fn import(&mut self, secret: Secret, commitment: Option<Commitment>) {
        self.secret = secret;
        let time = self.game.updated();
        self.events.push(self.game.record(Happening::Imported { commitment }, time));
    }

    pub fn play_out(&mut self) {
        while self.try_roll().is_some() {}
    }
}

/// A game some way in, after moves, timeouts, the referee's calls, and calls that were refused.
pub fn table() -> impl Strategy<Value = Table> {
    let player = || (0..6).prop_map(|seat| PlayerId::from(format!("p{seat}").as_str()));
    let command = prop_oneof![
        16 => Just(Command::Undo),
        12 => Just(Command::Timeout),
        8 => player().prop_map(Command::Skip),
        8 => player().prop_map(Command::Roll),
        8 => player().prop_map(|id| Command::Join(Player::human(id.as_str()))),
        4 => player().prop_map(Command::Leave),
        4 => player().prop_map(|player| Command::Grant { player, count: 1 }),
        1 => select(vec![Command::End, Command::TimeUp]),
    ];
    let commands = vec(option::weighted(0.35, command), 0..60);
    let bots = vec(prop::bool::weighted(0.3), 4);
    let parts = (refereed_settings(), any::<[u8; 32]>(), bots, commands);
    parts.prop_map(|(settings, secret, bots, commands)| {
        let mut table = match settings.rules.free_play {
            true => Table::started_empty(settings, Secret(secret)),
            false => Table::seated(settings, Secret(secret), |seat| bots[seat]),
        };
        for command in commands {
            let Some(command) = command.or_else(|| table.next_move()) else { break };
            _ = table.run(&command);
        }
        table
    })
}
