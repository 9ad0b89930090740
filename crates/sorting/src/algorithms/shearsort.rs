//! Shearsort on a mesh: sort the rows in alternate directions and the columns downwards, in turn.

use super::odd_even::neighbour;
use crate::machine::collectives::{self, Pairing};
use crate::machine::{Network, Processor};
use crate::program::{Body, Deal, Limit, Processors, Program, USUAL_WITH_MANY_KEYS};
use crate::settings::Setting;
use crate::step::Line;
use crate::topology::{Kind, Topology, mesh_columns, snake};
use crate::variable::{Role, Variable};

pub const SORT: Line = 0;
pub const ROWS: Line = 2;
pub const COLUMNS: Line = 4;

/// The pass over the rows and then the columns, from 1.
pub const I: Variable = Variable::with_role('i', Role::Pass);
/// The phase of the odd-even sort of a row or a column, from 1.
pub const K: Variable = Variable::plain('k');

/// The most processors that can be stepped through.
const LARGEST_MESH: usize = 256;

pub(crate) const PROGRAM: Program = Program {
    body: Body::Network {
        kind: Kind::Mesh,
        deal: Deal::Padded,
        label_at: |position, mesh, _| snake(position, mesh.columns),
        run,
    },
    options: &[Setting::Distribution],
    is_sorting_network: true,
    processors: Processors::Chosen {
        allows: |_, p| mesh_columns(p).is_some(),
        usual: |n| {
            (n..=LARGEST_MESH)
                .find(|&p| mesh_columns(p).is_some())
                .unwrap_or(USUAL_WITH_MANY_KEYS)
        },
    },
    stepping: Limit {
        processors: LARGEST_MESH,
        ..Limit::BLOCKS
    },
    counting: Limit::COUNTED_BLOCKS,
    example: &[4, 14, 8, 2, 10, 3, 13, 16, 7, 15, 1, 5, 12, 6, 11, 9],
    textbook: |s, _| s.local_sorts() + s.compare_splits((s.d() + 1) * s.p().sqrt()),
    ..Program::PLAIN
};

fn run(mesh: &mut Network) {
    let shape = mesh.topology();
    let passes = shape.rows().next_power_of_two().ilog2() as usize + 1;
    mesh.local(SORT, Processor::sort_block);

    for i in 1..=passes {
        for k in 1..=shape.columns {
            mesh.with(&[(I, i), (K, k)]);
            collectives::compare_split(mesh, ROWS, |position| along_row(position, k, shape));
        }

        if i < passes {
            for k in 1..=shape.rows() {
                mesh.with(&[(I, i), (K, k)]);
                collectives::compare_split(mesh, COLUMNS, |position| {
                    down_column(position, k, shape)
                });
            }
        }
    }
}

/// Positions follow the snake, so sorting each row by position alternates their directions.
fn along_row(position: usize, phase: usize, shape: Topology) -> Option<Pairing> {
    let place_in_row = position % shape.columns;
    let row_start = position - place_in_row;

    let (partner_place, keeps) = neighbour(place_in_row, phase, shape.columns)?;
    Some((row_start + partner_place, keeps, ROWS))
}

fn down_column(position: usize, phase: usize, shape: Topology) -> Option<Pairing> {
    let label = snake(position, shape.columns);
    let row = label / shape.columns;
    let column = label % shape.columns;

    let (partner_row, keeps) = neighbour(row, phase, shape.rows())?;
    let partner_label = partner_row * shape.columns + column;
    Some((snake(partner_label, shape.columns), keeps, COLUMNS))
}
