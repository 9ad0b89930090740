//! Tests of whole runs.

mod machines;
mod presets;
mod textbook;
