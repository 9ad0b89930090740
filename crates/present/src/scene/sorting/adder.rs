//! How one column's 1s are added up: in pairs up a tree, or in turn into one counter.

use super::prelude::*;
use lockstep_sorting::hints::adder_leaves;
use lockstep_sorting::options::Addition;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, column) = (
        view.key_count(),
        view.followed
            .map_or(0, |id| id as usize)
            .min(view.key_count() - 1),
    );
    let title = format!(
        "{} {}",
        view.say(words::ADDER),
        view.looks.name(view.frame.run.input[column])
    );
    let size = view.em(12.5).min(area.width / text_width(&title, 1.0));
    scene
        .on(Layer::Tags)
        .text(area.cut_top(view.gutter(28.0)).centre(), title, size, INK)
        .bold();
    let (leaves, is_tree) = (
        adder_leaves(n),
        view.frame.run.hints.addition == Some(Addition::Tree),
    );
    let depth = leaves.ilog2() as usize;
    let area = area.at_most(point(area.width, (n - 1) as f64 * view.em(56.0)));
    // Node h covers the leaves from first(h) on; those past the last processor do not exist.
    let height = |h: usize| depth - h.ilog2() as usize;
    let first = |h: usize| (h << height(h)) - leaves;
    let cell = |h: usize| {
        let last = (first(h) + (1 << height(h))).min(n - 1) - 1;
        let rows = area
            .row(first(h), n - 1)
            .union(area.row(last, n - 1))
            .column(height(h), depth + 1);
        let side = (0.8 * rows.width)
            .min(0.9 * area.height / (n - 1) as f64 * f64::from(1 << height(h)))
            .min(view.em(38.0));
        Rect::around(rows.centre(), point(side, side))
    };
    for h in (1..2 * leaves).filter(|&h| first(h) < n - 1 && (is_tree || h == 1 || h >= leaves)) {
        let (register, index) = if h == 1 {
            (Register::Rank, column)
        } else {
            (Register::Adder, h * n + column)
        };
        let is_written = |register, index| {
            view.frame
                .step
                .writes
                .iter()
                .any(|write| (write.register, write.index) == (register, index))
        };
        if h > 1 {
            let above = if is_tree { h / 2 } else { 1 };
            let is_read = if above == 1 {
                is_written(Register::Rank, column)
            } else {
                is_written(Register::Adder, above * n + column)
            };
            let is_active =
                is_read && (is_tree || view.frame.step.in_role(Role::Term) == Some(h - leaves));
            let (colour, width) = if is_active {
                (ACT, 2.4)
            } else {
                (LINK_FAINT, 1.3)
            };
            scene
                .on(Layer::Links)
                .line([cell(h).centre(), cell(above).centre()], colour, width);
        }
        let (node, value, item) = (
            cell(h),
            view.memory().get(register, index).index(),
            scene.on(Layer::Nodes),
        );
        let (fill, ink) = if h >= leaves && value == Some(1) {
            (
                if node.height >= 13.0 {
                    BLOCK_WASH
                } else {
                    BLOCK
                },
                BLOCK,
            )
        } else {
            (STAGE, INK)
        };
        let (edge, width) = if is_written(register, index) {
            (ACT, 2.2)
        } else {
            (NODE_EDGE, 1.0)
        };
        item.rect(node, if h >= leaves { 4.0 } else { node.height })
            .fill(fill)
            .stroke(edge, f64::min(width, node.height / 8.0));
        if let Some(value) = value.filter(|_| node.height >= 13.0) {
            item.text(
                node.centre(),
                value.to_string(),
                (0.58 * node.height).min(view.em(18.0)),
                ink,
            )
            .bold();
        }
    }
}
