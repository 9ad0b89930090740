//! Practice and printing, for sorts and schedules alike.

mod hand_exercise;
mod links;
mod loading;
mod practice_page;
mod print_page;
mod questions;
mod trace_table;
mod worksheet;

pub(super) use hand_exercise::{hand_figure, hand_hint, holder_buttons};
pub(super) use links::{practice_and_print_links, practice_link};
pub(super) use practice_page::PracticePage;
pub(super) use print_page::PrintPage;
