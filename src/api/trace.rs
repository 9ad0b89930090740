//! Reading a trace, and what can then be done with it.

use lockstep_coflow::choice::Format;
use lockstep_coflow::job::schedule::{ScheduleRequest, schedule_loaded};
use lockstep_coflow::job::source::{Loaded, Source};
use lockstep_coflow::job::verify::{Refused, VerifyRequest, verify_loaded};
use lockstep_coflow::limits::Limits;
use lockstep_coflow::reading::Reading;
use lockstep_coflow::refusal::{Cause, Refusal};
use lockstep_coflow::settings::{Scope, Setting};
use lockstep_common::Named;
use lockstep_common::setting::{Domain, OneOf};
use lockstep_present::text::Worded;

use super::error::{Error, Reason};
use super::language::Language;
use super::schedule::Schedule;
use super::settings::Settings;
use super::verification::Verification;

/// A trace of coflows. Sizes are MB, times ms and rates MB/ms.
#[derive(Clone, Debug)]
pub struct Trace(Loaded);

impl Trace {
    /// Reads a file's content, gzipped or not, in the format that it shows.
    ///
    /// ```
    /// use lockstep::{Language, Trace};
    ///
    /// let trace = Trace::read("coflow,src,dst,size\na,0,1,60\na,0,1,40\nb,1,0,5\n")?;
    ///
    /// assert_eq!(trace.coflows().collect::<Vec<_>>(), ["a", "b"]);
    /// // The two rows from 0 to 1 are one flow, and a note says so.
    /// assert_eq!(trace.flow_count(), 2);
    /// assert_eq!(trace.notes(Language::English).count(), 1);
    /// # Ok::<(), lockstep::Error>(())
    /// ```
    pub fn read(content: impl Into<Vec<u8>>) -> Result<Self, Error> {
        Self::load(content.into(), &Reading::default())
    }

    /// As [`Trace::read`], in the format with this name, as `--format` takes it.
    pub fn read_as(content: impl Into<Vec<u8>>, format: &str) -> Result<Self, Error> {
        let format = OneOf(Format::ALL)
            .read("format", format)
            .map_err(|bad_name| Error::Setting(Reason::of_coflow(bad_name)))?;
        Self::read_with(content, &[("format", format.id())])
    }

    /// As [`Trace::read`], with the names and values of the flags of `lockstep inspect`.
    ///
    /// ```
    /// use lockstep::Trace;
    ///
    /// let flags = [("columns", "src,dst,size,release"), ("size-unit", "B")];
    /// let trace = Trace::read_with("0 1 4000000 0\n2 1 1000000 5\n", &flags)?;
    ///
    /// // Flows that start together are a coflow.
    /// assert_eq!(trace.coflows().len(), 2);
    /// # Ok::<(), lockstep::Error>(())
    /// ```
    pub fn read_with(content: impl Into<Vec<u8>>, flags: &[(&str, &str)]) -> Result<Self, Error> {
        let refuse = |refusal| Error::Setting(Reason::of_coflow(refusal));

        let mut settings = Settings::default().0;
        for &(name, value) in flags {
            let setting = Setting::named(name).map_err(refuse)?;
            if setting.scope() != Scope::Reading {
                return Err(refuse(Refusal::quoting(name, Cause::UnknownSetting)));
            }
            settings.set(setting, value).map_err(refuse)?;
        }
        Self::load(content.into(), &settings.reading)
    }

    fn load(content: Vec<u8>, reading: &Reading) -> Result<Self, Error> {
        match Source::File(content).load(reading, &mut |_| {}) {
            Ok(loaded) => Ok(Self(loaded)),
            Err(refusal) => Err(Error::Trace(Reason::of_coflow(refusal))),
        }
    }

    /// Each coflow's label, in the order of the file.
    pub fn coflows(&self) -> impl ExactSizeIterator<Item = &str> {
        let coflows = self.0.trace.coflows.iter();
        coflows.map(|coflow| coflow.label.as_str())
    }

    /// How many flows all the coflows have.
    pub fn flow_count(&self) -> usize {
        self.0.trace.flows.len()
    }

    /// What was odd about the file, and what was done about it.
    pub fn notes(&self, language: Language) -> impl Iterator<Item = String> {
        let notes = self.0.inspection.notes.iter();
        notes.map(move |note| note.words(language.lang()))
    }

    /// Shapes the workload as the settings say, schedules it, and verifies the schedule.
    pub fn schedule(&self, settings: &Settings) -> Result<Schedule, Error> {
        let request = ScheduleRequest::new(settings.0.clone(), Limits::COMMAND_LINE);
        let refuse = |refusal| Error::Workload(Reason::of_coflow(refusal));

        let outcome = schedule_loaded(self.0.clone(), request, &mut |_| {}).map_err(refuse)?;
        let bound = outcome.bound(&mut |_| {}).map_err(refuse)?;
        Ok(Schedule(outcome, bound))
    }

    /// Checks the content of a circuits file against the workload and network of the settings.
    ///
    /// ```
    /// use lockstep::{Settings, Trace};
    ///
    /// let trace = Trace::read("coflow,src,dst,size\na,0,1,60\n")?;
    /// let too_quick = "coflow,src,dst,core,start,end,size\na,0,1,1,0,6,60\n";
    /// let verification = trace.verify(too_quick, &Settings::default())?;
    ///
    /// let violation = verification.violations().next().unwrap();
    /// assert_eq!(violation.kind(), "wrong-duration");
    /// assert_eq!(violation.lines(), [2]);
    /// assert_eq!(verification.figures(), None);
    /// # Ok::<(), lockstep::Error>(())
    /// ```
    pub fn verify(
        &self,
        circuits: impl AsRef<[u8]>,
        settings: &Settings,
    ) -> Result<Verification, Error> {
        self.check(circuits.as_ref(), settings, false)
    }

    /// As [`Trace::verify`], but a flow may have several circuits on its core, each paying δ.
    pub fn verify_with_cuts(
        &self,
        circuits: impl AsRef<[u8]>,
        settings: &Settings,
    ) -> Result<Verification, Error> {
        self.check(circuits.as_ref(), settings, true)
    }

    fn check(
        &self,
        circuits: &[u8],
        settings: &Settings,
        allow_cuts: bool,
    ) -> Result<Verification, Error> {
        let request = VerifyRequest {
            settings: settings.0.clone(),
            limits: Limits::COMMAND_LINE,
            allow_cuts,
            solved: None,
        };
        let refuse = |refused| match refused {
            Refused::Trace(refusal) => Error::Workload(Reason::of_coflow(refusal)),
            Refused::Circuits(refusal) => Error::Circuits(Reason::of_coflow(refusal)),
        };

        let verdict =
            verify_loaded(self.0.clone(), circuits, request, &mut |_| {}).map_err(refuse)?;
        let bound = verdict.bound(&mut |_| {}).map_err(refuse)?;
        Ok(Verification(verdict, bound))
    }
}
