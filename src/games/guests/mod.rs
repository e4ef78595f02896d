//! The bounds on guests' games, which anyone who reaches the server can create.
//!
//! Each write is charged to the address that makes it, so whoever writes too much is refused and
//! nobody else is. The clock has no address. What it may write is paid for when the game is
//! created, and each call then pays for what the clock has written since the last.

mod allowance;
mod footprint;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use bytesize::{KIB, MIB};
use governor::{DefaultDirectRateLimiter, Quota};

pub use footprint::Footprint;

use self::allowance::Allowance;
use super::{Address, Token, change::Change, live::Live};
use crate::{
    error::{Error, Result},
    rules::{Command, Game, Refusal, State},
    store::Uid,
    workers::{ClientAddress, Permit, Pool},
};

/// How long a game is kept by default, and so what a write pays for.
const LIFETIME: Duration = Duration::from_hours(30 * 24);
const DAY: Duration = Duration::from_hours(24);

/// An address may write one such part of the guests' storage in a day. A game can outlast what was
/// paid for it by two lifetimes, and 90 parts still leave room for others' new games.
const PARTS_OF_STORAGE: u64 = 128;
/// New games are refused past this much of the storage or of an address's allowance, so that the
/// games under way can go on.
const PART_FOR_NEW_GAMES: f64 = 7.0 / 8.0;

const MAX_BYTES_IN_GAME: u64 = 16 * MIB;
/// What one address may add to a game in a lifetime without the host's token.
const MAX_BYTES_OF_VISITOR: u64 = MAX_BYTES_IN_GAME / 4;
/// What bots and timeouts may write between two calls.
const MAX_BYTES_OF_CLOCK: u64 = 128 * KIB;
const MAX_BYTES_IN_UNDO: usize = 1 << 20;
/// What an undone roll's event has for each player, besides their texts.
const BYTES_IN_BARE_PLAYER: usize = 24;

const MAX_BYTES_IN_STREAMS: usize = 128 << 20;
/// An unread stream's page of small events, and its buffers.
const BYTES_IN_STREAM: usize = 64 << 10;
/// A large event is held in its page, in tonic's buffer and as JSON.
const COPIES_OF_EVENT: usize = 3;

const WARNING_INTERVAL: Duration = Duration::from_mins(1);

pub struct Guests {
    max_bytes: u64,
    /// As the latest sweep measured it, and what this replica has written since.
    stored_bytes: AtomicU64,
    addresses: Allowance<ClientAddress>,
    visitors: Allowance<(Uid, ClientAddress)>,
    streams: Arc<Pool<ClientAddress>>,
    storage_warnings: DefaultDirectRateLimiter,
    allowance_warnings: DefaultDirectRateLimiter,
}

/// The caller of a command in a guest's game.
#[derive(Clone, Copy)]
pub struct Author {
    address: ClientAddress,
    is_host: bool,
}

impl Address<'_> {
    pub(super) fn author(&self) -> Option<Author> {
        let is_host = || self.token.is_some_and(Token::is_host);
        self.guest.map(|address| Author { address, is_host: is_host() })
    }
}

impl Guests {
    /// `max_bytes` is for all of their games together.
    pub fn new(max_bytes: u64) -> Self {
        let quota = Quota::with_period(WARNING_INTERVAL).expect("the interval is not zero");
        Self {
            max_bytes,
            stored_bytes: AtomicU64::new(0),
            addresses: Allowance::new(max_bytes / PARTS_OF_STORAGE, DAY),
            visitors: Allowance::new(MAX_BYTES_OF_VISITOR, LIFETIME),
            streams: Pool::each(MAX_BYTES_IN_STREAMS, "bytes of memory for one address's streams"),
            storage_warnings: DefaultDirectRateLimiter::direct(quota),
            allowance_warnings: DefaultDirectRateLimiter::direct(quota),
        }
    }

    pub fn stored_bytes(&self) -> u64 {
        self.stored_bytes.load(Relaxed)
    }

    /// Takes what a sweep found, and forgets the addresses that have their whole allowance again.
    pub fn note_sweep(&self, stored_bytes: u64) {
        self.stored_bytes.store(stored_bytes, Relaxed);
        self.addresses.forget_unspent();
        self.visitors.forget_unspent();
    }

    pub(super) fn charge_for_game(&self, address: ClientAddress, game: &Change) -> Result<()> {
        self.check_room(address, PART_FOR_NEW_GAMES)?;
        self.addresses.spend(address, game.footprint.cost + MAX_BYTES_OF_CLOCK);
        self.stored_bytes.fetch_add(game.footprint.bytes, Relaxed);
        Ok(())
    }

    /// Refuses a command that its author has no room for, before it is played.
    pub(super) fn admit(&self, author: Author, live: &Live, command: &Command) -> Result<()> {
        match command {
            // A game must end before it can be deleted, and it ends only once.
            Command::End | Command::Cancel => return Ok(()),
            Command::Undo => check_undo(&live.game)?,
            _ => {}
        }
        let visitor = (live.row.uid, author.address);
        if let Some(retry_in) = self.visitors.wait(&visitor, 1.0).filter(|_| !author.is_host) {
            return Err(Error::AllowanceSpent { of_what: "its share of this game", retry_in });
        }
        self.check_room(author.address, 1.0)
    }

    /// Charges for a command that was played, and ends a game that has reached a limit.
    pub(super) fn charge(
        &self,
        author: Option<Author>,
        before: Footprint,
        change: &mut Change,
    ) -> Result<()> {
        let Footprint { bytes, cost, paid, .. } = change.footprint;
        if bytes >= MAX_BYTES_IN_GAME {
            end(change, "it has reached the largest size of a guest's game")?;
        } else if cost - paid >= MAX_BYTES_OF_CLOCK {
            end(change, "only bots and timeouts have played it for too long")?;
        }
        let added = change.footprint.bytes - before.bytes;
        self.stored_bytes.fetch_add(added, Relaxed);
        if let Some(Author { address, is_host }) = author {
            self.addresses.spend(address, change.footprint.cost - before.paid);
            if !is_host {
                self.visitors.spend((change.row.uid, address), added);
            }
        }
        Ok(())
    }

    pub(super) fn open_stream(&self, address: ClientAddress) -> Result<StreamMemory> {
        self.streams.take(address, BYTES_IN_STREAM).map(StreamMemory)
    }

    /// Refuses a write once this part of the storage, or of the address's allowance, is used.
    fn check_room(&self, address: ClientAddress, part: f64) -> Result<()> {
        let (stored, limit) = (self.stored_bytes.load(Relaxed), self.max_bytes);
        if stored as f64 >= limit as f64 * part {
            if self.storage_warnings.check().is_ok() {
                tracing::warn!(stored, limit, "guests are refused: --guest-storage is full");
            }
            return Err(Error::GuestStorageFull);
        }
        let Some(retry_in) = self.addresses.wait(&address, part) else { return Ok(()) };
        if self.allowance_warnings.check().is_ok() {
            let allowance = limit / PARTS_OF_STORAGE;
            tracing::warn!(allowance, "an address has used its daily part of --guest-storage");
        }
        Err(Error::AllowanceSpent { of_what: "its storage for today", retry_in })
    }
}

/// What a stream takes of its address's memory. It never shrinks, and nor do the buffers.
pub struct StreamMemory(Permit<ClientAddress>);

impl StreamMemory {
    pub fn hold_event(&mut self, length: usize) -> Result<()> {
        self.0.grow_to(BYTES_IN_STREAM + COPIES_OF_EVENT * length)
    }
}

/// Each undone roll lists every player, so with long names one call could write many megabytes.
fn check_undo(game: &Game) -> Result<(), Refusal> {
    let players = game.seats().iter().map(|seat| &seat.player);
    let texts = players.map(|it| it.id.as_str().len() + it.display_name.len() + it.entropy.len());
    let bytes: usize = texts.map(|length| length + BYTES_IN_BARE_PLAYER).sum();
    match game.rolls_to_undo() {
        Some(rolls) if rolls * bytes > MAX_BYTES_IN_UNDO => {
            Err(Refusal::UndoTooLong { rolls, most: MAX_BYTES_IN_UNDO / bytes })
        }
        _ => Ok(()),
    }
}

fn end(change: &mut Change, cause: &str) -> Result<()> {
    let command = match change.game.state() {
        State::Waiting => Command::Cancel,
        State::Running => Command::End,
        State::Finished => return Ok(()),
    };
    tracing::info!(uid = %change.row.uid, cause, "a guest's game is ended");
    change.play(&command, None)
}
