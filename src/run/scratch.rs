//! Temporary folders that are removed even if we are interrupted.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{self, Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

static IN_USE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A new, empty folder, which is removed with all that it holds when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let mut in_use = in_use();
        let path = path::absolute(tempfile::tempdir()?.keep())?;
        in_use.insert(path.clone());
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // What cannot be removed is left to the system, like any temporary file.
        let _ = fs::remove_dir_all(&self.0);
        in_use().remove(&self.0);
    }
}

/// Removes every folder in use. No new one can be made while the result is held.
#[cfg(unix)]
pub(super) fn remove_all() -> impl Sized {
    let in_use = in_use();
    for path in in_use.iter() {
        let _ = fs::remove_dir_all(path);
    }
    in_use
}

fn in_use() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}
