//! Writing the files that options name. Nothing here deletes a file, or leaves one half written.

use std::{
    ffi::OsString,
    fmt, fs,
    io::{self, Write},
    iter,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::output;

/// More links than this in a row are a loop.
const MOST_LINKS: usize = 40;

/// An argument that names a file to write, or `-` for standard output.
#[derive(Clone)]
pub struct OutputFile(PathBuf);

impl From<OsString> for OutputFile {
    fn from(path: OsString) -> OutputFile {
        OutputFile(path.into())
    }
}

impl fmt::Display for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Writes each file. No regular file is replaced until all the new ones are whole.
pub fn save(files: &[(&OutputFile, &[u8])]) -> Result<()> {
    let failed = |file: &OutputFile| format!("cannot write {file}");
    let mut staged = Vec::new();
    for &(file, contents) in files {
        staged.extend(file.stage(contents).with_context(|| failed(file))?.map(|new| (file, new)));
    }
    for (file, new) in staged {
        new.persist(file.target())
            .map_err(|failure| failure.error)
            .with_context(|| failed(file))?;
    }
    Ok(())
}

impl OutputFile {
    pub fn is_standard_output(&self) -> bool {
        self.0 == Path::new("-") || self.0 == Path::new("/dev/stdout")
    }

    /// Whether it is a folder, or is written like one, as `new/` and `new/.` are.
    pub fn is_folder(&self) -> bool {
        let name = self.0.to_string_lossy();
        self.0.is_dir() || matches!(name.rsplit(path::is_separator).next(), Some("" | "." | ".."))
    }

    /// Where writing would land, through any links, whether or not there is a file yet.
    pub fn target(&self) -> PathBuf {
        let start = path::absolute(&self.0).unwrap_or_else(|_| self.0.clone());
        let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
        let end = iter::successors(Some(start), follow).take(MOST_LINKS).last().unwrap_or_default();
        let in_full = || Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?));
        in_full().unwrap_or(end)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes to a pipe or a device at once, and otherwise to a new file beside the target.
    fn stage(&self, contents: &[u8]) -> io::Result<Option<NamedTempFile>> {
        if self.is_standard_output() {
            output::write(contents);
            return Ok(None);
        }
        // This also refuses a file that is read-only, as writing in place would.
        let permissions = match fs::File::options().write(true).open(&self.0) {
            Ok(old) if old.metadata()?.is_file() => Some(old.metadata()?.permissions()),
            Ok(mut device) => return device.write_all(contents).map(|()| None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = self.target();
        let folder = target.parent().unwrap_or(&target);
        let mut new =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
        new.as_file_mut().write_all(contents)?;
        new.as_file().sync_all()?;
        Ok(Some(new))
    }
}
