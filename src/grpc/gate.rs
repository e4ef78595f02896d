//! What every call passes before its handler: the limits, its credentials, the reading of its
//! request. On the way out it is counted and logged.

use std::{collections::HashMap, future::pending, sync::Arc};

use futures_util::FutureExt;
use http::{Request, Response, request::Parts};
use http_body_util::Full;
use hyper::body::Incoming;
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, body::Body};
use tonic_health::server::HealthReporter;
use tracing::{Instrument, Span};

use super::{
    Handlers, KeyFile, Limits,
    caller::{Caller, Credential, Doorman, UNKNOWN_KEY},
    intake::{self, Intake},
    limits::{Bound, Bounds, Permits},
    reply::{Hold, Reply},
    routes::{self, Access, Route},
    tally::Tally,
    trace,
};
use crate::{
    games::{Error, Games},
    metrics::{Counted, Metrics},
};

/// A larger request takes long enough to decode that it would hold up games.
const MOST_BYTES_DECODED_HERE: usize = 64 << 10;

pub struct Gate {
    routes: HashMap<String, Route>,
    doorman: Doorman,
    bounds: Arc<Bounds>,
    games: Arc<Games>,
    metrics: Arc<Metrics>,
    is_traced: bool,
}

impl Gate {
    pub fn new(
        games: Arc<Games>,
        keys: Option<Arc<KeyFile>>,
        limits: Limits,
        health: HealthReporter,
        metrics: Arc<Metrics>,
        is_traced: bool,
    ) -> Self {
        Self {
            routes: routes::all(Arc::new(Handlers { games: games.clone() }), health, &metrics),
            doorman: Doorman::new(keys, games.clone()),
            bounds: Arc::new(Bounds::new(limits)),
            games,
            metrics,
            is_traced,
        }
    }

    /// Runs until it is dropped.
    pub async fn clean_up(self: Arc<Self>) {
        self.bounds.clean_up().await;
    }

    /// Answers one call. If it is a stream, `closing` ends it.
    pub async fn answer(
        &self,
        request: Request<Incoming>,
        closing: &CancellationToken,
    ) -> Response<Reply> {
        let Some(route) = self.routes.get(request.uri().path()) else {
            intake::discard(request.into_body());
            return refusal(Status::unimplemented(
                "there is no such method; reflection lists them",
            ));
        };
        let span = match self.is_traced {
            true => trace::exported(route, request.headers()),
            false => trace::for_logs(route),
        };
        let call = async {
            let mut tally = Tally::begin(route, &self.metrics, self.is_traced);
            let room_for_anyone = match route.access {
                Access::Health => Some(&self.bounds.health),
                Access::Reflection => Some(&self.bounds.reflection),
                Access::Keys | Access::KeysAndSeats => None,
            };
            let admitted = if let Some(room) = room_for_anyone {
                self.admit_anyone(route, room, request, closing).await
            } else {
                let (head, mut body) = request.into_parts();
                let admitted = self.admit(route, head, &mut body, closing).await;
                admitted.inspect_err(|_| intake::discard(body))
            };
            let response = admitted.unwrap_or_else(|error| refusal(error.into()));
            // A call that fails has its status in the headers.
            let status = response.headers().get(Status::GRPC_STATUS);
            tally.code = status.map_or(Code::Ok, |status| Code::from_bytes(status.as_bytes()));
            response
        };
        call.instrument(span).await
    }

    /// For the methods that need no key, and have room of their own.
    async fn admit_anyone(
        &self,
        route: &Route,
        room: &Bound,
        request: Request<Incoming>,
        closing: &CancellationToken,
    ) -> Result<Response<Reply>, Error> {
        let call = room.take(1)?;
        let Ok(response) = (route.dispatch)(request.map(Body::new)).await;
        let is_stream = route.method.is_server_streaming();
        let hold = if is_stream { self.stream(None, (call, None), closing) } else { Hold::Nothing };
        Ok(response.map(|body| Reply::new(body, hold)))
    }

    async fn admit(
        &self,
        route: &Route,
        head: Parts,
        body: &mut Incoming,
        closing: &CancellationToken,
    ) -> Result<Response<Reply>, Error> {
        let bounds = &self.bounds;
        let call = bounds.calls.take(1)?;
        let caller = self.doorman.identify(&head.headers).await?;
        if self.is_traced {
            trace::note_tenant(&caller.tenant);
        }
        bounds.check_rate(&caller)?;
        if caller.seat().is_some() && route.access != Access::KeysAndSeats {
            return Err(Error::NotAllowed(
                "a seat token may only roll, leave and read its game; this needs an API key",
            ));
        }
        let hold = if route.method.is_server_streaming() {
            let permits = (bounds.streams.take(1)?, bounds.streams_of_seat.take(&caller)?);
            self.stream(Some(&caller), permits, closing)
        } else {
            let permits = (call, bounds.calls_of_seat.take(&caller)?);
            Hold::Call { permits, bounds: bounds.clone(), is_read: route.is_read }
        };
        let response = self.dispatch(route, caller, head, body).await?;
        Ok(response.map(|body| Reply::new(body, hold)))
    }

    async fn dispatch(
        &self,
        route: &Route,
        caller: Caller,
        mut head: Parts,
        body: &mut Incoming,
    ) -> Result<Response<Body>, Error> {
        let mut intake = Intake::read(body, &caller, &self.bounds).await?;
        let (tenant, input) = (caller.tenant.clone(), route.method.input());
        head.extensions.insert(caller);
        let body = Body::new(Full::new(intake.bytes.clone()));
        let mut call = (route.dispatch)(Request::from_parts(head, body));

        if intake.bytes.len() <= MOST_BYTES_DECODED_HERE {
            intake.weigh(&input, &self.bounds)?;
        } else {
            let (bounds, span) = (self.bounds.clone(), Span::current());
            // A handler's first poll decodes its request and checks the fields.
            let begin = move || {
                intake.weigh(&input, &bounds)?;
                let early = span.in_scope(|| (&mut call).now_or_never());
                Ok::<_, Error>((early, call, intake))
            };
            let early;
            (early, call, intake) = Box::pin(self.games.compute.run(&tenant, begin)).await??;
            if let Some(Ok(response)) = early {
                return Ok(response);
            }
        }
        let Ok(response) = call.await;
        drop(intake);
        Ok(response)
    }

    /// Holds a stream's permits, and ends it when its connection closes or its key is withdrawn.
    fn stream(
        &self,
        caller: Option<&Caller>,
        permits: Permits,
        closing: &CancellationToken,
    ) -> Hold {
        let withdrawn = match (caller, &self.doorman.keys) {
            (Some(Caller { tenant, credential: Credential::Key(digest) }), Some(keys)) => {
                keys.withdrawn(*digest, tenant.clone()).left_future()
            }
            _ => pending().right_future(),
        };
        let (closing, counted) = (closing.clone(), Counted::new(&self.metrics.streams));
        Hold::Stream(Box::pin(async move {
            let _held = (permits, counted);
            tokio::select! {
                biased;
                () = closing.cancelled() => Error::ShuttingDown,
                () = withdrawn => UNKNOWN_KEY,
            }
        }))
    }
}

fn refusal(status: Status) -> Response<Reply> {
    status.into_http::<Body>().map(|body| Reply::new(body, Hold::Nothing))
}
