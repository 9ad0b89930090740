//! Lockstep's engine, command line and web app. Only the entry points of the binaries are public.

// Each binary uses part of the engine; the native build with `web` sees all of it, and reports what is dead.
#![cfg_attr(any(not(feature = "web"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[macro_use]
mod text;

#[cfg(feature = "web")]
mod app;
mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coflow;
mod float;
mod job;
#[cfg(test)]
mod layers;
#[cfg(test)]
mod pins;
mod random;
mod saved;
mod scene;
mod sorting;
mod teaching;

#[cfg(feature = "web")]
pub use app::{run_app, run_first_pages, worker::run_worker};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_command_line;
