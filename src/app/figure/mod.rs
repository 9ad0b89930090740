//! Scenes in the page.

mod animation;
mod figure_box;
mod surface;
mod tall_stage;

pub(super) use figure_box::{Drawing, FigureBox, drawing, still};
pub(super) use tall_stage::TallStage;
