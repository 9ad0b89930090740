//! A run on the sorting page: its sentence, its figures, its side panel and its transport.

use lockstep_present::catalogue::Entry;
use lockstep_present::scene::sorting::{Density, Figure, Viewpoint};
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::figures::MACHINE;
use lockstep_present::text::sorting::names::counters;
use lockstep_sorting::settings::Setting;
use lockstep_state::playback::{Playback, Position};
use lockstep_state::sorting::{Recorded, Stepper};

use super::run_drawing::use_run_drawing;
use super::settings::SortForm;
use super::state_table::state_table;
use super::{code, inspector, panels};
use crate::app::figure::{Drawing, FigureBox};
use crate::app::picture_buttons::picture_buttons;
use crate::app::prelude::*;
use crate::app::transport::Transport;

/// A phone has room for one of these at a time. Each is a value of `data-panel`, and its name.
const PHONE_PANELS: [(&str, Phrase); 4] = [
    ("stage", MACHINE),
    ("details", words::DETAILS),
    ("code", words::CODE),
    ("counts", words::COUNTS),
];

#[derive(Properties, PartialEq)]
pub(super) struct RunViewProps {
    pub shown: Recorded,
    pub playback: Playback,
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
    pub store: Store<Stepper>,
    pub on_set: Callback<(Setting, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum DetailTab {
    Figure(Figure),
    Writes,
    Notes,
    Table,
}

impl DetailTab {
    fn all_for(entry: Entry) -> Vec<Self> {
        let mut tabs: Vec<_> = entry
            .figures
            .side
            .iter()
            .copied()
            .map(Self::Figure)
            .collect();
        if entry.algorithm.program().has_winners() {
            tabs.push(Self::Writes);
        }
        tabs.extend([Self::Notes, Self::Table]);
        tabs
    }

    fn name(self) -> Phrase {
        match self {
            Self::Figure(figure) => figure.name(),
            Self::Writes => words::WRITES,
            Self::Notes => words::NOTES,
            Self::Table => common::TABLE,
        }
    }

    fn figure(self) -> Option<Figure> {
        match self {
            Self::Figure(figure) => Some(figure),
            Self::Writes | Self::Notes | Self::Table => None,
        }
    }
}

#[component]
pub(super) fn RunView(props: &RunViewProps) -> Html {
    let RunViewProps {
        shown,
        playback,
        store,
        ..
    } = props;
    let Recorded { request, run } = shown;
    let entry = Entry::of(request.algorithm);
    let shell = use_shell();
    let lang = shell.lang;

    // The choice of tab outlasts an algorithm that lacks it.
    let chosen_tab = use_store(|| None);
    let tabs = DetailTab::all_for(entry);
    let tab = chosen_tab
        .get()
        .filter(|tab| tabs.contains(tab))
        .unwrap_or(tabs[0]);
    let tab_buttons = segmented(
        words::DETAILS.of(lang),
        tabs.iter().map(|&tab| (tab, tab.name().of(lang))),
        Some(tab),
        chosen_tab.on(|chosen, tab| *chosen = Some(tab)),
    );

    let phone_panel = use_store(|| PHONE_PANELS[0].0);
    let phone_buttons = segmented(
        words::VIEW.of(lang),
        PHONE_PANELS.map(|(panel, name)| (panel, name.of(lang))),
        Some(phone_panel.get()),
        phone_panel.on(|shown, panel| *shown = panel),
    );

    let viewpoint = Viewpoint {
        followed: props.followed,
        inspected: props.inspected,
        ..shell.viewpoint()
    };
    let stage = use_run_drawing(run, Some(entry.figures.stage), viewpoint);
    let strip = use_run_drawing(run, entry.figures.strip, viewpoint);
    let side = use_run_drawing(run, tab.figure(), viewpoint);
    let phases = use_memo((run.clone(), lang), |(run, lang)| {
        entry.script.phases(run, *lang)
    });

    let at = playback.at();
    let frame = run.frame(at.step);
    let sentence = entry.script.sentence(&frame, at.beat, lang);
    let on_pick = store.on(Stepper::pick);
    let figure_box = |drawing: Option<Drawing>, class: &'static str, label: &str| {
        let label = label.to_owned();
        let playback = playback.clone();
        let on_pick = on_pick.clone();
        optional(drawing.map(|drawing| {
            html! { <FigureBox {drawing} {class} {label} {playback} test_id={class} {on_pick} /> }
        }))
    };
    let strip_name = entry
        .figures
        .strip
        .map_or("", |strip| strip.name().of(lang));

    let panel = match tab {
        DetailTab::Figure(_) => None,
        DetailTab::Writes => Some(panels::writes(&frame, store, lang)),
        DetailTab::Notes => {
            let form = SortForm {
                request,
                on_set: props.on_set.clone(),
                lang,
            };
            Some(panels::notes(entry.script, &form))
        }
        DetailTab::Table => Some(state_table(&frame, at.beat, &on_pick, lang)),
    };
    // Each tab's panel is an element of its own, so that it opens scrolled to its top.
    let place_of_tab = tabs.iter().position(|&own| own == tab).unwrap_or(0);
    let panel = keyed(place_of_tab, optional(panel));

    let processor_card = props.inspected.map(|label| {
        let on_close = store.action(Stepper::stop_inspecting);
        inspector::processor(&frame, at.beat, label, on_close, lang)
    });
    let key_card = props
        .followed
        .map(|id| inspector::key(&frame, id, store.action(Stepper::stop_following), lang));

    // The number line is what explains these sorts, so it stays where other strips are hidden.
    let needs_strip = entry.figures.strip == Some(Figure::NumberLine);
    let shown_counters = counters(run.topology.kind);

    html! {
        <>
            <div
                class={classes!("run", needs_strip.then_some("needs-strip"))}
                data-panel={phone_panel.get()}
            >
                { narration(&sentence) }
                { figure_box(stage, "stage", &sentence.plain()) }
                { figure_box(strip, "strip", strip_name) }
                <aside aria-label={words::DETAILS.of(lang)}>
                    <section class="details">
                        <header>{ tab_buttons }{ save_buttons(shown, at, viewpoint) }</header>
                        { optional(processor_card) }
                        { optional(key_card) }
                        { figure_box(side, "side", tab.name().of(lang)) }
                        { panel }
                    </section>
                    { code::pseudocode(entry.script, &frame, lang) }
                    { code::counters(shown_counters, &frame.step.totals, &run.totals, lang) }
                </aside>
            </div>
            <div class="phone-only panels">{ phone_buttons }</div>
            <Transport
                playback={playback.clone()}
                phases={Shared(phases)}
                on_command={store.on(Stepper::play)}
            />
        </>
    }
}

fn save_buttons(shown: &Recorded, at: Position, viewpoint: Viewpoint) -> Html {
    let entry = Entry::of(shown.request.algorithm);
    let name = format!("{}-{}", entry.algorithm.id(), at.step);
    let viewpoint = Viewpoint {
        beat: at.beat,
        density: Density::Desk,
        ..viewpoint
    };

    let run = shown.run.clone();
    let draw = move || entry.step_picture(&run.frame(at.step), viewpoint);
    picture_buttons(&name, draw, viewpoint.lang)
}
