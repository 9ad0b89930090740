//! Questions on paper, with their answer key.

use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::question::Question;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_state::teaching::{Loader, Sheets, seed_in};

use super::loading::use_loading;
use crate::app::figure::still;
use crate::app::prelude::*;

/// A figure is drawn at its printed size, so that its labels can be read: in a column if it is no
/// taller than this there, and otherwise across the page.
const IN_A_COLUMN: Point = point(340.0, 330.0);
const ACROSS_THE_PAGE: Point = point(700.0, 360.0);

/// The size of each figure, and the classes of their list.
pub(super) fn panels_for(walkthrough: &Walkthrough) -> (Point, &'static str) {
    if walkthrough.least_height(IN_A_COLUMN.x) <= IN_A_COLUMN.y {
        return (IN_A_COLUMN, "panels-of-paper");
    }
    let height = walkthrough
        .least_height(ACROSS_THE_PAGE.x)
        .max(ACROSS_THE_PAGE.y);
    (point(ACROSS_THE_PAGE.x, height), "panels-of-paper wide")
}

#[derive(Properties, PartialEq)]
pub(super) struct WorksheetProps {
    pub sheets: Sheets,
    /// That of the first question.
    pub walkthrough: Shared<Walkthrough>,
    pub key_heading: String,
}

#[component]
pub(super) fn Worksheet(props: &WorksheetProps) -> Html {
    let WorksheetProps {
        sheets,
        walkthrough,
        ..
    } = props;
    let lang = use_shell().lang;
    let seed = seed_in(&sheets.parameters);
    let count = walkthrough.questions(seed, lang).len();

    let loading = use_loading(|| {
        let inputs = sheets.further_inputs(walkthrough, count);
        Loader::open(inputs.iter().map(|input| (&sheets.topic, input)))
    });
    let Some(others) = loading.walkthroughs else {
        return loading.status;
    };

    // Each is from as far into its own run as its number is into the sheet.
    let question_of = |(nth, run): (usize, &Shared<Walkthrough>)| {
        let mut questions = run.questions(seed.wrapping_add(nth as u64), lang);
        let place = nth * questions.len() / count.max(1);
        (place < questions.len()).then(|| (run.clone(), questions.swap_remove(place)))
    };
    let runs = [walkthrough].into_iter().chain(&others);
    let questions: Vec<_> = runs.enumerate().filter_map(question_of).collect();

    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    let (size, class) = panels_for(walkthrough);
    let panel = |(number, (run, question)): (usize, &(Shared<Walkthrough>, Question))| {
        html! {
            <li>
                <p><strong>{ format!("{number}. ") }</strong>{ marked(&question.prompt) }</p>
                { still(&run.figure_for(question, viewpoint, size)) }
                <p class="blank">{ words::ANSWER.of(lang) }</p>
            </li>
        }
    };
    let remark = if questions.is_empty() {
        words::NO_QUESTIONS
    } else {
        words::OWN_INPUTS
    };

    html! {
        <>
            <p class="blank">{ words::NAME.of(lang) }</p>
            <p class="options">{ remark.of(lang) }</p>
            <ol {class}>{ for (1..).zip(&questions).map(panel) }</ol>
            <section class="answer-key">
                <h2>{ &props.key_heading }</h2>
                <ol>
                    for (_, question) in &questions {
                        <li>
                            <strong>{ words::answer_was(&question.right_answers(), lang) }</strong>
                            { " " }
                            { marked(&question.explanation) }
                        </li>
                    }
                </ol>
            </section>
        </>
    }
}
