//! The parameters of the explorer's last link, which a bare link goes back to.

use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::preferences::LAST_EXPLORED_KEY;

use crate::app::browser::local_storage;

pub(crate) fn get() -> Parameters {
    Parameters::from_stored(&local_storage::get(LAST_EXPLORED_KEY).unwrap_or_default())
}

pub(super) fn set(parameters: &Parameters) {
    local_storage::set(LAST_EXPLORED_KEY, &parameters.to_stored());
}
