//! Makes a `tower` layer of a function.

use std::{
    convert::Infallible,
    future::ready,
    sync::Arc,
    task::{Context, Poll},
};

use futures_util::future::BoxFuture;
use http::Response;
use tower::{Layer, Service, layer::layer_fn};

use super::Reply;

/// It is boxed. Otherwise each layer would hold and copy the futures of all those below it, and the
/// stack's type would take minutes to compile.
pub type Answer<Error = Infallible, Body = Reply> =
    BoxFuture<'static, Result<Response<Body>, Error>>;

/// The layers below one, which take a `Request`.
pub struct Next<Request, Error = Infallible, Body = Reply>(
    Arc<dyn Fn(Request) -> Answer<Error, Body> + Send + Sync>,
);

impl<Request, Error, Body> Next<Request, Error, Body> {
    pub fn new(run: impl Fn(Request) -> Answer<Error, Body> + Send + Sync + 'static) -> Self {
        Self(Arc::new(run))
    }

    pub fn run(&self, request: Request) -> Answer<Error, Body> {
        (self.0)(request)
    }
}

impl<Request, Error, Body> Clone for Next<Request, Error, Body> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Request, Error, Body> Service<Request> for Next<Request, Error, Body> {
    type Response = Response<Body>;
    type Error = Error;
    type Future = Answer<Error, Body>;

    /// A layer that has no room refuses the call, so none ever makes it wait.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        self.run(request)
    }
}

/// A layer that runs `function(request, next)`. A function that has nothing to do for a request
/// returns `next.run(request)`, and then costs it no memory and no polling.
pub fn from_fn<Request, Inner, Error, Body>(
    function: impl Fn(Request, &Inner) -> Answer<Error, Body> + Clone + Send + Sync + 'static,
) -> impl Layer<Inner, Service = Next<Request, Error, Body>>
where
    Inner: Send + Sync + 'static,
{
    layer_fn(move |inner: Inner| {
        let function = function.clone();
        Next::new(move |request| function(request, &inner))
    })
}

/// A layer that runs `function(state, request, next)`.
pub fn with_state<State, Request, Inner, Error, Body>(
    state: Arc<State>,
    function: fn(&Arc<State>, Request, &Inner) -> Answer<Error, Body>,
) -> impl Layer<Inner, Service = Next<Request, Error, Body>>
where
    State: Send + Sync + 'static,
    Request: 'static,
    Inner: Send + Sync + 'static,
    Error: 'static,
    Body: 'static,
{
    from_fn(move |request, inner: &Inner| function(&state, request, inner))
}

/// Answers without the layers below.
pub fn answer(response: Response<Reply>) -> Answer {
    Box::pin(ready(Ok(response)))
}
