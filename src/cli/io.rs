//! Reading and writing for every command. `-` is standard input or output, and a closed pipe is no
//! error.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use lockstep_present::text::coflow::files;
use serde::Serialize;

use super::context::{Context, Failure, STANDARD_STREAM, is_standard};
use super::paths::{destination, is_stream};
use super::terminal::harmless;

const WRITE_BUFFER_BYTES: usize = 1 << 16;

impl Context {
    /// Stops one byte past `most_bytes`, so that the caller can refuse an endless input.
    pub(super) fn read(&self, path: &Path, most_bytes: usize) -> Result<Vec<u8>, Failure> {
        read_up_to(path, most_bytes as u64 + 1).map_err(|error| {
            let message = files::cannot_read(&path.to_string_lossy(), &error, self.lang);
            Failure::Refused(message)
        })
    }

    /// A file is replaced only when the new one is whole.
    pub(super) fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match write_to(path, write) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(self.cannot_write(path, &error))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a path that [`Context::write`] could not write, and changes nothing.
    pub(super) fn check_writable(&self, path: &Path) -> Result<(), Failure> {
        if is_stream(path) {
            return Ok(());
        }
        let tried = replacement_for(path).and_then(AtomicWriteFile::discard);
        tried.map_err(|error| self.cannot_write(path, &error))
    }

    pub(super) fn cannot_write(&self, path: &Path, error: &io::Error) -> Failure {
        Failure::Refused(files::cannot_write(
            &path.to_string_lossy(),
            error,
            self.lang,
        ))
    }

    /// Prints `text` and a newline.
    pub(super) fn print(&self, text: &str) -> Result<(), Failure> {
        self.write(Path::new(STANDARD_STREAM), |out| {
            writeln!(out, "{}", harmless(text))
        })
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(Path::new(STANDARD_STREAM), |out| {
            serde_json::to_writer(&mut *out, value)?;
            writeln!(out)
        })
    }
}

fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if is_standard(path) {
        io::stdin().take(limit).read_to_end(&mut bytes)?;
        return Ok(bytes);
    }

    // Room for it all at once, since doubling would waste up to the file's size again.
    let file = File::open(path)?;
    bytes.reserve_exact(file.metadata()?.len().min(limit) as usize + 1);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write_to(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if is_standard(path) && io::stdout().is_terminal() {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        let text = harmless(&String::from_utf8_lossy(&bytes));
        io::stdout().write_all(text.as_bytes())
    } else if is_standard(path) {
        write_buffered(io::stdout().lock(), write)
    } else if is_stream(path) {
        write_buffered(File::create(path)?, write)
    } else {
        let mut replacement = replacement_for(path)?;
        write_buffered(&mut replacement, write)?;
        replacement.commit()
    }
}

/// A file that takes the place of `path` once it is committed, and vanishes otherwise.
fn replacement_for(path: &Path) -> io::Result<AtomicWriteFile> {
    if path.exists() {
        // Replacing it would get past its being read-only.
        File::options().write(true).open(path)?;
    }
    AtomicWriteFile::open(destination(path))
}

fn write_buffered(
    output: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(WRITE_BUFFER_BYTES, output);
    write(&mut output)?;
    output.flush()
}
