//! A network's links, the groups that they form, and the tree embedded in them.

use lockstep_sorting::memory::Register;
use lockstep_sorting::step::Message;
use lockstep_sorting::topology::Kind;

use super::pen::Pen;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point};
use crate::scene::mark::Dash;
use crate::scene::token::{BLOCK, INK_2, LINK, LINK_FAINT, SERIES, Token};
use crate::scene::{Layer, Scene};

/// A larger complete network is drawn without its links.
const MOST_PROCESSORS_FULLY_LINKED: usize = 8;
const MOST_PROCESSORS_WITH_THICK_LINKS: usize = 32;
pub(super) const LINK_STROKE: f64 = 1.5;
const THIN_LINK_STROKE: f64 = 1.0;
/// A hypercube's links are dotted from this dimension on, counted from 0.
const FIRST_DOTTED_DIMENSION: usize = 3;

pub(super) const ORDER_PEN: Pen = Pen::new(BLOCK, 3.0);
const CARD_HEIGHT_PER_ORDER_STROKE: f64 = 16.0;
const ORDER_ASIDE_SHARE: f64 = 0.22;
const SEGMENT_COLOURS: [Token; 4] = [SERIES[0], SERIES[2], SERIES[3], SERIES[1]];
const SEGMENT_OPACITY: f64 = 0.2;
const CARD_HEIGHT_PER_HALO: f64 = 7.0;
const WIDEST_HALO: f64 = 8.0;
const HALO_INNER_RADIUS: f64 = 8.0;
const HALOS_ACROSS_LINK: f64 = 3.0;

const CARD_HEIGHT_PER_TREE_STROKE: f64 = 24.0;
const THICKEST_TREE_STROKE: f64 = 2.5;

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let topology = view.frame.run.topology;
    if topology.kind == Kind::Complete && topology.processors > MOST_PROCESSORS_FULLY_LINKED {
        return;
    }

    // Only a master's card differs in size from the others, and only its links are drawn.
    let is_star = placement.cards[0].size() != placement.cards[topology.processors - 1].size();
    let links: Vec<_> = topology
        .links()
        .filter(|&(low, _)| !is_star || low == 0)
        .collect();

    draw_links(scene, view, placement, &links);
    draw_segments(scene, view, placement, &links);
    if view.memory().holds(Register::Parent) {
        draw_tree(scene, view, placement);
    }
}

/// An arrow from each processor to the one that holds the next keys, beside any link between them.
pub(super) fn draw_sorted_order(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let card = placement.cards[0];
    let width = (card.height / CARD_HEIGHT_PER_ORDER_STROKE).clamp(1.0, ORDER_PEN.width);
    let item = scene.moving(Layer::Links, ("order", 0), ORIGIN);

    for pair in view.frame.run.order.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|label| placement.cards[label]);
        let start = from.edge_towards(to.centre());
        let end = to.edge_towards(from.centre());
        let aside =
            (end - start).unit().right() * (ORDER_ASIDE_SHARE * card.height.min(card.width));
        item.arrow(&[start + aside, end + aside], ORDER_PEN.colour, width);
    }
}

/// The points of a route from the edge of its first card to the edge of its last.
pub(super) fn route_points(
    view: &ViewedFrame,
    placement: &CardLayout,
    from: usize,
    to: usize,
) -> Vec<Point> {
    let route = view.frame.run.topology.route(from, to);
    let mut points: Vec<_> = route.iter().map(|&label| placement.centre(label)).collect();
    let last = points.len() - 1;

    // Both are found before either is moved, since on a single link each aims at the other.
    let start = placement.edge(from, points[1]);
    let end = placement.edge(to, points[last - 1]);
    points[0] = start;
    points[last] = end;
    points
}

/// The messages of the earlier rounds of the sweep that is going on.
pub(super) fn delivered<'v>(view: &'v ViewedFrame) -> impl Iterator<Item = &'v Message> {
    let frame = view.frame;
    let earlier = frame.run.steps[..frame.index].iter().rev();
    earlier
        .take_while(|step| step.line == frame.step.line)
        .flat_map(|step| &step.messages)
}

/// The first and last label of the processors that `label` works with.
fn segment_of(view: &ViewedFrame, label: usize) -> Option<(usize, usize)> {
    view.memory().get(Register::Segment, label).span()
}

fn draw_links(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    links: &[(usize, usize)],
) {
    let kind = view.frame.run.topology.kind;
    let has_segments = view.memory().holds(Register::Segment);
    let are_all_faint = view.memory().holds(Register::Parent) || kind == Kind::Complete;
    let width = if view.processors() > MOST_PROCESSORS_WITH_THICK_LINKS {
        THIN_LINK_STROKE
    } else {
        LINK_STROKE
    };

    let item = scene.on(Layer::Links);
    for &(low, high) in links {
        let is_cut = has_segments && segment_of(view, low) != segment_of(view, high);
        let colour = if are_all_faint || is_cut {
            LINK_FAINT
        } else {
            LINK
        };

        let is_far = kind == Kind::Hypercube && (low ^ high) >= (1 << FIRST_DOTTED_DIMENSION);
        let dash = if is_far { Dash::Dotted } else { Dash::Solid };

        let ends = [placement.centre(low), placement.centre(high)];
        item.line(ends, colour, width).dash(dash);
    }
}

/// A halo round the cards and links of each group of processors that work together.
fn draw_segments(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    links: &[(usize, usize)],
) {
    let labels = 0..view.processors();
    let mut segments: Vec<_> = labels.filter_map(|label| segment_of(view, label)).collect();
    segments.dedup();

    // Neither one processor nor the whole machine counts as a group.
    segments.retain(|(first, last)| first < last && last - first + 1 < view.processors());

    for (nth, &(first, last)) in segments.iter().enumerate() {
        let colour = SEGMENT_COLOURS[nth % SEGMENT_COLOURS.len()];
        let halo = (placement.cards[first].height / CARD_HEIGHT_PER_HALO).min(WIDEST_HALO);
        let item = scene.on(Layer::Backdrop);
        item.opacity = SEGMENT_OPACITY;

        for &(low, high) in links {
            if low >= first && high <= last {
                let ends = [placement.centre(low), placement.centre(high)];
                item.line(ends, colour, HALOS_ACROSS_LINK * halo);
            }
        }
        for card in &placement.cards[first..=last] {
            item.rect(card.inset(-halo, -halo), HALO_INNER_RADIUS + halo)
                .fill(colour);
        }
    }
}

/// Arrows that point the way of the sweep, dashed until a message has passed along them.
fn draw_tree(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let messages = &view.frame.step.messages;
    let goes_up = messages
        .first()
        .is_some_and(|message| message.cargo == Register::Counts);
    let in_use: Vec<_> = messages.iter().map(|sent| (sent.from, sent.to)).collect();
    let used: Vec<_> = delivered(view).map(|sent| (sent.from, sent.to)).collect();

    let width = placement.cards[0].height / CARD_HEIGHT_PER_TREE_STROKE;
    let width = width.clamp(1.0, THICKEST_TREE_STROKE);

    let item = scene.on(Layer::Links);
    for child in 0..view.processors() {
        let Some(parent) = view.memory().get(Register::Parent, child).index() else {
            continue;
        };
        let from = if goes_up { child } else { parent };
        let to = if goes_up { parent } else { child };

        // A link in use is drawn as its message's route.
        if !in_use.contains(&(from, to)) {
            let points = route_points(view, placement, from, to);
            item.arrow(&points, INK_2, width)
                .dashed_if(!used.contains(&(from, to)));
        }
    }
}
