//! One schedule or two: the headline figures, the Gantt charts, the minimap and the side panel.

mod chart_canvas;
mod coflow_table;
mod exhibit;
mod findings;
mod frame;
mod gantt;
mod headline;
mod keys;
mod minimap;
mod panel_props;
mod selected;
mod side_panel;
mod summary;
mod switches;
mod tools;
mod tooltip;
mod versus;
mod why_late;

pub(crate) use exhibit::{GanttExhibit, gantt_poster};
pub(super) use frame::Explorer;
