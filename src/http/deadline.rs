//! The timeout that a caller sends with its call.

use std::{future::ready, time::Duration};

use futures_util::FutureExt;
use http::{HeaderMap, Response};
use tokio::time::{Instant, sleep_until, timeout_at};
use tonic::Status;

use super::{Answer, Call, Next, Protocol, Reply};
use crate::{
    error::{Error, Result},
    rules::Faults,
};

/// No connection lasts this long, and adding it to the time cannot overflow.
const MAX_TIMEOUT: Duration = Duration::from_hours(365 * 24 * 200);

pub fn enforce(call: Call, next: &Next<Call, Status>) -> Answer<Status> {
    let refuse = |error: Error| Box::pin(ready(Err(error.into())));
    match timeout(call.protocol, call.request.headers()) {
        Ok(None) => next.run(call),
        Ok(Some(Duration::ZERO)) => refuse(Error::DeadlineExceeded),
        Ok(Some(timeout)) => {
            Box::pin(by(Instant::now() + timeout.min(MAX_TIMEOUT), next.run(call)))
        }
        Err(malformed) => refuse(malformed),
    }
}

async fn by(deadline: Instant, answer: Answer<Status>) -> Result<Response<Reply>, Status> {
    let mut response =
        timeout_at(deadline, answer).await.map_err(|_| Error::DeadlineExceeded)??;
    response.body_mut().interrupt_on(sleep_until(deadline).map(|()| Error::DeadlineExceeded));
    Ok(response)
}

pub fn timeout(protocol: Protocol, headers: &HeaderMap) -> Result<Option<Duration>> {
    let (name, parse, form): (_, fn(&str) -> Option<Duration>, _) = match protocol {
        Protocol::ConnectUnary(_) | Protocol::ConnectStream(_) => {
            ("connect-timeout-ms", connect_timeout, "must be a number of milliseconds")
        }
        _ => ("grpc-timeout", grpc_timeout, "must be a number and a unit, such as 500m or 30S"),
    };
    let Some(value) = headers.get(name) else { return Ok(None) };
    let timeout = value.to_str().ok().and_then(parse);
    timeout.map(Some).ok_or_else(|| Faults::one(name, form).into())
}

fn connect_timeout(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_millis)
}

fn grpc_timeout(text: &str) -> Option<Duration> {
    let (amount, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let amount: u64 = amount.parse().ok()?;
    Some(match unit {
        "H" => Duration::from_secs(amount.saturating_mul(3600)),
        "M" => Duration::from_secs(amount.saturating_mul(60)),
        "S" => Duration::from_secs(amount),
        "m" => Duration::from_millis(amount),
        "u" => Duration::from_micros(amount),
        "n" => Duration::from_nanos(amount),
        _ => return None,
    })
}
