//! Tests of whole runs.

mod closed_forms;
mod contention;
mod decisions;
mod machines;
mod presets;
mod requests;
mod runs;
mod textbook;
mod zero_one;
