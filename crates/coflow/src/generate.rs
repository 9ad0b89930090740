//! Makes seeded traces like a MapReduce cluster's: most shuffles are small, and a few carry most of
//! the data.

use std::io::{self, Write};

use lockstep_common::Random;

use crate::limits;
use crate::refusal::Cause;
use crate::stream;

/// The chance that a shuffle's flows are long: this, and more by the share of all pairs of ports
/// that it uses.
const CHANCE_OF_LONG_FLOWS: f64 = 0.25;
const CHANCE_ADDED_BY_BREADTH: f64 = 0.4;
/// In MB. Long flows have a Pareto tail between the last two.
const SHORT_FLOW: f64 = 1.0;
const LEAST_LONG_FLOW: f64 = 4.0;
const GREATEST_LONG_FLOW: f64 = 1000.0;
const TAIL_POWER: f64 = -1.1;
/// A reducer's flows are the shuffle's typical size times a factor that starts here, and spans
/// this.
const LEAST_FACTOR: f64 = 0.5;
const FACTOR_SPAN: f64 = 1.5;

/// Each side of a shuffle is the number of ports to a power of up to this, with noise of this span
/// added.
const GREATEST_POWER: f64 = 1.3;
const POWER_NOISE: f64 = 0.3;
/// For the bisection that scales the widths to a number of flows.
const GREATEST_SCALE: f64 = 1e6;
const BISECTIONS: usize = 60;

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub ports: usize,
    pub coflows: usize,
    /// The exact number of flows, if it matters.
    pub flows: Option<usize>,
    /// The mean time between arrivals.
    pub mean_gap: f64,
    pub seed: u64,
}

pub struct Shuffle {
    pub release: f64,
    pub mappers: Vec<usize>,
    /// Each with the megabytes that it takes from all the mappers together.
    pub reducers: Vec<(usize, f64)>,
}

pub fn generate(recipe: Recipe) -> Result<Vec<Shuffle>, Cause> {
    let mut random = Random::new(recipe.seed, stream::GENERATOR);
    let widths = widths(recipe, &mut random)?;

    let mut racks: Vec<usize> = (0..recipe.ports).collect();
    let mut release = 0.0;
    let mut shuffles = Vec::with_capacity(widths.len());
    for width in widths {
        shuffles.push(draw_shuffle(width, release, &mut racks, &mut random));
        let gap = -recipe.mean_gap * libm::log(1.0 - random.unit());
        release += gap.round();
    }
    Ok(shuffles)
}

fn draw_shuffle(width: Width, release: f64, racks: &mut [usize], random: &mut Random) -> Shuffle {
    let breadth = width.flows() as f64 / (racks.len() * racks.len()) as f64;
    let typical_flow = draw_typical_flow(breadth, random);
    let mappers = pick(racks, width.mappers, random);

    let mut reducers = Vec::new();
    for rack in pick(racks, width.reducers, random) {
        let factor = LEAST_FACTOR + FACTOR_SPAN * random.unit() * random.unit();
        let flow = (typical_flow * factor).ceil();
        reducers.push((rack, flow * mappers.len() as f64));
    }
    Shuffle {
        release,
        mappers,
        reducers,
    }
}

fn draw_typical_flow(breadth: f64, random: &mut Random) -> f64 {
    let is_long = random.unit() < CHANCE_OF_LONG_FLOWS + CHANCE_ADDED_BY_BREADTH * breadth;
    if !is_long {
        return SHORT_FLOW;
    }

    let size = LEAST_LONG_FLOW * libm::pow(1.0 - random.unit(), TAIL_POWER);
    size.min(GREATEST_LONG_FLOW)
}

/// `count` different racks, ascending.
fn pick(racks: &mut [usize], count: usize, random: &mut Random) -> Vec<usize> {
    for place in 0..count {
        let chosen = place + random.below(racks.len() - place);
        racks.swap(place, chosen);
    }

    let mut picked = racks[..count].to_vec();
    picked.sort_unstable();
    picked
}

#[derive(Clone, Copy)]
struct Width {
    mappers: usize,
    reducers: usize,
}

impl Width {
    fn flows(self) -> usize {
        self.mappers * self.reducers
    }

    /// The one with the most flows up to `flows`, and of those the squarest.
    fn fullest(flows: usize, ports: usize) -> Option<Width> {
        let widths = (1..=ports).map(|mappers| Width {
            mappers,
            reducers: (flows / mappers).min(ports),
        });
        widths.max_by_key(|width| (width.flows(), width.mappers.min(width.reducers)))
    }
}

fn total_flows(widths: &[Width]) -> usize {
    let flows = widths.iter().map(|width| width.flows());
    flows.fold(0, usize::saturating_add)
}

/// By coflow.
fn widths(recipe: Recipe, random: &mut Random) -> Result<Vec<Width>, Cause> {
    let ports = recipe.ports;
    let drawn: Vec<[f64; 2]> = (0..recipe.coflows)
        .map(|_| draw_sides(ports, random))
        .collect();

    let Some(flows) = recipe.flows else {
        let widths = scaled(&drawn, 1.0, ports);
        if total_flows(&widths) > limits::FLOWS {
            return Err(Cause::TooManyFlowsDrawn);
        }
        return Ok(widths);
    };

    // Each try that falls short says what it did reach, so this ends at a number that works.
    let mut nearest = flows;
    loop {
        let scale = largest_scale(|scale| total_flows(&scaled(&drawn, scale, ports)) <= nearest);
        let mut widths = scaled(&drawn, scale, ports);
        top_up(&mut widths, nearest, ports);

        match total_flows(&widths) {
            reached if reached == flows && nearest == flows => return Ok(widths),
            reached if reached == nearest => {
                let nearest = nearest as u64;
                return Err(Cause::FlowCountUnreachable { nearest });
            }
            reached => nearest = reached,
        }
    }
}

/// The numbers of mappers and reducers, before they are scaled and rounded. They share one draw, so
/// they tend to be alike.
fn draw_sides(ports: usize, random: &mut Random) -> [f64; 2] {
    let breadth = random.unit();
    let mut draw_side = || {
        let power = GREATEST_POWER * breadth * breadth + POWER_NOISE * (random.unit() - 0.5);
        libm::pow(ports as f64, power)
    };
    [draw_side(), draw_side()]
}

fn scaled(drawn: &[[f64; 2]], scale: f64, ports: usize) -> Vec<Width> {
    let side = |drawn: f64| (drawn * scale).round().clamp(1.0, ports as f64) as usize;
    drawn
        .iter()
        .map(|&[mappers, reducers]| Width {
            mappers: side(mappers),
            reducers: side(reducers),
        })
        .collect()
}

fn largest_scale(fits: impl Fn(f64) -> bool) -> f64 {
    let mut low = 0.0;
    let mut high = GREATEST_SCALE;
    for _ in 0..BISECTIONS {
        let middle = (low + high) / 2.0;
        if fits(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// Widens the coflows, from the first, until they have `flows` flows or can come no nearer.
fn top_up(widths: &mut [Width], flows: usize, ports: usize) {
    let mut missing = flows.saturating_sub(total_flows(widths));

    for width in widths {
        if missing == 0 {
            break;
        }
        let wanted = width.flows() + missing;
        *width = Width::fullest(wanted, ports).unwrap_or(*width);
        missing = wanted - width.flows();
    }
}

pub fn write_benchmark(mut out: impl Write, ports: usize, shuffles: &[Shuffle]) -> io::Result<()> {
    writeln!(out, "{ports} {}", shuffles.len())?;

    for (id, shuffle) in (1..).zip(shuffles) {
        write!(out, "{id} {} {}", shuffle.release, shuffle.mappers.len())?;
        for rack in &shuffle.mappers {
            write!(out, " {rack}")?;
        }

        write!(out, " {}", shuffle.reducers.len())?;
        for (rack, size) in &shuffle.reducers {
            write!(out, " {rack}:{size}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
