//! The figure as a table: what each processor or cell holds and does. Its buttons are the figure's
//! clicks.

use lockstep_present::scene::Picked;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::wording::{FrameWords, register_text};
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};
use lockstep_sorting::run::{Beat, Frame};

use super::inspector::{memory_at, value_text};
use crate::app::prelude::*;

pub(super) fn state_table(
    frame: &Frame,
    beat: Beat,
    on_pick: &Callback<Picked>,
    lang: Lang,
) -> Html {
    let memory = memory_at(frame, beat);
    let row_count = frame.run.order.len();
    let rows_are_processors = frame.run.topology.processors == row_count;

    let button = |text: String, picked: Picked| {
        html! { <button class="quiet" onclick={on_pick.reform(move |_| picked)}>{ text }</button> }
    };
    let key_button = |&key: &Key| {
        let name = frame.name(key);
        if key.is_padding() {
            name.into()
        } else {
            button(name, Picked::Key(key.id))
        }
    };
    let row = |index: usize| {
        let heading = if rows_are_processors {
            button(format!("P{index}"), Picked::Processor(index))
        } else {
            index.into()
        };
        html! {
            <tr>
                <th scope="row">{ heading }</th>
                <td>{ for memory.block(index).iter().map(key_button) }</td>
                <td>{ messages_and_memory(frame, memory, index, lang) }</td>
            </tr>
        }
    };

    html! {
        <div class="panel" tabindex="0">
            <table class="data" data-testid="state">
                <thead>
                    <tr>
                        <td />
                        <th>{ words::KEYS.of(lang) }</th>
                        <th>{ words::MESSAGES_AND_MEMORY.of(lang) }</th>
                    </tr>
                </thead>
                <tbody>{ for (0..row_count).map(row) }</tbody>
            </table>
        </div>
    }
}

fn messages_and_memory(frame: &Frame, memory: &Memory, index: usize, lang: Lang) -> String {
    let sent = frame
        .step
        .messages
        .iter()
        .filter(|message| message.from == index);
    let mut items: Vec<_> = sent.map(|message| format!("→ P{}", message.to)).collect();

    for (register, value) in memory.of(index) {
        // Without a network, a row is a cell, and variables belong to no cell.
        let is_in_the_row =
            frame.run.topology.kind.is_network() || !frame.run.is_variable(register);
        if is_in_the_row && !matches!(register, Register::Keys | Register::Adder) {
            let name = register_text(frame.run, register, lang);
            items.push(format!("{name} {}", value_text(frame, value)));
        }
    }
    items.join(" · ")
}
