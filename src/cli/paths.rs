//! Which paths are one file, so that no output destroys an input or another output.

use std::path::{Path, PathBuf};

use lockstep_present::text::coflow::files;
use same_file::Handle;

use super::context::{Context, Failure, is_standard};

impl Context {
    /// Refuses to let two files mix on one standard stream.
    pub(super) fn check_streams(&self, paths: &[&Path]) -> Result<(), Failure> {
        let standard_streams = paths.iter().filter(|path| is_standard(path)).count();
        if standard_streams > 1 {
            let message = files::ONE_STANDARD_STREAM.of(self.lang);
            return Err(Failure::Refused(message.into()));
        }
        Ok(())
    }

    /// Refuses, before any work, outputs that cannot be written or would take another file's place.
    pub(super) fn check_outputs(&self, outputs: &[&Path], inputs: &[&Path]) -> Result<(), Failure> {
        self.check_streams(outputs)?;
        let inputs: Vec<Handle> = inputs.iter().filter_map(|input| handle_of(input)).collect();
        let mut taken = Vec::new();

        for output in outputs.iter().filter(|output| !is_stream(output)) {
            let name = output.to_string_lossy();
            if handle_of(output).is_some_and(|handle| inputs.contains(&handle)) {
                return Err(Failure::Refused(files::would_overwrite(&name, self.lang)));
            }
            let destination = destination(output);
            if taken.contains(&destination) {
                return Err(Failure::Refused(files::written_twice(&name, self.lang)));
            }
            self.check_writable(output)?;
            taken.push(destination);
        }
        Ok(())
    }
}

/// Standard output, a pipe or a device: what is written to as it is, and never replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_standard(path)
        || is_special
        || path.starts_with("/dev/fd")
        || path == Path::new("/dev/stdout")
}

/// The file that writing to `path` makes or replaces, past any symbolic links.
pub(super) fn destination(path: &Path) -> PathBuf {
    let of_new_file = || {
        let absolute = std::path::absolute(path).ok()?;
        Some(
            absolute
                .parent()?
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    let resolved = path.canonicalize().ok().or_else(of_new_file);
    resolved.unwrap_or_else(|| path.into())
}

/// Equal for all the names of one file. A named pipe gets none, since opening it would wait.
fn handle_of(path: &Path) -> Option<Handle> {
    if is_standard(path) {
        Handle::stdin().ok()
    } else if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}
