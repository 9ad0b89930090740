//! The merges of bitonic sort: which wires each takes, and which way it sorts them.

use std::ops::Range;

use lockstep_sorting::run::Run;
use lockstep_sorting::step::{Half, Step};
use lockstep_sorting::variable::Role;

use crate::scene::Item;
use crate::scene::geometry::Rect;
use crate::scene::token::{BLOCK, SERIES, Token};

const RADIUS: f64 = 3.0;
const OUTLINE: f64 = 0.9;
const WASH_STRENGTH: u8 = 11;

pub(super) struct Merge {
    pub wires: Range<usize>,
    pub rises: bool,
}

pub(super) fn has_any(run: &Run) -> bool {
    let mut steps = run.steps.iter();
    steps.any(|step| step.in_role(Role::MergeStage).is_some())
}

/// Those that the step is a round of. Each goes the way of its first wire's comparator.
pub(super) fn of_step(run: &Run, step: &Step) -> Vec<Merge> {
    let Some(stage) = step.in_role(Role::MergeStage) else {
        return Vec::new();
    };
    let length = 2 << stage;
    let merge = |first: usize| {
        let half = step.activity(run.order[first])?.kept?;
        Some(Merge {
            wires: first..first + length,
            rises: half == Half::Low,
        })
    };
    (0..run.order.len())
        .step_by(length)
        .filter_map(merge)
        .collect()
}

pub(super) fn colour(rises: bool) -> Token {
    if rises { BLOCK } else { SERIES[1] }
}

/// One that falls is dashed too, so that they differ in grey.
pub(super) fn draw_box(item: &mut Item, space: Rect, rises: bool) {
    item.rect(space, RADIUS)
        .fill(colour(rises).tinted(WASH_STRENGTH))
        .stroke(colour(rises), OUTLINE)
        .dashed_if(!rises);
}
