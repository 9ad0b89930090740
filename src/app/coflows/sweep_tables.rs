//! The tables of `lockstep sweep` on the experiments page: opening them, and choosing what to chart.

use std::cell::RefCell;

use lockstep_coflow::read::sweep_tables::begins_like_one;
use lockstep_present::text::page::experiments as words;
use lockstep_state::coflows::{OpenedTables, Slot, TableDesk};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::experiment_results::StudyResults;
use super::uploads::{Bench, copies_of, opening_of, upload};
use crate::app::prelude::*;
use crate::worker::BrowserFile;

pub(super) type Desk = Store<TableDesk<BrowserFile>>;

thread_local! {
    /// They outlast a visit to another page, as the page's own results do.
    static LEFT_OPEN: RefCell<TableDesk<BrowserFile>> = RefCell::default();
}

/// The bench has the page's one notice.
#[hook]
pub(super) fn use_desk(bench: &Store<Bench>) -> Desk {
    let desk = use_store(|| LEFT_OPEN.with_borrow(Clone::clone));
    LEFT_OPEN.set(desk.get());

    let receiver = desk.clone();
    let bench = bench.clone();
    use_jobs(desk.read(TableDesk::due), move |job, update| {
        let received = receiver.update(|desk| desk.receive(job, update));
        bench.update(|bench| bench.set_notice(received.err()));
    });
    desk
}

async fn open(desk: Desk, bench: Store<Bench>, files: Vec<File>) {
    match copies_of(&files, Slot::Trace).await {
        Ok(copies) => desk.update(|desk| desk.add(copies.files)),
        Err(notice) => bench.update(|bench| bench.set_notice(Some(notice))),
    }
}

pub(super) fn open_button(desk: &Desk, bench: &Store<Bench>, lang: Lang) -> Html {
    let name = match desk.read(|desk| desk.opened().is_some()) {
        true => words::ADD_TABLES,
        false => words::OPEN_TABLES,
    };
    let desk = desk.clone();
    let bench = bench.clone();
    let on_files = move |files| spawn_local(open(desk.clone(), bench.clone(), files));
    file_button(name.of(lang), true, on_files.into())
}

/// What is dropped is a trace, unless the first file is a sweep's table.
pub(super) fn on_drop(desk: &Desk, bench: &Store<Bench>) -> Callback<Vec<File>> {
    let stores = (desk.clone(), bench.clone());
    Callback::from(move |files: Vec<File>| {
        let (desk, bench) = stores.clone();
        spawn_local(async move {
            if let Some(first) = files.first()
                && begins_like_one(&opening_of(first).await)
            {
                return open(desk, bench, files).await;
            }
            desk.update(TableDesk::close);
            upload(&bench, Some(Slot::Trace), files);
        });
    })
}

#[derive(Properties, PartialEq)]
pub(super) struct TablesProps {
    pub opened: OpenedTables,
    pub desk: Desk,
    /// The button that adds others.
    pub children: Html,
}

#[component]
pub(super) fn Tables(
    TablesProps {
        opened,
        desk,
        children,
    }: &TablesProps,
) -> Html {
    let lang = use_shell().lang;
    let sweep = Shared(use_memo(opened.clone(), OpenedTables::results));

    let axes = opened.table.chart_axes();
    let axes = Vec::from_iter(axes.map(|varied| (varied, words::axis_name(Some(varied)).of(lang))));
    let on_axis = desk.on(|desk, varied| desk.change(|opened| opened.run_along(varied)));

    let slices = opened.slice_names().enumerate();
    let items = Vec::from_iter(slices.map(|(place, name)| MenuItem::new(place.to_string(), name)));
    let on_slice = desk.on(|desk, place| desk.change(|opened| opened.slice = place));

    let label = words::HELD_AT.of(lang);
    let saved = opened.clone();
    html! {
        <div class="lab">
            <div class="toolbar">
                <strong data-testid="tables">{ words::tables_opened(&opened.names, opened.table.runs().len(), lang) }</strong>
                if axes.len() > 1 {
                    { segmented(words::VARY.of(lang), axes, opened.along(), on_axis) }
                    <label class="row">
                        { label }
                        <Menu {label} {items} value={opened.slice.to_string()} on_choose={by_number(on_slice)} />
                    </label>
                }
                { children.clone() }
                <button onclick={desk.action(TableDesk::close)}>{ words::CLOSE_TABLES.of(lang) }</button>
            </div>
            { method_bar(opened, desk, lang) }
            <StudyResults {sweep} whole_study={Callback::from(move |()| vec![saved.whole_study()])} />
        </div>
    }
}

/// Which method the others are set against, and which of those are charted.
fn method_bar(opened: &OpenedTables, desk: &Desk, lang: Lang) -> Html {
    let methods = opened.methods().iter().enumerate();
    let items = methods
        .clone()
        .map(|(place, (label, _))| MenuItem::new(place.to_string(), label));
    let on_choose = desk.on(|desk, place| desk.change(|opened| opened.set_against(place)));
    let method_box = |(place, (label, is_shown)): (usize, &(String, bool))| {
        let on_change = desk
            .on(move |desk, is_shown| desk.change(|opened| opened.show_method(place, is_shown)));
        checkbox(label, *is_shown, on_change)
    };

    let label = words::SET_AGAINST.of(lang);
    html! {
        <div class="toolbar">
            <label class="row">
                { label }
                <Menu {label} items={Vec::from_iter(items)} value="0" on_choose={by_number(on_choose)} />
            </label>
            <>{ for methods.skip(1).map(method_box) }</>
        </div>
    }
}
