//! The words of the pages themselves: menus, buttons, headings and notices.

pub mod author;
pub mod chart;
pub mod coflows;
pub mod experiments;
pub mod explain;
pub mod export;
pub mod home;
pub mod import;
pub mod lessons;
pub mod measure;
pub mod purposes;
pub mod refusals;
pub mod shell;
pub mod sorting;
pub mod studies;
pub mod study_archive;
pub mod teaching;
pub mod write;
