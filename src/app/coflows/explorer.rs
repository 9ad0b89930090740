//! One schedule or two: the headline figures, the Gantt charts, the minimap, and the side panel.

use std::cell::RefCell;

use gloo_timers::callback::Interval;

use super::chart::{Gantt, Minimap};
use super::headline::Headline;
use super::side_panel::side_panel;
use super::viewer::{Subject, Viewer};
use super::{shelf, words};
use crate::app::download::picture_buttons;
use crate::app::figure::still;
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::coflow::explore::selection::Selection;
use crate::job::explored::Explored;
use crate::saved::coflow_link::{CoflowLink, SavedView, Versus};

use crate::scene::schedule::{Rows, gantt, legend};
use crate::text::coflow::report::{caption, method_row};

#[derive(Properties, PartialEq)]
pub(super) struct ExplorerProps {
    /// Only the first is used.
    pub viewer: Viewer,
    pub state: CoflowLink,
    pub schedule: Shared<Explored>,
    pub rival: Option<Shared<Explored>>,
    pub view_copy: Shared<RefCell<SavedView>>,
}

#[component]
pub(super) fn Explorer(ExplorerProps { viewer, state, schedule, rival, view_copy }: &ExplorerProps) -> Html {
    let (lang, store, legend_box) = (use_shell().lang, use_store(|| viewer.clone()), use_node_ref());
    store.prepare(|viewer| {
        viewer.end = [schedule].into_iter().chain(rival).map(|explored| explored.timeline.makespan).fold(0.0, f64::max)
    });
    // New settings can end the schedule before the window begins.
    store.prepare(|viewer| viewer.saved.window = viewer.saved.window.filter(|window| window.0 < viewer.end));
    let viewer = store.get();
    let subjects = use_memo(
        (schedule.clone(), rival.clone(), viewer.saved.selected.clone(), lang),
        |(schedule, rival, selected, lang)| {
            let coflow =
                schedule.timeline.workload.coflows.iter().position(|coflow| Some(&coflow.label) == selected.as_ref());
            let subject = |(explored, is_rival): (&Shared<Explored>, bool)| Subject {
                name: match &state.versus {
                    Some(Versus::File(name)) if is_rival => name.clone(),
                    _ => method_row(&explored.settings, *lang).1,
                },
                side: is_rival.into(),
                explored: explored.clone(),
                selection: coflow.map(|coflow| Shared::new(Selection::of(&explored.timeline, coflow))),
            };
            [schedule].into_iter().chain(rival).zip([false, true]).map(subject).collect::<Vec<_>>()
        },
    );
    view_copy.replace(viewer.saved.clone());
    let link = CoflowLink { view: viewer.saved.clone(), ..state.clone() }.link("coflows");
    use_address(Some(link.clone()));
    use_effect_with(link, shelf::keep_link);
    let player = store.clone();
    use_effect_with(viewer.is_playing, move |is_playing| {
        let clock = is_playing.then(|| Interval::new(33, move || player.update(Viewer::advance_cursor)));
        move || drop(clock)
    });
    use_chart_keys(&store, subjects[0].clone());

    let (legend_width, window) = (use_size(&legend_box).x, viewer.window());
    let draw_legend = || still(&legend::draw(&viewer.view(&subjects[subjects.len() - 1], lang), legend_width));
    let legend = (legend_width > 0.0).then(draw_legend);
    let rows = Rows::ALL
        .into_iter()
        .zip([words::INGRESS, words::EGRESS, words::COFLOWS])
        .map(|(rows, name)| (rows, name.of(lang).into()))
        .collect();
    let (saved, saved_viewer) = (subjects.clone(), viewer.clone());
    let caption = caption(state.trace_name(), &schedule.settings);
    let picture = move || {
        let views: Vec<_> =
            saved.iter().map(|subject| (subject.name.clone(), saved_viewer.view(subject, lang))).collect();
        gantt::for_saving(&views, &caption)
    };
    html! {
        <>
            <div class="schedule">
                <Headline explored={schedule.clone()} />
                <div class="chart-tools">
                    <div class="legend" ref={legend_box}>{ legend }</div>
                    { segmented(words::ROWS.of(lang), rows, &viewer.saved.rows, &store.on(|viewer, rows| (viewer.saved.rows, viewer.scroll) = (rows, 0.0))) }
                    <span class="row">
                        { icon_button(Icon::MINUS, words::ZOOM_OUT.of(lang), "small", store.on(|viewer, _| viewer.zoom(0.5, 0.5))) }
                        { icon_button(Icon::PLUS, words::ZOOM_IN.of(lang), "small", store.on(|viewer, _| viewer.zoom(2.0, 0.5))) }
                        { icon_button(Icon::FIT, words::SHOW_ALL.of(lang), "small", store.on(|viewer, _| viewer.saved.window = None)) }
                    </span>
                </div>
                <div class="gantts">
                    for subject in subjects.iter() {
                        <div>
                            if subjects.len() > 1 { <h2 title={subject.name.clone()}>{ &subject.name }</h2> }
                            <Gantt subject={subject.clone()} viewer={viewer.clone()} store={store.clone()} />
                        </div>
                    }
                </div>
                <section class="overview">
                    <header>
                        <h2>{ words::MINIMAP.of(lang) }<small>{ words::MINIMAP_HINT.of(lang) }</small></h2>
                        <small data-testid="window">{ words::showing(window.from, window.to, lang) }</small>
                        { checkbox(words::TALL.of(lang), viewer.saved.tall, store.on(|viewer, tall| viewer.saved.tall = tall)) }
                        { picture_buttons("gantt".into(), picture, lang) }
                    </header>
                    <Minimap subject={subjects[0].clone()} viewer={viewer.clone()} store={store.clone()} />
                </section>
            </div>
            { side_panel(&Shared(subjects), &store, lang) }
        </>
    }
}

/// By physical key, so that they lie together on any keyboard.
#[hook]
fn use_chart_keys(store: &Store<Viewer>, subject: Subject) {
    let store = store.clone();
    use_keys(move |event| {
        let code = event.code();
        let is_in_chart = crate::app::browser::closest(event, ".gantt").is_some();
        let mut is_ours = true;
        store.update(|viewer| match (code.as_str(), &subject.selection) {
            ("KeyW", _) => viewer.zoom(1.4, viewer.focus.unwrap_or(0.5)),
            ("KeyS", _) => viewer.zoom(1.0 / 1.4, viewer.focus.unwrap_or(0.5)),
            ("KeyA", _) => viewer.pan(-0.12),
            ("KeyD", _) => viewer.pan(0.12),
            ("KeyF", Some(selection)) => viewer.frame_coflow(&subject.explored.timeline, selection.coflow),
            ("Digit0" | "Numpad0", _) => viewer.saved.window = None,
            ("Escape", Some(_)) => viewer.select(None),
            ("ArrowLeft" | "ArrowRight", _) if is_in_chart => {
                viewer.pan(if code == "ArrowLeft" { -0.12 } else { 0.12 })
            }
            ("ArrowUp" | "ArrowDown", _) if is_in_chart => {
                viewer.scroll += if code == "ArrowUp" { -48.0 } else { 48.0 }
            }
            _ => is_ours = false,
        });
        is_ours
    });
}
