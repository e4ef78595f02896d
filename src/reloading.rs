//! What is read from files, and read again while the service runs: keys and certificates.

use std::{
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::watch;

use crate::metrics::Counted;

const READ_INTERVAL: Duration = Duration::from_secs(1);
const MAX_MIB: u64 = 16;

/// It never quotes the file, which may hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot use {} ({flag}): {cause}", path.display())]
pub struct FileError {
    flag: &'static str,
    path: PathBuf,
    cause: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct File {
    /// The flag that named it.
    flag: &'static str,
    path: PathBuf,
    pub bytes: Vec<u8>,
}

impl File {
    /// By path, which follows the links that Kubernetes swaps.
    fn read(flag: &'static str, path: &Path) -> Result<Self, FileError> {
        let file = Self { flag, path: path.to_owned(), bytes: Vec::new() };
        let bytes = read_plain_file(path).map_err(|error| file.fault(error))?;
        Ok(Self { bytes, ..file })
    }

    pub fn fault(&self, cause: impl Display) -> FileError {
        FileError { flag: self.flag, path: self.path.clone(), cause: cause.to_string() }
    }
}

fn read_plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // A pipe would be empty at the second read.
    if !metadata.is_file() {
        return Err(io::Error::other("it must be a plain file, which can be read again"));
    }
    if metadata.len() > MAX_MIB << 20 {
        return Err(io::Error::other(format!("it is larger than the limit of {MAX_MIB} MiB")));
    }
    fs::read(path)
}

type Parse<T> = Box<dyn Fn(&[File]) -> Result<T, FileError> + Send + Sync>;

/// The latest value that a set of files, taken together, gave without fault.
pub struct Reloading<T> {
    first: Vec<File>,
    parse: Parse<T>,
    value: watch::Sender<T>,
}

impl<T: Send + Sync + 'static> Reloading<T> {
    pub fn open<'a>(
        flags_and_paths: impl IntoIterator<Item = (&'static str, &'a Path)>,
        parse: impl Fn(&[File]) -> Result<T, FileError> + Send + Sync + 'static,
    ) -> Result<Arc<Self>, FileError> {
        let files = flags_and_paths.into_iter().map(|(flag, path)| File::read(flag, path));
        let first = files.collect::<Result<Vec<_>, _>>()?;
        let value = watch::Sender::new(parse(&first)?);
        Ok(Arc::new(Self { value, first, parse: Box::new(parse) }))
    }

    pub fn now(&self) -> watch::Ref<'_, T> {
        self.value.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<T> {
        self.value.subscribe()
    }

    /// Runs until it is dropped, and counts in `broken` for as long as the files cannot be used.
    pub async fn follow(self: Arc<Self>, broken: Gauge) {
        let mut judged = Ok(self.first.clone());
        let (mut before, mut _counted) = (judged.clone(), None);
        loop {
            tokio::time::sleep(READ_INTERVAL).await;
            let this = self.clone();
            let Ok(now) = tokio::task::spawn_blocking(move || this.read()).await else { continue };
            // Only what is read twice counts: a file that is being written looks short.
            if now == before && now != judged {
                judged = now.clone();
                _counted = (!self.take_up(&judged)).then(|| Counted::new(&broken));
            }
            before = now;
        }
    }

    fn read(&self) -> Result<Vec<File>, FileError> {
        self.first.iter().map(|file| File::read(file.flag, &file.path)).collect()
    }

    fn take_up(&self, files: &Result<Vec<File>, FileError>) -> bool {
        match files.as_deref().map_err(Clone::clone).and_then(&self.parse) {
            Ok(value) => {
                self.value.send_replace(value);
                tracing::info!(flag = self.first[0].flag, "a changed file is in force");
                true
            }
            Err(error) => {
                tracing::error!(%error, "the earlier file stays in force");
                false
            }
        }
    }
}
