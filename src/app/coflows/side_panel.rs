//! The tabs beside the chart.

use web_sys::HtmlInputElement;

use super::selected::Selected;
use super::tables::{CoflowTable, Versus};
use super::viewer::{Subject, Tab, Viewer};
use super::words;
use crate::app::chart_card::ChartCard;
use crate::app::figure::{Figure, drawing};
use crate::app::prelude::*;
use crate::scene::schedule::{charts, switches};
use crate::text::coflow::report::{RECONSTRUCTION, RELEASES_DOMINATE, figure_rows, method_row, note_rows, setup_rows};

#[derive(Properties, PartialEq)]
pub(super) struct PanelProps {
    /// The schedule, and its rival if there is one.
    pub subjects: Shared<Vec<Subject>>,
    pub store: Store<Viewer>,
    /// Which of them a panel about one schedule describes.
    #[prop_or_default]
    pub side: usize,
}

pub(super) fn side_panel(subjects: &Shared<Vec<Subject>>, store: &Store<Viewer>, lang: Lang) -> Html {
    let tabs = [
        (Tab::Summary, words::SUMMARY),
        (Tab::Coflows, words::COFLOWS),
        (Tab::Switches, words::SWITCHES),
        (Tab::Versus, words::COMPARISON),
    ];
    let tabs: Vec<_> = tabs[..2 + subjects.len()].iter().map(|(tab, name)| (*tab, name.of(lang).into())).collect();
    let viewer = store.get();
    let (tab, subjects, store) =
        (if (viewer.tab as usize) < tabs.len() { viewer.tab } else { Tab::Summary }, subjects.clone(), store.clone());
    let (side, sides) = (
        viewer.side.min(subjects.len() - 1),
        vec![(0, words::LEFT.of(lang).into()), (1, words::RIGHT.of(lang).into())],
    );
    html! {
        <aside class="side-panel">
            { segmented(crate::text::page::sorting::DETAILS.of(lang), tabs, &tab, &store.on(|viewer, tab| viewer.tab = tab)) }
            if subjects.len() > 1 && (tab == Tab::Switches || tab == Tab::Coflows) {
                { segmented(words::SCHEDULE.of(lang), sides, &side, &store.on(|viewer, side| viewer.side = side)) }
            }
            <div
                class="panel"
                tabindex="0"
            >
                { match tab {
                Tab::Summary => html! { <Summary {subjects} {store} /> },
                Tab::Coflows if subjects[0].selection.is_some() => html! { <Selected {subjects} {store} {side} /> },
                Tab::Coflows => html! { <CoflowTable {subjects} {store} {side} /> },
                Tab::Switches => switch_panel(&subjects[side], &viewer, &store, lang),
                Tab::Versus => html! { <Versus {subjects} {store} /> },
            } }
            </div>
        </aside>
    }
}

#[component]
fn Summary(PanelProps { subjects, .. }: &PanelProps) -> Html {
    let (lang, explored) = (use_shell().lang, &subjects[0].explored);
    let name = |subject: &Subject| subject.name.clone();
    let timelines: Vec<_> = subjects.iter().map(|subject| (name(subject), &subject.explored.timeline)).collect();
    let reports: Vec<_> = subjects
        .iter()
        .enumerate()
        .filter_map(|(style, subject)| Some((name(subject), style, subject.explored.report()?)))
        .collect();
    let mut rows = vec![method_row(&explored.settings, lang)];
    rows.extend(explored.score.iter().flat_map(|(ordering, report)| figure_rows(report, ordering, lang)));
    rows.extend(setup_rows(&explored.summary, &explored.settings, &[], lang));
    html! {
        <>
            <p data-testid="trace-summary">{ explored.inspection.summary.words(lang) }</p>
            for (_, note) in note_rows(&explored.inspection, lang) {
                <p class="note">{ icon(Icon::WARNING) }{ note }</p>
            }
            <ChartCard
                name="distribution"
                chart={charts::distribution(&timelines, lang)}
            />
            <ChartCard name="prefix-bound" chart={charts::prefix(&reports, lang)} />
            <dl class="report">for (name, value) in rows { <dt>{ name }</dt><dd>{ value }</dd> }</dl>
            if explored.report().is_some_and(|report| report.releases_dominate()) {
                <p class="hint">{ RELEASES_DOMINATE.of(lang) }</p>
            }
            <p
                class="hint"
            >
                { RECONSTRUCTION.of(lang) }
            </p>
        </>
    }
}

fn switch_panel(subject: &Subject, viewer: &Viewer, store: &Store<Viewer>, lang: Lang) -> Html {
    const NOTCHES: f64 = 1000.0;
    let (window, cores) = (viewer.window(), subject.explored.timeline.network.cores());
    let time = viewer.saved.cursor.unwrap_or(window.from);
    let oninput = store.on(move |viewer, event: InputEvent| {
        viewer.saved.cursor = Some(
            window.from + window.span() * event.target_unchecked_into::<HtmlInputElement>().value_as_number() / NOTCHES,
        );
    });
    let (play, label) = if viewer.is_playing { (Icon::PAUSE, common::PAUSE) } else { (Icon::PLAY, common::PLAY) };
    let (shown, looking, timeline) = (subject.clone(), viewer.clone(), &subject.explored.timeline);
    let in_words = |circuit: usize| {
        let [ingress, egress] = crate::coflow::explore::SIDES.map(|side| timeline.port_label(side, circuit));
        let state = if time < timeline.ready(circuit) { words::RECONFIGURATION } else { words::TRANSFER };
        html! {
            <li>
                { format!("{}: {}", words::route(ingress, egress, timeline.core[circuit].into(), lang), state.of(lang)) }
            </li>
        }
    };
    html! {
        <>
            <div class="row cursor">
                { icon_button(play, label.of(lang), "", store.on(|viewer, _| viewer.is_playing ^= true)) }
                <input
                    type="range"
                    max={NOTCHES.to_string()}
                    value={((time - window.from) / window.span() * NOTCHES).to_string()}
                    {oninput}
                    aria-label={words::CURSOR.of(lang)}
                    aria-valuetext={words::milliseconds(time, lang)}
                />
                <strong data-testid="cursor">{ words::milliseconds(time, lang) }</strong>
            </div>
            <p class="hint">{ words::CURSOR_HINT.of(lang) }</p>
            <div class="fill" style={format!("height:{}px", cores * 190)}>
                <Figure
                    test_id="switches"
                    label={words::SWITCHES.of(lang)}
                    drawing={drawing(move |_, size| switches::draw(&looking.view(&shown, lang), time, size))}
                />
            </div>
            if !viewer.is_playing {
                <ul class="unseen">
                    { for (0..cores).flat_map(|core| timeline.at(core, time)).take(500).map(in_words) }
                </ul>
            }
        </>
    }
}
