//! The page on which users write their own algorithms.

mod editor;
mod files;
mod gallery;
mod highlighting;
mod outcome;
mod reference;
mod write_page;

pub(super) use editor::Editor;
pub(super) use highlighting::excerpt;
pub(super) use reference::Reference;
pub(super) use write_page::WritePage;
