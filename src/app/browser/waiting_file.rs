//! Files that were dropped on one page, on their way to the page that takes them.

use std::cell::Cell;

use web_sys::File;

thread_local! {
    static WAITING: Cell<Vec<File>> = const { Cell::new(Vec::new()) };
}

pub(crate) fn put(files: Vec<File>) {
    WAITING.set(files);
}

pub(crate) fn take() -> Vec<File> {
    WAITING.take()
}
