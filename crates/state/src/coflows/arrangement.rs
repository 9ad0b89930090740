//! How a table of coflows is searched and sorted.

use lockstep_coflow::label::natural_order;
use lockstep_present::saved::saved_view::{TableColumn, TableSort};

#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    pub sort: TableSort,
    pub search: &'a str,
}

impl Arrangement<'_> {
    /// The sort after a click on a heading. A second click turns its order round.
    pub fn after_click_on(self, column: TableColumn) -> TableSort {
        // What is bad comes first, since that is what one sorts these for.
        let starts_descending = column == TableColumn::Slowdown || column.part().is_some();
        let is_descending = if self.sort.column == column {
            !self.sort.is_descending
        } else {
            starts_descending
        };
        TableSort {
            column,
            is_descending,
        }
    }

    /// The coflows that the search finds, in order. `figure` is a coflow's in the sorted column.
    pub fn rows(self, labels: &[&str], figure: impl Fn(usize) -> f64) -> Vec<usize> {
        let wanted = self.search.trim().to_lowercase();
        let mut found: Vec<_> = (0..labels.len())
            .filter(|&coflow| labels[coflow].to_lowercase().contains(&wanted))
            .collect();

        found.sort_by(|&a, &b| {
            let order = match self.sort.column {
                TableColumn::Coflow => natural_order(labels[a], labels[b]),
                _ => figure(a).total_cmp(&figure(b)),
            };
            if self.sort.is_descending {
                order.reverse()
            } else {
                order
            }
        });

        // Enter selects the first row, which for "1" should be coflow 1 and not coflow 12.
        if !wanted.is_empty() {
            found.sort_by_cached_key(|&coflow| labels[coflow].to_lowercase() != wanted);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABELS: [&str; 4] = ["12", "2", "1", "31"];
    const WEIGHTS: [f64; 4] = [1.0, 2.0, 4.0, 3.0];

    const BY_WEIGHT: Arrangement = Arrangement {
        sort: TableSort::ascending(TableColumn::Weight),
        search: "",
    };

    fn shown(arrangement: Arrangement) -> Vec<&'static str> {
        let rows = arrangement.rows(&LABELS, |coflow| WEIGHTS[coflow]);
        rows.into_iter().map(|coflow| LABELS[coflow]).collect()
    }

    #[test]
    fn a_heading_sorts_and_a_second_click_turns_it_round() {
        let mut arrangement = BY_WEIGHT;
        arrangement.sort = arrangement.after_click_on(TableColumn::Coflow);
        assert_eq!(shown(arrangement), ["1", "2", "12", "31"]);

        arrangement.sort = arrangement.after_click_on(TableColumn::Coflow);
        assert_eq!(shown(arrangement), ["31", "12", "2", "1"]);
    }

    #[test]
    fn an_exact_match_comes_before_the_other_matches() {
        let arrangement = Arrangement {
            search: " 1",
            ..BY_WEIGHT
        };
        assert_eq!(shown(arrangement), ["1", "12", "31"]);
    }
}
