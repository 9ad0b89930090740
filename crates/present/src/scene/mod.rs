//! Pictures as values. Pure functions make scenes; a painter turns one into SVG or canvas calls.
//!
//! Units are CSS pixels, and y points down.

pub mod archive;
pub mod caption;
pub mod chart;
pub mod geometry;
pub mod gif_file;
mod item;
pub mod mark;
mod picture;
mod png_file;
pub mod print;
pub mod qr_code;
pub mod schedule;
pub mod sorting;
pub mod svg;
pub mod tikz;
pub mod token;
pub mod tween;

pub(crate) use item::pill_size;
pub use item::{Id, Item, Layer, Picked, Target};
pub use picture::Scene;
