//! The commands of a host and of an operator, as the real binary.

#[path = "../common/mod.rs"]
mod common;

mod games;
mod host;
mod manual;

use std::{
    io::Write,
    process::{Command, Stdio},
};

#[derive(Debug)]
struct Ended {
    is_ok: bool,
    out: String,
    err: String,
}

impl Ended {
    #[track_caller]
    fn out(self) -> String {
        assert!(self.is_ok, "{self:#?}");
        self.out
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(!self.is_ok && self.err.contains(cause), "{self:#?}");
    }
}

fn run(command: &mut Command, input: &str) -> Ended {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // One that asks nothing may have ended already.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ended { is_ok: output.status.success(), out, err }
}
