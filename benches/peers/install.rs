//! Finds the programs that the peers need, or says what to install.

use std::{env, ffi::OsString, fs, path::Path, process::Command};

use crate::support::{disk, give_up};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const OLDEST_NODE: u32 = 22;
const VALKEY: &str = "SNAKELADDER_BENCH_VALKEY";

/// Checks for Valkey and Node, and installs the npm packages if the lock file is newer than they.
pub fn prepare() {
    if printed(Command::new(valkey()).arg("--version")).is_none() {
        give_up(&format!(
            "{} did not run. Install Valkey, for example with\n\n    \
             micromamba create -y -p target/valkey -c conda-forge valkey-server\n\n\
             Then put valkey-server on the PATH, or set {VALKEY}=target/valkey/bin/valkey-server",
            valkey().display()
        ));
    }

    let needed = format!("the peers need Node {OLDEST_NODE} or later on the PATH");
    let Some(version) = printed(Command::new("node").arg("--version")) else {
        give_up(&format!("node was not found; {needed}"));
    };
    if version.split(['v', '.']).find_map(|part| part.parse().ok()) < Some(OLDEST_NODE) {
        give_up(&format!("node is {version}; {needed}"));
    }

    // npm writes its own copy of the lock file last.
    let written = |file| fs::metadata(Path::new(FOLDER).join(file)).ok()?.modified().ok();
    if written("node_modules/.package-lock.json") < written("package-lock.json") {
        eprintln!("Installing the peers");
        let installed = Command::new("npm").arg("ci").current_dir(FOLDER).status();
        if !installed.is_ok_and(|status| status.success()) {
            give_up(&format!("`npm ci` failed in {FOLDER}"));
        }
    }
}

pub fn valkey() -> OsString {
    env::var_os(VALKEY).unwrap_or_else(|| "valkey-server".into())
}

/// The program itself. The package's launcher would hide its CPU time, and leave it running.
pub fn workerd() -> String {
    printed(node().args(["--print", "require('workerd').default"])).expect("workerd is installed")
}

/// Python, with the contract's client generated for it.
pub fn python() -> Command {
    let (program, client) = (env::var_os("PYTHON"), disk::lasting_folder().join("python"));
    let python = || Command::new(program.as_deref().unwrap_or("python3".as_ref()));
    fs::create_dir_all(&client).unwrap();
    let contract = fs::read_dir("proto/snakeladder/v1").unwrap().map(|file| file.unwrap().path());
    let outputs =
        ["python", "grpc_python"].map(|kind| format!("--{kind}_out={}", client.display()));
    if printed(python().args(["-m", "grpc_tools.protoc", "-Iproto"]).args(outputs).args(contract))
        .is_none()
    {
        give_up("install examples/python/requirements.txt for python3, or for one named by PYTHON");
    }
    let mut python = python();
    python.env("PYTHONPATH", client);
    python
}

pub fn node() -> Command {
    let mut node = Command::new("node");
    node.current_dir(FOLDER).env("NODE_ENV", "production");
    node
}

fn printed(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
