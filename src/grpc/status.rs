//! The one map from an error to a status.

use std::{collections::HashMap, time::Duration};

use tonic::{
    Code, Status,
    metadata::{MetadataMap, MetadataValue},
};
use tonic_types::{ErrorDetails, StatusExt};

use super::CallIds;
use crate::{
    boards::analysis::NoBoardFound,
    error::Error,
    proto::{ErrorReason as Reason, Failure, FieldViolation},
    rules::{Faults, Refusal},
};

const DOMAIN: &str = "snakeladder";
const RETRY_WHEN_OVERLOADED: Duration = Duration::from_millis(250);
const RETRY_WHEN_FULL: Duration = Duration::from_mins(10);

// Both travel in trailers, and stock clients lose a status whose trailers pass 8 KiB.
const MAX_BYTES_IN_MESSAGE: usize = 700;
const MAX_BYTES_IN_VIOLATIONS: usize = 2800;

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

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let reason = reason(&error);
        let mut failure = Self {
            reason: reason.into(),
            code: code_of(reason).into(),
            message: cut(&error.to_string()).into(),
            retry_delay: retry_delay(&error, reason).and_then(|delay| delay.try_into().ok()),
            ..Self::default()
        };
        let Self { metadata, field_violations, .. } = &mut failure;
        match &error {
            Error::Fields(faults) => {
                *field_violations = violations(faults);
                let figures = faults.iter().flat_map(|fault| &fault.figures);
                metadata.extend(figures.map(|&(name, value)| (name.into(), value.to_string())));
            }
            Error::NoBoardFound(NoBoardFound::OffTarget { nearest, .. }) => {
                metadata.insert("nearest_turns".into(), format!("{nearest:.2}"));
            }
            Error::NoBoardFound(NoBoardFound::OffTime { nearest, .. }) => {
                metadata.insert("nearest_minutes".into(), format!("{nearest:.1}"));
            }
            Error::Record(invalid) => {
                field_violations.push(violation("record", &invalid.message));
                metadata.insert("sequence".into(), invalid.sequence.to_string());
            }
            Error::Refused(Refusal::NotYourTurn { current, .. }) => {
                metadata.insert("current_player_id".into(), current.as_str().into());
            }
            Error::Refused(refusal @ Refusal::BotInFreePlay) => {
                field_violations.push(violation("player.bot", &refusal.to_string()));
            }
            Error::Refused(refusal @ Refusal::BlankName) => {
                field_violations.push(violation("player.display_name", &refusal.to_string()));
            }
            Error::SequenceMismatch { latest, .. } => {
                metadata.insert("sequence".into(), latest.to_string());
            }
            Error::Store(cause) => {
                CallIds::span().in_scope(|| tracing::warn!(%cause, "the store failed a call"));
            }
            Error::Internal(cause) | Error::Damaged(cause) => {
                CallIds::span().in_scope(|| tracing::error!(cause, "a call failed"));
            }
            _ => {}
        }
        failure
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let failure = Failure::from(error);
        let reason = failure.reason().as_str_name();
        let metadata = HashMap::from_iter(failure.metadata);
        let mut details = ErrorDetails::with_error_info(reason, DOMAIN, metadata);
        for FieldViolation { field, description } in failure.field_violations {
            details.add_bad_request_violation(field, description);
        }
        // Headers repeat what matters most, for clients that do not decode the details. Stock retry
        // policies are among those.
        let mut headers = MetadataMap::new();
        headers.insert("error-reason", MetadataValue::from_static(reason));
        if let Some(delay) = failure.retry_delay.and_then(|delay| Duration::try_from(delay).ok()) {
            details.set_retry_info(Some(delay));
            headers
                .insert("grpc-retry-pushback-ms", (delay.as_micros().div_ceil(1000) as u64).into());
        }
        Self::with_error_details_and_metadata(
            failure.code.into(),
            failure.message,
            details,
            headers,
        )
    }
}

fn retry_delay(error: &Error, reason: Reason) -> Option<Duration> {
    match error {
        Error::RateLimited { retry_in, .. } | Error::AllowanceSpent { retry_in, .. } => {
            Some(*retry_in)
        }
        Error::Refused(Refusal::Paused(left)) => Some(*left),
        Error::GuestStorageFull => Some(RETRY_WHEN_FULL),
        _ => (reason == Reason::Overloaded).then_some(RETRY_WHEN_OVERLOADED),
    }
}

fn violation(field: &str, description: &str) -> FieldViolation {
    FieldViolation { field: cut(field).into(), description: cut(description).into() }
}

fn cut(message: &str) -> &str {
    &message[..message.floor_char_boundary(MAX_BYTES_IN_MESSAGE)]
}

fn violations(faults: &Faults) -> Vec<FieldViolation> {
    let mut bytes = 0;
    let all = faults.iter().map(|fault| violation(&fault.field, &fault.message));
    all.take_while(|violation| {
        bytes += violation.field.len() + violation.description.len() + 8;
        bytes <= MAX_BYTES_IN_VIOLATIONS
    })
    .collect()
}

fn reason(error: &Error) -> Reason {
    match error {
        Error::Fields(_) => Reason::InvalidField,
        Error::Record(_) => Reason::InvalidRecord,
        Error::Refused(refusal) => reason_for_refusal(refusal),
        Error::TooComplex(_) | Error::TooLargeToExport(_) | Error::TooManyMarks(_) => {
            Reason::TooComplex
        }
        Error::NoBoardFound(_) => Reason::NoBoardFound,
        Error::GameNotFound(_) | Error::UnknownJoinCode => Reason::GameNotFound,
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
        Refusal::NameTaken => Reason::NameTaken,
        Refusal::Paused(_) => Reason::Paused,
        Refusal::PlayerNotFound(_) => Reason::PlayerNotFound,
        Refusal::NotPlaying(_) | Refusal::Bot(_) => Reason::NotPlaying,
        Refusal::NotYourTurn { .. } => Reason::NotYourTurn,
        Refusal::BotInFreePlay | Refusal::BlankName => Reason::InvalidField,
        Refusal::NoRollsLeft(_) => Reason::NoRollsLeft,
        Refusal::ChallengePending(_) => Reason::ChallengePending,
        Refusal::NoChallenge(_) | Refusal::OtherChallenge { .. } | Refusal::NothingToAccept(_) => {
            Reason::NoChallenge
        }
        Refusal::RollsNotEarned | Refusal::NoTurnOrder(_) | Refusal::JudgedByHost => {
            Reason::RulesForbid
        }
        Refusal::UndoNotAllowed => Reason::UndoNotAllowed,
        Refusal::NothingToUndo => Reason::NothingToUndo,
        Refusal::UndoTooLong { .. } => Reason::TooComplex,
        // No caller can cause these: the first is the clock's, the second an embedder's dice.
        Refusal::NoDeadline | Refusal::BadThrow { .. } => Reason::Internal,
    }
}

pub fn code_of(reason: Reason) -> Code {
    use Reason::*;
    match reason {
        InvalidField | InvalidRecord => Code::InvalidArgument,
        GameNotFound | PlayerNotFound => Code::NotFound,
        GameExists | PlayerExists | NameTaken | RequestIdReused => Code::AlreadyExists,
        NotYourTurn | GameNotStarted | GameStarted | GameFull | GameFinished | GameNotFinished
        | NoPlayers | NotPlaying | UndoNotAllowed | NothingToUndo | NoBoardFound | TooComplex
        | NoRollsLeft | ChallengePending | NoChallenge | RulesForbid | Paused => {
            Code::FailedPrecondition
        }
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
