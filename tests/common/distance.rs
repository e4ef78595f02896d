//! Puts a database on this machine at a distance.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::{mpsc, oneshot},
    task::spawn_blocking,
};

/// A relay that adds to every round trip. It has a thread of its own, so that load does not add more.
pub struct Distance {
    /// The database's URL, by way of the relay.
    pub url: String,
    _stop: oneshot::Sender<()>,
}

impl Distance {
    pub fn to(url: &str, round_trip: Duration) -> Self {
        let port = url.parse::<tokio_postgres::Config>().unwrap().get_ports()[0];
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let own_port = listener.local_addr().unwrap().port();
        let accept = async move {
            let listener = TcpListener::from_std(listener).unwrap();
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, port, round_trip));
            }
        };
        let (_stop, stopped) = oneshot::channel();
        thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.spawn(accept);
            _ = runtime.block_on(stopped);
        });
        Self { url: url.replace(&format!(":{port}/"), &format!(":{own_port}/")), _stop }
    }
}

async fn relay(client: TcpStream, port: u16, round_trip: Duration) -> io::Result<()> {
    let server = TcpStream::connect(("127.0.0.1", port)).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) =
        (client.into_split(), server.into_split());
    // The replies take the whole delay, since each wait overshoots a little.
    let requests = carry(from_client, to_server, Duration::ZERO);
    tokio::try_join!(requests, carry(from_server, to_client, round_trip)).map(drop)
}

async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, delay: Duration) -> io::Result<()> {
    let (send, mut in_flight) = mpsc::unbounded_channel();
    let read = async move {
        let mut buffer = vec![0; 1 << 16];
        while let length @ 1.. = from.read(&mut buffer).await? {
            _ = send.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
        io::Result::Ok(())
    };
    let write = async move {
        while let Some((due, bytes)) = in_flight.recv().await {
            if due > Instant::now() {
                // Tokio's timer would add up to a millisecond.
                spawn_blocking(move || thread::sleep(due - Instant::now())).await?;
            }
            to.write_all(&bytes).await?;
        }
        Ok(())
    };
    tokio::try_join!(read, write).map(drop)
}
