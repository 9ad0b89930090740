//! A file that was dropped on the home page, on its way to the explorer.

use std::cell::Cell;

use web_sys::File;

thread_local! {
    static WAITING: Cell<Option<File>> = const { Cell::new(None) };
}

pub(crate) fn put(file: File) {
    WAITING.set(Some(file));
}

pub(crate) fn take() -> Option<File> {
    WAITING.take()
}
