//! What the user asked to sort, and how.

use lockstep_common::Named;
use serde::{Deserialize, Serialize};

use crate::algorithms::Algorithm;
use crate::options::Options;
use crate::program::{Detail, Program};
use crate::refusal::Refusal;
use crate::run::Run;
use crate::settings::{Setting, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SortRequest {
    pub algorithm: Algorithm,
    pub settings: Settings,
}

impl SortRequest {
    /// The algorithm on its own example.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            settings: Settings::default(),
        }
    }

    pub fn program(&self) -> &'static Program {
        self.algorithm.program()
    }

    /// The same keys, seed and costs for another algorithm, with that one's default options.
    pub fn for_algorithm(&self, algorithm: Algorithm) -> Self {
        let threshold = self.settings.threshold;
        let settings = Settings {
            options: Options::default(),
            winners: Vec::new(),
            pivots: Vec::new(),
            threshold: threshold.filter(|_| algorithm.program().is_sorting_network),
            ..self.settings.clone()
        };
        Self {
            algorithm,
            settings,
        }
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
        self.program().processors(&self.settings)
    }

    /// The keys to sort, before any threshold. Call it only after [`SortRequest::check`], which bounds their number.
    pub fn input(&self) -> Vec<i32> {
        self.program().input(&self.settings)
    }

    /// Whether it can be recorded, found out without running it.
    pub fn check(&self) -> Result<(), Refusal> {
        self.program().setup(&self.settings, Detail::Steps)?;
        Ok(())
    }

    /// Runs it, and keeps every step.
    pub fn record(&self) -> Result<Run, Refusal> {
        self.program().run(&self.settings, Detail::Steps)
    }

    /// Runs it, and keeps the totals and no steps, which allows far more keys.
    pub fn count(&self) -> Result<Run, Refusal> {
        self.program().run(&self.settings, Detail::Totals)
    }
}
