//! The sentences and figures of each algorithm.

use lockstep_sorting::algorithms::Algorithm;

use crate::scene::sorting::Figure::{self, *};
use crate::text::sorting::{
    Script, bitonic, bucket, exchange, quicksort, quicksort_hypercube, quicksort_mesh,
    quicksort_pram, radix, rank, rank_parallel, sample, shearsort, transposition,
};

#[derive(Clone, Copy)]
pub struct Entry {
    pub algorithm: Algorithm,
    pub script: &'static Script,
    pub figures: Figures,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub stage: Figure,
    /// A low figure under the stage.
    pub strip: Option<Figure>,
    /// The tabs beside the stage.
    pub side: &'static [Figure],
}

const ON_A_LINE: Figures = Figures {
    stage: MachineAndHistory,
    strip: Some(Bars),
    side: &[SpaceTime],
};
const AS_A_NETWORK: Figures = Figures {
    stage: Machine,
    strip: Some(Bars),
    side: &[SortingNetwork, SpaceTime],
};
const ON_ITS_MACHINE: Figures = Figures {
    stage: Machine,
    strip: Some(Bars),
    side: &[SpaceTime],
};
const BY_VALUE: Figures = Figures {
    stage: Machine,
    strip: Some(NumberLine),
    side: &[SpaceTime],
};

/// With no strip under the stage.
fn alone(stage: Figure, side: &'static [Figure]) -> Figures {
    Figures {
        stage,
        strip: None,
        side,
    }
}

impl Entry {
    pub fn of(algorithm: Algorithm) -> Self {
        let (script, figures) = match algorithm {
            Algorithm::CompareExchange => (&exchange::COMPARE_EXCHANGE, ON_A_LINE),
            Algorithm::CompareSplit => (&exchange::COMPARE_SPLIT, ON_A_LINE),
            Algorithm::BitonicMerge => (&bitonic::MERGE, AS_A_NETWORK),
            Algorithm::BitonicHypercube => (&bitonic::HYPERCUBE, AS_A_NETWORK),
            Algorithm::BitonicMesh => (&bitonic::MESH, AS_A_NETWORK),
            Algorithm::Bubble => (&transposition::BUBBLE, alone(Array, &[History])),
            Algorithm::OddEven => (&transposition::ODD_EVEN, ON_A_LINE),
            Algorithm::Shellsort => (&transposition::SHELLSORT, ON_ITS_MACHINE),
            Algorithm::Shearsort => (&shearsort::SCRIPT, ON_ITS_MACHINE),
            Algorithm::Quicksort => (&quicksort::SEQUENTIAL, alone(Array, &[History])),
            Algorithm::QuicksortTasks => (&quicksort::TASKS, alone(TaskTree, &[SpaceTime])),
            Algorithm::QuicksortPram => (&quicksort_pram::SCRIPT, alone(PivotTree, &[])),
            Algorithm::QuicksortHypercube => (&quicksort_hypercube::SCRIPT, ON_ITS_MACHINE),
            Algorithm::QuicksortMesh => (&quicksort_mesh::SCRIPT, ON_ITS_MACHINE),
            Algorithm::Bucket => (&bucket::SEQUENTIAL, alone(Buckets, &[])),
            Algorithm::BucketParallel => (&bucket::PARALLEL, BY_VALUE),
            Algorithm::Sample => (&sample::SCRIPT, BY_VALUE),
            Algorithm::Radix => (&radix::SCRIPT, alone(Digits, &[Machine, SpaceTime])),
            Algorithm::Enumeration => (&rank_parallel::ENUMERATION, alone(Grid, &[])),
            Algorithm::Rank => (&rank::SEQUENTIAL, alone(Grid, &[])),
            Algorithm::RankN => (&rank_parallel::ON_N, alone(Grid, &[])),
            Algorithm::RankN2 => (&rank_parallel::ON_N_SQUARED, alone(Grid, &[])),
            Algorithm::RankMessages => (
                &rank::MESSAGE_PASSING,
                alone(MasterAndWorkers, &[SpaceTime]),
            ),
        };
        Self {
            algorithm,
            script,
            figures,
        }
    }
}

/// The algorithm decides the rest.
impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.algorithm == other.algorithm
    }
}
