//! The session file: a trace, every setting, the view, and the version and objective that were seen.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::coflow_link::{CoflowLink, TraceChoice, Versus};
use super::link::Parameters;
use crate::coflow::explore::Column;
use crate::coflow::limits::TEXT_BYTES;
use crate::coflow::refusal::SessionFault;

/// A session holds its files in base64, and so can be larger than the largest trace.
pub(crate) const MOST_BYTES: usize = 2 * TEXT_BYTES;
const FORMAT: u64 = 1;
const APPLICATION: &str = "lockstep";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Session {
    /// As in a link, but with every setting, so that a change of default cannot change the result.
    pub parameters: Parameters,
    /// The trace if it is a file, and then the circuits file if there is one.
    pub files: Vec<Column<u8>>,
    pub version: String,
    pub objective: f64,
}

/// Whether the file is one of ours, judged by its opening, so that a damaged one still gets a session's message.
pub(crate) fn is_session(bytes: &[u8]) -> bool {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    opening.trim_start_matches('\u{feff}').trim_start().starts_with('{')
        && opening.contains(&format!("\"{APPLICATION}\""))
}

impl Session {
    pub(crate) fn new(state: &CoflowLink, objective: f64) -> Session {
        let mut parameters = state.link("").parameters;
        let defaults = state.settings.all_pairs().into_iter().map(|(name, value)| (name.to_owned(), value));
        parameters.extend(defaults.filter(|pair| !parameters.contains(pair)).collect::<Vec<_>>());
        Session { parameters, files: Vec::new(), version: env!("CARGO_PKG_VERSION").into(), objective }
    }

    pub(crate) fn to_json(&self) -> String {
        let state: Map<_, _> = self.parameters.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
        let files: Vec<_> = self.files.iter().map(|file| BASE64_STANDARD.encode(&file.0)).collect();
        let Session { version, objective, .. } = self;
        let session = json!({
            "application": APPLICATION, "format": FORMAT, "version": version, "objective": objective, "state": state, "files": files,
        });
        format!("{session:#}\n")
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Session, SessionFault> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let json: Value =
            serde_json::from_slice(bytes).map_err(|error| SessionFault::NotJson { line: error.line() })?;
        let missing = |field: &str| SessionFault::Missing { field: field.into() };
        match json["format"].as_u64().ok_or_else(|| missing("format"))? {
            FORMAT => {}
            format => return Err(SessionFault::NewerFormat { format }),
        }
        let as_text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let state = json["state"].as_object().ok_or_else(|| missing("state"))?;
        let files = json["files"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|file| BASE64_STANDARD.decode(file.as_str()?).ok().map(Column));
        let session = Session {
            parameters: state.iter().map(|(name, value)| (name.clone(), as_text(value))).collect(),
            files: files.collect::<Option<_>>().ok_or_else(|| missing("files"))?,
            version: as_text(&json["version"]),
            objective: json["objective"].as_f64().ok_or_else(|| missing("objective"))?,
        };
        let mut state = CoflowLink::default();
        if let Some(refusal) = state.apply(&session.parameters).into_iter().next() {
            return Err(SessionFault::Setting(refusal));
        }
        let named = usize::from(matches!(state.trace, TraceChoice::File(_)))
            + usize::from(matches!(state.versus, Some(Versus::File(_))));
        if session.files.len() == named { Ok(session) } else { Err(missing("files")) }
    }

    pub(crate) fn state(&self) -> CoflowLink {
        let mut state = CoflowLink::default();
        state.apply(&self.parameters);
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str = include_str!("../../tests/fixtures/session-1.json");

    #[test]
    fn format_1_opens_whole_and_is_written_back_the_same() {
        let session = Session::read(FORMAT_1.as_bytes()).unwrap();
        let fragment = "#/coflows?file=two.csv&rates=10&versus=paper-reserve&rows=egress&window=0,50&select=urgent";
        assert_eq!(session.state().link("coflows").fragment(), fragment);
        assert!(session.files[0].starts_with(b"coflow,src,dst,size,weight\n"));
        let again = Session { files: session.files.clone(), ..Session::new(&session.state(), session.objective) };
        let reopened = Session::read(again.to_json().as_bytes()).unwrap();
        assert_eq!((reopened.state(), &reopened.files, reopened.objective), (session.state(), &session.files, 11808.0));
    }

    #[test]
    fn a_damaged_or_newer_session_is_refused() {
        let read = |text: &str| Session::read(text.as_bytes()).unwrap_err();
        assert_eq!(read(&FORMAT_1.replace("\"format\": 1", "\"format\": 2")), SessionFault::NewerFormat { format: 2 });
        assert_eq!(read(&FORMAT_1.replace("\"files\"", "\"flies\"")), SessionFault::Missing { field: "files".into() });
        assert!(
            is_session(&FORMAT_1.as_bytes()[..60]) && matches!(read(&FORMAT_1[..60]), SessionFault::NotJson { .. })
        );
    }
}
