//! `#/lessons/NAME`: one lesson, driven from start to end by one scrubber and one clicker.

use lockstep_present::catalogue::{Entry, View};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::lesson::{CostRow, Exhibit, Lesson, Slide};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_present::text::spans::Marked;
use lockstep_state::playback::Playback;
use lockstep_state::teaching::{Loader, SlidePlace, Slideshow};

use super::lesson_list::LessonList;
use super::loading::{use_ignored, use_loading};
use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;
use crate::app::transport::Transport;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonPageProps {
    pub id: String,
    pub parameters: Parameters,
}

#[component]
pub(crate) fn LessonPage(LessonPageProps { id, parameters }: &LessonPageProps) -> Html {
    let lesson = use_memo(id.clone(), |id| {
        let mut lessons = Lesson::built_in().into_iter();
        lessons.find(|lesson| lesson.id == *id).map(Shared::new)
    });

    match (*lesson).clone() {
        Some(lesson) => html! { <OpenLesson {lesson} parameters={parameters.clone()} /> },
        None => html! { <LessonList unknown_id={id.clone()} /> },
    }
}

#[derive(Properties, PartialEq)]
struct OpenLessonProps {
    lesson: Shared<Lesson>,
    parameters: Parameters,
}

/// Every slide's run is made first, so that nothing is waited for in front of the class.
#[component]
fn OpenLesson(OpenLessonProps { lesson, parameters }: &OpenLessonProps) -> Html {
    let loading = use_loading(|| {
        let runs = lesson.slides.iter().filter_map(Slide::run);
        Loader::open(runs.map(|run| (&run.topic, &run.parameters)))
    });
    let (opens_at, ignored) = SlidePlace::read(parameters);
    let ignored = use_ignored(ignored);

    html! {
        <main class="lesson">
            { loading.status }
            { ignored }
            if let Some(runs) = loading.walkthroughs {
                <Slides lesson={lesson.clone()} {runs} {opens_at} />
            }
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct SlidesProps {
    lesson: Shared<Lesson>,
    runs: Vec<Shared<Walkthrough>>,
    opens_at: SlidePlace,
}

#[component]
fn Slides(
    SlidesProps {
        lesson,
        runs,
        opens_at,
    }: &SlidesProps,
) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Slideshow::open(lesson.clone(), runs.clone(), *opens_at));
    let show = store.get();
    use_address(Some(show.link()));

    let SlidePlace { slide, step } = show.place();
    let Slide { prose, exhibit } = show.slide();
    let playback = show.playback().clone();

    let exhibit = match exhibit {
        Exhibit::CostTable(rows) => Some(cost_table(rows, lang)),
        Exhibit::Run(shown) => show.run().cloned().map(|run| {
            let speed = playback.speed();
            html! { <SlideFigure {run} view={shown.view} {step} {speed} /> }
        }),
    };
    let title = |(place, slide): (usize, &Slide)| {
        MenuItem::new(place, format!("{}. {}", place + 1, slide.prose.title(lang)))
    };
    let titles: Vec<_> = lesson.slides.iter().enumerate().map(title).collect();

    html! {
        <>
            <div class="toolbar">
                <strong>{ lesson.cover.title(lang) }</strong>
                <Menu
                    label={words::SLIDE.of(lang)}
                    items={titles}
                    value={slide.to_string()}
                    on_choose={by_number(store.on(Slideshow::go_to_slide))}
                />
                if let Some(link) = show.link_to_run() {
                    { link_button(&link, words::OPEN_RUN, lang) }
                }
            </div>
            <article class="slide" data-testid="slide" data-last={playback.is_at_end().to_string()}>
                <h1>{ prose.title(lang) }</h1>
                <ul>
                    for line in prose.lines(lang) { <li>{ marked(&Marked(line.clone())) }</li> }
                </ul>
                { optional(exhibit) }
            </article>
            <Transport
                {playback}
                phases={Shared::new(show.phases())}
                on_command={store.on(Slideshow::play)}
            />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SlideFigureProps {
    run: Shared<Walkthrough>,
    view: View,
    step: usize,
    speed: f64,
}

#[component]
fn SlideFigure(props: &SlideFigureProps) -> Html {
    let SlideFigureProps {
        ref run,
        view,
        step,
        speed,
    } = *props;
    let viewpoint = use_shell().viewpoint();

    let drawing = use_memo((run.clone(), viewpoint, view), |(run, ..)| {
        let run = run.clone();
        drawing(move |at, size| {
            let viewpoint = Viewpoint {
                beat: at.beat,
                ..viewpoint
            };
            run.view(view, at.step, viewpoint, size)
        })
    });
    let sentence = run.sentence(step, viewpoint.lang);

    html! {
        <>
            <FigureBox
                class="stage"
                test_id="stage"
                drawing={(*drawing).clone()}
                playback={Playback::showing(run.has_messages(), step, speed)}
                label={sentence.plain()}
            />
            { narration(&sentence) }
        </>
    }
}

fn cost_table(rows: &[CostRow], lang: Lang) -> Html {
    let headings = [
        words::ALGORITHM.of(lang),
        "Tp",
        words::COST.of(lang),
        words::COST_OPTIMAL.of(lang),
    ];
    let row = |row: &CostRow| {
        let script = Entry::of(row.algorithm).script;
        html! {
            <tr>
                <th scope="row">{ script.title(lang) }</th>
                <td>{ script.brief_time.of(lang) }</td>
                <td>{ format!("O({})", row.cost) }</td>
                <td>{ row.optimality(lang) }</td>
            </tr>
        }
    };

    html! {
        <div class="verdicts" tabindex="0">
            <table>
                <thead><tr>for heading in headings { <th>{ heading }</th> }</tr></thead>
                <tbody>{ for rows.iter().map(row) }</tbody>
            </table>
        </div>
    }
}
