//! Keeps the address bar in step with the page, without flooding the browser's history.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;

use super::page::window;

/// Browsers ignore `replaceState` past about 100 calls in 30 s. So a burst of this many is written
/// at once, and after that one every `REFILL_MS`.
const BURST: f64 = 35.0;
const REFILL_MS: f64 = 500.0;

#[derive(Default)]
struct Writer {
    /// The time at which the whole burst is available again.
    rested_at: f64,
    pending: Option<PendingWrite>,
    /// The fragment that the page last read or wrote.
    known: String,
    /// Whether the page's last link held what the user typed or gave.
    has_own_input: bool,
}

struct PendingWrite {
    fragment: String,
    _timer: Timeout,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn fragment_in_bar() -> String {
    window().location().hash().unwrap_or_default()
}

impl Writer {
    fn write(&mut self, fragment: &str) {
        // If the bar has another than we know, the user has just gone elsewhere, and that must
        // stand.
        let in_bar = fragment_in_bar();
        if in_bar == fragment || in_bar != self.known {
            return;
        }

        self.rested_at = self.rested_at.max(Date::now()) + REFILL_MS;
        if let Ok(history) = window().history() {
            // A sandboxed frame may refuse, and the page works all the same.
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
        }
        self.known = fragment_in_bar();
    }

    fn push(&mut self, fragment: &str) {
        if let Ok(history) = window().history()
            && fragment_in_bar() == self.known
        {
            let _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
            self.known = fragment_in_bar();
        }
    }

    /// Writes at once what was waiting.
    fn flush(&mut self) {
        if let Some(pending) = self.pending.take() {
            self.write(&pending.fragment);
        }
    }
}

/// Changes the address without adding to the history.
pub(crate) fn replace(fragment: String) {
    WRITER.with_borrow_mut(|writer| {
        writer.pending = None;
        let wait_ms = writer.rested_at - Date::now() - BURST * REFILL_MS;
        if wait_ms <= 0.0 {
            return writer.write(&fragment);
        }

        let later = fragment.clone();
        let write = move || WRITER.with_borrow_mut(|writer| writer.write(&later));
        writer.pending = Some(PendingWrite {
            fragment,
            _timer: Timeout::new(wait_ms as u32, write),
        });
    });
}

/// The same, but an address that loses the user's own input is a new entry, so that Back undoes it.
pub(crate) fn follow_page(fragment: String, has_own_input: bool) {
    WRITER.with_borrow_mut(|writer| {
        let had_own_input = std::mem::replace(&mut writer.has_own_input, has_own_input);
        if had_own_input && !has_own_input {
            writer.flush();
            writer.push(&fragment);
        }
    });
    replace(fragment);
}

/// The fragments of the page that the user has left, and of the one that they have come to.
pub(crate) struct Move {
    pub from: String,
    pub to: String,
}

/// Drops any change that was waiting for the page before.
pub(crate) fn arrive() -> Move {
    WRITER.with_borrow_mut(|writer| {
        let written = std::mem::replace(&mut writer.known, fragment_in_bar());
        writer.has_own_input = false;
        Move {
            from: writer.pending.take().map_or(written, |last| last.fragment),
            to: writer.known.clone(),
        }
    })
}

/// The address up to its `#`.
pub(crate) fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// With any change that is still waiting.
pub(crate) fn fragment() -> String {
    WRITER.with_borrow(|writer| match &writer.pending {
        Some(pending) => pending.fragment.clone(),
        None => fragment_in_bar(),
    })
}

pub(crate) fn go_to(fragment: &str) {
    WRITER.with_borrow_mut(Writer::flush);
    let _ = window().location().set_hash(fragment);
}
