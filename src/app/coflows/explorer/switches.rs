//! The Switches tab: each core's circuits at the cursor, and the cursor's own controls.

use lockstep_coflow::explore::Timeline;
use lockstep_present::scene::schedule::switches;
use lockstep_present::text::page::{chart, coflows as words};
use lockstep_present::text::time::Clock;
use lockstep_state::coflows::{Subject, Viewer};
use web_sys::HtmlInputElement;

use super::panel_props::MOST_READ_ALOUD;
use super::tooltip::route_of;
use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;
use crate::app::transport::play_or_pause;

/// The slider crosses the window in this many steps.
const NOTCHES: f64 = 1000.0;
/// In pixels.
const CORE_HEIGHT: usize = 190;

pub(super) fn switches_panel(subject: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let viewer = store.get();
    let window = viewer.window();
    let time = viewer.saved.cursor.unwrap_or(window.from);
    let is_playing = viewer.is_playing;
    let notch = viewer.cursor_share() * NOTCHES;
    let clock = Clock {
        latest: if time > 0.0 { time } else { window.to },
        resolution: viewer.time_at(viewer.cursor_share() + 1.0 / NOTCHES) - time,
    };
    let reading = clock.read(time, lang);

    let on_play = store.action(|viewer| viewer.is_playing = !viewer.is_playing);
    let oninput = store.on(|viewer, event: InputEvent| {
        let notch = event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number();
        viewer.put_cursor(notch / NOTCHES);
    });

    let timeline = &subject.explored.timeline;
    let height = timeline.network.cores() * CORE_HEIGHT;
    let drawn = subject.clone();
    let drawing = drawing(move |_, size| switches::draw(&viewer.view(&drawn, lang), time, size));

    html! {
        <>
            <div class="row cursor">
                { play_or_pause(is_playing, on_play, lang) }
                <input
                    type="range"
                    max={NOTCHES.to_string()}
                    value={notch.to_string()}
                    {oninput}
                    aria-label={words::CURSOR.of(lang)}
                    aria-valuetext={reading.clone()}
                />
                <strong data-testid="cursor">{ reading }</strong>
            </div>
            <p class="hint">{ words::CURSOR_HINT.of(lang) }</p>
            <div class="fill" style={format!("height:{height}px")}>
                <FigureBox test_id="switches" label={words::SWITCHES.of(lang)} {drawing} />
            </div>
            if !is_playing { { circuits_in_words(timeline, time, lang) } }
        </>
    }
}

fn circuits_in_words(timeline: &Timeline, time: f64, lang: Lang) -> Html {
    let item = |circuit: usize| {
        let is_setting_up = time < timeline.ready(circuit);
        let state = if is_setting_up {
            chart::RECONFIGURATION
        } else {
            chart::TRANSFER
        };
        html! { <li>{ format!("{}: {}", route_of(timeline, circuit, lang), state.of(lang)) }</li> }
    };

    let circuits = (0..timeline.network.cores()).flat_map(|core| timeline.at(core, time));
    html! { <ul class="unseen">{ for circuits.take(MOST_READ_ALOUD).map(item) }</ul> }
}
