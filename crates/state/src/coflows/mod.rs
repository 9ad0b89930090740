//! The coflow pages: the explorer, the scheduler step by step, and experiments.

mod arrangement;
mod explanation;
mod exporter;
mod files;
mod gesture;
mod inputs;
mod lab;
mod notice;
#[cfg(test)]
mod tests;
mod viewer;
mod workbench;

pub use arrangement::{Arrangement, SortKey};
pub use explanation::Explanation;
pub use exporter::{ExportKind, Exporter};
pub use files::{FileContent, HeldFile, Slot, Upload, file_id};
pub use gesture::Gesture;
pub use lab::{Lab, LabProgress, LabResults, Notebook};
pub use notice::CoflowNotice;
pub use viewer::{PanelTab, Subject, Viewer};
pub use workbench::{BenchStatus, Workbench};
