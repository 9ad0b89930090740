//! The sentences and figures of each algorithm.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::language::Source;
use lockstep_sorting::sorter::{Sorter, WRITTEN_ID};
use lockstep_sorting::topology::Kind;

use super::gallery::Example;
use crate::scene::sorting::Figure::{self, *};
use crate::text::sorting::names::machine_name;
use crate::text::sorting::{
    Script, bitonic, bucket, exchange, programs, quicksort, quicksort_hypercube, quicksort_mesh,
    quicksort_pram, radix, rank, rank_parallel, sample, shearsort, transposition,
};

#[derive(Clone, Copy)]
pub struct Entry {
    /// An algorithm's, a gallery program's, or else the one that all users' programs share.
    pub id: &'static str,
    /// None for a program in the users' language.
    pub algorithm: Option<Algorithm>,
    pub machine: Kind,
    pub script: Script,
    pub figures: Figures,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Figures {
    pub stage: Figure,
    /// Shows why it works.
    pub idea: Option<Figure>,
    pub network: Option<Figure>,
    /// A low figure under the stage.
    pub strip: Option<Figure>,
    pub history: Option<Figure>,
}

const fn alone(stage: Figure) -> Figures {
    Figures {
        stage,
        idea: None,
        network: None,
        strip: None,
        history: None,
    }
}

const ON_ITS_MACHINE: Figures = Figures {
    strip: Some(Bars),
    ..alone(Machine)
};

const AS_A_NETWORK: Figures = Figures {
    network: Some(SortingNetwork),
    ..ON_ITS_MACHINE
};

const ON_A_LINE: Figures = Figures {
    stage: MachineAndHistory,
    ..ON_ITS_MACHINE
};

const BY_VALUE: Figures = Figures {
    idea: Some(SubBlocks),
    strip: Some(NumberLine),
    ..alone(Machine)
};

const IN_AN_ARRAY: Figures = Figures {
    idea: Some(DecisionTree),
    history: Some(History),
    ..alone(Array)
};

const IN_SHARED_ARRAYS: Figures = Figures {
    history: Some(History),
    ..alone(Arrays)
};

impl Figures {
    fn showing(self, idea: Figure) -> Figures {
        let idea = Some(idea);
        Figures { idea, ..self }
    }

    fn over(self, network: Figure) -> Figures {
        let network = Some(network);
        Figures { network, ..self }
    }
}

impl Entry {
    pub fn of(algorithm: Algorithm) -> Self {
        let (script, figures) = match algorithm {
            Algorithm::CompareExchange => (&exchange::COMPARE_EXCHANGE, ON_A_LINE),
            Algorithm::CompareSplit => (&exchange::COMPARE_SPLIT, ON_A_LINE),
            Algorithm::BitonicMerge => (&bitonic::MERGE, AS_A_NETWORK.showing(Envelopes)),
            Algorithm::BitonicHypercube => {
                (&bitonic::HYPERCUBE, AS_A_NETWORK.showing(MergesAndRuns))
            }
            Algorithm::BitonicMesh => (&bitonic::MESH, AS_A_NETWORK.showing(MeshWires)),
            Algorithm::Bubble => (&transposition::BUBBLE, IN_AN_ARRAY),
            Algorithm::OddEven => (&transposition::ODD_EVEN, ON_A_LINE.over(SortingNetwork)),
            Algorithm::Shellsort => (&transposition::SHELLSORT, ON_ITS_MACHINE.showing(Mirrors)),
            Algorithm::Shearsort => (&shearsort::SCRIPT, ON_ITS_MACHINE.showing(Snake)),
            Algorithm::Quicksort => (&quicksort::SEQUENTIAL, IN_AN_ARRAY),
            Algorithm::QuicksortTasks => (&quicksort::TASKS, alone(TaskTree)),
            Algorithm::QuicksortPram => (&quicksort_pram::SCRIPT, alone(PivotTree)),
            Algorithm::QuicksortHypercube => (&quicksort_hypercube::SCRIPT, ON_ITS_MACHINE),
            Algorithm::QuicksortMesh => (&quicksort_mesh::SCRIPT, ON_ITS_MACHINE),
            Algorithm::Bucket => (&bucket::SEQUENTIAL, alone(Buckets)),
            Algorithm::BucketParallel => (&bucket::PARALLEL, BY_VALUE),
            Algorithm::Sample => (&sample::SCRIPT, BY_VALUE),
            Algorithm::Radix => (&radix::SCRIPT, alone(Digits).showing(Scatter).over(Machine)),
            Algorithm::Enumeration => (&rank_parallel::ENUMERATION, alone(Grid)),
            Algorithm::Rank => (&rank::SEQUENTIAL, alone(Grid)),
            Algorithm::RankN => (&rank_parallel::ON_N, alone(Grid)),
            Algorithm::RankN2 => (&rank_parallel::ON_N_SQUARED, alone(Grid)),
            Algorithm::RankMessages => (&rank::MESSAGE_PASSING, alone(MasterAndWorkers)),
        };
        Self {
            id: algorithm.id(),
            algorithm: Some(algorithm),
            machine: algorithm.program().kind(),
            script: *script,
            figures,
        }
    }

    pub fn of_sorter(sorter: &Sorter) -> Self {
        match sorter {
            Sorter::BuiltIn(algorithm) => Self::of(*algorithm),
            Sorter::Written(source) => Self::of_source(source),
        }
    }

    fn of_source(source: &Source) -> Self {
        let machine = source.header().machine;
        let figures = match machine {
            Kind::Single | Kind::Pram(_) => IN_SHARED_ARRAYS,
            Kind::Line if source.is_oblivious() => ON_A_LINE.over(SortingNetwork),
            _ if source.is_oblivious() => AS_A_NETWORK,
            _ => ON_ITS_MACHINE,
        };

        let example = Example::with_text(source.text());
        let script = Script {
            name: example.map_or(programs::SCRIPT.name, Example::title),
            variant: machine_name(machine),
            ..programs::SCRIPT
        };
        Self {
            id: example.map_or(WRITTEN_ID, |example| example.id),
            algorithm: None,
            machine,
            script,
            figures,
        }
    }
}

/// These decide the rest.
impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        let decisive = |entry: &Entry| (entry.id, entry.algorithm, entry.machine, entry.figures);
        decisive(self) == decisive(other)
    }
}
