//! What a run may use. Everything is counted and nothing is timed, so a verdict is the same on every
//! computer.

use std::cell::Cell;
use std::rc::Rc;

use super::stop::Ran;
use crate::verdict::Resource;

/// Work on whole lists is this much quicker than an instruction.
const COMPARISONS_PER_INSTRUCTION: u64 = 3;
const CELLS_COPIED_PER_INSTRUCTION: usize = 12;

pub(super) const DEEPEST_LISTS: u8 = 8;

/// Memory is counted in cells of eight bytes, each of which holds one key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// Of all processors together.
    pub instructions: u64,
    pub steps: usize,
    /// Procedures that have been called and have not returned, on one processor.
    pub calls: usize,
    /// Of all processors together, at one time.
    pub memory: usize,
    /// For the recorded steps.
    pub record: usize,
    /// In one `for each`.
    pub processors: usize,
}

impl Budget {
    pub const STEPPING: Budget = Budget {
        instructions: 20_000_000,
        steps: 10_000,
        calls: 2000,
        memory: 1_000_000,
        record: 2_000_000,
        processors: 16_384,
    };

    pub const COUNTING: Budget = Budget {
        instructions: 200_000_000,
        steps: 20_000_000,
        calls: 10_000,
        memory: 16_000_000,
        processors: 1 << 21,
        ..Budget::STEPPING
    };

    /// For an expression of the header, which the page works out for every size in a menu.
    pub(super) const HEADER: Budget = Budget {
        instructions: 1000,
        memory: 1000,
        ..Budget::STEPPING
    };
}

/// What is left of a budget.
pub(super) struct Allowance {
    pub budget: Budget,
    pub instructions_left: u64,
    free_cells: Rc<Cell<usize>>,
}

/// Some cells of memory, which are free again when this is dropped.
pub(super) struct Lease {
    cells: usize,
    free_cells: Rc<Cell<usize>>,
}

impl Allowance {
    pub(super) fn new(budget: Budget) -> Self {
        Allowance {
            budget,
            instructions_left: budget.instructions,
            free_cells: Rc::new(Cell::new(budget.memory)),
        }
    }

    pub(super) fn add_memory(&mut self, cells: usize) {
        self.budget.memory += cells;
        self.free_cells.update(|free| free + cells);
    }

    #[inline]
    pub(super) fn spend(&mut self, instructions: u64) -> Ran {
        let left = self.instructions_left.checked_sub(instructions);
        self.instructions_left = left.ok_or(Resource::Instructions)?;
        Ok(())
    }

    pub(super) fn spend_on_comparisons(&mut self, comparisons: u64) -> Ran {
        self.spend(comparisons / COMPARISONS_PER_INSTRUCTION)
    }

    pub(super) fn spend_on_copying(&mut self, cells: usize) -> Ran {
        self.spend((cells / CELLS_COPIED_PER_INSTRUCTION) as u64)
    }

    /// To be called before the memory is taken. It also pays for filling it.
    pub(super) fn lease(&mut self, cells: usize) -> Ran<Lease> {
        let mut lease = Lease {
            cells: 0,
            free_cells: self.free_cells.clone(),
        };
        lease.grow(cells)?;
        self.spend_on_copying(cells)?;
        Ok(lease)
    }
}

impl Lease {
    pub(super) fn grow(&mut self, cells: usize) -> Ran {
        let left = self.free_cells.get().checked_sub(cells);
        self.free_cells.set(left.ok_or(Resource::Memory)?);
        self.cells += cells;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.free_cells.set(self.free_cells.get() + self.cells);
    }
}
