//! The figure as a table: what each processor or cell holds and does. Its buttons are the figure's clicks.

use super::words;
use crate::app::prelude::*;
use crate::scene::Picked;
use crate::sorting::machine::memory::Register;
use crate::sorting::run::{Beat, Frame};
use crate::text::sorting::names::register_name;

pub(super) fn state_table(frame: &Frame, beat: Beat, on_pick: &Callback<Picked>, lang: Lang) -> Html {
    let (memory, topology) = (if beat == Beat::Keep { &frame.after } else { &frame.before }, frame.run.topology);
    let button = |text: String, picked: Picked| {
        html! {
            <button class="quiet" onclick={on_pick.reform(move |_| picked)}>{ text }</button>
        }
    };
    let row = |index: usize| {
        let key = |&key: &crate::sorting::keys::Key| {
            if key.is_padding() { frame.name(key).into() } else { button(frame.name(key), Picked::Key(key.id)) }
        };
        let registers = memory.of(index).filter(|(register, _)| ![Register::Keys, Register::Adder].contains(register));
        let registers = registers.map(|(register, value)| {
            format!("{} {}", register_name(register).of(lang), super::inspector::value_text(frame, value))
        });
        let sent = frame.step.messages.iter().filter(|sent| sent.from == index).map(|sent| format!("→ P{}", sent.to));
        html! {
            <tr>
                <th scope="row">
                    { if topology.processors == frame.run.order.len() { button(format!("P{index}"), Picked::Processor(index)) } else { index.into() } }
                </th>
                <td>{ for memory.block(index).iter().map(key) }</td>
                <td>{ sent.chain(registers).collect::<Vec<_>>().join(" · ") }</td>
            </tr>
        }
    };
    html! {
        <div class="panel" tabindex="0">
            <table class="data" data-testid="state">
                <thead>
                    <tr><td /><th>{ words::KEYS.of(lang) }</th><th>{ words::MESSAGES_AND_MEMORY.of(lang) }</th></tr>
                </thead>
                <tbody>{ for (0..frame.run.order.len()).map(row) }</tbody>
            </table>
        </div>
    }
}
