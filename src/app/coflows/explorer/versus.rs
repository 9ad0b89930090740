//! The Versus tab: who gains and who loses under the rival, or else the rules that it breaks.

use lockstep_present::text::coflow::report::{not_verified, verified};
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{Arrangement, SortKey, Subject, Viewer};

use super::coflow_table::{TableColumn, coflow_table};
use super::headline::ratio_statistic;
use super::panel_props::PanelProps;
use crate::app::prelude::*;

const CHANGE_COLUMN: usize = 2;

#[component]
pub(super) fn VersusPanel(
    PanelProps {
        subjects, store, ..
    }: &PanelProps,
) -> Html {
    let lang = use_shell().lang;
    let arrangement = use_store(|| Arrangement::by(SortKey::Figure(CHANGE_COLUMN)));
    let [own, rival] = &subjects[..] else {
        return Html::default();
    };
    let Some((ours, theirs)) = own.explored.report().zip(rival.explored.report()) else {
        return violations(rival, store, lang);
    };

    let timeline = &own.explored.timeline;
    let coflows = &timeline.workload.coflows;
    let change = |coflow: usize| theirs.completions[coflow] - ours.completions[coflow];
    let columns: [TableColumn; 3] = [
        (words::FIRST_MS, &|coflow| {
            ours.completions[coflow] - coflows[coflow].release
        }),
        (words::SECOND_MS, &|coflow| {
            theirs.completions[coflow] - coflows[coflow].release
        }),
        (words::CHANGE, &change),
    ];
    let sooner = (0..coflows.len())
        .filter(|&coflow| change(coflow) < 0.0)
        .count();
    let later = (0..coflows.len())
        .filter(|&coflow| change(coflow) > 0.0)
        .count();

    // The figure that leads the headline.
    let (name, our_value, their_value) = if ours.releases_dominate() {
        (words::WEIGHTED_CCT, ours.weighted_cct, theirs.weighted_cct)
    } else {
        (
            words::WEIGHTED_COMPLETION,
            ours.weighted_completion,
            theirs.weighted_completion,
        )
    };
    let factor = format!("ms · ×{}", number::fixed(their_value / our_value, 2, lang));
    let objective = theirs.weighted_completion.to_string();

    html! {
        <>
            <h3>{ &rival.name }</h3>
            <p class="ok">{ icon(Icon::TICK) }{ verified(theirs.circuits, lang) }</p>
            <dl class="counters" data-testid="rival" data-value={objective}>
                { statistic(name.of(lang), &number::brief(their_value, lang), &factor) }
                { ratio_statistic(theirs.ratio, "", lang) }
            </dl>
            <p>{ words::gains(sooner, later, lang) }</p>
            { coflow_table(timeline, &columns, &arrangement, store, lang) }
        </>
    }
}

/// Each is a button that goes to its place in the chart.
fn violations(rival: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let listed = &rival.explored.violations;
    let item = |index: usize| {
        let rival = rival.clone();
        let onclick = store.action(move |viewer| {
            viewer.frame_violation(&rival, &rival.explored.violations[index], lang);
        });
        html! { <li><button {onclick}>{ listed[index].words(lang) }</button></li> }
    };

    html! {
        <>
            <p class="note error">
                { icon(Icon::WARNING) }
                { not_verified(rival.explored.violation_count, listed.len(), lang) }
            </p>
            <ol class="list violations" data-testid="violations">
                { for (0..listed.len()).map(item) }
            </ol>
        </>
    }
}
