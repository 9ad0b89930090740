//! Reading and writing for every command. `-` is standard input or output, and a closed pipe is no error.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use serde::Serialize;

use super::{Context, Failure};
use crate::text::coflow::files;

pub(super) fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses outputs that would mix on standard output, or overwrite the trace.
pub(super) fn check_outputs(outputs: &[&Path], trace: &Path, context: Context) -> Result<(), Failure> {
    if outputs.iter().filter(|path| is_standard(path)).count() > 1 {
        return Err(Failure::Refused(files::ONE_STANDARD_STREAM.of(context.lang).into()));
    }
    let is_the_trace = |path: &&&Path| trace.is_file() && path.canonicalize().ok() == trace.canonicalize().ok();
    match outputs.iter().find(is_the_trace) {
        Some(path) => Err(Failure::Refused(files::would_overwrite(&path.to_string_lossy(), context.lang))),
        None => Ok(()),
    }
}

impl Context {
    /// Stops one byte past `most_bytes`, so that the caller can refuse an endless input.
    pub(super) fn read(&self, path: &Path, most_bytes: usize) -> Result<Vec<u8>, Failure> {
        let read = || {
            let (input, length): (Box<dyn Read>, u64) = match is_standard(path) {
                true => (Box::new(io::stdin()), 0),
                false => (Box::new(File::open(path)?), path.metadata()?.len()),
            };
            let mut bytes = Vec::with_capacity(length.min(most_bytes as u64) as usize + 1);
            input.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
        };
        read().map_err(|error| Failure::Refused(files::cannot_read(&path.to_string_lossy(), &error, self.lang)))
    }

    pub(super) fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let written = || {
            let output: Box<dyn Write> =
                if is_standard(path) { Box::new(io::stdout().lock()) } else { Box::new(File::create(path)?) };
            let mut output = BufWriter::with_capacity(1 << 16, output);
            write(&mut output)?;
            output.flush()
        };
        match written() {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::Refused(files::cannot_write(&path.to_string_lossy(), &error, self.lang)))
            }
            _ => Ok(()),
        }
    }

    /// Prints `text` and a newline.
    pub(super) fn print(&self, text: &str) -> Result<(), Failure> {
        self.write(Path::new("-"), |out| writeln!(out, "{text}"))
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(Path::new("-"), |out| {
            serde_json::to_writer(&mut *out, value)?;
            writeln!(out)
        })
    }
}

/// Labels and values in two columns.
pub(super) fn aligned(rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    rows.iter()
        .map(|(label, value)| format!("{label:width$}  {value}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
