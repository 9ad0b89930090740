//! The coflow pages: the explorer, the scheduler step by step, and experiments.

mod bench;
mod editor;
mod experiment_results;
mod experiments_page;
mod explain_page;
mod explorer;
mod explorer_page;
mod form;
mod import_dialog;
pub(super) mod last_explored;
mod paste;
mod sweep_tables;
mod uploads;

pub(super) use experiments_page::ExperimentsPage;
pub(super) use explain_page::ExplainPage;
pub(super) use explorer::{GanttExhibit, gantt_poster};
pub(super) use explorer_page::ExplorerPage;
