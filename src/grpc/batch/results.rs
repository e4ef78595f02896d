//! Gathers a batch's results within the bytes of one reply, and counts each command.

use parking_lot::Mutex;

use crate::{
    error::{Error, Result},
    grpc::code_name,
    metrics::Metrics,
    proto::{
        BatchResponse, BatchResult, Failure, MAX_REPLY_BYTES, Omitted,
        batch_result::Result as Outcome,
    },
};

pub struct Results<'a> {
    /// Each command's.
    methods: Vec<&'static str>,
    /// With the sum of their bytes.
    gathered: Mutex<(Vec<BatchResult>, usize)>,
    metrics: &'a Metrics,
}

impl<'a> Results<'a> {
    pub fn new(methods: Vec<&'static str>, metrics: &'a Metrics) -> Self {
        let results = methods.iter().map(|_| BatchResult::default()).collect();
        Self { methods, gathered: Mutex::new((results, 0)), metrics }
    }

    pub fn put(&self, place: usize, outcome: Result<Outcome>) {
        let mut outcome = outcome.unwrap_or_else(|error| Outcome::Failure(error.into()));
        let code = if let Outcome::Failure(failure) = &outcome { failure.code } else { 0 };
        let labels = [("method", self.methods[place]), ("code", code_name(code.into()))];
        self.metrics.calls.get_or_create(&labels).inc();

        let (results, bytes) = &mut *self.gathered.lock();
        let length = outcome.encoded_len();
        if *bytes + length <= MAX_REPLY_BYTES {
            *bytes += length;
        } else {
            outcome = match outcome {
                Outcome::Failure(Failure { reason, code, retry_delay, .. }) => {
                    Outcome::Failure(Failure { reason, code, retry_delay, ..Failure::default() })
                }
                _ => Outcome::Omitted(Omitted {}),
            };
        }
        results[place].result = Some(outcome);
    }

    /// Gives `error` to each command that has no result yet.
    pub fn fail_the_rest(&self, error: Error) {
        let failure = Failure::from(error);
        for place in 0..self.methods.len() {
            if self.gathered.lock().0[place].result.is_none() {
                self.put(place, Ok(Outcome::Failure(failure.clone())));
            }
        }
    }

    pub fn into_reply(self) -> BatchResponse {
        BatchResponse { results: self.gathered.into_inner().0 }
    }
}
