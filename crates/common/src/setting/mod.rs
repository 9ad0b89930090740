//! Settings as typed values. Each engine lists its own in one [`settings_table!`], and flags,
//! links, JSON and controls are all made from that table.
//!
//! [`settings_table!`]: crate::settings_table

mod domain;
mod domains;
mod table;

pub use domain::{BadValue, Domain, Expected, Kind};
pub use domains::{Listed, Number, OneOf, Optional, Required, Switch, Whole};
