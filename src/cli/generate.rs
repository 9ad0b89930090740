//! `lockstep generate`.

use std::path::PathBuf;

use clap::Args;
use lockstep_coflow::generate::{Recipe, generate, write_benchmark};
use lockstep_coflow::limits;
use lockstep_coflow::refusal::Refusal;
use lockstep_common::setting::{Domain, Whole};

use super::context::{Context, Failure};

const LONGEST_MEAN_GAP_MS: u32 = 1_000_000_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Arguments {
    /// The number of racks
    #[arg(long, value_name = "N", default_value = "150")]
    ports: String,
    /// The number of coflows
    #[arg(long, value_name = "M", default_value = "500")]
    coflows: String,
    /// The exact number of flows
    #[arg(long, value_name = "F")]
    flows: Option<String>,
    /// The mean time between arrivals
    #[arg(long, value_name = "MS", default_value = "1000")]
    mean_gap: String,
    /// The seed of every draw
    #[arg(long, value_name = "S", default_value = "1")]
    seed: String,
    /// Where to write the trace
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let recipe = recipe(&arguments).map_err(|refusal| context.refuse(refusal))?;
    let shuffles = generate(recipe).map_err(|cause| context.refuse(Refusal::from(cause)))?;

    context.write(&arguments.output, |out| {
        write_benchmark(out, recipe.ports, &shuffles)
    })
}

fn recipe(arguments: &Arguments) -> Result<Recipe, Refusal> {
    let ports = Whole(1..=limits::PORTS).read("ports", &arguments.ports)?;
    let coflows = Whole(1..=limits::COFLOWS).read("coflows", &arguments.coflows)?;
    let flows = match &arguments.flows {
        Some(text) => Some(Whole(1..=limits::FLOWS).read("flows", text)?),
        None => None,
    };
    let mean_gap = Whole(0..=LONGEST_MEAN_GAP_MS).read("mean-gap", &arguments.mean_gap)?;
    let seed = Whole(0..=u64::MAX).read("seed", &arguments.seed)?;

    Ok(Recipe {
        ports,
        coflows,
        flows,
        mean_gap: mean_gap.into(),
        seed,
    })
}
