//! A schedule that Lockstep made, and its figures.

use std::io;

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::export::write_circuits;
use lockstep_coflow::job::schedule::Outcome;
use lockstep_coflow::metrics::Report;

/// A schedule that has passed the validator.
///
/// ```
/// use lockstep::{Settings, Trace};
///
/// let trace = Trace::read("coflow,src,dst,size\nlong,0,1,90\nshort,0,1,10\n")?;
/// let settings = Settings::default().set("rates", "10")?.set("order", "wspt")?;
/// let schedule = trace.schedule(&settings)?;
///
/// // They share a port, and this order puts the short one first.
/// let completions: Vec<_> = schedule.completions().collect();
/// assert_eq!(completions, [("long", 26.0), ("short", 9.0)]);
/// assert!(schedule.circuits().all(|circuit| circuit.core == 1));
/// # Ok::<(), lockstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Schedule(pub(super) Outcome, pub(super) Bound);

/// A connection between two ports on one core, for a time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Circuit<'a> {
    /// The coflow's label.
    pub coflow: &'a str,
    /// The ingress port's label.
    pub src: &'a str,
    /// The egress port's label.
    pub dst: &'a str,
    /// Counted from 1, in the order of the rates.
    pub core: usize,
    /// When reconfiguration begins, in ms.
    pub start: f64,
    /// When the last byte has arrived, in ms.
    pub end: f64,
    /// What it carries, in MB.
    pub size: f64,
}

/// How good a legal schedule is. A coflow has the weight w, is released at a, and is done at T.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// Σ w·T, the objective.
    pub weighted_completion: f64,
    /// Σ w·(T − a).
    pub weighted_cct: f64,
    /// The mean of T − a, unweighted.
    pub mean: f64,
    /// The 95th percentile of T − a.
    pub p95: f64,
    /// The 99th percentile of T − a.
    pub p99: f64,
    /// The largest T.
    pub makespan: f64,
    /// An objective that no schedule can beat. A later release may find a greater one.
    pub lower_bound: f64,
    /// The objective over `lower_bound`.
    pub ratio: f64,
    /// A `weighted_cct` that no schedule can beat. A later release may find a greater one.
    pub cct_lower_bound: f64,
    /// `weighted_cct` over `cct_lower_bound`. With releases it says more than `ratio`, which they
    /// draw towards 1.
    pub cct_ratio: f64,
}

impl Schedule {
    /// Its objective, and how far that can be from the best.
    pub fn figures(&self) -> Figures {
        Figures::of(&self.0.score.report, &self.1)
    }

    /// Each coflow's label and the time at which it is done, in the order of the trace.
    pub fn completions(&self) -> impl ExactSizeIterator<Item = (&str, f64)> {
        let coflows = self.0.workload.coflows.iter();
        coflows
            .zip(&self.0.score.report.completions)
            .map(|(coflow, &time)| (coflow.label.as_str(), time))
    }

    /// Every circuit, in no promised order.
    pub fn circuits(&self) -> impl ExactSizeIterator<Item = Circuit<'_>> {
        let workload = &self.0.workload;
        let columns = &self.0.circuits;

        (0..columns.len()).map(|row| Circuit {
            coflow: &workload.coflows[columns.coflow[row] as usize].label,
            src: &workload.ingress[usize::from(columns.ingress[row])],
            dst: &workload.egress[usize::from(columns.egress[row])],
            core: usize::from(columns.core[row]) + 1,
            start: columns.start[row],
            end: columns.end[row],
            size: columns.size[row],
        })
    }

    /// Writes the circuits file that [`Trace::verify`](crate::Trace::verify) reads.
    pub fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        write_circuits(out, &self.0.workload, &self.0.circuits)
    }
}

impl Figures {
    pub(super) fn of(report: &Report, bound: &Bound) -> Self {
        Self {
            weighted_completion: report.weighted_completion,
            weighted_cct: report.weighted_cct,
            mean: report.mean,
            p95: report.p95,
            p99: report.p99,
            makespan: report.makespan,
            lower_bound: bound.objective,
            ratio: bound.ratio(report),
            cct_lower_bound: bound.cct,
            cct_ratio: bound.cct_ratio(report),
        }
    }
}
