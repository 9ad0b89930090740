//! The controls for the workload, the switch and the scheduler.

use super::shelf::Slot;
use super::words;
use super::workbench::Workbench;
use crate::app::prelude::*;
use crate::coflow::choice::{Assign, Dispatch, Fabric, Format, LpSolver, Method, Order, Placement, Release, Weights};
use crate::coflow::limits::CORES;
use crate::coflow::samples::Sample;
use crate::job::schedule::Settings;
use crate::saved::coflow_link::TraceChoice;

const FACEBOOK_TRACE: &str = "https://github.com/coflow/coflow-benchmark";

/// A change to the list of rates, given the text that was typed.
type RatesEdit = Box<dyn Fn(&mut Vec<String>, String)>;

/// Builds controls that each set one setting by its flag's name.
pub(super) struct Form<'a> {
    store: &'a Store<Workbench>,
    settings: Settings,
    on_set: OnSet,
    lang: Lang,
}

pub(super) fn items<T: Worded + Copy>(all: &[T], id: fn(T) -> &'static str, lang: Lang) -> Vec<MenuItem> {
    all.iter().map(|&choice| (id(choice).into(), choice.words(lang))).collect()
}

impl<'a> Form<'a> {
    pub(super) fn new(store: &'a Store<Workbench>, lang: Lang) -> Self {
        let on_set = store.on(|bench, (name, text): (String, String)| bench.set(&name, &text));
        Form { store, settings: store.read(|bench| bench.inputs.state.settings.clone()), on_set, lang }
    }

    fn value(&self, name: &str) -> String {
        self.settings.all_pairs().into_iter().find(|pair| pair.0 == name).map(|pair| pair.1).unwrap_or_default()
    }

    pub(super) fn menu(&self, label: Phrase, name: &str, items: Vec<MenuItem>, value: String) -> Html {
        let label = label.of(self.lang);
        labelled(label, html! { <Menu {label} {items} {value} on_choose={setter(&self.on_set, name)} /> })
    }

    fn choice<T: Worded + Copy>(&self, label: Phrase, name: &str, all: &[T], id: fn(T) -> &'static str) -> Html {
        self.menu(label, name, items(all, id, self.lang), self.value(name))
    }

    pub(super) fn field(&self, label: Phrase, name: &str, unit: Option<String>) -> Html {
        let (label, placeholder) = (label.of(self.lang), words::ALL.of(self.lang));
        labelled(
            label,
            html! {
                <Field {label} value={self.value(name)} {unit} {placeholder} on_commit={setter(&self.on_set, name)} />
            },
        )
    }

    pub(super) fn workload(&self) -> Html {
        let (lang, bench) = (self.lang, self.store.get());
        let (own, chosen) = match &bench.inputs.state.trace {
            TraceChoice::Sample(sample) => (None, sample.id()),
            TraceChoice::File(name) => (Some(name.clone()), ""),
            TraceChoice::Text(_) => (
                Some(bench.inputs.files[0].as_ref().map_or(words::OWN_TRACE.of(lang).into(), |held| held.name.clone())),
                "",
            ),
        };
        let traces: Vec<_> =
            own.map(|name| (String::new(), name)).into_iter().chain(items(Sample::ALL, Sample::id, lang)).collect();
        let whole = bench.schedule().map(|explored| &explored.inspection.summary);
        let out_of = |count: Option<u32>| count.map(|count| common::out_of(&number::count(count.into(), lang), lang));
        let is_papers = Settings::PAPER_WORKLOAD.iter().all(|(name, value)| self.value(name) == *value);
        let toggle = self.store.on(move |bench, _| {
            bench.change(|state| match is_papers {
                true => {
                    state.settings.workload = Settings::default().workload;
                    Ok(())
                }
                false => Settings::PAPER_WORKLOAD.iter().try_for_each(|(name, value)| state.set(name, value)),
            });
        });
        html! {
            <section>
                <h2>{ words::WORKLOAD.of(lang) }</h2>
                <Menu
                    label={words::TRACE.of(lang)}
                    items={traces}
                    value={chosen}
                    on_choose={setter(&self.on_set, "sample")}
                />
                { file_button(words::OPEN_FILE.of(lang), &self.store.on_file(Slot::Trace)) }
                <button onclick={toggle}>
                    { if is_papers { words::WHOLE_TRACE } else { words::PAPER_SETTING }.of(lang) }
                </button>
                { self.field(words::COFLOWS, "coflows", out_of(whole.map(|whole| whole.coflows))) }
                { self.field(words::PORTS, "ports", out_of(whole.map(|whole| whole.ingress_ports.max(whole.egress_ports)))) }
                { self.choice(words::WEIGHTS, "weights", Weights::ALL, Weights::id) }
                { self.choice(words::RELEASES, "release", Release::ALL, Release::id) }
            </section>
        }
    }

    pub(super) fn switch(&self) -> Html {
        let (lang, rates) = (self.lang, &self.settings.rates);
        let with_rates = |change: RatesEdit| {
            self.store.on(move |bench, text: String| {
                let mut rates = bench.inputs.state.settings.rates.iter().map(f64::to_string).collect();
                change(&mut rates, text);
                bench.set("rates", &rates.join(","));
            })
        };
        let core = |(core, rate): (usize, &f64)| {
            let label = words::core_name(core, lang);
            let on_commit = with_rates(Box::new(move |rates, text| {
                {
                    // What is not one clear number is passed on whole, to be refused and quoted.
                    let rate = crate::coflow::given::Given { name: "rates", value: text.trim() }.number(0.0, f64::MAX);
                    rates[core] = rate.map_or_else(|_| text.replace([' ', ';', ','], "·"), |rate| rate.to_string());
                }
            }));
            labelled(
                &label,
                html! { <Field label={label.clone()} value={rate.to_string()} unit="MB/ms" {on_commit} /> },
            )
        };
        let add = with_rates(Box::new(|rates, _| rates.extend(rates.last().cloned())));
        let remove = with_rates(Box::new(|rates, _| drop(rates.pop())));
        html! {
            <section>
                <header>
                    <h2>{ words::SWITCH.of(lang) }</h2>
                    <span>
                        if rates.len() > 1 {
                            { icon_button(Icon::MINUS, words::REMOVE_CORE.of(lang), "quiet small", remove.reform(|_| String::new())) }
                        }
                        if rates.len() < CORES {
                            { icon_button(Icon::PLUS, words::ADD_CORE.of(lang), "quiet small", add.reform(|_| String::new())) }
                        }
                    </span>
                </header>
                <>{ for rates.iter().enumerate().map(core) }</>
                if self.settings.fabric == Fabric::Ocs { { self.field(words::DELTA, "delta", Some("ms".into())) } }
            </section>
        }
    }

    /// The method, and each stage that it has.
    pub(super) fn stages(&self) -> Html {
        let (lang, Ok((order, placement))) = (self.lang, self.settings.stages()) else { return Html::default() };
        let methods = items(Method::ALL, Method::id, lang);
        html! {
            <>
                <Menu
                    label={words::METHOD.of(lang)}
                    items={methods}
                    value={self.value("method")}
                    on_choose={setter(&self.on_set, "method")}
                />
                { self.menu(words::ORDER, "order", items(Order::ALL, Order::id, lang), order.id().into()) }
                if let Placement::Circuits(assign, _) | Placement::Packets(assign) = placement {
                    { self.menu(words::ASSIGN, "assign", items(Assign::ALL, Assign::id, lang), assign.id().into()) }
                }
                if let Placement::Circuits(_, dispatch) = placement {
                    { self.menu(words::DISPATCH, "dispatch", items(Dispatch::ALL, Dispatch::id, lang), dispatch.id().into()) }
                }
            </>
        }
    }

    pub(super) fn more(&self) -> Html {
        let lang = self.lang;
        let formats = [(String::new(), words::BY_CONTENT.of(lang).into())].into_iter().chain(items(
            Format::ALL,
            Format::id,
            lang,
        ));
        let on_drop_local = setter(&self.on_set, "drop-local").reform(|drops: bool| drops.to_string());
        html! {
            <details>
                <summary>{ words::MORE.of(lang) }</summary>
                <section>
                    { self.field(common::SEED, "seed", None) }
                    { self.field(words::JITTER, "jitter", None) }
                    { self.field(words::RELEASE_SCALE, "release-scale", None) }
                    { checkbox(words::DROP_LOCAL.of(lang), self.settings.workload.drop_local, on_drop_local) }
                    { self.menu(words::FORMAT, "format", formats.collect(), self.value("format")) }
                    { self.choice(words::FABRIC, "fabric", Fabric::ALL, Fabric::id) }
                    { self.choice(words::SOLVER, "lp-solver", LpSolver::ALL, LpSolver::id) }
                    { self.field(words::GAP, "gap", None) }
                    { self.field(words::EFFORT, "effort", None) }
                </section>
            </details>
        }
    }
}

pub(super) fn where_to_get_the_trace(lang: Lang) -> Html {
    html! {
        <p class="hint">
            { words::FACEBOOK.of(lang) }
            { " " }
            <a href={FACEBOOK_TRACE} target="_blank" rel="noreferrer">{ "github.com/coflow/coflow-benchmark" }</a>
            { " " }
            { words::STAYS_HERE.of(lang) }
        </p>
    }
}
