//! A table of coflows that can be searched and sorted, and the Coflows tab, which is one.

use lockstep_coflow::explore::Timeline;
use lockstep_present::saved::saved_view::{TableColumn, TableSort};
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{Arrangement, Viewer};
use web_sys::HtmlInputElement;

use super::panel_props::{PanelProps, on_select};
use crate::app::prelude::*;

const MOST_ROWS: usize = 200;

pub(super) struct Column<'a> {
    pub id: TableColumn,
    pub heading: Phrase,
    /// For a coflow.
    pub figure: &'a dyn Fn(usize) -> f64,
}

pub(super) struct CoflowTable<'a> {
    pub timeline: &'a Timeline,
    pub columns: &'a [Column<'a>],
    pub sort: TableSort,
    pub on_sort: Callback<TableSort>,
    pub search: &'a Store<String>,
    pub viewer: &'a Store<Viewer>,
    pub lang: Lang,
}

#[component]
pub(super) fn CoflowsPanel(props: &PanelProps) -> Html {
    let lang = use_shell().lang;
    let search = use_store(String::new);
    let timeline = &props.subject().explored.timeline;
    let weight = |coflow: usize| timeline.workload.coflows[coflow].weight;
    let sort = props
        .sort
        .unwrap_or(TableSort::ascending(TableColumn::Order));

    // A part of the cost has a column, in the place of the CCT, only while it is the one sorted by.
    let part = sort.column.part();
    let time = |coflow: usize| match part {
        Some(part) => weight(coflow) * timeline.accounts[coflow].spent.on(part),
        None => timeline.accounts[coflow].cct,
    };
    let columns = [
        Column {
            id: TableColumn::Order,
            heading: words::ORDER,
            figure: &|coflow| f64::from(timeline.rank[coflow] + 1),
        },
        Column {
            id: TableColumn::Weight,
            heading: words::WEIGHT,
            figure: &weight,
        },
        Column {
            id: part.map_or(TableColumn::Cct, TableColumn::of_part),
            heading: part.map_or(words::CCT, |_| words::COST_COLUMN),
            figure: &time,
        },
        Column {
            id: TableColumn::Slowdown,
            heading: words::SLOWDOWN_COLUMN,
            figure: &|coflow| timeline.accounts[coflow].slowdown(),
        },
    ];
    let table = CoflowTable {
        timeline,
        columns: &columns,
        sort,
        on_sort: props
            .store
            .on(|viewer, sort| viewer.saved.sort = Some(sort)),
        search: &search,
        viewer: &props.store,
        lang,
    };

    html! {
        <>
            if let Some(part) = part {
                <p class="hint">{ words::sorted_by_cost(&part.words(lang), lang) }</p>
            }
            { table.view() }
        </>
    }
}

impl CoflowTable<'_> {
    pub(super) fn view(&self) -> Html {
        let lang = self.lang;
        let coflows = self.timeline.workload.coflows.iter();
        let labels: Vec<_> = coflows.map(|coflow| coflow.label.as_str()).collect();

        let search = self.search.get();
        let arrangement = Arrangement {
            sort: self.sort,
            search: &search,
        };
        // A link may name a column of the other table, which leaves this one as the trace has it.
        let sorted = self
            .columns
            .iter()
            .find(|column| column.id == self.sort.column);
        let found = arrangement.rows(&labels, |coflow| {
            sorted.map_or(0.0, |column| (column.figure)(coflow))
        });

        let select_first = found
            .first()
            .map(|&coflow| on_select(self.viewer, labels[coflow]));
        let row = |&coflow: &usize| {
            html! {
                <tr onclick={on_select(self.viewer, labels[coflow])}>
                    // The button is for the keyboard. Its click reaches the row.
                    <th scope="row"><button>{ labels[coflow] }</button></th>
                    for column in self.columns { <td>{ column.cell(coflow, lang) }</td> }
                </tr>
            }
        };

        html! {
            <>
                { search_field(self.search, select_first.unwrap_or_default(), lang) }
                <table>
                    <thead>
                        <tr>
                            { self.heading(words::COFLOW_LABEL, TableColumn::Coflow, arrangement) }
                            for column in self.columns {
                                { self.heading(column.heading, column.id, arrangement) }
                            }
                        </tr>
                    </thead>
                    <tbody>{ for found.iter().take(MOST_ROWS).map(row) }</tbody>
                </table>
                { and_more(found.len(), MOST_ROWS, lang) }
            </>
        }
    }

    fn heading(&self, name: Phrase, column: TableColumn, arrangement: Arrangement) -> Html {
        let direction = if self.sort.is_descending {
            ("descending", "↓")
        } else {
            ("ascending", "↑")
        };
        let (sort, arrow) = (self.sort.column == column).then_some(direction).unzip();
        let next = arrangement.after_click_on(column);
        let onclick = self.on_sort.reform(move |_| next);

        html! { <th aria-sort={sort}><button {onclick}>{ name.of(self.lang) }{ arrow }</button></th> }
    }
}

impl Column<'_> {
    fn cell(&self, coflow: usize, lang: Lang) -> String {
        match self.id {
            TableColumn::Slowdown => number::times((self.figure)(coflow), lang),
            _ => number::brief((self.figure)(coflow), lang),
        }
    }
}

/// Says how many of `count` items a list has left out.
pub(super) fn and_more(count: usize, most_shown: usize, lang: Lang) -> Html {
    html! {
        if count > most_shown { <p class="hint">{ words::and_more(count - most_shown, lang) }</p> }
    }
}

fn search_field(search: &Store<String>, on_enter: Callback<()>, lang: Lang) -> Html {
    let oninput = search.on(|search, event: InputEvent| {
        *search = event.target_unchecked_into::<HtmlInputElement>().value();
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
                value={search.get()}
                placeholder={words::SEARCH.of(lang)}
                aria-label={words::SEARCH.of(lang)}
                {oninput}
                {onkeydown}
            />
        </span>
    }
}
