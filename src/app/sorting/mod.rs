//! The sorting pages: stepping through one run, cost charts, two runs side by side, and real runs.

mod code;
mod compare_page;
mod cost_figures;
mod cost_page;
mod cost_terms;
mod deck;
mod inspector;
mod lab_results;
mod lineup_bar;
mod measure_exhibit;
mod measure_page;
mod pane;
mod panels;
mod run_drawing;
mod run_view;
mod settings;
mod sort_page;
mod state_table;
mod steering;
mod stepping;
mod view_picker;

pub(super) use compare_page::{ComparePage, lanes, race_verdict};
pub(super) use cost_figures::CostExhibit;
pub(super) use cost_page::CostPage;
pub(super) use measure_exhibit::MeasureExhibit;
pub(super) use measure_page::MeasurePage;
pub(super) use sort_page::SortPage;
pub(super) use steering::{Change, Steering};
pub(super) use stepping::use_stepping;
