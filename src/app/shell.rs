//! What every page can ask of the frame around it: the language, the theme and the mode.

use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::preferences::Preferences;
use lockstep_present::scene::sorting::{Density, Viewpoint};
use lockstep_present::scene::token::Theme;
use lockstep_present::text::Lang;
use lockstep_state::shell::Mode;
use yew::prelude::*;

use super::browser::address;

#[derive(Clone, PartialEq)]
pub(crate) struct Shell {
    pub lang: Lang,
    pub theme: Theme,
    pub mode: Mode,
    pub on_choose: Callback<Preferences>,
    pub on_present: Callback<bool>,
}

/// A page reads its link once, when it opens. A new link opens the page afresh.
#[derive(Properties, PartialEq)]
pub(crate) struct PageProps {
    pub parameters: Parameters,
}

impl Shell {
    /// With nothing followed or inspected.
    pub(crate) fn viewpoint(&self) -> Viewpoint {
        let density = if self.mode.is_presenting {
            Density::Presenter
        } else {
            Density::Desk
        };
        Viewpoint {
            density,
            lang: self.lang,
            ..Viewpoint::default()
        }
    }
}

#[hook]
pub(crate) fn use_shell() -> Shell {
    use_context().expect("every component is inside the root")
}

/// Makes `link` the page's address, whenever there is one.
#[hook]
pub(crate) fn use_address(link: Option<Link>) {
    let mode = use_shell().mode;
    use_effect_with(link.map(|link| mode.address_of(link)), |link| {
        if let Some(link) = link {
            address::follow_page(link.fragment(), link.has_own_input());
        }
    });
}

/// The same for a state that may yet be refused, and so is none for Back to return to.
#[hook]
pub(crate) fn use_passing_address(link: Option<Link>) {
    let mode = use_shell().mode;
    use_effect_with(link.map(|link| mode.address_of(link)), |link| {
        if let Some(link) = link {
            address::replace(link.fragment());
        }
    });
}
