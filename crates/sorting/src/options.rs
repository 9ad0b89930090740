//! The variants that some algorithms come in. A program reads only those that it lists.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The default of each comes first, as `lockstep list` shows them.
pub(crate) const BUCKET_COUNTS: [usize; 16] =
    [4, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
pub(crate) const BASES: [usize; 4] = [4, 2, 10, 16];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub sides: Sides,
    pub order: WireOrder,
    pub array_pivot: ArrayPivot,
    pub cube_pivot: CubePivot,
    pub mesh_pivot: MeshPivot,
    pub buckets: usize,
    pub choose: BucketRule,
    pub base: usize,
    pub add: Addition,
    pub distribution: Distribution,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sides: Sides::Both,
            order: WireOrder::Shuffled,
            array_pivot: ArrayPivot::First,
            cube_pivot: CubePivot::Median,
            mesh_pivot: MeshPivot::Random,
            buckets: BUCKET_COUNTS[0],
            choose: BucketRule::Divide,
            base: BASES[0],
            add: Addition::Tree,
            distribution: Distribution::Blocks,
        }
    }
}

/// Which partners of a compare-split do the comparing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sides {
    Both,
    One,
}

/// How the wires of a sorting network are laid on a mesh.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum WireOrder {
    Shuffled,
    RowMajor,
    Snake,
}

/// The key that sequential quicksort splits a range around.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ArrayPivot {
    First,
    Random,
    MedianOfThree,
}

/// The key of its sorted block that a subcube's leader offers as the pivot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum CubePivot {
    Median,
    Random,
    Smallest,
}

/// The processor of a mesh segment whose key is the pivot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MeshPivot {
    Random,
    First,
}

/// How bucket sort finds a key's bucket.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BucketRule {
    Divide,
    Compare,
    Bits,
}

/// How rank sort on n² processors adds up a key's comparisons.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Addition {
    Tree,
    Serial,
}

/// Where the keys start and end: a block on each processor, or all on P0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Distribution {
    Blocks,
    One,
}
