//! What it takes to read and write a setting's value.

use serde::{Deserialize, Serialize};

/// The values that a setting can take, and how they are spelt.
pub trait Domain {
    type Value;
    type Error;

    /// `name` is the setting's, for the error to quote.
    fn read(&self, name: &str, text: &str) -> Result<Self::Value, Self::Error>;

    /// Text that [`Domain::read`] turns back into `value`.
    fn write(&self, value: &Self::Value) -> String;

    fn kind(&self) -> Kind;
}

/// What a flag, a control or a JSON field has to know about a domain.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// One of these names.
    Choice(Vec<String>),
    Switch,
    Number,
    /// Numbers parted by commas.
    Numbers,
    Text,
}

impl Kind {
    /// Empty unless it is a choice.
    pub fn choices(self) -> Vec<String> {
        match self {
            Kind::Choice(names) => names,
            Kind::Switch | Kind::Number | Kind::Numbers | Kind::Text => Vec::new(),
        }
    }
}

/// Text that is no value of its setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadValue {
    pub name: String,
    pub text: String,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expected {
    OneOf(Vec<String>),
    Number {
        least: f64,
        most: f64,
    },
    Numbers {
        least: f64,
        most: f64,
    },
    Whole {
        least: u64,
        most: u64,
    },
    /// The text is a number in both languages, but not the same one, as with `1,000`.
    OneReading,
}

impl BadValue {
    pub fn new(name: &str, text: &str, expected: Expected) -> Self {
        Self {
            name: name.to_owned(),
            text: text.to_owned(),
            expected,
        }
    }
}
