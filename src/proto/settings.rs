//! Settings, to and from the contract.

use super::{
    Board, Clock, Dice, GameSettings, Jump, Note, Rules, Special,
    fields::{self, Fields, WireEnum},
};
use crate::{
    language,
    rules::{
        self, BoardDraft, Challenges, DiceSet, Draft, Faults, JumpDraft, Names, NoteDraft,
        Settings, Square, limits,
    },
};

/// Settings for a new game with `players` seated so far. Of use only if no fault was added.
pub fn check(settings: &GameSettings, players: usize, faults: &mut Faults) -> Settings {
    draft(settings, players, faults).check(faults)
}

/// Roughly how many steps [`check`] takes, so that a long check can go to another thread.
pub fn cost_of_checking(settings: &GameSettings) -> u64 {
    let at_least = |value: Option<i32>, least: i32| value.unwrap_or(0).clamp(least, 10_000) as u64;
    let squares = at_least(settings.board.as_ref().map(|board| board.squares), 100);
    let count = at_least(settings.dice.as_ref().map(|dice| dice.count), 1);
    let sides = at_least(settings.dice.as_ref().map(|dice| dice.sides), 6);
    (squares + count * sides) * count * sides
}

pub fn draft(settings: &GameSettings, players: usize, faults: &mut Faults) -> Draft {
    let seats = limits::seats(settings.rules.as_ref().is_some_and(|rules| rules.free_play));
    let enough_seats = players.clamp(2, *seats.end() as usize) as u32;
    faults.optional_id("leaderboard", &settings.leaderboard);
    let tag = &settings.language;
    if tag.len() > limits::LANGUAGE_BYTES || !(tag.is_empty() || language::is_tag(tag)) {
        faults.add("language", "must be a BCP 47 tag, such as es or pt-BR");
    }
    Draft {
        board: nested(faults, "board", &settings.board, read_board),
        rules: nested(faults, "rules", &settings.rules, read_rules),
        dice: nested(faults, "dice", &settings.dice, read_dice),
        seats: faults.number_or("seats", settings.seats, seats, enough_seats) as usize,
        clock: nested(faults, "clock", &settings.clock, read_clock),
        leaderboard: settings.leaderboard.clone(),
        manual_start: settings.manual_start,
        min_own_rolls: faults.number("min_own_rolls", settings.min_own_rolls, limits::OWN_ROLLS),
        language: tag.clone(),
        random_order: settings.random_order,
        names: Names::from_wire("names", settings.names, faults),
    }
}

fn nested<M, T: Default>(
    faults: &mut Faults,
    field: &str,
    message: &Option<M>,
    read: fn(&M, &mut Faults) -> T,
) -> T {
    faults
        .under(field, |faults| message.as_ref().map(|message| read(message, faults)))
        .unwrap_or_default()
}

fn choice<T: WireEnum + Default>(faults: &mut Faults, field: &str, number: i32) -> T {
    T::from_wire(field, number, faults).unwrap_or_default()
}

fn numbers(
    faults: &mut Faults,
    field: &str,
    values: &[i32],
    range: std::ops::RangeInclusive<u32>,
) -> Vec<u32> {
    let read = |(index, value): (usize, &i32)| {
        faults.number(format_args!("{field}[{index}]"), *value, range.clone())
    };
    values.iter().enumerate().map(read).collect()
}

/// A board by itself. Whether a game on it can end depends on dice and rules, and is not checked.
pub fn check_board(board: &Board, faults: &mut Faults) -> rules::Board {
    read_board(board, faults).build(Square::OFF_BOARD, faults)
}

fn read_board(board: &Board, faults: &mut Faults) -> BoardDraft {
    let jumps = board.jumps.iter().map(|jump| JumpDraft {
        from: jump.from_square,
        to: jump.to_square,
        until_turn: jump.until_turn,
    });
    let specials = board.specials.iter().enumerate().map(|(index, special)| {
        let kind = faults.under(format_args!("specials[{index}]"), |faults| {
            rules::Special::required("kind", special.kind, faults)
        });
        // Any kind will do to keep the later specials' indexes true.
        (special.square, kind.unwrap_or(rules::Special::Booster))
    });
    let notes = board.notes.iter().map(|note| NoteDraft {
        square: note.square,
        text: note.text.clone(),
        challenge: note.challenge,
    });
    BoardDraft {
        preset: board.preset.clone(),
        squares: board.squares,
        columns: board.columns,
        jumps: jumps.collect(),
        specials: specials.collect(),
        notes: notes.collect(),
    }
}

fn read_rules(rules: &Rules, faults: &mut Faults) -> rules::Rules {
    let default_max_rolls =
        if rules.free_play { *limits::MAX_ROLLS.end() } else { rules::Rules::default().max_rolls };
    let mut optional =
        |field, value, range| (value != 0).then(|| faults.number(field, value, range));
    let forfeit_after = optional("forfeit_after", rules.forfeit_after, limits::FORFEIT_AFTER);
    let max_rolls_per_turn =
        optional("max_rolls_per_turn", rules.max_rolls_per_turn, limits::ROLLS_PER_TURN);
    let max_rolls = optional("max_rolls", rules.max_rolls, limits::MAX_ROLLS);
    let start = faults.number("start_square", rules.start_square, 0..=1);
    rules::Rules {
        finish: choice(faults, "finish", rules.finish),
        start: if start == 1 { Square::FIRST } else { Square::OFF_BOARD },
        entry_rolls: numbers(faults, "entry_rolls", &rules.entry_rolls, limits::TOTAL),
        entry_places_only: rules.entry_places_only,
        roll_again: choice(faults, "roll_again", rules.roll_again),
        forfeit_after,
        forfeit: choice(faults, "forfeit", rules.forfeit),
        max_rolls_per_turn,
        chain_jumps: rules.chain_jumps,
        capture: rules.capture,
        play_for_places: rules.play_for_places,
        allow_undo: rules.allow_undo,
        max_rolls: max_rolls.unwrap_or(default_max_rolls),
        earned_rolls: rules.earned_rolls,
        free_play: rules.free_play,
        challenges: choice(faults, "challenges", rules.challenges),
    }
}

fn read_dice(dice: &Dice, faults: &mut Faults) -> DiceSet {
    let defaults = DiceSet::default();
    let count = faults.number_or("count", dice.count, limits::DICE, defaults.count);
    let sides = faults.number_or("sides", dice.sides, limits::SIDES, defaults.sides);
    faults.text("seed", &dice.seed);
    DiceSet {
        count,
        sides,
        weights: numbers(faults, "weights", &dice.weights, limits::WEIGHT),
        seed: dice.seed.clone(),
        script: numbers(faults, "script", &dice.script, 1..=sides),
    }
}

fn read_clock(clock: &Clock, faults: &mut Faults) -> rules::Clock {
    rules::Clock {
        turn_timeout: faults.duration("turn_timeout", clock.turn_timeout, limits::TIMEOUT),
        on_turn_timeout: choice(faults, "on_turn_timeout", clock.on_turn_timeout),
        lobby_timeout: faults.duration("lobby_timeout", clock.lobby_timeout, limits::TIMEOUT),
        on_lobby_timeout: choice(faults, "on_lobby_timeout", clock.on_lobby_timeout),
        bot_delay: faults
            .duration("bot_delay", clock.bot_delay, limits::BOT_DELAY)
            .unwrap_or_default(),
        end_time: clock.end_time.map(|time| faults.time("end_time", Some(time))),
        duration: faults.duration("duration", clock.duration, limits::TIMEOUT),
        pause_after_failure: faults
            .duration("pause_after_failure", clock.pause_after_failure, limits::PAUSE)
            .unwrap_or_default(),
    }
}

/// The normal form: every default is spelled out.
pub fn write(settings: &Settings) -> GameSettings {
    GameSettings {
        board: Some(write_board(&settings.board)),
        rules: Some(write_rules(&settings.rules)),
        dice: Some(write_dice(&settings.dice)),
        seats: settings.seats as i32,
        clock: Some(write_clock(&settings.clock)),
        leaderboard: settings.leaderboard.clone(),
        manual_start: settings.manual_start,
        min_own_rolls: settings.min_own_rolls as i32,
        language: settings.language.clone(),
        random_order: settings.random_order,
        names: settings.names.map_or(0, Names::to_wire),
    }
}

pub fn write_board(board: &rules::Board) -> Board {
    let jumps = board.jumps().iter().map(|jump| Jump {
        from_square: jump.from.number() as i32,
        to_square: jump.to.number() as i32,
        until_turn: jump.until_turn.unwrap_or(0) as i32,
    });
    let specials = board
        .specials()
        .iter()
        .map(|(square, kind)| Special { square: square.number() as i32, kind: kind.to_wire() });
    let notes = board.notes().iter().map(|note| Note {
        square: note.square.number() as i32,
        text: note.text.clone(),
        challenge: note.challenge,
    });
    Board {
        preset: board.preset().unwrap_or_default().to_owned(),
        squares: board.last().number() as i32,
        columns: board.columns() as i32,
        jumps: jumps.collect(),
        specials: specials.collect(),
        notes: notes.collect(),
    }
}

fn write_rules(rules: &rules::Rules) -> Rules {
    Rules {
        finish: rules.finish.to_wire(),
        start_square: rules.start.number() as i32,
        entry_rolls: signed(&rules.entry_rolls),
        entry_places_only: rules.entry_places_only,
        roll_again: rules.roll_again.to_wire(),
        forfeit_after: rules.forfeit_after.unwrap_or(0) as i32,
        forfeit: rules.forfeit.to_wire(),
        max_rolls_per_turn: rules.max_rolls_per_turn.unwrap_or(0) as i32,
        chain_jumps: rules.chain_jumps,
        capture: rules.capture,
        play_for_places: rules.play_for_places,
        allow_undo: rules.allow_undo,
        max_rolls: rules.max_rolls as i32,
        earned_rolls: rules.earned_rolls,
        free_play: rules.free_play,
        // The released formats lack this field, so its default is never spelled out.
        challenges: match rules.challenges {
            Challenges::Notes => 0,
            other => other.to_wire(),
        },
    }
}

fn write_dice(dice: &DiceSet) -> Dice {
    Dice {
        count: dice.count as i32,
        sides: dice.sides as i32,
        weights: signed(&dice.weights),
        seed: dice.seed.clone(),
        script: signed(&dice.script),
    }
}

fn write_clock(clock: &rules::Clock) -> Clock {
    Clock {
        turn_timeout: clock.turn_timeout.map(fields::duration),
        on_turn_timeout: clock.on_turn_timeout.to_wire(),
        lobby_timeout: clock.lobby_timeout.map(fields::duration),
        on_lobby_timeout: clock.on_lobby_timeout.to_wire(),
        bot_delay: Some(fields::duration(clock.bot_delay)),
        end_time: clock.end_time.map(fields::timestamp),
        duration: clock.duration.map(fields::duration),
        pause_after_failure: (!clock.pause_after_failure.is_zero())
            .then(|| fields::duration(clock.pause_after_failure)),
    }
}

pub(super) fn signed(numbers: &[u32]) -> Vec<i32> {
    numbers.iter().map(|number| *number as i32).collect()
}
