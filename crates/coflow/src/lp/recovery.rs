//! minilp can panic or stall. This is all that is done about it.
//!
//! Natively it runs on a thread that can be given up on, and no caller sees the failure. Wasm has
//! no threads and cannot unwind, so there the worker is ended from outside, and its job runs again
//! as [`patience_in`] and [`give_up_on_minilp`] say.

use std::time::Duration;

use crate::choice::LpSolver;
use crate::observer::Stage;
use crate::settings::Settings;

/// The only clock that can change a result.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

/// How long a worker may stay in `stage`, if it is one in which it can stall or die.
pub fn patience_in(stage: Stage) -> Option<Duration> {
    (stage == Stage::Minilp).then_some(PATIENCE)
}

/// Makes `settings` fit for a second try.
pub fn give_up_on_minilp(settings: &mut Settings) {
    settings.lp_solver = LpSolver::Saddle;
}

/// The work panicked, or outlasted our patience.
pub(super) struct Failed;

#[cfg(target_arch = "wasm32")]
pub(super) fn guarded<T>(_patience: Duration, work: impl FnOnce() -> T) -> Result<T, Failed> {
    Ok(work())
}

/// A thread cannot be stopped, so one that has stalled is left to run until the process ends.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn guarded<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failed> {
    use std::sync::{Once, mpsc};
    use std::{panic, thread};

    const THREAD_NAME: &str = "minilp";

    // A panic that is recovered from should not be printed. Any other is, as before.
    static SILENCED: Once = Once::new();
    SILENCED.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() != Some(THREAD_NAME) {
                usual_hook(info);
            }
        }));
    });

    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .name(THREAD_NAME.into())
        .spawn(move || _ = sender.send(work()))
        .map_err(|_| Failed)?;

    // A panic drops the sender, which ends the wait at once.
    receiver.recv_timeout(patience).map_err(|_| Failed)
}
