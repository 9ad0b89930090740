//! The reducer of `#/write`.

use lockstep_common::Named;
use lockstep_present::catalogue::Marking;
use lockstep_present::catalogue::gallery::Example;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::sort_link::{PLACE_PARAMETERS, SortLink};
use lockstep_present::saved::write_link;
use lockstep_present::text::Lang;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::Finding;
use lockstep_sorting::mistake::{Cause, Mistake};
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::settings::{Setting, Settings};

use crate::jobs::{CheckProgram, Update};
use crate::shared::Shared;
use crate::sorting::{Recorded, SortNotice, Stepper};

#[derive(Clone)]
pub struct Writer {
    text: String,
    reading: Result<Source, Mistake>,
    /// How often Run or Check has been refused since the last edit.
    refusals: usize,
    /// None until some text has been run.
    stepper: Option<Stepper>,
    /// The rest of the link, for the first run.
    opening: Parameters,
    /// Of the text as it stands.
    check: CheckStatus,
    /// The user's own input, and the keys of the counterexample that has taken its place.
    displaced: Option<(Settings, Vec<i32>)>,
    notice: Option<SortNotice>,
}

#[derive(Clone, PartialEq)]
pub enum CheckStatus {
    Unasked,
    Checking { share: f32 },
    Found(Shared<Finding>),
}

impl Writer {
    /// A link without a program opens the `latest_draft`, or else the gallery's first.
    pub fn open(parameters: &Parameters, latest_draft: Option<String>, lang: Lang) -> Writer {
        let mut opening = parameters.clone();
        let linked = write_link::take_text(&mut opening, lang).transpose();
        let ignored = linked.clone().err().into_iter().collect();
        let text = linked.ok().flatten().or(latest_draft);
        let text = text.unwrap_or_else(|| Example::starter().text(lang));

        let mut writer = Writer {
            reading: Source::read(&text),
            text,
            refusals: 0,
            stepper: None,
            opening,
            check: CheckStatus::Unasked,
            displaced: None,
            notice: None,
        };
        if let Some(source) = writer.source_or_refuse() {
            writer.stepper_for(&source);
        }
        writer.notice = SortNotice::of_link(ignored);
        writer
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn source(&self) -> Option<&Source> {
        self.reading.as_ref().ok()
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.reading.as_ref().err()
    }

    /// It grows whenever the user asks in vain for the text to be run, and is 0 after an edit.
    pub fn refusals(&self) -> usize {
        self.refusals
    }

    pub fn stepper(&self) -> Option<&Stepper> {
        self.stepper.as_ref()
    }

    pub fn steer(&mut self, change: impl FnOnce(&mut Stepper)) {
        if let Some(stepper) = &mut self.stepper {
            change(stepper);
        }
    }

    /// The run on screen, if it is of the text as it stands.
    pub fn current_run(&self) -> Option<&Recorded> {
        let source = self.source()?;
        let shown = self.stepper()?.shown()?;
        (shown.request.sorter.source() == Some(source)).then_some(shown)
    }

    pub fn check_status(&self) -> &CheckStatus {
        &self.check
    }

    pub fn marking(&self) -> Option<Marking<'_>> {
        let CheckStatus::Found(finding) = &self.check else {
            return None;
        };
        Some(Marking {
            finding,
            source: self.source()?,
        })
    }

    pub fn is_on_a_counterexample(&self) -> bool {
        let keys = self
            .stepper()
            .and_then(|stepper| stepper.request().settings.keys.as_ref());
        self.displaced
            .as_ref()
            .is_some_and(|(_, its_keys)| Some(its_keys) == keys)
    }

    pub fn restore_input(&mut self) {
        if let Some((settings, _)) = self.displaced.take() {
            self.steer(|stepper| stepper.run_on(settings));
        }
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref().or_else(|| self.stepper()?.notice())
    }

    pub fn dismiss_notice(&mut self) {
        if self.notice.take().is_none() {
            self.steer(Stepper::dismiss_notice);
        }
    }

    /// To the text as it stands, on the input that is on screen. None while the text is too long
    /// to be a program.
    pub fn link(&self) -> Option<Link> {
        if self
            .mistake()
            .is_some_and(|mistake| mistake.cause == Cause::TooLong)
        {
            return None;
        }
        let Some(link) = self.stepper().and_then(Stepper::link) else {
            return Some(write_link::to_text(&self.text, &self.opening));
        };
        if self.current_run().is_some() {
            return Some(link);
        }

        let of_that_run = [Setting::Winners.id(), Setting::Threshold.id()];
        let input = write_link::without_text(link.parameters);
        let input = input.without(&PLACE_PARAMETERS).without(&of_that_run);
        Some(write_link::to_text(&self.text, &input))
    }

    pub fn edit(&mut self, text: String) {
        self.reading = Source::read(&text);
        self.text = text;
        self.refusals = 0;
        self.check = CheckStatus::Unasked;
    }

    /// A gallery program that has not been touched has its comments in the page's language.
    pub fn follow_language(&mut self, lang: Lang) {
        let translated = Example::with_text(&self.text).map(|example| example.text(lang));
        let Some(text) = translated.filter(|text| *text != self.text) else {
            return;
        };
        let asked = self
            .stepper()
            .and_then(|stepper| stepper.request().sorter.source());
        let was_run = asked == self.source();

        self.reading = Source::read(&text);
        self.text = text;
        if let Some(source) = self.source().cloned().filter(|_| was_run) {
            self.steer(|stepper| stepper.reword_program(source));
        }
    }

    pub fn run(&mut self) {
        if let Some(source) = self.source_or_refuse() {
            self.stepper_for(&source).run_program(source);
        }
    }

    pub fn start_check(&mut self) {
        if self.source_or_refuse().is_some() {
            self.check = CheckStatus::Checking { share: 0.0 };
        }
    }

    pub fn cancel_check(&mut self) {
        self.check = CheckStatus::Unasked;
    }

    pub fn due(&self) -> Option<CheckProgram> {
        let is_checking = matches!(self.check, CheckStatus::Checking { .. });
        self.source()
            .filter(|_| is_checking)
            .cloned()
            .map(CheckProgram)
    }

    pub fn receive(&mut self, job: &CheckProgram, update: Update<Result<Finding, Refusal>>) {
        if self.due().as_ref() != Some(job) {
            return;
        }
        self.check = CheckStatus::Unasked;

        match update {
            Update::Progress(progress) => {
                self.check = CheckStatus::Checking {
                    share: progress.fraction,
                }
            }
            Update::Done(Ok(finding)) => self.show(job.0.clone(), finding),
            Update::Done(Err(refusal)) => self.notice = Some(SortNotice::Refused(refusal)),
            Update::Failed(failure) => self.notice = Some(SortNotice::Failed(failure)),
        }
    }

    /// The stage follows, so that it never has the verdict of an older text beside the finding.
    fn show(&mut self, source: Source, finding: Finding) {
        if let Finding::Failed { trial, run } = &finding {
            let own = match self
                .displaced
                .clone()
                .filter(|_| self.is_on_a_counterexample())
            {
                Some((own, _)) => own,
                None => self.stepper_for(&source).request().settings.clone(),
            };
            self.displaced = Some((own, trial.keys.clone()));

            let step = run.verdict().map_or(0, |verdict| verdict.step);
            self.stepper_for(&source).run_trial(source, trial, step);
        } else if self.is_on_a_counterexample() {
            self.run();
            self.restore_input();
        } else if self.current_run().is_none() {
            self.run();
        }
        self.check = CheckStatus::Found(Shared::new(finding));
    }

    /// The link that opens a file's text, which is None if there is no text in it to mend.
    pub fn take_file(&mut self, name: String, bytes: Option<&[u8]>) -> Option<Link> {
        let Some(bytes) = bytes else {
            self.notice = Some(SortNotice::Unreadable(name));
            return None;
        };
        let text = write_link::text_of_file(bytes);
        match Source::read(&text) {
            Err(
                mistake @ Mistake {
                    cause: Cause::TooLong | Cause::NotText,
                    ..
                },
            ) => {
                self.notice = Some(SortNotice::Refused(mistake.into()));
                None
            }
            _ => Some(write_link::to_text(&text, &Parameters::default())),
        }
    }

    fn source_or_refuse(&mut self) -> Option<Source> {
        self.notice = None;
        self.refusals += usize::from(self.reading.is_err());
        self.source().cloned()
    }

    fn stepper_for(&mut self, source: &Source) -> &mut Stepper {
        self.stepper.get_or_insert_with(|| {
            let (link, ignored) = SortLink::read_for(source.clone().into(), &self.opening);
            Stepper::at(link, ignored)
        })
    }
}
