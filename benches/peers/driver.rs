//! A program that makes load, and is told when each round begins and ends. `drive.js` says how.

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdout, Command, Stdio},
};

use serde_json::Value;
use tokio::time::sleep;

use crate::support::{Figures, Load, common::Process, process::Meter};

pub struct Driver {
    process: Process,
    output: BufReader<ChildStdout>,
}

impl Driver {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), process: Process(child) }
    }

    /// Like `snakeladder bench`, it warms up for a tenth of the time first.
    pub async fn measure(&mut self, load: Load, meter: Meter) -> Figures {
        self.tell(&format!("play {}", load.games));
        assert_eq!(self.hear(), "playing");
        sleep(load.duration / 10).await;
        let stopwatch = meter.start(self.process.0.id());
        self.tell("count");
        sleep(load.duration).await;
        let cpu = stopwatch();
        self.tell("rest");
        let report: Value = serde_json::from_str(&self.hear()).unwrap();
        Figures::new(&report, cpu, report["rolls"].as_f64().unwrap())
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{line}").expect("the driver is running");
    }

    fn hear(&mut self) -> String {
        (&mut self.output).lines().next().expect("the driver is running").unwrap()
    }
}
