//! The browser's own services, with no Yew in them.

pub(super) mod address;
pub(super) mod download;
mod events;
pub(super) mod file_storage;
pub(super) mod local_storage;
mod page;
pub(super) mod text_area;
pub(super) mod waiting_file;

pub(super) use events::{closest, files_in, is_typing, pointer_in, start_of};
pub(super) use page::{
    canvas_context, document, is_local_file, language, log_error, matches_media, new_canvas, theme,
    window,
};
