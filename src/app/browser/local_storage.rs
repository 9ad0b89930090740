//! Local storage, which a browser may block and which may be full. The page works without it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::page::window;

pub(crate) fn get(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Returns whether it was kept.
pub(crate) fn set(key: &str, text: &str) -> bool {
    matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, text).is_ok())
}

thread_local! {
    /// Work that the browser would not keep, which then lasts as long as the tab.
    static UNSTORED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// For what the user has made. Empty if there is none.
pub(crate) fn work(key: &str) -> String {
    let unstored = UNSTORED.with_borrow(|unstored| unstored.get(key).cloned());
    unstored.or_else(|| get(key)).unwrap_or_default()
}

/// Returns whether it will outlast a reload.
pub(crate) fn set_work(key: &str, text: String) -> bool {
    let is_stored = set(key, &text);
    UNSTORED.with_borrow_mut(|unstored| match is_stored {
        true => unstored.remove(key),
        false => unstored.insert(key.into(), text),
    });
    is_stored
}
