//! Where stores go. A temporary folder may be in memory, where a sync costs nothing.

use std::{
    fs,
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    time::Instant,
};

use tempfile::TempDir;

use super::{median, micros};

/// Under `target/`, and kept from run to run.
pub fn lasting_folder() -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    assert_on_disk(&folder, "CARGO_TARGET_DIR");
    folder
}

pub fn temporary_folder() -> TempDir {
    tempfile::tempdir_in(lasting_folder()).unwrap()
}

/// `variable` is the one that moves `path` elsewhere.
pub fn assert_on_disk(path: &Path, variable: &str) {
    let (path, mounts) =
        (path.canonicalize().unwrap(), fs::read_to_string("/proc/mounts").unwrap());
    let holders = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        fields.next().filter(|mount| path.starts_with(mount)).zip(fields.next())
    });
    assert!(
        !matches!(holders.max_by_key(|(mount, _)| mount.len()), Some((_, "tmpfs" | "ramfs"))),
        "{} is in memory; set {variable} to a folder on a disk",
        path.display()
    );
}

/// The median microseconds to write and sync 4 KiB: at a file's end, and over what is there.
pub fn sync_times(count: u64) -> [f64; 2] {
    let (file, page) = (tempfile::tempfile_in(lasting_folder()).unwrap(), [1; 4096]);
    let write = |number: u64| {
        let began = Instant::now();
        file.write_all_at(&page, number * page.len() as u64).unwrap();
        file.sync_data().unwrap();
        micros(began.elapsed())
    };
    std::array::from_fn(|_| median((0..count).map(write)))
}
