//! A student's answers in the browser, and the bar under each question from which they are handed in.

use js_sys::Date;
use lockstep_present::saved::file_names::file_stem;
use lockstep_present::teaching::homework::Coursework;
use lockstep_present::teaching::homework::{Homework, Submission, one_line};
use lockstep_present::text::page::lessons as words;

use crate::app::browser::{download, local_storage, log_error};
use crate::app::prelude::*;

/// Each change is made to what is stored, since another tab may have answered another question.
#[derive(Clone, PartialEq)]
pub(super) struct Desk {
    homework: Shared<Homework>,
    /// Whether the browser kept the last change.
    is_stored: Store<bool>,
    /// Whether the file to hand in has been saved since that change.
    is_saved: Store<bool>,
}

#[hook]
pub(super) fn use_desk(homework: Shared<Homework>) -> Desk {
    let is_stored = use_store(|| true);
    let is_saved = use_store(|| false);
    Desk {
        homework,
        is_stored,
        is_saved,
    }
}

impl Desk {
    fn work(&self) -> Coursework {
        Coursework::read(&local_storage::work(&Coursework::key(&self.homework)))
    }

    fn change(&self, change: impl FnOnce(&mut Coursework)) {
        let mut work = self.work();
        change(&mut work);
        let is_stored = local_storage::set_work(&Coursework::key(&self.homework), work.stored());
        self.is_stored.update(|known| *known = is_stored);
        self.is_saved.update(|is_saved| *is_saved = false);
    }

    pub(super) fn sheet(&self) -> Option<Submission> {
        self.work().sheet().cloned()
    }

    /// A callback that changes that student's sheet.
    pub(super) fn on<E>(
        &self,
        student: &str,
        change: impl Fn(&mut Submission, E) + 'static,
    ) -> Callback<E> {
        let desk = self.clone();
        let student = student.to_owned();
        Callback::from(move |event| {
            desk.change(|work| {
                if let Some(sheet) = work.sheet_of(&student) {
                    change(sheet, event);
                }
            });
        })
    }

    fn on_sit(&self) -> Callback<String> {
        let desk = self.clone();
        Callback::from(move |typed: String| desk.change(|work| work.sit(&desk.homework, &typed)))
    }

    pub(super) fn bar(&self, on_next: Option<Callback<MouseEvent>>, lang: Lang) -> Html {
        let Some(sheet) = self.sheet() else {
            let label = words::STUDENT_ID.of(lang);
            // Pressing the button takes the focus from the field, which commits it.
            return html! {
                <div class="hand-in unknown">
                    <Field {label} prefix={label} value="" on_commit={self.on_sit()} />
                    <button class="primary">{ words::BEGIN.of(lang) }</button>
                    <small>{ words::ID_HINT.of(lang) }</small>
                </div>
            };
        };

        let label = words::YOUR_NAME.of(lang);
        let on_name = self.on(&sheet.student, |sheet, name: String| {
            sheet.name = one_line(&name)
        });
        let desk = self.clone();
        let on_save = move |_| {
            desk.sheet().into_iter().for_each(save);
            desk.is_saved.update(|is_saved| *is_saved = true);
        };
        let total = self.homework.tasks.len();
        let is_whole = sheet.answers.len() == total;
        html! {
            <div class="hand-in">
                <small>{ words::BRIEF_ID.of(lang) }</small>
                <strong data-testid="student">{ &sheet.student }</strong>
                <button class="quiet small" onclick={self.on_sit().reform(|_| String::new())}>{ words::ANOTHER_ID.of(lang) }</button>
                <Field {label} prefix={label} value={sheet.name.clone()} on_commit={on_name} />
                <span data-testid="answered">{ words::answered(sheet.answers.len(), total, lang) }</span>
                if let Some(onclick) = on_next { <button {onclick}>{ words::NEXT_QUESTION.of(lang) }</button> }
                <button class={is_whole.then_some("primary")} title={words::HAND_IN_HINT.of(lang)} onclick={on_save}>
                    { icon(Icon::DOWNLOAD) }
                    { words::SAVE_ANSWERS.of(lang) }
                </button>
                if self.is_saved.get() {
                    <Response>
                        <p role="status">
                            { words::NOT_SENT.of(lang) }
                            if !is_whole { { " " }<b>{ words::SOME_UNANSWERED.of(lang) }</b> }
                        </p>
                    </Response>
                }
                if !self.is_stored.get() { { warning(words::NOT_STORED.of(lang)) } }
            </div>
        }
    }
}

fn save(mut sheet: Submission) {
    sheet.saved = Date::new_0().to_iso_string().into();
    let name = format!(
        "{}-{}.json",
        file_stem(&sheet.student, "student"),
        file_stem(&sheet.title, "homework")
    );
    log_error(download::save_text(
        &name,
        &sheet.text(),
        "application/json",
    ));
}
