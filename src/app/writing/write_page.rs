//! `#/write`: the editor, beside the run of its program.

use lockstep_present::catalogue::marks_of;
use lockstep_present::saved::{measure_link, write_link};
use lockstep_present::text::page::sorting::VIEW;
use lockstep_present::text::page::write as words;
use lockstep_state::playback::Command;
use lockstep_state::writing::Writer;
use wasm_bindgen::JsCast;
use web_sys::File;

use super::editor::Editor;
use super::gallery::Gallery;
use super::reference::Reference;
use super::{files, outcome};
use crate::app::browser::matches_media;
use crate::app::prelude::*;
use crate::app::sorting::{Change, Steering, use_stepping};

/// Where the reference fits beside both the editor and the run.
const WIDE: &str = "(width >= 1240px)";

/// A phone has room for one of these at a time. Each is a value of `data-part`, and its name.
const PHONE_PARTS: [(&str, Phrase); 3] = [
    ("program", words::PROGRAM),
    ("run", words::THE_RUN),
    ("reference", words::REFERENCE),
];

#[derive(Clone, Copy)]
struct Layout {
    phone_part: &'static str,
    shows_reference: bool,
    shows_gallery: bool,
}

#[component]
pub(crate) fn WritePage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| {
        Writer::open(
            parameters,
            files::stored_drafts().texts.into_iter().next(),
            lang,
        )
    });
    let writer = store.get();
    let layout = use_store(|| Layout {
        phone_part: PHONE_PARTS[0].0,
        shows_reference: matches_media(WIDE),
        shows_gallery: false,
    });
    let Layout {
        phone_part,
        shows_reference,
        shows_gallery,
    } = layout.get();

    use_address(writer.link());
    let translate = store.on(Writer::follow_language);
    use_effect_with(lang, move |&lang| translate.emit(lang));

    let steering = Steering(store.on(|writer, change: Change| writer.steer(change)));
    let parts = use_stepping(writer.stepper(), &steering);
    let receiver = store.clone();
    use_jobs(writer.due(), move |due, update| {
        receiver.update(|writer| writer.receive(&due.job, update));
    });

    let solved = writer.marking().and_then(|marking| marking.solved());
    use_effect_with(solved, |&solved| {
        if let Some(exercise) = solved {
            files::change_drafts(|drafts| drafts.solved.extend([exercise.id.into()]));
        }
    });

    // On a narrow screen the reference covers the run, and so gives way to a new one.
    let and_uncover = |ask: fn(&mut Writer)| {
        let layout = layout.clone();
        store.action(move |writer| {
            ask(writer);
            layout.update_quietly(|layout| layout.shows_reference &= matches_media(WIDE));
        })
    };
    let on_run = and_uncover(Writer::run);
    let on_check = and_uncover(Writer::start_check);
    use_run_key(on_run.clone());

    let opener = store.clone();
    let on_files =
        Callback::from(move |mut given: Vec<File>| files::open(&opener, given.swap_remove(0)));
    use_dropped_files(on_files.clone());

    let on_edit = store.on(|writer, text: String| {
        files::change_drafts(|drafts| drafts.note(writer.text(), &text));
        writer.edit(text);
    });
    let on_watch = {
        let layout = layout.clone();
        steering.on(move |stepper, commands: Vec<Command>| {
            commands
                .into_iter()
                .for_each(|command| stepper.play(command));
            layout.update_quietly(|layout| layout.phone_part = "run");
        })
    };

    let marks = writer
        .current_run()
        .zip(writer.stepper())
        .map(|(shown, stepper)| marks_of(&shown.run.frame(stepper.playback().at().step), lang));
    // By the last run, so that the reference keeps still while the text does not parse.
    let is_for_a_network = writer
        .stepper()
        .is_none_or(|stepper| stepper.request().program().kind().is_network());
    let own_keys_button = writer.is_on_a_counterexample().then(|| {
        html! { <button onclick={store.action(Writer::restore_input)}>{ words::OWN_KEYS_AGAIN.of(lang) }</button> }
    });
    let phone_buttons = segmented(
        VIEW.of(lang),
        PHONE_PARTS.map(|(part, name)| (part, name.of(lang))),
        Some(phone_part),
        layout.on(|layout, part| layout.phone_part = part),
    );
    let class = classes!(
        "sorting",
        "writing",
        parts.shows_settings.then_some("with-settings"),
        shows_reference.then_some("with-reference"),
    );

    let page = html! {
        <main {class} data-part={phone_part}>
            { parts.title }
            <div class="toolbar">
                { parts.input_fields }
                { optional(own_keys_button) }
                { onward_links(&writer, lang) }
            </div>
            { alert(writer.notice(), store.action(Writer::dismiss_notice), lang) }
            <div class="phone-only parts">{ phone_buttons }</div>
            <section class="program-column" aria-label={words::WRITE.of(lang)}>
                { file_tools(&store, &layout, on_files, lang) }
                <Editor
                    text={writer.text().to_owned()}
                    mistake={writer.mistake().cloned()}
                    refusals={writer.refusals()}
                    marks={marks.unwrap_or_default()}
                    {on_edit}
                />
                { run_buttons(on_run, on_check, lang) }
                <div class="results" aria-live="polite" tabindex="0">
                    { optional(outcome::finding(&writer, store.action(Writer::cancel_check), lang)) }
                    { optional(outcome::verdict(&writer, &on_watch, lang)) }
                    { optional(outcome::hint(&writer, lang)) }
                </div>
            </section>
            <Reference {is_for_a_network} />
            { optional(parts.status) }
            if writer.stepper().is_none() { <p class="no-run hint">{ words::NOT_YET_RUN.of(lang) }</p> }
            { optional(parts.run) }
            if shows_gallery { <Gallery on_close={layout.action(|layout| layout.shows_gallery = false)} /> }
        </main>
    };
    with_refusal(writer.notice().is_some(), page)
}

/// Ctrl+Enter, or ⌘+Enter, wherever the focus is.
#[hook]
fn use_run_key(on_run: Callback<()>) {
    use_window_event("keydown", move |event| {
        let is_run_key =
            |key: &KeyboardEvent| key.key() == "Enter" && (key.ctrl_key() || key.meta_key());
        if event.dyn_ref().is_some_and(is_run_key) {
            event.prevent_default();
            on_run.emit(());
        }
    });
}

fn file_tools(
    store: &Store<Writer>,
    layout: &Store<Layout>,
    on_files: Callback<Vec<File>>,
    lang: Lang,
) -> Html {
    let store = store.clone();
    let on_save = Callback::from(move |_| store.read(|writer| files::save(writer.text())));

    html! {
        <header>
            <button onclick={layout.action(|layout| layout.shows_gallery = true)}>{ words::GALLERY.of(lang) }</button>
            { file_button(words::OPEN.of(lang), false, on_files) }
            { icon_button(Icon::DOWNLOAD, words::SAVE.of(lang), "", on_save) }
            <button
                class="reference-switch"
                aria-pressed={layout.get().shows_reference.to_string()}
                onclick={layout.action(|layout| layout.shows_reference ^= true)}
            >
                { words::REFERENCE.of(lang) }
            </button>
        </header>
    }
}

fn run_buttons(on_run: Callback<()>, on_check: Callback<()>, lang: Lang) -> Html {
    html! {
        <div class="row run-buttons">
            <button class="primary" title={words::RUN_HINT.of(lang)} onclick={on_run.reform(|_| ())}>
                { icon(Icon::PLAY) }
                { words::RUN.of(lang) }
            </button>
            <button onclick={on_check.reform(|_| ())}>{ icon(Icon::TICK) }{ words::CHECK.of(lang) }</button>
            <small>{ words::CHECK_HINT.of(lang) }</small>
        </div>
    }
}

/// To Cost, Compare and Measure, with the text as it stands.
fn onward_links(writer: &Writer, lang: Lang) -> Html {
    let to_pair = |route| {
        let request = writer.stepper()?.request();
        Some(write_link::to_pair(route, writer.source()?, request))
    };
    let for_a_network = writer
        .source()
        .filter(|source| source.header().machine.is_network());

    let button = |(link, name, hint): (Option<Link>, Phrase, Phrase)| {
        let href = link?.fragment();
        Some(html! { <a class="button" {href} title={hint.of(lang)}>{ name.of(lang) }</a> })
    };
    let pages = [
        (to_pair(Route::Cost), words::ITS_COST, words::COST_HINT),
        (to_pair(Route::Compare), words::RACE_IT, words::COMPARE_HINT),
        (
            for_a_network.map(measure_link::to_program),
            words::MEASURE_IT,
            words::MEASURE_HINT,
        ),
    ];
    html! { <>{ for pages.into_iter().filter_map(button) }</> }
}
