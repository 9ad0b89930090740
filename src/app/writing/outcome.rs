//! What came of Run and of Check, under the editor.

use lockstep_present::text::page::write as words;
use lockstep_present::text::sorting::programs::{finding_text, finding_title, verdict_words};
use lockstep_sorting::language::check::Finding;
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
    let finding = match writer.check_status() {
        CheckStatus::Unasked => return None,
        CheckStatus::Checking { share } => {
            return Some(progress(
                words::CHECKING.of(lang),
                Some(f64::from(*share)),
                on_cancel,
                lang,
            ));
        }
        CheckStatus::Found(finding) => finding,
    };
    let source = writer.source()?;
    let is_good = !matches!(**finding, Finding::Failed { .. });

    Some(html! {
        <section class={classes!("result", is_good.then_some("good"))} data-testid="finding" data-result={finding.id()}>
            <header>{ heading(is_good, finding_title(finding, source).of(lang)) }</header>
            <p>{ marked(&finding_text(finding, source, false, lang)) }</p>
        </section>
    })
}
