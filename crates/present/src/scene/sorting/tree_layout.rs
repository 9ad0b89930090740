//! Where the nodes of the pivot tree stand.
//!
//! A pivot stands in the column of its final rank, so subtrees never overlap.

use std::iter::successors;
use std::ops::Range;

use lockstep_sorting::memory::Register;

use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Point, Rect, point};

const LEAST_PITCH: f64 = 27.0;
const LEAST_PRESENTED_PITCH: f64 = 44.0;
/// A young tree is spaced as if it had this many levels.
const FEWEST_PLANNED_LEVELS: usize = 4;
const FEWEST_SHOWN_LEVELS: usize = 2;
/// The last level needs no room under its nodes, so this share of it may hang out of the area.
const LAST_LEVEL_OVERHANG_SHARE: f64 = 0.25;

const NODE_WIDTH_SHARE: f64 = 0.84;
const WIDEST_NODE: f64 = 58.0;
const NODE_WIDTH_PER_EM: f64 = 15.0;
const NODE_HEIGHT_SHARE: f64 = 0.72;
const TALLEST_NODE: f64 = 54.0;

pub(super) struct TreeLayout {
    pub area: Rect,
    pub node_size: Point,
    /// The level where the work is.
    pub focus: usize,
    pub deepest: usize,
    shown_levels: Range<usize>,
    /// By label.
    ranks: Vec<usize>,
    /// By label.
    levels: Vec<usize>,
}

impl TreeLayout {
    pub(super) fn new(view: &ViewedFrame, area: Rect) -> TreeLayout {
        let n = view.key_count();
        let mut ranks = vec![0; n];
        for (rank, key) in view.frame.run.output.iter().enumerate() {
            ranks[key.index()] = rank;
        }

        let levels: Vec<_> = (0..n).map(|label| ancestor_count(view, label)).collect();
        let deepest = levels.iter().copied().max().unwrap_or(0);
        let first_activity = view.frame.step.activities.first();
        let focus = first_activity.map_or(0, |activity| levels[activity.processor]);

        let shown_levels = levels_to_show(view, area, focus, deepest + 1);
        let rows = shown_levels.len() as f64;
        let pitch = area.height / (rows - LAST_LEVEL_OVERHANG_SHARE);

        let widest = view
            .em(WIDEST_NODE)
            .max(view.looks.widest * NODE_WIDTH_PER_EM);
        let width = (area.width / n as f64 * NODE_WIDTH_SHARE).min(widest);
        let height = (NODE_HEIGHT_SHARE * pitch).min(view.em(TALLEST_NODE));

        TreeLayout {
            area: Rect {
                height: pitch * rows,
                ..area
            },
            node_size: point(width, height),
            focus,
            deepest,
            shown_levels,
            ranks,
            levels,
        }
    }

    pub(super) fn rank_of(&self, label: usize) -> usize {
        self.ranks[label]
    }

    pub(super) fn level_of(&self, label: usize) -> usize {
        self.levels[label]
    }

    pub(super) fn shows(&self, level: usize) -> bool {
        self.shown_levels.contains(&level)
    }

    /// The centre of a node. A level that is out of sight takes the nearest row.
    pub(super) fn place(&self, column: usize, level: usize) -> Point {
        let shown = &self.shown_levels;
        let nearest = level.clamp(shown.start, shown.end - 1);
        let row = self.area.row(nearest - shown.start, shown.len());

        let x = row.column(column, self.ranks.len()).centre().x;
        point(x, row.y + self.node_size.y / 2.0)
    }

    pub(super) fn place_of_pivot(&self, label: usize) -> Point {
        self.place(self.ranks[label], self.levels[label])
    }
}

pub(super) fn parent_of(view: &ViewedFrame, label: usize) -> Option<usize> {
    view.memory().get(Register::Parent, label).index()
}

fn ancestor_count(view: &ViewedFrame, label: usize) -> usize {
    successors(parent_of(view, label), |&above| parent_of(view, above)).count()
}

/// A deep tree shows the levels around the one where the work is.
fn levels_to_show(view: &ViewedFrame, area: Rect, focus: usize, total: usize) -> Range<usize> {
    let least_pitch = if view.is_presented() {
        LEAST_PRESENTED_PITCH
    } else {
        LEAST_PITCH
    };
    let fitting = (area.height / least_pitch) as usize;
    let count = total
        .max(FEWEST_PLANNED_LEVELS)
        .min(fitting.max(FEWEST_SHOWN_LEVELS));

    // They end with the level under the focus, if the tree has one.
    let under_focus = focus + 1;
    let first = (under_focus + 1).min(total).saturating_sub(count);
    first..first + count
}
