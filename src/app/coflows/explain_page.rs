//! `#/explain`: the scheduler's decisions on a classroom instance, one at a time.

use super::editor::Editor;
use super::sidebar::Form;
use super::workbench::{Workbench, status, use_workbench};
use crate::app::download::picture_buttons;
use crate::app::figure::{Figure, drawing};
use crate::app::playback::{Playback, Position};
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::app::transport::Transport;
use crate::catalogue::coflow_examples::EXAMPLES;
use crate::coflow::choice::{Assign, Dispatch};
use crate::job::explored::Explored;
use crate::job::story::Story;
use crate::saved::explain_link::{Start, take_start};
use crate::scene::caption::captioned;
use crate::scene::schedule::explain;
use crate::text::coflow::story as narration;
use crate::text::page::coflows::{DELTA, WEIGHTED_COMPLETION};
use crate::text::page::explain as words;
use crate::text::phases;

#[component]
pub(crate) fn ExplainPage(PageProps { link }: &PageProps) -> Html {
    let mut link = link.clone();
    let Start { state, step, ignored } = take_start(&mut link);
    let store = use_store(|| {
        let mut bench = Workbench::open(state, &link, ignored);
        bench.narrates = true;
        bench
    });
    use_workbench(&store);
    let (lang, bench) = (use_shell().lang, store.get());
    html! {
        <main class="sorting explain">
            <div class="title"><h1>{ words::TITLE.of(lang) }</h1></div>
            { status(&store, lang) }
            if let Some(explored) = bench.schedule() {
                <Telling explored={explored.clone()} link={bench.accepted.state.link("explain")} opens_at={step}>
                    { settings(&store, explored, lang) }
                </Telling>
            }
        </main>
    }
}

fn settings(store: &Store<Workbench>, explored: &Shared<Explored>, lang: Lang) -> Html {
    let (state, form) = (store.read(|bench| bench.inputs.state.clone()), Form::new(store, lang));
    let example = EXAMPLES.iter().find(|example| example.state().trace == state.trace);
    let own = example.is_none().then(|| (String::new(), words::OWN.of(lang).into()));
    let examples: Vec<_> = own
        .into_iter()
        .chain(EXAMPLES.iter().map(|example| (example.id.into(), example.name.of(lang).into())))
        .collect();
    let on_choose = store.on(|bench, id: String| {
        bench.change(|state| {
            EXAMPLES.iter().filter(|example| example.id == id).for_each(|example| *state = example.state());
            Ok(())
        });
    });
    let contrast = example.map(|example| {
        let (name, values) = example.contrast;
        let rules = Assign::ALL.iter().map(|rule| (rule.id(), rule.words(lang))).chain(Dispatch::ALL.iter().map(|rule| (rule.id(), rule.words(lang))));
        let ways = values.iter().filter_map(|value| rules.clone().find(|rule| rule.0 == *value)).collect();
        let is_in_use = |value: &&str| {
            let mut settings = state.settings.clone();
            settings.set(name, value).is_ok() && settings.stages() == state.settings.stages()
        };
        let chosen = values.into_iter().find(is_in_use).unwrap_or_default();
        html! {
            <>
                <p>{ example.note.of(lang) }</p>
                { segmented(example.name.of(lang), ways, &chosen, &store.on(move |bench, value| bench.set(name, value))) }
            </>
        }
    });
    let objective = explored.report().map_or(0.0, |report| report.weighted_completion);
    html! {
        <>
            <section>
                <Menu
                    label={words::EXAMPLE.of(lang)}
                    items={examples}
                    value={example.map_or("", |example| example.id)}
                    {on_choose}
                />
                <>{ contrast }</>
                <p>
                    { WEIGHTED_COMPLETION.of(lang) }
                    { ": " }
                    <strong data-testid="weighted-completion" data-value={objective.to_string()}>
                        { super::words::milliseconds(objective, lang) }
                    </strong>
                    { " · " }
                    <a href={state.link("coflows").fragment()}>{ words::OPEN_IN_EXPLORER.of(lang) }</a>
                </p>
            </section>
            <section>
                { form.stages() }
                { form.field(words::RATES, "rates", Some("MB/ms".into())) }
                { form.field(DELTA, "delta", Some("ms".into())) }
            </section>
            <Editor explored={explored.clone()} store={store.clone()} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TellingProps {
    explored: Shared<Explored>,
    link: Link,
    opens_at: usize,
    children: Html,
}

#[component]
fn Telling(TellingProps { explored, link, opens_at, children }: &TellingProps) -> Html {
    let (shell, store, first_step) = (use_shell(), use_store(Playback::default), use_mut_ref(|| Some(*opens_at)));
    let (lang, scale) = (shell.lang, shell.density().scale());
    let story = use_memo(explored.clone(), |explored| {
        let story = Shared::new(Story::of(explored.0.clone())?);
        // A change made at the end shows its result; any other starts the story again.
        let step = first_step.take().unwrap_or(if store.read(Playback::is_at_end) { usize::MAX } else { 0 });
        store.prepare(|playback| playback.load(vec![false; story.last_step() + 1], Position::whole(step)));
        Some(story)
    });
    let made = use_memo(((*story).clone(), lang, scale), |(story, ..)| {
        let (story, drawn) = (story.as_ref()?, story.clone()?);
        let phases = Shared::new(phases((1..=story.last_step()).map(|step| narration::phase(story, step, lang))));
        Some((drawing(move |at, size| explain::draw(&drawn, at.step, scale, lang, size)), phases))
    });
    let playback = store.get();
    let step = playback.at.step;
    use_address(Some(link.clone().with("step", (step > 0).then_some(step))));
    let (Some(story), Some((drawing, phases))) = ((*story).clone(), (*made).clone()) else { return Html::default() };
    let sentence = narration::sentence(&story, step, lang);
    let caption = sentence.plain();
    let picture = move || {
        let heading = format!("{} · {}", words::TITLE.of(lang), common::step_of(step, story.last_step(), lang));
        captioned(&heading, &caption, 640.0, |scene, area| {
            scene.place(explain::draw(&story, step, 1.0, lang, area.size()), area.at(0.0, 0.0))
        })
    };
    html! {
        <>
            <div class="run">
                { narration(&sentence) }
                <Figure class="stage" test_id="stage" {drawing} label={sentence.plain()} playback={playback.clone()} />
                <div class="strip row">
                    <p class="hint">{ words::LEGEND.of(lang) }</p>
                    // Practice and printing open a link afresh, without the files that this page holds.
                    if link.clone().take("file").is_none() { { crate::app::teaching::doors(link, lang) } }
                    { picture_buttons(format!("coflows-{step}"), picture, lang) }
                </div>
                <aside class="sidebar">{ children.clone() }</aside>
            </div>
            <Transport {playback} {phases} on_command={store.on(|playback, command| playback.apply(command))} />
        </>
    }
}
