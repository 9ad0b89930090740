//! Every sorting algorithm: its program, its sentences and its figures. Menus, the command line and tests read this.

pub(crate) mod coflow_examples;
pub(crate) mod cost_study;
pub(crate) mod export;
#[cfg(test)]
mod tests;

use crate::scene::sorting::Figure::{self, *};
use crate::sorting::algorithms::*;
use crate::sorting::program::Program;
use crate::sorting::refusal::Refusal;
use crate::text::Phrase;
use crate::text::sorting::{self as text, Script};

pub(crate) struct Entry {
    pub program: Program,
    pub script: Script,
    pub figures: Figures,
}

#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub stage: Figure,
    /// A low figure under the stage.
    pub strip: Option<Figure>,
    /// The tabs beside the stage.
    pub side: &'static [Figure],
}

pub(crate) struct Family {
    pub name: Phrase,
    pub entries: &'static [Entry],
}

const fn entry(program: Program, script: Script, figures: Figures) -> Entry {
    Entry { program, script, figures }
}

const fn alone(stage: Figure, side: &'static [Figure]) -> Figures {
    Figures { stage, strip: None, side }
}

const ON_A_LINE: Figures = Figures { stage: MachineAndHistory, strip: Some(Bars), side: &[SpaceTime] };
const AS_A_NETWORK: Figures = Figures { stage: Machine, strip: Some(Bars), side: &[SortingNetwork, SpaceTime] };
const ON_ITS_MACHINE: Figures = Figures { stage: Machine, strip: Some(Bars), side: &[SpaceTime] };
const BY_VALUE: Figures = Figures { stage: Machine, strip: Some(NumberLine), side: &[SpaceTime] };

#[rustfmt::skip]
pub(crate) static FAMILIES: &[Family] = &[
    Family { name: Phrase("Building blocks", "Piezas básicas"), entries: &[
        entry(compare_exchange::PROGRAM, text::exchange::COMPARE_EXCHANGE, ON_A_LINE),
        entry(compare_split::PROGRAM, text::exchange::COMPARE_SPLIT, ON_A_LINE),
    ] },
    Family { name: Phrase("Bitonic", "Bitónicos"), entries: &[
        entry(bitonic_merge::PROGRAM, text::bitonic::MERGE, AS_A_NETWORK),
        entry(bitonic_hypercube::PROGRAM, text::bitonic::HYPERCUBE, AS_A_NETWORK),
        entry(bitonic_mesh::PROGRAM, text::bitonic::MESH, AS_A_NETWORK),
    ] },
    Family { name: Phrase("Bubble variants", "Variantes de la burbuja"), entries: &[
        entry(bubble::PROGRAM, text::transposition::BUBBLE, alone(Array, &[History])),
        entry(odd_even::PROGRAM, text::transposition::ODD_EVEN, ON_A_LINE),
        entry(shellsort::PROGRAM, text::transposition::SHELLSORT, ON_ITS_MACHINE),
        entry(shearsort::PROGRAM, text::shearsort::SCRIPT, ON_ITS_MACHINE),
    ] },
    Family { name: Phrase("Quicksort", "Quicksort"), entries: &[
        entry(quicksort::PROGRAM, text::quicksort::SEQUENTIAL, alone(Array, &[History])),
        entry(quicksort_tasks::PROGRAM, text::quicksort::TASKS, alone(TaskTree, &[SpaceTime])),
        entry(quicksort_pram::PROGRAM, text::quicksort_pram::SCRIPT, alone(PivotTree, &[])),
        entry(quicksort_hypercube::PROGRAM, text::quicksort_hypercube::SCRIPT, ON_ITS_MACHINE),
        entry(quicksort_mesh::PROGRAM, text::quicksort_mesh::SCRIPT, ON_ITS_MACHINE),
    ] },
    Family { name: Phrase("Distribution", "Distribución"), entries: &[
        entry(bucket::PROGRAM, text::bucket::SEQUENTIAL, alone(Buckets, &[])),
        entry(bucket_parallel::PROGRAM, text::bucket::PARALLEL, BY_VALUE),
        entry(sample::PROGRAM, text::sample::SCRIPT, BY_VALUE),
        entry(radix::PROGRAM, text::radix::SCRIPT, alone(Digits, &[Machine, SpaceTime])),
    ] },
    Family { name: Phrase("Counting ranks", "Cálculo de rangos"), entries: &[
        entry(enumeration::PROGRAM, text::rank_parallel::ENUMERATION, alone(Grid, &[])),
        entry(rank::PROGRAM, text::rank::SEQUENTIAL, alone(Grid, &[])),
        entry(rank_n::PROGRAM, text::rank_parallel::ON_N, alone(Grid, &[])),
        entry(rank_n2::PROGRAM, text::rank_parallel::ON_N_SQUARED, alone(Grid, &[])),
        entry(rank_messages::PROGRAM, text::rank::MESSAGE_PASSING, alone(MasterAndWorkers, &[SpaceTime])),
    ] },
];

/// Where a link that names no algorithm, or an unknown one, opens.
pub(crate) const FIRST_CHOICE: &str = bitonic_hypercube::PROGRAM.id;

pub(crate) fn entries() -> impl Iterator<Item = &'static Entry> {
    FAMILIES.iter().flat_map(|family| family.entries)
}

pub(crate) fn find(id: &str) -> Result<&'static Entry, Refusal> {
    entries().find(|entry| entry.program.id == id).ok_or_else(|| Refusal::UnknownAlgorithm { text: id.into() })
}

/// The entry for an id that has been checked already.
pub(crate) fn known(id: &str) -> &'static Entry {
    find(id).or_else(|_| find(FIRST_CHOICE)).unwrap_or(&FAMILIES[0].entries[0])
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.program.id == other.program.id
    }
}
