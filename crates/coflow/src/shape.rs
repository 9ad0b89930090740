//! Samples and rescales a trace as the workload settings ask.

use std::collections::BTreeSet;

use lockstep_common::Random;

use crate::choice::{Release, Weights};
use crate::network::Network;
use crate::refusal::Cause;
use crate::settings::Workload;
use crate::stream;
use crate::trace::{Flow, Note, Trace};

const LARGEST_RANDOM_WEIGHT: usize = 10;

pub(crate) fn shape(
    trace: &mut Trace,
    workload: &Workload,
    network: &Network,
    notes: &mut Vec<Note>,
) -> Result<(), Cause> {
    if workload.ports.is_some() || workload.drop_local {
        keep_racks(trace, workload, notes);
    }
    if let Some(ports) = workload.fold {
        fold(trace, ports as usize, workload.seed, notes);
    }
    if let Some(asked) = workload.coflows {
        keep_coflows(trace, asked as usize, workload.seed, notes);
    }
    if workload.jitter > 0.0 {
        jitter_sizes(trace, workload);
    }
    set_weights(trace, workload);
    scale_releases(trace, workload);

    if trace.flows.is_empty() {
        return Err(Cause::NothingLeft);
    }
    workload
        .load
        .map_or(Ok(()), |load| set_load(trace, load, network))
}

/// Deals the racks round the ports, and adds up a coflow's flows that then meet.
fn fold(trace: &mut Trace, ports: usize, seed: u64, notes: &mut Vec<Note>) {
    let racks = Racks::of(trace);
    racks.note_if_fewer_than(ports, notes);
    let mut turns: Vec<usize> = (0..racks.count).collect();
    Random::new(seed, stream::FOLD).shuffle(&mut turns);

    let port_of = |racks: &[usize], port: u16| (turns[racks[usize::from(port)]] % ports) as u16;
    for flow in &mut trace.flows {
        flow.ingress = port_of(&racks.of_ingress, flow.ingress);
        flow.egress = port_of(&racks.of_egress, flow.egress);
    }

    let place = |flow: &Flow| (flow.coflow, flow.ingress, flow.egress);
    trace.flows.sort_by_key(place);
    trace.flows.dedup_by(|flow, kept| {
        let meets = place(flow) == place(kept);
        if meets {
            kept.size += flow.size;
        }
        meets
    });

    trace.ingress = (1..=ports).map(|port| port.to_string()).collect();
    trace.egress = trace.ingress.clone();
    trace.egress_offset = 0;
    trace.tidy();
}

/// A port's work is the time that it takes with all the cores at once: Σ (δ/K + size/R).
fn set_load(trace: &mut Trace, load: f64, network: &Network) -> Result<(), Cause> {
    let reconfiguration = network.delta / network.cores() as f64;
    let rate = network.total_rate();
    let mut work = vec![0.0; trace.ports()];
    for &flow in &trace.flows {
        for port in trace.ports_of(flow) {
            work[port] += reconfiguration + flow.size / rate;
        }
    }
    let wanted_span = work.into_iter().fold(0.0, f64::max) / load;

    let releases = trace.coflows.iter().map(|coflow| coflow.release);
    let first = releases.clone().fold(f64::INFINITY, f64::min);
    let span = releases.fold(0.0, f64::max) - first;
    if span == 0.0 {
        return Err(Cause::NoSpanToLoad);
    }
    for coflow in &mut trace.coflows {
        coflow.release = (coflow.release - first) / span * wanted_span;
    }
    Ok(())
}

fn keep_racks(trace: &mut Trace, workload: &Workload, notes: &mut Vec<Note>) {
    let racks = Racks::of(trace);
    let found = racks.count;
    let asked = workload.ports.map_or(found, |asked| asked as usize);
    racks.note_if_fewer_than(asked, notes);

    let is_kept = sample(found, asked, Random::new(workload.seed, stream::RACKS));
    trace.flows.retain(|flow| {
        let from = racks.of_ingress[usize::from(flow.ingress)];
        let to = racks.of_egress[usize::from(flow.egress)];
        is_kept[from] && is_kept[to] && !(workload.drop_local && from == to)
    });
    trace.tidy();
}

/// A rack is the ingress port and the egress port of one name.
struct Racks {
    count: usize,
    /// By port, its rack.
    of_ingress: Vec<usize>,
    of_egress: Vec<usize>,
}

impl Racks {
    fn note_if_fewer_than(&self, asked: usize, notes: &mut Vec<Note>) {
        if self.count < asked {
            notes.push(Note::FewerRacks {
                asked: asked as u64,
                found: self.count as u64,
            });
        }
    }

    fn of(trace: &Trace) -> Self {
        let offset = trace.egress_offset;
        let rack_name = |label: &String| match label.parse::<u32>() {
            Ok(number) if offset > 0 && number >= offset => (number - offset).to_string(),
            _ => label.clone(),
        };
        let egress_names: Vec<String> = trace.egress.iter().map(rack_name).collect();

        let distinct: BTreeSet<&String> = trace.ingress.iter().chain(&egress_names).collect();
        let sorted = Vec::from_iter(distinct);
        let rack_of = |name: &String| sorted.partition_point(|rack| *rack < name);
        Self {
            count: sorted.len(),
            of_ingress: trace.ingress.iter().map(rack_of).collect(),
            of_egress: egress_names.iter().map(rack_of).collect(),
        }
    }
}

fn keep_coflows(trace: &mut Trace, asked: usize, seed: u64, notes: &mut Vec<Note>) {
    let found = trace.coflows.len();
    if found < asked {
        notes.push(Note::FewerCoflows {
            asked: asked as u64,
            found: found as u64,
        });
    }

    let is_kept = sample(found, asked, Random::new(seed, stream::COFLOWS));
    trace.flows.retain(|flow| is_kept[flow.coflow as usize]);
    trace.tidy();
}

fn jitter_sizes(trace: &mut Trace, workload: &Workload) {
    let mut random = Random::new(workload.seed, stream::JITTER);
    for flow in &mut trace.flows {
        let either_way = 2.0 * random.unit() - 1.0;
        flow.size *= 1.0 + workload.jitter * either_way;
    }
    // A coflow's flows are kept in order of size.
    trace.tidy();
}

fn set_weights(trace: &mut Trace, workload: &Workload) {
    let mut random = Random::new(workload.seed, stream::WEIGHTS);
    for coflow in &mut trace.coflows {
        coflow.weight = match workload.weights {
            Weights::File => coflow.weight,
            Weights::One => 1.0,
            Weights::Random => random_weight(&mut random),
        };
    }
}

pub(crate) fn random_weight(random: &mut Random) -> f64 {
    (1 + random.below(LARGEST_RANDOM_WEIGHT)) as f64
}

fn scale_releases(trace: &mut Trace, workload: &Workload) {
    let scale = if workload.release == Release::Zero {
        0.0
    } else {
        workload.release_scale
    };
    for coflow in &mut trace.coflows {
        coflow.release *= scale;
    }
}

/// With one seed, a larger sample holds every smaller one, so a sweep over N or M changes nothing
/// else.
fn sample(among: usize, count: usize, mut random: Random) -> Vec<bool> {
    let mut ranks: Vec<usize> = (0..among).collect();
    random.shuffle(&mut ranks);
    ranks.into_iter().map(|rank| rank < count).collect()
}
