//! The signals that would otherwise end the process with the terminal in disorder.

use std::io;

/// SIGHUP's number. A terminal that goes without sending it stands for it.
pub const HANG_UP: u8 = 1;
/// SIGINT's number. On the screen, Ctrl-C is a key and stands for it.
pub const INTERRUPT: u8 = 2;

#[cfg(unix)]
pub struct Signals(Vec<(u8, tokio::signal::unix::Signal)>);

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind as Kind, signal};

        // Listening for a hang-up would undo `nohup`, which always takes the terminal away.
        let hangup = io::IsTerminal::is_terminal(&io::stdout()).then(Kind::hangup);
        let kinds = [Kind::interrupt(), Kind::quit(), Kind::terminate()];
        let listen = |kind: Kind| Ok((kind.as_raw_value() as u8, signal(kind)?));
        kinds.into_iter().chain(hangup).map(listen).collect::<Result<_, _>>().map(Self)
    }

    /// The number of the next one to arrive.
    pub async fn next(&mut self) -> u8 {
        let arrivals = self.0.iter_mut().map(|(number, signal)| {
            Box::pin(async {
                signal.recv().await;
                *number
            })
        });
        futures_util::future::select_all(arrivals).await.0
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn next(&mut self) -> u8 {
        self.0.recv().await;
        INTERRUPT
    }
}

impl Signals {
    pub async fn next_but_hang_up(&mut self) -> u8 {
        loop {
            let number = self.next().await;
            if number != HANG_UP {
                return number;
            }
        }
    }
}
