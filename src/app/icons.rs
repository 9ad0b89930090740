//! Line icons on a 24 × 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const FIRST: Icon = Icon("M6 6v12M18 6l-6 6 6 6");
    pub(crate) const BACK: Icon = Icon("M15 6l-6 6 6 6");
    pub(crate) const NEXT: Icon = Icon("M9 6l6 6-6 6");
    pub(crate) const PLAY: Icon = Icon("M8 6v12l10-6zM10 9v6l5-3zM11 12h2");
    pub(crate) const PAUSE: Icon = Icon("M8 6v12h1V6zM15 6v12h1V6z");
    pub(crate) const ARROW: Icon = Icon("M5 12h14M13 6l6 6-6 6");
    pub(crate) const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
    pub(crate) const PLUS: Icon = Icon("M12 6v12M6 12h12");
    pub(crate) const MINUS: Icon = Icon("M6 12h12");
    pub(crate) const TICK: Icon = Icon("M5 13l4.5 4.5L19 7");
    pub(crate) const WARNING: Icon = Icon("M12 4l9 16H3zM12 10v4M12 17v.1");
    pub(crate) const MOON: Icon = Icon("M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5z");
    pub(crate) const SUN: Icon = Icon(
        "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
    );
    pub(crate) const SHARE: Icon = Icon("M12 15V4M8 8l4-4 4 4M5 12v8h14v-8");
    pub(crate) const DOWNLOAD: Icon = Icon("M12 4v11M8 11l4 4 4-4M5 20h14");
    pub(crate) const SCREEN: Icon = Icon("M4 5h16v11H4zM12 16v4M8 20h8");
    pub(crate) const SHUFFLE: Icon = Icon("M19 12a7 7 0 1 1-2.2-5.1L19 9M19 4v5h-5");
    pub(crate) const FILE: Icon = Icon("M6 3h8l5 5v13H6zM14 3v5h5");
    pub(crate) const SLIDERS: Icon = Icon("M4 8h9M17 8h3M17 5v6M4 16h3M11 16h9M7 13v6");
    pub(crate) const ENLARGE: Icon = Icon("M14 5h5v5M19 5l-6 6M10 19H5v-5M5 19l6-6");
    pub(crate) const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
    pub(crate) const HELP: Icon = Icon("M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1");
    pub(crate) const FIT: Icon = Icon("M4 6v12M20 6v12M8 12h8M10 9l-3 3 3 3M14 9l3 3-3 3");
}

pub(crate) fn icon(Icon(path): Icon) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

pub(crate) fn logo() -> Html {
    html! {
        <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M1 5h22M1 12h22M1 19h22M8 5v7" />
            <path class="knot" d="M8 5h0M8 12h0" />
            <path class="act" d="M16 12v7" />
            <path class="act knot" d="M16 12h0M16 19h0" />
        </svg>
    }
}
