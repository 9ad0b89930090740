//! The controls for the table of coflow settings, in the sections of the sidebar.

use lockstep_coflow::choice::{Assign, Fabric};
use lockstep_coflow::limits::CORES;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Setting;
use lockstep_common::setting::Kind;
use lockstep_present::saved::coflow_link::TraceChoice;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::coflow::settings::{label, menu, unit};
use lockstep_present::text::page::coflows as words;
use lockstep_present::text::page::import::HOW_IT_IS_READ;
use lockstep_state::coflows::Slot;

use super::bench::on_files;
use super::paste::PasteButton;
use super::uploads::Bench;
use crate::app::prelude::*;

const FACEBOOK_TRACE: &str = "github.com/coflow/coflow-benchmark";

/// These are folded away, since few runs change them.
const MORE_SETTINGS: [Setting; 11] = [
    Setting::Seed,
    Setting::Fold,
    Setting::Load,
    Setting::Jitter,
    Setting::ReleaseScale,
    Setting::DropLocal,
    Setting::Fabric,
    Setting::LpSolver,
    Setting::Gap,
    Setting::Bound,
    Setting::Effort,
];

pub(super) struct BenchForm<'a> {
    store: &'a Store<Bench>,
    bench: Bench,
    lang: Lang,
}

/// One control for one setting.
impl<'a> BenchForm<'a> {
    pub(super) fn new(store: &'a Store<Bench>, lang: Lang) -> Self {
        Self {
            store,
            bench: store.get(),
            lang,
        }
    }

    fn value(&self, setting: Setting) -> String {
        self.bench.state().settings.text(setting)
    }

    fn setter(&self, setting: Setting) -> Callback<String> {
        self.store
            .on(move |bench, text: String| bench.set(setting, &text))
    }

    /// Whichever control its kind of value takes, with its label.
    pub(super) fn control(&self, setting: Setting) -> Html {
        let value = self.value(setting);
        match setting.kind() {
            Kind::Choice(_) => self.labelled_menu(setting, value),
            Kind::Switch => {
                let on_change = self.setter(setting).reform(|is_on: bool| is_on.to_string());
                checkbox(
                    label(setting).of(self.lang),
                    value == true.to_string(),
                    on_change,
                )
            }
            Kind::Number | Kind::Numbers | Kind::Text => {
                self.field(setting, unit(setting).map(String::from))
            }
        }
    }

    fn menu(&self, setting: Setting, value: String) -> Html {
        let items = menu(setting, self.lang);
        let label = label(setting).of(self.lang);
        html! { <Menu {label} {items} {value} on_choose={self.setter(setting)} /> }
    }

    fn labelled_menu(&self, setting: Setting, value: impl Into<String>) -> Html {
        labelled(
            label(setting).of(self.lang),
            self.menu(setting, value.into()),
        )
    }

    fn field(&self, setting: Setting, unit: Option<String>) -> Html {
        let label = label(setting).of(self.lang);
        let field = html! {
            <Field
                {label}
                value={self.value(setting)}
                {unit}
                placeholder={words::ALL.of(self.lang)}
                on_commit={self.setter(setting)}
            />
        };
        labelled(label, field)
    }
}

/// The sections.
impl BenchForm<'_> {
    pub(super) fn trace(&self) -> Html {
        let on_files = on_files(self.store, Slot::Trace);
        html! {
            <section>
                <h2>{ words::TRACE.of(self.lang) }</h2>
                { self.trace_menu() }
                <div class="ways-in">
                    { file_button(words::OPEN_FILE.of(self.lang), true, on_files) }
                    <PasteButton store={self.store.clone()} />
                </div>
                if self.bench.has_own_trace() {
                    <button onclick={self.store.action(Bench::open_import)}>
                        { HOW_IT_IS_READ.of(self.lang) }
                    </button>
                }
            </section>
        }
    }

    pub(super) fn sampling(&self) -> Html {
        let lang = self.lang;
        let whole = self
            .bench
            .schedule()
            .map(|explored| &explored.inspection.summary);
        let out_of = |count: u32| common::out_of(&number::count(count.into(), lang), lang);
        let all_coflows = whole.map(|whole| out_of(whole.coflows));
        let all_ports = whole.map(|whole| out_of(whole.ingress_ports.max(whole.egress_ports)));

        let toggle_label = if self.bench.has_the_papers_workload() {
            words::WHOLE_TRACE
        } else {
            words::PAPER_SETTING
        };

        html! {
            <section>
                <h2>{ words::SAMPLING.of(lang) }</h2>
                <button onclick={self.store.action(Bench::toggle_the_papers_workload)}>
                    { toggle_label.of(lang) }
                </button>
                { self.field(Setting::Coflows, all_coflows) }
                { self.field(Setting::Ports, all_ports) }
                { self.control(Setting::Weights) }
                { self.control(Setting::Release) }
            </section>
        }
    }

    fn trace_menu(&self) -> Html {
        let lang = self.lang;
        let mut items = menu_of(Sample::ALL, lang);
        let mut own_trace = |name: &str| {
            items.insert(0, MenuItem::new("", name));
            ""
        };

        let state = self.bench.state();
        let value = match &state.trace {
            TraceChoice::Sample(sample) => sample.id(),
            TraceChoice::File(name) => own_trace(name),
            TraceChoice::Text(_) => own_trace(
                state
                    .text_name
                    .as_deref()
                    .unwrap_or(words::OWN_TRACE.of(lang)),
            ),
        };
        let on_choose = by_id(self.store.on(Bench::choose_sample));
        html! { <Menu label={words::TRACE.of(lang)} {items} {value} {on_choose} /> }
    }

    pub(super) fn network(&self) -> Html {
        let lang = self.lang;
        let settings = &self.bench.state().settings;
        let cores = settings.rates.len();

        let button = |picture, name: Phrase, change: fn(&mut Bench)| {
            icon_button(
                picture,
                name.of(lang),
                "quiet small",
                self.store.action(change),
            )
        };
        let remove_button = button(Icon::MINUS, words::REMOVE_CORE, Bench::remove_core);
        let add_button = button(Icon::PLUS, words::ADD_CORE, Bench::add_core);

        let rate_field = |(core, rate): (usize, &f64)| {
            let name = words::core_name(core, lang);
            let on_commit = self
                .store
                .on(move |bench, text: String| bench.set_rate(core, &text));
            let field = html! {
                <Field
                    label={name.clone()}
                    value={rate.to_string()}
                    unit={unit(Setting::Rates)}
                    {on_commit}
                />
            };
            labelled(&name, field)
        };

        html! {
            <section>
                <header>
                    <h2>{ words::NETWORK.of(lang) }</h2>
                    <span>
                        if cores > 1 { { remove_button } }
                        if cores < CORES { { add_button } }
                    </span>
                </header>
                <>{ for settings.rates.iter().enumerate().map(rate_field) }</>
                if settings.fabric == Fabric::Ocs { { self.control(Setting::Delta) } }
            </section>
        }
    }

    /// The method, and the rule in use for each stage that it has.
    pub(super) fn stages(&self) -> Html {
        let method = self.bench.state().settings.method;
        let Ok(stages) = self.bench.state().settings.stages() else {
            return Html::default();
        };
        let report = self.bench.schedule().and_then(|explored| explored.report());
        let has_releases = report.is_some_and(|report| report.has_releases);

        html! {
            <>
                { self.menu(Setting::Method, self.value(Setting::Method)) }
                <p class="hint knowledge" data-testid="knowledge">{ method.knowledge().words(self.lang) }</p>
                if method.has_stages() { { self.labelled_menu(Setting::Order, stages.order.id()) } }
                if let Some(rule) = stages.placement.assign() {
                    { self.labelled_menu(Setting::Assign, rule.id()) }
                    if rule == Assign::Prefix && has_releases {
                        <p class="hint" data-testid="prefix-remembers">{ words::PREFIX_REMEMBERS.of(self.lang) }</p>
                    }
                }
                if let Some(rule) = stages.placement.dispatch() {
                    { self.labelled_menu(Setting::Dispatch, rule.id()) }
                }
            </>
        }
    }

    pub(super) fn more(&self) -> Html {
        html! {
            <details>
                <summary>{ words::MORE.of(self.lang) }</summary>
                <section>{ for MORE_SETTINGS.map(|setting| self.control(setting)) }</section>
            </details>
        }
    }
}

pub(super) fn where_to_get_the_trace(lang: Lang) -> Html {
    html! {
        <p class="hint">
            { words::FACEBOOK.of(lang) }
            { " " }
            <a href={format!("https://{FACEBOOK_TRACE}")} target="_blank" rel="noreferrer">
                { FACEBOOK_TRACE }
            </a>
            { " " }
            { words::STAYS_HERE.of(lang) }
        </p>
    }
}
