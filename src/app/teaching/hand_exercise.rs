//! An exercise by hand: each round is done by moving the keys, and then checked.

use lockstep_present::scene::Picked;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::by_hand::{ByHand, Round};
use lockstep_present::text::page::teaching as words;
use lockstep_sorting::keys::Key;
use lockstep_state::teaching::{ATTEMPT_PARAMETERS, HandAttempt};

use super::questions::closing_summary;
use crate::app::figure::{Drawing, FigureBox, drawing};
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct HandExerciseProps {
    pub exercise: Shared<ByHand>,
    /// As it was on arrival, with any results so far.
    pub link: Link,
}

#[component]
pub(super) fn HandExercise(HandExerciseProps { exercise, link }: &HandExerciseProps) -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let store = use_store(|| HandAttempt::open(exercise.clone(), &link.parameters));
    let attempt = store.get();
    let parameters = attempt.added_to(link.parameters.clone().without(&ATTEMPT_PARAMETERS));
    use_address(Some(Link::new(link.route.clone(), parameters)));

    let results = attempt.results();
    let right = results.iter().filter(|&&is_right| is_right).count();
    let Some(round) = attempt.round() else {
        return closing_summary(
            right,
            results.len(),
            missed_rounds(exercise, results, lang),
            lang,
        );
    };

    let count = exercise.rounds.len();
    let next_label = match attempt.is_checked() {
        false => words::CHECK,
        true if results.len() < count => words::NEXT_ROUND,
        true => words::FINISH,
    };
    let prompt = exercise.prompt(round, lang);

    html! {
        <>
            <article class="slide by-hand">
                { narration(&prompt) }
                <FigureBox
                    class="stage"
                    test_id="stage"
                    drawing={hand_figure(exercise, &attempt, shell.viewpoint())}
                    label={prompt.plain()}
                    on_press={store.on(HandAttempt::tap)}
                    on_release={store.on(HandAttempt::release)}
                />
                <p class="feedback" data-testid="feedback" aria-live="polite">
                    { feedback(exercise, round, &attempt, lang) }
                </p>
                { holder_buttons(exercise, round, &attempt, store.on(HandAttempt::tap), lang) }
            </article>
            <footer class="toolbar">
                <span>{ words::round_of(attempt.current() + 1, count, lang) }</span>
                <strong data-testid="score">{ words::score(right, results.len(), lang) }</strong>
                <span class="row">
                    <button disabled={attempt.is_checked()} onclick={store.action(HandAttempt::start_over)}>
                        { words::START_OVER.of(lang) }
                    </button>
                    <button class="primary" onclick={store.action(HandAttempt::go_on)}>{ next_label.of(lang) }</button>
                </span>
            </footer>
        </>
    }
}

/// The student's arrangement, and once that is checked, the right one.
pub(crate) fn hand_figure(
    exercise: &Shared<ByHand>,
    attempt: &HandAttempt,
    viewpoint: Viewpoint,
) -> Drawing {
    let (exercise, attempt) = (exercise.clone(), attempt.clone());
    drawing(move |_, size| {
        let round = &exercise.rounds[attempt.current()];
        if attempt.is_checked() {
            let first_slip = attempt.arrangement().slips(&round.after).first().copied();
            return exercise.outcome(
                round,
                viewpoint.marking(first_slip.map(Picked::Processor)),
                size,
            );
        }
        let viewpoint = viewpoint.marking(attempt.held().map(Picked::Key));
        exercise.figure(round, attempt.arrangement(), viewpoint, size)
    })
}

pub(crate) fn hand_hint(round: &Round, lang: Lang) -> Html {
    let hint = if round.keeps_block_sizes() {
        words::SWAP_HINT
    } else {
        words::MOVE_HINT
    };
    html! { <small>{ hint.of(lang) }</small> }
}

fn feedback(exercise: &ByHand, round: &Round, attempt: &HandAttempt, lang: Lang) -> Html {
    if !attempt.is_checked() {
        return hand_hint(round, lang);
    }

    match exercise.correction(round, attempt.arrangement(), lang) {
        None => {
            html! { <><strong>{ words::RIGHT.of(lang) }</strong>{ " " }{ words::ROUND_IS_RIGHT.of(lang) }</> }
        }
        Some(correction) => html! {
            <>
                <strong>{ words::WRONG.of(lang) }</strong>
                { " " }
                { marked(&correction) }
                { " " }
                { words::GOES_ON_RIGHT.of(lang) }
            </>
        },
    }
}

/// The same arrangement as buttons, for the keyboard. It keeps the student's own once it is checked.
pub(crate) fn holder_buttons(
    exercise: &ByHand,
    round: &Round,
    attempt: &HandAttempt,
    on_tap: Callback<Picked>,
    lang: Lang,
) -> Html {
    let slips = match attempt.is_checked() {
        true => attempt.arrangement().slips(&round.after),
        false => Vec::new(),
    };
    let key_button = |&key: &Key| {
        let is_held = attempt.held() == Some(key.id);
        let onclick = on_tap.reform(move |_| Picked::Key(key.id));
        html! { <button aria-pressed={is_held.to_string()} {onclick}>{ exercise.key_name(key) }</button> }
    };
    let group = |(holder, keys): (usize, &Vec<Key>)| {
        let name = exercise.holder_name(holder);
        let is_wrong = slips.contains(&holder);
        let onclick = on_tap.reform(move |_| Picked::Processor(holder));
        // Where a holder has one key to swap, that key's button is enough to stop at.
        let tabindex = (keys.len() == 1 && round.keeps_block_sizes()).then_some("-1");
        html! {
            <span role="group" aria-label={name.clone()} class={is_wrong.then_some("wrong")}>
                <span>{ for keys.iter().map(key_button) }</span>
                <button class="quiet" {tabindex} {onclick}>
                    if is_wrong { { icon(Icon::CLOSE) } }
                    { name }
                </button>
            </span>
        }
    };

    html! {
        <div class="holders" role="group" aria-label={words::YOUR_ARRANGEMENT.of(lang)}>
            { for attempt.arrangement().0.iter().enumerate().map(group) }
        </div>
    }
}

fn missed_rounds(exercise: &ByHand, results: &[bool], lang: Lang) -> Html {
    let rounds = (1..).zip(exercise.rounds.iter().zip(results));
    let missed = rounds.filter(|(_, (_, is_right))| !**is_right);
    let item = |(number, (round, _)): (usize, (&Round, _))| {
        html! { <li value={number.to_string()}>{ marked(&exercise.name_of(round, lang)) }</li> }
    };
    missed.map(item).collect()
}
