//! The built-in programs, one to a file. A file's constants number the lines of its pseudocode and
//! declare its loop variables. One-letter names are the pseudocode's: n keys, p processors, and d
//! dimensions. `me` is the processor that is running the code.

pub mod bitonic_hypercube;
pub mod bitonic_merge;
pub mod bitonic_mesh;
pub mod bubble;
pub mod bucket;
pub mod bucket_parallel;
pub mod compare_exchange;
pub mod compare_split;
pub mod enumeration;
pub mod odd_even;
pub mod quicksort;
pub mod quicksort_hypercube;
pub mod quicksort_mesh;
pub mod quicksort_pram;
pub mod quicksort_tasks;
pub mod radix;
pub mod rank;
pub mod rank_messages;
pub mod rank_n;
pub mod rank_n2;
pub mod sample;
mod segment_tree;
pub mod shearsort;
pub mod shellsort;

use lockstep_common::Named;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::program::Program;
use crate::refusal::Refusal;

/// An algorithm, as a value that a request can carry to a worker.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    BitonicHypercube,
    BitonicMerge,
    BitonicMesh,
    Bubble,
    Bucket,
    BucketParallel,
    CompareExchange,
    CompareSplit,
    Enumeration,
    OddEven,
    Quicksort,
    QuicksortHypercube,
    QuicksortMesh,
    QuicksortPram,
    QuicksortTasks,
    Radix,
    Rank,
    RankMessages,
    RankN,
    RankN2,
    Sample,
    Shearsort,
    Shellsort,
}

impl Algorithm {
    pub fn named(id: &str) -> Result<Self, Refusal> {
        Self::from_id(id).ok_or_else(|| Refusal::UnknownAlgorithm { text: id.into() })
    }

    pub fn program(self) -> &'static Program {
        match self {
            Self::BitonicHypercube => &bitonic_hypercube::PROGRAM,
            Self::BitonicMerge => &bitonic_merge::PROGRAM,
            Self::BitonicMesh => &bitonic_mesh::PROGRAM,
            Self::Bubble => &bubble::PROGRAM,
            Self::Bucket => &bucket::PROGRAM,
            Self::BucketParallel => &bucket_parallel::PROGRAM,
            Self::CompareExchange => &compare_exchange::PROGRAM,
            Self::CompareSplit => &compare_split::PROGRAM,
            Self::Enumeration => &enumeration::PROGRAM,
            Self::OddEven => &odd_even::PROGRAM,
            Self::Quicksort => &quicksort::PROGRAM,
            Self::QuicksortHypercube => &quicksort_hypercube::PROGRAM,
            Self::QuicksortMesh => &quicksort_mesh::PROGRAM,
            Self::QuicksortPram => &quicksort_pram::PROGRAM,
            Self::QuicksortTasks => &quicksort_tasks::PROGRAM,
            Self::Radix => &radix::PROGRAM,
            Self::Rank => &rank::PROGRAM,
            Self::RankMessages => &rank_messages::PROGRAM,
            Self::RankN => &rank_n::PROGRAM,
            Self::RankN2 => &rank_n2::PROGRAM,
            Self::Sample => &sample::PROGRAM,
            Self::Shearsort => &shearsort::PROGRAM,
            Self::Shellsort => &shellsort::PROGRAM,
        }
    }
}
