//! Lets a call in, and has its reply hold the call's share of the limits.

use std::{convert::Infallible, sync::Arc};

use http::Response;
use tonic::{Code, Status, body::Body};

use super::{Admitted, Answer, Call, Context, Next, Reply, reply, trace};
use crate::{
    access::{Audience, CallPermit, Caller, Connection},
    error::{Error, Result},
    metrics::Counted,
};

pub fn admit(context: &Arc<Context>, call: Call, next: &Next<Admitted, Status>) -> Answer<Status> {
    Box::pin(admit_and_run(context.clone(), call, next.clone()))
}

async fn admit_and_run(
    context: Arc<Context>,
    call: Call,
    next: Next<Admitted, Status>,
) -> Result<Response<Reply>, Status> {
    let Context { authenticator, limits, .. } = &*context;
    let policy = call.route.policy;
    let guesser = (policy.audience == Audience::Strangers)
        .then(|| authenticator.proxies.client(call.connection.peer, call.request.headers()));
    let caller = match policy.audience {
        Audience::Probes | Audience::Tools | Audience::Strangers => authenticator.stranger(guesser),
        Audience::Roles(_) => {
            let caller = authenticator.identify(call.request.headers(), &call.connection).await?;
            if context.is_traced {
                trace::note_tenant(&caller.tenant);
            }
            caller
        }
    };
    let mut permit = limits.begin_call(&caller, &policy, &call.connection)?;
    let guess = guesser.map(|address| authenticator.guesses.take(address)).transpose()?;
    let (holder, charge) = (caller.token().map(|_| caller.clone()), limits.charge(&caller));
    let reader = policy.is_read.then(|| caller.clone());

    let mut interruption = None;
    let authorized = policy.authorize(&caller).and_then(|()| {
        if call.route.method.streams_replies {
            let connection = call.connection.clone();
            interruption = Some(Box::pin(open_stream(&context, &caller, &mut permit, connection)?));
        }
        Ok(())
    });
    let outcome = match authorized {
        Ok(()) => next.run(Admitted { call, caller }).await,
        Err(refusal) => Err(refusal.into()),
    };
    if let Some(guess) = guess.filter(|_| reply::code(&outcome) != Code::NotFound) {
        guess.give_back();
    }

    // These refusals can come before the game's lock, under which a token is found to be void. Its
    // holder must hear that first, since nothing else that it mends will help.
    if let Some(token) = holder.as_ref().and_then(Caller::token)
        && matches!(reply::code(&outcome), Code::InvalidArgument | Code::PermissionDenied)
    {
        Box::pin(authenticator.confirm_token(token)).await?;
    }
    let mut response = outcome?;
    // A read can wait, as `ReadFeed` does, and its key may have been withdrawn meanwhile.
    if let Some(reader) = &reader {
        authenticator.confirm_key(reader)?;
    }
    match interruption {
        Some(interruption) => response.body_mut().hold_stream(interruption),
        None => response.body_mut().hold_call(permit, charge, policy.is_read),
    }
    Ok(response)
}

pub fn line_up(
    context: &Arc<Context>,
    admitted: Admitted,
    next: &Next<Admitted, Infallible, Body>,
) -> Answer<Infallible, Body> {
    if !admitted.call.route.policy.is_heavy {
        return next.run(admitted);
    }
    let (context, caller, answer) = (context.clone(), admitted.caller.clone(), next.run(admitted));
    Box::pin(async move {
        let _turn = context.limits.tokens.wait_for_heavy_call(&caller).await;
        answer.await
    })
}

/// Gives a future that holds a stream's place, and ends with the cause if the stream must end.
fn open_stream(
    context: &Context,
    caller: &Caller,
    call: &mut CallPermit,
    connection: Arc<Connection>,
) -> Result<impl Future<Output = Error> + use<>> {
    let mut permit = context.limits.begin_stream(caller, call)?;
    let withdrawal = context.authenticator.withdrawal(caller);
    let counted = Counted::new(&context.metrics.streams);
    Ok(async move {
        let _counted = counted;
        tokio::select! {
            biased;
            cause = connection.closing() => cause,
            cause = withdrawal => cause,
            cause = permit.displacement() => cause,
        }
    })
}
