//! A schedule on a slide: its Gantt chart, which can be panned and zoomed, and where its time went.

use lockstep_present::scene::Scene;
use lockstep_present::scene::schedule::legend;
use lockstep_present::scene::schedule::poster::{self, Panel};
use lockstep_present::text::coflow::findings as sentences;
use lockstep_present::text::coflow::report::caption;
use lockstep_state::coflows::{Subject, Viewer};
use lockstep_state::lessons::GanttShow;

use super::findings::{spent_bar, spent_key};
use super::gantt::Gantt;
use crate::app::figure::still;
use crate::app::prelude::*;

fn subjects_of(show: &GanttShow, lang: Lang) -> Vec<Subject> {
    Subject::for_each(
        &show.schedules,
        show.link.versus.as_ref(),
        show.link.view.wishes,
        lang,
    )
}

#[derive(Properties, PartialEq)]
pub(crate) struct GanttExhibitProps {
    pub show: GanttShow,
}

#[component]
pub(crate) fn GanttExhibit(GanttExhibitProps { show }: &GanttExhibitProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Viewer::of(show.link.view.clone()));
    let encoded = use_memo((show.clone(), lang), |(show, _)| subjects_of(show, lang));
    let selected = store.read(|viewer| viewer.saved.selected.clone());
    let subjects = use_memo((Shared(encoded), selected), |(encoded, selected)| {
        Vec::from_iter(
            encoded
                .iter()
                .map(|subject| subject.selecting(selected.as_deref())),
        )
    });
    store.update_quietly(|viewer| viewer.fit_to(&subjects[0]));
    let viewer = store.get();

    let legend_box = use_node_ref();
    let width = use_size(&legend_box).x;
    let legend = (show.has_chart && width > 0.0)
        .then(|| still(&legend::draw(&viewer.view(&subjects[0], lang), width)));

    let reports = || {
        subjects
            .iter()
            .filter_map(|subject| subject.explored.report())
    };
    let greatest_cost = reports()
        .map(|report| report.spent.total())
        .fold(0.0, f64::max);
    let column = |(subject, report): (&Subject, _)| {
        html! {
            <section>
                <h2>{ &subject.name }<small>{ sentences::score(report, None, lang) }</small></h2>
                if show.has_chart { <Gantt subject={subject.clone()} viewer={viewer.clone()} store={store.clone()} /> }
                if show.has_spent {
                    { spent_bar(report.spent, greatest_cost, lang) }
                    { spent_key(&[report.spent], lang) }
                }
            </section>
        }
    };

    html! {
        <>
            <div class="exhibit side-by-side schedules">{ for subjects.iter().zip(reports()).map(column) }</div>
            <div class="legend" ref={legend_box}>{ legend }</div>
        </>
    }
}

/// The same for paper.
pub(crate) fn gantt_poster(show: &GanttShow, lang: Lang) -> Scene {
    let subjects = subjects_of(show, lang);
    let mut viewer = Viewer::of(show.link.view.clone());
    viewer.fit_to(&subjects[0]);

    let panel = |subject| Panel {
        view: viewer.view(subject, lang),
        title: subject.name.clone(),
        explored: &subject.explored,
    };
    let panels: Vec<_> = subjects.iter().map(panel).collect();
    poster::draw(
        &panels,
        None,
        &caption(show.link.trace_name(), &subjects[0].explored.settings),
    )
}
