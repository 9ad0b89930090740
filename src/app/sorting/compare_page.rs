//! `#/compare`: two algorithms on the same keys, side by side on one clock.

use lockstep_present::catalogue::cost_study::series_name;
use lockstep_present::catalogue::{Entry, View};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::text::page::sorting::COMPARE;
use lockstep_present::text::page::studies as words;
use lockstep_present::text::sorting::names::{COMPARISONS, Counter, HOPS, LOAD, ROUNDS, TIME};
use lockstep_present::text::spans::Marked;
use lockstep_sorting::run::Beat;
use lockstep_sorting::settings::Setting;
use lockstep_state::playback::{Command, Playback, Position};
use lockstep_state::sorting::{Race, Recorded, Runners};

use super::pane::save_buttons;
use super::run_drawing::use_run_drawing;
use super::{code, lineup_bar};
use crate::app::figure::FigureBox;
use crate::app::prelude::*;
use crate::app::transport::Transport;

const COUNTERS: [Counter; 5] = [TIME, ROUNDS, COMPARISONS, HOPS, LOAD];

#[component]
pub(crate) fn ComparePage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Race::open(parameters));
    let race = store.get();

    use_address(race.link());
    let receiver = store.clone();
    use_jobs(race.due(), move |due, update| {
        receiver.update(|race| race.receive(&due.job, update));
    });

    let on_edit = store.on(|race, edit| race.edit(&edit));
    let form = lineup_bar::shared_form(race.pair(), &on_edit, lang);
    let (possible_processors, processors) = race.processor_counts();

    let page = html! {
        <main class="study race">
            <h1 class="unseen">{ COMPARE.of(lang) }</h1>
            <div class="toolbar">{ lineup_bar::algorithm_menus(race.pair(), &on_edit, lang) }</div>
            <div class="toolbar constants">
                { form.processor_menu(&possible_processors, processors) }
                { form.key_fields(&race.keys()) }
                { form.short_field(Setting::Seed) }
                { form.cost_fields() }
            </div>
            { alert(race.notice(), store.action(Race::dismiss_notice), lang) }
            if race.has_failed() { { try_again(store.action(Race::try_again), lang) } }
            if let Some(runners) = race.shown() {
                { race_track(runners, race.playback(), store.on(Race::play), lang) }
            }
        </main>
    };
    with_refusal(race.notice().is_some(), page)
}

fn race_track(
    runners: &Runners,
    playback: &Playback,
    on_command: Callback<Command>,
    lang: Lang,
) -> Html {
    let tick = playback.at().step;
    // The two runs share no phases, so the scrubber shows the clock.
    let clock = number::brief(clock_at(runners, tick), lang);
    let phases = vec![(
        format!("{}: {clock}", words::CLOCK.of(lang)),
        1..runners.ticks.len(),
    )];

    html! {
        <>
            <div class="study-notes">
                { race_verdict(runners, lang) }
                { lineup_bar::suggestions(Route::Compare, lang) }
            </div>
            { lanes(runners, tick, playback.speed()) }
            <Transport playback={playback.clone()} phases={Shared::new(phases)} {on_command} />
        </>
    }
}

fn clock_at(Runners { sides, ticks }: &Runners, tick: usize) -> f64 {
    let time_reached = |side: usize| sides[side].run.steps[ticks[tick][side]].totals.time;
    time_reached(0).max(time_reached(1))
}

pub(crate) fn race_verdict(Runners { sides, .. }: &Runners, lang: Lang) -> Html {
    let totals = sides.each_ref().map(|side| side.run.totals);
    let mut verdict = words::verdict(
        totals.map(|all| all.time),
        totals.map(|all| all.rounds),
        totals.map(|all| all.hops),
        totals.map(|all| all.largest_load),
        lang,
    );

    let processors = sides.each_ref().map(|side| side.run.topology.processors);
    if processors[0] != processors[1] {
        verdict = format!("{verdict} {}", words::unequal_machines(processors, lang));
    }
    html! { <p class="verdict" data-testid="verdict">{ marked(&Marked(verdict)) }</p> }
}

pub(crate) fn lanes(runners: &Runners, tick: usize, speed: f64) -> Html {
    let clock = clock_at(runners, tick);
    let end = clock_at(runners, runners.ticks.len() - 1);
    html! {
        <div class="lanes">
            for (side, step) in runners.sides.iter().zip(runners.ticks[tick]) {
                <Lane recorded={side.clone()} {step} {speed} {clock} {end} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LaneProps {
    recorded: Recorded,
    step: usize,
    speed: f64,
    clock: f64,
    /// When the slower run ends. Both time bars are drawn to this scale.
    end: f64,
}

#[component]
fn Lane(props: &LaneProps) -> Html {
    let Recorded { request, run } = &props.recorded;
    let entry = Entry::of_sorter(&request.sorter);
    let lang = use_shell().lang;

    // Half a screen has no room for the presenter's larger text.
    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    let drawing = use_run_drawing(&props.recorded, View::Machine, viewpoint);
    let playback = Playback::showing(run.has_messages(), props.step, props.speed);

    let frame = run.frame(props.step);
    let sentence = entry.script.sentence(&frame, Beat::Keep, lang);
    // With every cost at zero, both runs end at once.
    let bar_style =
        |time: f64| format!("width:{}%", 100.0 * time / props.end.max(f64::MIN_POSITIVE));

    html! {
        <section class="lane">
            <header>
                <h2>
                    { series_name(request, lang) }
                    <small>{ format!("p = {}", run.topology.processors) }</small>
                </h2>
                if frame.is_last() {
                    <span class="ok">{ icon(Icon::TICK) }{ words::FINISHED.of(lang) }</span>
                }
            </header>
            <div class="time-bar">
                <span style={bar_style(run.totals.time)} />
                <span style={bar_style(props.clock.min(run.totals.time))} />
            </div>
            <p>{ marked(&sentence) }</p>
            <div class="pane">
                <FigureBox {drawing} {playback} label={sentence.plain()} test_id="stage" />
                { save_buttons(&props.recorded, View::Machine, Position::whole(props.step), viewpoint) }
            </div>
            { code::counters(&COUNTERS, &frame.step.totals, &run.totals, lang) }
        </section>
    }
}
