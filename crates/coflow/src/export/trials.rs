//! An experiment's runs as a tidy table.

use lockstep_common::Named;
use std::io::{self, Write};

use super::table::io_error;
use crate::choice::Fabric;
use crate::refusal::{Cause, Refusal};
use crate::settings::{Setting, Settings};
use crate::sweep::{Measured, Trial};

type Figure = (&'static str, fn(&Measured) -> Option<f64>);

const FIGURES: [Figure; 14] = [
    ("scheduled_ports", |run| Some(run.ports.into())),
    ("scheduled_coflows", |run| {
        Some(run.report.completions.len() as f64)
    }),
    ("flows", |run| Some(run.flows.into())),
    ("circuits", |run| Some(run.report.circuits.into())),
    ("weighted_completion", |run| {
        Some(run.report.weighted_completion)
    }),
    ("normalised", |run| run.normalised),
    ("weighted_cct", |run| Some(run.report.weighted_cct)),
    ("mean", |run| Some(run.report.mean)),
    ("p95", |run| Some(run.report.p95)),
    ("p99", |run| Some(run.report.p99)),
    ("makespan", |run| Some(run.report.makespan)),
    ("lower_bound", |run| Some(run.report.lower_bound)),
    ("ratio", |run| Some(run.report.ratio)),
    ("ratio_to_lp", |run| run.report.ratio_to_lp),
];

impl Trial {
    /// The run's row of the tidy table: every setting, every figure, and the refusal if there was one.
    pub fn cells(&self, word: &dyn Fn(&Refusal) -> String) -> Vec<(&'static str, String)> {
        let mut settings = self.settings.clone();
        if settings.fabric == Fabric::Eps {
            settings.delta = 0.0;
        }
        let mut cells = vec![("point", self.point.to_string())];
        // Semicolons, so that no spreadsheet reads 10,200 as a number.
        cells.extend(
            Setting::ALL
                .iter()
                .map(|&setting| (setting.id(), settings.text(setting).replace(',', ";"))),
        );
        cells.push(("cores", settings.rates.len().to_string()));
        let value =
            |figure: fn(&Measured) -> Option<f64>| self.result.as_ref().ok().and_then(figure);
        cells.extend(FIGURES.map(|(name, figure)| {
            (
                name,
                value(figure)
                    .map(|value| value.to_string())
                    .unwrap_or_default(),
            )
        }));
        cells.push((
            "refusal",
            self.result.as_ref().err().map(word).unwrap_or_default(),
        ));
        cells
    }
}

pub fn write_trials(
    out: impl Write,
    runs: &[Trial],
    word: &dyn Fn(&Refusal) -> String,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let blank = Trial {
        point: 0,
        settings: Settings::default(),
        result: Err(Cause::NothingLeft.into()),
    };
    table
        .write_record(blank.cells(word).iter().map(|(name, _)| name))
        .map_err(io_error)?;
    for run in runs {
        table
            .write_record(run.cells(word).iter().map(|(_, value)| value))
            .map_err(io_error)?;
    }
    table.flush()
}
