//! The one wasm module. The page and its workers all start here.

fn main() {
    match web_sys::window() {
        Some(_) => lockstep::run_app(),
        None => lockstep::run_worker(),
    }
}
