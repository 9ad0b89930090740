//! Keeps the address bar in step with the page, without flooding the browser's history.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::browser::window;

/// Browsers ignore `replaceState` past about 100 calls in 30 s. A burst is written at once, and then one every 500 ms.
const BURST: f64 = 35.0;
const REFILL_MS: f64 = 500.0;

#[derive(Default)]
struct Writer {
    /// The time at which the whole burst is available again.
    rested_at: f64,
    pending: Option<(String, Timeout)>,
    /// The fragment that the page last read or wrote.
    known: String,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) fn replace(wanted: String) {
    WRITER.with_borrow_mut(|writer| writer.pending = None);
    let (now, rested_at) = (js_sys::Date::now(), WRITER.with_borrow(|writer| writer.rested_at));
    let wait = rested_at - now - BURST * REFILL_MS;
    if wait > 0.0 {
        let later = (wanted.clone(), Timeout::new(wait as u32, move || write(&wanted)));
        WRITER.with_borrow_mut(|writer| writer.pending = Some(later));
    } else {
        write(&wanted);
    }
}

fn write(wanted: &str) {
    // If the address is not the one we know, the user has just gone elsewhere, and that must stand.
    if wanted != fragment() && WRITER.with_borrow(|writer| writer.known == fragment()) {
        WRITER.with_borrow_mut(|writer| writer.rested_at = writer.rested_at.max(js_sys::Date::now()) + REFILL_MS);
        // A sandboxed frame may refuse; the page works all the same.
        let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(wanted)));
        WRITER.with_borrow_mut(|writer| writer.known = fragment());
    }
}

/// Reads where the user has gone, and drops any change that was waiting for the page before.
pub(crate) fn arrive() -> String {
    WRITER.with_borrow_mut(|writer| (writer.pending, writer.known) = (None, fragment()));
    fragment()
}

/// The whole address, with any change that is still waiting.
pub(crate) fn current() -> String {
    let waiting = WRITER.with_borrow(|writer| writer.pending.as_ref().map(|(wanted, _)| wanted.clone()));
    let address = window().location().href().unwrap_or_default();
    format!("{}{}", address.split('#').next().unwrap_or_default(), waiting.unwrap_or_else(fragment))
}

pub(crate) fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}
