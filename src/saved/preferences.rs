//! The language and theme that the user chose, as they are kept in the browser.

use crate::scene::token::Theme;
use crate::text::Lang;

use super::link::Link;

pub(crate) const STORAGE_KEY: &str = "lockstep.preferences";

/// Where the class finds Lockstep, for links shared from a local file.
pub(crate) const PUBLIC_ADDRESS_KEY: &str = "lockstep.public-address";

pub(crate) fn read_public_address(stored: &str) -> String {
    Link::parse(stored).take("address").unwrap_or_default()
}

pub(crate) fn stored_public_address(address: &str) -> String {
    Link::new("1", vec![]).with("address", Some(address)).fragment()
}

/// What has not been chosen follows the browser.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

impl Preferences {
    /// Takes them out of a link, which uses the same names.
    pub(crate) fn take_from(link: &mut Link) -> Preferences {
        let theme =
            link.take("theme").and_then(|id| [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.id() == id));
        Preferences { lang: link.take("lang").and_then(|code| Lang::from_code(&code)), theme }
    }

    pub(crate) fn read(stored: &str) -> Preferences {
        Preferences::take_from(&mut Link::parse(stored))
    }

    pub(crate) fn stored(self) -> String {
        Link::new("1", vec![])
            .with("lang", self.lang.map(Lang::code))
            .with("theme", self.theme.map(Theme::id))
            .fragment()
    }

    pub(crate) fn or(self, other: Preferences) -> Preferences {
        Preferences { lang: self.lang.or(other.lang), theme: self.theme.or(other.theme) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_still_opens() {
        let chosen = Preferences { lang: Some(Lang::Es), theme: Some(Theme::Dark) };
        assert_eq!(
            (Preferences::read("#/1?lang=es&theme=dark"), Preferences::read(&chosen.stored())),
            (chosen, chosen)
        );
    }
}
