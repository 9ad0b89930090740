//! How one column's 1s are added up: in pairs up a tree, or in turn into one counter.

use lockstep_sorting::hints::adder_leaves;
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::Addition;
use lockstep_sorting::variable::Role;

use super::pen::Pen;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::{ACT, BLOCK, BLOCK_WASH, INK, LINK_FAINT, NODE_EDGE, STAGE};
use crate::scene::{Layer, Scene};
use crate::text::sorting::figures as words;

const TITLE_HEIGHT: f64 = 28.0;
const TITLE_TEXT: f64 = 12.5;
const TALLEST_ROW: f64 = 56.0;

/// A node fills no more than these shares of its column, and of the rows of its leaves.
const NODE_WIDTH_SHARE: f64 = 0.8;
const NODE_HEIGHT_SHARE: f64 = 0.9;
const LARGEST_NODE: f64 = 38.0;
const LEAF_RADIUS: f64 = 4.0;
const NODE_HEIGHT_PER_OUTLINE: f64 = 8.0;

const SMALLEST_NODE_WITH_VALUE: f64 = 13.0;
const VALUE_TEXT_SHARE: f64 = 0.58;
const LARGEST_VALUE_TEXT: f64 = 18.0;

const ACTIVE_LINK: Pen = Pen::new(ACT, 2.4);
const IDLE_LINK: Pen = Pen::new(LINK_FAINT, 1.3);
const WRITTEN_OUTLINE: Pen = Pen::new(ACT, 2.2);
const PLAIN_OUTLINE: Pen = Pen::new(NODE_EDGE, 1.0);

/// Nodes are numbered as in a heap: the children of node h are 2h and 2h + 1.
const ROOT: usize = 1;

/// The adder of one column of the grid, with its leaves on the left.
struct Adder {
    area: Rect,
    largest_node: f64,
    column: usize,
    key_count: usize,
    /// A power of two, and so the number of the first leaf.
    leaves: usize,
    /// Otherwise every leaf feeds the root.
    is_tree: bool,
}

impl Adder {
    /// One for each other key.
    fn terms(&self) -> usize {
        self.key_count - 1
    }

    fn is_leaf(&self, node: usize) -> bool {
        node >= self.leaves
    }

    /// How many levels over the leaves it is.
    fn height(&self, node: usize) -> usize {
        (self.leaves.ilog2() - node.ilog2()) as usize
    }

    fn first_term(&self, node: usize) -> usize {
        (node << self.height(node)) - self.leaves
    }

    /// Those past the last processor do not exist, and a counter has no inner nodes.
    fn has(&self, node: usize) -> bool {
        let is_inner = node != ROOT && !self.is_leaf(node);
        self.first_term(node) < self.terms() && (self.is_tree || !is_inner)
    }

    fn parent(&self, node: usize) -> usize {
        if self.is_tree { node / 2 } else { ROOT }
    }

    /// The cell of shared memory that holds its sum.
    fn address(&self, node: usize) -> (Register, usize) {
        match node {
            ROOT => (Register::Rank, self.column),
            _ => (Register::Adder, node * self.key_count + self.column),
        }
    }

    fn is_written(&self, view: &ViewedFrame, node: usize) -> bool {
        let (register, index) = self.address(node);
        view.is_written(register, index)
    }

    fn square(&self, node: usize) -> Rect {
        let covered: usize = 1 << self.height(node);
        let first = self.first_term(node);
        let last = (first + covered).min(self.terms()) - 1;

        let top = self.area.row(first, self.terms());
        let bottom = self.area.row(last, self.terms());
        let room = top
            .union(bottom)
            .column(self.height(node), self.height(ROOT) + 1);

        let tallest = NODE_HEIGHT_SHARE * self.area.height / self.terms() as f64 * covered as f64;
        let side = (NODE_WIDTH_SHARE * room.width)
            .min(tallest)
            .min(self.largest_node);
        Rect::around(room.centre(), point(side, side))
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let run = view.frame.run;
    let key_count = view.key_count();
    let followed = view.followed.map_or(0, |id| id as usize);
    let column = followed.min(key_count - 1);

    let title = format!(
        "{} {}",
        view.say(words::ADDER),
        view.looks.name(run.input[column])
    );
    let size = view
        .em(TITLE_TEXT)
        .min(area.width / text_width(&title, 1.0));
    let at = area.cut_top(view.gutter(TITLE_HEIGHT)).centre();
    scene.on(Layer::Tags).text(at, title, size, INK).bold();

    let tallest = (key_count - 1) as f64 * view.em(TALLEST_ROW);
    let adder = Adder {
        area: area.at_most(point(area.width, tallest)),
        largest_node: view.em(LARGEST_NODE),
        column,
        key_count,
        leaves: adder_leaves(key_count),
        is_tree: run.hints.addition == Some(Addition::Tree),
    };

    for node in (ROOT..2 * adder.leaves).filter(|&node| adder.has(node)) {
        if node != ROOT {
            draw_link(scene, view, &adder, node);
        }
        draw_sum(scene, view, &adder, node);
    }
}

fn draw_link(scene: &mut Scene, view: &ViewedFrame, adder: &Adder, node: usize) {
    let parent = adder.parent(node);

    // A counter takes one term in a step.
    let is_its_turn =
        adder.is_tree || view.frame.step.in_role(Role::Term) == Some(node - adder.leaves);
    let pen = if is_its_turn && adder.is_written(view, parent) {
        ACTIVE_LINK
    } else {
        IDLE_LINK
    };

    let ends = [adder.square(node).centre(), adder.square(parent).centre()];
    scene.on(Layer::Links).line(ends, pen.colour, pen.width);
}

fn draw_sum(scene: &mut Scene, view: &ViewedFrame, adder: &Adder, node: usize) {
    let (register, index) = adder.address(node);
    let value = view.memory().get(register, index).index();
    let square = adder.square(node);
    let has_room_for_value = square.height >= SMALLEST_NODE_WITH_VALUE;

    // A 1 looks as it does in the grid.
    let is_one = adder.is_leaf(node) && value == Some(1);
    let fill = match is_one {
        true if has_room_for_value => BLOCK_WASH,
        true => BLOCK,
        false => STAGE,
    };
    let radius = if adder.is_leaf(node) {
        LEAF_RADIUS
    } else {
        square.height
    };
    let pen = if adder.is_written(view, node) {
        WRITTEN_OUTLINE
    } else {
        PLAIN_OUTLINE
    };
    let outline = pen.width.min(square.height / NODE_HEIGHT_PER_OUTLINE);

    let item = scene.on(Layer::Nodes);
    item.rect(square, radius)
        .fill(fill)
        .stroke(pen.colour, outline);

    if has_room_for_value && let Some(value) = value {
        let size = (VALUE_TEXT_SHARE * square.height).min(view.em(LARGEST_VALUE_TEXT));
        let ink = if is_one { BLOCK } else { INK };
        item.text(square.centre(), value.to_string(), size, ink)
            .bold();
    }
}
