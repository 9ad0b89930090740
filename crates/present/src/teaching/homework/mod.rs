//! A lesson's questions: each student's own variant, the file that they hand in, and its marks.

mod coursework;
mod gradebook;
mod programs;
pub mod report;
mod submission;
mod task;
#[cfg(test)]
mod tests;
mod variant;
pub mod words;

pub use coursework::Coursework;
pub use gradebook::{Gradebook, Handed, MOST_FILES, Row, Skipped, Tally, grade};
pub use programs::{Review, review};
pub use submission::{LARGEST_SUBMISSION, LONGEST_NAME, Submission, one_line, student_id};
pub use task::{Ask, Count, Homework, Slip, Spec, Task, seed_for, student_on_paper};
pub use variant::{Puzzle, SetTask, Variant};
