//! Practice and printing, for sorts and schedules alike.

mod hand_attempt;
mod loader;
mod practice;
mod sheet;

pub use hand_attempt::{HandAttempt, PracticeKind};
pub use loader::{Loader, LoaderNotice, LoaderStatus};
pub use practice::{ATTEMPT_PARAMETERS, Answer, Attempt, another_exercise, choice_picked, seed_in};
pub use sheet::{SheetKind, Sheets};
