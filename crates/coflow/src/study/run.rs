//! One row of a sweep's table.

use lockstep_common::Named;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::figure::Figure;
use crate::choice::Fabric;
use crate::label::guarded;
use crate::refusal::Refusal;
use crate::settings::{Setting, Settings};
use crate::sweep::Trial;

const STAGE_SETTINGS: [Setting; 3] = [Setting::Order, Setting::Assign, Setting::Dispatch];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub point: u32,
    pub settings: Settings,
    /// Unless it is the method's own.
    pub name: Option<String>,
    /// These five are empty where there is none.
    pub command: String,
    pub refusal: String,
    pub version: String,
    pub trace_sha256: String,
    /// As the command line takes it.
    pub trace: String,
    /// In the order of [`Figure::ALL`].
    figures: [Option<f64>; Figure::ALL.len()],
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Column {
    Point,
    Setting(Setting),
    Cores,
    Figure(Figure),
    Refusal,
    Knowledge,
    Version,
    #[strum(serialize = "trace_sha256")]
    TraceSha256,
    Command,
    Trace,
}

impl Column {
    /// A new one goes at the end, since a script may read them by position.
    pub(crate) fn all() -> Vec<Column> {
        const LATER_SETTINGS: [Setting; 5] = [
            Setting::Bound,
            Setting::Columns,
            Setting::Group,
            Setting::SizeUnit,
            Setting::TimeUnit,
        ];
        const LAST_SETTINGS: [Setting; 2] = [Setting::Fold, Setting::Load];

        let is_early = |setting: &Setting| {
            !LATER_SETTINGS.contains(setting) && !LAST_SETTINGS.contains(setting)
        };
        let early_settings = Setting::ALL.iter().copied().filter(is_early);
        let figures = Figure::ALL.map(Self::Figure);
        let later = Figure::CctLowerBound.place();
        let last = Figure::MeanSlowdown.place();

        let mut columns = vec![Self::Point];
        columns.extend(early_settings.map(Self::Setting));
        columns.push(Self::Cores);
        columns.extend(&figures[..later]);
        columns.push(Self::Refusal);
        columns.extend(LATER_SETTINGS.map(Self::Setting));
        columns.extend(&figures[later..last]);
        columns.extend(LAST_SETTINGS.map(Self::Setting));
        columns.extend([Self::Knowledge, Self::Version, Self::TraceSha256]);
        columns.extend(&figures[last..]);
        columns.extend([Self::Command, Self::Trace]);
        columns
    }

    pub(crate) fn title(self) -> String {
        match self {
            Self::Setting(setting) => setting.id().into(),
            Self::Figure(figure) => figure.title(),
            _ => <&str>::from(self).into(),
        }
    }
}

pub fn titles() -> Vec<String> {
    Column::all().into_iter().map(Column::title).collect()
}

impl Run {
    pub fn of(trial: &Trial, trace: &str, word: &dyn Fn(&Refusal) -> String) -> Self {
        let mut settings = trial.settings.clone();
        if settings.fabric == Fabric::Eps {
            settings.delta = 0.0;
        }

        let result = trial.result.as_ref();
        Self {
            point: trial.point,
            settings,
            name: trial.name.clone(),
            command: trial.command.clone().unwrap_or_default(),
            refusal: result.err().map(word).unwrap_or_default(),
            version: crate::VERSION.into(),
            trace_sha256: trial.trace_sha256.clone().unwrap_or_default(),
            trace: trace.into(),
            figures: Figure::ALL.map(|figure| figure.of(result.ok()?)),
        }
    }

    /// None if the run was refused, or its table has no such column.
    pub fn figure(&self, figure: Figure) -> Option<f64> {
        self.figures[figure.place()]
    }

    pub(crate) fn set_figure(&mut self, figure: Figure, value: f64) {
        self.figures[figure.place()] = Some(value);
    }

    /// As `--methods` has it.
    pub fn entrant(&self) -> &str {
        self.name.as_deref().unwrap_or(self.settings.method.id())
    }

    /// The same, with any stage that a flag has replaced.
    pub fn label(&self) -> String {
        let mut label = self.entrant().to_owned();
        for stage in STAGE_SETTINGS.into_iter().filter(|_| self.name.is_none()) {
            let rule = self.settings.text(stage);
            if !rule.is_empty() {
                label += &format!(" {}={rule}", stage.id());
            }
        }
        label
    }

    /// In the order of [`titles`].
    pub fn row(&self) -> Vec<String> {
        let cell = |column| match column {
            Column::Point => self.point.to_string(),
            Column::Setting(Setting::Method) => guarded(self.entrant()).into(),
            // Semicolons, so that no spreadsheet reads 10,200 as a number.
            Column::Setting(setting) => self.settings.text(setting).replace(',', ";"),
            Column::Cores => self.settings.rates.len().to_string(),
            Column::Figure(figure) => self.figure(figure).iter().map(f64::to_string).collect(),
            Column::Refusal => guarded(&self.refusal).into(),
            Column::Knowledge => self.settings.method.knowledge().id().into(),
            Column::Version => guarded(&self.version).into(),
            Column::TraceSha256 => guarded(&self.trace_sha256).into(),
            Column::Command => guarded(&self.command).into(),
            Column::Trace => guarded(&self.trace).into(),
        };
        Column::all().into_iter().map(cell).collect()
    }
}
