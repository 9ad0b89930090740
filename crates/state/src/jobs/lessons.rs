//! The jobs that lessons and homework need.

use lockstep_coflow::lp::recovery::give_up_on_minilp;
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_present::teaching::homework::{Gradebook, Handed, Homework, SetTask, Spec, grade};
use lockstep_present::teaching::recipe::{Material, Recipe, Unfit};
use serde::{Deserialize, Serialize};

use super::job::Job;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prepare {
    Run(Recipe),
    /// With its seed.
    Variant(Spec, u64),
}

#[derive(Serialize, Deserialize)]
pub enum Prepared {
    Run(Material),
    Variant(SetTask),
}

impl Job for Prepare {
    type Output = Result<Prepared, Unfit>;

    fn perform(self, _: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        match self {
            Prepare::Run(recipe) => recipe.make(on_progress).map(Prepared::Run),
            Prepare::Variant(spec, seed) => spec.set(seed).map(Prepared::Variant),
        }
    }

    /// Not for a variant, which has to be the same wherever it is made.
    fn second_try(&self) -> Option<Self> {
        let mut second = self.clone();
        let Prepare::Run(Recipe::Schedule { settings, .. }) = &mut second else {
            return None;
        };
        give_up_on_minilp(settings);
        Some(second)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub homework: Homework,
    pub files: Vec<Handed>,
}

impl Job for Grade {
    /// A refusal has its line.
    type Output = Result<Gradebook, (usize, Unfit)>;

    fn perform(self, _: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let stage = Stage::Verifying;
        grade(&self.homework, self.files, &mut |fraction| {
            on_progress(Progress { stage, fraction })
        })
    }
}
