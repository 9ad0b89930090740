//! Makes seeded traces like a MapReduce cluster's: most shuffles are small, and a few carry most of the data.

use std::io::{self, Write};

use crate::limits;
use crate::refusal::{Cause, Limit};
use crate::stream;
use lockstep_common::Random;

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
    let shuffle = |[mappers, reducers]: [usize; 2]| {
        let breadth = (mappers * reducers) as f64 / (recipe.ports * recipe.ports) as f64;
        // A Pareto tail, which wide shuffles reach more often.
        let is_long = random.unit() < 0.25 + 0.4 * breadth;
        let typical_flow = if is_long {
            (4.0 * libm::pow(1.0 - random.unit(), -1.1)).min(1000.0)
        } else {
            1.0
        };
        let (mappers, reducers) = (
            pick(&mut racks, mappers, &mut random),
            pick(&mut racks, reducers, &mut random),
        );
        let mut volume = || {
            (typical_flow * (0.5 + 1.5 * random.unit() * random.unit())).ceil()
                * mappers.len() as f64
        };
        let reducers = reducers.into_iter().map(|rack| (rack, volume())).collect();
        let shuffle = Shuffle {
            release,
            mappers,
            reducers,
        };
        release += (-recipe.mean_gap * libm::log(1.0 - random.unit())).round();
        shuffle
    };
    Ok(widths.into_iter().map(shuffle).collect())
}

/// The numbers of mappers and reducers of each coflow.
fn widths(recipe: Recipe, random: &mut Random) -> Result<Vec<[usize; 2]>, Cause> {
    let draw = |_| {
        let breadth = random.unit();
        [(); 2].map(|()| {
            libm::pow(
                recipe.ports as f64,
                1.3 * breadth * breadth + 0.3 * (random.unit() - 0.5),
            )
        })
    };
    let drawn: Vec<[f64; 2]> = (0..recipe.coflows).map(draw).collect();
    let scaled = |scale: f64| -> Vec<[usize; 2]> {
        drawn
            .iter()
            .map(|sides| {
                sides.map(|side| (side * scale).round().clamp(1.0, recipe.ports as f64) as usize)
            })
            .collect()
    };
    let total = |widths: &[[usize; 2]]| {
        widths
            .iter()
            .fold(0_usize, |sum, [a, b]| sum.saturating_add(a * b))
    };
    let Some(flows) = recipe.flows else {
        return Limit::Flows
            .check(total(&scaled(1.0)), limits::FLOWS)
            .map(|()| scaled(1.0));
    };
    let (mut low, mut high) = (0.0, 1e6);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if total(&scaled(middle)) <= flows {
            low = middle
        } else {
            high = middle
        }
    }
    let mut widths = scaled(low);
    let mut missing = flows
        .checked_sub(total(&widths))
        .ok_or(Cause::FlowCountUnreachable)?;
    for width in &mut widths {
        if missing > 0 {
            let wanted = width[0] * width[1] + missing;
            let shapes =
                (1..=recipe.ports).map(|mappers| [mappers, (wanted / mappers).min(recipe.ports)]);
            *width = shapes
                .max_by_key(|[a, b]| (a * b, *a.min(b)))
                .unwrap_or(*width);
            missing = wanted - width[0] * width[1];
        }
    }
    if missing == 0 {
        Ok(widths)
    } else {
        Err(Cause::FlowCountUnreachable)
    }
}

fn pick(racks: &mut [usize], count: usize, random: &mut Random) -> Vec<usize> {
    (0..count).for_each(|place| racks.swap(place, place + random.below(racks.len() - place)));
    let mut picked = racks[..count].to_vec();
    picked.sort_unstable();
    picked
}

pub fn write_benchmark(mut out: impl Write, ports: usize, shuffles: &[Shuffle]) -> io::Result<()> {
    writeln!(out, "{ports} {}", shuffles.len())?;
    for (
        id,
        Shuffle {
            release,
            mappers,
            reducers,
        },
    ) in (1..).zip(shuffles)
    {
        write!(out, "{id} {release} {}", mappers.len())?;
        mappers.iter().try_for_each(|rack| write!(out, " {rack}"))?;
        write!(out, " {}", reducers.len())?;
        reducers
            .iter()
            .try_for_each(|(rack, size)| write!(out, " {rack}:{size}"))?;
        writeln!(out)?;
    }
    out.flush()
}
