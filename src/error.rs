//! Why a call fails.

use crate::{
    boards::analysis::{NoBoardFound, TooComplex},
    proto::record::InvalidRecord,
    rules::{Faults, Refusal, Sequence, quoted},
    store::{Failure, StoreError},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Every way in which a call can fail. Each message is for the caller, and says what to do.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Fields(#[from] Faults),
    #[error(transparent)]
    Record(#[from] InvalidRecord),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    TooComplex(#[from] TooComplex),
    #[error(transparent)]
    NoBoardFound(#[from] NoBoardFound),

    #[error("there is no game {}; check the game_id, or call CreateGame", quoted(.0))]
    GameNotFound(String),
    #[error("no game has this join code now; check it, or ask the host for the current one")]
    UnknownJoinCode,
    #[error(
        "the game {} exists; choose another game_id, or leave it out to have one made", quoted(.0)
    )]
    GameExists(String),
    #[error(
        "only a finished game can be deleted or played again; call EndGame or CancelGame first"
    )]
    GameNotFinished,
    #[error(
        "a ranked game has no invitations, since their holders choose their own player ids; \
         seat each player with JoinGame and an API key"
    )]
    RankedInvitation,
    #[error("this request_id was used for a call with other content; give each call its own")]
    RequestIdReused,
    #[error("the latest event is {latest}, not {expected}; look at the game again")]
    SequenceMismatch { expected: Sequence, latest: Sequence },
    #[error("after_sequence is {after}, but the game's latest event is {latest}")]
    BeyondLatest { after: Sequence, latest: Sequence },
    #[error(
        "results after this cursor were trimmed, or it is from a history that this store lacks; \
         leave the cursor out to read from the oldest result kept"
    )]
    CursorLost,
    #[error(
        "events after this cursor were removed by the service's retention, or it is from a history \
         that this store lacks; leave the cursor out to read from the oldest event kept"
    )]
    FeedCursorLost,
    #[error(
        "the store failed over or was restored, and no longer has events that this stream gave; \
         read the game again from its start"
    )]
    HistoryLost,
    #[error("the record would pass the limit of {0} MiB; read the game with StreamEvents")]
    TooLargeToExport(usize),
    #[error("the table would pass the limit of {0} MiB; read the marks with GetMarks")]
    TooManyMarks(usize),

    #[error("{0}")]
    BadCredentials(&'static str),
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("the limit of {per_second} calls a second is passed; slow down")]
    RateLimited { per_second: u32, retry_in: std::time::Duration },
    #[error("your network address has used up {of_what}; try again later")]
    AllowanceSpent { of_what: &'static str, retry_in: std::time::Duration },
    #[error(
        "this server's storage for guests' games is full; try again when older games have expired, \
         or ask whoever runs it to raise --guest-storage"
    )]
    GuestStorageFull,
    #[error("the limit of {0} is reached; try again shortly")]
    Overloaded(String),
    #[error("the limit of {0} is reached; close one, such as another tab's, to open another")]
    TooManyStreams(String),
    #[error(
        "the limit of {0} is reached, and you hold the most, so this one went to another caller; \
         open fewer, or resume it on another replica"
    )]
    Displaced(String),
    #[error(
        "the call was done, but too many replies to your address are unread to send this one; \
         call again with the same request_id"
    )]
    NoRoomForReply,
    #[error("the call's timeout is up; repeat it with the same request_id, or resume the stream")]
    DeadlineExceeded,
    #[error("this connection has reached its maximum age; resume the stream on a new one")]
    ConnectionAged,

    #[error("the store is unavailable; call again with the same request_id")]
    Store(StoreError),
    #[error("this game needs a later release than this server's; call again once it is upgraded")]
    LaterRelease,
    /// The cause is for the log alone.
    #[error(
        "stored data that this call needs is damaged, and the service's log says where; \
         a damaged game can still be cancelled or deleted"
    )]
    Damaged(String),
    #[error("this server is shutting down; call again, and resume streams where they were")]
    ShuttingDown,
    /// The cause is for the log alone.
    #[error("the service failed; its log has the cause")]
    Internal(String),
}

impl Error {
    /// What the operator needs to know, where that is more than the caller is told.
    pub fn cause(&self) -> String {
        match self {
            Self::Store(cause) => cause.to_string(),
            Self::Damaged(cause) | Self::Internal(cause) => cause.clone(),
            other => other.to_string(),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error.kind {
            Failure::Unavailable => Self::Store(error),
            Failure::Busy => Self::Overloaded("reads waiting for the store".into()),
            Failure::Damaged => Self::Damaged(error.to_string()),
        }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(panic: tokio::task::JoinError) -> Self {
        Self::Internal(panic.to_string())
    }
}
