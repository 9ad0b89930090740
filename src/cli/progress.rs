//! A progress bar on a terminal's standard error, and each stage's time when asked.

#![expect(clippy::disallowed_methods, reason = "the command line is where clocks belong")]

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Context;
use crate::coflow::observer::{Progress, Stage};
use crate::text::Worded;

const STEPS: f32 = 1000.0;

/// Hidden unless standard error is a terminal.
pub(super) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed:>4}  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub(super) struct StageDisplay {
    context: Context,
    bar: ProgressBar,
    times: Vec<(Stage, Duration)>,
    current: Option<(Stage, Instant)>,
}

impl StageDisplay {
    pub(super) fn new(context: Context) -> Self {
        Self { context, bar: bar(STEPS as u64), times: Vec::new(), current: None }
    }

    pub(super) fn show(&mut self, progress: Progress) {
        if self.current.is_none_or(|(stage, _)| stage != progress.stage) {
            self.close_stage();
            self.current = Some((progress.stage, Instant::now()));
            self.bar.set_message(progress.stage.words(self.context.lang));
        }
        self.bar.set_position((progress.fraction * STEPS) as u64);
    }

    fn close_stage(&mut self) {
        let Some((stage, since)) = self.current.take() else { return };
        match self.times.iter_mut().find(|(other, _)| *other == stage) {
            Some((_, time)) => *time += since.elapsed(),
            None => self.times.push((stage, since.elapsed())),
        }
    }
}

impl Drop for StageDisplay {
    fn drop(&mut self) {
        self.close_stage();
        self.bar.finish_and_clear();
        for (stage, time) in self.times.iter().filter(|_| self.context.timings) {
            let _ = writeln!(std::io::stderr(), "{:9.3} s  {}", time.as_secs_f64(), stage.words(self.context.lang));
        }
    }
}
