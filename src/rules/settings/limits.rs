//! How large each setting may be.

use std::{ops::RangeInclusive, time::Duration};

pub const SQUARES: RangeInclusive<u32> = 2..=10_000;
pub const SEATS: RangeInclusive<u32> = 1..=100;
const FREE_PLAY_SEATS: RangeInclusive<u32> = 1..=1_000;
/// For each link to join by, which the rules know nothing of.
pub const JOINS: u32 = 10_000;

pub const CHAINED_JUMPS: usize = 100;

pub const DICE: RangeInclusive<u32> = 1..=10;
pub const SIDES: RangeInclusive<u32> = 2..=1_000;
pub const TOTAL: RangeInclusive<u32> = 1..=*DICE.end() * *SIDES.end();
pub const WEIGHT: RangeInclusive<u32> = 0..=1_000_000;
pub const SCRIPT_FACES: usize = 10_000;

pub const FORFEIT_AFTER: RangeInclusive<u32> = 2..=10;
pub const ROLLS_PER_TURN: RangeInclusive<u32> = 1..=100;
pub const UNTIL_TURN: RangeInclusive<u32> = 0..=1_000;
pub const MAX_ROLLS: RangeInclusive<u32> = 1..=100_000;
pub const OWN_ROLLS: RangeInclusive<u32> = 0..=*MAX_ROLLS.end();

pub const WITHIN_TURNS: RangeInclusive<u32> = 1..=10_000;

pub const GRANT: RangeInclusive<u32> = 1..=1_000;
pub const SKIPS_AND_GRANTS: u32 = 100_000;

const THIRTY_DAYS: Duration = Duration::from_hours(30 * 24);
pub const TIMEOUT: RangeInclusive<Duration> = Duration::from_millis(100)..=THIRTY_DAYS;
pub const BOT_DELAY: RangeInclusive<Duration> = Duration::ZERO..=THIRTY_DAYS;
pub const PAUSE: RangeInclusive<Duration> = Duration::ZERO..=Duration::from_hours(1);
/// A year, even one with a leap day.
pub const END_TIME_AHEAD: Duration = Duration::from_hours(366 * 24);

pub const ID_BYTES: usize = 128;
pub const TEXT_BYTES: usize = 256;
pub const NOTE_CHARS: usize = 500;
pub const ALL_NOTES_CHARS: usize = 100_000;
pub const LABELS: usize = 16;
pub const LANGUAGE_BYTES: usize = 35;
pub const PIECE: RangeInclusive<u32> = 0..=*FREE_PLAY_SEATS.end();

pub const QUESTIONS: RangeInclusive<usize> = 1..=1_000;
pub const CHOICES: RangeInclusive<usize> = 2..=8;
pub const ANSWERS: RangeInclusive<usize> = 1..=20;
/// For an explanation too.
pub const QUESTION_CHARS: usize = 1_000;
/// For a choice too, and for what a player types.
pub const ANSWER_CHARS: usize = 300;
pub const DECK_BYTES: usize = 1_000_000;

pub fn seats(free_play: bool) -> RangeInclusive<u32> {
    if free_play { FREE_PLAY_SEATS } else { SEATS }
}
