//! The page on which users write their own algorithms.

mod editor;
mod files;
mod gallery;
mod highlighting;
mod outcome;
mod reference;
mod text_area;
mod write_page;

pub(super) use highlighting::excerpt;
pub(super) use write_page::WritePage;
