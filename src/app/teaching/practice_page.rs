//! `#/practice/…`: the next step is hidden and asked about, and then shown.

use super::loading::use_walkthroughs;
use super::{run_of, seed_of, within, words};
use crate::app::figure::{Figure, drawing};
use crate::app::playback::Playback;
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::scene::Picked;
use crate::scene::sorting::Viewpoint;
use crate::sorting::run::Beat;
use crate::teaching::question::Question;
use crate::teaching::walkthrough::Walkthrough;

#[component]
pub(crate) fn PracticePage(PageProps { link }: &PageProps) -> Html {
    let (lang, run) = (use_shell().lang, run_of(link));
    use_address(Some(link.clone()));
    let (loaded, notice) = use_walkthroughs(vec![run.clone()]);
    let walkthrough = loaded.and_then(|mut loaded| loaded.pop());
    html! {
        <main class="lesson practice">
            <div class="toolbar">
                <h1>{ words::PRACTICE.of(lang) }{ walkthrough.as_ref().map(|it| format!(": {}", it.title(lang))) }</h1>
                if let Some(walkthrough) = &walkthrough {
                    <a class="button" href={within("practice", &another(&run, walkthrough)).fragment()}>
                        { icon(Icon::SHUFFLE) }
                        { words::NEW_EXERCISE.of(lang) }
                    </a>
                }
                <a
                    class="button"
                    href={within("print", &run).with("sheet", Some("worksheet")).fragment()}
                >
                    { words::WORKSHEET.of(lang) }
                </a>
                <a class="button" href={run.fragment()}>{ words::OPEN_RUN.of(lang) }</a>
            </div>
            { notice }
            if let Some(walkthrough) = walkthrough { <Exercise {walkthrough} seed={seed_of(link)} /> }
        </main>
    }
}

/// The same algorithm and size with the next seed: other keys, or other weights and so another order.
fn another(run: &Link, walkthrough: &Walkthrough) -> Link {
    let (mut next, seed) = (run.clone(), seed_of(run).wrapping_add(1));
    next.parameters.retain(|(name, _)| !["keys", "n", "preset", "seed", "weights", "winners"].contains(&name.as_str()));
    match walkthrough {
        Walkthrough::Sort(_, run) => next.with("preset", Some("random")).with("n", Some(run.input.len())),
        Walkthrough::Schedule(_) => next.with("weights", Some("random")),
    }
    .with("seed", Some(seed))
}

#[derive(Clone, Default)]
struct Attempt {
    current: usize,
    /// For each question so far, the choice made, or None where it was skipped.
    answers: Vec<Option<usize>>,
}

impl Attempt {
    fn answer(&mut self, choice: Option<usize>) {
        if self.answers.len() == self.current {
            self.answers.push(choice);
        }
    }

    /// Skips an open question, or leaves an answered one.
    fn go_on(&mut self, questions: usize) {
        if self.answers.len() == self.current {
            self.answer(None)
        } else {
            self.current = (self.current + 1).min(questions - 1)
        }
    }
}

#[derive(Properties, PartialEq)]
struct ExerciseProps {
    walkthrough: Shared<Walkthrough>,
    seed: u64,
}

/// A click on a key also names the processor that holds it.
fn choice_at(question: &Question, walkthrough: &Walkthrough, picked: Picked) -> Option<usize> {
    let holder = match (walkthrough, picked) {
        (Walkthrough::Sort(_, run), Picked::Key(id)) => {
            let memory = run.frame(question.step).before;
            (0..run.order.len())
                .find(|&label| memory.block(label).iter().any(|key| key.id == id))
                .map(Picked::Processor)
        }
        _ => None,
    };
    question.choices.iter().position(|choice| choice.picked.is_some_and(|own| own == picked || Some(own) == holder))
}

#[component]
fn Exercise(ExerciseProps { walkthrough, seed }: &ExerciseProps) -> Html {
    let (shell, store) = (use_shell(), use_store(Attempt::default));
    let (lang, attempt) = (shell.lang, store.get());
    let questions =
        use_memo((walkthrough.clone(), *seed, lang), |(walkthrough, seed, lang)| walkthrough.questions(*seed, *lang));
    let (count, asked) = (questions.len(), questions.get(attempt.current).map_or(1, |question| question.step));
    let viewpoint = Viewpoint { lang, density: shell.density(), ..Viewpoint::default() };
    let drawing = use_memo((walkthrough.clone(), viewpoint, asked), |(walkthrough, ..)| {
        let walkthrough = walkthrough.clone();
        drawing(move |at, size| match at.step < asked {
            true => walkthrough.figure_before(asked, Viewpoint { beat: Beat::Keep, ..viewpoint }, size),
            false => walkthrough.figure(at.step, Viewpoint { beat: at.beat, ..viewpoint }, size),
        })
    });
    let go_on = store.on(move |attempt, ()| attempt.go_on(count));
    let clicker = go_on.clone();
    use_keys(move |event| {
        (count > 0 && ["PageDown", "ArrowRight"].contains(&event.key().as_str())).then(|| clicker.emit(())).is_some()
    });
    let Some(question) = questions.get(attempt.current) else {
        return html! { <p class="empty">{ words::NO_QUESTIONS.of(lang) }</p> };
    };

    let given = attempt.answers.get(attempt.current).copied();
    let is_right =
        |question: &Question, answer: Option<usize>| answer.is_some_and(|choice| question.choices[choice].is_right);
    let earned =
        questions.iter().zip(&attempt.answers).filter(|(question, answer)| is_right(question, **answer)).count();
    let (open, run) = (question.clone(), walkthrough.clone());
    let on_pick = store.on(move |attempt, picked| {
        choice_at(&open, &run, picked).into_iter().for_each(|choice| attempt.answer(Some(choice)))
    });
    let choice = |(place, choice): (usize, &crate::teaching::question::Choice)| {
        let mark = given.and_then(|given| {
            if choice.is_right {
                Some(("right", Icon::TICK))
            } else {
                (given == Some(place)).then_some(("wrong", Icon::CLOSE))
            }
        });
        html! {
            <button class={mark.map(|mark| mark.0)} onclick={store.on(move |attempt, _| attempt.answer(Some(place)))}>
                { mark.map(|mark| icon(mark.1)) }
                { &choice.label }
            </button>
        }
    };
    let sentence = given.map(|_| walkthrough.sentence(asked, lang));
    let playback = Playback::showing(walkthrough.has_messages(), asked - usize::from(given.is_none()), 1.0);
    html! {
        <>
            <article class="slide">
                { narration(&question.prompt) }
                <Figure
                    class="stage"
                    test_id="stage"
                    drawing={(*drawing).clone()}
                    {playback}
                    {on_pick}
                    label={walkthrough.sentence(asked - 1, lang).plain()}
                />
                <p class="feedback" data-testid="feedback" aria-live="polite">
                    { match given.zip(sentence) {
                    None => html! { <small>{if question.choices[0].picked.is_some() { words::PRACTICE_HINT } else { words::CHOOSE_HINT }.of(lang)}</small> },
                    Some((given, sentence)) => {
                        let verdict = if is_right(question, given) { words::RIGHT } else if given.is_some() { words::WRONG } else { words::SKIPPED };
                        html! { <><strong>{verdict.of(lang)}{" "}{words::answer_was(&question.right_answers(), lang)}</strong>{" "}{marked(&sentence)}</> }
                    }
                } }
                </p>
                <div class="row choices" role="group" aria-label={words::ANSWER.of(lang)}>
                    { for question.choices.iter().enumerate().map(choice) }
                </div>
            </article>
            <footer class="toolbar">
                <span>{ words::question_of(attempt.current + 1, count, lang) }</span>
                <strong data-testid="score">{ words::score(earned, attempt.answers.len(), lang) }</strong>
                if attempt.answers.len() < count {
                    <button class={given.map(|_| "primary")} onclick={go_on.reform(|_| ())}>
                        { if given.is_some() { words::NEXT_QUESTION } else { words::SKIP }.of(lang) }
                    </button>
                }
            </footer>
        </>
    }
}
