//! Changes from a workbench's controls.

use lockstep_coflow::choice::{Fabric, Method};
use lockstep_coflow::draft::Draft;
use lockstep_coflow::reading::Reading;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::{RATE, Setting, Settings, Workload};
use lockstep_common::setting::{Domain, Number};
use lockstep_present::saved::coflow_link::{CoflowLink, TraceChoice, Versus};
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::text::page::refusals::rate_name;

use super::{JobState, Workbench};
use crate::coflows::files::FileContent;
use crate::coflows::notice::CoflowNotice;

impl<File: FileContent> Workbench<File> {
    /// If the change is refused, or its stages do not go together, only the notice changes.
    fn change(&mut self, change: impl FnOnce(&mut CoflowLink) -> Result<(), Refusal>) {
        let mut state = self.inputs.state.clone();
        if let Err(refusal) = change(&mut state).and_then(|()| state.settings.stages()) {
            self.notice = Some(CoflowNotice::Refused(refusal));
            return;
        }

        self.inputs.state = state;
        self.expected = None;
        self.run_again();
        // With no job to wait for, as when a rival is taken away, the change stands at once.
        if self.next_job().is_none() {
            self.accepted = self.inputs.clone();
        }
    }

    /// A change that cannot itself be refused.
    pub fn edit(&mut self, edit: impl FnOnce(&mut CoflowLink)) {
        self.change(|state| {
            edit(state);
            Ok(())
        });
    }

    pub fn set(&mut self, setting: Setting, text: &str) {
        self.change(|state| {
            let settings = &mut state.settings;
            settings.set(setting, text)?;

            if setting == Setting::Method {
                *settings = settings.for_method(settings.method);
            }
            // Most methods do not run on packet switches, so choosing those must not be refused.
            if setting == Setting::Fabric && settings.fabric == Fabric::Eps {
                settings.method = Settings::default().method;
                settings.dispatch = None;
                state.versus = None;
            }
            Ok(())
        });
    }

    pub fn set_rate(&mut self, core: usize, text: &str) {
        self.change(|state| {
            // Alone, a rate can have a decimal comma, which in a list would part two.
            let rate = Number(RATE).read(&rate_name(core), text)?;
            if let Some(old) = state.settings.rates.get_mut(core) {
                *old = rate;
            }
            Ok(())
        });
    }

    /// At the rate of the last.
    pub fn add_core(&mut self) {
        self.change(|state| {
            let rates = &mut state.settings.rates;
            rates.extend(rates.last().copied());
            state.settings.validate()
        });
    }

    pub fn remove_core(&mut self) {
        self.change(|state| {
            state.settings.rates.pop();
            state.settings.validate()
        });
    }

    pub fn has_the_papers_workload(&self) -> bool {
        let workload = &self.inputs.state.settings.workload;
        *workload == workload.as_in_the_paper()
    }

    /// Between the paper's sample and the whole trace.
    pub fn toggle_the_papers_workload(&mut self) {
        let workload = if self.has_the_papers_workload() {
            Workload::default()
        } else {
            self.inputs.state.settings.workload.as_in_the_paper()
        };
        self.edit(|state| state.settings.workload = workload);
    }

    pub fn choose_sample(&mut self, sample: Sample) {
        self.edit(|state| {
            state.trace = TraceChoice::Sample(sample);
            state.settings.reading = Reading::default();
            state.view = SavedView::default();
            state.forget_circuits_file();
        });
    }

    pub fn compare_with(&mut self, method: Option<Method>) {
        self.edit(|state| state.versus = method.map(Versus::Method));
    }

    /// The draft is the workload as it was read and shaped, so neither must be done again.
    pub fn use_draft(&mut self, draft: &Draft) {
        self.edit(|state| {
            state.trace = TraceChoice::Text(draft.table());
            state.text_name = None;
            state.settings.reading = Reading::default();
            state.settings.workload = Workload::default();
        });
    }

    pub fn set_notice(&mut self, notice: Option<CoflowNotice>) {
        self.notice = notice;
    }

    pub fn cancel(&mut self) {
        self.incoming = None;
        self.job_state = JobState::Halted;
    }

    pub fn run_again(&mut self) {
        self.job_state = JobState::Running(None);
        self.notice = None;
    }
}
