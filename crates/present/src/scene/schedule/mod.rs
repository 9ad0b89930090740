//! The figures of a coflow schedule.

mod axis;
mod bar_chart;
mod bars;
pub mod charts;
mod coflow_cards;
mod coflow_rows;
pub mod demand;
pub mod experiment;
pub mod explain;
mod flow_matrix;
mod frame;
pub mod gantt;
mod highlights;
pub mod layout;
pub mod legend;
pub mod minimap;
mod moment;
mod raster;
pub mod switches;
mod view;
mod violations;
mod window;

pub use view::{Rows, View};
pub use window::Window;
