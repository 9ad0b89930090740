//! Stuffs a matrix to equal row and column sums and splits it into perfect matchings (Birkhoff and
//! von Neumann).
//!
//! Amounts are whole numbers, so that a perfect matching exists to the very end. Large entries are
//! matched first, under a threshold that halves, which keeps the matchings few.

/// Past the end of every vector, so that `get` finds nothing there.
const NONE: usize = usize::MAX;

pub(super) struct MatrixEntry {
    pub row: usize,
    pub column: usize,
    pub amount: u64,
}

pub(super) struct Matching<'a> {
    pub amount: u64,
    /// By row, an index into the entries that were given. One past them all is stuffing.
    pub entries: &'a [usize],
}

pub(super) struct Decomposition {
    /// Those that were given, then the stuffing.
    entries: Vec<MatrixEntry>,
    entries_in_row: Vec<Vec<usize>>,
    /// The matched entry of each row, and the matched row of each column.
    entry_of_row: Vec<usize>,
    row_of_column: Vec<usize>,
    /// Smaller entries are not matched.
    threshold: u64,
}

impl Decomposition {
    /// At most one of `entries` is at each place, in a square of `side`.
    pub(super) fn new(side: usize, mut entries: Vec<MatrixEntry>) -> Self {
        stuff(side, &mut entries);

        let mut entries_in_row = vec![Vec::new(); side];
        for (index, entry) in entries.iter().enumerate() {
            entries_in_row[entry.row].push(index);
        }

        Self {
            threshold: entries.iter().map(|entry| entry.amount).max().unwrap_or(0),
            entries,
            entries_in_row,
            entry_of_row: vec![NONE; side],
            row_of_column: vec![NONE; side],
        }
    }

    /// Takes the next matching out of the matrix. It is the last one, repaired.
    pub(super) fn next_matching(&mut self) -> Option<Matching<'_>> {
        self.unmatch_small_entries();

        let side = self.entry_of_row.len();
        let mut reached_by = vec![NONE; side];
        for row in 0..side {
            while self.entry_of_row[row] == NONE && !self.augment(row, &mut reached_by) {
                self.threshold /= 2;
                if self.threshold == 0 {
                    return None;
                }
            }
        }

        let matched = &self.entry_of_row;
        let amount = matched
            .iter()
            .map(|&entry| self.entries[entry].amount)
            .min()?;
        for &entry in matched {
            self.entries[entry].amount -= amount;
        }
        Some(Matching {
            amount,
            entries: matched,
        })
    }

    fn unmatch_small_entries(&mut self) {
        for matched in &mut self.entry_of_row {
            if let Some(entry) = self.entries.get(*matched)
                && entry.amount < self.threshold
            {
                *matched = NONE;
                self.row_of_column[entry.column] = NONE;
            }
        }
    }

    /// Matches `start` along the shortest alternating path of large enough entries. `reached_by` is
    /// room for the entry that leads to each column, and is left as found.
    fn augment(&mut self, start: usize, reached_by: &mut [usize]) -> bool {
        let mut reached = Vec::new();
        let free_column = self.search_from(start, reached_by, &mut reached);

        // Back along the path, each row takes the column that it reached and gives up its own.
        let mut next = free_column;
        while let Some(column) = next {
            let row = self.entries[reached_by[column]].row;
            let given_up = self.entries.get(self.entry_of_row[row]);
            next = given_up.map(|entry| entry.column);
            self.entry_of_row[row] = reached_by[column];
            self.row_of_column[column] = row;
        }

        for column in reached {
            reached_by[column] = NONE;
        }
        free_column.is_some()
    }

    /// Breadth first, for a column that is not matched. The `reached` columns are the queue.
    fn search_from(
        &self,
        start: usize,
        reached_by: &mut [usize],
        reached: &mut Vec<usize>,
    ) -> Option<usize> {
        let mut row = start;
        let mut searched = 0;
        loop {
            for &index in &self.entries_in_row[row] {
                let MatrixEntry { column, amount, .. } = self.entries[index];
                if amount >= self.threshold && reached_by[column] == NONE {
                    reached_by[column] = index;
                    reached.push(column);
                    if self.row_of_column[column] == NONE {
                        return Some(column);
                    }
                }
            }

            let &column = reached.get(searched)?;
            row = self.row_of_column[column];
            searched += 1;
        }
    }
}

/// Raises the sum of every row and column to the largest of them.
fn stuff(side: usize, entries: &mut Vec<MatrixEntry>) {
    let mut sums = LineSums::of(side, entries);

    // Stuffing the entries that exist comes first, because each new entry can cost another
    // matching.
    for entry in entries.iter_mut() {
        entry.amount += sums.fill(entry.row, entry.column);
    }

    let mut row = 0;
    let mut column = 0;
    while row < side && column < side {
        let amount = sums.fill(row, column);
        if amount > 0 {
            entries.push(MatrixEntry {
                row,
                column,
                amount,
            });
        }
        if sums.rows[row] == sums.largest {
            row += 1;
        } else {
            column += 1;
        }
    }
}

struct LineSums {
    rows: Vec<u64>,
    columns: Vec<u64>,
    largest: u64,
}

impl LineSums {
    fn of(side: usize, entries: &[MatrixEntry]) -> Self {
        let mut rows = vec![0; side];
        let mut columns = vec![0; side];
        for entry in entries {
            rows[entry.row] += entry.amount;
            columns[entry.column] += entry.amount;
        }

        let largest = rows.iter().chain(&columns).copied().max().unwrap_or(0);
        Self {
            rows,
            columns,
            largest,
        }
    }

    /// Adds at one place until its row or its column is full, and returns how much that took.
    fn fill(&mut self, row: usize, column: usize) -> u64 {
        let amount = self.largest - self.rows[row].max(self.columns[column]);
        self.rows[row] += amount;
        self.columns[column] += amount;
        amount
    }
}
