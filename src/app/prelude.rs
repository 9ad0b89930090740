//! What nearly every page names.

pub(super) use lockstep_common::Named;
pub(super) use lockstep_present::saved::link::Link;
pub(super) use lockstep_present::saved::parameters::Parameters;
pub(super) use lockstep_present::saved::route::Route;
pub(super) use lockstep_present::text::choices::MenuItem;
pub(super) use lockstep_present::text::page::shell as common;
pub(super) use lockstep_present::text::{Lang, Phrase, Worded, number};
pub(super) use lockstep_state::Shared;
pub(super) use yew::prelude::*;

pub(super) use super::controls::*;
pub(super) use super::hooks::*;
pub(super) use super::icons::{Icon, icon};
pub(super) use super::shell::{PageProps, use_address, use_passing_address, use_shell};
