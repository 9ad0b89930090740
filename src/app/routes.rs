//! Which page a link opens. The site has two builds of the page, and each carries only the pages that its table names.

use super::handover::Handover;
use super::prelude::*;
use super::shell::section;
use super::{coflows, home, sorting, teaching};

/// Takes the link and the number of the visit, which makes each visit a new page.
pub(crate) type Routes = fn(&Link, usize) -> Html;

pub(crate) fn every_page(link: &Link, visit: usize) -> Html {
    match (section(link), link.clone()) {
        ("sort", link) => html! { <sorting::SortPage key={visit} {link} /> },
        ("cost", link) => html! { <sorting::CostPage key={visit} {link} /> },
        ("compare", link) => html! { <sorting::ComparePage key={visit} {link} /> },
        ("coflows", link) => html! { <coflows::ExplorerPage key={visit} {link} /> },
        ("explain", link) => html! { <coflows::ExplainPage key={visit} {link} /> },
        ("experiments", link) => html! { <coflows::ExperimentsPage key={visit} {link} /> },
        ("lessons", link) => html! { <teaching::LessonsPage key={visit} {link} /> },
        ("practice", link) => html! { <teaching::PracticePage key={visit} {link} /> },
        ("print", link) => html! { <teaching::PrintPage key={visit} {link} /> },
        (_, link) => html! { <home::HomePage key={visit} {link} /> },
    }
}

/// The pages that most visits begin on. `static/start.js` starts this build for the same links.
pub(crate) fn first_pages(link: &Link, visit: usize) -> Html {
    match (section(link), link.clone()) {
        ("sort", link) => html! { <sorting::SortPage key={visit} {link} /> },
        ("", link) => html! { <home::HomePage key={visit} {link} /> },
        _ => html! { <Handover key={visit} /> },
    }
}
