//! All that a process can reach outside itself.

use super::budget::{Allowance, Budget};
use super::datum::{Datum, place_in};
use super::stop::Ran;
use crate::language::code::{Code, Given};
use crate::language::header::Header;
use crate::memory::{Memory, Register, Value};
use crate::step::{Line, Write};
use crate::topology::Topology;
use crate::verdict::Type;

pub(super) struct World<'a> {
    pub code: &'a Code,
    pub topology: Topology,
    pub key_count: usize,
    /// The label at each position, and the position of each label. Empty without a network.
    pub labels: Vec<usize>,
    pub positions: Vec<usize>,
    /// A and the shared arrays, with their lengths. Empty on a network.
    pub arrays: Memory,
    pub lengths: Vec<(Register, usize)>,
    /// Those of the step in the making, which have not landed.
    pub writes: Vec<Write>,
    pub allowance: Allowance,
    /// For each instruction, how many were left when it last ran.
    pub last_run: Vec<u64>,
    /// It is being timed, so a local sort is the library's, and its comparisons are not counted.
    pub is_real: bool,
}

impl<'a> World<'a> {
    pub(super) fn new(
        code: &'a Code,
        topology: Topology,
        key_count: usize,
        budget: Budget,
    ) -> Self {
        World {
            code,
            topology,
            key_count,
            labels: Vec::new(),
            positions: Vec::new(),
            arrays: Memory::default(),
            lengths: Vec::new(),
            writes: Vec::new(),
            allowance: Allowance::new(budget),
            last_run: vec![u64::MAX; code.instructions.len()],
            is_real: false,
        }
    }

    /// Gives each processor of a network its position.
    pub(super) fn seat(&mut self, header: Header) {
        self.labels = header.labels(self.topology);
        self.positions = vec![0; self.labels.len()];
        for (position, &label) in self.labels.iter().enumerate() {
            self.positions[label] = position;
        }
    }

    pub(super) fn given(&self, given: Given, label: usize) -> i64 {
        let topology = self.topology;
        let is_network = topology.kind.is_network();
        let size = match given {
            Given::Id => label,
            Given::N => self.key_count,
            Given::P if topology.kind.is_pram() => self.key_count,
            Given::P => topology.processors,
            Given::D if is_network => topology.dimension(),
            Given::D => self.key_count.next_power_of_two().ilog2() as usize,
            Given::Row => label / topology.columns,
            Given::Column => label % topology.columns,
            Given::Rows => topology.rows(),
            Given::Columns => topology.columns,
        };
        size as i64
    }

    /// It leaves room for every key twice over, so that a key that is doubled can be seen to be.
    pub(super) fn largest_block(&self) -> usize {
        2 * (self.key_count + self.topology.processors)
    }

    pub(super) fn length_of(&self, array: Register) -> usize {
        let known = self.lengths.iter().find(|(register, _)| *register == array);
        known.map_or(0, |&(_, length)| length)
    }

    pub(super) fn cell_of(&self, array: Register, index: &Datum) -> Ran<usize> {
        place_in(self.length_of(array), index, Some(array))
    }

    pub(super) fn read(&self, array: Register, cell: usize) -> Datum {
        match self.arrays.get(array, cell) {
            Value::Key(key) => Datum::Key(*key),
            other => Datum::Number(other.number()),
        }
    }

    /// The `writer` is a processor and its line.
    pub(super) fn write(
        &mut self,
        writer: (usize, Line),
        array: Register,
        cell: usize,
        datum: &Datum,
    ) -> Ran {
        let value = match (datum, array) {
            (Datum::Key(key), _) => Value::Key(*key),
            (_, Register::Keys) => return Err(datum.is_not(Type::Key)),
            (Datum::Number(number), _) => Value::Number(*number),
            _ => return Err(datum.is_not(Type::NumberOrKey)),
        };
        let (processor, line) = writer;
        self.writes.push(Write {
            processor,
            line,
            register: array,
            index: cell,
            value,
            lands: true,
        });
        Ok(())
    }

    pub(super) fn instructions_spent(&self) -> u64 {
        self.allowance.budget.instructions - self.allowance.instructions_left
    }

    /// Those that have run in the second half of the run so far, in order.
    pub(super) fn busy_lines(&self) -> Vec<Line> {
        let left_halfway = self.allowance.instructions_left + self.instructions_spent() / 2;
        let stamped = self.code.lines.iter().zip(&self.last_run);
        let busy = stamped.filter(|&(_, &left)| left <= left_halfway);

        let mut lines: Vec<_> = busy.map(|(&line, _)| line).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
