//! The bar that moves through a run: buttons, a scrubber marked by phase, the beats, and the speed.

use std::ops::Range;

use web_sys::HtmlInputElement;

use super::playback::{Command, Playback, Position, use_playback};
use super::prelude::*;
use crate::sorting::run::Beat;
use crate::text::sorting::names::beat_name;

const SPEEDS: [f64; 8] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// Steps 1 and on, in named runs.
pub(crate) type Phases = Shared<Vec<(String, Range<usize>)>>;

#[derive(Properties, PartialEq)]
pub(crate) struct TransportProps {
    pub playback: Playback,
    pub phases: Phases,
    pub on_command: Callback<Command>,
}

#[component]
pub(crate) fn Transport(TransportProps { playback, phases, on_command }: &TransportProps) -> Html {
    let (lang, at) = (use_shell().lang, playback.at);
    use_playback(playback, on_command);
    let send = |command| on_command.reform(move |_| command);
    let (play, play_label) =
        if playback.is_playing { (Icon::PAUSE, common::PAUSE) } else { (Icon::PLAY, common::PLAY) };
    let beats = Beat::ALL.map(|beat| (beat, beat_name(beat).of(lang).into())).to_vec();
    let on_beat = on_command.reform(move |beat| Command::Seek(Position { beat, ..at }));
    let speeds: Vec<_> = SPEEDS.map(|speed| (speed.to_string(), format!("{}×", number::brief(speed, lang)))).into();
    let on_speed = on_command.reform(|speed: String| Command::SetSpeed(speed.parse().unwrap_or(1.0)));
    html! {
        <footer class="transport">
            <div class="buttons">
                { icon_button(Icon::FIRST, common::FIRST.of(lang), "first", send(Command::Seek(Position::default()))) }
                { icon_button(Icon::BACK, common::BACK.of(lang), "", send(Command::Back)) }
                { icon_button(play, play_label.of(lang), "", send(Command::PlayOrPause)) }
                <button
                    class="primary"
                    aria-disabled={playback.is_at_end().to_string()}
                    onclick={send(Command::Forward)}
                >
                    { common::NEXT.of(lang) }
                    { icon(Icon::NEXT) }
                </button>
            </div>
            <Scrubber step={at.step} last={playback.last_step()} phases={phases.clone()} {on_command} />
            <div class="pace">
                if playback.has_any_beats() {
                    <fieldset disabled={!playback.has_beats(at.step)}>
                        { segmented(common::BEAT.of(lang), beats, &at.beat, &on_beat) }
                    </fieldset>
                }
                <Menu
                    label={common::SPEED.of(lang)}
                    items={speeds}
                    value={playback.speed.to_string()}
                    on_choose={on_speed}
                />
            </div>
        </footer>
    }
}

#[derive(Properties, PartialEq)]
struct ScrubberProps {
    step: usize,
    last: usize,
    phases: Phases,
    on_command: Callback<Command>,
}

#[component]
fn Scrubber(&ScrubberProps { step, last, ref phases, ref on_command }: &ScrubberProps) -> Html {
    let (shell, node) = (use_shell(), use_node_ref());
    let (lang, pitch) = (shell.lang, use_size(&node).x / last.max(1) as f64);
    let span = |steps: &Range<usize>| {
        format!("left:{}px;width:{}px", (steps.start - 1) as f64 * pitch, steps.len() as f64 * pitch)
    };
    let letter = if shell.is_presenting { 9.4 } else { 6.7 };
    let fits = |(name, steps): &(String, Range<usize>)| {
        name.chars().count() as f64 * letter + 4.0 <= steps.len() as f64 * pitch
    };
    let current = phases.iter().find(|(_, steps)| steps.contains(&step));
    // A mark for each step, each phase, or just the past and the future, whichever can be seen.
    let marks: Vec<Range<usize>> = match (pitch >= 7.0, phases.len() as f64 * 5.0 <= pitch * last as f64) {
        (true, _) => (1..=last).map(|step| step..step + 1).collect(),
        (_, true) => phases
            .iter()
            .flat_map(|(_, steps)| {
                let cut = (step + 1).clamp(steps.start, steps.end);
                [steps.start..cut, cut..steps.end]
            })
            .collect(),
        _ => vec![1..step + 1, step + 1..last + 1],
    };
    let mark = |steps: &Range<usize>| {
        let is_now = steps.start <= step && current.is_some_and(|(_, phase)| phase.contains(&steps.start));
        let ends_phase = phases.binary_search_by_key(&steps.end, |(_, phase)| phase.end).is_ok();
        let class = classes!(
            "mark",
            (steps.start <= step).then_some("past"),
            is_now.then_some("now"),
            ends_phase.then_some("ends")
        );
        html! { <span {class} style={span(steps)}>if pitch >= 22.0 { <small>{ steps.start }</small> }</span> }
    };
    let names_fit = phases.iter().filter(|phase| fits(phase)).count() * 2 > phases.len() && current.is_none_or(fits);
    let label = |phase: &(String, Range<usize>)| {
        html! {
            <span class={classes!("phase", (current == Some(phase)).then_some("now"))} style={span(&phase.1)}>
                { &phase.0 }
            </span>
        }
    };
    let summary =
        common::step_of(step, last, lang) + &current.map(|(name, _)| format!(" · {name}")).unwrap_or_default();
    let oninput = on_command.reform(|event: InputEvent| {
        Command::Seek(Position::whole(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize))
    });
    html! {
        <div class="scrubber" ref={node}>
            <div aria-hidden="true">
                if names_fit {
                    { for phases.iter().filter(|phase| fits(phase)).map(label) }
                    if pitch < 22.0 { <small class="place">{ common::step_of(step, last, lang) }</small> }
                } else {
                    <span class="phase now">{ &summary }</span>
                }
                { for marks.iter().filter(|steps| !steps.is_empty()).map(mark) }
                <span class="thumb" style={format!("left:{}px", step as f64 * pitch)} />
            </div>
            <input
                type="range"
                min="0"
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
                aria-label={common::STEP.of(lang)}
                aria-valuetext={summary}
            />
        </div>
    }
}
