//! The shapes of machine, and the route that a message takes on each.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// What happens when several processors write to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WriteRule {
    Exclusive,
    Arbitrary,
    Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Single,
    Line,
    Mesh,
    Hypercube,
    Complete,
    Pram(WriteRule),
}

impl Kind {
    pub fn id(self) -> &'static str {
        self.into()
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
pub fn mesh_columns(processors: usize) -> Option<usize> {
    let (side, rows) = (processors.isqrt(), (processors / 2).isqrt());
    [(side, side), (rows, 2 * rows)]
        .into_iter()
        .find(|(rows, columns)| rows * columns == processors)
        .map(|size| size.1)
}

impl Topology {
    pub fn new(kind: Kind, processors: usize) -> Self {
        let columns = mesh_columns(processors)
            .filter(|_| kind == Kind::Mesh)
            .unwrap_or(processors);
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
                (from % self.columns).abs_diff(to % self.columns)
                    + (from / self.columns).abs_diff(to / self.columns)
            }
            _ => usize::from(from != to),
        }
    }

    /// Every processor on the way, both ends included.
    pub fn route(self, from: usize, to: usize) -> Vec<usize> {
        std::iter::successors(Some(from), |&at| (at != to).then(|| self.next_hop(at, to))).collect()
    }

    fn next_hop(self, at: usize, to: usize) -> usize {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match self.kind {
            Kind::Hypercube => at ^ (1 << (at ^ to).trailing_zeros()),
            Kind::Line | Kind::Mesh => match (at % self.columns).cmp(&(to % self.columns)) {
                Less => at + 1,
                Greater => at - 1,
                Equal if at < to => at + self.columns,
                Equal => at - self.columns,
            },
            _ => to,
        }
    }

    /// Each link once, the lower label first.
    pub fn links(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.processors).flat_map(move |high| {
            self.lower_neighbours(high)
                .into_iter()
                .map(move |low| (low, high))
        })
    }

    fn lower_neighbours(self, label: usize) -> Vec<usize> {
        match self.kind {
            Kind::Hypercube => (0..self.dimension())
                .rev()
                .map(|bit| label ^ 1 << bit)
                .filter(|&low| low < label)
                .collect(),
            Kind::Line | Kind::Mesh => {
                let left = (!label.is_multiple_of(self.columns)).then(|| label - 1);
                label
                    .checked_sub(self.columns)
                    .into_iter()
                    .chain(left)
                    .collect()
            }
            _ => (0..label).collect(),
        }
    }
}

/// Turns a position along a mesh's snake order into a label, or a label into its position.
pub fn snake(place: usize, columns: usize) -> usize {
    let (row, column) = (place / columns, place % columns);
    if row % 2 == 1 {
        row * columns + columns - 1 - column
    } else {
        place
    }
}
