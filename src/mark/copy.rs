//! A private copy of a student's folder, so that what was handed in is never changed.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    Deadline,
    run::{self, Scratch},
};

/// A larger folder is left for the lecturer to look at.
const MOST_BYTES: u64 = 2 << 30;
const MOST_FILES: usize = 200_000;

/// It is removed when it is dropped.
pub struct Copy {
    scratch: Scratch,
}

impl Copy {
    pub fn of(folder: &Path, deadline: Deadline) -> io::Result<Copy> {
        let (source, copy) = (folder.canonicalize()?, Copy { scratch: Scratch::new()? });
        let (target, own) = (copy.path(), copy.scratch.path().canonicalize()?);
        let mut bytes = 0;
        // The folder may hold the temporary files, and so this very copy.
        let entries = WalkDir::new(&source).into_iter().filter_entry(|entry| entry.path() != own);
        for (count, entry) in entries.enumerate() {
            deadline.check().map_err(io::Error::other)?;
            let entry = entry?;
            let metadata = entry.path().symlink_metadata()?;
            bytes += metadata.len();
            if bytes > MOST_BYTES || count > MOST_FILES {
                let limits = format!("it has over {} GiB or {MOST_FILES} files", MOST_BYTES >> 30);
                return Err(io::Error::other(limits));
            }
            let path = target.join(entry.path().strip_prefix(&source).map_err(io::Error::other)?);
            if metadata.is_dir() {
                fs::create_dir(&path)?;
            } else if metadata.is_file() {
                copy_file(entry.path(), &path, &metadata)?;
            } else if let Ok(goal) = entry.path().canonicalize()
                && metadata.is_symlink()
            {
                // A link within the folder must lead to the copy, and not back to the original.
                let within = goal.strip_prefix(&source).map(|within| target.join(within));
                link(&within.unwrap_or(goal.clone()), &path)?;
            }
        }
        run::wait_for_starts();
        Ok(copy)
    }

    pub fn path(&self) -> PathBuf {
        self.scratch.path().join("work")
    }
}

/// The copy keeps its date, which `make` goes by. It may be run, since zip files lose that right.
fn copy_file(from: &Path, to: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    let mut file = options.write(true).create_new(true).open(to)?;
    io::copy(&mut File::open(from)?, &mut file)?;
    file.set_modified(metadata.modified()?)
}

#[cfg(unix)]
fn link(goal: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(goal, path)
}

/// Making a link takes a privilege on Windows.
#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::Error::other("it has a symbolic link"))
}
