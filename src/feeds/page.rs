//! A page of the feed, encoded as it grows. Its events are copied as they were stored, since
//! encoding them again would cost more than telling them.

use bytes::Bytes;
use prost::{
    Message,
    encoding::{self, WireType},
};
use prost_types::Timestamp;

use super::reader::scope;
use crate::{
    proto::{FeedEntry, ReadFeedResponse, StreamFeedResponse},
    store::{FeedMark, Tenant},
};

/// In both `ReadFeedResponse` and `StreamFeedResponse`.
const ENTRIES_FIELD: u32 = 1;
const EVENT_FIELD: u32 = 4;

#[derive(Clone, Copy)]
pub struct PageLimit {
    pub entries: u32,
    /// A page has its first entry whatever that weighs.
    pub bytes: usize,
}

pub struct Entry {
    /// It has everything but the event.
    pub about: FeedEntry,
    pub event: Bytes,
    pub time: Option<Timestamp>,
}

/// Entries in the feed's order, and the place after them.
#[derive(Default)]
pub struct FeedPage {
    encoded: Vec<u8>,
    entries: u32,
    /// When the first entry's event happened.
    pub first_time: Option<Timestamp>,
    pub end: FeedMark,
    /// Nothing more was ready.
    pub is_caught_up: bool,
}

impl FeedPage {
    pub(super) fn empty(end: FeedMark, is_caught_up: bool) -> Self {
        Self { end, is_caught_up, ..Self::default() }
    }

    pub fn len(&self) -> u32 {
        self.entries
    }

    pub fn is_empty(&self) -> bool {
        self.entries == 0
    }

    /// Says whether there was room.
    pub(super) fn add(&mut self, Entry { about, event, time }: Entry, limit: PageLimit) -> bool {
        let length = about.encoded_len() + encoding::bytes::encoded_len(EVENT_FIELD, &event);
        let fits = self.encoded.len() + length <= limit.bytes && self.entries < limit.entries;
        if !fits && !self.is_empty() {
            return false;
        }
        encoding::encode_key(ENTRIES_FIELD, WireType::LengthDelimited, &mut self.encoded);
        encoding::encode_varint(length as u64, &mut self.encoded);
        about.encode_raw(&mut self.encoded);
        encoding::bytes::encode(EVENT_FIELD, &event, &mut self.encoded);
        self.first_time = self.first_time.or(time);
        self.entries += 1;
        true
    }

    /// A `ReadFeedResponse`, encoded.
    pub fn into_read_reply(self, tenant: &Tenant) -> Bytes {
        let (cursor, caught_up) = (self.cursor(tenant), self.is_caught_up);
        self.followed_by(&ReadFeedResponse { entries: Vec::new(), cursor, caught_up })
    }

    /// A `StreamFeedResponse`, encoded.
    pub fn into_stream_reply(self, tenant: &Tenant) -> Bytes {
        let cursor = self.cursor(tenant);
        self.followed_by(&StreamFeedResponse { entries: Vec::new(), cursor })
    }

    fn cursor(&self, tenant: &Tenant) -> String {
        scope(tenant).seal(&self.end.to_bytes())
    }

    fn followed_by(mut self, other_fields: &impl Message) -> Bytes {
        other_fields.encode(&mut self.encoded).expect("a vector grows");
        self.encoded.into()
    }
}
