//! Every way to save a figure.

use lockstep_present::catalogue::export::{MOST_STEPS_IN_A_FILE, read_steps};
use lockstep_present::scene::print::PrintSize;
use lockstep_present::scene::token::Palette;
use lockstep_present::text::page::export as words;
use wasm_bindgen_futures::spawn_local;

use super::saveable::{Place, Saveable, Sequence, Style};
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct SaveDialogProps {
    pub figure: Saveable,
    pub on_close: Callback<()>,
}

#[derive(Clone)]
struct Saving {
    style: Style,
    /// The first and the last step, as typed.
    ends: [String; 2],
    /// Goes up with each file of several steps, and on cancelling one, which then stops.
    attempt: usize,
    /// How many steps are done, and of how many.
    progress: Option<(usize, usize)>,
    problem: Option<String>,
}

impl Saving {
    /// From the start if the whole run fits, and otherwise from the present step.
    fn at(place: Option<Place>) -> Self {
        let Place { step, last_step } = place.unwrap_or(Place {
            step: 0,
            last_step: 0,
        });
        let first = if last_step < MOST_STEPS_IN_A_FILE {
            0
        } else {
            step
        };
        let last = last_step.min(first + MOST_STEPS_IN_A_FILE - 1);
        Self {
            style: Style::USUAL,
            ends: [first, last].map(|end| end.to_string()),
            attempt: 0,
            progress: None,
            problem: None,
        }
    }

    fn stop(&mut self) {
        self.attempt += 1;
        self.progress = None;
        self.problem = None;
    }
}

#[component]
pub(super) fn SaveDialog(SaveDialogProps { figure, on_close }: &SaveDialogProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Saving::at(figure.place));
    let saving = store.get();
    use_effect_with(store.clone(), |store| {
        let store = store.clone();
        move || store.update_quietly(Saving::stop)
    });

    let on_caption = store.on(|saving, has_caption| saving.style.has_caption = has_caption);
    let on_grey = store.on(|saving, is_grey| {
        saving.style.palette = if is_grey {
            Palette::Grey
        } else {
            Palette::Colour
        };
    });

    let is_a_chart = figure.place.is_none();
    let caption = if is_a_chart {
        words::WITH_TITLE
    } else {
        words::WITH_CAPTION
    };

    html! {
        <Dialog class="saving" title={words::SAVE_FIGURE.of(lang)} {on_close}>
            if is_a_chart { { size_buttons(&store, lang) } }
            <div class="row">
                { checkbox(caption.of(lang), saving.style.has_caption, on_caption) }
                { checkbox(words::IN_GREY.of(lang), saving.style.palette == Palette::Grey, on_grey) }
            </div>
            { still_buttons(figure, &store, lang) }
            { optional(figure.place.map(|place| sequence_buttons(figure, place, &store, lang))) }
            if let Some((done, total)) = saving.progress {
                { counted_progress(words::steps_done, done, total, store.action(Saving::stop), lang) }
            }
            if let Some(problem) = saving.problem {
                <p class="note error" role="alert">{ icon(Icon::WARNING) }{ problem }</p>
            }
            <p class="hint">{ words::TIKZ_HINT.of(lang) }</p>
            if is_a_chart {
                <p class="hint">{ words::SIZE_HINT.of(lang) }{ " " }{ words::DENSE_TIKZ_HINT.of(lang) }</p>
            }
        </Dialog>
    }
}

/// In a paper a caption says what the title does, so a column's figure starts without one.
fn size_buttons(store: &Store<Saving>, lang: Lang) -> Html {
    let mut sizes = vec![(None, words::FOR_A_SCREEN.of(lang).to_owned())];
    sizes.extend(
        PrintSize::ALL
            .iter()
            .map(|&size| (Some(size), size.words(lang))),
    );

    let on_size = store.on(|saving, size| {
        saving.style.size = size;
        saving.style.has_caption = matches!(size, None | Some(PrintSize::Slide));
    });
    let chosen = store.read(|saving| saving.style.size);
    segmented(words::SIZE.of(lang), sizes, Some(chosen), on_size)
}

fn still_buttons(figure: &Saveable, store: &Store<Saving>, lang: Lang) -> Html {
    let button = |name: &str, save: fn(&Saveable, Style)| {
        let figure = figure.clone();
        html! { <button onclick={store.action(move |saving| save(&figure, saving.style))}>{ name }</button> }
    };

    html! {
        <div class="row">
            if figure.place.is_some() { <strong>{ words::THIS_STEP.of(lang) }</strong> }
            { button("SVG", Saveable::save_as_svg) }
            { button("PNG", Saveable::save_as_png) }
            { button("TikZ", Saveable::save_as_tikz) }
        </div>
    }
}

fn sequence_buttons(figure: &Saveable, place: Place, store: &Store<Saving>, lang: Lang) -> Html {
    let field = |end: usize, label: Phrase| {
        let value = store.read(|saving| saving.ends[end].clone());
        let on_commit = store.on(move |saving, text| saving.ends[end] = text);
        html! { <Field class="short" label={label.of(lang)} {value} {on_commit} /> }
    };
    let button = |name: Phrase, sequence| {
        let (figure, store) = (figure.clone(), store.clone());
        let onclick = move |_| {
            spawn_local(save_steps(
                figure.clone(),
                place,
                sequence,
                store.clone(),
                lang,
            ))
        };
        html! { <button {onclick}>{ name.of(lang) }</button> }
    };

    html! {
        <div class="row">
            <strong>{ words::STEPS.of(lang) }</strong>
            { field(0, words::FIRST_STEP) }
            { "–" }
            { field(1, words::LAST_STEP) }
            { button(words::LOOPING_GIF, Sequence::Gif) }
            { button(words::BEAMER, Sequence::Beamer) }
        </div>
    }
}

async fn save_steps(
    figure: Saveable,
    place: Place,
    sequence: Sequence,
    store: Store<Saving>,
    lang: Lang,
) {
    store.update(Saving::stop);
    let Saving {
        style,
        ends,
        attempt,
        ..
    } = store.get();
    let steps = match read_steps(&ends.join("-"), place.last_step, lang) {
        Ok(steps) => steps,
        Err(problem) => return store.update(|saving| saving.problem = Some(problem)),
    };

    let total = steps.clone().count();
    let go_on = |done: usize| {
        let is_wanted = store.read(|saving| saving.attempt == attempt);
        if is_wanted {
            store.update(|saving| saving.progress = (done < total).then_some((done, total)));
        }
        is_wanted
    };
    if figure
        .save_steps(sequence, steps, style, go_on)
        .await
        .is_err()
    {
        store.update(|saving| {
            saving.stop();
            saving.problem = Some(words::NOT_SAVED.of(lang).into());
        });
    }
}
