//! Opens, locks and migrates a file, and leaves one that is not ours untouched.

use std::{
    fs::{File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{Connections, Sqlite};
use crate::store::{OpenError, format::Format};

pub const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/001_games.sql"),
    concat!(
        include_str!("migrations/002_stamps.sql"),
        include_str!("migrations/002_feed.sql"),
        include_str!("migrations/002_indexes.sql")
    ),
    concat!(include_str!("migrations/003_guests.sql"), include_str!("migrations/003_lessons.sql")),
];

/// In the file's header.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SnLd");

const READERS: usize = 4;

/// Only a program other than the service can make a connection wait.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

const WRITER_SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;             -- On macOS a plain sync stops at the drive's cache.
    PRAGMA cache_size = -16384;        -- KiB
    PRAGMA wal_autocheckpoint = 4096;  -- Pages. Most are written many times between checkpoints.
    PRAGMA journal_size_limit = 67108864;";

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let store = &path.display().to_string();
        let path = create_if_missing(path).map_err(|error| OpenError::failed(store, error))?;
        let mut writer = connect(&path, store)?;
        format(&writer, store)?.pending(&MIGRATIONS, store)?;
        let lock = lock(&path, store)?;
        writer.execute_batch(WRITER_SETTINGS).map_err(|error| OpenError::failed(store, error))?;
        // Format 1 left deleted rows in free pages, where an erasure could not reach them.
        if format(&writer, store)?.version == 1 {
            vacuum(&writer, &path).map_err(|error| OpenError::failed(store, error))?;
        }
        migrate(&mut writer, &MIGRATIONS, store)?;
        // A first read opens the log, for which there may be no file descriptor left later.
        let reader = |_| connect(&path, store).and_then(|new| format(&new, store).map(|_| new));
        let readers = (0..READERS).map(reader).collect::<Result<_, _>>()?;
        Ok(Self {
            readers: Connections::new(readers),
            writer: Connections::new(vec![writer]),
            _lock: Some(lock),
        })
    }

    pub fn in_memory() -> Result<Self, OpenError> {
        let store = ":memory:";
        let mut connection =
            Connection::open_in_memory().map_err(|error| OpenError::failed(store, error))?;
        connection.set_prepared_statement_cache_capacity(64);
        migrate(&mut connection, &MIGRATIONS, store)?;
        let only = Connections::new(vec![connection]);
        Ok(Self { readers: only.clone(), writer: only, _lock: None })
    }
}

/// Its working copy goes beside the store, since memory or a temporary folder may be too small.
fn vacuum(connection: &Connection, path: &Path) -> rusqlite::Result<()> {
    let folder = path.parent().unwrap_or(path).to_string_lossy();
    connection.pragma_update(None, "temp_store_directory", &*folder)?;
    connection.execute_batch("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY")
}

/// Gives the file's one true path, so that a link to it finds the same lock.
fn create_if_missing(path: &Path) -> io::Result<PathBuf> {
    // Closing a file drops the process's SQLite locks on it, so one that exists is not opened.
    if !path.try_exists()? {
        private_file(path)?;
    }
    if !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    path.canonicalize()
}

/// For its owner alone, since a store holds the dice's secrets.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// Unlocks when dropped. Closing the file is not enough while a child that was just forked has it.
pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

pub fn lock(path: &Path, store: &str) -> Result<Lock, OpenError> {
    let mut name = path.as_os_str().to_owned();
    name.push("-lock");
    let file = private_file(name.as_ref()).map_err(|error| OpenError::failed(store, error))?;
    match file.try_lock() {
        Ok(()) => Ok(Lock(file)),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse { store: store.to_owned() }),
        Err(TryLockError::Error(error)) => Err(OpenError::failed(store, error)),
    }
}

pub fn connect(path: &Path, store: &str) -> Result<Connection, OpenError> {
    // SQLite would take a file of one byte for an empty database, and write over it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(OpenError::NotAStore { store: store.to_owned() });
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connect = || {
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.pragma_update(None, "secure_delete", true)?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok::<_, rusqlite::Error>(connection)
    };
    connect().map_err(|error| OpenError::failed(store, error))
}

/// That of an empty file is 0.
pub fn format(connection: &Connection, store: &str) -> Result<Format, OpenError> {
    let header = "SELECT application_id, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id";
    let not_a_store = || OpenError::NotAStore { store: store.to_owned() };
    match connection.query_row(header, [], |row| <(i32, i64)>::try_from(row)) {
        Ok((0, 0)) => Ok(Format::default()),
        Ok((APPLICATION_ID, _)) => connection
            .query_row("SELECT version, oldest_reader FROM store_format", [], |row| {
                Ok(Format { version: row.get(0)?, oldest_reader: row.get(1)? })
            })
            .map_err(|error| OpenError::failed(store, error)),
        Ok(_) => Err(not_a_store()),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
            Err(not_a_store())
        }
        Err(error) => Err(OpenError::failed(store, error)),
    }
}

pub fn migrate(
    connection: &mut Connection,
    migrations: &[&str],
    store: &str,
) -> Result<(), OpenError> {
    let pending = format(connection, store)?.pending(migrations, store)?;
    let mut apply = || {
        // Even with nothing to apply, this shows that the file can be written.
        let transaction = connection.transaction()?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        pending.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.commit()
    };
    apply().map_err(|error| OpenError::failed(store, error))
}
