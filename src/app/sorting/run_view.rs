//! A run on the sorting page: its sentence, its figures, its side panel and its transport.

use lockstep_present::catalogue::{Entry, Staging, View};
use lockstep_present::saved::write_link;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::page::write::COSTS;
use lockstep_present::text::sorting::figures::MACHINE;
use lockstep_present::text::sorting::names::counters;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_state::playback::Playback;
use lockstep_state::shell::Mode;
use lockstep_state::sorting::{Recorded, Stepper};

use super::pane::{Pane, save_buttons};
use super::settings::SortForm;
use super::state_table::state_table;
use super::steering::Steering;
use super::view_picker::{use_view_keys, view_picker};
use super::{code, inspector, panels};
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
    pub staging: Option<Staging>,
    pub steering: Steering,
    pub on_set: Callback<(Setting, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum DetailTab {
    View(View),
    Writes,
    Notes,
    /// A user's program has no notes, and so only this part of them.
    Costs,
    Table,
}

impl DetailTab {
    fn all_for(entry: Entry, request: &SortRequest) -> Vec<Self> {
        let mut tabs: Vec<_> = entry.side_views().into_iter().map(Self::View).collect();
        if request.program().has_winners() {
            tabs.push(Self::Writes);
        }
        tabs.push(entry.algorithm.map_or(Self::Costs, |_| Self::Notes));
        tabs.push(Self::Table);
        tabs
    }

    fn name(self, entry: Entry) -> Phrase {
        match self {
            Self::View(view) => entry.name_of(view),
            Self::Writes => words::WRITES,
            Self::Notes => words::NOTES,
            Self::Costs => COSTS,
            Self::Table => common::TABLE,
        }
    }
}

fn staging_for(entry: Entry, chosen: Option<Staging>, mode: Mode) -> Staging {
    match chosen {
        Some(chosen) => entry.staging_near(chosen),
        None if mode.is_embedded => Staging::MACHINE,
        None if mode.is_presenting => entry.usual_staging(),
        None => entry.desk_staging(),
    }
}

#[component]
pub(super) fn RunView(props: &RunViewProps) -> Html {
    let RunViewProps {
        shown,
        playback,
        steering,
        ..
    } = props;
    let Recorded { request, run } = shown;
    let entry = Entry::of_sorter(&request.sorter);
    let shell = use_shell();
    let lang = shell.lang;

    // The choice of tab outlasts an algorithm that lacks it.
    let chosen_tab = use_store(|| None);
    let tabs = DetailTab::all_for(entry, request);
    let tab = chosen_tab
        .get()
        .filter(|tab| tabs.contains(tab))
        .unwrap_or(tabs[0]);
    let tab_buttons = segmented(
        words::DETAILS.of(lang),
        tabs.iter().map(|&tab| (tab, tab.name(entry).of(lang))),
        Some(tab),
        chosen_tab.on(|chosen, tab| *chosen = Some(tab)),
    );

    let phone_panel = use_store(|| PHONE_PANELS[0].0);
    let has_panel = |(panel, _): &(&str, Phrase)| *panel != "code" || entry.algorithm.is_some();
    let phone_buttons = segmented(
        words::VIEW.of(lang),
        PHONE_PANELS
            .into_iter()
            .filter(has_panel)
            .map(|(panel, name)| (panel, name.of(lang))),
        Some(phone_panel.get()),
        phone_panel.on(|shown, panel| *shown = panel),
    );

    let viewpoint = Viewpoint {
        followed: props.followed,
        inspected: props.inspected,
        ..shell.viewpoint()
    };
    let staging = staging_for(entry, props.staging, shell.mode);
    let on_stage = steering.on(Stepper::set_staging);
    use_view_keys(entry, staging, on_stage.clone());
    let has_no_side = shell.mode.is_presenting || shell.mode.is_embedded;

    let phases = use_memo((run.clone(), lang), |(run, lang)| {
        entry.script.phases(run, *lang)
    });

    let at = playback.at();
    let frame = run.frame(at.step);
    let sentence = entry.script.sentence(&frame, at.beat, lang);
    let on_pick = steering.on(Stepper::pick);
    let pane = |view: View, place: &'static str| {
        let label = match place {
            "stage" => sentence.plain(),
            _ => entry.name_of(view).of(lang).into(),
        };
        let (shown, playback, on_pick) = (shown.clone(), playback.clone(), on_pick.clone());
        html! { <Pane {shown} {view} {viewpoint} {playback} {place} {label} {on_pick} /> }
    };
    let save = |view| save_buttons(shown, view, at, viewpoint);

    let places = [
        "stage",
        if staging.is_stacked() {
            "strip"
        } else {
            "second"
        },
    ];
    let staged = staging.in_order().into_iter().zip(places).map(|(view, place)| {
        html! { <div class="pane" data-view={view.id()}>{ pane(view, place) }{ save(view) }</div> }
    });

    let side_buttons = match tab {
        DetailTab::View(view) => {
            let on_enlarge = on_stage.reform(move |_| Some(Staging::MACHINE.toggled(view)));
            let enlarge = icon_button(
                Icon::ENLARGE,
                words::PUT_ON_STAGE.of(lang),
                "quiet small",
                on_enlarge,
            );
            Some(html! { <span class="saves">{ enlarge }{ save(view) }</span> })
        }
        _ => None,
    };

    let form = SortForm {
        request,
        on_set: props.on_set.clone(),
        lang,
    };
    let panel = match tab {
        DetailTab::View(view) => Some(pane(view, "side")),
        DetailTab::Writes => Some(panels::writes(&frame, request, steering, lang)),
        DetailTab::Notes => Some(panels::notes(&entry.script, &form)),
        DetailTab::Costs => Some(panels::costs(&form)),
        DetailTab::Table => Some(state_table(&frame, at.beat, &on_pick, lang)),
    };
    // Each tab's panel is an element of its own, so that it opens scrolled to its top.
    let place_of_tab = tabs.iter().position(|&own| own == tab).unwrap_or(0);
    let panel = keyed(place_of_tab, optional(panel));

    let processor_card = props.inspected.map(|label| {
        let on_close = steering.action(Stepper::stop_inspecting);
        inspector::processor(&frame, at.beat, label, on_close, lang)
    });
    let key_card = props
        .followed
        .map(|id| inspector::key(&frame, id, steering.action(Stepper::stop_following), lang));

    // A user's program is in the editor.
    let copy = use_memo(request.clone(), write_link::to_copy_of);
    let pseudocode = entry
        .algorithm
        .map(|_| code::pseudocode(entry, &frame, save(View::Code), (*copy).clone(), lang));
    let shown_counters = counters(run.topology.kind);

    html! {
        <>
            <div class="run" data-panel={phone_panel.get()}>
                { narration(&sentence) }
                if has_no_side || props.staging.is_some() || entry.algorithm.is_none() { { view_picker(entry, staging, &on_stage, lang) } }
                <div class={classes!("views", staging.is_stacked().then_some("stacked"), props.staging.map(|_| "chosen"))}>
                    { for staged }
                </div>
                <aside aria-label={words::DETAILS.of(lang)}>
                    <section class="details">
                        <header>{ tab_buttons }{ optional(side_buttons) }</header>
                        { optional(processor_card) }
                        { optional(key_card) }
                        { panel }
                    </section>
                    { optional(pseudocode) }
                    { code::counters(shown_counters, &frame.step.totals, &run.totals, lang) }
                </aside>
            </div>
            <div class="phone-only panels">{ phone_buttons }</div>
            <Transport
                playback={playback.clone()}
                phases={Shared(phases)}
                on_command={steering.on(Stepper::play)}
            />
        </>
    }
}
