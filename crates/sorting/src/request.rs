//! What the user asked to sort, and how.

use lockstep_common::Named;
use serde::{Deserialize, Serialize};

use crate::execute::check_decisions;
use crate::options::Options;
use crate::program::{Detail, Program};
use crate::refusal::Refusal;
use crate::run::Run;
use crate::settings::{Setting, Settings};
use crate::sorter::Sorter;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SortRequest {
    pub sorter: Sorter,
    pub settings: Settings,
}

impl SortRequest {
    /// The algorithm on its own example.
    pub fn new(sorter: impl Into<Sorter>) -> Self {
        Self {
            sorter: sorter.into(),
            settings: Settings::default(),
        }
    }

    pub fn program(&self) -> Program {
        self.sorter.program()
    }

    /// The same keys, seed and costs for another algorithm, with that one's default options.
    pub fn for_sorter(&self, sorter: Sorter) -> Self {
        let threshold = self.settings.threshold;
        let settings = Settings {
            options: Options::default(),
            winners: Vec::new(),
            pivots: Vec::new(),
            threshold: threshold.filter(|_| sorter.program().is_sorting_network),
            ..self.settings.clone()
        };
        Self { sorter, settings }
    }

    /// Sets a setting by the name that it has in flags and links.
    pub fn set_named(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let setting = self.program().setting_named(name)?;
        self.settings.set(setting, text)
    }

    /// The settings that a link has to state: those in use that are not at their default.
    pub fn stated_settings(&self) -> Vec<Setting> {
        let has_own_keys = self.settings.keys.is_some();
        let is_overridden =
            |setting| has_own_keys && matches!(setting, Setting::Preset | Setting::N);

        let mut stated = self.program().settings();
        stated.retain(|&setting| !is_overridden(setting) && !self.settings.is_default(setting));
        stated
    }

    /// `stated_settings`, each as its name and its value.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        self.stated_settings()
            .into_iter()
            .map(|setting| (setting.id(), self.settings.text(setting)))
            .collect()
    }

    pub fn key_count(&self) -> usize {
        self.program().key_count(&self.settings)
    }

    pub fn processors(&self) -> usize {
        match &self.sorter {
            Sorter::BuiltIn(_) => self.program().processors(&self.settings),
            Sorter::Written(source) => source.processors(&self.settings),
        }
    }

    /// The keys to sort, before any threshold. Call it only after [`SortRequest::check`], which bounds their number.
    pub fn input(&self) -> Vec<i32> {
        match &self.sorter {
            Sorter::BuiltIn(_) => self.program().input(&self.settings),
            Sorter::Written(source) => self.program().input(&source.sized(&self.settings)),
        }
    }

    /// Whether it can be recorded, found out without running it.
    pub fn check(&self) -> Result<(), Refusal> {
        match &self.sorter {
            Sorter::BuiltIn(_) => self.program().setup(&self.settings, Detail::Steps)?,
            Sorter::Written(source) => source.setup(&self.settings, Detail::Steps)?,
        };
        Ok(())
    }

    /// Runs it, and keeps every step. A user's program that goes wrong still gives a run.
    pub fn record(&self) -> Result<Run, Refusal> {
        let run = self.run(Detail::Steps)?;
        check_decisions(&self.settings, &run)?;
        Ok(run)
    }

    /// Runs it, and keeps the totals and no steps, which allows far more keys.
    pub fn count(&self) -> Result<Run, Refusal> {
        self.run(Detail::Totals)
    }

    fn run(&self, detail: Detail) -> Result<Run, Refusal> {
        match &self.sorter {
            Sorter::BuiltIn(_) => self.program().run(&self.settings, detail),
            Sorter::Written(source) => source.run(&self.settings, detail),
        }
    }
}
