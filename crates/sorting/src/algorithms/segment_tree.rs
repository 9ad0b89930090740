//! The tree that a segment of a mesh passes its pivot, counts and places over.

/// The tree of the processors first … last, in row-major order: down the first one's column, which
/// is its trunk, and then along the rows.
#[derive(Clone, Copy)]
pub(super) struct SegmentTree {
    pub first: usize,
    pub last: usize,
    /// The width of the mesh.
    pub columns: usize,
}

impl SegmentTree {
    /// None for the root.
    pub(super) fn parent(self, label: usize) -> Option<usize> {
        if label == self.first {
            return None;
        }

        let row_start = label - label % self.columns;
        let trunk = row_start + self.first % self.columns;
        let has_one_above = label >= self.first + self.columns;

        let parent = if label > trunk {
            label - 1
        } else if label < trunk && trunk <= self.last {
            label + 1
        } else if has_one_above {
            label - self.columns
        } else if label == self.last {
            // A segment that wraps round a row's end in two separate pieces: the link is a longer
            // route.
            self.first
        } else {
            label + 1
        };
        Some(parent)
    }

    /// In order of label.
    pub(super) fn children(self, label: usize) -> Vec<usize> {
        // Left of P0 wraps round to a label that no segment has.
        let left = label.wrapping_sub(1);
        let right = label + 1;
        let below = label + self.columns;

        let mut children = vec![left, right, below, self.last];
        children.retain(|&other| {
            (self.first..=self.last).contains(&other) && self.parent(other) == Some(label)
        });
        children.sort_unstable();
        children.dedup();
        children
    }

    /// Every label, each before its children.
    pub(super) fn preorder(self) -> Vec<usize> {
        let mut labels = Vec::new();
        let mut pending = vec![self.first];
        while let Some(label) = pending.pop() {
            labels.push(label);
            pending.extend(self.children(label).into_iter().rev());
        }
        labels
    }
}
