//! The ways of looking at a schedule, and which of them suit a given one.

use lockstep_coflow::explore::Timeline;
use strum::{IntoStaticStr, VariantArray};

use super::time_scale::{idle_stretches, total_length};
use crate::scene::token::COFLOW_COLOURS;

/// With more circuits than this, few have room for their coflow's label.
const MOST_CIRCUITS_LABELLED: usize = 150;
/// Up to this many coflows, each has a lane and a label of its own in the track.
pub(super) const MOST_COFLOWS_LABELLED: usize = 16;
/// Arrivals are spread out if they go on for this share of the schedule.
const SPREAD_SHARE: f64 = 0.5;
/// Idle time is folded if the network is busy for less than this share of the schedule.
const MOSTLY_IDLE: f64 = 0.5;
/// If half the coflows end within this share of the schedule, a log axis is offered. Within the
/// next, a linear one shows too little of them, and it is taken.
const EARLY_SHARE: f64 = 0.1;
const VERY_EARLY_SHARE: f64 = 0.02;

/// What a circuit's colour says about its coflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Priority,
    Slowdown,
    Coflow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TimeAxis {
    Linear,
    Folded,
    Log,
}

/// What stands above the cores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Track {
    Spans,
    Slowdown,
    None,
}

names!(Colour {
    Priority => "Priority", "Prioridad";
    Slowdown => "Slowdown", "Ralentización";
    Coflow => "Coflow", "Coflujo";
});

names!(TimeAxis {
    Linear => "Linear", "Lineal";
    Folded => "Folded", "Plegado";
    Log => "Log", "Log.";
});

names!(Track {
    Spans => "Coflows", "Coflujos";
    Slowdown => "Slowdown", "Ralentización";
    None => "Nothing", "Nada";
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: Colour,
    pub axis: TimeAxis,
    pub track: Track,
}

/// The parts of a look that the user has chosen. The rest are picked to suit the schedule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub colour: Option<Colour>,
    pub axis: Option<TimeAxis>,
    pub track: Option<Track>,
}

/// What decides the look of one or two schedules of the same workload.
#[derive(Clone, Copy, Debug)]
pub(super) struct Character {
    pub end: f64,
    /// Of the time until `end`.
    pub busy_share: f64,
    /// The least of the schedules' first completions, and the greatest of their median ones.
    pub first_completion: f64,
    median_completion: f64,
    arrivals_are_spread: bool,
    coflows: usize,
    circuits: usize,
}

impl Character {
    pub(super) fn of(timelines: &[&Timeline]) -> Self {
        let ends = timelines.iter().map(|timeline| timeline.makespan);
        let end = ends.fold(f64::MIN_POSITIVE, f64::max);
        let coflows = &timelines[0].workload.coflows;
        let releases = coflows.iter().map(|coflow| coflow.release);
        let first_release = releases.clone().fold(end, f64::min);
        let arriving = releases.fold(0.0, f64::max) - first_release;

        let mut character = Self {
            end,
            busy_share: 1.0 - total_length(&idle_stretches(timelines)) / end,
            first_completion: end,
            median_completion: 0.0,
            arrivals_are_spread: arriving > SPREAD_SHARE * (end - first_release),
            coflows: coflows.len(),
            circuits: 0,
        };
        for timeline in timelines {
            let end_of = |coflow| timeline.life_of(coflow).end;
            let mut ends: Vec<f64> = (0..coflows.len()).map(end_of).collect();
            ends.sort_by(f64::total_cmp);

            character.first_completion = character.first_completion.min(ends[0]);
            character.median_completion = character.median_completion.max(ends[ends.len() / 2]);
            character.circuits = character.circuits.max(timeline.len());
        }
        character
    }

    pub(super) fn ends_early(&self) -> bool {
        self.median_completion < EARLY_SHARE * self.end
    }

    pub(super) fn look(&self, wishes: Wishes) -> Look {
        Look {
            colour: wishes.colour.unwrap_or(self.colour()),
            axis: wishes.axis.unwrap_or(self.axis()),
            track: wishes.track.unwrap_or(self.track()),
        }
    }

    fn colour(&self) -> Colour {
        if self.coflows <= COFLOW_COLOURS.len() && self.circuits <= MOST_CIRCUITS_LABELLED {
            Colour::Coflow
        } else if self.arrivals_are_spread {
            // The order then mostly repeats the arrivals, which the axis shows already.
            Colour::Slowdown
        } else {
            Colour::Priority
        }
    }

    fn axis(&self) -> TimeAxis {
        if self.busy_share < MOSTLY_IDLE {
            TimeAxis::Folded
        } else if self.median_completion < VERY_EARLY_SHARE * self.end {
            TimeAxis::Log
        } else {
            TimeAxis::Linear
        }
    }

    fn track(&self) -> Track {
        if self.arrivals_are_spread && self.coflows > MOST_COFLOWS_LABELLED {
            Track::Slowdown
        } else {
            Track::Spans
        }
    }
}
