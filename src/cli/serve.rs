use std::{io, net::SocketAddr, num::NonZeroUsize, process::ExitCode, thread};

use tokio::runtime::{Builder, Runtime};

use super::logging::Logging;
use crate::server::{Options, Server};

#[derive(clap::Args)]
pub struct Args {
    /// Threads that serve calls [default: half the cores; the store and analyses use the rest]
    #[arg(long, env = "SNAKELADDER_THREADS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    logging: Logging,
}

pub fn run(Args { threads, options, logging }: Args) -> anyhow::Result<ExitCode> {
    serve(threads, options, &logging, |_| Ok(()))
}

/// Serves until a signal comes. `on_listening` is told where, once calls can be made.
pub fn serve(
    threads: Option<u16>,
    mut options: Options,
    logging: &Logging,
    on_listening: impl FnOnce(SocketAddr) -> anyhow::Result<()>,
) -> anyhow::Result<ExitCode> {
    let telemetry = logging.start()?;
    options.is_traced = telemetry.traces.is_some();
    super::allow_many_connections();
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let runtime = runtime(threads.map_or(cores / 2, usize::from))?;
    let served = runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(options, None).await?;
        on_listening(server.local_addr())?;
        server.run(stop).await?;
        Ok(ExitCode::SUCCESS)
    });
    // A thread that is stuck on a disk must not keep the process alive.
    runtime.shutdown_background();
    served
}

/// One thread alone needs no work stealing, and is much cheaper without it.
fn runtime(threads: usize) -> io::Result<Runtime> {
    match threads {
        0 | 1 => Builder::new_current_thread().enable_all().build(),
        _ => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }
}

/// Listens from now on, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
