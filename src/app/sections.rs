//! The app's sections and their pages, and the tabs that lead to them.

use lockstep_present::saved::route::Topic;
use lockstep_present::text::page::author::MY_LESSON;
use lockstep_present::text::page::coflows::{EXPLAIN, EXPLORE};
use lockstep_present::text::page::lessons::{COURSE, LESSONS};
use lockstep_present::text::page::measure::MEASURE;
use lockstep_present::text::page::purposes;
use lockstep_present::text::page::sorting::{COMPARE, COST, STEP_THROUGH};
use lockstep_present::text::page::write::WRITE;
use lockstep_state::left_off::{ANY_SORT, tab_of};

use super::prelude::*;

pub(super) struct Section {
    pub name: Phrase,
    /// The section's own tab goes to the first.
    pub pages: &'static [Page],
}

pub(super) struct Page {
    pub route: Route,
    pub name: Phrase,
    pub purpose: Phrase,
}

const DECISIONS: Route = Route::Steps(Topic::Scheduler);

pub(super) const SECTIONS: &[Section] = &[
    Section {
        name: common::SORTING,
        pages: &[
            page(ANY_SORT, STEP_THROUGH, purposes::STEP_THROUGH),
            page(Route::Cost, COST, purposes::COST),
            page(Route::Compare, COMPARE, purposes::COMPARE),
            page(Route::Write, WRITE, purposes::WRITE),
            page(Route::Measure, MEASURE, purposes::MEASURE),
        ],
    },
    Section {
        name: common::COFLOWS,
        pages: &[
            page(Route::Coflows, EXPLORE, purposes::EXPLORE),
            page(DECISIONS, EXPLAIN, purposes::EXPLAIN),
            page(
                Route::Experiments,
                common::EXPERIMENTS,
                purposes::EXPERIMENTS,
            ),
        ],
    },
    Section {
        name: LESSONS,
        pages: &[
            page(Route::Lessons, COURSE, purposes::COURSE),
            page(Route::Author, MY_LESSON, purposes::MY_LESSON),
        ],
    },
];

const fn page(route: Route, name: Phrase, purpose: Phrase) -> Page {
    Page {
        route,
        name,
        purpose,
    }
}

impl Section {
    /// Practice and paper have no tab, and go with the run that they are about.
    fn holds(&self, route: &Route) -> bool {
        let route = match route {
            Route::Practice(topic) | Route::Print(topic) => &Route::Steps(topic.clone()),
            other => other,
        };
        self.pages.iter().any(|page| page.route == *tab_of(route))
    }
}

impl Page {
    /// `here` is the route that is open.
    pub(super) fn tab(&self, here: &Route, on_follow: &Callback<Route>, lang: Lang) -> Html {
        html! {
            <a
                href={Link::to(self.route.clone()).fragment()}
                title={self.purpose.of(lang)}
                aria-current={(self.route == *tab_of(here)).then_some("page")}
                onclick={self.on_plain_click(on_follow)}
            >
                { self.name.of(lang) }
            </a>
        }
    }

    /// Any other click opens the bare link elsewhere, as the browser does.
    fn on_plain_click(&self, on_follow: &Callback<Route>) -> Callback<MouseEvent> {
        let route = self.route.clone();
        let on_follow = on_follow.clone();
        Callback::from(move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                on_follow.emit(route.clone());
            }
        })
    }
}

/// A tab for each section, and for each page of the one that is open.
pub(super) fn navigation(here: &Route, on_follow: &Callback<Route>, lang: Lang) -> Html {
    let section_tab = |section: &Section| {
        let first = &section.pages[0];
        html! {
            <a
                href={Link::to(first.route.clone()).fragment()}
                aria-current={section.holds(here).then_some("page")}
                onclick={first.on_plain_click(on_follow)}
            >
                { section.name.of(lang) }
            </a>
        }
    };

    html! {
        <nav aria-label={common::SECTIONS.of(lang)}>
            { for SECTIONS.iter().map(section_tab) }
            if let Some(open) = SECTIONS.iter().find(|section| section.holds(here)) {
                <div class="segmented">{ for open.pages.iter().map(|page| page.tab(here, on_follow, lang)) }</div>
            }
        </nav>
    }
}
