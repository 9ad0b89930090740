//! The bar that moves through a run: buttons, the scrubber, the beats and the speed. It also runs
//! the clock, and takes the keyboard and a clicker.

use gloo_timers::callback::Timeout;
use lockstep_present::saved::sort_link::Advance;
use lockstep_present::text::Phase;
use lockstep_present::text::sorting::names::beat_name;
use lockstep_sorting::run::Beat;
use lockstep_state::playback::{Command, Playback, Position};

use super::browser::closest;
use super::prelude::*;
use super::scrubber::Scrubber;

const SPEEDS: [f64; 8] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// Space still presses one of these.
const TAKES_SPACE: &str = "button:focus-visible, select, summary, [type=file]";
const TAKES_ARROWS: &str = ".threshold input";
/// A menu, or a panel that scrolls.
const TAKES_UP_AND_DOWN: &str = "select, [tabindex='0']:focus-visible";

#[derive(Properties, PartialEq)]
pub(crate) struct TransportProps {
    pub playback: Playback,
    pub phases: Shared<Vec<Phase>>,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    pub on_command: Callback<Command>,
}

#[component]
pub(crate) fn Transport(props: &TransportProps) -> Html {
    let TransportProps {
        playback,
        phases,
        caption,
        on_command,
    } = props;
    let lang = use_shell().lang;
    use_clock(playback, on_command.clone());
    use_playback_keys(playback.clone(), on_command.clone());

    html! {
        <footer class="transport">
            { buttons(playback, on_command, lang) }
            <Scrubber
                step={playback.at().step}
                last={playback.last_step()}
                phases={phases.clone()}
                caption={caption.clone()}
                on_seek={on_command.reform(|step| Command::Seek(Position::whole(step)))}
            />
            <div class="pace">
                if playback.has_long_phases() { { phase_button(playback, on_command, lang) } }
                if playback.has_any_beats() { { beat_buttons(playback, on_command, lang) } }
                { speed_menu(playback.speed(), on_command, lang) }
            </div>
        </footer>
    }
}

/// The picture and the label of a button that starts and stops something.
pub(crate) fn play_or_pause(is_playing: bool, onclick: Callback<MouseEvent>, lang: Lang) -> Html {
    if is_playing {
        icon_button(Icon::PAUSE, common::PAUSE.of(lang), "", onclick)
    } else {
        icon_button(Icon::PLAY, common::PLAY.of(lang), "", onclick)
    }
}

fn buttons(playback: &Playback, on_command: &Callback<Command>, lang: Lang) -> Html {
    let send = |command| on_command.reform(move |_| command);
    let to_start = Command::Seek(Position::default());

    html! {
        <div class="buttons">
            { icon_button(Icon::FIRST, common::FIRST.of(lang), "first", send(to_start)) }
            { icon_button(Icon::BACK, common::BACK.of(lang), "", send(Command::Back)) }
            { play_or_pause(playback.is_playing(), send(Command::PlayOrPause), lang) }
            // Not `disabled`, which would take the focus away.
            <button
                class="primary"
                aria-disabled={playback.is_at_end().to_string()}
                onclick={send(Command::Forward)}
            >
                { common::NEXT.of(lang) }
                { icon(Icon::NEXT) }
            </button>
        </div>
    }
}

fn beat_buttons(playback: &Playback, on_command: &Callback<Command>, lang: Lang) -> Html {
    let at = playback.at();
    let beats = Beat::ALL
        .iter()
        .map(|&beat| (beat, beat_name(beat).of(lang)));
    let on_beat = on_command.reform(move |beat| Command::Seek(Position { beat, ..at }));

    html! {
        <fieldset disabled={!playback.has_beats(at.step)}>
            { segmented(common::BEAT.of(lang), beats, Some(at.beat), on_beat) }
        </fieldset>
    }
}

fn speed_menu(speed: f64, on_command: &Callback<Command>, lang: Lang) -> Html {
    let item = |speed| MenuItem::new(speed, format!("{}×", number::brief(speed, lang)));
    html! {
        <Menu
            label={common::SPEED.of(lang)}
            items={Vec::from(SPEEDS.map(item))}
            value={speed.to_string()}
            on_choose={by_number(on_command.reform(Command::SetSpeed))}
        />
    }
}

#[hook]
fn use_clock(playback: &Playback, on_command: Callback<Command>) {
    use_effect_with(playback.clone(), move |playback| {
        let tick = move || on_command.emit(Command::Tick);
        let timer = playback
            .is_playing()
            .then(|| Timeout::new(playback.step_ms() as u32, tick));
        move || drop(timer)
    });
}

/// 1 for forward and −1 for back. Clickers send the page keys, or either pair of arrows.
pub(crate) fn clicker_direction(event: &KeyboardEvent) -> Option<isize> {
    let key = event.key();
    let is_up_or_down = matches!(key.as_str(), "ArrowUp" | "ArrowDown");
    if closest(event, TAKES_ARROWS).is_some()
        || (is_up_or_down && closest(event, TAKES_UP_AND_DOWN).is_some())
    {
        return None;
    }
    match key.as_str() {
        "ArrowRight" | "ArrowDown" | "PageDown" => Some(1),
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(-1),
        _ => None,
    }
}

fn to_switch_advance(playback: &Playback) -> Command {
    Command::SetAdvance(match playback.advance() {
        Advance::Step => Advance::Phase,
        Advance::Phase => Advance::Step,
    })
}

fn phase_button(playback: &Playback, on_command: &Callback<Command>, lang: Lang) -> Html {
    let switch = to_switch_advance(playback);
    html! {
        <button
            class="by-phase small"
            title={common::BY_PHASE_HINT.of(lang)}
            aria-pressed={(playback.advance() == Advance::Phase).to_string()}
            onclick={on_command.reform(move |_| switch)}
        >
            { common::BY_PHASE.of(lang) }
        </button>
    }
}

#[hook]
fn use_playback_keys(playback: Playback, on_command: Callback<Command>) {
    use_keys(move |event| {
        let by_beat = event.shift_key();
        let command = match (clicker_direction(event), event.key().as_str()) {
            (Some(1), _) if by_beat => Command::ForwardOneBeat,
            (Some(1), _) => Command::Forward,
            (Some(_), _) if by_beat => Command::BackOneBeat,
            (Some(_), _) => Command::Back,
            (_, "Home") => Command::Seek(Position::default()),
            (_, "End") => Command::Seek(Position::whole(playback.last_step())),
            (_, " ") if closest(event, TAKES_SPACE).is_none() => Command::PlayOrPause,
            (_, "p" | "P") if playback.has_long_phases() => to_switch_advance(&playback),
            _ => return false,
        };
        on_command.emit(command);
        true
    });
}
