//! A progress bar on a terminal's standard error, and each stage's time when asked.

#![expect(
    clippy::disallowed_methods,
    reason = "the command line is where clocks belong"
)]

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_present::text::{Lang, Worded};

use super::context::Context;

/// The bar counts a stage in this many parts.
const PARTS: f32 = 1000.0;

/// Hidden unless standard error is a terminal.
pub(super) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed:>4}  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Shows the stages of `work`, and clears the bar before anything else is printed.
pub(super) fn with_progress<T>(
    context: Context,
    work: impl FnOnce(&mut dyn FnMut(Progress)) -> T,
) -> T {
    let bar = bar(PARTS as u64);
    let mut stopwatch = Stopwatch::default();

    let result = work(&mut |Progress { stage, fraction }| {
        if !stopwatch.is_timing(stage) {
            stopwatch.start(stage);
            bar.set_message(stage.words(context.lang));
        }
        bar.set_position((fraction * PARTS) as u64);
    });

    stopwatch.stop();
    bar.finish_and_clear();
    if context.timings {
        stopwatch.print(context.lang);
    }
    result
}

#[derive(Default)]
struct Stopwatch {
    /// In the order in which the stages first began. One that comes back adds to its time.
    times: Vec<(Stage, Duration)>,
    running: Option<(Stage, Instant)>,
}

impl Stopwatch {
    fn is_timing(&self, stage: Stage) -> bool {
        self.running.is_some_and(|(running, _)| running == stage)
    }

    fn start(&mut self, stage: Stage) {
        self.stop();
        self.running = Some((stage, Instant::now()));
    }

    fn stop(&mut self) {
        let Some((stage, since)) = self.running.take() else {
            return;
        };
        match self.times.iter_mut().find(|(other, _)| *other == stage) {
            Some((_, time)) => *time += since.elapsed(),
            None => self.times.push((stage, since.elapsed())),
        }
    }

    fn print(&self, lang: Lang) {
        for (stage, time) in &self.times {
            let seconds = time.as_secs_f64();
            let _ = writeln!(std::io::stderr(), "{seconds:9.3} s  {}", stage.words(lang));
        }
    }
}
