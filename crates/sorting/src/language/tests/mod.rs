mod checking;
mod meaning;
mod mistakes;
mod verdicts;

use super::Source;
use crate::request::SortRequest;
use crate::run::Run;

/// A `/` with a space on both sides ends a line.
fn text_of(lines: &str) -> String {
    lines.replace(" / ", "\n")
}

fn source(lines: &str) -> Source {
    Source::read(&text_of(lines)).unwrap_or_else(|mistake| panic!("{lines}: {mistake:?}"))
}

/// On a network, with one key each.
fn request(lines: &str, keys: &[i32]) -> SortRequest {
    let mut request = SortRequest::new(source(lines));
    request.settings.keys = Some(keys.to_vec());
    request.settings.p = Some(keys.len());
    request
}

fn run(lines: &str, keys: &[i32]) -> Run {
    request(lines, keys).record().unwrap()
}
