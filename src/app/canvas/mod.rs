//! Paints a scene on a canvas, for figures that are large or are drawn again on every frame of a
//! drag.

mod hatch;
mod painter;
mod pen;

pub(super) use painter::paint;
