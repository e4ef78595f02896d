use std::time::Instant;

use tonic::Code;

use super::{routes::Route, trace};
use crate::metrics::Metrics;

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

/// Counts a call when it is dropped, so that one whose caller hung up is counted too.
pub struct Tally<'a> {
    route: &'a Route,
    metrics: &'a Metrics,
    is_traced: bool,
    began: Instant,
    pub code: Code,
}

impl<'a> Tally<'a> {
    pub fn begin(route: &'a Route, metrics: &'a Metrics, is_traced: bool) -> Self {
        Self { route, metrics, is_traced, began: Instant::now(), code: Code::Cancelled }
    }
}

impl Drop for Tally<'_> {
    fn drop(&mut self) {
        let (code, took) = (CODE_NAMES[self.code as usize], self.began.elapsed());
        let labels = [("method", self.route.name), ("code", code)];
        match self.code {
            Code::Ok => self.route.successes.inc(),
            _ => self.metrics.calls.get_or_create(&labels).inc(),
        };
        self.route.seconds.observe(took.as_secs_f64());
        if self.is_traced {
            trace::note_outcome(self.code, code);
        }
        tracing::debug!(code, ?took, "answered");
    }
}
