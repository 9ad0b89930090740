//! Stuffs a matrix to equal row and column sums and splits it into perfect matchings (Birkhoff and von Neumann).
//!
//! Amounts are whole numbers, so that a perfect matching exists to the very end. Large entries are matched first,
//! under a threshold that halves, which keeps the matchings few.

const NONE: usize = usize::MAX;

struct Cell {
    row: usize,
    column: usize,
    amount: u64,
}

pub(super) struct Decomposition {
    /// The entries that were given, then the stuffing.
    cells: Vec<Cell>,
    cells_in_row: Vec<Vec<usize>>,
    /// The matched cell of each row, and the matched row of each column.
    cell_of_row: Vec<usize>,
    row_of_column: Vec<usize>,
    threshold: u64,
}

impl Decomposition {
    /// `entries` are (row, column, amount), at most one for a place, in a square of `side`.
    pub(super) fn new(side: usize, entries: impl Iterator<Item = (usize, usize, u64)>) -> Self {
        let mut cells: Vec<Cell> = entries
            .map(|(row, column, amount)| Cell {
                row,
                column,
                amount,
            })
            .collect();
        let (mut row_sums, mut column_sums) = (vec![0; side], vec![0; side]);
        let mut cells_in_row = vec![Vec::new(); side];
        for (index, cell) in cells.iter().enumerate() {
            row_sums[cell.row] += cell.amount;
            column_sums[cell.column] += cell.amount;
            cells_in_row[cell.row].push(index);
        }
        let total = row_sums
            .iter()
            .chain(&column_sums)
            .copied()
            .max()
            .unwrap_or(0);
        let mut stuff = |row: usize, column: usize| {
            let amount = total - row_sums[row].max(column_sums[column]);
            row_sums[row] += amount;
            column_sums[column] += amount;
            (amount, row_sums[row] == total)
        };
        // Stuffing the entries that exist comes first, because each new entry can cost another matching.
        cells
            .iter_mut()
            .for_each(|cell| cell.amount += stuff(cell.row, cell.column).0);
        let (mut row, mut column) = (0, 0);
        while row < side && column < side {
            let (amount, is_row_full) = stuff(row, column);
            if amount > 0 {
                cells_in_row[row].push(cells.len());
                cells.push(Cell {
                    row,
                    column,
                    amount,
                });
            }
            if is_row_full { row += 1 } else { column += 1 }
        }
        let threshold = cells.iter().map(|cell| cell.amount).max().unwrap_or(0);
        Self {
            cells,
            cells_in_row,
            cell_of_row: vec![NONE; side],
            row_of_column: vec![NONE; side],
            threshold,
        }
    }

    /// Takes out the next matching: its amount, and its cells, which index the entries where they are not stuffing.
    pub(super) fn next_matching(&mut self) -> Option<(u64, &[usize])> {
        for row in 0..self.cell_of_row.len() {
            if let Some(cell) = self
                .cells
                .get(self.cell_of_row[row])
                .filter(|cell| cell.amount < self.threshold)
            {
                (self.cell_of_row[row], self.row_of_column[cell.column]) = (NONE, NONE);
            }
        }
        let mut reached_by = vec![NONE; self.cell_of_row.len()];
        for row in 0..self.cell_of_row.len() {
            while self.cell_of_row[row] == NONE && !self.augment(row, &mut reached_by) {
                self.threshold /= 2;
                if self.threshold == 0 {
                    return None;
                }
            }
        }
        let amount = self
            .cell_of_row
            .iter()
            .map(|&cell| self.cells[cell].amount)
            .min()?;
        self.cell_of_row
            .iter()
            .for_each(|&cell| self.cells[cell].amount -= amount);
        Some((amount, &self.cell_of_row))
    }

    /// Matches `start` along the shortest alternating path of large enough cells. `reached_by` is left as found.
    fn augment(&mut self, start: usize, reached_by: &mut [usize]) -> bool {
        let (mut reached, mut searched, mut row) = (Vec::new(), 0, start);
        let free_column = 'search: loop {
            for &index in &self.cells_in_row[row] {
                let Cell { column, amount, .. } = self.cells[index];
                if amount >= self.threshold && reached_by[column] == NONE {
                    reached_by[column] = index;
                    reached.push(column);
                    if self.row_of_column[column] == NONE {
                        break 'search Some(column);
                    }
                }
            }
            let Some(&column) = reached.get(searched) else {
                break None;
            };
            (row, searched) = (self.row_of_column[column], searched + 1);
        };
        let mut next = free_column;
        while let Some(column) = next {
            let row = self.cells[reached_by[column]].row;
            next = self
                .cells
                .get(self.cell_of_row[row])
                .map(|cell| cell.column);
            (self.cell_of_row[row], self.row_of_column[column]) = (reached_by[column], row);
        }
        reached
            .into_iter()
            .for_each(|column| reached_by[column] = NONE);
        free_column.is_some()
    }
}
