//! How one schedule's coflows and times become colours and places. It is worked out once for each
//! look, so that no frame has to go through all the circuits.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use lockstep_coflow::explore::findings::{NOTABLE_SLOWDOWN, Sufferer};
use lockstep_coflow::explore::{Pixels, Timeline};
use lockstep_coflow::job::explored::Explored;

use super::look::{Character, Colour, Look, MOST_COFLOWS_LABELLED, TimeAxis, Track, Wishes};
use super::time_scale::{TimeScale, idle_stretches};
use super::window::Window;
use crate::scene::token::{COFLOW_COLOURS, PRIORITY_RAMP, SLOWDOWN_RAMP, Token};
use crate::text::Lang;
use crate::text::page::chart as words;

/// A coflow's place on the priority ramp goes this much by its place in the order, and for the
/// rest by the port time used before it. Otherwise a few large coflows would share one colour.
const PLACE_SHARE: f64 = 0.4;
/// The slowdown ramp ends here, or at the power of two that this share of the coflows stay under.
const LEAST_RAMP_END: f64 = 8.0;
const SHARE_UNDER_RAMP_END: f64 = 0.9;
/// How many of the slowest are named, where not all coflows can be.
const MOST_CALLED_OUT: usize = 3;
const USAGE_BINS: usize = 1024;

pub struct Encoding {
    pub look: Look,
    /// Schedules that stand side by side share it.
    pub scale: Rc<TimeScale>,
    character: Character,
    /// By coflow, its place in `palette`.
    pub(super) shades: Vec<u8>,
    pub(super) slowdowns: SlowdownRange,
    /// By coflow, its life as positions on the scale.
    pub(super) lives: Vec<Range<f64>>,
    /// Along the order, the share of all weight that comes before each coflow, and then 1.
    pub(super) weight_before: Vec<f64>,
    /// The coflows, slowest first.
    pub(super) by_slowdown: Vec<u32>,
    /// Those whose cause is told in the track, slowest first.
    pub(super) sufferers: Vec<Sufferer>,
    usage: OnceCell<Vec<Vec<Option<f64>>>>,
}

/// Over all the schedules on the page.
#[derive(Clone, Copy)]
pub(super) struct SlowdownRange {
    pub ramp_end: f64,
    pub worst: f64,
}

impl Encoding {
    /// One for each of the schedules, which are all of one workload.
    pub fn for_each(schedules: &[&Explored], wishes: Wishes) -> Vec<Encoding> {
        let timelines: Vec<_> = schedules.iter().map(|side| &side.timeline).collect();
        let character = Character::of(&timelines);
        let look = character.look(wishes);
        let slowdowns = SlowdownRange::of(&timelines);
        let scale = Rc::new(match look.axis {
            TimeAxis::Linear => TimeScale::linear(character.end),
            TimeAxis::Folded => TimeScale::folded(idle_stretches(&timelines), character.end),
            TimeAxis::Log => TimeScale::logarithmic(character.first_completion, character.end),
        });

        let encode = |explored: &&Explored| {
            let timeline = &explored.timeline;
            let by_slowdown = timeline.slowest_first();
            let life = |coflow: usize| {
                let life = timeline.life_of(coflow);
                scale.position(life.start)..scale.position(life.end)
            };
            Encoding {
                look,
                scale: scale.clone(),
                character,
                shades: shades(timeline, look.colour, slowdowns),
                slowdowns,
                lives: (0..timeline.order.len()).map(life).collect(),
                weight_before: weight_before(timeline),
                sufferers: sufferers(explored, &by_slowdown),
                by_slowdown,
                usage: OnceCell::new(),
            }
        };
        schedules.iter().map(encode).collect()
    }

    pub fn of(explored: &Explored, wishes: Wishes) -> Encoding {
        Self::for_each(&[explored], wishes).remove(0)
    }

    /// A colour for each coflow on a linear axis, with nothing above the cores.
    pub fn plain(explored: &Explored) -> Encoding {
        let wishes = Wishes {
            colour: Some(Colour::Coflow),
            axis: Some(TimeAxis::Linear),
            track: Some(Track::None),
        };
        Self::of(explored, wishes)
    }

    pub(super) fn palette(&self) -> &'static [Token] {
        match self.look.colour {
            Colour::Priority => &PRIORITY_RAMP,
            Colour::Slowdown => &SLOWDOWN_RAMP,
            Colour::Coflow => &COFLOW_COLOURS,
        }
    }

    pub fn colour_of(&self, coflow: usize) -> Token {
        self.palette()[usize::from(self.shades[coflow])]
    }

    /// For each core, the share of its ports in use in each of many equal parts of the axis.
    pub(super) fn usage(&self, timeline: &Timeline) -> &[Vec<Option<f64>>] {
        self.usage.get_or_init(|| {
            let bins = pixels(Window::whole(&self.scale), &self.scale, USAGE_BINS);
            let cores = 0..timeline.network.cores();
            cores.map(|core| timeline.usage(core, &bins)).collect()
        })
    }

    pub fn would_suit_a_log_axis(&self) -> bool {
        self.look.axis == TimeAxis::Linear && self.character.ends_early()
    }

    /// What the colours and the axis mean, as two clauses.
    pub fn in_words(&self, lang: Lang) -> String {
        let colour = match self.look.colour {
            Colour::Priority => words::BY_PRIORITY,
            Colour::Slowdown => words::BY_SLOWDOWN,
            Colour::Coflow if self.shades.len() > COFLOW_COLOURS.len() => words::BY_COFLOW_IN_TURN,
            Colour::Coflow => words::BY_COFLOW,
        };
        let Character {
            busy_share, end, ..
        } = self.character;
        let axis = match self.look.axis {
            TimeAxis::Folded if self.scale.is_folded() => {
                words::idle_is_folded(busy_share, end, lang)
            }
            TimeAxis::Folded => words::NOTHING_TO_FOLD.of(lang).into(),
            TimeAxis::Linear => words::LINEAR.of(lang).into(),
            TimeAxis::Log => words::LOGARITHMIC.of(lang).into(),
        };
        format!("{}; {axis}.", colour.of(lang))
    }
}

/// The times of `count` equal columns across the window.
pub(super) fn pixels(window: Window, scale: &TimeScale, count: usize) -> Pixels {
    if scale.is_even_in(window.from, window.to) {
        return Pixels::even(window.from, window.to, count);
    }
    let edge = |nth: usize| window.time_at(nth as f64 / count as f64, scale);
    Pixels::between((0..=count).map(edge).collect())
}

impl SlowdownRange {
    fn of(timelines: &[&Timeline]) -> Self {
        let accounts = timelines.iter().flat_map(|timeline| &timeline.accounts);
        let mut slowdowns: Vec<f64> = accounts.map(|account| account.slowdown()).collect();
        slowdowns.sort_by(f64::total_cmp);

        let last = slowdowns.len() - 1;
        let usual = slowdowns[(SHARE_UNDER_RAMP_END * last as f64) as usize];
        Self {
            ramp_end: libm::exp2(libm::log2(usual.max(LEAST_RAMP_END)).ceil()),
            worst: slowdowns[last],
        }
    }
}

fn shades(timeline: &Timeline, colour: Colour, slowdowns: SlowdownRange) -> Vec<u8> {
    let on_ramp = |share: f64, ramp: &[Token]| {
        let last_step = (ramp.len() - 1) as f64;
        (share.clamp(0.0, 1.0) * last_step).round() as u8
    };

    match colour {
        // By its place in the trace, so that it has one colour in every schedule.
        Colour::Coflow => (0..timeline.order.len())
            .map(|coflow| (coflow % COFLOW_COLOURS.len()) as u8)
            .collect(),
        Colour::Priority => priority_shares(timeline)
            .into_iter()
            .map(|share| on_ramp(share, &PRIORITY_RAMP))
            .collect(),
        Colour::Slowdown => {
            let share_of = |slowdown: f64| libm::log(slowdown) / libm::log(slowdowns.ramp_end);
            let accounts = timeline.accounts.iter();
            accounts
                .map(|account| on_ramp(share_of(account.slowdown()), &SLOWDOWN_RAMP))
                .collect()
        }
    }
}

/// By coflow, from 0 for the most urgent to 1 for the least.
fn priority_shares(timeline: &Timeline) -> Vec<f64> {
    let count = timeline.order.len();
    let mut port_times = vec![0.0; count];
    for circuit in 0..timeline.len() {
        let held = timeline.end[circuit] - timeline.start[circuit];
        port_times[timeline.coflow[circuit] as usize] += held.max(0.0);
    }
    let all_port_time = port_times.iter().sum::<f64>().max(f64::MIN_POSITIVE);

    let mut shares = vec![0.0; count];
    let mut used = 0.0;
    for (place, &coflow) in timeline.order.iter().enumerate() {
        let own = port_times[coflow as usize];
        let by_place = place as f64 / (count - 1).max(1) as f64;
        let by_port_time = (used + own / 2.0) / all_port_time;
        shares[coflow as usize] = PLACE_SHARE * by_place + (1.0 - PLACE_SHARE) * by_port_time;
        used += own;
    }
    shares
}

fn weight_before(timeline: &Timeline) -> Vec<f64> {
    let coflows = &timeline.workload.coflows;
    let total: f64 = coflows.iter().map(|coflow| coflow.weight).sum();

    let mut shares = vec![0.0];
    let mut so_far = 0.0;
    for &coflow in &timeline.order {
        so_far += coflows[coflow as usize].weight;
        shares.push(so_far / total);
    }
    shares
}

/// None in a schedule that is not legal, whose waits have no cause that could be told.
fn sufferers(explored: &Explored, by_slowdown: &[u32]) -> Vec<Sufferer> {
    let timeline = &explored.timeline;
    if by_slowdown.len() > MOST_COFLOWS_LABELLED || explored.score.is_none() {
        let slowest = explored.findings.slowest.iter();
        return slowest.take(MOST_CALLED_OUT).copied().collect();
    }

    let coflows = by_slowdown.iter().map(|&coflow| coflow as usize);
    coflows
        .filter(|&coflow| timeline.accounts[coflow].slowdown() >= NOTABLE_SLOWDOWN)
        .map(|coflow| Sufferer::of(timeline, coflow))
        .collect()
}
