//! What a database must do to hold a store.

use std::{borrow::Cow, future::pending, sync::Arc, time::Duration};

use async_trait::async_trait;

use super::{Append, Failure, GameKey, Hint, OpenError, Result, StoreError};

#[async_trait]
pub trait Database: Send + Sync {
    fn is_shared(&self) -> bool;

    /// How many calls of [`Self::query`] can run at once.
    fn readers(&self) -> usize;

    /// The time that a round trip takes when the database has nothing to do, as far as is known.
    fn distance(&self) -> Duration {
        Duration::ZERO
    }

    /// Runs a batch of reads in one round trip. Each sees all that was committed before the batch
    /// began, and nothing that is not yet on disk. A read that the database refuses fails alone.
    async fn query(&self, batch: Vec<Query>) -> Result<Vec<Result<Vec<Row>>>>;

    /// Runs statements that write, as one transaction, and returns when that is on disk.
    async fn execute(&self, queries: Vec<Query>) -> Result<()>;

    /// See [`Store::scrub`](super::Store::scrub). A database server's files are its own concern.
    async fn scrub(&self) -> Result<bool> {
        Ok(true)
    }

    /// Stores a batch in one transaction. For each append, in order: its game's key, or `None` if
    /// it lost its race, which does not concern the others.
    async fn commit(&self, batch: Arc<[Append]>) -> Result<Vec<Option<GameKey>>>;

    /// Says whether it is this replica's turn at the game. See [`Store::write_turn`](super::Store::write_turn).
    async fn join_write_queue(&self, _ticket: i64, _: GameKey) -> Result<bool> {
        Ok(true)
    }

    async fn leave_write_queue(&self, _ticket: i64) -> Result<()> {
        Ok(())
    }

    /// The one read whose text differs between databases. See [`super::Store::feed_games`].
    fn feed_events_query(&self) -> &'static str;

    /// Gives their positions in the feed to the events that were committed without.
    async fn number_feed(&self) -> Result<()> {
        Ok(())
    }

    /// Waits for word of other replicas' writes.
    async fn hint(&self) -> Hint {
        pending().await
    }

    /// Ends if the database turns out, after it was opened, to be one that must not be used.
    async fn refusal(&self) -> OpenError {
        pending().await
    }
}

pub struct Query {
    /// With `$1`, `$2`, ... for the values. They first appear in that order, as SQLite needs.
    pub sql: Cow<'static, str>,
    pub values: Vec<Value>,
    /// No row is read after the one that passes this.
    pub most_bytes: usize,
}

impl Query {
    pub fn new(sql: impl Into<Cow<'static, str>>) -> Self {
        Self { sql: sql.into(), values: Vec::new(), most_bytes: usize::MAX }
    }

    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Binds a value, and gives the `$n` that stands for it.
    pub fn place(&mut self, value: impl Into<Value>) -> String {
        self.values.push(value.into());
        format!("${}", self.values.len())
    }

    pub fn most_bytes(self, most_bytes: usize) -> Self {
        Self { most_bytes, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
}

impl Value {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Null | Self::Integer(_) => 8,
            Self::Text(text) => text.len(),
            Self::Blob(bytes) => bytes.len(),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Blob(bytes)
    }
}

impl<const N: usize> From<[u8; N]> for Value {
    fn from(bytes: [u8; N]) -> Self {
        Self::Blob(bytes.into())
    }
}

/// A row's columns, to be taken from left to right.
#[derive(Debug)]
pub struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub fn new(values: Vec<Value>) -> Self {
        Self(values.into_iter())
    }

    pub fn bytes(&self) -> usize {
        self.0.as_slice().iter().map(Value::bytes).sum()
    }

    pub fn take<T: Column>(&mut self) -> Result<T> {
        self.0.next().and_then(T::read).ok_or_else(|| {
            let cause = format!("a column does not hold {}", std::any::type_name::<T>());
            StoreError::of_kind(Failure::Damaged, cause)
        })
    }
}

pub trait Column: Sized {
    fn read(value: Value) -> Option<Self>;
}

impl Column for i64 {
    fn read(value: Value) -> Option<Self> {
        if let Value::Integer(number) = value { Some(number) } else { None }
    }
}

impl Column for u32 {
    fn read(value: Value) -> Option<Self> {
        i64::read(value)?.try_into().ok()
    }
}

impl Column for String {
    fn read(value: Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl Column for Vec<u8> {
    fn read(value: Value) -> Option<Self> {
        if let Value::Blob(bytes) = value { Some(bytes) } else { None }
    }
}

impl<const N: usize> Column for [u8; N] {
    fn read(value: Value) -> Option<Self> {
        Vec::read(value)?.try_into().ok()
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::read(value).map(Some) }
    }
}
