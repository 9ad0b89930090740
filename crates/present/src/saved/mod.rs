//! What outlives a visit: links, preferences and sessions. Each must open in every later release.

pub mod coflow_link;
pub mod drafts;
pub mod examples;
pub mod experiment_link;
pub mod explain_link;
pub mod file_names;
pub mod lesson_drafts;
pub mod lesson_file;
pub mod lineup_link;
pub mod link;
pub mod measure_link;
pub mod parameters;
pub mod preferences;
pub mod program_text;
pub mod route;
pub mod saved_view;
pub mod session;
pub mod sort_link;
pub mod study_archive;
pub mod sweep_command;
pub mod write_link;
