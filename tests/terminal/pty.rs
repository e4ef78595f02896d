//! The binary on a pseudo-terminal, whose screen an emulator keeps.

use std::{
    fs::File,
    io::{Read, Write},
    os::unix::process::CommandExt,
    process::Command,
    sync::{Arc, Weak, mpsc},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{Mode, OFlags},
    io::{FdFlags, fcntl_setfd},
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
    termios::{Winsize, tcgetattr, tcsetwinsize},
};

use crate::common::{PATIENCE, Process, eventually};

pub struct Pty {
    child: Process,
    master: Arc<File>,
    output: mpsc::Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Pty {
    pub fn start(mut command: Command, width: u16, height: u16) -> Self {
        let master = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        grantpt(&master).unwrap();
        unlockpt(&master).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(ptsname(&master, []).unwrap(), flags, Mode::empty()).unwrap();
        set_size(&master, width, height);
        let modes_before = modes(&master);

        let side = || slave.try_clone().unwrap();
        // A group of its own, or Ctrl-Z would stop the tests too.
        command.stdin(side()).stdout(side()).stderr(side()).process_group(0);
        let child = command.spawn().unwrap();

        let ((sender, output), master) = (mpsc::channel(), Arc::new(master));
        let reader = Arc::downgrade(&master);
        thread::spawn(move || forward_frames(&reader, &sender));
        Self {
            child: Process(child),
            master,
            output,
            emulator: vt100::Parser::new(height, width, 0),
            modes_before,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn press(&mut self, keys: &str) {
        (&*self.master).write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child.0), signal).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.emulator.screen_mut().set_size(height, width);
        set_size(&self.master, width, height);
        self.signal(Signal::WINCH);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            assert!(self.read(deadline), "it ended on:\n{}", self.screen().contents());
        }
    }

    /// Waits until it has stopped itself.
    pub fn wait_for_stop(&self) {
        let pid = Some(Pid::from_child(&self.child.0));
        let status = rustix::process::waitpid(pid, rustix::process::WaitOptions::UNTRACED);
        assert!(status.unwrap().unwrap().1.stopped());
    }

    /// Gives the exit code, having checked that the terminal is as it was.
    #[track_caller]
    pub fn finish(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        self.assert_restored();
        self.child.0.wait().unwrap().code()
    }

    /// Gives the exit code.
    pub fn signal_until_it_ends(&mut self, signal: Signal) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.child.0.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it goes on");
            self.signal(signal);
            thread::sleep(Duration::from_micros(200));
        }
        self.finish()
    }

    /// Takes the terminal away, with no signal, and gives the exit code.
    pub async fn hang_up(mut self) -> Option<i32> {
        self.master = Arc::new(File::open("/dev/null").unwrap());
        eventually("it ends", async || self.child.0.try_wait().unwrap()).await.code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(modes(&self.master), self.modes_before);
    }

    /// Whether there was more.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let is_stuck = bytes == Err(mpsc::RecvTimeoutError::Timeout);
        assert!(!is_stuck, "stuck on:\n{}", self.screen().contents());
        bytes.map(|bytes| self.emulator.process(&bytes)).is_ok()
    }
}

/// Lets go of the terminal now and then, so that its owner can close it.
fn forward_frames(master: &Weak<File>, frames: &mpsc::Sender<Vec<u8>>) {
    let (mut bytes, mut held) = ([0; 4096], Vec::new());
    let pause = Timespec::try_from(Duration::from_millis(50)).unwrap();
    while let Some(master) = master.upgrade() {
        if poll(&mut [PollFd::new(&master, PollFlags::IN)], Some(&pause)) != Ok(1) {
            continue;
        }
        let Ok(count @ 1..) = (&*master).read(&mut bytes) else { return };
        held.extend(&bytes[..count]);
        if !is_mid_frame(&held) {
            let _ = frames.send(std::mem::take(&mut held));
        }
    }
}

/// Like a real terminal, the emulator is not shown half of a synchronized update.
fn is_mid_frame(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.rfind("[?2026h") > text.rfind("[?2026l")
}

fn set_size(master: &File, ws_col: u16, ws_row: u16) {
    tcsetwinsize(master, Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}

fn modes(master: &File) -> String {
    format!("{:?}", tcgetattr(master).unwrap())
}
