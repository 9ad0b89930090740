//! The settings of a schedule.

use lockstep_coflow::refusal::{Cause, Refusal};
use lockstep_coflow::settings::{self, Scope, Setting};

use super::error::{Error, Reason};

/// The method, the network and the shaping of the workload. The defaults are the command line's.
///
/// ```
/// use lockstep::{Error, Settings};
///
/// let settings = Settings::default().set("method", "earliest-finish")?.set("release", "zero")?;
///
/// assert!(matches!(settings.set("delta", "-1"), Err(Error::Setting(_))));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(super) settings::Settings);

impl Settings {
    /// With one setting changed. The names and values are those of the flags of `lockstep
    /// schedule`, but for those that say how a file is read, which belong to
    /// [`Trace::read_with`](crate::Trace::read_with).
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, Error> {
        let refuse = |refusal| Error::Setting(Reason::of_coflow(refusal));

        let setting = Setting::named(name).map_err(refuse)?;
        if setting.scope() == Scope::Reading {
            // By the time that these settings are used, the trace has been read.
            return Err(refuse(Refusal::quoting(name, Cause::UnknownSetting)));
        }
        self.0.set(setting, value).map_err(refuse)?;
        Ok(self)
    }
}
