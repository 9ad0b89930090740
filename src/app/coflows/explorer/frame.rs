//! The explorer as a whole. It owns the viewer, and lays the other parts out.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use lockstep_coflow::job::explored::Explored;
use lockstep_present::saved::coflow_link::{CoflowLink, Versus};
use lockstep_present::saved::saved_view::{ChartSide, PanelTab, SavedView};
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::schedule::legend;
use lockstep_present::scene::schedule::poster::{self, Panel};
use lockstep_present::text::coflow::report::caption;
use lockstep_present::text::page::{chart as words, coflows};
use lockstep_state::coflows::{BoundSearch, BoundStatus, Subject, Viewer};

use super::gantt::Gantt;
use super::headline::Headline;
use super::keys::use_chart_keys;
use super::minimap::Minimap;
use super::panel_props::on_side;
use super::side_panel::side_panel;
use super::tools::{LookTools, row_buttons, zoom_buttons};
use crate::app::coflows::last_explored;
use crate::app::figure::still;
use crate::app::prelude::*;
use crate::app::saving::{SaveButtons, Saveable, Wanted};
use crate::worker::BrowserFile;

/// Thirty ticks a second.
const PLAYING_TICK_MS: u32 = 33;
/// Of a chart that is saved for a screen, without its title.
const BARE_SIZE: Point = point(960.0, 640.0);

#[derive(Properties, PartialEq)]
pub(crate) struct ExplorerProps {
    /// Only the first render's is used.
    pub first_view: SavedView,
    /// For the address.
    pub state: CoflowLink,
    /// Not while that names a file which is still to be scheduled.
    pub owns_address: bool,
    /// The schedule, and its rival if there is one.
    pub schedules: Vec<Shared<Explored>>,
    /// What that rival is, and what the controls ask for, which may be still to come.
    pub versus: Option<Versus>,
    pub versus_wanted: Option<Versus>,
    pub bound: BoundStatus,
    pub bound_search: Store<BoundSearch<BrowserFile>>,
    /// Where it leaves its view for its parent.
    pub view_copy: Shared<RefCell<SavedView>>,
}

#[component]
pub(crate) fn Explorer(props: &ExplorerProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Viewer::of(props.first_view.clone()));
    use_turn_to_new_rival(&store, &props.versus_wanted);

    let subjects = use_subjects(props, &store);
    store.update_quietly(|viewer| viewer.fit_to(&subjects[0]));
    let viewer = store.get();

    props.view_copy.replace(viewer.saved.clone());
    let parameters = CoflowLink {
        view: viewer.saved.clone(),
        ..props.state.clone()
    }
    .parameters();
    let link = Link::new(Route::Coflows, parameters.clone());
    use_address(props.owns_address.then_some(link));
    use_effect_with(parameters, last_explored::set);
    use_cursor_clock(&store);
    use_chart_keys(&store, on_side(&subjects, viewer.saved.side).clone());

    // The rival's legend is the fuller, since only it can have violations.
    let legend_box = use_node_ref();
    let legend_width = use_size(&legend_box).x;
    let legend = subjects
        .last()
        .filter(|_| legend_width > 0.0)
        .map(|subject| still(&legend::draw(&viewer.view(subject, lang), legend_width)));

    html! {
        <>
            <div class="schedule">
                <Headline
                    subjects={subjects.clone()}
                    store={store.clone()}
                    bound={props.bound.clone()}
                    bound_search={props.bound_search.clone()}
                />
                <LookTools
                    encoding={subjects[0].encoding.clone()}
                    wishes={viewer.saved.wishes}
                    store={store.clone()}
                />
                <div class="chart-tools">
                    <div class="legend" ref={legend_box}>{ legend }</div>
                    { row_buttons(&store, lang) }
                    { zoom_buttons(&store, lang) }
                </div>
                <div class="gantts">
                    for subject in subjects.iter() {
                        <Gantt subject={subject.clone()} viewer={viewer.clone()} store={store.clone()} />
                    }
                </div>
                { overview(props, &subjects, &store, lang) }
            </div>
            { side_panel(&subjects, &store, &props.bound, lang) }
        </>
    }
}

/// An encoding and a selection each walk the circuits, so neither is worked out for each frame.
#[hook]
fn use_subjects(props: &ExplorerProps, store: &Store<Viewer>) -> Shared<Vec<Subject>> {
    let lang = use_shell().lang;
    let SavedView {
        wishes, selected, ..
    } = store.read(|viewer| viewer.saved.clone());

    let encoded = use_memo(
        (props.schedules.clone(), props.versus.clone(), wishes, lang),
        |(schedules, versus, ..)| Subject::for_each(schedules, versus.as_ref(), wishes, lang),
    );
    Shared(use_memo(
        (Shared(encoded), selected),
        |(encoded, selected)| {
            let select = |subject: &Subject| subject.selecting(selected.as_deref());
            encoded.iter().map(select).collect()
        },
    ))
}

/// Whoever asks for a rival wants to see how it compares.
#[hook]
fn use_turn_to_new_rival(store: &Store<Viewer>, wanted: &Option<Versus>) {
    let known = use_mut_ref(|| wanted.clone());
    if known.replace(wanted.clone()) != *wanted {
        store.update_quietly(|viewer| match wanted {
            Some(_) => viewer.saved.tab = Some(PanelTab::Versus),
            None => _ = viewer.saved.tab.take_if(|tab| *tab == PanelTab::Versus),
        });
    }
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

fn overview(
    props: &ExplorerProps,
    subjects: &Shared<Vec<Subject>>,
    store: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let viewer = store.get();
    let window = viewer.window();
    let subject = on_side(subjects, viewer.saved.side).clone();

    let hint = match subjects.len() {
        1 => words::MINIMAP_HINT.of(lang).into(),
        _ => coflows::on_side(subject.side == ChartSide::Left, lang),
    };

    let picture = {
        let subjects = subjects.clone();
        let viewer = viewer.clone();
        let bound = props.bound.clone();
        let trace_name = props.state.trace_name().to_owned();
        move |wanted: Wanted| {
            let panels: Vec<_> = subjects
                .iter()
                .map(|subject| Panel {
                    title: wanted
                        .size
                        .map_or(subject.name.clone(), |_| subject.brief_name(&subjects)),
                    explored: &subject.explored,
                    view: viewer.view(subject, lang),
                })
                .collect();
            let caption = caption(&trace_name, &subjects[0].explored.settings);
            match (wanted.size, wanted.has_caption) {
                (None, true) => poster::draw(&panels, bound.bound(), &caption),
                (size, has_caption) => {
                    let caption = has_caption.then_some(&caption[..]);
                    poster::draw_within(
                        size.unwrap_or(BARE_SIZE),
                        wanted.is_a_slide,
                        &panels,
                        bound.bound(),
                        caption,
                    )
                }
            }
        }
    };

    html! {
        <section class="overview">
            <header>
                <h2>{ words::MINIMAP.of(lang) }<small>{ hint }</small></h2>
                <small data-testid="window">{ words::showing(window.from, window.to, lang) }</small>
                { checkbox(words::TALL.of(lang), viewer.saved.tall, store.on(Viewer::set_tall)) }
                <SaveButtons figure={Saveable::still(&["gantt", props.state.trace_stem(), &Subject::ids(subjects)], picture)} />
            </header>
            <Minimap {subject} {viewer} store={store.clone()} />
        </section>
    }
}
