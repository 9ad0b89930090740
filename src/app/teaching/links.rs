//! The links between a run's own page, its practice and its printed sheets.

use lockstep_present::saved::route::Topic;
use lockstep_present::saved::sort_link::PLACE_PARAMETERS;
use lockstep_present::text::page::teaching as words;

use crate::app::prelude::*;

/// The properties of a page that is about one run.
#[derive(Properties, PartialEq)]
pub(crate) struct TopicProps {
    pub topic: Topic,
    pub parameters: Parameters,
}

/// `run` is the link to a run's own page.
pub(crate) fn practice_and_print_links(run: &Link, lang: Lang) -> Html {
    html! {
        <>
            if let Some(link) = practice_link(run) { { link_button(&link, words::PRACTICE, lang) } }
            if let Some(link) = about(run, Route::Print) { { link_button(&link, words::PRINT, lang) } }
        </>
    }
}

pub(crate) fn practice_link(run: &Link) -> Option<Link> {
    about(run, Route::Practice)
}

/// To a `page` about the same run.
fn about(run: &Link, page: fn(Topic) -> Route) -> Option<Link> {
    let Route::Steps(topic) = &run.route else {
        return None;
    };
    let parameters = run.parameters.clone().without(&PLACE_PARAMETERS);
    Some(Link::new(page(topic.clone()), parameters))
}
