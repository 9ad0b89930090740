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
    pub task_pivot: TaskPivot,
    pub input: MergeInput,
    pub samples: SampleSize,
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
            task_pivot: TaskPivot::First,
            input: MergeInput::Bitonic,
            samples: SampleSize::Usual,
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
    /// By the user, and otherwise the first.
    Chosen,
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
    /// By the user, and otherwise the median.
    Chosen,
}

/// The processor of a mesh segment whose key is the pivot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MeshPivot {
    Random,
    First,
    /// By the user, and otherwise the first.
    Chosen,
}

/// The key that a task splits its keys around.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum TaskPivot {
    First,
    /// By the user, and otherwise the first.
    Chosen,
}

/// The keys that a bitonic merge takes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MergeInput {
    Bitonic,
    /// Also those that it will fail to sort.
    Any,
}

/// How many samples each processor of sample sort picks.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum SampleSize {
    #[strum(serialize = "p-1")]
    Usual,
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "8")]
    Eight,
    #[strum(serialize = "16")]
    Sixteen,
}

impl SampleSize {
    pub fn on(self, processors: usize) -> usize {
        match self {
            Self::Usual => processors - 1,
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Eight => 8,
            Self::Sixteen => 16,
        }
    }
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
