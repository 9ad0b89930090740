//! Scenes in the page.

mod animation;
mod figure_box;
mod surface;

pub(super) use figure_box::{Drawing, FigureBox, drawing, still};
