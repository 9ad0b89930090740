//! A lesson on paper: each slide's text, and its view at its first and its last stop.

use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::lesson::Slide;
use lockstep_present::text::page::lessons as words;
use lockstep_state::lessons::{RunShow, Show, Slideshow};

use super::prose::prose;
use super::slide::told;
use crate::app::coflows::gantt_poster;
use crate::app::figure::still;
use crate::app::prelude::*;
use crate::app::sorting::{CostExhibit, lanes, race_verdict};

/// A figure is drawn at its printed size, so that its labels can be read.
const HALF_THE_PAGE: Point = point(340.0, 260.0);
const ACROSS_THE_PAGE: Point = point(700.0, 300.0);

pub(super) fn handout(show: &Slideshow, has_notes: bool, lang: Lang) -> Html {
    let section = |(place, (slide, own)): (usize, (&Slide, &Show))| {
        // The homework has sheets of its own.
        if matches!(own, Show::Question(_)) {
            return Html::default();
        }
        let text = slide.prose(lang);
        html! {
            <section class="handout-slide">
                if place == 0 { <h1><span>{ prose(&text.title) }</span><small>{ "Lockstep" }</small></h1> }
                if place > 0 { <h2>{ format!("{}. ", place + 1) }{ prose(&text.title) }</h2> }
                <div class="prose">{ prose(&text.body) }</div>
                { told(&show.mistakes_on(place), lang) }
                { exhibit(own, lang) }
                if has_notes && !text.notes.is_empty() {
                    <aside class="speaker-notes"><b>{ words::NOTES.of(lang) }</b><div class="prose">{ prose(&text.notes) }</div></aside>
                }
            </section>
        }
    };
    let slides = show.lesson().slides.iter().zip(show.shows());
    html! { <article class="paper">{ for slides.enumerate().map(section) }</article> }
}

fn exhibit(show: &Show, lang: Lang) -> Html {
    match show {
        Show::Run(run, steps) => panels(run, steps, lang),
        Show::Race(runners, ticks) => {
            html! { <>{ lanes(runners, ticks[ticks.len() - 1], 1.0) }{ race_verdict(runners, lang) }</> }
        }
        Show::Gantt(gantt) => still(&gantt_poster(gantt, lang)),
        Show::Cost(cost) => {
            html! { <CostExhibit show={cost.clone()} is_shown=true is_near=true /> }
        }
        Show::Measure(_) => html! { <p class="hint">{ words::MEASURED_LIVE.of(lang) }</p> },
        Show::Waiting => warning(words::NOT_MADE.of(lang)),
        Show::Nothing | Show::Unfit(_) | Show::Question(_) => Html::default(),
    }
}

/// A few stops are all shown, and of many only the ends. A second view is shown at the last.
fn panels(run: &RunShow, steps: &[usize], lang: Lang) -> Html {
    const MOST_PANELS: usize = 6;

    let viewpoint = Viewpoint {
        lang,
        followed: run.followed,
        inspected: run.inspected,
        ..Viewpoint::default()
    };
    let walkthrough = &run.walkthrough;
    let last = steps[steps.len() - 1];
    let stops = match (steps.len(), run.staging.second) {
        (..=MOST_PANELS, _) => steps.to_vec(),
        (_, Some(_)) => vec![last],
        (_, None) => vec![steps[0], last],
    };
    let mut shown = Vec::from_iter(stops.into_iter().map(|step| (run.staging.first, step)));
    shown.extend(run.staging.second.map(|second| (second, last)));

    let is_wide = shown.len() == 1 || walkthrough.least_height(HALF_THE_PAGE.x) > HALF_THE_PAGE.y;
    let usual = if is_wide {
        ACROSS_THE_PAGE
    } else {
        HALF_THE_PAGE
    };
    let size = point(usual.x, usual.y.max(walkthrough.least_height(usual.x)));
    let panel = |(view, step)| {
        let is_told = view == run.staging.first;
        html! {
            <li>
                { still(&walkthrough.view(view, step, viewpoint, size)) }
                if is_told { <p><strong>{ format!("{step}. ") }</strong>{ marked(&walkthrough.sentence(step, lang)) }</p> }
            </li>
        }
    };
    html! { <ol class={classes!("panels-of-paper", is_wide.then_some("wide"))}>{ for shown.into_iter().map(panel) }</ol> }
}
