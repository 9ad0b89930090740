//! How a table of coflows is searched and sorted.

use lockstep_coflow::label::natural_order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SortKey {
    Label,
    /// By its place among the columns of figures.
    Figure(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub key: SortKey,
    pub is_descending: bool,
    pub search: String,
}

impl Arrangement {
    pub fn by(key: SortKey) -> Self {
        Self {
            key,
            is_descending: false,
            search: String::new(),
        }
    }

    /// A second click on a heading turns its order round.
    pub fn click_heading(&mut self, key: SortKey) {
        self.is_descending = self.key == key && !self.is_descending;
        self.key = key;
    }

    /// The coflows that the search finds, in order. `figure` takes a column and a coflow.
    pub fn rows(&self, labels: &[&str], figure: impl Fn(usize, usize) -> f64) -> Vec<usize> {
        let wanted = self.search.trim().to_lowercase();
        let mut found: Vec<_> = (0..labels.len())
            .filter(|&coflow| labels[coflow].to_lowercase().contains(&wanted))
            .collect();

        found.sort_by(|&a, &b| {
            let order = match self.key {
                SortKey::Label => natural_order(labels[a], labels[b]),
                SortKey::Figure(column) => figure(column, a).total_cmp(&figure(column, b)),
            };
            if self.is_descending {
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

    fn shown(arrangement: &Arrangement) -> Vec<&'static str> {
        let rows = arrangement.rows(&LABELS, |_, coflow| WEIGHTS[coflow]);
        rows.into_iter().map(|coflow| LABELS[coflow]).collect()
    }

    #[test]
    fn a_heading_sorts_and_a_second_click_turns_it_round() {
        let mut arrangement = Arrangement::by(SortKey::Figure(0));
        arrangement.click_heading(SortKey::Label);
        assert_eq!(shown(&arrangement), ["1", "2", "12", "31"]);

        arrangement.click_heading(SortKey::Label);
        assert_eq!(shown(&arrangement), ["31", "12", "2", "1"]);
    }

    #[test]
    fn an_exact_match_comes_before_the_other_matches() {
        let mut arrangement = Arrangement::by(SortKey::Figure(0));
        arrangement.search = " 1".into();

        assert_eq!(shown(&arrangement), ["1", "12", "31"]);
    }
}
