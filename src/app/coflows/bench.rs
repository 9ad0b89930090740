//! Connects a workbench to the browser: its files, its jobs, and what it has to say.

use lockstep_coflow::observer::Progress;
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{BenchStatus, Slot};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::uploads::{Bench, fetch_named_files, upload};
use crate::app::browser::file_storage;
use crate::app::prelude::*;

/// For a page that takes no circuits file, and so takes whatever is dropped as a trace.
#[hook]
pub(super) fn use_bench(store: &Store<Bench>) {
    use_bench_dropping_to(store, on_file(store, Slot::Trace));
}

#[hook]
pub(super) fn use_bench_dropping_to(store: &Store<Bench>, on_drop: Callback<File>) {
    use_dropped_file(on_drop);
    use_effect_with(store.clone(), |store| {
        spawn_local(fetch_named_files(store.clone()))
    });
    use_effect_with(store.read(Bench::files_to_keep), |files| {
        for (slot, file) in files {
            file_storage::keep(*slot, file);
        }
    });

    let receiver = store.clone();
    use_jobs(store.read(Bench::due), move |job, update| {
        receiver.update(|bench| bench.receive(job, update));
    });
}

pub(super) fn on_file(store: &Store<Bench>, slot: Slot) -> Callback<File> {
    let store = store.clone();
    Callback::from(move |file| upload(&store, Some(slot), file))
}

/// The notice, and either the progress or the offer to run again.
pub(super) fn bench_status(store: &Store<Bench>, lang: Lang) -> Html {
    let dismiss = store.action(|bench| bench.set_notice(None));
    let notice = store.read(|bench| alert(bench.notice(), dismiss, lang));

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
    html! { <>{ notice }{ optional(activity) }</> }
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
