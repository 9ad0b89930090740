//! `#/coflows`: the settings beside a schedule to explore.

use std::cell::RefCell;

use lockstep_coflow::choice::Method;
use lockstep_present::saved::coflow_link::{CoflowLink, Versus};
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::page::coflows as words;
use lockstep_present::text::page::home::CHOOSE_FILE;
use lockstep_state::coflows::{BoundSearch, ExportKind, Exporter, Slot};
use web_sys::File;

use super::bench::{bench_status, on_files, use_bench_dropping_to};
use super::explorer::Explorer;
use super::form::{BenchForm, where_to_get_the_trace};
use super::last_explored;
use super::uploads::{Bench, upload};
use crate::app::browser::download::save;
use crate::app::browser::{log_error, waiting_file};
use crate::app::prelude::*;
use crate::worker::BrowserFile;

const EXPORTS: [(ExportKind, Phrase); 4] = [
    (ExportKind::Session, words::SESSION),
    (ExportKind::Circuits, words::CIRCUITS_CSV),
    (ExportKind::Coflows, words::COFLOWS_CSV),
    (ExportKind::Perfetto, words::PERFETTO),
];

/// The rival menu's value for a circuits file, which no method has.
const A_FILE: &str = "file";

#[component]
pub(crate) fn ExplorerPage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let asks_for_circuits = use_store(|| false);
    let store = use_opened_bench(parameters);
    use_bench_dropping_to(&store, on_drop(&store, &asks_for_circuits));
    let bound_search = use_bound_search(&store);
    let exporter = use_exporter(&store);
    // The explorer owns the view, so that panning does not render the settings. It leaves a copy
    // here, for a session file.
    let view_copy = Shared(use_mut_ref(SavedView::default));

    let bench = store.get();
    let on_trial = bench.state_on_trial();
    use_passing_address(on_trial.map(|state| Link::new(Route::Coflows, state.parameters())));

    let form = BenchForm::new(&store, lang);
    let explorer = bench.schedule().map(|schedule| {
        let schedules: Vec<_> = [schedule]
            .into_iter()
            .chain(bench.rival())
            .cloned()
            .collect();
        let explorer = html! {
            <Explorer
                first_view={bench.state().view.clone()}
                state={bench.state_to_keep().clone()}
                owns_address={on_trial.is_none()}
                {schedules}
                versus={bench.accepted_state().versus.clone()}
                versus_wanted={bench.state().versus.clone()}
                bound={bound_search.read(|search| search.status().clone())}
                bound_search={bound_search.clone()}
                view_copy={view_copy.clone()}
            />
        };
        keyed(bench.view_number(), explorer)
    });

    let page = html! {
        <main class="coflows">
            <h1 class="unseen">{ common::COFLOWS.of(lang) }</h1>
            { bench_status(&store, lang) }
            { optional(export_progress(&exporter, lang)) }
            <div class={classes!("bench", bench.is_stale().then_some("stale"))}>
                <div class="sidebar">
                    { form.trace() }
                    { form.network() }
                    <section>
                        <h2>{ words::METHOD.of(lang) }</h2>
                        { form.stages() }
                        { rival_menu(&store, lang) }
                        <button onclick={asks_for_circuits.action(|asks| *asks = true)}>
                            { words::OPEN_CIRCUITS.of(lang) }
                        </button>
                    </section>
                    { form.sampling() }
                    { form.more() }
                    <section>{ export_buttons(&store, &exporter, &view_copy, lang) }</section>
                    { where_to_get_the_trace(lang) }
                </div>
                { optional(explorer) }
            </div>
            if asks_for_circuits.get() {
                { circuits_dialog(&store, asks_for_circuits.action(|asks| *asks = false), lang) }
            }
        </main>
    };
    with_refusal(bench.notice().is_some(), page)
}

/// A bare link opens the file that was dropped on the home page, or else the last link.
#[hook]
fn use_opened_bench(parameters: &Parameters) -> Store<Bench> {
    let dropped = use_memo((), |()| {
        Some(waiting_file::take()).filter(|files| !files.is_empty() && parameters.is_empty())
    });
    let store = use_store(|| {
        // A new trace starts from the defaults, so that nothing is sampled unasked.
        let resumes = parameters.is_empty() && dropped.is_none();
        let parameters = if resumes {
            &last_explored::get()
        } else {
            parameters
        };
        Bench::open(CoflowLink::start_for(parameters), parameters, Vec::new())
    });

    use_effect_with(store.clone(), move |store| {
        if let Some(files) = &*dropped {
            upload(store, Some(Slot::Trace), files.clone());
        }
    });
    store
}

/// While the dialog asks for circuits, that is what any file is.
fn on_drop(store: &Store<Bench>, asks_for_circuits: &Store<bool>) -> Callback<Vec<File>> {
    let store = store.clone();
    let asks_for_circuits = asks_for_circuits.clone();
    Callback::from(move |files| {
        let was_asked_for = asks_for_circuits.update(std::mem::take);
        upload(&store, was_asked_for.then_some(Slot::Circuits), files);
    })
}

#[hook]
fn use_bound_search(bench: &Store<Bench>) -> Store<BoundSearch<BrowserFile>> {
    let search = use_store(BoundSearch::default);
    bench.read(|bench| search.update_quietly(|search| search.follow(bench)));

    let receiver = search.clone();
    let bench = bench.clone();
    use_jobs(search.read(BoundSearch::due), move |job, update| {
        if let Some(notice) = receiver.update(|search| search.receive(job, update)) {
            bench.update(|bench| bench.set_notice(Some(notice)));
        }
    });
    search
}

fn rival_menu(store: &Store<Bench>, lang: Lang) -> Html {
    let mut items = vec![MenuItem::new("", words::NOTHING.of(lang))];
    items.extend(menu_of(Method::ALL, lang));

    let mut knowledge = None;
    let value = match store.read(|bench| bench.state().versus.clone()) {
        None => "",
        Some(Versus::Method(method)) => {
            knowledge = Some(method.knowledge().words(lang));
            method.id()
        }
        Some(Versus::File(name)) => {
            items.push(MenuItem::new(A_FILE, name));
            A_FILE
        }
    };

    // The file is offered only while it is the one chosen, so it never comes here.
    let on_choose = store.on(|bench, id: String| bench.compare_with(Method::from_id(&id)));
    let label = words::COMPARE_WITH.of(lang);
    html! {
        <>
            { labelled(label, html! { <Menu {label} {items} {value} {on_choose} /> }) }
            if let Some(knowledge) = knowledge {
                <p class="hint knowledge" data-testid="rival-knowledge">{ knowledge }</p>
            }
        </>
    }
}

fn circuits_dialog(store: &Store<Bench>, on_close: Callback<()>, lang: Lang) -> Html {
    let allows_cuts = store.read(|bench| bench.state().allow_cuts);
    let on_allow_cuts = store.on(|bench, allows| bench.edit(|state| state.allow_cuts = allows));

    let take = on_files(store, Slot::Circuits);
    let close = on_close.clone();
    let on_circuits = Callback::from(move |files| {
        take.emit(files);
        close.emit(());
    });

    html! {
        <Dialog title={words::OPEN_CIRCUITS.of(lang)} {on_close}>
            <p>{ words::CIRCUITS_HINT.of(lang) }</p>
            <p>{ words::STAGE_FILES_HINT.of(lang) }</p>
            { checkbox(words::ALLOW_CUTS.of(lang), allows_cuts, on_allow_cuts) }
            { file_button(CHOOSE_FILE.of(lang), false, on_circuits) }
        </Dialog>
    }
}

/// Has a worker write the file that was asked for, and saves it.
#[hook]
fn use_exporter(bench: &Store<Bench>) -> Store<Exporter<BrowserFile>> {
    let exporter = use_store(|| Exporter::Idle);

    let receiver = exporter.clone();
    let bench = bench.clone();
    use_jobs(
        exporter.read(Exporter::due),
        move |due, update| match receiver.update(|exporter| exporter.receive(update)) {
            Some(Ok(BrowserFile(blob))) => log_error(save(due.job.file_name(), &blob)),
            Some(Err(notice)) => bench.update(|bench| bench.set_notice(Some(notice))),
            None => {}
        },
    );
    exporter
}

fn export_progress(exporter: &Store<Exporter<BrowserFile>>, lang: Lang) -> Option<Html> {
    let Exporter::Writing { progress: made, .. } = exporter.get() else {
        return None;
    };
    let share = made.map(|made| made.fraction.into());
    let on_cancel = exporter.action(|exporter| *exporter = Exporter::Idle);
    Some(progress(common::WORKING.of(lang), share, on_cancel, lang))
}

fn export_buttons(
    bench: &Store<Bench>,
    exporter: &Store<Exporter<BrowserFile>>,
    view: &Shared<RefCell<SavedView>>,
    lang: Lang,
) -> Html {
    let disabled = bench.read(|bench| bench.schedule().is_none());
    let button = |(kind, name): (ExportKind, Phrase)| {
        let bench = bench.clone();
        let view = view.clone();
        let exporter = exporter.clone();
        let onclick = move |_| {
            let view = view.borrow().clone();
            match Exporter::start(kind, &bench.get(), view, lang) {
                Ok(started) => exporter.update(|exporter| *exporter = started),
                Err(notice) => bench.update(|bench| bench.set_notice(Some(notice))),
            }
        };
        html! {
            <button class="small" {disabled} {onclick}>
                { icon(Icon::DOWNLOAD) }
                { name.of(lang) }
            </button>
        }
    };

    html! {
        <div class="row" role="group" aria-label={words::EXPORT.of(lang)}>
            { for EXPORTS.map(button) }
        </div>
    }
}
