//! The session file: a trace, every setting, the view, and the version and objective that were
//! seen.

use base64::prelude::{BASE64_STANDARD, Engine};
use lockstep_coflow::explore::Column;
use lockstep_coflow::limits::TEXT_BYTES;
use lockstep_coflow::refusal::SessionFault;
use lockstep_coflow::settings::Setting;
use lockstep_common::Named;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::coflow_link::{CoflowLink, TraceChoice, Versus};
use super::parameters::Parameters;

/// A session holds its files in base64, and so can be larger than the largest trace.
pub const MOST_BYTES: usize = 2 * TEXT_BYTES;

const FORMAT: u64 = 1;
const APPLICATION: &str = "lockstep";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// As in a link, but with every setting, so that a change of default cannot change the result.
    parameters: Parameters,
    /// The trace if it is a file, and then the circuits file if there is one.
    pub files: Vec<Column<u8>>,
    pub version: String,
    /// None if its settings had not been run.
    pub objective: Option<f64>,
}

/// Whether the file is one of ours. Only its opening is looked at, so that a damaged one still gets
/// a session's message.
pub fn is_session(bytes: &[u8]) -> bool {
    const OPENING_BYTES: usize = 200;

    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]);
    opening.trim_start().starts_with('{') && opening.contains(&format!("\"{APPLICATION}\""))
}

impl Session {
    /// Without its files, which the caller adds.
    pub fn new(state: &CoflowLink, objective: Option<f64>) -> Session {
        let mut parameters = state.parameters();
        for &setting in Setting::ALL {
            if parameters.get(setting.id()).is_none() {
                parameters.push(setting.id(), state.settings.text(setting));
            }
        }

        Session {
            parameters,
            files: Vec::new(),
            version: env!("CARGO_PKG_VERSION").into(),
            objective,
        }
    }

    pub fn state(&self) -> CoflowLink {
        let mut state = CoflowLink::default();
        state.apply(&self.parameters);
        state
    }

    pub fn to_json(&self) -> String {
        let state: Map<_, _> = self
            .parameters
            .iter()
            .map(|(name, value)| (name.to_owned(), json!(value)))
            .collect();
        let files: Vec<_> = self
            .files
            .iter()
            .map(|file| BASE64_STANDARD.encode(&file.0))
            .collect();

        let session = json!({
            "application": APPLICATION,
            "format": FORMAT,
            "version": self.version,
            "objective": self.objective,
            "state": state,
            "files": files,
        });
        format!("{session:#}\n")
    }

    pub fn read(bytes: &[u8]) -> Result<Session, SessionFault> {
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let json: Value = serde_json::from_slice(bytes)
            .map_err(|error| SessionFault::NotJson { line: error.line() })?;

        let format = json["format"].as_u64().ok_or_else(|| missing("format"))?;
        if format != FORMAT {
            return Err(SessionFault::NewerFormat { format });
        }

        let state = json["state"].as_object().ok_or_else(|| missing("state"))?;
        let session = Session {
            parameters: state
                .iter()
                .map(|(name, value)| (name, as_text(value)))
                .collect(),
            files: decode_files(&json["files"]).ok_or_else(|| missing("files"))?,
            version: as_text(&json["version"]),
            objective: match json.get("objective") {
                Some(Value::Null) => None,
                found => Some(
                    found
                        .and_then(Value::as_f64)
                        .ok_or_else(|| missing("objective"))?,
                ),
            },
        };
        session.check()?;
        Ok(session)
    }

    /// Unlike a link, a session opens whole or not at all.
    fn check(&self) -> Result<(), SessionFault> {
        let mut state = CoflowLink::default();
        if let Some(refusal) = state.apply(&self.parameters).into_iter().next() {
            return Err(SessionFault::Setting(refusal));
        }

        let names_a_trace = matches!(state.trace, TraceChoice::File(_));
        let names_circuits = matches!(state.versus, Some(Versus::File(_)));
        if self.files.len() != usize::from(names_a_trace) + usize::from(names_circuits) {
            return Err(missing("files"));
        }
        Ok(())
    }
}

fn missing(field: &str) -> SessionFault {
    SessionFault::Missing {
        field: field.into(),
    }
}

/// Someone who edits the file may well write a number without quotes.
fn as_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

/// None if any is damaged.
fn decode_files(files: &Value) -> Option<Vec<Column<u8>>> {
    let files = files.as_array().into_iter().flatten();
    files
        .map(|file| BASE64_STANDARD.decode(file.as_str()?).ok().map(Column))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str = include_str!("../../../../tests/fixtures/session-1.json");

    #[test]
    fn format_1_opens_whole_and_is_written_back_the_same() {
        let session = Session::read(FORMAT_1.as_bytes()).unwrap();
        let query =
            "file=two.csv&rates=10&versus=paper-reserve&rows=egress&window=0,50&select=urgent";
        assert_eq!(session.state().parameters(), Parameters::parse(query));
        assert!(session.files[0].starts_with(b"coflow,src,dst,size,weight\n"));

        let mut again = Session::new(&session.state(), session.objective);
        again.files = session.files.clone();
        let reopened = Session::read(again.to_json().as_bytes()).unwrap();
        assert_eq!(reopened.state(), session.state());
        assert_eq!(reopened.files, session.files);
        assert_eq!(reopened.objective, Some(11808.0));
    }

    #[test]
    fn a_damaged_or_newer_session_is_refused() {
        let fault = |text: &str| Session::read(text.as_bytes()).unwrap_err();

        let newer = FORMAT_1.replace("\"format\": 1", "\"format\": 2");
        assert_eq!(fault(&newer), SessionFault::NewerFormat { format: 2 });

        let misspelt = FORMAT_1.replace("\"files\"", "\"flies\"");
        assert_eq!(fault(&misspelt), missing("files"));

        let cut_short = &FORMAT_1[..60];
        assert!(is_session(cut_short.as_bytes()));
        assert!(matches!(fault(cut_short), SessionFault::NotJson { .. }));
    }
}
