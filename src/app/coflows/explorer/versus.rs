//! The Versus tab: which schedule is better and for whom, or else the rules that the rival breaks.

use std::rc::Rc;

use lockstep_coflow::metrics::Report;
use lockstep_present::saved::saved_view::{TableColumn, TableSort};
use lockstep_present::scene::Picked;
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::schedule::scatter;
use lockstep_present::text::coflow::findings::{ends_later, verdict};
use lockstep_present::text::coflow::report::not_verified;
use lockstep_present::text::page::{chart, coflows as words};
use lockstep_state::coflows::{Subject, Viewer};

use super::coflow_table::{CoflowTable, Column};
use super::findings::{causes, spent_key};
use super::panel_props::PanelProps;
use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;
use crate::app::saving::{SaveButtons, Saveable};

const SAVED_SIZE: Point = point(420.0, 400.0);

#[component]
pub(super) fn VersusPanel(props: &PanelProps) -> Html {
    let lang = use_shell().lang;
    let search = use_store(String::new);
    let store = &props.store;
    let [left, right] = &props.subjects[..] else {
        return Html::default();
    };
    let Some((ours, theirs)) = left.explored.report().zip(right.explored.report()) else {
        return violations(right, store, lang);
    };
    let costlier = if ours.weighted_cct >= theirs.weighted_cct {
        left
    } else {
        right
    };

    html! {
        <>
            <p class="verdict" data-testid="verdict">{ verdict(ours, theirs, lang) }</p>
            if let Some(sentence) = ends_later(ours, theirs, lang) { <p class="hint">{ sentence }</p> }
            <section class="finding">
                <h3>
                    { words::WHERE_TIME_WENT.of(lang) }
                    <small>{ words::LEFT_AND_RIGHT.of(lang) }</small>
                </h3>
                { spent_key(&[ours.spent, theirs.spent], lang) }
                <h4>{ words::on_side(costlier == left, lang) }</h4>
                { causes(costlier, store, lang) }
                if right.is_from_a_file { <p class="hint">{ words::ORDER_OF_A_FILE.of(lang) }</p> }
            </section>
            <section class="finding">
                <h3>{ chart::SCATTER.of(lang) }</h3>
                { scatter_figure(left, right, store, lang) }
                <p>{ gains(ours, theirs, lang) }</p>
            </section>
            { table(props, &search, lang) }
        </>
    }
}

fn gains(ours: &Report, theirs: &Report, lang: Lang) -> String {
    let pairs = ours.completions.iter().zip(&theirs.completions);
    let sooner = pairs.clone().filter(|(ours, theirs)| theirs < ours).count();
    let later = pairs.filter(|(ours, theirs)| theirs > ours).count();
    words::gains(sooner, later, ours.completions.len() - sooner - later, lang)
}

/// A click goes to the coflow, on the side where it is later.
fn scatter_figure(left: &Subject, right: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let sides = [left.clone(), right.clone()];
    let picked_from = sides.clone();
    let on_pick = store.on(move |viewer, picked| {
        if let Picked::Choice(coflow) = picked {
            let [left, right] = &picked_from;
            let end_in = |subject: &Subject| subject.explored.timeline.completions[coflow];
            viewer.go_to_coflow(
                if end_in(right) > end_in(left) {
                    right
                } else {
                    left
                },
                coflow,
            );
        }
    });

    let selected = left.selection.as_ref().map(|selection| selection.coflow);
    let ids = Subject::ids(&sides);
    let draw = Rc::new(move |size| {
        let timelines = sides.each_ref().map(|subject| &subject.explored.timeline);
        scatter::draw(timelines, selected, lang, size)
    });
    let shown = draw.clone();
    let drawing = drawing(move |_, size| shown(size));
    let figure = Saveable::still(&["each-coflow", &ids], move |wanted| {
        draw(wanted.size.unwrap_or(SAVED_SIZE))
    });

    html! {
        <>
            <div class="fill scatter">
                <FigureBox test_id="scatter" label={chart::SCATTER.of(lang)} {drawing} {on_pick} />
            </div>
            <SaveButtons {figure} />
        </>
    }
}

fn table(props: &PanelProps, search: &Store<String>, lang: Lang) -> Html {
    let [left, right] = [0, 1].map(|side| &props.subjects[side].explored.timeline);
    let columns = [
        Column {
            id: TableColumn::Left,
            heading: words::FIRST_MS,
            figure: &|coflow| left.accounts[coflow].cct,
        },
        Column {
            id: TableColumn::Right,
            heading: words::SECOND_MS,
            figure: &|coflow| right.accounts[coflow].cct,
        },
        Column {
            id: TableColumn::Change,
            heading: words::CHANGE,
            figure: &|coflow| right.completions[coflow] - left.completions[coflow],
        },
    ];
    let table = CoflowTable {
        timeline: left,
        columns: &columns,
        sort: props
            .sort
            .unwrap_or(TableSort::ascending(TableColumn::Change)),
        on_sort: props
            .store
            .on(|viewer, sort| viewer.saved.versus_sort = Some(sort)),
        search,
        viewer: &props.store,
        lang,
    };
    table.view()
}

/// Each is a button that goes to its place in the chart.
fn violations(rival: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let listed = &rival.explored.violations;
    let item = |index: usize| {
        let rival = rival.clone();
        let onclick = store.action(move |viewer| {
            viewer.frame_violation(&rival, &rival.explored.violations[index]);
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
