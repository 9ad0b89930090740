//! Edits a classroom trace in the page: demand matrices, weights and releases.

use lockstep_coflow::draft::Draft;
use lockstep_coflow::job::decisions::{MOST_COFLOWS, MOST_PORTS};
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::refusal::Refusal;
use lockstep_present::saved::coflow_link::TraceChoice;
use lockstep_present::text::page::coflows::{WEIGHT, coflow_name, route_of_cell};
use lockstep_present::text::page::explain as words;
use lockstep_state::coflows::CoflowNotice;

use super::uploads::Bench;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct EditorProps {
    pub explored: Shared<Explored>,
    pub bench: Store<Bench>,
}

#[component]
pub(super) fn Editor(EditorProps { explored, bench }: &EditorProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(Draft::default);

    // A draft can have empty rows and ports, which a trace cannot. So it is kept for as long as it
    // is the trace that was asked for, or the one that came back.
    let workload = &explored.timeline.workload;
    store.update_quietly(|draft| {
        let is_asked_for =
            bench.read(|bench| bench.state().trace == TraceChoice::Text(draft.table()));
        if !is_asked_for && !draft.describes(workload) {
            *draft = Draft::of(workload);
        }
    });

    let draft = store.get();
    let form = DraftForm {
        draft: &draft,
        store,
        bench,
        lang,
    };
    let has_most_coflows = draft.coflows.len() >= MOST_COFLOWS;
    let has_most_ports = draft.ports.iter().any(|side| side.len() >= MOST_PORTS);

    html! {
        <section class="editor">
            <h2>{ words::EDIT.of(lang) }</h2>
            <>{ for (0..draft.coflows.len()).map(|coflow| form.card(coflow)) }</>
            <div class="row">
                <button disabled={has_most_coflows} onclick={form.on_press(Draft::add_coflow)}>
                    { words::ADD_COFLOW.of(lang) }
                </button>
                <button disabled={has_most_ports} onclick={form.on_press(Draft::add_port)}>
                    { words::ADD_PORT.of(lang) }
                </button>
            </div>
        </section>
    }
}

struct DraftForm<'a> {
    draft: &'a Draft,
    store: Store<Draft>,
    bench: &'a Store<Bench>,
    lang: Lang,
}

impl DraftForm<'_> {
    /// Changes the draft, and has it scheduled.
    fn on<E>(
        &self,
        change: impl Fn(&mut Draft, E) -> Result<(), Refusal> + 'static,
    ) -> Callback<E> {
        let store = self.store.clone();
        self.bench.on(move |bench, event| {
            match store.update(|draft| draft.edit(|draft| change(draft, event))) {
                Ok(()) => store.read(|draft| bench.use_draft(draft)),
                Err(refusal) => bench.set_notice(Some(CoflowNotice::Refused(refusal))),
            }
        })
    }

    fn on_press(&self, change: impl Fn(&mut Draft) + 'static) -> Callback<MouseEvent> {
        self.on(move |draft, _| {
            change(draft);
            Ok(())
        })
    }

    /// Every coflow has the same fields, so each label starts with the coflow's name.
    fn label(&self, coflow: usize, field: &str) -> String {
        let name = coflow_name(&self.draft.coflows[coflow].label, self.lang);
        format!("{name}: {field}")
    }

    fn card(&self, coflow: usize) -> Html {
        let own = &self.draft.coflows[coflow];
        let [ingress_labels, egress_labels] = &self.draft.ports;

        let on_weight = self.on(move |draft, text: String| draft.set_weight(coflow, &text));
        let on_release = self.on(move |draft, text: String| draft.set_release(coflow, &text));
        let on_remove = self.on_press(move |draft| _ = draft.coflows.remove(coflow));
        let remove_label = words::REMOVE.of(self.lang);

        html! {
            <section class="matrix">
                <header>
                    <h3>{ &own.label }</h3>
                    { self.number_field(coflow, WEIGHT, own.weight, on_weight) }
                    { self.number_field(coflow, words::RELEASE, own.release, on_release) }
                    if self.draft.coflows.len() > 1 {
                        { icon_button(Icon::CLOSE, remove_label, "quiet small", on_remove) }
                    }
                </header>
                <table>
                    <tr><td />for label in egress_labels { <th scope="col">{ label }</th> }</tr>
                    for (ingress, label) in ingress_labels.iter().enumerate() {
                        <tr>
                            <th scope="row">{ label }</th>
                            for egress in 0..egress_labels.len() {
                                <td>{ self.size_field(coflow, ingress, egress) }</td>
                            }
                        </tr>
                    }
                </table>
            </section>
        }
    }

    fn number_field(
        &self,
        coflow: usize,
        name: Phrase,
        value: f64,
        on_commit: Callback<String>,
    ) -> Html {
        let name = name.of(self.lang);
        html! {
            <Field
                class="short"
                label={self.label(coflow, name)}
                prefix={name}
                value={value.to_string()}
                {on_commit}
            />
        }
    }

    fn size_field(&self, coflow: usize, ingress: usize, egress: usize) -> Html {
        let [ingress_labels, egress_labels] = &self.draft.ports;
        let route = route_of_cell(&ingress_labels[ingress], &egress_labels[egress], self.lang);
        let pair = (ingress, egress);
        let size = self.draft.coflows[coflow].sizes.get(&pair);

        html! {
            <Field
                label={self.label(coflow, &route)}
                value={size.map(f64::to_string).unwrap_or_default()}
                on_commit={self.on(move |draft, text: String| draft.set_size(coflow, pair, &text))}
            />
        }
    }
}
