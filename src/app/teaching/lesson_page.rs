//! `#/lessons`: the list, and one lesson, driven from start to end by one scrubber and one clicker.

use super::loading::use_walkthroughs;
use super::words;
use crate::app::figure::{Figure, drawing};
use crate::app::playback::{Command, Playback, Position};
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::app::transport::Transport;
use crate::catalogue;
use crate::scene::sorting::Viewpoint;
use crate::teaching::lesson::{Lesson, Slide};
use crate::teaching::walkthrough::Walkthrough;
use crate::text::phases;
use crate::text::spans::Marked;

#[component]
pub(crate) fn LessonsPage(PageProps { link }: &PageProps) -> Html {
    let (lang, named) = (use_shell().lang, link.path.split_once('/').map(|(_, id)| id));
    if let Some(lesson) = Lesson::all().into_iter().find(|lesson| Some(lesson.id) == named) {
        return html! { <LessonPage {lesson} link={link.clone()} /> };
    }
    let card = |(number, lesson): (usize, Lesson)| {
        html! {
            <section class="door">
                <div>
                    <h2>{ format!("{number}. {}", lesson.cover().title(lang)) }</h2>
                    <p>{ lesson.cover().lines(lang).concat() }</p>
                    <div class="row">
                        <a class="button primary" href={format!("#/lessons/{}?present=1", lesson.id)}>
                            { icon(Icon::SCREEN) }
                            { common::PRESENT.of(lang) }
                        </a>
                        <a class="button" href={format!("#/lessons/{}", lesson.id)}>{ words::OPEN.of(lang) }</a>
                        <small>{ words::slide_count(lesson.slides().len(), lang) }</small>
                    </div>
                </div>
            </section>
        }
    };
    html! {
        <main class="home lessons">
            <h1>{ words::LESSONS.of(lang) }</h1>
            if let Some(name) = named { <p class="tagline" role="alert">{ words::no_such_lesson(name, lang) }</p> }
            <p class="tagline">{ words::LESSONS_HINT.of(lang) }</p>
            <div class="doors">{ for (1..).zip(Lesson::all()).map(card) }</div>
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    lesson: Lesson,
    link: Link,
}

#[component]
fn LessonPage(LessonProps { lesson, link }: &LessonProps) -> Html {
    let (loaded, notice) = use_walkthroughs(lesson.slides().into_iter().filter_map(Slide::link).collect());
    let (mut link, mut ignored) = (link.clone(), Vec::new());
    let opens_at = (link.take_count("slide", &mut ignored), link.take_count("step", &mut ignored));
    let ignored = super::use_ignored(ignored);
    html! {
        <main class="lesson">
            { notice }
            <>{ ignored }</>
            { loaded.map(|runs| html! { <Slides lesson={*lesson} {opens_at} {runs} /> }) }
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct SlidesProps {
    lesson: Lesson,
    /// The slide, from 1, and the step of its run.
    opens_at: (usize, usize),
    /// One for each slide that has a link.
    runs: Vec<Shared<Walkthrough>>,
}

#[component]
fn Slides(SlidesProps { lesson, opens_at, runs }: &SlidesProps) -> Html {
    let (shell, mut runs) = (use_shell(), runs.iter());
    let slides: Vec<_> =
        lesson.slides().into_iter().map(|slide| (slide, slide.link().and_then(|_| runs.next().cloned()))).collect();
    let steps_of = |(slide, run): &(Slide, Option<Shared<Walkthrough>>)| {
        slide.steps(run.as_ref().map_or(0, |run| run.has_messages().len() - 1))
    };
    let stops: Vec<_> = slides
        .iter()
        .enumerate()
        .flat_map(|(place, slide)| steps_of(slide).into_iter().map(move |step| (place, step)))
        .collect();
    let store = use_store(|| {
        let (slide, step) = *opens_at;
        let mut playback = Playback::default();
        playback.load(
            vec![false; stops.len()],
            Position::whole(stops.partition_point(|&stop| stop < (slide.saturating_sub(1), step))),
        );
        playback
    });
    let (lang, playback) = (shell.lang, store.get());
    let (place, step) = stops[playback.at.step];
    let (slide, run) = &slides[place];
    use_address(Some(
        Link::new(format!("lessons/{}", lesson.id), vec![])
            .with("slide", Some(place + 1))
            .with("step", (step > 0).then_some(step)),
    ));
    let viewpoint = Viewpoint { lang, density: shell.density(), ..Viewpoint::default() };
    let drawing = use_memo((run.clone(), viewpoint, slide.shows_strip()), |&(ref run, _, shows_strip)| {
        let run = run.clone()?;
        Some(drawing(move |at, size| {
            let viewpoint = Viewpoint { beat: at.beat, ..viewpoint };
            let strip = shows_strip.then(|| run.strip(at.step, viewpoint, size)).flatten();
            strip.unwrap_or_else(|| run.figure(at.step, viewpoint, size))
        }))
    });
    let figure = run.as_ref().zip((*drawing).clone()).map(|(run, drawing)| {
        let sentence = run.sentence(step, lang);
        let playback = Playback::showing(run.has_messages(), step, playback.speed);
        html! {
            <>
                <Figure class="stage" test_id="stage" {drawing} {playback} label={sentence.plain()} />
                { narration(&sentence) }
            </>
        }
    });
    let titles: Vec<_> = slides
        .iter()
        .enumerate()
        .map(|(place, (slide, _))| (place.to_string(), format!("{}. {}", place + 1, slide.title(lang))))
        .collect();
    let (starts, on_command) = (stops.clone(), store.on(|playback, command| playback.apply(command)));
    let on_choose = on_command.reform(move |place: String| {
        Command::Seek(Position::whole(starts.partition_point(|stop| stop.0 < place.parse().unwrap_or(0))))
    });
    let phases = Shared::new(phases(stops[1..].iter().map(|stop| (stop.0 + 1).to_string())));
    html! {
        <>
            <div class="toolbar">
                <strong>{ lesson.cover().title(lang) }</strong>
                <Menu label={words::SLIDE.of(lang)} items={titles} value={place.to_string()} {on_choose} />
                if let Some(link) = slide.link() {
                    <a class="button" href={link.with("step", Some(step)).fragment()}>{ words::OPEN_RUN.of(lang) }</a>
                }
            </div>
            <article class="slide" data-testid="slide" data-last={playback.is_at_end().to_string()}>
                <h1>{ slide.title(lang) }</h1>
                <ul>for line in slide.lines(lang) { <li>{ marked(&Marked(line.into())) }</li> }</ul>
                { figure.unwrap_or_else(|| verdicts(*slide, lang)) }
            </article>
            <Transport {playback} {phases} {on_command} />
        </>
    }
}

fn verdicts(slide: Slide, lang: Lang) -> Html {
    let row = |verdict: crate::teaching::lesson::Verdict| {
        let script = &catalogue::known(verdict.algorithm).script;
        html! {
            <tr>
                <th scope="row">{ script.title(lang) }</th>
                <td>{ script.brief_time.of(lang) }</td>
                <td>{ format!("O({})", verdict.cost) }</td>
                <td>{ verdict.is_optimal }</td>
            </tr>
        }
    };
    html! {
        <div class="verdicts" tabindex="0">
            <table>
                <thead>
                    <tr>
                        for name in [words::ALGORITHM.of(lang), "Tp", words::COST.of(lang), words::COST_OPTIMAL.of(lang)] { <th>{ name }</th> }
                    </tr>
                </thead>
                <tbody>{ for slide.verdicts(lang).into_iter().map(row) }</tbody>
            </table>
        </div>
    }
}
