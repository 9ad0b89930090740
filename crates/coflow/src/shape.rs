//! Samples and rescales a trace as the workload settings ask.

use std::collections::BTreeSet;

use crate::choice::{Release, Weights};
use crate::refusal::Cause;
use crate::settings::Workload;
use crate::stream;
use crate::trace::{Note, Trace};
use lockstep_common::Random;

pub(crate) fn shape(
    trace: &mut Trace,
    workload: &Workload,
    notes: &mut Vec<Note>,
) -> Result<(), Cause> {
    if workload.ports.is_some() || workload.drop_local {
        keep_racks(trace, workload, notes);
    }
    if let Some(asked) = workload.coflows {
        let found = trace.coflows.len();
        notes.extend((found < asked as usize).then_some(Note::FewerCoflows {
            asked: asked.into(),
            found: found as u64,
        }));
        let is_kept = sample(
            found,
            asked as usize,
            Random::new(workload.seed, stream::COFLOWS),
        );
        trace.flows.retain(|flow| is_kept[flow.coflow as usize]);
        trace.tidy();
    }
    if workload.jitter > 0.0 {
        let mut random = Random::new(workload.seed, stream::JITTER);
        trace
            .flows
            .iter_mut()
            .for_each(|flow| flow.size *= 1.0 + workload.jitter * (2.0 * random.unit() - 1.0));
        trace.tidy();
    }
    let mut random = Random::new(workload.seed, stream::WEIGHTS);
    for coflow in &mut trace.coflows {
        coflow.weight = match workload.weights {
            Weights::File => coflow.weight,
            Weights::One => 1.0,
            Weights::Random => (1 + random.below(10)) as f64,
        };
        coflow.release *= if workload.release == Release::Zero {
            0.0
        } else {
            workload.release_scale
        };
    }
    if trace.flows.is_empty() {
        Err(Cause::NothingLeft)
    } else {
        Ok(())
    }
}

/// A rack is the ingress port and the egress port of one name.
fn keep_racks(trace: &mut Trace, workload: &Workload, notes: &mut Vec<Note>) {
    let rack_name = |label: &String| match label.parse::<u32>() {
        Ok(number) if trace.egress_offset > 0 && number >= trace.egress_offset => {
            (number - trace.egress_offset).to_string()
        }
        _ => label.clone(),
    };
    let egress_names: Vec<String> = trace.egress.iter().map(rack_name).collect();
    let racks = Vec::from_iter(
        trace
            .ingress
            .iter()
            .chain(&egress_names)
            .collect::<BTreeSet<_>>(),
    );
    let racks_of = |names: &[String]| {
        Vec::from_iter(
            names
                .iter()
                .map(|name| racks.partition_point(|rack| *rack < name)),
        )
    };
    let (from, to) = (racks_of(&trace.ingress), racks_of(&egress_names));
    let (found, asked) = (
        racks.len(),
        workload.ports.map_or(racks.len(), |asked| asked as usize),
    );
    notes.extend((found < asked).then_some(Note::FewerRacks {
        asked: asked as u64,
        found: found as u64,
    }));
    let is_kept = sample(found, asked, Random::new(workload.seed, stream::RACKS));
    trace.flows.retain(|flow| {
        let (from, to) = (
            from[usize::from(flow.ingress)],
            to[usize::from(flow.egress)],
        );
        is_kept[from] && is_kept[to] && !(workload.drop_local && from == to)
    });
    trace.tidy();
}

/// With one seed, a larger sample holds every smaller one, so a sweep over N or M changes nothing else.
fn sample(among: usize, count: usize, mut random: Random) -> Vec<bool> {
    let mut ranks: Vec<usize> = (0..among).collect();
    random.shuffle(&mut ranks);
    ranks.into_iter().map(|rank| rank < count).collect()
}
