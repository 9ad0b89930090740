//! Edits a classroom trace in the page: demand matrices, weights and releases.

use super::words::{WEIGHT, coflow_name, route_of_cell};
use super::workbench::Workbench;
use crate::app::prelude::*;
use crate::coflow::draft::Draft;
use crate::job::explored::Explored;
use crate::job::story::{MOST_COFLOWS, MOST_PORTS};
use crate::saved::coflow_link::TraceChoice;
use crate::text::page::explain as words;

/// A change to the draft, given the text that was typed.
type Edit = Rc<dyn Fn(&mut Draft, &str) -> Result<(), crate::coflow::refusal::Refusal>>;

#[derive(Properties, PartialEq)]
pub(super) struct EditorProps {
    pub explored: Shared<Explored>,
    pub store: Store<Workbench>,
}

#[component]
pub(super) fn Editor(EditorProps { explored, store }: &EditorProps) -> Html {
    let (lang, drafts) = (use_shell().lang, use_store(Draft::default));
    // A draft can have empty rows and ports, which a trace cannot, so it is kept for as long as it is the trace.
    let is_ours = store.read(|bench| bench.inputs.state.trace == TraceChoice::Text(drafts.read(Draft::table)));
    drafts.prepare(|draft| {
        if !is_ours && !draft.describes(&explored.timeline.workload) {
            *draft = Draft::of(&explored.timeline.workload);
        }
    });
    let draft = drafts.get();
    let edit = |change: Edit| {
        let (drafts, store) = (drafts.clone(), store.clone());
        Callback::from(move |text: String| {
            let mut changed = drafts.get();
            let outcome = change(&mut changed, &text);
            let table = changed.table();
            drafts.update(|draft| *draft = changed);
            store.update(|bench| {
                bench.change(|state| {
                    // The draft is the workload as it was shaped.
                    state.settings.workload = crate::job::schedule::Settings::default().workload;
                    outcome.and_then(|()| state.set("trace", &table))
                });
            });
        })
    };
    let press = |change: Rc<dyn Fn(&mut Draft)>| {
        edit(Rc::new(move |draft, _| {
            change(draft);
            Ok(())
        }))
        .reform(|_| String::new())
    };
    let card = |index: usize| {
        let coflow = &draft.coflows[index];
        let cell = |ingress: usize, egress: usize| {
            let label = format!(
                "{}: {}",
                coflow_name(&coflow.label, lang),
                route_of_cell(&draft.ports[0][ingress], &draft.ports[1][egress], lang)
            );
            let value = coflow.sizes.get(&(ingress, egress)).map(f64::to_string).unwrap_or_default();
            html! {
                <td>
                    <Field
                        {label}
                        {value}
                        on_commit={edit(Rc::new(move |draft, text| draft.set_size(index, (ingress, egress), text)))}
                    />
                </td>
            }
        };
        let number = |name: Phrase, value: f64, on_commit| {
            html! {
                <Field
                    class="short"
                    label={format!("{}: {}", coflow_name(&coflow.label, lang), name.of(lang))}
                    prefix={name.of(lang)}
                    value={value.to_string()}
                    {on_commit}
                />
            }
        };
        html! {
            <section class="matrix">
                <header>
                    <h3>{ &coflow.label }</h3>
                    { number(WEIGHT, coflow.weight, edit(Rc::new(move |draft, text| draft.set_weight(index, text)))) }
                    { number(words::RELEASE, coflow.release, edit(Rc::new(move |draft, text| draft.set_release(index, text)))) }
                    if draft.coflows.len() > 1 {
                        { icon_button(Icon::CLOSE, words::REMOVE.of(lang), "quiet small", press(Rc::new(move |draft| drop(draft.coflows.remove(index))))) }
                    }
                </header>
                <table>
                    <tr><td />for label in &draft.ports[1] { <th scope="col">{ label }</th> }</tr>
                    for (ingress, label) in draft.ports[0].iter().enumerate() {
                        <tr>
                            <th scope="row">{ label }</th>
                            { for (0..draft.ports[1].len()).map(|egress| cell(ingress, egress)) }
                        </tr>
                    }
                </table>
            </section>
        }
    };
    html! {
        <section class="editor">
            <h2>{ words::EDIT.of(lang) }</h2>
            <>{ for (0..draft.coflows.len()).map(card) }</>
            <div class="row">
                <button disabled={draft.coflows.len() >= MOST_COFLOWS} onclick={press(Rc::new(Draft::add_coflow))}>
                    { words::ADD_COFLOW.of(lang) }
                </button>
                <button
                    disabled={draft.ports.iter().any(|ports| ports.len() >= MOST_PORTS)}
                    onclick={press(Rc::new(Draft::add_port))}
                >
                    { words::ADD_PORT.of(lang) }
                </button>
            </div>
        </section>
    }
}
