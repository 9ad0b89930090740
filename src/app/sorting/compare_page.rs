//! `#/compare`: two algorithms on the same keys, side by side on one clock.

use super::{Notice, code, pair_bar, settings, use_drawing};
use crate::app::figure::Figure;
use crate::app::playback::{Playback, Position};
use crate::app::pool::{self, Update};
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::app::transport::Transport;
use crate::catalogue::cost_study::series_name;
use crate::catalogue::known;
use crate::job::task::{Answer, Task};
use crate::saved::pair_link::Pair;
use crate::scene::sorting::Viewpoint;
use crate::sorting::presets::Preset;
use crate::sorting::refusal::Refusal;
use crate::sorting::request::{SortRequest, whole};
use crate::sorting::run::{Beat, Run};
use crate::text::page::studies as words;
use crate::text::sorting::names::{COMPARISONS, HOPS, LOAD, ROUNDS, TIME};
use crate::text::spans::Marked;

#[derive(Clone, Default)]
struct Race {
    pair: Pair,
    arrived: [Option<Shared<Run>>; 2],
    shown: Option<Shown>,
    playback: Playback,
    opens_at: usize,
    notice: Option<Notice>,
}

#[derive(Clone)]
struct Shown {
    requests: [SortRequest; 2],
    runs: [Shared<Run>; 2],
    /// Each instant at which either run ends a step, as the step that each has reached.
    ticks: Rc<Vec<[usize; 2]>>,
}

/// Both sides get the first one's keys. A side keeps its own p where it cannot have the chosen one.
fn requests(pair: &Pair) -> Result<[SortRequest; 2], Refusal> {
    let programs = pair.0.each_ref().map(|request| &known(&request.algorithm).program);
    let keys: Vec<_> = SortRequest { p: None, ..pair.0[0].clone() }
        .setup(programs[0], true)?
        .keys
        .iter()
        .map(|key| key.value)
        .collect();
    let side = |side: usize| {
        let p = pair.0[side]
            .p
            .filter(|p| programs[side].possible_processors(keys.len(), programs[side].stepping).contains(p));
        let request = SortRequest { keys: Some(keys.clone()), p, ..pair.0[side].clone() };
        request.setup(programs[side], true).map(|_| request)
    };
    Ok([side(0)?, side(1)?])
}

fn ticks(runs: &[Shared<Run>; 2]) -> Vec<[usize; 2]> {
    let next = |at: &[usize; 2]| {
        let ends = [0, 1].map(|side| runs[side].steps.get(at[side] + 1).map_or(f64::INFINITY, |step| step.totals.time));
        let soonest = ends[0].min(ends[1]);
        soonest.is_finite().then(|| [0, 1].map(|side| at[side] + usize::from(ends[side] == soonest)))
    };
    std::iter::successors(Some([0, 0]), next).collect()
}

impl Race {
    fn open(link: &Link) -> Race {
        let mut link = link.clone();
        let step = link.take("step").map_or(Ok(0), |text| whole("step", &text, 0, u64::from(u32::MAX)));
        let (mut pair, mut ignored) = Pair::read(&link);
        if let Err(refusal) = requests(&pair) {
            pair = Pair::default();
            ignored.push(refusal);
        }
        ignored.extend(step.clone().err());
        Race { pair, opens_at: step.unwrap_or(0) as usize, notice: Notice::of_link(ignored), ..Race::default() }
    }

    /// A change that one side refuses stays in the controls, since it may take a second change to suit both.
    fn set(&mut self, name: &str, text: &str) {
        let keys = self.shown.as_ref().and_then(|shown| shown.requests[0].keys.clone());
        let mut pair = self.pair.clone();
        for request in &mut pair.0 {
            match name {
                "a" if request.preset == Preset::Example || request.preset == Preset::Worst => {
                    request.keys = request.keys.take().or(keys.clone())
                }
                "preset" => {
                    (request.keys, request.n) =
                        (None, keys.as_ref().map(Vec::len).filter(|_| text != Preset::Example.id()))
                }
                "n" if request.keys.take().is_some() || request.preset == Preset::Example => {
                    request.preset = Preset::Random
                }
                _ => {}
            }
        }
        let changed = pair.set(name, text).map(|()| self.pair = pair);
        (self.notice, self.opens_at) = (changed.and_then(|()| requests(&self.pair)).err().map(Notice::Refused), 0);
    }

    fn receive(&mut self, requests: &[SortRequest; 2], side: usize, update: Update) {
        match update {
            Update::Done(Answer::Recorded(Ok(run))) => self.arrived[side] = Some(Shared(run.into())),
            Update::Done(Answer::Recorded(Err(refusal))) => self.notice = Some(Notice::Refused(refusal)),
            Update::Failed(why) => self.notice = Some(Notice::Failed(why)),
            _ => {}
        }
        if let [Some(first), Some(second)] = self.arrived.clone() {
            let runs = [first, second];
            let ticks = Rc::new(ticks(&runs));
            self.playback.load(vec![false; ticks.len()], Position::whole(self.opens_at));
            self.shown = Some(Shown { requests: requests.clone(), runs, ticks });
        }
    }
}

#[component]
pub(crate) fn ComparePage(PageProps { link }: &PageProps) -> Html {
    let (lang, store) = (use_shell().lang, use_store(|| Race::open(link)));
    let (race, receiver) = (store.get(), store.clone());
    let (wanted, step) = (requests(&race.pair).ok(), race.playback.at.step);
    let is_current = race.shown.as_ref().map(|shown| &shown.requests) == wanted.as_ref();
    use_address(is_current.then(|| race.pair.link("compare").with("step", (step > 0).then_some(step))));
    use_effect_with(wanted.clone(), move |wanted| {
        receiver.update(|race| race.arrived = [None, None]);
        let submit = |requests: &[SortRequest; 2], side: usize| {
            let (receiver, requests) = (receiver.clone(), requests.clone());
            pool::submit(&Task::Record(requests[side].clone()), &[], move |update| {
                receiver.update(|race| race.receive(&requests, side, update))
            })
        };
        let tickets = wanted.as_ref().map(|requests| [0, 1].map(|side| submit(requests, side)));
        move || drop(tickets)
    });
    let on_set = store.on(|race, (name, text): (String, String)| race.set(&name, &text));
    let shared = &race.pair.0[0];
    let keys = wanted
        .as_ref()
        .or(race.shown.as_ref().map(|shown| &shown.requests))
        .and_then(|requests| requests[0].keys.clone())
        .unwrap_or_default();
    let programs = race.pair.0.each_ref().map(|request| &known(&request.algorithm).program);
    let [mut possible, second] =
        programs.map(|program| program.possible_processors(keys.len().max(1), program.stepping));
    possible.extend(second);
    possible.sort_unstable();
    possible.dedup();
    let chosen =
        shared.p.filter(|p| possible.contains(p)).unwrap_or_else(|| programs[0].usual_processors(keys.len().max(1)));
    html! {
        <main class="study race">
            <h1 class="unseen">{ super::words::COMPARE.of(lang) }</h1>
            <div class="toolbar">{ pair_bar::algorithm_menus(&race.pair, &on_set, lang) }</div>
            <div class="toolbar">
                { settings::processor_menu(&possible, chosen, &on_set, lang) }
                { settings::key_fields(shared, &keys, &on_set, lang) }
                { settings::seed_field(shared, &on_set, lang) }
                { settings::cost_fields(shared.costs, &on_set) }
            </div>
            { alert(race.notice.as_ref().map(|notice| notice.words(lang)), store.on(|race, _| race.notice = None), lang) }
            if let Some(shown) = &race.shown { { lanes(shown, &race.playback, &store, lang) } }
        </main>
    }
}

fn lanes(Shown { requests, runs, ticks }: &Shown, playback: &Playback, store: &Store<Race>, lang: Lang) -> Html {
    let (steps, totals) = (ticks[playback.at.step], runs.each_ref().map(|run| run.totals));
    let clock = runs[0].steps[steps[0]].totals.time.max(runs[1].steps[steps[1]].totals.time);
    let verdict = words::verdict(
        totals.map(|all| all.time),
        totals.map(|all| all.rounds),
        totals.map(|all| all.hops),
        totals.map(|all| all.largest_load),
        lang,
    );
    let phase = (format!("{}: {}", words::CLOCK.of(lang), number::brief(clock, lang)), 1..ticks.len());
    html! {
        <>
            <div class="study-notes">
                <p class="verdict" data-testid="verdict">{ marked(&Marked(verdict)) }</p>
                { pair_bar::stories("compare", lang) }
            </div>
            <div class="lanes">
                for side in 0..2 {
                    <Lane
                        request={requests[side].clone()}
                        run={runs[side].clone()}
                        step={steps[side]}
                        speed={playback.speed}
                        {clock}
                        end={totals[0].time.max(totals[1].time)}
                    />
                }
            </div>
            <Transport
                playback={playback.clone()}
                phases={Shared::new(vec![phase])}
                on_command={store.on(|race, command| race.playback.apply(command))}
            />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LaneProps {
    request: SortRequest,
    run: Shared<Run>,
    step: usize,
    speed: f64,
    clock: f64,
    /// When the slower run ends: both time bars are drawn to this scale.
    end: f64,
}

#[component]
fn Lane(&LaneProps { ref request, ref run, step, speed, clock, end }: &LaneProps) -> Html {
    let (lang, entry, frame) = (use_shell().lang, known(&request.algorithm), run.frame(step));
    let drawing = use_drawing(run, Some(entry.figures.stage), Viewpoint { lang, ..Viewpoint::default() });
    let playback = Playback::showing(run.has_messages(), step, speed);
    let (sentence, width) = (entry.script.sentence(&frame, Beat::Keep, lang), |time: f64| {
        format!("width:{}%", 100.0 * time / end.max(1e-9))
    });
    html! {
        <section class="lane">
            <header>
                <h2>{ series_name(request, lang) }<small>{ format!("p = {}", run.topology.processors) }</small></h2>
                if frame.is_last() { <span class="ok">{ icon(Icon::TICK) }{ words::FINISHED.of(lang) }</span> }
            </header>
            <div class="time-bar">
                <span style={width(run.totals.time)} />
                <span style={width(clock.min(run.totals.time))} />
            </div>
            <p>{ marked(&sentence) }</p>
            if let Some(drawing) = drawing { <Figure {drawing} {playback} label={sentence.plain()} test_id="stage" /> }
            { code::counters(&[TIME, ROUNDS, COMPARISONS, HOPS, LOAD], &frame.step.totals, &run.totals, lang) }
        </section>
    }
}
