//! An exercise by hand on paper: a blank row for each round, and the same table filled in.

use std::ops::Range;

use lockstep_present::teaching::by_hand::{Arrangement, ByHand};
use lockstep_present::text::page::teaching as words;

use crate::app::prelude::*;

/// A wider table is printed in parts.
const MOST_COLUMNS: usize = 16;

pub(super) fn trace_table(by_hand: &ByHand, key_heading: &str, lang: Lang) -> Html {
    let holders = by_hand.rounds[0].before.0.len();
    let tables = |is_filled| -> Html {
        let starts = (0..holders).step_by(MOST_COLUMNS);
        let parts = starts.map(|start| start..holders.min(start + MOST_COLUMNS));
        parts
            .map(|columns| table(by_hand, columns, is_filled, lang))
            .collect()
    };

    html! {
        <>
            <p class="blank">{ words::NAME.of(lang) }</p>
            <p class="options">{ words::FILL_THE_TABLE.of(lang) }</p>
            { tables(false) }
            <section class="answer-key"><h2>{ key_heading }</h2>{ tables(true) }</section>
        </>
    }
}

fn table(by_hand: &ByHand, columns: Range<usize>, is_filled: bool, lang: Lang) -> Html {
    let row = |name: Html, arrangement: Option<&Arrangement>| {
        let cell = |holder: usize| {
            let keys = arrangement.map_or(&[][..], |arrangement| &arrangement.0[holder]);
            let names: Vec<_> = keys.iter().map(|&key| by_hand.key_name(key)).collect();
            html! { <td>{ names.join(" ") }</td> }
        };
        html! { <tr><th scope="row">{ name }</th>{ for columns.clone().map(cell) }</tr> }
    };

    // What happens between two rounds, such as a random pivot, is given.
    let mut rows = Vec::new();
    let mut last: Option<&Arrangement> = None;
    for round in &by_hand.rounds {
        if last.is_none_or(|last| !last.slips(&round.before).is_empty()) {
            rows.push(row(words::GIVEN.of(lang).into(), Some(&round.before)));
        }
        rows.push(row(
            marked(&by_hand.name_of(round, lang)),
            is_filled.then_some(&round.after),
        ));
        last = Some(&round.after);
    }

    html! {
        <table class="trace-table">
            <tr><td />for holder in columns.clone() { <th scope="col">{ by_hand.holder_name(holder) }</th> }</tr>
            { for rows }
        </table>
    }
}
