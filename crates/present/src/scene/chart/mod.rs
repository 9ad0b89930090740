//! Line charts, laid out by plotters and drawn into a scene.

mod axis;
mod backend;
mod legend;
mod line_chart;
mod series;

pub use axis::Scale;
pub(crate) use axis::least_and_greatest;
pub use line_chart::Chart;
pub use series::Series;
