//! The one map from an error to a status.

use std::{collections::HashMap, time::Duration};

use tonic::{
    Code, Status,
    metadata::{MetadataMap, MetadataValue},
};
use tonic_types::{ErrorDetails, FieldViolation, StatusExt};

use crate::{
    error::Error,
    proto::ErrorReason as Reason,
    rules::{Faults, Refusal},
};

const DOMAIN: &str = "snakeladder";
const RETRY_WHEN_OVERLOADED: Duration = Duration::from_millis(250);
const RETRY_WHEN_FULL: Duration = Duration::from_mins(10);

// Both travel in trailers, and stock clients lose a status whose trailers pass 8 KiB.
const MOST_BYTES_IN_MESSAGE: usize = 700;
const MOST_BYTES_IN_VIOLATIONS: usize = 2800;

/// As gRPC spells them, by number.
const CODE_NAMES: [&str; 17] = [
    "OK",
    "CANCELLED",
    "UNKNOWN",
    "INVALID_ARGUMENT",
    "DEADLINE_EXCEEDED",
    "NOT_FOUND",
    "ALREADY_EXISTS",
    "PERMISSION_DENIED",
    "RESOURCE_EXHAUSTED",
    "FAILED_PRECONDITION",
    "ABORTED",
    "OUT_OF_RANGE",
    "UNIMPLEMENTED",
    "INTERNAL",
    "UNAVAILABLE",
    "DATA_LOSS",
    "UNAUTHENTICATED",
];

pub fn code_name(code: Code) -> &'static str {
    CODE_NAMES[code as usize]
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let reason = reason(&error);
        let mut details = ErrorDetails::new();
        let mut metadata = HashMap::new();
        match &error {
            Error::Fields(faults) => _ = details.set_bad_request(violations(faults)),
            Error::Record(invalid) => {
                details.add_bad_request_violation("record", cut(&invalid.message));
                metadata.insert("sequence".into(), invalid.sequence.to_string());
            }
            Error::Refused(Refusal::NotYourTurn { current, .. }) => {
                metadata.insert("current_player_id".into(), current.as_str().into());
            }
            Error::Refused(refusal @ Refusal::BotInFreePlay) => {
                details.add_bad_request_violation("player.bot", refusal.to_string());
            }
            Error::SequenceMismatch { latest, .. } => {
                metadata.insert("sequence".into(), latest.to_string());
            }
            Error::RateLimited { retry_in, .. } | Error::AllowanceSpent { retry_in, .. } => {
                _ = details.set_retry_info(Some(*retry_in))
            }
            Error::GuestStorageFull => _ = details.set_retry_info(Some(RETRY_WHEN_FULL)),
            _ if reason == Reason::Overloaded => {
                _ = details.set_retry_info(Some(RETRY_WHEN_OVERLOADED))
            }
            Error::Store(cause) => tracing::warn!(%cause, "the store failed a call"),
            Error::Internal(cause) | Error::Damaged(cause) => {
                tracing::error!(cause, "a call failed")
            }
            _ => {}
        }
        details.set_error_info(reason.as_str_name(), DOMAIN, metadata);
        let headers = headers(reason, &details);
        Self::with_error_details_and_metadata(
            code(reason),
            cut(&error.to_string()),
            details,
            headers,
        )
    }
}

/// Repeats what matters most in the details, for clients that do not decode them. Stock retry
/// policies are among those.
fn headers(reason: Reason, details: &ErrorDetails) -> MetadataMap {
    let mut headers = MetadataMap::new();
    headers.insert("error-reason", MetadataValue::from_static(reason.as_str_name()));
    if let Some(wait) = details.retry_info().and_then(|info| info.retry_delay) {
        headers.insert("grpc-retry-pushback-ms", (wait.as_micros().div_ceil(1000) as u64).into());
    }
    headers
}

fn cut(message: &str) -> &str {
    &message[..message.floor_char_boundary(MOST_BYTES_IN_MESSAGE)]
}

fn violations(faults: &Faults) -> Vec<FieldViolation> {
    let mut bytes = 0;
    let all =
        faults.iter().map(|fault| FieldViolation::new(cut(&fault.field), cut(&fault.message)));
    all.take_while(|violation| {
        bytes += violation.field.len() + violation.description.len() + 8;
        bytes <= MOST_BYTES_IN_VIOLATIONS
    })
    .collect()
}

fn reason(error: &Error) -> Reason {
    match error {
        Error::Fields(_) => Reason::InvalidField,
        Error::Record(_) => Reason::InvalidRecord,
        Error::Refused(refusal) => reason_for_refusal(refusal),
        Error::TooComplex(_) | Error::TooLargeToExport(_) => Reason::TooComplex,
        Error::NoBoardFound(_) => Reason::NoBoardFound,
        Error::GameNotFound(_) => Reason::GameNotFound,
        Error::GameExists(_) => Reason::GameExists,
        Error::GameNotFinished => Reason::GameNotFinished,
        Error::RankedInvitation => Reason::RulesForbid,
        Error::RequestIdReused => Reason::RequestIdReused,
        Error::SequenceMismatch { .. } => Reason::SequenceMismatch,
        Error::BeyondLatest { .. }
        | Error::CursorLost
        | Error::FeedCursorLost
        | Error::HistoryLost => Reason::CursorOutOfRange,
        Error::BadCredentials(_) => Reason::BadCredentials,
        Error::NotAllowed(_) => Reason::NotAllowed,
        Error::RateLimited { .. } | Error::AllowanceSpent { .. } => Reason::RateLimited,
        Error::GuestStorageFull
        | Error::Overloaded(_)
        | Error::TooManyStreams(_)
        | Error::Displaced(_) => Reason::Overloaded,
        Error::DeadlineExceeded => Reason::DeadlineExceeded,
        Error::Store(_) | Error::LaterRelease | Error::NoRoomForReply => Reason::StoreUnavailable,
        Error::ShuttingDown | Error::ConnectionAged => Reason::ShuttingDown,
        Error::Internal(_) | Error::Damaged(_) => Reason::Internal,
    }
}

fn reason_for_refusal(refusal: &Refusal) -> Reason {
    match refusal {
        Refusal::NotStarted { .. } => Reason::GameNotStarted,
        Refusal::Started { .. } | Refusal::TooLate | Refusal::NotWaiting => Reason::GameStarted,
        Refusal::Finished => Reason::GameFinished,
        Refusal::Full { .. } | Refusal::NoSeatLeft { .. } | Refusal::TooManyJoins => {
            Reason::GameFull
        }
        Refusal::NoPlayers => Reason::NoPlayers,
        Refusal::PlayerExists(_) => Reason::PlayerExists,
        Refusal::PlayerNotFound(_) => Reason::PlayerNotFound,
        Refusal::NotPlaying(_) | Refusal::Bot(_) => Reason::NotPlaying,
        Refusal::NotYourTurn { .. } => Reason::NotYourTurn,
        Refusal::BotInFreePlay => Reason::InvalidField,
        Refusal::NoRollsLeft(_) => Reason::NoRollsLeft,
        Refusal::ChallengePending(_) => Reason::ChallengePending,
        Refusal::NoChallenge(_) | Refusal::OtherChallenge { .. } => Reason::NoChallenge,
        Refusal::RollsNotEarned | Refusal::NoTurnOrder(_) => Reason::RulesForbid,
        Refusal::UndoNotAllowed => Reason::UndoNotAllowed,
        Refusal::NothingToUndo => Reason::NothingToUndo,
        Refusal::UndoTooLong { .. } => Reason::TooComplex,
        // No caller can cause these: the first is the clock's, the second an embedder's dice.
        Refusal::NoDeadline | Refusal::BadThrow { .. } => Reason::Internal,
    }
}

fn code(reason: Reason) -> Code {
    use Reason::*;
    match reason {
        InvalidField | InvalidRecord => Code::InvalidArgument,
        GameNotFound | PlayerNotFound => Code::NotFound,
        GameExists | PlayerExists | RequestIdReused => Code::AlreadyExists,
        NotYourTurn | GameNotStarted | GameStarted | GameFull | GameFinished | GameNotFinished
        | NoPlayers | NotPlaying | UndoNotAllowed | NothingToUndo | NoBoardFound | TooComplex
        | NoRollsLeft | ChallengePending | NoChallenge | RulesForbid => Code::FailedPrecondition,
        SequenceMismatch => Code::Aborted,
        CursorOutOfRange => Code::OutOfRange,
        BadCredentials => Code::Unauthenticated,
        NotAllowed => Code::PermissionDenied,
        RateLimited | Overloaded => Code::ResourceExhausted,
        StoreUnavailable | ShuttingDown => Code::Unavailable,
        DeadlineExceeded => Code::DeadlineExceeded,
        Internal | Unspecified => Code::Internal,
    }
}
