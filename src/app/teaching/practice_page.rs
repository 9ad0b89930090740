//! `#/practice/…`: a run as questions, or as rounds to do by hand.

use lockstep_present::teaching::by_hand::ByHand;
use lockstep_present::text::page::teaching as words;
use lockstep_state::teaching::{
    ATTEMPT_PARAMETERS, Loader, PracticeKind, SheetKind, Sheets, another_exercise,
};

use super::hand_exercise::HandExercise;
use super::links::TopicProps;
use super::loading::use_loading;
use super::questions::Exercise;
use crate::app::prelude::*;

#[component]
pub(crate) fn PracticePage(TopicProps { topic, parameters }: &TopicProps) -> Html {
    let lang = use_shell().lang;
    let link = Link::new(Route::Practice(topic.clone()), parameters.clone());
    let mut parameters = parameters.clone().without(&ATTEMPT_PARAMETERS);
    let kind = PracticeKind::take_from(&mut parameters);
    let practice_of = |kind: PracticeKind, parameters| {
        Link::new(link.route.clone(), kind.added_to(parameters)).fragment()
    };

    let loading = use_loading(|| Loader::open([(topic, &parameters)]));
    let walkthrough = loading.only();
    let by_hand = use_memo(walkthrough.clone(), |walkthrough| {
        ByHand::of(walkthrough.as_ref()?).map(Shared::new)
    });
    let subtitle = walkthrough
        .as_ref()
        .map(|run| format!(": {}", run.title(lang)));
    let options = walkthrough.as_ref().map(|run| run.options(lang));
    let another = walkthrough
        .as_ref()
        .map(|run| practice_of(kind, another_exercise(&parameters, run)));

    let kind_tab = |own: PracticeKind, name: Phrase| {
        let href = practice_of(own, parameters.clone());
        html! { <a {href} aria-current={(own == kind).then_some("page")}>{ name.of(lang) }</a> }
    };
    let (sheet, sheet_name) = match kind {
        PracticeKind::Questions => (SheetKind::Worksheet, words::WORKSHEET),
        PracticeKind::Hand => (SheetKind::Table, words::TRACE_TABLE),
    };
    let on_paper = Sheets {
        topic: topic.clone(),
        parameters: parameters.clone(),
        kind: sheet,
        from: 0,
    };
    let run_link = Link::new(Route::Steps(topic.clone()), parameters.clone());

    let exercise = walkthrough.map(|walkthrough| match (kind, (*by_hand).clone()) {
        (PracticeKind::Questions, _) => html! { <Exercise {walkthrough} link={link.clone()} /> },
        (PracticeKind::Hand, Some(exercise)) => {
            html! { <HandExercise {exercise} link={link.clone()} /> }
        }
        (PracticeKind::Hand, None) => html! { <p class="empty">{ words::NO_ROUNDS.of(lang) }</p> },
    });

    html! {
        <main class="lesson practice">
            <div class="toolbar">
                <h1>{ words::PRACTICE.of(lang) }{ subtitle }</h1>
                if by_hand.is_some() || kind == PracticeKind::Hand {
                    <div class="segmented" role="group" aria-label={words::KIND_OF_PRACTICE.of(lang)}>
                        { kind_tab(PracticeKind::Questions, words::PREDICT) }
                        { kind_tab(PracticeKind::Hand, words::BY_HAND) }
                    </div>
                }
                if let Some(another) = another {
                    <a class="button" href={another}>
                        { icon(Icon::SHUFFLE) }
                        { words::NEW_EXERCISE.of(lang) }
                    </a>
                }
                { link_button(&on_paper.link(), sheet_name, lang) }
                { link_button(&run_link, words::OPEN_RUN, lang) }
            </div>
            { loading.status }
            if let Some(options) = options.filter(|options| !options.is_empty()) {
                <p class="options" data-testid="options">{ options }</p>
            }
            { optional(exercise) }
        </main>
    }
}
