//! `#/sort/…`: one run, step by step.

use super::session::Session;
use super::state_table::state_table;
use super::{code, inspector, panels, settings, use_drawing, words};
use crate::app::download::picture_buttons;
use crate::app::figure::Figure;
use crate::app::pool;
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::app::teaching::doors;
use crate::app::transport::Transport;
use crate::catalogue::{self, Entry};
use crate::job::task::Task;
use crate::scene::Picked;
use crate::scene::sorting::{self as scene, Density, Viewpoint};
use crate::sorting::request::has_winners;
use crate::sorting::run::Run;
use crate::text::sorting::figures::MACHINE;
use crate::text::sorting::names::{counters, machine_name};

#[component]
pub(crate) fn SortPage(PageProps { link }: &PageProps) -> Html {
    let (lang, store, shows_settings) = (use_shell().lang, use_store(|| Session::open(link)), use_store(|| false));
    let (session, receiver) = (store.get(), store.clone());
    use_address(session.link());
    use_effect_with(session.is_waiting().then(|| session.request.clone()), move |request| {
        let ticket = request.clone().map(|request| {
            pool::submit(&Task::Record(request.clone()), &[], move |update| {
                receiver.update(|session| session.receive(&request, update))
            })
        });
        move || drop(ticket)
    });
    let on_set = store.on(|session, (name, text): (String, String)| session.set(&name, &text));
    let (Entry { program, script, .. }, request) = (session.entry(), &session.request);
    let keys = use_memo(request.clone(), |request| request.input(program));
    let processors = request.p.unwrap_or_else(|| program.usual_processors(keys.len()));
    html! {
        <main class={classes!("sorting", shows_settings.get().then_some("with-settings"))}>
            <div class="title">
                <h1>{ script.name.of(lang) }</h1>
                <p>{ words::machine_size(machine_name(program.kind()).of(lang), processors, lang) }</p>
                { icon_button(Icon::SLIDERS, common::SETTINGS.of(lang), "quiet phone-only", shows_settings.on(|shows, _| *shows ^= true)) }
            </div>
            <div class="toolbar">
                { settings::algorithm_menu(words::ALGORITHM, request, store.on(|session, id: String| session.switch_to(&id)), lang) }
                { settings::processor_menu(&program.possible_processors(keys.len(), program.stepping), processors, &on_set, lang) }
                { settings::option_menus(request, "", &on_set, lang) }
                { settings::key_fields(request, &keys, &on_set, lang) }
                { icon_button(Icon::SHUFFLE, words::SHUFFLE.of(lang), "", store.on(|session, _| session.shuffle())) }
                { settings::seed_field(request, &on_set, lang) }
                if let Some(link) = session.link() { { doors(&link, lang) } }
            </div>
            { alert(session.notice.as_ref().map(|notice| notice.words(lang)), store.on(|session, _| session.notice = None), lang) }
            if session.is_waiting() && session.notice.is_none() {
                { progress(common::WORKING.of(lang).into(), None, store.on(|session, _| session.cancel()), lang) }
            }
            if session.has_failed {
                { try_again(store.on(|session, _| session.try_again()), lang) }
            }
            if let Some((request, run)) = session.shown.clone() {
                <RunView
                    entry={catalogue::known(&request.algorithm)}
                    {run}
                    store={Shared::new(store.clone())}
                    {on_set}
                />
            }
        </main>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Figure(scene::Figure),
    Writes,
    Notes,
    Table,
}

#[derive(Properties, PartialEq)]
struct RunProps {
    entry: &'static Entry,
    run: Shared<Run>,
    /// Shared anew on each render of the page, so that this renders with it.
    store: Shared<Store<Session>>,
    on_set: OnSet,
}

#[component]
fn RunView(&RunProps { entry, ref run, ref store, ref on_set }: &RunProps) -> Html {
    let (shell, chosen_tab, phone_panel) = (use_shell(), use_store(|| None), use_store(|| "stage"));
    let (lang, Session { playback, followed, inspected, .. }) = (shell.lang, store.get());
    let density = shell.density();
    let viewpoint = Viewpoint { density, lang, followed, inspected, ..Viewpoint::default() };

    let figures = entry.figures.side.iter().map(|&figure| (Tab::Figure(figure), figure.name()));
    let tabs = figures
        .chain(has_winners(&entry.program).then_some((Tab::Writes, words::WRITES)))
        .chain([(Tab::Notes, words::NOTES), (Tab::Table, common::TABLE)]);
    let tabs: Vec<_> = tabs.map(|(tab, name)| (Some(tab), name.of(lang).to_owned())).collect();
    let (tab, tab_name) = tabs.iter().find(|tab| tab.0 == chosen_tab.get()).unwrap_or(&tabs[0]).clone();
    let stage = use_drawing(run, Some(entry.figures.stage), viewpoint);
    let strip = use_drawing(run, entry.figures.strip, viewpoint);
    let side = use_drawing(run, if let Some(Tab::Figure(figure)) = tab { Some(figure) } else { None }, viewpoint);
    let phases = use_memo((run.clone(), lang), |(run, lang)| Shared::new(entry.script.phases(run, *lang)));

    let (frame, at) = (run.frame(playback.at.step), playback.at);
    let sentence = entry.script.sentence(&frame, at.beat, lang);
    let on_pick = store.on(|session, picked| match picked {
        Picked::Key(id) if session.promote(id as usize) => {}
        Picked::Key(id) => session.followed = Some(id).filter(|_| session.followed != Some(id)),
        Picked::Processor(label) => session.inspected = Some(label).filter(|_| session.inspected != Some(label)),
        Picked::Choice(_) => {}
    });
    let figure = |drawing: Option<_>, class: &'static str, label: String| {
        drawing.map(|drawing| {
            html! { <Figure {drawing} {class} {label} playback={playback.clone()} test_id={class} on_pick={&on_pick} /> }
        })
    };
    let saved = run.clone();
    let save = move || {
        entry.step_picture(&saved.frame(at.step), Viewpoint { beat: at.beat, density: Density::Desk, ..viewpoint })
    };
    let panels = [("stage", MACHINE), ("details", words::DETAILS), ("code", words::CODE), ("counts", words::COUNTS)];
    let panels = panels.map(|(panel, name)| (panel, name.of(lang).to_owned())).to_vec();
    html! {
        <>
            <div
                class={classes!("run", (entry.figures.strip == Some(scene::Figure::NumberLine)).then_some("needs-strip"))}
                data-panel={phone_panel.get()}
            >
                { narration(&sentence) }
                { figure(stage, "stage", sentence.plain()) }
                <>
                    { figure(strip, "strip", entry.figures.strip.map(|strip| strip.name().of(lang).into()).unwrap_or_default()) }
                </>
                <aside aria-label={words::DETAILS.of(lang)}>
                    <section class="details">
                        <header>
                            { segmented(words::DETAILS.of(lang), tabs, &tab, &chosen_tab.on(|chosen, tab| *chosen = tab)) }
                            { picture_buttons(format!("{}-{}", entry.program.id, at.step), save, lang) }
                        </header>
                        if let Some(label) = inspected {
                            { inspector::processor(&frame, at.beat, label, store.on(|session, _| session.inspected = None), lang) }
                        }
                        if let Some(id) = followed {
                            { inspector::key(&frame, id, store.on(|session, _| session.followed = None), lang) }
                        }
                        <>{ figure(side, "side", tab_name) }</>
                        if tab == Some(Tab::Writes) { { panels::writes(&frame, store, lang) } }
                        if tab == Some(Tab::Notes) { { panels::notes(&entry.script, run.costs, on_set, lang) } }
                        if tab == Some(Tab::Table) { { state_table(&frame, at.beat, &on_pick, lang) } }
                    </section>
                    { code::pseudocode(&entry.script, &frame, lang) }
                    { code::counters(counters(run.topology.kind), &frame.step.totals, &run.totals, lang) }
                </aside>
            </div>
            <div class="phone-only panels">
                { segmented(words::VIEW.of(lang), panels, &phone_panel.get(), &phone_panel.on(|shown, panel| *shown = panel)) }
            </div>
            <Transport
                {playback}
                phases={(*phases).clone()}
                on_command={store.on(|session, command| session.playback.apply(command))}
            />
        </>
    }
}
