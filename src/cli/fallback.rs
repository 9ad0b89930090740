//! Runs a job on a thread of its own, and runs it again with `saddle` if minilp panics or stalls.

#![expect(clippy::disallowed_methods, reason = "the command line is where threads belong")]

use std::cell::Cell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{panic, thread};

use crate::coflow::choice::LpSolver;
use crate::job::schedule::{MINILP_PATIENCE_MS, Progress, Settings, Stage};

thread_local! {
    static IS_IN_MINILP: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn run<T: Send + 'static>(
    settings: Settings,
    job: impl Fn(Settings, &mut dyn FnMut(Progress)) -> T + Send + Sync + 'static,
    on_progress: &mut dyn FnMut(Progress),
) -> T {
    run_with_patience(Duration::from_millis(MINILP_PATIENCE_MS.into()), settings, job, on_progress)
}

fn run_with_patience<T: Send + 'static>(
    patience: Duration,
    mut settings: Settings,
    job: impl Fn(Settings, &mut dyn FnMut(Progress)) -> T + Send + Sync + 'static,
    on_progress: &mut dyn FnMut(Progress),
) -> T {
    silence_minilp_panics();
    let job = Arc::new(job);
    loop {
        let (sender, reports) = mpsc::channel();
        let (job, asked) = (Arc::clone(&job), settings.clone());
        let worker = thread::spawn(move || {
            job(asked, &mut |progress| {
                IS_IN_MINILP.set(progress.stage == Stage::Minilp);
                // A stalled thread cannot be stopped, but one that wakes up after it was given up on can stop itself.
                if sender.send(progress).is_err() {
                    panic::resume_unwind(Box::new(()));
                }
            })
        });
        let mut is_in_minilp = false;
        let ending = loop {
            match reports.recv_timeout(if is_in_minilp { patience } else { Duration::MAX }) {
                Ok(progress) => {
                    is_in_minilp = progress.stage == Stage::Minilp;
                    on_progress(progress);
                }
                Err(ending) => break ending,
            }
        };
        match (ending == RecvTimeoutError::Disconnected).then(|| worker.join()) {
            Some(Ok(result)) => return result,
            Some(Err(payload)) if !is_in_minilp => panic::resume_unwind(payload),
            _ => settings.lp_solver = LpSolver::Saddle,
        }
    }
}

fn silence_minilp_panics() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_IN_MINILP.get() {
                usual(info);
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coflow::samples::Sample;
    use crate::job::schedule::{Limits, Outcome, Request, Source, schedule};

    /// The real job, with `fault` striking as it enters `stage`.
    fn with_fault(stage: Stage, patience: Duration, fault: fn()) -> Outcome {
        let job = move |settings, on_progress: &mut dyn FnMut(Progress)| {
            let request = Request::new(settings, Limits::COMMAND_LINE);
            schedule(&Source::Sample(Sample::Classroom), request, &mut |progress| {
                on_progress(progress);
                if progress.stage == stage {
                    fault();
                }
            })
        };
        run_with_patience(patience, Settings::default(), job, &mut |_| {}).unwrap()
    }

    fn solvers(outcome: Outcome) -> (LpSolver, LpSolver) {
        (outcome.settings.lp_solver, outcome.ordering.lp.unwrap().solver)
    }

    #[test]
    fn a_sound_minilp_is_kept() {
        assert_eq!(solvers(with_fault(Stage::Minilp, Duration::MAX, || {})), (LpSolver::Auto, LpSolver::Minilp));
    }

    #[test]
    fn after_a_panic_in_minilp_saddle_runs_and_the_settings_say_so() {
        let outcome = with_fault(Stage::Minilp, Duration::MAX, || panic!("singular basis"));
        assert_eq!(solvers(outcome), (LpSolver::Saddle, LpSolver::Saddle));
    }

    #[test]
    fn after_a_stall_in_minilp_saddle_runs_and_the_settings_say_so() {
        let stall = || loop {
            thread::park();
        };
        assert_eq!(
            solvers(with_fault(Stage::Minilp, Duration::from_millis(10), stall)),
            (LpSolver::Saddle, LpSolver::Saddle)
        );
    }

    #[test]
    #[should_panic = "elsewhere"]
    fn any_other_panic_is_not_hidden() {
        with_fault(Stage::Verifying, Duration::MAX, || panic!("elsewhere"));
    }
}
