//! From a program's outline to its code. Every name is resolved here, so that a misspelt one is
//! refused before anything runs.

mod builtins;
mod calls;
mod compiler;
mod control;
mod declarations;
mod expressions;
mod names;
mod routines;

pub(super) use routines::compile;
