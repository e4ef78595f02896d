//! The binary, with pipes on every side.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
};

use crate::common::{PATIENCE, Process, binary};

/// On the classic board, the second player wins in seven rolls, over the ladders from 1, 51 and 80.
/// The first throws twos.
pub const BOB_WINS: &str = "2,1,2,6,2,6,2,1,2,2,2,6,2,5";

/// `arguments` are split at spaces.
pub fn snakeladder(folder: &Path, arguments: &str) -> Command {
    let mut command = binary();
    command.args(arguments.split(' ')).current_dir(folder).env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

pub struct Running {
    child: Process,
    lines: mpsc::Receiver<String>,
    printed: String,
}

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child: Process(child), lines, printed: String::new() }
    }

    pub fn send(&mut self, input: &str) {
        // One that has refused its arguments reads nothing, and its exit code will say so.
        let _ = self.child.0.stdin.as_ref().unwrap().write_all(input.as_bytes());
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) {
        while !self.printed.contains(wanted) {
            assert!(self.read_line().is_some(), "it ended after:\n{}", self.printed);
        }
    }

    /// Ends its input, and waits for it to end.
    #[track_caller]
    pub fn finish(mut self) -> Ended {
        drop(self.child.0.stdin.take());
        while self.read_line().is_some() {}
        let mut err = String::new();
        self.child.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        Ended { code: self.child.0.wait().unwrap().code(), out: self.printed.clone(), err }
    }

    #[track_caller]
    fn read_line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(mpsc::RecvTimeoutError::Timeout), "stuck after:\n{}", self.printed);
        line.ok().inspect(|line| self.printed += &format!("{line}\n"))
    }
}

impl Ended {
    /// The lines that tell of the game, without the boards before and after them.
    #[track_caller]
    pub fn story(&self) -> Vec<&str> {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.out.lines().filter(|line| line.ends_with(['.', '!'])).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(matches!(self.code, Some(1 | 2)) && self.err.contains(cause), "{self:#?}");
    }
}

#[track_caller]
pub fn run(folder: &Path, arguments: &str, input: &str) -> Ended {
    let mut running = Running::start(snakeladder(folder, arguments));
    running.send(input);
    running.finish()
}
