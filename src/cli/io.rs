//! Reading and writing for every command. `-` is standard input or output, and a closed pipe is no
//! error.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use lockstep_present::text::coflow::files;
use serde::Serialize;

use super::context::{Context, Failure, STANDARD_STREAM, is_standard};

const WRITE_BUFFER_BYTES: usize = 1 << 16;

impl Context {
    /// Stops one byte past `most_bytes`, so that the caller can refuse an endless input.
    pub(super) fn read(&self, path: &Path, most_bytes: usize) -> Result<Vec<u8>, Failure> {
        read_up_to(path, most_bytes as u64 + 1).map_err(|error| {
            let message = files::cannot_read(&path.to_string_lossy(), &error, self.lang);
            Failure::Refused(message)
        })
    }

    pub(super) fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match write_buffered(path, write) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                let message = files::cannot_write(&path.to_string_lossy(), &error, self.lang);
                Err(Failure::Refused(message))
            }
            _ => Ok(()),
        }
    }

    /// Prints `text` and a newline.
    pub(super) fn print(&self, text: &str) -> Result<(), Failure> {
        self.write(Path::new(STANDARD_STREAM), |out| writeln!(out, "{text}"))
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(Path::new(STANDARD_STREAM), |out| {
            serde_json::to_writer(&mut *out, value)?;
            writeln!(out)
        })
    }

    /// Refuses to let two files mix on one standard stream.
    pub(super) fn check_streams(&self, paths: &[&Path]) -> Result<(), Failure> {
        let standard_streams = paths.iter().filter(|path| is_standard(path)).count();
        if standard_streams > 1 {
            let message = files::ONE_STANDARD_STREAM.of(self.lang);
            return Err(Failure::Refused(message.into()));
        }
        Ok(())
    }

    /// Refuses outputs that would mix on standard output, or overwrite the input.
    pub(super) fn check_outputs(&self, outputs: &[&Path], input: &Path) -> Result<(), Failure> {
        self.check_streams(outputs)?;

        for output in outputs {
            if input.is_file() && output.canonicalize().ok() == input.canonicalize().ok() {
                let message = files::would_overwrite(&output.to_string_lossy(), self.lang);
                return Err(Failure::Refused(message));
            }
        }
        Ok(())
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

fn write_buffered(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let output: Box<dyn Write> = if is_standard(path) {
        Box::new(io::stdout().lock())
    } else {
        Box::new(File::create(path)?)
    };

    let mut output = BufWriter::with_capacity(WRITE_BUFFER_BYTES, output);
    write(&mut output)?;
    output.flush()
}
