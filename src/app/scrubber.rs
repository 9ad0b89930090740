//! A slider over a run's steps, marked by phase.

use std::ops::Range;

use lockstep_present::text::Phase;
use web_sys::HtmlInputElement;

use super::prelude::*;

/// In pixels: the least width at which a step gets a mark of its own, and at which that is
/// numbered.
const MARKED_STEP_WIDTH: f64 = 7.0;
const NUMBERED_STEP_WIDTH: f64 = 22.0;
/// The least mean width at which a phase gets a mark of its own.
const MARKED_PHASE_WIDTH: f64 = 5.0;

/// The mean width of a letter in a phase's name, and the room that the name needs beside it.
const LETTER_WIDTH: f64 = 6.7;
const PRESENTED_LETTER_WIDTH: f64 = 9.4;
const NAME_MARGIN: f64 = 4.0;

#[derive(Properties, PartialEq)]
pub(super) struct ScrubberProps {
    pub step: usize,
    pub last: usize,
    /// They cover the steps from 1 on.
    pub phases: Shared<Vec<Phase>>,
    /// What is said in place of the step's number and phase.
    pub caption: Option<AttrValue>,
    pub on_seek: Callback<usize>,
}

#[component]
pub(super) fn Scrubber(props: &ScrubberProps) -> Html {
    let shell = use_shell();
    let node = use_node_ref();
    let width = use_size(&node).x;

    let ScrubberProps { step, last, .. } = *props;
    let track = StepTrack {
        step,
        last,
        phases: &props.phases,
        current: props.phases.iter().find(|(_, steps)| steps.contains(&step)),
        has_caption: props.caption.is_some(),
        step_width: width / last.max(1) as f64,
        letter_width: if shell.mode.is_presenting {
            PRESENTED_LETTER_WIDTH
        } else {
            LETTER_WIDTH
        },
    };

    let counted = common::step_of(step, last, shell.lang);
    let summary = match (&props.caption, track.current) {
        (Some(caption), _) => caption.to_string(),
        (None, Some((name, _))) => format!("{counted} · {name}"),
        (None, None) => counted.clone(),
    };
    let oninput = props.on_seek.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
    });
    let marks = track
        .marked_stretches()
        .into_iter()
        .filter(|steps| !steps.is_empty());

    html! {
        <div class="scrubber" ref={node}>
            <div aria-hidden="true">
                if track.shows_names() {
                    { for track.named_phases().map(|phase| track.name(phase)) }
                    if !track.numbers_steps() { <small class="place">{ counted }</small> }
                } else {
                    <span class="phase now">{ &summary }</span>
                }
                { for marks.map(|steps| track.mark(&steps)) }
                <span class="thumb" style={format!("left:{}px", step as f64 * track.step_width)} />
            </div>
            <input
                type="range"
                min="0"
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
                aria-label={common::STEP.of(shell.lang)}
                aria-valuetext={summary}
            />
        </div>
    }
}

/// Step k is the stretch between the slider's places k − 1 and k.
struct StepTrack<'a> {
    step: usize,
    last: usize,
    phases: &'a [Phase],
    current: Option<&'a Phase>,
    has_caption: bool,
    step_width: f64,
    letter_width: f64,
}

impl StepTrack<'_> {
    fn width_of(&self, steps: &Range<usize>) -> f64 {
        steps.len() as f64 * self.step_width
    }

    fn style_of(&self, steps: &Range<usize>) -> String {
        let left = (steps.start - 1) as f64 * self.step_width;
        format!("left:{left}px;width:{}px", self.width_of(steps))
    }

    fn numbers_steps(&self) -> bool {
        !self.has_caption && self.step_width >= NUMBERED_STEP_WIDTH
    }

    fn name_fits(&self, (name, steps): &Phase) -> bool {
        name.chars().count() as f64 * self.letter_width + NAME_MARGIN <= self.width_of(steps)
    }

    fn named_phases(&self) -> impl Iterator<Item = &Phase> {
        self.phases.iter().filter(|phase| self.name_fits(phase))
    }

    /// If there is room for most of them and for the current one, and no caption.
    fn shows_names(&self) -> bool {
        let most_fit = 2 * self.named_phases().count() > self.phases.len();
        !self.has_caption && most_fit && self.current.is_none_or(|phase| self.name_fits(phase))
    }

    /// Each step, each phase, or just the past and the future, whichever can be seen.
    fn marked_stretches(&self) -> Vec<Range<usize>> {
        let all = 1..self.last + 1;
        if self.step_width >= MARKED_STEP_WIDTH {
            return all.map(|step| step..step + 1).collect();
        }

        let past_and_future = |steps: &Range<usize>| {
            let now = (self.step + 1).clamp(steps.start, steps.end);
            [steps.start..now, now..steps.end]
        };
        if self.phases.len() as f64 * MARKED_PHASE_WIDTH > self.width_of(&all) {
            return past_and_future(&all).into();
        }
        self.phases
            .iter()
            .flat_map(|(_, steps)| past_and_future(steps))
            .collect()
    }

    fn mark(&self, steps: &Range<usize>) -> Html {
        let is_past = steps.start <= self.step;
        let is_in_this_phase = self
            .current
            .is_some_and(|(_, phase)| phase.contains(&steps.start));
        let ended_phase = self
            .phases
            .binary_search_by_key(&steps.end, |(_, phase)| phase.end);
        let class = classes!(
            "mark",
            is_past.then_some("past"),
            (is_past && is_in_this_phase).then_some("now"),
            ended_phase.is_ok().then_some("ends"),
        );

        html! {
            <span {class} style={self.style_of(steps)}>
                if self.numbers_steps() { <small>{ steps.start }</small> }
            </span>
        }
    }

    fn name(&self, phase: &Phase) -> Html {
        let (name, steps) = phase;
        let class = classes!("phase", (self.current == Some(phase)).then_some("now"));
        html! { <span {class} style={self.style_of(steps)}>{ name }</span> }
    }
}
