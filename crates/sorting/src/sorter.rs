//! An algorithm as a value: built in, or written by a user.

use lockstep_common::Named;
use serde::{Deserialize, Serialize};

use crate::algorithms::Algorithm;
use crate::language::Source;
use crate::program::{Detail, Program};

/// What flags, links and JSON call any program of a user's.
pub const WRITTEN_ID: &str = "program";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sorter {
    BuiltIn(Algorithm),
    Written(Source),
}

impl From<Algorithm> for Sorter {
    fn from(algorithm: Algorithm) -> Self {
        Sorter::BuiltIn(algorithm)
    }
}

impl From<Source> for Sorter {
    fn from(source: Source) -> Self {
        Sorter::Written(source)
    }
}

impl Sorter {
    pub fn id(&self) -> &'static str {
        self.built_in().map_or(WRITTEN_ID, Algorithm::id)
    }

    pub fn built_in(&self) -> Option<Algorithm> {
        match self {
            Sorter::BuiltIn(algorithm) => Some(*algorithm),
            Sorter::Written(_) => None,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Sorter::BuiltIn(_) => None,
            Sorter::Written(source) => Some(source),
        }
    }

    /// What it declares about itself.
    pub fn program(&self) -> Program {
        match self {
            Sorter::BuiltIn(algorithm) => *algorithm.program(),
            Sorter::Written(source) => source.program(),
        }
    }

    pub fn possible_processors(&self, keys: usize, detail: Detail) -> Vec<usize> {
        let limit = self.program().limit(detail);
        match self {
            Sorter::BuiltIn(algorithm) => algorithm.program().possible_processors(keys, limit),
            Sorter::Written(source) => source.possible_processors(keys, limit),
        }
    }

    pub fn usual_processors(&self, keys: usize) -> usize {
        match self {
            Sorter::BuiltIn(algorithm) => algorithm.program().usual_processors(keys),
            Sorter::Written(source) => source.usual_processors(keys),
        }
    }
}
