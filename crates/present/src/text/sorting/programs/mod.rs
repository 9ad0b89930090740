//! What is said about the programs that users write, and about their language.

mod finding;
pub mod measured;
mod mistakes;
mod narration;
pub mod reference;
mod slips;
mod stalls;
mod verdicts;

pub use finding::{finding_text, finding_title};
pub use narration::SCRIPT;
pub use stalls::wait_clause;
pub use verdicts::{VerdictWords, verdict_words};
