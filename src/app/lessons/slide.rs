//! The slide that a slideshow is on, and the bar that moves through it.

use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::lesson::{Lesson, Mistake};
use lockstep_present::text::page::lessons as words;
use lockstep_state::lessons::{LibraryStatus, Show, SlidePlace, Slideshow};

use super::prose::prose;
use super::question::QuestionSlide;
use super::run_exhibit::run_exhibit;
use crate::app::coflows::GanttExhibit;
use crate::app::prelude::*;
use crate::app::sorting::{CostExhibit, MeasureExhibit, lanes, race_verdict};
use crate::app::transport::Transport;

/// A cost study starts to count this many slides before its own.
const SLIDES_AHEAD: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    /// Sees the answers to its questions.
    Author,
    Reader,
    /// Sees a mistake only where it has cost a slide its view.
    Hall,
}

pub(super) fn slide(store: &Store<Slideshow>, audience: Audience, viewpoint: Viewpoint) -> Html {
    let lang = viewpoint.lang;
    store.read(|show| {
        let place = show.place().slide;
        let slide = &show.lesson().slides[place];
        let text = slide.prose(lang);

        let is_whole = slide.has_its_content() && !matches!(show.shows()[place], Show::Unfit(_));
        let mut mistakes = show.mistakes_on(place);
        mistakes.retain(|_| !is_whole || audience == Audience::Reader);

        let has_only_text = matches!(show.shows()[place], Show::Nothing);
        let class = classes!("slide", has_only_text.then_some("only-text"), (has_only_text && slide.is_a_title).then_some("title-slide"));
        html! {
            <article {class} data-testid="slide" data-last={show.playback().is_at_end().to_string()}>
                if !text.title.is_empty() { <h1>{ prose(&text.title) }</h1> }
                if !text.body.is_empty() { <div class="prose" tabindex="0">{ prose(&text.body) }</div> }
                { told(&mistakes, lang) }
                { keyed(place, content(show, store, audience, viewpoint)) }
                { lasting_exhibits(show) }
            </article>
        }
    })
}

pub(super) fn told(mistakes: &[Mistake], lang: Lang) -> Html {
    const MOST_TOLD: usize = 3;

    let told = |mistake: &Mistake| {
        html! { <p class="note error" role="alert">{ icon(Icon::WARNING) }{ mistake.words(lang) }</p> }
    };
    mistakes.iter().take(MOST_TOLD).map(told).collect()
}

fn content(
    show: &Slideshow,
    store: &Store<Slideshow>,
    audience: Audience,
    viewpoint: Viewpoint,
) -> Html {
    let SlidePlace { slide, step } = show.place();
    let speed = show.playback().speed();
    let lang = viewpoint.lang;

    match &show.shows()[slide] {
        Show::Run(run, _) => run_exhibit(run, step, speed, viewpoint),
        Show::Race(runners, _) => {
            html! { <>{ lanes(runners, step, speed) }{ race_verdict(runners, lang) }</> }
        }
        Show::Gantt(gantt) => {
            // An edit of its link starts it afresh, at the link's window.
            let key = Link::new(Route::Coflows, gantt.link.parameters()).fragment();
            html! { <>{ for [html! { <GanttExhibit {key} show={(**gantt).clone()} /> }] }</> }
        }
        &Show::Question(task) => {
            let on_next = show
                .next_question()
                .map(|next| store.action(move |show| show.go_to_slide(next)));
            html! { <QuestionSlide lesson={show.lesson().clone()} {task} tells_the_answer={audience == Audience::Author} {on_next} /> }
        }
        Show::Waiting if show.status() == LibraryStatus::Cancelled => {
            warning(words::NOT_MADE.of(lang))
        }
        Show::Nothing | Show::Waiting | Show::Unfit(_) | Show::Cost(_) | Show::Measure(_) => {
            Html::default()
        }
    }
}

/// Those that do their own work stay in the page, unseen, so that they keep what they have found.
fn lasting_exhibits(show: &Slideshow) -> Html {
    let current = show.place().slide;
    let exhibit = |(slide, own): (usize, &Show)| {
        let is_shown = slide == current;
        let is_near = (current..=current + SLIDES_AHEAD).contains(&slide);
        let key = |parameters: &Parameters| format!("{slide}{}", parameters.to_stored());
        match own {
            Show::Cost(cost) => Some(
                html! { <CostExhibit key={key(&cost.parameters)} show={cost.clone()} {is_shown} {is_near} /> },
            ),
            Show::Measure(lab) => Some(
                html! { <MeasureExhibit key={key(&lab.parameters)} show={lab.clone()} {is_shown} /> },
            ),
            _ => None,
        }
    };
    html! { <>{ for show.shows().iter().enumerate().filter_map(exhibit) }</> }
}

pub(super) fn notes(show: &Slideshow, lang: Lang) -> Option<Html> {
    let notes = &show.lesson().slides[show.place().slide].prose(lang).notes;
    let name = words::NOTES.of(lang);
    (!notes.is_empty()).then(|| {
        html! { <aside class="speaker-notes" aria-label={name} tabindex="0"><b>{ name }</b><div class="prose">{ prose(notes) }</div></aside> }
    })
}

pub(super) fn transport(store: &Store<Slideshow>, lang: Lang) -> Html {
    let playback = store.read(|show| show.playback().clone());
    let phases = Shared::new(store.read(Slideshow::phases));
    let caption =
        store.read(|show| words::slide_of(show.place().slide + 1, show.shows().len(), lang));
    html! { <Transport {playback} {phases} {caption} on_command={store.on(Slideshow::play)} /> }
}

pub(super) fn title_of(lesson: &Lesson, slide: usize, lang: Lang) -> String {
    let title = Some(lesson.slides[slide].title(lang)).filter(|title| !title.trim().is_empty());
    title.unwrap_or_else(|| words::UNTITLED.of(lang).into())
}
