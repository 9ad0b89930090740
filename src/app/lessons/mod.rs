//! Lessons: showing one, writing one, doing its homework, printing it and marking it.

mod add_button;
mod answers;
mod author_page;
mod coursework;
mod drafts;
mod files;
mod handout;
mod lesson_list;
mod lesson_page;
mod making;
mod marking;
mod program_answer;
mod prose;
mod question;
mod run_exhibit;
mod slide;
mod source_area;
mod variant_sheets;

pub(super) use add_button::AddButton;
pub(super) use author_page::AuthorPage;
pub(super) use drafts::link_to_my_lesson;
pub(super) use files::is_a_lesson;
pub(super) use lesson_list::LessonList;
pub(super) use lesson_page::LessonPage;
