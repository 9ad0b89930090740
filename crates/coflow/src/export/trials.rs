//! An experiment's runs as a tidy table.

use std::io::{self, Write};

use lockstep_common::Named;

use super::table::io_error;
use crate::choice::Fabric;
use crate::refusal::{Cause, Refusal};
use crate::settings::{Setting, Settings};
use crate::spent::Spent;
use crate::sweep::{Measured, Trial};

/// A column's title, and its value for a run.
type FigureColumn = (&'static str, fn(&Measured) -> Option<f64>);

const FIGURES: [FigureColumn; 14] = [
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
    ("lower_bound", |run| Some(run.bound.objective)),
    ("ratio", |run| Some(run.bound.ratio(&run.report))),
    ("ratio_to_lp", |run| run.report.ratio_to_lp),
];

/// These and the columns after them follow `refusal`, since a script may read columns by position.
const LATER_SETTINGS: [Setting; 5] = [
    Setting::Bound,
    Setting::Columns,
    Setting::Group,
    Setting::SizeUnit,
    Setting::TimeUnit,
];
const LAST_SETTINGS: [Setting; 2] = [Setting::Fold, Setting::Load];
const LATER_FIGURES: [FigureColumn; 2] = [
    ("cct_lower_bound", |run| Some(run.bound.cct)),
    ("cct_ratio", |run| Some(run.bound.cct_ratio(&run.report))),
];

impl Trial {
    /// The run's row of the tidy table: every setting, every figure, and the refusal if there was
    /// one.
    pub fn cells(&self, word: &dyn Fn(&Refusal) -> String) -> Vec<(&'static str, String)> {
        let mut settings = self.settings.clone();
        if settings.fabric == Fabric::Eps {
            settings.delta = 0.0;
        }

        let run = self.result.as_ref().ok();
        let text_of = |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
        let figure_cell = |(title, figure): FigureColumn| (title, text_of(run.and_then(figure)));
        // Semicolons, so that no spreadsheet reads 10,200 as a number.
        let setting_cell = |setting: Setting| match (setting, &self.name) {
            (Setting::Method, Some(name)) => (setting.id(), name.clone()),
            _ => (setting.id(), settings.text(setting).replace(',', ";")),
        };

        let all_settings = Setting::ALL.iter().copied();
        let first_settings = all_settings.filter(|setting| {
            !LATER_SETTINGS.contains(setting) && !LAST_SETTINGS.contains(setting)
        });
        let refusal = self.result.as_ref().err().map(word);

        let mut cells = vec![("point", self.point.to_string())];
        cells.extend(first_settings.map(setting_cell));
        cells.push(("cores", settings.rates.len().to_string()));
        cells.extend(FIGURES.map(figure_cell));
        cells.push(("refusal", refusal.unwrap_or_default()));
        cells.extend(LATER_SETTINGS.map(setting_cell));
        cells.extend(LATER_FIGURES.map(figure_cell));

        let spent = run.map_or(Spent::default(), |run| run.report.spent);
        for (title, time) in spent.reported() {
            cells.push((title, text_of(run.map(|_| time))));
        }

        cells.extend(LAST_SETTINGS.map(setting_cell));
        cells.push(("knowledge", settings.method.knowledge().id().into()));
        cells.push(("version", crate::VERSION.into()));
        cells.push((
            "trace_sha256",
            self.trace_sha256.clone().unwrap_or_default(),
        ));
        cells
    }

    pub fn row(&self, word: &dyn Fn(&Refusal) -> String) -> TrialRow {
        self.cells(word).into_iter().map(|(_, text)| text).collect()
    }
}

/// A run's cells as text, in the order of [`trial_titles`].
pub type TrialRow = Vec<String>;

/// Every trial has the same titles, and a table has them even when it has no runs.
pub fn trial_titles() -> Vec<&'static str> {
    let blank = Trial {
        point: 0,
        settings: Settings::default(),
        name: None,
        trace_sha256: None,
        result: Err(Cause::NothingLeft.into()),
    };
    let cells = blank.cells(&|_| String::new());
    cells.into_iter().map(|(title, _)| title).collect()
}

pub fn write_trials(
    mut out: impl Write,
    runs: &[Trial],
    word: &dyn Fn(&Refusal) -> String,
) -> io::Result<()> {
    write_trial_rows(&mut out, [trial_titles()])?;
    write_trial_rows(out, runs.iter().map(|run| run.row(word)))
}

pub fn write_trial_rows<Cell: AsRef<[u8]>>(
    out: impl Write,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for row in rows {
        table.write_record(row).map_err(io_error)?;
    }
    table.flush()
}

/// The rows below the titles, down to the first that is not whole.
pub fn read_trial_rows(table: &[u8]) -> Vec<TrialRow> {
    let whole_lines = table.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let reader = csv::Reader::from_reader(&table[..whole_lines]);
    let records = reader.into_records().map_while(Result::ok);
    records
        .map(|record| record.iter().map(String::from).collect())
        .collect()
}
