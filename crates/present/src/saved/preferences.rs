//! The language and theme that the user chose, and what else is kept in local storage.

use lockstep_common::Named;

use super::parameters::Parameters;
use crate::scene::token::Theme;
use crate::text::Lang;

pub const PREFERENCES_KEY: &str = "lockstep.preferences";
/// Where the class finds Lockstep, for links shared from a local file.
pub const PUBLIC_ADDRESS_KEY: &str = "lockstep.public-address";
/// The parameters of the explorer's last link.
pub const LAST_EXPLORED_KEY: &str = "lockstep.coflows";

pub fn read_public_address(stored: &str) -> String {
    Parameters::from_stored(stored)
        .take("address")
        .unwrap_or_default()
}

pub fn stored_public_address(address: &str) -> String {
    Parameters::from_iter([("address", address)]).to_stored()
}

/// What has not been chosen follows the browser.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

impl Preferences {
    /// Takes them out of a link, which uses the same names.
    pub fn take_from(parameters: &mut Parameters) -> Preferences {
        Preferences {
            lang: parameters.take("lang").and_then(|id| Lang::from_id(&id)),
            theme: parameters.take("theme").and_then(|id| Theme::from_id(&id)),
        }
    }

    pub fn read(stored: &str) -> Preferences {
        Preferences::take_from(&mut Parameters::from_stored(stored))
    }

    pub fn stored(self) -> String {
        Parameters::default()
            .with("lang", self.lang.map(Lang::id))
            .with("theme", self.theme.map(Theme::id))
            .to_stored()
    }

    pub fn or(self, other: Preferences) -> Preferences {
        Preferences {
            lang: self.lang.or(other.lang),
            theme: self.theme.or(other.theme),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_and_is_written_back_the_same() {
        let stored = "#/1?lang=es&theme=dark";
        let chosen = Preferences {
            lang: Some(Lang::Es),
            theme: Some(Theme::Dark),
        };

        assert_eq!(Preferences::read(stored), chosen);
        assert_eq!(chosen.stored(), stored);
    }
}
