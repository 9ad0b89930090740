//! Connects a workbench to the browser: its files, its jobs, and what it has to say.

use lockstep_coflow::observer::Progress;
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{BenchStatus, Slot};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::import_dialog::import_dialog;
use super::paste::on_paste;
use super::uploads::{Bench, fetch_named_files, keep_files, upload};
use crate::app::prelude::*;

/// For a page that takes no circuits file, and so takes whatever is dropped as a trace.
#[hook]
pub(super) fn use_bench(store: &Store<Bench>) {
    use_bench_dropping_to(store, on_files(store, Slot::Trace));
}

#[hook]
pub(super) fn use_bench_dropping_to(store: &Store<Bench>, on_drop: Callback<Vec<File>>) {
    use_dropped_files(on_drop);
    let lang = use_shell().lang;
    use_pasted_text(on_paste(store, lang));

    use_effect_with(store.clone(), |store| {
        spawn_local(fetch_named_files(store.clone()))
    });
    let keeper = store.clone();
    use_effect_with(store.read(Bench::files_to_keep), |files| {
        spawn_local(keep_files(keeper, files.clone()))
    });

    // While a file comes in, the work on the one before makes way for it.
    let intake = store.read(Bench::intake_due);
    let receiver = store.clone();
    let schedule = store.read(Bench::due).filter(|_| intake.is_none());
    use_jobs(schedule, move |job, update| {
        receiver.update(|bench| bench.receive(job, update));
    });
    let receiver = store.clone();
    use_jobs(intake, move |job, update| {
        receiver.update(|bench| bench.receive_intake(job, update));
    });
    let receiver = store.clone();
    let preview = store.read(|bench| bench.import()?.due());
    use_jobs(preview, move |job, update| {
        receiver.update(|bench| bench.receive_preview(job, update));
    });
}

pub(super) fn on_files(store: &Store<Bench>, slot: Slot) -> Callback<Vec<File>> {
    let store = store.clone();
    Callback::from(move |files| upload(&store, Some(slot), files))
}

/// The notices, either the progress or the offer to run again, and the preview if it is open.
pub(super) fn bench_status(store: &Store<Bench>, lang: Lang) -> Html {
    let dismiss = store.action(|bench| bench.set_notice(None));
    let notice = store.read(|bench| {
        // The preview says the same, and may yet put it right.
        let notice = bench.notice().filter(|_| bench.import().is_none());
        alert(notice, dismiss, lang)
    });
    let dismiss = store.action(|bench| bench.set_unkept(None));
    let storage_notice = alert(store.read(Bench::storage_notice).as_ref(), dismiss, lang);

    let activity = match store.read(Bench::status) {
        BenchStatus::Settled => None,
        BenchStatus::Working(made) => Some(stage_progress(made, store.action(Bench::cancel), lang)),
        BenchStatus::Halted => Some(html! {
            <div class="progress">
                <span role="status">{ words::CANCELLED.of(lang) }</span>
                <button class="small" onclick={store.action(Bench::run_again)}>
                    { words::RUN_AGAIN.of(lang) }
                </button>
            </div>
        }),
    };
    html! {
        <>
            { notice }
            { storage_notice }
            { optional(activity) }
            { optional(import_dialog(store, lang)) }
        </>
    }
}

fn stage_progress(made: Option<Progress>, on_cancel: Callback<MouseEvent>, lang: Lang) -> Html {
    match made {
        Some(made) => progress(
            &made.stage.words(lang),
            Some(made.fraction.into()),
            on_cancel,
            lang,
        ),
        None => progress(common::WORKING.of(lang), None, on_cancel, lang),
    }
}
