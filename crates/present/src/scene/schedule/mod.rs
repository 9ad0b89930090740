//! The figures of a coflow schedule.

mod axis;
mod bar_chart;
mod bars;
pub mod charts;
mod coflow_cards;
mod coflow_rows;
pub mod demand;
mod encoding;
pub mod experiment;
pub mod explain;
mod flow_matrix;
mod frame;
pub mod gantt;
mod highlights;
pub mod hit;
mod labels;
pub mod layout;
pub mod legend;
pub mod look;
pub mod minimap;
mod moment;
pub mod poster;
mod raster;
pub mod scatter;
pub mod spent;
pub mod switches;
#[cfg(test)]
mod tests;
mod ticks;
mod time_scale;
mod title;
mod track;
mod view;
pub mod violations;
mod window;

pub use encoding::Encoding;
pub use time_scale::TimeScale;
pub use view::{Rows, View};
pub use window::Window;
