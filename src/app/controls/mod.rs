//! The controls that every page is built from.

mod buttons;
mod dialog;
mod field;
mod layout;
mod menu;
mod sentences;
mod status;

pub(super) use buttons::{checkbox, file_button, icon_button, link_button, segmented};
pub(super) use dialog::Dialog;
pub(super) use field::{Field, with_refusal};
pub(super) use layout::{keyed, labelled, optional, statistic};
pub(super) use menu::{Menu, by_id, by_number};
pub(super) use sentences::{marked, narration};
pub(super) use status::{Response, alert, counted_progress, progress, try_again, warning};
