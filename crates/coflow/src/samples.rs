//! The built-in traces.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::generate::{Recipe, generate};
use crate::read::builder::Builder;
use crate::refusal::Cause;
use crate::stream;
use crate::trace::Trace;
use lockstep_common::Random;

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

/// A label, a weight, a release, and flows as (ingress, egress, MB).
type Listed = (&'static str, f64, f64, &'static [(u8, u8, u16)]);

/// Every size is a multiple of 60, so every time is whole on cores of 10, 20 and 30 MB/ms.
const THREE_COFLOWS: &[Listed] = &[
    ("A", 3.0, 0.0, &[(1, 1, 120), (2, 2, 60)]),
    ("B", 2.0, 0.0, &[(1, 1, 240), (1, 2, 180), (2, 1, 60)]),
    ("C", 1.0, 0.0, &[(1, 2, 600), (2, 1, 360), (2, 2, 300)]),
];

const CLASSROOM: &[Listed] = &[
    (
        "A",
        2.0,
        0.0,
        &[
            (1, 1, 900),
            (1, 2, 600),
            (2, 1, 600),
            (2, 2, 480),
            (3, 4, 300),
        ],
    ),
    ("B", 8.0, 0.0, &[(1, 3, 120), (2, 3, 120), (4, 3, 60)]),
    (
        "C",
        5.0,
        0.0,
        &[(3, 1, 240), (3, 2, 180), (3, 3, 180), (3, 4, 60)],
    ),
    ("D", 1.0, 0.0, &[(4, 4, 1500), (2, 4, 720), (4, 1, 540)]),
    ("E", 10.0, 10.0, &[(2, 2, 60), (4, 1, 60)]),
    (
        "F",
        4.0,
        20.0,
        &[(1, 4, 360), (2, 3, 360), (3, 2, 300), (4, 2, 240)],
    ),
    ("G", 6.0, 30.0, &[(1, 1, 180), (3, 1, 120), (4, 3, 120)]),
    (
        "H",
        3.0,
        40.0,
        &[(1, 2, 420), (1, 3, 300), (4, 2, 240), (2, 1, 60)],
    ),
];

impl Sample {
    pub const DEFAULT: Sample = Sample::Cluster;

    pub fn trace(self) -> Result<Trace, Cause> {
        match self {
            Sample::ThreeCoflows => listed(THREE_COFLOWS),
            Sample::Classroom => listed(CLASSROOM),
            Sample::Cluster => generated(Recipe {
                ports: 10,
                coflows: 100,
                flows: Some(3000),
                mean_gap: 3.0,
                seed: 1,
            }),
            Sample::Datacenter => generated(Recipe {
                ports: 150,
                coflows: 500,
                flows: Some(300_000),
                mean_gap: 6.0,
                seed: 1,
            }),
        }
    }
}

fn listed(coflows: &[Listed]) -> Result<Trace, Cause> {
    let mut builder = Builder::default();
    for &(label, weight, release, flows) in coflows {
        let coflow = builder.add_coflow(label, weight, release, 0)?;
        for &(ingress, egress, size) in flows {
            builder.add_flow(
                coflow,
                &ingress.to_string(),
                &egress.to_string(),
                size.into(),
            )?;
        }
    }
    Ok(builder.finish()?.0)
}

fn generated(recipe: Recipe) -> Result<Trace, Cause> {
    let (mut builder, mut random) = (
        Builder::default(),
        Random::new(recipe.seed, stream::WEIGHTS),
    );
    for rack in 0..recipe.ports {
        builder.ingress(&rack.to_string())?;
        builder.egress(&rack.to_string())?;
    }
    for (id, shuffle) in (1..).zip(generate(recipe)?) {
        let coflow = builder.add_coflow(
            &u32::to_string(&id),
            (1 + random.below(10)) as f64,
            shuffle.release,
            0,
        )?;
        let mappers = shuffle.mappers.iter().map(|&rack| rack as u16).collect();
        builder.add_shuffle(
            coflow,
            mappers,
            shuffle
                .reducers
                .iter()
                .map(|&(rack, size)| (rack as u16, size))
                .collect(),
        )?;
    }
    Ok(builder.finish()?.0)
}
