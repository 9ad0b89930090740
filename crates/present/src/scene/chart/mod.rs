//! Charts, drawn into a scene. Those with lines are laid out by plotters.

mod axis;
mod backend;
mod efficiency_map;
mod frame;
mod legend;
mod line_chart;
mod series;
mod term_bars;
mod timelines;

pub use axis::Scale;
pub(crate) use axis::least_and_greatest;
pub use efficiency_map::EfficiencyMap;
pub use line_chart::Chart;
pub use series::Series;
pub(crate) use series::{GREY_STYLE, STYLES};
pub use term_bars::{TermBars, colour_of_term};
pub use timelines::Timelines;
