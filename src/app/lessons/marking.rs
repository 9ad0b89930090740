//! Where a lecturer drops the students' files, and reads the gradebook.

use lockstep_present::saved::file_names::file_stem;
use lockstep_present::teaching::homework::report::{self, MOST_MISTAKES_TOLD};
use lockstep_present::teaching::homework::{Gradebook, Handed, LARGEST_SUBMISSION, MOST_FILES};
use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::teaching::NAME;
use lockstep_state::lessons::{Grading, GradingStatus};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::app::browser::{download, log_error, start_of};
use crate::app::prelude::*;

#[hook]
pub(super) fn use_marker(store: &Store<Grading>) {
    let receiver = store.clone();
    use_jobs(store.read(Grading::due), move |_, update| {
        receiver.update(|grading| grading.receive(update));
    });
}

pub(super) fn take_files(store: &Store<Grading>, files: Vec<File>) {
    let store = store.clone();
    spawn_local(async move {
        let mut handed = Vec::new();
        // One more than the limits, which is enough to tell that they are passed.
        for file in files.iter().take(MOST_FILES + 1) {
            let bytes = start_of(file, LARGEST_SUBMISSION as f64 + 1.0).await;
            let bytes = bytes.ok().map(|bytes| bytes.to_vec());
            handed.push(Handed::read(&file.name(), bytes.as_deref()));
        }
        store.update(|grading| grading.add(handed));
    });
}

pub(super) fn marking(store: &Store<Grading>, lesson: &Lesson, lang: Lang) -> Html {
    let refusal = |text: String| html! { <p class="note error" role="alert">{ icon(Icon::WARNING) }{ text }</p> };
    let title = lesson.title(lang);
    let outcome = store.read(|grading| match grading.status() {
        GradingStatus::NoFiles => Html::default(),
        GradingStatus::NoQuestions => refusal(report::NO_QUESTIONS.of(lang).into()),
        GradingStatus::BrokenQuestion(mistake) => refusal(mistake.words(lang)),
        GradingStatus::TooManyFiles => refusal(report::too_many_files(lang)),
        GradingStatus::Failed(failure) => refusal(failure.words(lang)),
        GradingStatus::Marking { share } => progress(
            words::MARKING_NOW.of(lang),
            Some((*share).into()),
            store.action(Grading::clear),
            lang,
        ),
        GradingStatus::Marked(gradebook) => {
            results(gradebook, &title, store.action(Grading::clear), lang)
        }
    });

    let taker = store.clone();
    let on_files = Callback::from(move |files| take_files(&taker, files));
    html! {
        <div class="marking" tabindex="0">
            <h1>{ title }</h1>
            if store.read(Grading::takes_files) {
                <section class="drop">
                    <strong>{ words::DROP_SUBMISSIONS.of(lang) }</strong>
                    <small>{ words::DROP_HINT.of(lang) }</small>
                    { file_button(words::CHOOSE_FILES.of(lang), true, on_files) }
                    <small>{ words::NOT_FOR_EXAMS.of(lang) }</small>
                </section>
            }
            { outcome }
        </div>
    }
}

fn results(gradebook: &Gradebook, title: &str, on_clear: Callback<MouseEvent>, lang: Lang) -> Html {
    let name = format!("{}-gradebook.csv", file_stem(title, "lesson"));
    let csv = gradebook.csv_file();
    let on_save = move |_| log_error(download::save_text(&name, &csv, "text/csv"));
    let students = gradebook.rows.len();

    html! {
        <>
            <div class="row">
                <strong role="status">{ report::summary(gradebook, lang) }</strong>
                <button class="primary" onclick={on_save}>{ icon(Icon::DOWNLOAD) }{ words::SAVE_GRADEBOOK.of(lang) }</button>
                <button onclick={on_clear}>{ words::START_AGAIN.of(lang) }</button>
            </div>
            if !gradebook.skipped.is_empty() {
                <h2>{ report::NOT_MARKED.of(lang) }</h2>
                <ul data-testid="skipped">
                    for (file, reason) in &gradebook.skipped { <li><b>{ file }</b>{ ": " }{ reason.words(lang) }</li> }
                </ul>
            }
            if !gradebook.mistakes.is_empty() {
                <h2>{ report::COMMONEST.of(lang) }</h2>
                <ol data-testid="commonest">
                    for tally in gradebook.mistakes.iter().take(MOST_MISTAKES_TOLD) { <li>{ report::tally(tally, students, lang) }</li> }
                </ol>
            }
            <h2>{ words::GRADEBOOK.of(lang) }</h2>
            <table class="data" data-testid="gradebook">
                <tr>
                    <th scope="col">{ words::STUDENT.of(lang) }</th>
                    <th scope="col">{ NAME.of(lang) }</th>
                    for number in 1..=gradebook.points.len() { <th scope="col">{ words::short_question(number, lang) }</th> }
                    <th scope="col">{ words::TOTAL.of(lang) }</th>
                </tr>
                for row in &gradebook.rows {
                    <tr>
                        <th scope="row">{ &row.student }</th>
                        <td>{ &row.name }</td>
                        for mark in &row.marks { <td>{ mark }</td> }
                        <td><b>{ row.total() }</b>{ format!(" / {}", gradebook.out_of()) }</td>
                    </tr>
                }
            </table>
        </>
    }
}
