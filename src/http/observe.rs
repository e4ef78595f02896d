//! Gives each call a span, and counts and logs it on its way out.

use std::{sync::Arc, time::Instant};

use prometheus_client::metrics::{counter::Counter, histogram::Histogram};
use tonic::{Code, Status};
use tracing::Instrument;

use super::{Answer, Call, Context, Next, Route, reply, trace};
use crate::{
    grpc::{CallIds, code_name},
    metrics::Metrics,
};

/// They are looked up once, and not on every call.
pub struct MethodMetrics {
    successes: Counter,
    seconds: Histogram,
}

impl MethodMetrics {
    pub fn new(method: &'static str, metrics: &Metrics) -> Self {
        Self {
            successes: metrics.calls.get_or_create_owned(&[("method", method), ("code", "OK")]),
            seconds: metrics.call_seconds.get_or_create_owned(&[("method", method)]),
        }
    }
}

pub fn observe(context: &Arc<Context>, call: Call, next: &Next<Call, Status>) -> Answer {
    let span = match context.is_traced {
        true => trace::exported(&call),
        false => trace::for_logs(&call.route.method),
    };
    let method = call.route.method.name();
    let (context, route, answer) = (context.clone(), call.route.clone(), next.run(call));
    let observed = async move {
        let mut metrics =
            CallMetrics { context, route, began: Instant::now(), code: Code::Cancelled };
        let outcome = answer.await;
        metrics.end_with(reply::code(&outcome));
        Ok(outcome.unwrap_or_else(Status::into_http))
    };
    Box::pin(CallIds::of_call(method, observed).instrument(span))
}

/// Counts a call when it is dropped, so that one whose caller hung up is counted too.
struct CallMetrics {
    context: Arc<Context>,
    route: Arc<Route>,
    began: Instant,
    code: Code,
}

impl CallMetrics {
    fn end_with(&mut self, code: Code) {
        self.code = code;
    }
}

impl Drop for CallMetrics {
    fn drop(&mut self) {
        let (code, took) = (code_name(self.code), self.began.elapsed());
        let labels = [("method", self.route.method.name()), ("code", code)];
        match self.code {
            Code::Ok => self.route.metrics.successes.inc(),
            _ => self.context.metrics.calls.get_or_create(&labels).inc(),
        };
        self.route.metrics.seconds.observe(took.as_secs_f64());
        if self.context.is_traced {
            trace::note_outcome(self.code, code);
        }
        tracing::debug!(code, ?took, "answered");
    }
}
