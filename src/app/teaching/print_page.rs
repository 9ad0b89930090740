//! `#/print/…`: a run as a handout of its steps, or as a worksheet with its answer key.

use super::loading::use_walkthroughs;
use super::{run_of, seed_of, within, words};
use crate::app::browser::window;
use crate::app::figure::still;
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::scene::geometry::{Point, point};
use crate::scene::sorting::Viewpoint;
use crate::teaching::walkthrough::Walkthrough;

/// A long run is printed in parts of this many steps.
const STEPS_IN_A_PART: usize = 60;
const FIGURE: Point = point(640.0, 400.0);

#[component]
pub(crate) fn PrintPage(PageProps { link }: &PageProps) -> Html {
    let (lang, mut run) = (use_shell().lang, run_of(link));
    let mut ignored = Vec::new();
    let from = run.take_count("from", &mut ignored);
    let sheet = run.take_as("sheet", &mut ignored, |given| given.choice(&["handout", "worksheet"], |sheet| sheet));
    let ignored = super::use_ignored(ignored);
    let (is_worksheet, first) = (use_store(|| sheet == Some("worksheet")), use_store(|| from));
    let address = within("print", &run).with("sheet", is_worksheet.get().then_some("worksheet"));
    use_address(Some(address.with("from", (first.get() > 0).then(|| first.get()))));
    let (loaded, notice) = use_walkthroughs(vec![run.clone()]);
    let walkthrough = loaded.and_then(|mut loaded| loaded.pop());
    let steps = walkthrough.as_ref().map_or(1, |walkthrough| walkthrough.has_messages().len());
    let part = |from: usize| from..(from + STEPS_IN_A_PART).min(steps);
    let shown = part(first.get().min(steps - 1) / STEPS_IN_A_PART * STEPS_IN_A_PART);
    let parts = (0..steps)
        .step_by(STEPS_IN_A_PART)
        .map(|from| (from.to_string(), format!("{} {from} – {}", words::STEPS.of(lang), part(from).end - 1)));
    let kinds = vec![(false, words::HANDOUT.of(lang).into()), (true, words::WORKSHEET.of(lang).into())];
    html! {
        <main class="printing">
            <div class="toolbar">
                { segmented(words::SHEET.of(lang), kinds, &is_worksheet.get(), &is_worksheet.on(|is, wanted| *is = wanted)) }
                if steps > STEPS_IN_A_PART && !is_worksheet.get() {
                    <Menu
                        label={words::STEPS.of(lang)}
                        items={parts.collect::<Vec<_>>()}
                        value={shown.start.to_string()}
                        on_choose={first.on(|first, from: String| *first = from.parse().unwrap_or(0))}
                    />
                }
                <button
                    class="primary"
                    onclick={|_| drop(window().print())}
                >
                    { words::PRINT.of(lang) }
                </button>
                <a class="button" href={run.fragment()}>{ words::OPEN_RUN.of(lang) }</a>
            </div>
            { notice }
            <>{ ignored }</>
            if let Some(walkthrough) = walkthrough {
                <div class="desk" tabindex="0">
                    <article class="paper">
                        <h1>
                            { walkthrough.title(lang) }
                            <small>{ format!("Lockstep · {} {}", common::SEED.of(lang), seed_of(&run)) }</small>
                        </h1>
                        { if is_worksheet.get() { worksheet(&walkthrough, seed_of(&run), lang) } else { handout(&walkthrough, shown, lang) } }
                    </article>
                </div>
            }
        </main>
    }
}

fn handout(walkthrough: &Walkthrough, steps: std::ops::Range<usize>, lang: Lang) -> Html {
    let panel = |step: usize| {
        html! {
            <li>
                <p><strong>{ format!("{step}. ") }</strong>{ marked(&walkthrough.sentence(step, lang)) }</p>
                { still(&walkthrough.figure(step, Viewpoint { lang, ..Viewpoint::default() }, FIGURE)) }
            </li>
        }
    };
    html! { <ol class="panels-of-paper">{ for steps.map(panel) }</ol> }
}

fn worksheet(walkthrough: &Walkthrough, seed: u64, lang: Lang) -> Html {
    let questions = walkthrough.questions(seed, lang);
    html! {
        <>
            <p class="blank">{ words::NAME.of(lang) }</p>
            if questions.is_empty() { <p>{ words::NO_QUESTIONS.of(lang) }</p> }
            <ol class="panels-of-paper">
                for (number, question) in (1..).zip(&questions) {
                    <li>
                        <p><strong>{ format!("{number}. ") }</strong>{ marked(&question.prompt) }</p>
                        { still(&walkthrough.figure_before(question.step, Viewpoint { lang, ..Viewpoint::default() }, FIGURE)) }
                        <p class="blank">{ words::ANSWER.of(lang) }</p>
                    </li>
                }
            </ol>
            <section class="answer-key">
                <h2>
                    { format!("{} · {} · {} {seed}", words::ANSWER_KEY.of(lang), walkthrough.title(lang), common::SEED.of(lang)) }
                </h2>
                <ol>
                    for question in &questions {
                        <li>
                            <strong>{ words::answer_was(&question.right_answers(), lang) }</strong>
                            { " " }
                            { marked(&walkthrough.sentence(question.step, lang)) }
                        </li>
                    }
                </ol>
            </section>
        </>
    }
}
