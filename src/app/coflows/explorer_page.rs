//! `#/coflows`: the settings beside a schedule to explore.

use super::explorer::Explorer;
use super::shelf::{self, Slot};
use super::sidebar::{self, Form};
use super::viewer::Viewer;
use super::workbench::{Workbench, status, use_workbench};
use super::{Notice, words};
use crate::app::download::save;
use crate::app::handover;
use crate::app::pool::{self, Update};
use crate::app::prelude::*;
use crate::coflow::choice::Method;
use crate::job::explore::Work;
use crate::job::schedule::Progress;
use crate::job::task::Task;
use crate::saved::coflow_link::{CoflowLink, SavedView, Versus};
use crate::saved::session::Session;

#[derive(Clone, Copy, PartialEq)]
enum Export {
    Session,
    Circuits,
    Perfetto,
}

/// The menu's value for "a circuits file", which no method has.
const A_FILE: &str = "file";

#[component]
pub(crate) fn ExplorerPage(PageProps { link }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let arrival = use_memo((), |()| handover::take_file().filter(|_| link.parameters.is_empty()));
    let store = use_store(|| {
        // A new trace starts from the defaults, so that nothing is sampled unasked.
        let last = shelf::last_link().filter(|_| link.parameters.is_empty() && arrival.is_none());
        Workbench::open(CoflowLink::default(), last.as_ref().unwrap_or(link), Vec::new())
    });
    use_workbench(&store);
    use_effect_with(store.clone(), move |store| {
        arrival.iter().cloned().for_each(|file| store.on_file(Slot::Trace).emit(file))
    });
    // The explorer owns the view, so that panning does not render the settings; it leaves a copy here for saving.
    let view = Shared(use_mut_ref(SavedView::default));
    let (export, asks_for_circuits) = (use_store(|| None::<(Export, Option<Progress>)>), use_store(|| false));
    use_export(&store, &export, &view);
    let (bench, form) = (store.get(), Form::new(&store, lang));

    let (chosen, file_name) = match &bench.inputs.state.versus {
        Some(Versus::Method(method)) => (method.id(), None),
        Some(Versus::File(name)) => (A_FILE, Some(name.clone())),
        None => ("", None),
    };
    let rivals = [(String::new(), words::NOTHING.of(lang).into())].into_iter().chain(sidebar::items(
        Method::ALL,
        Method::id,
        lang,
    ));
    let rivals = rivals.chain(file_name.map(|name| (A_FILE.into(), name))).collect();
    let close = asks_for_circuits.on(|asks, ()| *asks = false);
    let (take, closer) = (store.on_file(Slot::Circuits), close.clone());
    let on_circuits = Callback::from(move |file| {
        take.emit(file);
        closer.emit(());
    });
    let exports = [
        (Export::Session, words::SESSION),
        (Export::Circuits, words::CIRCUITS_CSV),
        (Export::Perfetto, words::PERFETTO),
    ];
    let export_button = |(kind, name): (Export, Phrase)| {
        html! {
            <button
                class="small"
                disabled={bench.schedule().is_none()}
                onclick={export.on(move |export, _| *export = Some((kind, None)))}
            >
                { icon(Icon::DOWNLOAD) }
                { name.of(lang) }
            </button>
        }
    };
    html! {
        <main class="coflows">
            <h1 class="unseen">{ common::COFLOWS.of(lang) }</h1>
            { status(&store, lang) }
            if let Some((_, made)) = export.get() {
                { progress(common::WORKING.of(lang).into(), made.map(|made| made.fraction.into()), export.on(|export, _| *export = None), lang) }
            }
            <div
                class={classes!("bench", bench.is_stale().then_some("stale"))}
            >
                <div class="sidebar">
                    { form.workload() }
                    { form.switch() }
                    <section><h2>{ words::SCHEDULER.of(lang) }</h2>{ form.stages() }</section>
                    <section>
                        { form.menu(words::COMPARE_WITH, "versus", rivals, chosen.into()) }
                        <button onclick={asks_for_circuits.on(|asks, _| *asks = true)}>
                            { words::OPEN_CIRCUITS.of(lang) }
                        </button>
                    </section>
                    { form.more() }
                    <section>
                        <div class="row" role="group" aria-label={words::EXPORT.of(lang)}>
                            { for exports.map(export_button) }
                        </div>
                    </section>
                    { sidebar::where_to_get_the_trace(lang) }
                </div>
                if let Some(schedule) = bench.schedule() {
                    // A key counts only in a list, and a new key gives a new explorer.
                    <>
                        { for [html! {
                        <Explorer key={bench.views_given} viewer={Viewer::of(&bench.inputs.state.view)} state={bench.accepted.state.clone()}
                            schedule={schedule.clone()} rival={bench.rival().cloned()} view_copy={view.clone()} />
                    }] }
                    </>
                }
            </div>
            if asks_for_circuits.get() {
                <Dialog title={words::OPEN_CIRCUITS.of(lang)} on_close={close}>
                    <p>{ words::CIRCUITS_HINT.of(lang) }</p>
                    { checkbox(words::ALLOW_CUTS.of(lang), bench.inputs.state.allow_cuts, store.on(|bench, allows: bool| bench.set("allow-cuts", &allows.to_string()))) }
                    { file_button(crate::text::page::home::CHOOSE_FILE.of(lang), &on_circuits) }
                </Dialog>
            }
        </main>
    }
}

/// Has a worker write the file that was asked for, and saves it.
#[hook]
fn use_export(
    store: &Store<Workbench>,
    export: &Store<Option<(Export, Option<Progress>)>>,
    view: &Shared<std::cell::RefCell<SavedView>>,
) {
    let (store, export, view, lang) = (store.clone(), export.clone(), view.clone(), use_shell().lang);
    use_effect_with(export.get().map(|(kind, _)| kind), move |&kind| {
        let bench = store.get();
        let running = kind.zip(bench.schedule()).and_then(|(kind, schedule)| {
            let name = ["lockstep-session.json", "circuits.csv", "perfetto.json"][kind as usize];
            let report = move |update| {
                match update {
                    Update::Progress(made) => return export.update(|export| *export = Some((kind, Some(made)))),
                    Update::File(file) => drop(save(name, &file)),
                    Update::Failed(why) => store.update(|bench| bench.notice = Some(Notice::Failed(why))),
                    Update::Done(_) => {}
                }
                export.update(|export| *export = None);
            };
            let mut job = bench.accepted.job(if kind == Export::Circuits {
                Work::WriteCircuits
            } else {
                Work::WritePerfetto(lang)
            })?;
            // With the solver that was really used.
            job.settings = schedule.settings.clone();
            if kind != Export::Session {
                return Some((Some(job.start(schedule.ordering().cloned(), report)), None));
            }
            let state =
                CoflowLink { view: view.borrow().clone(), settings: job.settings, ..bench.accepted.state.clone() };
            let files = bench.accepted.rival_job().map_or(job.files, |rival| rival.files);
            Some((
                None,
                Some(pool::submit(
                    &Task::WriteSession(Session::new(&state, schedule.report()?.weighted_completion)),
                    &files,
                    report,
                )),
            ))
        });
        move || drop(running)
    });
}
