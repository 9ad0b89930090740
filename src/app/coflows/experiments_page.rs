//! `#/experiments`: methods against δ, N, K and M, over seeds, on the pool of workers.

use gloo_timers::callback::Timeout;
use lockstep_coflow::choice::{Knowledge, Method};
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::settings::Settings;
use lockstep_present::saved::experiment_link::{DesignPart, Study};
use lockstep_present::text::page::experiments as words;
use lockstep_state::coflows::{CoflowNotice, Lab, LabProgress, Notebook, TableDesk};
use lockstep_state::jobs::{Measure, Update, WithFiles};

use super::bench::{bench_status, use_bench_dropping_to};
use super::experiment_results::{StudyResults, no_results};
use super::form::BenchForm;
use super::last_explored;
use super::sweep_tables::{Tables, on_drop, open_button, use_desk};
use super::uploads::Bench;
use crate::app::prelude::*;
use crate::worker::BrowserFile;

type BrowserLab = Lab<BrowserFile>;

thread_local! {
    static NOTEBOOK: Notebook<BrowserFile> = Notebook::default();
}

#[component]
pub(crate) fn ExperimentsPage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let opened = use_memo((), |()| {
        Lab::open(
            parameters,
            &last_explored::get(),
            NOTEBOOK.with(Notebook::clone),
        )
    });
    let (opened_lab, opened_bench) = &*opened;
    let stores = Stores {
        lab: use_store(|| opened_lab.clone()),
        bench: use_store(|| opened_bench.clone()),
    };
    let desk = use_desk(&stores.bench);
    use_bench_dropping_to(&stores.bench, on_drop(&desk, &stores.bench));

    let bench = stores.bench.get();
    let base = bench.accepted_problem();
    let LabProgress { due, done, total } = match &base {
        Some(base) => stores.lab.update_quietly(|lab| lab.take_stock(base)),
        None => LabProgress {
            due: Vec::new(),
            done: 0,
            total: 0,
        },
    };
    let lab = stores.lab.get();
    let on_trial = bench.state_on_trial();
    let is_settled = base.is_some() && on_trial.is_none();
    use_address(is_settled.then(|| lab.link(bench.accepted_state())));
    use_passing_address(on_trial.map(|state| lab.link(state)));

    let edition = use_points(due, total, &stores);
    let is_running = done < total;
    let drawn_from = (lab.design().clone(), base, edition, is_running, lang);
    let results = use_memo(drawn_from, |_| results(&stores, is_running, lang));

    let form = BenchForm::new(&stores.bench, lang);
    let open_tables = open_button(&desk, &stores.bench, lang);
    let on_cancel = stores.lab.action(Lab::cancel);

    let page = html! {
        <main class="coflows">
            <h1 class="unseen">{ common::EXPERIMENTS.of(lang) }</h1>
            { bench_status(&stores.bench, lang) }
            if is_running {
                { counted_progress(words::points_done, done, total, on_cancel, lang) }
            }
            if desk.read(|desk| desk.due().is_some()) {
                { progress(words::READING_TABLES.of(lang), None, desk.action(TableDesk::cancel), lang) }
            }
            if let Some(opened) = desk.read(|desk| desk.opened().cloned()) {
                <div class="bench"><Tables {opened} {desk}>{ open_tables }</Tables></div>
            } else {
                <div class={classes!("bench", bench.is_stale().then_some("stale"))}>
                    <div class="sidebar">
                        { form.trace() }
                        <section>{ open_tables }</section>
                        { form.sampling() }
                        { form.network() }
                        { methods(&stores, lang) }
                        { form.more() }
                    </div>
                    <div class="lab">
                        { toolbar(&stores, lang) }
                        { (*results).clone() }
                    </div>
                </div>
            }
        </main>
    };
    with_refusal(bench.notice().is_some(), page)
}

/// Has the points run. Returns a number that goes up when the charts are due to be drawn again.
#[hook]
fn use_points(due: Vec<WithFiles<Measure, BrowserFile>>, total: usize, stores: &Stores) -> usize {
    const LEAST_PAUSE_MS: u32 = 200;
    /// The charts of a large study take longer to make.
    const POINTS_PER_MS_OF_PAUSE: usize = 4;

    let edition = use_store(|| 0);
    let is_paused = use_mut_ref(|| false);
    let pause = LEAST_PAUSE_MS + (total / POINTS_PER_MS_OF_PAUSE) as u32;

    let Stores { lab, bench } = stores.clone();
    let next_edition = edition.clone();
    use_jobs(due, move |job, update| {
        // The page counts whole points, and so need not render for a point's own progress.
        if matches!(update, Update::Progress(_)) {
            return;
        }
        if let Some(notice) = lab.update_quietly(|lab| lab.receive(job, update)) {
            bench.update(|bench| bench.set_notice(Some(notice)));
        } else if lab.read(Lab::needs_stock) {
            lab.update(|_| ());
        }

        if !is_paused.replace(true) {
            let is_paused = is_paused.clone();
            let edition = next_edition.clone();
            let draw_again = move || {
                is_paused.replace(false);
                edition.update(|edition| *edition += 1);
            };
            Timeout::new(pause, draw_again).forget();
        }
    });
    edition.get()
}

#[derive(Clone)]
struct Stores {
    lab: Store<BrowserLab>,
    /// It has the base setting, and the page's one notice.
    bench: Store<Bench>,
}

impl Stores {
    /// For a change to the lab, which is given the settings in the controls. The notice then says
    /// why it was refused, or else is cleared.
    fn on<E>(
        &self,
        change: impl Fn(&mut BrowserLab, &Settings, E) -> Result<(), Refusal> + 'static,
    ) -> Callback<E> {
        let lab = self.lab.clone();
        self.bench.on(move |bench, event| {
            let result = lab.update(|lab| change(lab, &bench.state().settings, event));
            bench.set_notice(result.err().map(CoflowNotice::Refused));
        })
    }

    fn setter(&self, part: DesignPart) -> Callback<String> {
        self.on(move |lab, _, text: String| lab.set(part, &text))
    }
}

fn methods(stores: &Stores, lang: Lang) -> Html {
    let method_box = |&method: &Method| {
        let is_included = stores
            .lab
            .read(|lab| lab.design().methods.contains(&method));
        let on_change = stores.on(move |lab, _, is_included| {
            lab.include(method, is_included);
            Ok(())
        });
        let checkbox = checkbox(method.id(), is_included, on_change);
        html! { <div>{ checkbox }<small>{ method.words(lang) }</small></div> }
    };

    html! {
        <section class="methods">
            <h2>{ words::METHODS.of(lang) }</h2>
            for &knowledge in Knowledge::ALL {
                <p class="hint">{ knowledge.words(lang) }</p>
                <>{ for Method::ALL.iter().filter(|method| method.knowledge() == knowledge).map(method_box) }</>
            }
        </section>
    }
}

fn results(stores: &Stores, is_running: bool, lang: Lang) -> Html {
    let lab = stores.lab.get();
    let bench = stores.bench.get();
    let shown = lab.design().shown;
    let remark = shown.remark(&bench.accepted_state().settings);
    let trace = bench.accepted_state().trace.clone();

    let Some(base) = bench.accepted_problem() else {
        return no_results(&trace, remark, is_running, lang);
    };
    let Some(sweep) = lab.results(shown, &base, lang) else {
        return no_results(&trace, remark, is_running, lang);
    };
    let whole_study = Callback::from(move |()| lab.whole_study(&base, lang));
    html! { <StudyResults sweep={Shared::new(sweep)} {whole_study} {trace} {remark} {is_running} /> }
}

fn toolbar(stores: &Stores, lang: Lang) -> Html {
    let design = stores.lab.read(|lab| lab.design().clone());
    let studies = Study::ALL
        .iter()
        .map(|&study| (study, study.name().of(lang)));
    let on_study = stores.on(|lab, _, study| {
        lab.show(study);
        Ok(())
    });

    html! {
        <div class="toolbar">
            <button class="primary" onclick={stores.on(|lab, base, _| lab.run_all(base))}>
                { words::RUN_ALL.of(lang) }
            </button>
            { segmented(words::VARY.of(lang), studies, Some(design.shown), on_study) }
            <Field
                class="wide"
                label={words::VALUES.of(lang)}
                prefix={words::VALUES.of(lang)}
                value={design.value_texts(design.shown).join(", ")}
                on_commit={stores.setter(DesignPart::Values(design.shown))}
            />
            <Field
                class="short"
                label={words::SEEDS.of(lang)}
                prefix={words::SEEDS.of(lang)}
                value={design.seeds.to_string()}
                on_commit={stores.setter(DesignPart::Seeds)}
            />
            <button onclick={stores.on(|lab, base, _| lab.run_shown(base))}>
                { words::RUN_ONE.of(lang) }
            </button>
        </div>
    }
}
