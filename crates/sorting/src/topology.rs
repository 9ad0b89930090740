//! The shapes of machine, and the route that a message takes on each.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// What happens when several processors write to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WriteRule {
    /// It is a fault.
    Exclusive,
    /// One write lands, and the others are lost.
    Arbitrary,
    /// The cell gets the sum of what they wrote.
    Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Single,
    Line,
    Mesh,
    Hypercube,
    /// Every processor has a link to every other.
    Complete,
    Pram(WriteRule),
}

impl Kind {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_pram(self) -> bool {
        matches!(self, Kind::Pram(_))
    }

    pub fn is_network(self) -> bool {
        !matches!(self, Kind::Single | Kind::Pram(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topology {
    pub kind: Kind,
    pub processors: usize,
    /// All the processors, except on a mesh.
    pub columns: usize,
}

/// The width of the mesh of `processors`, if one is square or twice as wide as high.
pub(crate) fn mesh_columns(processors: usize) -> Option<usize> {
    let side = processors.isqrt();
    if side * side == processors {
        return Some(side);
    }

    let rows = (processors / 2).isqrt();
    let columns = 2 * rows;
    (rows * columns == processors).then_some(columns)
}

impl Topology {
    pub fn new(kind: Kind, processors: usize) -> Self {
        let columns = match kind {
            Kind::Mesh => mesh_columns(processors).unwrap_or(processors),
            _ => processors,
        };
        Topology {
            kind,
            processors,
            columns,
        }
    }

    pub fn rows(self) -> usize {
        self.processors / self.columns
    }

    /// The number of bits in a label.
    pub fn dimension(self) -> usize {
        self.processors.next_power_of_two().ilog2() as usize
    }

    pub fn hops(self, from: usize, to: usize) -> usize {
        match self.kind {
            Kind::Hypercube => (from ^ to).count_ones() as usize,
            Kind::Line | Kind::Mesh => {
                let across = (from % self.columns).abs_diff(to % self.columns);
                let down = (from / self.columns).abs_diff(to / self.columns);
                across + down
            }
            _ => usize::from(from != to),
        }
    }

    /// Every processor on the way, both ends included.
    pub fn route(self, from: usize, to: usize) -> Vec<usize> {
        let mut route = vec![from];
        let mut at = from;
        while at != to {
            at = self.next_hop(at, to);
            route.push(at);
        }
        route
    }

    /// A hypercube corrects the lowest wrong bit first, and a mesh goes along the row first.
    fn next_hop(self, at: usize, to: usize) -> usize {
        match self.kind {
            Kind::Hypercube => {
                let lowest_wrong_bit = (at ^ to).trailing_zeros();
                at ^ (1 << lowest_wrong_bit)
            }
            Kind::Line | Kind::Mesh => match (at % self.columns).cmp(&(to % self.columns)) {
                Ordering::Less => at + 1,
                Ordering::Greater => at - 1,
                Ordering::Equal if at < to => at + self.columns,
                Ordering::Equal => at - self.columns,
            },
            _ => to,
        }
    }

    /// Each link once, the lower label first.
    pub fn links(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.processors).flat_map(move |high| {
            let lower = self.lower_neighbours(high);
            lower.into_iter().map(move |low| (low, high))
        })
    }

    fn lower_neighbours(self, label: usize) -> Vec<usize> {
        match self.kind {
            Kind::Hypercube => (0..self.dimension())
                .rev()
                .map(|bit| label ^ (1 << bit))
                .filter(|&low| low < label)
                .collect(),
            Kind::Line | Kind::Mesh => {
                let above = label.checked_sub(self.columns);
                let starts_a_row = label.is_multiple_of(self.columns);
                let left = (!starts_a_row).then(|| label - 1);
                [above, left].into_iter().flatten().collect()
            }
            _ => (0..label).collect(),
        }
    }
}

/// Turns a position along a mesh's snake order into a label, or a label into its position.
pub fn snake(place: usize, columns: usize) -> usize {
    let row = place / columns;
    let column = place % columns;
    let runs_backwards = row % 2 == 1;
    if runs_backwards {
        row * columns + columns - 1 - column
    } else {
        place
    }
}

/// The label of a position in Gray code order, in which neighbours differ in one bit.
pub(crate) fn gray(position: usize) -> usize {
    position ^ (position >> 1)
}

/// The label of a position on a mesh whose column is its bits 0, 2, 4 … and whose row is the others.
pub(crate) fn shuffled(position: usize, columns: usize) -> usize {
    let row = every_other_bit(position >> 1);
    let column = every_other_bit(position);
    row * columns + column
}

/// Bits 0, 2, 4 … of a number, closed up.
fn every_other_bit(number: usize) -> usize {
    // A `usize` has only 32 bits in WebAssembly.
    const PAIRS_OF_BITS: u32 = u32::BITS / 2;

    (0..PAIRS_OF_BITS)
        .map(|place| ((number >> (2 * place)) & 1) << place)
        .sum()
}
