//! The coflow pages: the explorer, the scheduler step by step, and experiments.

mod arrangement;
mod bound_search;
mod explanation;
mod exporter;
mod files;
mod gesture;
mod import;
mod inputs;
mod lab;
mod notebook;
mod notice;
mod subject;
mod tables;
#[cfg(test)]
mod tests;
mod viewer;
mod workbench;

pub use arrangement::Arrangement;
pub use bound_search::{BoundSearch, BoundStatus};
pub use explanation::Explanation;
pub use exporter::{ExportKind, Exporter};
pub use files::{FileContent, HeldFile, Shelf, Slot, Upload, WantedFile};
pub use gesture::Gesture;
pub use import::Import;
pub use lab::{Lab, LabProgress};
pub use notebook::Notebook;
pub use notice::CoflowNotice;
pub use subject::Subject;
pub use tables::{OpenedTables, TableDesk};
pub use viewer::Viewer;
pub use workbench::{BenchStatus, Workbench};
