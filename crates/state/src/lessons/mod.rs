//! Lessons and their homework: showing one, writing one, answering it and marking it.

pub mod additions;
mod grading;
mod lesson_link;
mod library;
mod program_attempt;
mod show;
mod slideshow;
#[cfg(test)]
mod tests;

pub use grading::{Grading, GradingStatus};
pub use lesson_link::{LessonLink, LessonSource, MOST_VARIANTS, Part, Sheet};
pub use library::{Library, LibraryStatus};
pub use program_attempt::{CheckState, ProgramAttempt};
pub use show::{EXAMPLE_STUDENT, GanttShow, PageShow, RunShow, Show};
pub use slideshow::{SlidePlace, Slideshow};
