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
    let Route::Steps(topic) = &run.route else {
        return Html::default();
    };
    let parameters = run.parameters.clone().without(&PLACE_PARAMETERS);
    let practice = Link::new(Route::Practice(topic.clone()), parameters.clone());
    let print = Link::new(Route::Print(topic.clone()), parameters);

    html! {
        <>
            { link_button(&practice, words::PRACTICE, lang) }
            { link_button(&print, words::PRINT, lang) }
        </>
    }
}
