//! A file as the source or the target of a copy.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use async_trait::async_trait;
use rusqlite::{Connection, params_from_iter};

use super::{
    feed,
    open::{self, MIGRATIONS},
    value,
};
use crate::store::{
    OpenError,
    copy::{self, Chunk, ChunkWriter, CopyError, CopyTarget, Result, Snapshot},
};

/// A reader, which holds up no server.
pub struct Source {
    connection: Connection,
    format: usize,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let store = &path.display().to_string();
        if !path.is_file() {
            return Err(CopyError::NoSource(store.clone()));
        }
        // SQLite would take a relative path that begins with `file:` for a URI.
        let path = path.canonicalize().map_err(|error| OpenError::failed(store, error))?;
        let connection = open::connect(&path, store)?;
        connection.execute_batch("BEGIN")?;
        let format = copy::check_source(open::format(&connection, store)?, store)?;
        // SQLite notices a missing page, but fills one that was cut short with zeros.
        let page: i64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let length = path.metadata().map_err(|error| OpenError::failed(store, error))?.len();
        if !length.is_multiple_of(page as u64) {
            return Err(OpenError::failed(store, "the file was cut short").into());
        }
        Ok(Self { connection, format })
    }
}

#[async_trait(?Send)]
impl Snapshot for Source {
    fn format(&self) -> usize {
        self.format
    }

    async fn last_key(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'";
        Ok(self.connection.query_row(sql, [], |row| row.get(0))?)
    }

    async fn read(&self, table: &str, into: &mut ChunkWriter<'_>) -> Result<()> {
        let mut statement = self.connection.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = statement.column_count();
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            into.push((0..columns).map(|at| value(row.get_ref_unwrap(at))).collect()).await?;
        }
        Ok(())
    }
}

/// Written under another name, and renamed when it is whole and on disk.
pub struct Target {
    connection: Connection,
    partial: Partial,
    path: PathBuf,
    /// Keeps a server and a second copy away.
    _lock: open::Lock,
}

/// Removes the file of a copy that failed.
struct Partial(PathBuf);

impl Drop for Partial {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}

impl Target {
    pub fn open(path: &Path, format: usize) -> Result<Self> {
        let store = &path.display().to_string();
        let io = |error: io::Error| OpenError::failed(store, error);
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(io)?;
        // Before the lock too, so that none is left beside a file that is not ours.
        check_empty(&path, store)?;
        let lock = open::lock(&path, store)?;
        check_empty(&path, store)?;

        let partial = Partial(beside(&path, "-partial"));
        remove(&partial.0).map_err(io)?;
        open::private_file(&partial.0).map_err(io)?;
        let mut connection = open::connect(&partial.0, store)?;
        connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA cache_size = -16384;")?;
        open::migrate(&mut connection, &MIGRATIONS[..format], store)?;
        // Until the end, no release takes this file for a store.
        connection.execute_batch("PRAGMA application_id = 0; BEGIN")?;
        Ok(Self { connection, partial, path, _lock: lock })
    }
}

#[async_trait(?Send)]
impl CopyTarget for Target {
    async fn write(&self, table: &str, rows: Chunk) -> Result<()> {
        let places = vec!["?"; rows[0].len()].join(", ");
        let mut insert =
            self.connection.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
        Ok(rows.iter().try_for_each(|row| insert.execute(params_from_iter(row)).map(drop))?)
    }

    async fn finish(self: Box<Self>, last_key: i64) -> Result<()> {
        let Self { connection, partial, path, _lock } = *self;
        if connection.table_exists(None, "feed_queue")? {
            feed::number_queued(&connection)?;
        }
        connection.execute_batch(&format!(
            "DELETE FROM sqlite_sequence; INSERT INTO sqlite_sequence VALUES ('games', {last_key});
             COMMIT; PRAGMA application_id = {};",
            open::APPLICATION_ID
        ))?;
        connection.close().map_err(|(_, error)| error)?;
        replace(&path, &partial.0)
            .map_err(|error| OpenError::failed(&path.display().to_string(), error).into())
    }
}

fn check_empty(path: &Path, store: &str) -> Result<()> {
    if !path.exists() {
        return Ok(());
    } else if !path.is_file() {
        return Err(OpenError::failed(store, "it is not a file").into());
    }
    let connection = open::connect(path, store)?;
    let format = open::format(&connection, store)?;
    format.pending(&MIGRATIONS, store)?;
    if format.version > 0
        && connection.prepare(&copy::any_row(format.version as usize))?.exists([])?
    {
        return Err(CopyError::TargetNotEmpty(store.into()));
    }
    Ok(())
}

fn replace(path: &Path, with: &Path) -> io::Result<()> {
    File::options().write(true).open(with)?.sync_all()?;
    // The log of a store that was here before would be played into the copy.
    remove(&beside(path, "-wal"))?;
    remove(&beside(path, "-shm"))?;
    fs::rename(with, path)?;
    #[cfg(unix)]
    path.parent().map(|folder| File::open(folder)?.sync_all()).transpose()?;
    Ok(())
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

impl From<rusqlite::Error> for CopyError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.into())
    }
}
