//! The built-in traces.

use lockstep_common::Random;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::generate::{Recipe, generate};
use crate::read::builder::Builder;
use crate::refusal::Cause;
use crate::shape::random_weight;
use crate::stream;
use crate::trace::Trace;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sample {
    ThreeCoflows,
    Classroom,
    Cluster,
    Datacenter,
}

/// A sample comes from no file.
const NO_LINE: u32 = 0;

struct ListedCoflow {
    label: &'static str,
    weight: f64,
    release: f64,
    /// As (ingress, egress, MB).
    flows: &'static [(u8, u8, u16)],
}

/// Every size is a multiple of 60, so every time is whole on cores of 10, 20 and 30 MB/ms.
const THREE_COFLOWS: &[ListedCoflow] = &[
    ListedCoflow {
        label: "A",
        weight: 3.0,
        release: 0.0,
        flows: &[(1, 1, 120), (2, 2, 60)],
    },
    ListedCoflow {
        label: "B",
        weight: 2.0,
        release: 0.0,
        flows: &[(1, 1, 240), (1, 2, 180), (2, 1, 60)],
    },
    ListedCoflow {
        label: "C",
        weight: 1.0,
        release: 0.0,
        flows: &[(1, 2, 600), (2, 1, 360), (2, 2, 300)],
    },
];

const CLASSROOM: &[ListedCoflow] = &[
    ListedCoflow {
        label: "A",
        weight: 2.0,
        release: 0.0,
        flows: &[
            (1, 1, 900),
            (1, 2, 600),
            (2, 1, 600),
            (2, 2, 480),
            (3, 4, 300),
        ],
    },
    ListedCoflow {
        label: "B",
        weight: 8.0,
        release: 0.0,
        flows: &[(1, 3, 120), (2, 3, 120), (4, 3, 60)],
    },
    ListedCoflow {
        label: "C",
        weight: 5.0,
        release: 0.0,
        flows: &[(3, 1, 240), (3, 2, 180), (3, 3, 180), (3, 4, 60)],
    },
    ListedCoflow {
        label: "D",
        weight: 1.0,
        release: 0.0,
        flows: &[(4, 4, 1500), (2, 4, 720), (4, 1, 540)],
    },
    ListedCoflow {
        label: "E",
        weight: 10.0,
        release: 10.0,
        flows: &[(2, 2, 60), (4, 1, 60)],
    },
    ListedCoflow {
        label: "F",
        weight: 4.0,
        release: 20.0,
        flows: &[(1, 4, 360), (2, 3, 360), (3, 2, 300), (4, 2, 240)],
    },
    ListedCoflow {
        label: "G",
        weight: 6.0,
        release: 30.0,
        flows: &[(1, 1, 180), (3, 1, 120), (4, 3, 120)],
    },
    ListedCoflow {
        label: "H",
        weight: 3.0,
        release: 40.0,
        flows: &[(1, 2, 420), (1, 3, 300), (4, 2, 240), (2, 1, 60)],
    },
];

const CLUSTER: Recipe = Recipe {
    ports: 10,
    coflows: 100,
    flows: Some(3000),
    mean_gap: 3.0,
    seed: 1,
};

const DATACENTER: Recipe = Recipe {
    ports: 150,
    coflows: 500,
    flows: Some(300_000),
    mean_gap: 6.0,
    seed: 1,
};

impl Sample {
    pub const DEFAULT: Sample = Sample::Cluster;

    pub fn trace(self) -> Result<Trace, Cause> {
        match self {
            Sample::ThreeCoflows => listed(THREE_COFLOWS),
            Sample::Classroom => listed(CLASSROOM),
            Sample::Cluster => generated(CLUSTER),
            Sample::Datacenter => generated(DATACENTER),
        }
    }
}

fn listed(coflows: &[ListedCoflow]) -> Result<Trace, Cause> {
    let mut builder = Builder::default();
    for listed in coflows {
        let coflow = builder.add_coflow(listed.label, listed.weight, listed.release, NO_LINE)?;
        for &(ingress, egress, size) in listed.flows {
            let ingress = ingress.to_string();
            let egress = egress.to_string();
            builder.add_flow(coflow, &ingress, &egress, size.into())?;
        }
    }

    let (trace, _notes) = builder.finish()?;
    Ok(trace)
}

fn generated(recipe: Recipe) -> Result<Trace, Cause> {
    let mut builder = Builder::default();
    // With the ports added in order, a rack's number is its index on both sides.
    for rack in 0..recipe.ports {
        builder.ingress(&rack.to_string())?;
        builder.egress(&rack.to_string())?;
    }

    let mut random = Random::new(recipe.seed, stream::WEIGHTS);
    for (id, shuffle) in (1_u32..).zip(generate(recipe)?) {
        let weight = random_weight(&mut random);
        let coflow = builder.add_coflow(&id.to_string(), weight, shuffle.release, NO_LINE)?;

        let mappers = shuffle.mappers.iter().map(|&rack| rack as u16);
        let reducers = shuffle
            .reducers
            .iter()
            .map(|&(rack, size)| (rack as u16, size));
        builder.add_shuffle(coflow, mappers.collect(), reducers.collect())?;
    }

    let (trace, _notes) = builder.finish()?;
    Ok(trace)
}
