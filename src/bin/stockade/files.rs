//! Reading within a limit, and writing whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::finding::Finding;
use crate::report::{Failure, Result};

/// A failure that is about a whole file.
pub fn refuse(path: &Path, cause: impl Display) -> Failure {
    Finding::error(cause).in_file(path).into()
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u32) -> Result<Vec<u8>> {
    let unreadable = |error| refuse(path, format_args!("can't read it: {error}"));
    let too_large = || refuse(path, format_args!("it is larger than the limit of {limit} bytes"));
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit.into() {
        return Err(too_large());
    }
    // A pipe does not know its length.
    let mut bytes = Vec::new();
    file.take(u64::from(limit) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit as usize { Err(too_large()) } else { Ok(bytes) }
}

/// A file that is yet to be written. It is tried before the work, so that no work is lost to a typo.
pub struct Output {
    given: PathBuf,
    /// With links followed, so that a link is written through and not replaced.
    real: PathBuf,
}

impl Output {
    /// Refuses a path that can't be written, or that is one of `others`, which the command also uses.
    pub fn plan<'a>(path: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        let output = Self { given: path.to_owned(), real: resolve(path) };
        if output.real.is_dir() {
            return Err(refuse(path, "it is a folder: name a file to write"));
        }
        if !output.is_stream() {
            if others.into_iter().any(|other| resolve(other) == output.real) {
                return Err(refuse(path, "this command already uses that file: name another to write"));
            }
            Draft::beside(&output.real).map_err(|error| output.unwritable(&error))?;
        }
        Ok(output)
    }

    /// The same for an option, which may not have been given.
    pub fn plan_if<'a>(
        path: &Option<PathBuf>,
        others: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Option<Self>> {
        path.as_ref().map(|path| Self::plan(path, others)).transpose()
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.given
    }

    /// Writes beside the file and then renames, so that no reader ever sees a part of it.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let attempt = || {
            if self.is_stream() {
                return File::options().write(true).open(&self.given)?.write_all(bytes);
            }
            let (draft, mut file) = Draft::beside(&self.real)?;
            file.write_all(bytes)?;
            if let Ok(old) = fs::metadata(&self.real) {
                file.set_permissions(old.permissions())?;
            }
            file.sync_all()?;
            drop(file);
            fs::rename(&draft.0, &self.real)
        };
        attempt().map_err(|error| self.unwritable(&error))
    }

    /// Whether it is a pipe or a device, which a rename would destroy.
    fn is_stream(&self) -> bool {
        fs::metadata(&self.given).is_ok_and(|found| !found.is_file())
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        refuse(&self.given, format_args!("can't write it: {error}"))
    }
}

/// A new file that is removed when this is dropped, unless it has been renamed. The `tempfile` crate
/// would change the features of the library's dependencies, and so have them built twice.
struct Draft(PathBuf);

impl Draft {
    fn beside(target: &Path) -> io::Result<(Self, File)> {
        let path = folder(target).join(format!(".stockade-{:016x}", RandomState::new().hash_one(target)));
        File::create_new(&path).map(|file| (Self(path), file))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// One spelling for a path, whether or not its file exists.
fn resolve(path: &Path) -> PathBuf {
    let by_folder = || Some(fs::canonicalize(folder(path)).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(by_folder).unwrap_or_else(|| path.to_owned())
}
