//! The colours of keys that go together: those with one digit, or for one processor.

use crate::scene::token::{COFLOW_COLOURS, Token};

/// Of a group's colour where text stands on it, in percent.
pub(super) const WASH_STRENGTH: u8 = 22;

pub(super) fn colour_of(group: usize) -> Token {
    COFLOW_COLOURS[group % COFLOW_COLOURS.len()]
}
