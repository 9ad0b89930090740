//! Sortable tables of coflows: all of them, and who gains and loses between two schedules.

use web_sys::HtmlInputElement;

use super::headline::figure;
use super::side_panel::PanelProps;
use super::viewer::Viewer;
use super::words;
use crate::app::prelude::*;
use crate::coflow::explore::Timeline;
use crate::coflow::trace::label::natural_order;
use crate::scene::schedule::gantt::place_of;
use crate::text::coflow::report::{not_verified, verified};

const MOST_ROWS: usize = 200;

/// Column 0 is the label; the others count from 1.
#[derive(Clone, Default)]
struct Arrangement {
    column: usize,
    is_descending: bool,
    search: String,
}

type Column<'a> = (Phrase, &'a dyn Fn(usize) -> f64);

fn table(
    timeline: &Timeline,
    columns: &[Column],
    arrangement: &Store<Arrangement>,
    store: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let Arrangement { column, is_descending, search } = arrangement.get();
    let wanted = search.trim().to_lowercase();
    let mut found: Vec<_> = (0..timeline.order.len())
        .filter(|&coflow| timeline.label_of(coflow).to_lowercase().contains(&wanted))
        .collect();
    found.sort_by(|&a, &b| {
        let order = column.checked_sub(1).map_or_else(
            || natural_order(timeline.label_of(a), timeline.label_of(b)),
            |place| columns[place].1(a).total_cmp(&columns[place].1(b)),
        );
        let is_inexact = |coflow| timeline.label_of(coflow).to_lowercase() != wanted;
        let exact_first = if wanted.is_empty() { std::cmp::Ordering::Equal } else { is_inexact(a).cmp(&is_inexact(b)) };
        exact_first.then(if is_descending { order.reverse() } else { order })
    });
    let select = |coflow: usize| {
        let label = timeline.label_of(coflow).to_owned();
        store.on(move |viewer, ()| viewer.select(Some(&label)))
    };
    let first = found.first().map(|&coflow| select(coflow));
    let onkeydown =
        move |event: KeyboardEvent| first.iter().filter(|_| event.key() == "Enter").for_each(|select| select.emit(()));
    let oninput = arrangement.on(|arrangement, event: InputEvent| {
        arrangement.search = event.target_unchecked_into::<HtmlInputElement>().value()
    });
    let heading = |(place, name): (usize, Phrase)| {
        let (sort, arrow) = if is_descending { ("descending", " ↓") } else { ("ascending", " ↑") };
        let onclick = arrangement
            .on(move |now, _| (now.column, now.is_descending) = (place, now.column == place && !now.is_descending));
        html! {
            <th aria-sort={(place == column).then_some(sort)}>
                <button {onclick}>{ name.of(lang) }{ (place == column).then_some(arrow) }</button>
            </th>
        }
    };
    let row = |&coflow: &usize| {
        html! {
            <tr onclick={select(coflow).reform(|_| ())}>
                <th scope="row"><button>{ timeline.label_of(coflow) }</button></th>
                for (_, value) in columns { <td>{ number::brief(value(coflow), lang) }</td> }
            </tr>
        }
    };
    html! {
        <>
            <span class="input">
                <input
                    type="search"
                    value={search}
                    placeholder={words::SEARCH.of(lang)}
                    aria-label={words::SEARCH.of(lang)}
                    {oninput}
                    {onkeydown}
                />
            </span>
            <table>
                <thead>
                    <tr>
                        { for [words::COFLOW_LABEL].into_iter().chain(columns.iter().map(|column| column.0)).enumerate().map(heading) }
                    </tr>
                </thead>
                <tbody>{ for found.iter().take(MOST_ROWS).map(row) }</tbody>
            </table>
            if found.len() > MOST_ROWS { <p class="hint">{ words::and_more(found.len() - MOST_ROWS, lang) }</p> }
        </>
    }
}

#[component]
pub(super) fn CoflowTable(PanelProps { subjects, store, side }: &PanelProps) -> Html {
    let (lang, arrangement) = (use_shell().lang, use_store(|| Arrangement { column: 1, ..Arrangement::default() }));
    let (timeline, coflows) = (&subjects[*side].explored.timeline, &subjects[0].explored.timeline.workload.coflows);
    let columns: [Column; 3] = [
        (words::ORDER, &|coflow| f64::from(timeline.rank[coflow] + 1)),
        (words::WEIGHT, &|coflow| coflows[coflow].weight),
        (words::CCT, &|coflow| timeline.completions[coflow] - coflows[coflow].release),
    ];
    table(timeline, &columns, &arrangement, store, lang)
}

#[component]
pub(super) fn Versus(PanelProps { subjects, store, .. }: &PanelProps) -> Html {
    let (lang, arrangement) = (use_shell().lang, use_store(|| Arrangement { column: 3, ..Arrangement::default() }));
    let [left, right] = &subjects[..] else { return Html::default() };
    let (Some(ours), Some(theirs)) = (left.explored.report(), right.explored.report()) else {
        let violation = |index: usize| {
            let subject = right.clone();
            let onclick = store.on(move |viewer, _| {
                let violation = &subject.explored.violations[index];
                if let Some((row, time)) = place_of(&viewer.view(&subject, lang), violation) {
                    let reach = (6.0 * subject.explored.timeline.network.delta).max(viewer.end * 1e-5);
                    viewer.frame(time - reach, time + reach);
                    (viewer.saved.cursor, viewer.reveals) = (Some(time), Some(row));
                }
            });
            html! { <li><button {onclick}>{ right.explored.violations[index].words(lang) }</button></li> }
        };
        return html! {
            <>
                <p class="note error">
                    { icon(Icon::WARNING) }
                    { not_verified(right.explored.violation_count, right.explored.violations.len(), lang) }
                </p>
                <ol class="list violations" data-testid="violations">
                    { for (0..right.explored.violations.len()).map(violation) }
                </ol>
            </>
        };
    };
    let wait = |completions: &[f64], coflow: usize| {
        completions[coflow] - left.explored.timeline.workload.coflows[coflow].release
    };
    let change = |coflow: usize| theirs.completions[coflow] - ours.completions[coflow];
    let columns: [Column; 3] = [
        (words::FIRST_MS, &|coflow| wait(&ours.completions, coflow)),
        (words::SECOND_MS, &|coflow| wait(&theirs.completions, coflow)),
        (words::CHANGE, &change),
    ];
    let count = |is_counted: fn(&f64) -> bool| (0..ours.completions.len()).map(change).filter(is_counted).count();
    let (name, value) = if ours.releases_dominate() {
        (words::WEIGHTED_CCT, theirs.weighted_cct)
    } else {
        (words::WEIGHTED_COMPLETION, theirs.weighted_completion)
    };
    let share = value / if ours.releases_dominate() { ours.weighted_cct } else { ours.weighted_completion };
    html! {
        <>
            <h3>{ &right.name }</h3>
            <p class="ok">{ icon(Icon::TICK) }{ verified(theirs.circuits, lang) }</p>
            <dl class="counters" data-testid="rival" data-value={theirs.weighted_completion.to_string()}>
                { figure(name.of(lang), number::brief(value, lang), &format!("ms · ×{}", number::fixed(share, 2, lang))) }
                { figure(words::RATIO.of(lang), number::fixed(theirs.ratio, 2, lang), "") }
            </dl>
            <p>{ words::gains(count(|change| *change < 0.0), count(|change| *change > 0.0), lang) }</p>
            { table(&left.explored.timeline, &columns, &arrangement, store, lang) }
        </>
    }
}
