//! The order in which menus, the gallery and `lockstep list` show the algorithms.

use lockstep_sorting::algorithms::Algorithm::{self, *};

use super::entry::Entry;
use crate::text::Phrase;

/// Where a link that names no algorithm opens, and one that names an unknown one after saying so.
pub const FIRST_CHOICE: Algorithm = BitonicHypercube;

pub struct Family {
    pub name: Phrase,
    pub algorithms: &'static [Algorithm],
}

pub static FAMILIES: &[Family] = &[
    Family {
        name: Phrase("Building blocks", "Piezas básicas"),
        algorithms: &[CompareExchange, CompareSplit],
    },
    Family {
        name: Phrase("Bitonic", "Bitónicos"),
        algorithms: &[BitonicMerge, BitonicHypercube, BitonicMesh],
    },
    Family {
        name: Phrase("Bubble variants", "Variantes de la burbuja"),
        algorithms: &[Bubble, OddEven, Shellsort, Shearsort],
    },
    Family {
        name: Phrase("Quicksort", "Quicksort"),
        algorithms: &[
            Quicksort,
            QuicksortTasks,
            QuicksortPram,
            QuicksortHypercube,
            QuicksortMesh,
        ],
    },
    Family {
        name: Phrase("Distribution", "Distribución"),
        algorithms: &[Bucket, BucketParallel, Sample, Radix],
    },
    Family {
        name: Phrase("Counting ranks", "Cálculo de rangos"),
        algorithms: &[Enumeration, Rank, RankN, RankN2, RankMessages],
    },
];

/// In the order of the menus.
pub fn algorithms() -> impl Iterator<Item = Algorithm> {
    FAMILIES
        .iter()
        .flat_map(|family| family.algorithms)
        .copied()
}

pub fn entries() -> impl Iterator<Item = Entry> {
    algorithms().map(Entry::of)
}
