//! Why no sort by comparisons beats n log n: the decision tree for three keys.

use lockstep_common::CompactSort;
use lockstep_sorting::keys::Key;

use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sorting::legend;
use crate::scene::sorting::pen::Pen;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, ACT_WASH, INK, INK_2, LINK, STAGE, SUNKEN};
use crate::scene::{Layer, Scene};
use crate::text::sorting::ideas as words;

/// The keys from the least to the greatest, each as its place in [`NAMES`].
type Order = [usize; 3];
/// Two keys to compare.
type Pair = (usize, usize);

const NAMES: [&str; 3] = ["a", "b", "c"];
const ORDERS: [Order; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];
/// In the order in which they are tried.
const PAIRS: [Pair; 3] = [(0, 1), (1, 2), (0, 2)];
const LEVELS: usize = 4;

const LARGEST_TREE: Point = point(760.0, 400.0);
const LARGEST_TEXT: f64 = 17.0;
const LEAF_WIDTH_EMS: f64 = 4.2;
const NODE_SIZE_EMS: Point = point(3.8, 1.8);
const ANSWER_TEXT_SHARE: f64 = 0.8;
const TAKEN: Pen = Pen::new(ACT, 2.5);
const NOT_TAKEN: Pen = Pen::new(LINK, 1.2);

struct Tree<'v> {
    view: &'v ViewedFrame<'v>,
    area: Rect,
    text_size: f64,
    /// That of the run's first three keys.
    actual: Option<Order>,
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let run = view.frame.run;
    let n = view.key_count();
    let reason =
        words::comparison_bound(n, fewest_comparisons(n), run.totals.comparisons, view.lang);
    legend::note(scene, view, &mut area, &reason);

    let keys: Option<[Key; 3]> = run.input.first_chunk().copied();
    let names = keys.map(|keys| keys.map(|key| view.looks.name(key)));
    let title = words::sorting_three(
        names
            .as_ref()
            .map(|names| names.each_ref().map(|name| &**name)),
        view.lang,
    );
    legend::title(scene, &mut area, &title, INK);

    let area = area.at_most(LARGEST_TREE);
    let fitting =
        (area.width / ORDERS.len() as f64 / LEAF_WIDTH_EMS).min(area.height / LEVELS as f64 / 3.0);
    let tree = Tree {
        view,
        area,
        text_size: fitting.min(LARGEST_TEXT),
        actual: keys.map(|keys| {
            let mut order = ORDERS[0];
            order.order_by_key(|&place| keys[place].value);
            order
        }),
    };
    tree.draw_node(scene, &ORDERS, 0, 0);
}

/// ⌈log₂ n!⌉.
fn fewest_comparisons(n: usize) -> u64 {
    let log_factorial: f64 = (2..=n).map(|factor| libm::log2(factor as f64)).sum();
    log_factorial.ceil() as u64
}

/// The first comparison that tells some of the orders apart, and the orders for yes and for no.
fn split(orders: &[Order]) -> Option<(Pair, [Vec<Order>; 2])> {
    PAIRS.into_iter().find_map(|(one, other)| {
        let place_of = |order: &Order, key| order.iter().position(|&placed| placed == key);
        let holds = |order: &Order| place_of(order, one) < place_of(order, other);
        let (yes, no): (Vec<_>, Vec<_>) = orders.iter().copied().partition(holds);
        (!yes.is_empty() && !no.is_empty()).then_some(((one, other), [yes, no]))
    })
}

impl Tree<'_> {
    fn pen_for(&self, orders: &[Order]) -> Pen {
        match self.actual.is_some_and(|actual| orders.contains(&actual)) {
            true => TAKEN,
            false => NOT_TAKEN,
        }
    }

    /// Draws the subtree for the orders that are still possible, whose leaves start in the column
    /// `first_leaf`. Returns where its root is.
    fn draw_node(
        &self,
        scene: &mut Scene,
        orders: &[Order],
        first_leaf: usize,
        level: usize,
    ) -> Point {
        let row = self.area.row(level, LEVELS);
        let column = |leaf| row.column(leaf, ORDERS.len());
        let at = column(first_leaf)
            .union(column(first_leaf + orders.len() - 1))
            .centre();

        let (text, radius) = match split(orders) {
            None => (orders[0].map(|key| NAMES[key]).join(" "), 3.0),
            Some(((one, other), [yes, no])) => {
                let branches = [
                    (&yes, first_leaf, words::YES),
                    (&no, first_leaf + yes.len(), words::NO),
                ];
                for (orders, first_leaf, answer) in branches {
                    let child = self.draw_node(scene, orders, first_leaf, level + 1);
                    self.draw_branch(
                        scene,
                        [at, child],
                        self.view.say(answer),
                        self.pen_for(orders),
                    );
                }
                (
                    format!("{} ≤ {}?", NAMES[one], NAMES[other]),
                    self.text_size,
                )
            }
        };

        let pen = self.pen_for(orders);
        let fill = match (orders.len(), pen.colour) {
            (1, ACT) => ACT_WASH,
            (1, _) => SUNKEN,
            _ => STAGE,
        };
        let item = scene.on(Layer::Nodes);
        item.rect(Rect::around(at, NODE_SIZE_EMS * self.text_size), radius)
            .fill(fill)
            .stroke(pen.colour, pen.width);
        item.text(at, text, self.text_size, INK)
            .bold_if(orders.len() == 1);
        at
    }

    fn draw_branch(&self, scene: &mut Scene, [from, to]: [Point; 2], answer: &str, pen: Pen) {
        let size = ANSWER_TEXT_SHARE * self.text_size;
        let outwards = point((to.x - from.x).signum() * 1.5 * size, -0.3 * size);
        let item = scene.on(Layer::Links);
        item.line([from, to], pen.colour, pen.width);
        item.text(from.towards(to, 0.5) + outwards, answer, size, INK_2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bound_is_the_known_one() {
        let bounds = [1, 2, 3, 4, 5, 8, 12].map(fewest_comparisons);
        assert_eq!(bounds, [0, 1, 3, 5, 7, 16, 29]);
    }
}
