//! A table of coflows that can be searched and sorted, and the Coflows tab, which is one.

use lockstep_coflow::explore::Timeline;
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{Arrangement, SortKey, Viewer};
use web_sys::HtmlInputElement;

use super::panel_props::{PanelProps, on_select};
use crate::app::prelude::*;

const MOST_ROWS: usize = 200;

/// Its heading, and its figure for a coflow.
pub(super) type TableColumn<'a> = (Phrase, &'a dyn Fn(usize) -> f64);

#[component]
pub(super) fn CoflowsPanel(
    PanelProps {
        subjects,
        store,
        side,
    }: &PanelProps,
) -> Html {
    let lang = use_shell().lang;
    let arrangement = use_store(|| Arrangement::by(SortKey::Figure(0)));
    let timeline = &subjects[*side].explored.timeline;
    let coflows = &timeline.workload.coflows;

    let columns: [TableColumn; 3] = [
        (words::ORDER, &|coflow| f64::from(timeline.rank[coflow] + 1)),
        (words::WEIGHT, &|coflow| coflows[coflow].weight),
        (words::CCT, &|coflow| {
            timeline.completions[coflow] - coflows[coflow].release
        }),
    ];
    coflow_table(timeline, &columns, &arrangement, store, lang)
}

pub(super) fn coflow_table(
    timeline: &Timeline,
    columns: &[TableColumn],
    arrangement: &Store<Arrangement>,
    viewer: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let coflows = timeline.workload.coflows.iter();
    let labels: Vec<_> = coflows.map(|coflow| coflow.label.as_str()).collect();
    let figure = |column: usize, coflow| (columns[column].1)(coflow);
    let found = arrangement.read(|arrangement| arrangement.rows(&labels, figure));

    let select_first = found
        .first()
        .map(|&coflow| on_select(viewer, labels[coflow]));
    let row = |&coflow: &usize| {
        html! {
            <tr onclick={on_select(viewer, labels[coflow])}>
                // The button is for the keyboard. Its click reaches the row.
                <th scope="row"><button>{ labels[coflow] }</button></th>
                for (_, figure) in columns { <td>{ number::brief(figure(coflow), lang) }</td> }
            </tr>
        }
    };

    html! {
        <>
            { search_field(arrangement, select_first.unwrap_or_default(), lang) }
            <table>
                <thead>
                    <tr>
                        { heading(words::COFLOW_LABEL, SortKey::Label, arrangement, lang) }
                        for (place, (name, _)) in columns.iter().enumerate() {
                            { heading(*name, SortKey::Figure(place), arrangement, lang) }
                        }
                    </tr>
                </thead>
                <tbody>{ for found.iter().take(MOST_ROWS).map(row) }</tbody>
            </table>
            { and_more(found.len(), MOST_ROWS, lang) }
        </>
    }
}

/// Says how many of `count` items a list has left out.
pub(super) fn and_more(count: usize, most_shown: usize, lang: Lang) -> Html {
    html! {
        if count > most_shown { <p class="hint">{ words::and_more(count - most_shown, lang) }</p> }
    }
}

fn search_field(arrangement: &Store<Arrangement>, on_enter: Callback<()>, lang: Lang) -> Html {
    let oninput = arrangement.on(|arrangement, event: InputEvent| {
        arrangement.search = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_enter.emit(());
        }
    };

    html! {
        <span class="input">
            <input
                type="search"
                value={arrangement.get().search}
                placeholder={words::SEARCH.of(lang)}
                aria-label={words::SEARCH.of(lang)}
                {oninput}
                {onkeydown}
            />
        </span>
    }
}

fn heading(name: Phrase, key: SortKey, arrangement: &Store<Arrangement>, lang: Lang) -> Html {
    let now = arrangement.get();
    let direction = if now.is_descending {
        ("descending", " ↓")
    } else {
        ("ascending", " ↑")
    };
    let (sort, arrow) = (now.key == key).then_some(direction).unzip();
    let onclick = arrangement.action(move |arrangement| arrangement.click_heading(key));

    html! { <th aria-sort={sort}><button {onclick}>{ name.of(lang) }{ arrow }</button></th> }
}
