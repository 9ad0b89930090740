//! What came of Run and of Check, under the editor.

use lockstep_present::catalogue::gallery::Example;
use lockstep_present::text::page::write as words;
use lockstep_present::text::sorting::programs::verdict_words;
use lockstep_state::playback::{Command, Position};
use lockstep_state::writing::{CheckStatus, Writer};

use crate::app::prelude::*;

fn heading(is_good: bool, title: &str) -> Html {
    html! { <h2>{ icon(if is_good { Icon::TICK } else { Icon::WARNING }) }{ title }</h2> }
}

/// It stays while the text is being mended, but no longer as that text's verdict.
pub(super) fn verdict(
    writer: &Writer,
    on_watch: &Callback<Vec<Command>>,
    lang: Lang,
) -> Option<Html> {
    let stepper = writer.stepper()?;
    let run = &stepper.shown()?.run;
    let verdict = run.verdict()?;
    let told = verdict_words(verdict, run, lang);
    let is_current = writer.current_run().is_some() && stepper.due().is_none();

    // The advice of a good verdict is to press Check.
    let is_outdone_by_check = verdict.is_good() && *writer.check_status() != CheckStatus::Unasked;

    let (name, commands) = match verdict.is_good() {
        true => (
            words::WATCH.of(lang).into(),
            vec![Command::Seek(Position::default()), Command::PlayOrPause],
        ),
        false => (
            words::show_step(verdict.step, lang),
            vec![Command::Seek(Position::whole(verdict.step))],
        ),
    };
    let onclick = on_watch.reform(move |_| commands.clone());

    Some(html! {
        <section
            class={classes!("result", verdict.is_good().then_some("good"), (!is_current).then_some("outdated"))}
            data-testid={is_current.then_some("verdict")}
            data-kind={is_current.then_some(verdict.kind())}
        >
            <header>
                { heading(verdict.is_good(), told.title) }
                if writer.current_run().is_some() {
                    <button class="small" {onclick}>{ name }</button>
                } else if let Some(mistake) = writer.mistake() {
                    <small>{ words::not_run(usize::from(mistake.line) + 1, lang) }</small>
                } else {
                    <small>{ words::CHANGED.of(lang) }</small>
                }
            </header>
            <p>{ marked(&told.happened) }</p>
            if !is_outdone_by_check { <p class="advice">{ marked(&told.advice) }</p> }
        </section>
    })
}

pub(super) fn finding(
    writer: &Writer,
    on_cancel: Callback<MouseEvent>,
    lang: Lang,
) -> Option<Html> {
    if let CheckStatus::Checking { share } = *writer.check_status() {
        return Some(progress(
            words::CHECKING.of(lang),
            Some(share.into()),
            on_cancel,
            lang,
        ));
    }
    let marking = writer.marking()?;
    let is_good = marking.is_good();

    Some(html! {
        <section class={classes!("result", is_good.then_some("good"))} data-testid="finding" data-result={marking.finding.id()}>
            <header>{ heading(is_good, marking.title().of(lang)) }</header>
            <p>{ marked(&marking.text(false, lang)) }</p>
        </section>
    })
}

/// For an exercise of the gallery, until it is solved.
pub(super) fn hint(writer: &Writer, lang: Lang) -> Option<Html> {
    let is_solved = writer.marking().is_some_and(|marking| marking.is_good());
    let hint = Example::exercise_in(writer.text())
        .filter(|_| !is_solved)?
        .hint(lang)?;
    Some(
        html! { <details class="exercise-hint"><summary>{ words::HINT.of(lang) }</summary>{ hint }</details> },
    )
}
