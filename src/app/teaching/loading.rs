//! Has the workers run the sorts and schedules that a page's links name.

use std::any::Any;

use crate::app::coflows::jobs::Job;
use crate::app::pool::{self, Update};
use crate::app::prelude::*;
use crate::catalogue;
use crate::job::explore::Work;
use crate::job::story::Story;
use crate::job::task::{Answer, Task};
use crate::job::verify::Refused;
use crate::saved::explain_link::{Start, take_start};
use crate::saved::sort_link::SortLink;
use crate::teaching::walkthrough::Walkthrough;
use crate::text::page::explain::too_large;

#[derive(Default)]
struct Loading {
    arrived: Vec<Option<Shared<Walkthrough>>>,
    /// In each language.
    notice: Option<[String; 2]>,
    has_failed: bool,
}

/// The walkthroughs once all have come, and whatever has to be said about them.
#[hook]
pub(super) fn use_walkthroughs(links: Vec<Link>) -> (Option<Vec<Shared<Walkthrough>>>, Html) {
    let (lang, store) =
        (use_shell().lang, use_store(|| Loading { arrived: vec![None; links.len()], ..Loading::default() }));
    let (loader, attempt) = (store.clone(), use_store(|| 0));
    use_effect_with((links, attempt.get()), move |(links, _)| {
        loader.update(|loading| (loading.notice, loading.has_failed) = (None, false));
        let running: Vec<_> =
            links.iter().enumerate().map(|(place, link)| start(link.clone(), place, loader.clone())).collect();
        move || drop(running)
    });
    let notice = store.read(|loading| loading.notice.as_ref().map(|notice| notice[lang as usize].clone()));
    let loaded: Option<Vec<_>> = store.read(|loading| loading.arrived.iter().cloned().collect());
    let status = html! {
        <>
            if store.read(|loading| loading.has_failed) {
                { try_again(attempt.on(|attempt, _| *attempt += 1), lang) }
            } else if loaded.is_none() && notice.is_none() {
                <p class="progress" role="status">{ common::WORKING.of(lang) }</p>
            }
            { alert(notice, store.on(|loading, _| loading.notice = None), lang) }
        </>
    };
    (loaded, status)
}

/// Dropping what it returns cancels the work.
fn start(mut link: Link, place: usize, store: Store<Loading>) -> Box<dyn Any> {
    let teller = store.clone();
    let tell =
        move |words: &dyn Fn(Lang) -> String| teller.update(|loading| loading.notice = Some(Lang::ALL.map(words)));
    let sort = (link.path != "explain").then(|| SortLink::read(&link));
    let entry = catalogue::known(sort.as_ref().map_or("", |(state, _)| &state.request.algorithm));
    let failer = store.clone();
    let fail = move |words: &dyn Fn(Lang) -> String| {
        failer.update(|loading| (loading.notice, loading.has_failed) = (Some(Lang::ALL.map(words)), true))
    };
    let arrive = move |walkthrough| store.update(|loading| loading.arrived[place] = Some(Shared::new(walkthrough)));
    let report = move |update| match update {
        Update::Done(Answer::Recorded(Ok(run))) => arrive(Walkthrough::Sort(entry, run.into())),
        Update::Done(Answer::Explored(explored)) => match Story::of(explored.into()) {
            Some(story) => arrive(Walkthrough::Schedule(story.into())),
            None => fail(&too_large),
        },
        Update::Done(Answer::Recorded(Err(refusal))) => fail(&|lang| refusal.words(lang)),
        Update::Done(Answer::Refused(Refused::Trace(refusal))) => fail(&|lang| refusal.words(lang)),
        Update::Failed(why) => fail(&|lang| why.of(lang).into()),
        _ => {}
    };
    if let Some((state, ignored)) = sort {
        if !ignored.is_empty() {
            tell(&|lang| common::link_part_ignored(&ignored, lang));
        }
        return Box::new(pool::submit(&Task::Record(state.request), &[], report));
    }
    let Start { mut state, mut ignored, .. } = take_start(&mut link);
    ignored.extend(state.apply(&link.parameters));
    if !ignored.is_empty() {
        tell(&|lang| common::link_part_ignored(&ignored, lang));
    }
    Box::new(
        Job { trace: state.trace, files: vec![], settings: state.settings, work: Work::Schedule { narrate: true } }
            .start(None, report),
    )
}
