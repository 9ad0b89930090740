//! A user's program, ready to run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::compiling::compile;
use super::header::Header;
use super::reading::tidied;
use crate::mistake::Mistake;
use crate::step::Line;

/// It is cheap to clone, and crosses to a worker as its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Source(Arc<Compiled>);

#[derive(Debug)]
struct Compiled {
    text: String,
    header: Header,
    code: Code,
}

impl Source {
    pub fn read(text: &str) -> Result<Source, Mistake> {
        let text = tidied(text);
        let (header, code) = compile(&text)?;
        Ok(Source(Arc::new(Compiled { text, header, code })))
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn header(&self) -> Header {
        self.0.header
    }

    pub(super) fn code(&self) -> &Code {
        &self.0.code
    }

    /// It touches keys only through `sort_block` and compare-splits, so it does the same on any.
    pub fn is_oblivious(&self) -> bool {
        self.header().machine.is_network() && !self.0.code.sees_keys
    }

    pub fn budget_lines(&self) -> Vec<Line> {
        let code = &self.0.code;
        code.budgets
            .iter()
            .map(|&(_, routine)| code.line_of(routine))
            .collect()
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        self.text() == other.text()
    }
}

impl From<Source> for String {
    fn from(source: Source) -> String {
        source.text().into()
    }
}

/// Only a program that has been read is ever sent, so this does not fail.
impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(text: String) -> Result<Source, String> {
        Source::read(&text).map_err(|mistake| format!("{mistake:?}"))
    }
}
