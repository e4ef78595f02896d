//! The terminal, borrowed: however this value goes, the terminal is put back as it was.

use std::{
    env,
    io::{self, Write},
    thread,
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{self, Event},
    execute, queue,
    style::{Attribute, Print, SetAttribute},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
        EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use tokio::sync::mpsc;

use super::line::Line;

/// In characters.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub struct Tty {
    events: mpsc::Receiver<io::Result<Option<Event>>>,
    has_colour: bool,
    /// What each row shows, so that only changes are sent.
    rows: Vec<String>,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        let (sender, events) = mpsc::channel(16);
        let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        // Made first, so that it undoes an `enter` that fails halfway.
        let tty = Self { events, has_colour, rows: Vec::new() };
        enter()?;
        // The first poll sets up the watch for resizes, which must be there before the first paint.
        event::poll(std::time::Duration::ZERO)?;
        #[cfg(unix)]
        report_hang_up(sender.clone());
        thread::spawn(move || while sender.blocking_send(event::read().map(Some)).is_ok() {});
        Ok(tty)
    }

    /// Some terminals, such as a serial line's, do not know their size.
    pub fn size() -> Size {
        let known = reported_size().ok().filter(|(width, height)| *width > 0 && *height > 0);
        let (width, height) = known.unwrap_or((80, 24));
        Size { width: width.into(), height: height.into() }
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// `None` once the terminal is gone.
    pub async fn next_event(&mut self) -> io::Result<Option<Event>> {
        self.events.recv().await.unwrap_or(Ok(None))
    }

    pub fn paint(&mut self, frame: &[Line]) -> io::Result<()> {
        let rows: Vec<_> = frame.iter().map(|line| line.encode(self.has_colour)).collect();
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        if rows.len() != self.rows.len() {
            self.forget();
            queue!(bytes, Clear(ClearType::All))?;
        }
        for (index, row) in rows.iter().enumerate() {
            if self.rows.get(index) != Some(row) {
                queue!(bytes, MoveTo(0, index as u16), Clear(ClearType::CurrentLine), Print(row))?;
            }
        }
        self.rows = rows;
        queue!(bytes, EndSynchronizedUpdate)?;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }

    /// Makes the next paint a whole one.
    pub fn forget(&mut self) {
        self.rows.clear();
    }

    /// Does what Ctrl-Z does where the terminal is not in raw mode.
    pub fn suspend(&mut self) -> io::Result<()> {
        leave()?;
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.forget();
        enter()
    }

    /// Leaves a last frame in the scrollback.
    pub fn leave_showing(self, frame: &[Line]) -> io::Result<()> {
        let rows: Vec<_> = frame.iter().map(|line| line.encode(self.has_colour)).collect();
        drop(self);
        writeln!(io::stdout(), "{}", rows.join("\n").trim_end())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        // If this fails, the terminal is gone.
        let _ = leave();
    }
}

/// crossterm spins on a terminal that is gone, and only a terminal's own session gets SIGHUP.
#[cfg(unix)]
fn report_hang_up(events: mpsc::Sender<io::Result<Option<Event>>>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            let _ = events.blocking_send(Ok(None));
        }
    });
}

/// Of the terminal that is painted. crossterm would ask the one that controls the process.
#[cfg(unix)]
fn reported_size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

#[cfg(not(unix))]
use terminal::size as reported_size;

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)
}

fn leave() -> io::Result<()> {
    let plain = SetAttribute(Attribute::Reset);
    let screen = execute!(io::stdout(), plain, EnableLineWrap, Show, LeaveAlternateScreen);
    terminal::disable_raw_mode().and(screen)
}
