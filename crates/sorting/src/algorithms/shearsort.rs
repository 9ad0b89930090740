//! Shearsort on a mesh: sort the rows in alternate directions and the columns downwards, in turn.

use super::odd_even::neighbour;
use super::prelude::*;
use topology::snake;

pub const SORT: Line = 0;
pub const ROWS: Line = 2;
pub const COLUMNS: Line = 4;

pub const I: Variable = Variable::plain('i');
pub const K: Variable = Variable::plain('k');

pub const PROGRAM: Program = Program {
    body: Body::Network {
        kind: Kind::Mesh,
        deal: Deal::Padded,
        label_at: |x, mesh, _| snake(x, mesh.columns),
        run,
    },
    options: &[Setting::Distribution],
    processors: Processors::Chosen {
        allows: |_, p| topology::mesh_columns(p).is_some(),
        usual: |n| {
            (n..=256)
                .find(|&p| topology::mesh_columns(p).is_some())
                .unwrap_or(16)
        },
    },
    stepping: Limit {
        keys: 1024,
        processors: 256,
    },
    counting: Limit::COUNTED_BLOCKS,
    example: &[4, 14, 8, 2, 10, 3, 13, 16, 7, 15, 1, 5, 12, 6, 11, 9],
    textbook_time: |size, costs, _| {
        costs.sorting(size.block) + (size.d + 1.0) * size.p.sqrt() * size.compare_split(costs, 1.0)
    },
    ..Program::PLAIN
};

fn run(mesh: &mut Network) {
    let (rows, columns) = (mesh.topology().rows(), mesh.topology().columns);
    let passes = rows.next_power_of_two().ilog2() as usize + 1;
    mesh.local(SORT, Processor::sort_block);
    for i in 1..=passes {
        for k in 1..=columns {
            collectives::compare_split(mesh.with(&[(I, i), (K, k)]), ROWS, |x| {
                neighbour(x % columns, k, columns)
                    .map(|(along, half)| (x - x % columns + along, half, ROWS))
            });
        }
        for k in (1..=rows).filter(|_| i < passes) {
            collectives::compare_split(mesh.with(&[(I, i), (K, k)]), COLUMNS, |x| {
                let column = snake(x, columns) % columns;
                neighbour(x / columns, k, rows)
                    .map(|(row, half)| (snake(row * columns + column, columns), half, COLUMNS))
            });
        }
    }
}
