//! The numbers that a sweep's table has for each run.

use lockstep_common::Named;
use strum::IntoStaticStr;

use crate::class::Class;
use crate::spent::Spent;
use crate::sweep::Measured;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    ScheduledPorts,
    ScheduledCoflows,
    Flows,
    Circuits,
    WeightedCompletion,
    Normalised,
    WeightedCct,
    Mean,
    P95,
    P99,
    Makespan,
    LowerBound,
    Ratio,
    RatioToLp,
    CctLowerBound,
    CctRatio,
    /// By its place in [`Spent::reported`].
    Spent(usize),
    MeanSlowdown,
    MeanIn(Class),
    SlowdownIn(Class),
}

impl Figure {
    pub(super) const ALL: [Figure; 29] = [
        Self::ScheduledPorts,
        Self::ScheduledCoflows,
        Self::Flows,
        Self::Circuits,
        Self::WeightedCompletion,
        Self::Normalised,
        Self::WeightedCct,
        Self::Mean,
        Self::P95,
        Self::P99,
        Self::Makespan,
        Self::LowerBound,
        Self::Ratio,
        Self::RatioToLp,
        Self::CctLowerBound,
        Self::CctRatio,
        Self::Spent(0),
        Self::Spent(1),
        Self::Spent(2),
        Self::Spent(3),
        Self::MeanSlowdown,
        Self::MeanIn(Class::ShortNarrow),
        Self::MeanIn(Class::ShortWide),
        Self::MeanIn(Class::LongNarrow),
        Self::MeanIn(Class::LongWide),
        Self::SlowdownIn(Class::ShortNarrow),
        Self::SlowdownIn(Class::ShortWide),
        Self::SlowdownIn(Class::LongNarrow),
        Self::SlowdownIn(Class::LongWide),
    ];

    /// Its place in `ALL`.
    pub(super) fn place(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    pub fn title(self) -> String {
        let in_class = |figure: &str, class: Class| format!("{figure}_{}", class.id());
        match self {
            Self::Spent(part) => Spent::default().reported()[part].0.into(),
            Self::MeanIn(class) => in_class("mean", class).replace('-', "_"),
            Self::SlowdownIn(class) => in_class("slowdown", class).replace('-', "_"),
            _ => <&str>::from(self).into(),
        }
    }

    pub(super) fn of(self, run: &Measured) -> Option<f64> {
        let report = &run.report;
        Some(match self {
            Self::ScheduledPorts => run.ports.into(),
            Self::ScheduledCoflows => report.completions.len() as f64,
            Self::Flows => run.flows.into(),
            Self::Circuits => report.circuits.into(),
            Self::WeightedCompletion => report.weighted_completion,
            Self::Normalised => run.normalised?,
            Self::WeightedCct => report.weighted_cct,
            Self::Mean => report.mean,
            Self::P95 => report.p95,
            Self::P99 => report.p99,
            Self::Makespan => report.makespan,
            Self::LowerBound => run.bound.objective,
            Self::Ratio => run.bound.ratio(report),
            Self::RatioToLp => report.ratio_to_lp?,
            Self::CctLowerBound => run.bound.cct,
            Self::CctRatio => run.bound.cct_ratio(report),
            Self::Spent(part) => report.spent.reported()[part].1,
            Self::MeanSlowdown => run.mean_slowdown,
            Self::MeanIn(class) => run.by_class[class as usize]?.cct,
            Self::SlowdownIn(class) => run.by_class[class as usize]?.slowdown,
        })
    }
}
