//! The explorer as a whole. It owns the viewer, and lays the other parts out.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_present::saved::coflow_link::{CoflowLink, SavedView, Versus};
use lockstep_present::scene::schedule::{Rows, gantt, legend};
use lockstep_present::text::coflow::report::{caption, method_row};
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{Subject, Viewer};

use super::gantt::Gantt;
use super::headline::Headline;
use super::keys::use_chart_keys;
use super::minimap::Minimap;
use super::side_panel::side_panel;
use crate::app::coflows::last_explored;
use crate::app::figure::still;
use crate::app::picture_buttons::picture_buttons;
use crate::app::prelude::*;

/// Thirty ticks a second.
const PLAYING_TICK_MS: u32 = 33;
const BUTTON_ZOOM: f64 = 2.0;

#[derive(Properties, PartialEq)]
pub(crate) struct ExplorerProps {
    /// Only the first render's is used.
    pub first_view: SavedView,
    /// What the schedules are of.
    pub state: CoflowLink,
    pub schedule: Shared<Explored>,
    pub rival: Option<Shared<Explored>>,
    /// Where it leaves its view for its parent.
    pub view_copy: Shared<RefCell<SavedView>>,
}

#[component]
pub(crate) fn Explorer(props: &ExplorerProps) -> Html {
    let ExplorerProps {
        state,
        schedule,
        rival,
        ..
    } = props;
    let lang = use_shell().lang;
    let store = use_store(|| Viewer::of(props.first_view.clone()));

    let rival_end = rival.as_ref().map_or(0.0, |rival| rival.timeline.makespan);
    store.update_quietly(|viewer| viewer.fit_to(schedule.timeline.makespan.max(rival_end)));
    let viewer = store.get();

    // Working out a selection walks the coflow's circuits, so it is not done for each frame.
    let selected = &viewer.saved.selected;
    let subjects = use_memo(
        (schedule.clone(), rival.clone(), selected.clone(), lang),
        |_| subjects_of(props, selected.as_deref(), lang),
    );
    let subjects = Shared(subjects);

    props.view_copy.replace(viewer.saved.clone());
    let parameters = CoflowLink {
        view: viewer.saved.clone(),
        ..state.clone()
    }
    .parameters();
    use_address(Some(Link::new(Route::Coflows, parameters.clone())));
    use_effect_with(parameters, last_explored::set);
    use_cursor_clock(&store);
    use_chart_keys(&store, subjects[0].clone());

    // The rival's legend is the fuller, since only it can have violations.
    let legend_box = use_node_ref();
    let legend_width = use_size(&legend_box).x;
    let legend = subjects
        .last()
        .filter(|_| legend_width > 0.0)
        .map(|subject| still(&legend::draw(&viewer.view(subject, lang), legend_width)));

    let chart = |subject: &Subject| {
        html! {
            <div>
                if rival.is_some() { <h2 title={subject.name.clone()}>{ &subject.name }</h2> }
                <Gantt subject={subject.clone()} viewer={viewer.clone()} store={store.clone()} />
            </div>
        }
    };
    let caption = caption(state.trace_name(), &schedule.settings);

    html! {
        <>
            <div class="schedule">
                <Headline explored={schedule.clone()} />
                <div class="chart-tools">
                    <div class="legend" ref={legend_box}>{ legend }</div>
                    { row_buttons(&store, lang) }
                    { zoom_buttons(&store, lang) }
                </div>
                <div class="gantts">{ for subjects.iter().map(chart) }</div>
                { overview(&subjects, &store, caption, lang) }
            </div>
            { side_panel(&subjects, &store, lang) }
        </>
    }
}

fn subjects_of(props: &ExplorerProps, selected: Option<&str>, lang: Lang) -> Vec<Subject> {
    // Both schedules are of one workload, so a coflow has the same index in each.
    let mut coflows = props.schedule.timeline.workload.coflows.iter();
    let coflow = selected.and_then(|label| coflows.position(|coflow| coflow.label == label));

    let subject = |(side, explored): (usize, &Shared<Explored>)| {
        let name = match &props.state.versus {
            Some(Versus::File(name)) if side == 1 => name.clone(),
            _ => method_row(&explored.settings, lang).1,
        };
        Subject {
            name,
            side,
            explored: explored.clone(),
            selection: coflow.map(|coflow| Shared::new(Selection::of(&explored.timeline, coflow))),
        }
    };
    let schedules = std::iter::once(&props.schedule).chain(&props.rival);
    schedules.enumerate().map(subject).collect()
}

#[hook]
fn use_cursor_clock(store: &Store<Viewer>) {
    let store = store.clone();
    use_effect_with(store.read(|viewer| viewer.is_playing), move |is_playing| {
        let tick = move || store.update(Viewer::advance_cursor);
        let clock = is_playing.then(|| Interval::new(PLAYING_TICK_MS, tick));
        move || drop(clock)
    });
}

fn row_buttons(store: &Store<Viewer>, lang: Lang) -> Html {
    let choices = [
        (Rows::Ingress, words::INGRESS.of(lang)),
        (Rows::Egress, words::EGRESS.of(lang)),
        (Rows::Coflows, words::COFLOWS.of(lang)),
    ];
    let chosen = store.read(|viewer| viewer.saved.rows);
    segmented(
        words::ROWS.of(lang),
        choices,
        Some(chosen),
        store.on(Viewer::set_rows),
    )
}

fn zoom_buttons(store: &Store<Viewer>, lang: Lang) -> Html {
    let zoom = |factor| store.action(move |viewer| viewer.zoom(factor, 0.5));
    let show_all = store.action(Viewer::show_all);

    html! {
        <span class="row">
            { icon_button(Icon::MINUS, words::ZOOM_OUT.of(lang), "small", zoom(1.0 / BUTTON_ZOOM)) }
            { icon_button(Icon::PLUS, words::ZOOM_IN.of(lang), "small", zoom(BUTTON_ZOOM)) }
            { icon_button(Icon::FIT, words::SHOW_ALL.of(lang), "small", show_all) }
        </span>
    }
}

/// `caption` goes under the saved picture.
fn overview(
    subjects: &Shared<Vec<Subject>>,
    store: &Store<Viewer>,
    caption: String,
    lang: Lang,
) -> Html {
    let viewer = store.get();
    let window = viewer.window();
    let on_tall = store.on(|viewer, tall| viewer.saved.tall = tall);

    let picture = {
        let subjects = subjects.clone();
        let viewer = viewer.clone();
        move || {
            let views: Vec<_> = subjects
                .iter()
                .map(|subject| (subject.name.clone(), viewer.view(subject, lang)))
                .collect();
            gantt::for_saving(&views, &caption)
        }
    };

    html! {
        <section class="overview">
            <header>
                <h2>{ words::MINIMAP.of(lang) }<small>{ words::MINIMAP_HINT.of(lang) }</small></h2>
                <small data-testid="window">{ words::showing(window.from, window.to, lang) }</small>
                { checkbox(words::TALL.of(lang), viewer.saved.tall, on_tall) }
                { picture_buttons("gantt", picture, lang) }
            </header>
            <Minimap subject={subjects[0].clone()} {viewer} store={store.clone()} />
        </section>
    }
}
