//! What nearly every program names.

pub(super) use crate::hints::Hints;
pub(super) use crate::machine::*;
pub(super) use crate::memory::{Register, Value};
pub(super) use crate::options::*;
pub(super) use crate::program::*;
pub(super) use crate::refusal::Refusal;
pub(super) use crate::settings::Setting;
pub(super) use crate::step::{Half, Line};
pub(super) use crate::topology::{Kind, WriteRule};
pub(super) use crate::variable::{Role, Variable};
pub(super) use crate::{presets, topology};
