//! A server with no socket and no file, for a game at one terminal.

use std::{future::ready, io, net::Ipv4Addr};

use hyper_util::rt::TokioIo;
use tokio_util::sync::CancellationToken;
use tonic::transport::{Channel, Endpoint};

use super::{Options, service::Service};

/// It serves for as long as the runtime lasts.
pub async fn in_process() -> anyhow::Result<Channel> {
    let options = Options { store: ":memory:".to_owned(), ..Options::default() };
    let service = Service::open(&options, None).await?;
    service.start_tasks(&options).running.detach_all();
    let connect = tower::service_fn(move |_| {
        let (client, server) = tokio::io::duplex(64 << 10);
        let slot = service.limits.connections.open(Ipv4Addr::LOCALHOST.into());
        let connections = service.connections.clone();
        tokio::spawn(async move {
            connections.accept(Box::new(server), slot, &CancellationToken::new()).await
        });
        ready(io::Result::Ok(TokioIo::new(client)))
    });
    Ok(Endpoint::from_static("http://in-process").connect_with_connector(connect).await?)
}
