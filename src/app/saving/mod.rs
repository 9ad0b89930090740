//! Saving a figure: one step as a picture, or several as an animation.

mod buttons;
mod dialog;
mod saveable;

pub(super) use buttons::SaveButtons;
pub(super) use saveable::{Saveable, Wanted};
