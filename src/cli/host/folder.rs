//! The folder in which `host` keeps its games and its secrets, for its user alone.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    io::{self, Read, Seek, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::NamedTempFile;

use crate::{
    access::{line_for_key, new_key},
    cli::calls::fresh_id,
};

pub fn usual() -> Option<PathBuf> {
    let folders = choose_native_strategy().ok()?;
    // On Windows this is the local data folder. The roaming one can lie on a school's network.
    let data = if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() };
    Some(data.join("snakeladder"))
}

/// Only one process at a time has it, so that two which start together do not both serve.
pub struct Folder {
    path: PathBuf,
    /// Says where the latest server listened. Its lock is the folder's.
    listener: File,
}

pub struct Secrets {
    /// Lets the host start games.
    pub pass: String,
    /// Reaches the games that were started before.
    pub key: String,
}

pub enum Claim {
    /// This process is the server for as long as it keeps `lock`.
    Free { lock: File, last_port: Option<u16> },
    /// Another process is, and listens here.
    Running(SocketAddr),
}

impl Folder {
    /// Waits for any other process that is starting.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;
        let listener = open_or_create(&path.join("address"))?;
        listener.lock()?;
        Ok(Self { path: path.to_owned(), listener })
    }

    pub fn claim(&mut self) -> anyhow::Result<Claim> {
        let mut noted = Vec::new();
        self.listener.read_to_end(&mut noted)?;
        let noted = String::from_utf8_lossy(&noted).trim().parse::<SocketAddr>().ok();
        let lock = open_or_create(&self.path.join("running"))?;
        match (lock.try_lock(), noted) {
            (Ok(()), _) => Ok(Claim::Free { lock, last_port: noted.map(|noted| noted.port()) }),
            (Err(TryLockError::WouldBlock), Some(listener)) => Ok(Claim::Running(listener)),
            (Err(TryLockError::WouldBlock), None) => {
                bail!("another process is serving {}; stop it first", self.path.display())
            }
            (Err(TryLockError::Error(error)), _) => Err(error.into()),
        }
    }

    /// Lets the next process in.
    pub fn note_started(mut self, listener: SocketAddr) -> io::Result<()> {
        self.listener.set_len(0)?;
        self.listener.rewind()?;
        writeln!(self.listener, "{listener}")
    }

    pub fn secrets(&self) -> anyhow::Result<Secrets> {
        Ok(Secrets { pass: self.secret("pass", fresh_id)?, key: self.secret("key", new_key)? })
    }

    pub fn store(&self) -> anyhow::Result<String> {
        let path = self.path.join("games.db");
        let text = path.to_str().with_context(|| format!("{} is not Unicode", path.display()))?;
        Ok(text.to_owned())
    }

    /// Writes the file that lets in the host's key, and no other.
    pub fn keys_file(&self, secrets: &Secrets) -> anyhow::Result<PathBuf> {
        let line = line_for_key("@guests", &secrets.key).map_err(anyhow::Error::msg)?;
        self.write("keys.txt", &line)
    }

    /// A secret that is missing or damaged is made anew, since no game depends on it.
    fn secret(&self, name: &str, make: fn() -> String) -> anyhow::Result<String> {
        let (kept, new) = (fs::read_to_string(self.path.join(name)).unwrap_or_default(), make());
        let suits_a_link = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if kept.trim().len() == new.len() && kept.trim().bytes().all(suits_a_link) {
            return Ok(kept.trim().to_owned());
        }
        self.write(name, &new)?;
        Ok(new)
    }

    /// Only its owner can read a temporary file, and it appears whole or not at all.
    fn write(&self, name: &str, line: &str) -> anyhow::Result<PathBuf> {
        let path = self.path.join(name);
        let write = || {
            let mut draft = NamedTempFile::new_in(&self.path)?;
            writeln!(draft, "{line}")?;
            io::Result::Ok(draft.persist(&path)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

fn open_or_create(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
