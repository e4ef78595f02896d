//! A process's CPU time and memory, from `/proc`.

use std::{fs, path::Path, time::Duration};

use super::{
    common::{memory_kib, postgres::Database},
    disk,
};

/// The unit of times in `/proc`, whatever the kernel's own.
const TICK: Duration = Duration::from_millis(10);

struct Stat {
    parent: u32,
    /// User and system time, with that of children that have ended.
    cpu: Duration,
}

fn stat(pid: u32) -> Option<Stat> {
    let line = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<_> = line.rsplit_once(") ")?.1.split(' ').collect();
    let ticks: u32 = fields[11..15].iter().map(|field| field.parse::<u32>().unwrap()).sum();
    Some(Stat { parent: fields[1].parse().unwrap(), cpu: TICK * ticks })
}

pub fn cpu(pid: u32) -> Duration {
    stat(pid).expect("the process is running").cpu
}

pub fn cpu_with_children(pid: u32) -> Duration {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let all = entries.filter_map(|entry| stat(entry.file_name().to_str()?.parse().ok()?));
    cpu(pid) + all.filter(|other| other.parent == pid).map(|child| child.cpu).sum::<Duration>()
}

pub fn resident_kib(pid: u32) -> f64 {
    memory_kib(pid, "VmRSS") as f64
}

/// The process whose children do the database's work.
pub fn postmaster(database: &Database) -> u32 {
    disk::assert_on_disk(Path::new(&database.sql("SHOW data_directory")), "TMPDIR");
    let pid_file = database.sql("SELECT pg_read_file('postmaster.pid')");
    pid_file.lines().next().unwrap().parse().unwrap()
}

/// The CPU time of a server, and of its PostgreSQL if it has one.
#[derive(Clone, Copy)]
pub struct Meter {
    pub server: u32,
    pub postmaster: Option<u32>,
}

impl Meter {
    pub fn read(self) -> [Duration; 2] {
        [cpu(self.server), self.postmaster.map(cpu_with_children).unwrap_or_default()]
    }

    /// The result gives the CPU time used from now on: by the server, PostgreSQL and `driver`.
    pub fn start(self, driver: u32) -> impl Fn() -> [Duration; 3] {
        let read = move || {
            let [server, database] = self.read();
            [server, database, cpu(driver)]
        };
        let before = read();
        move || {
            let after = read();
            [0, 1, 2].map(|at| after[at].saturating_sub(before[at]))
        }
    }
}
