//! `lockstep generate`.

use std::path::PathBuf;

use clap::Args;

use super::{Context, Failure};
use crate::coflow::generate::{Recipe, generate, write_benchmark};
use crate::coflow::given::Given;
use crate::coflow::limits;
use crate::coflow::refusal::Refusal;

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
    context.write(&arguments.output, |out| write_benchmark(out, recipe.ports, &shuffles))
}

fn recipe(arguments: &Arguments) -> Result<Recipe, Refusal> {
    let count = |name, value, most| Given { name, value }.count(most).map(|count| count as usize);
    Ok(Recipe {
        ports: count("ports", &arguments.ports, limits::PORTS)?,
        coflows: count("coflows", &arguments.coflows, limits::COFLOWS)?,
        flows: arguments.flows.as_deref().map(|flows| count("flows", flows, limits::FLOWS)).transpose()?,
        mean_gap: Given { name: "mean-gap", value: &arguments.mean_gap }.whole(0, 1_000_000_000)? as f64,
        seed: Given { name: "seed", value: &arguments.seed }.whole(0, u64::MAX)?,
    })
}
