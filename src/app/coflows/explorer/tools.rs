//! The controls between the headline and the chart.

use lockstep_present::scene::schedule::look::{Colour, TimeAxis, Track, Wishes};
use lockstep_present::scene::schedule::{Encoding, Rows};
use lockstep_present::text::capitalised;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::page::chart as words;
use lockstep_present::text::page::coflows::COFLOWS;
use lockstep_state::coflows::Viewer;

use crate::app::prelude::*;

const BUTTON_ZOOM: f64 = 2.0;

#[derive(Properties, PartialEq)]
pub(super) struct LookProps {
    pub encoding: Shared<Encoding>,
    pub wishes: Wishes,
    pub store: Store<Viewer>,
}

/// What the colours and the axis mean, and the menus that change them.
#[component]
pub(super) fn LookTools(
    LookProps {
        encoding,
        wishes,
        store,
    }: &LookProps,
) -> Html {
    let lang = use_shell().lang;
    let look = encoding.look;
    let was_picked = *wishes == Wishes::default();
    let sentence = if was_picked {
        format!("{} {}", words::PICKED.of(lang), encoding.in_words(lang))
    } else {
        capitalised(&encoding.in_words(lang))
    };

    let on_colour = store.on(|viewer, colour: Colour| viewer.saved.wishes.colour = Some(colour));
    let on_axis = store.on(|viewer, axis: TimeAxis| viewer.saved.wishes.axis = Some(axis));
    let on_track = store.on(|viewer, track: Track| viewer.saved.wishes.track = Some(track));
    let on_log = on_axis.reform(|_| TimeAxis::Log);
    let on_reset = store.action(|viewer| viewer.saved.wishes = Wishes::default());

    html! {
        <div class="look">
            <p data-testid="look">
                { sentence }
                { " " }
                if !was_picked {
                    <button class="link" onclick={on_reset}>{ words::PICK_AGAIN.of(lang) }</button>
                } else if encoding.would_suit_a_log_axis() {
                    <button class="link" onclick={on_log}>{ words::TRY_LOG.of(lang) }</button>
                }
            </p>
            <span class="row">
                { menu(words::COLOUR, look.colour, on_colour, lang) }
                { menu(words::TIME, look.axis, on_axis, lang) }
                { menu(words::TRACK, look.track, on_track, lang) }
            </span>
        </div>
    }
}

fn menu<T: Named + Worded>(label: Phrase, chosen: T, on_choose: Callback<T>, lang: Lang) -> Html {
    let label = label.of(lang);
    let items = menu_of(T::ALL, lang);
    labelled(
        label,
        html! { <Menu {label} {items} value={chosen.id()} on_choose={by_id(on_choose)} /> },
    )
}

pub(super) fn row_buttons(store: &Store<Viewer>, lang: Lang) -> Html {
    let choices = [
        (Rows::Ingress, words::INGRESS.of(lang)),
        (Rows::Egress, words::EGRESS.of(lang)),
        (Rows::Coflows, COFLOWS.of(lang)),
    ];
    let chosen = store.read(|viewer| viewer.saved.rows);
    segmented(
        words::ROWS.of(lang),
        choices,
        Some(chosen),
        store.on(Viewer::set_rows),
    )
}

pub(super) fn zoom_buttons(store: &Store<Viewer>, lang: Lang) -> Html {
    let zoom = |factor| store.action(move |viewer| viewer.zoom(factor, 0.5));
    let show_all = store.action(Viewer::show_all);

    html! {
        <span class="row">
            { icon_button(Icon::MINUS, words::ZOOM_OUT.of(lang), "small", zoom(1.0 / BUTTON_ZOOM)) }
            { icon_button(Icon::PLUS, words::ZOOM_IN.of(lang), "small", zoom(BUTTON_ZOOM)) }
            { icon_button(Icon::FIT, words::SHOW_ALL.of(lang), "small", show_all) }
        </span>
    }
}
