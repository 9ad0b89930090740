//! Which page each route opens.

use lockstep_present::saved::route::Topic;

use super::coflows::{ExperimentsPage, ExplainPage, ExplorerPage};
use super::home::HomePage;
use super::lessons::{AuthorPage, LessonList, LessonPage};
use super::prelude::*;
use super::sorting::{ComparePage, CostPage, MeasurePage, SortPage};
use super::teaching::{PracticePage, PrintPage};
use super::writing::WritePage;

pub(super) fn page_for(Link { route, parameters }: Link) -> Html {
    match route {
        Route::Home => html! { <HomePage /> },
        Route::Unknown(path) => html! { <HomePage unknown_path={path} /> },
        Route::Steps(Topic::Sort(path)) => html! { <SortPage {path} {parameters} /> },
        Route::Steps(Topic::Scheduler) => html! { <ExplainPage {parameters} /> },
        Route::Cost => html! { <CostPage {parameters} /> },
        Route::Compare => html! { <ComparePage {parameters} /> },
        Route::Write => html! { <WritePage {parameters} /> },
        Route::Measure => html! { <MeasurePage {parameters} /> },
        Route::Coflows => html! { <ExplorerPage {parameters} /> },
        Route::Experiments => html! { <ExperimentsPage {parameters} /> },
        Route::Lessons => html! { <LessonList /> },
        Route::Author => html! { <AuthorPage /> },
        Route::Lesson(id) => html! { <LessonPage {id} {parameters} /> },
        Route::Practice(topic) => html! { <PracticePage {topic} {parameters} /> },
        Route::Print(topic) => html! { <PrintPage {topic} {parameters} /> },
    }
}
