//! `lockstep sort`: one run of a built-in algorithm.

use clap::Args;
use lockstep_sorting::algorithms::Algorithm;

use super::context::{Context, Failure};
use super::run_flags::RunFlags;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep sort bitonic-mesh --set order=snake
  lockstep sort sample --preset skewed -n 1000000 -p 64 --count
  lockstep sort quicksort-pram --keys \"33 21 13 54\" --svg step.svg --step 2
  lockstep sort shearsort --preset zero-one --figure idea --gif rows.gif
  lockstep sort bitonic-merge --figure machine,idea --tikz merge.tex --steps 0-4")]
pub(super) struct Arguments {
    /// An id from `lockstep list`
    algorithm: String,
    #[command(flatten)]
    flags: RunFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let algorithm = Algorithm::named(&arguments.algorithm);
    let algorithm = algorithm.map_err(|refusal| context.refuse(refusal))?;
    arguments.flags.run(algorithm.into(), None, context)
}
