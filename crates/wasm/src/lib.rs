//! The one wasm module. The page and its workers all start here.
//!
//! It is a package of its own so that it can be linked for speed while the pages are compiled for
//! size. It is no binary, because `cargo install --git` needs the repository to have only one.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    match web_sys::window() {
        Some(_) => lockstep::run_app(),
        None => lockstep::run_worker(),
    }
}
