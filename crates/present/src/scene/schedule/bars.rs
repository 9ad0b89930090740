//! Circuits as shapes, for when there are few enough in view.

use lockstep_coflow::explore::{Lanes, Side};

use super::layout::Layout;
use super::view::View;
use super::window::Window;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::token::{IDLE_FILL, Token};
use crate::scene::{Item, Layer, Scene};

/// The strength of a colour while its circuit reconfigures, in percent.
pub(super) const PALE: u8 = 60;
/// Reconfiguration that is wider than this is hatched, in these two strengths.
const WIDEST_UNHATCHED: f64 = 12.0;
const UNDER_HATCH: u8 = 25;
const HATCH: u8 = 60;

/// A narrower circuit that stands alone is one solid mark, of at least the next size. In thin rows
/// so is one up to the width after that, and the rest are at least as high as the last.
pub(super) const LEAST_TWO_TONE_WIDTH: f64 = 3.0;
pub(super) const LEAST_MARK: Point = point(2.0, 3.0);
const LEAST_THIN_TWO_TONE_WIDTH: f64 = 16.0;
const LEAST_HEIGHT: f64 = 2.0;
/// However little a circuit sends, this much of its bar is solid.
const LEAST_SENDING_WIDTH: f64 = 1.0;
/// A bar of this size has an outline, and a gap before the next.
const LEAST_OUTLINED: Point = point(12.0, 6.0);

/// One circuit, on whole device pixels.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub whole: Rect,
    pub reconfiguring: Rect,
    pub sending: Rect,
}

impl Bar {
    /// One that stands out from the stage on its own.
    pub(super) fn of(view: &View, layout: &Layout, row: usize, circuit: usize) -> Bar {
        let timeline = view.timeline;
        let end = timeline.end[circuit];
        let exact = layout.bar_of(row, timeline.start[circuit], end);
        let is_thin = layout.bar < LEAST_MARK.y;
        let least_two_tone = if is_thin {
            LEAST_THIN_TWO_TONE_WIDTH
        } else {
            LEAST_TWO_TONE_WIDTH
        };
        if exact.width < least_two_tone {
            return Bar::parted(layout.crisp(exact, LEAST_MARK), 0.0);
        }

        let mut whole = layout.crisp(exact, point(0.0, LEAST_HEIGHT));
        let mut least_sending = 0.0;
        if layout.shows(end) {
            least_sending = view.snap(LEAST_SENDING_WIDTH).max(view.pixel());
            if is_outlined(whole) {
                whole.width -= view.pixel();
            }
        }
        let until_ready = view.snap(layout.x(timeline.ready(circuit))) - whole.x;
        Bar::parted(whole, until_ready.min(whole.width - least_sending))
    }

    /// One that the next follows at once. A short one is drawn just as it is, since a solid end on
    /// each would drown the colours of a dense row in stripes.
    fn in_a_run(view: &View, layout: &Layout, row: usize, circuit: usize) -> Bar {
        let timeline = view.timeline;
        let exact = layout.bar_of(row, timeline.start[circuit], timeline.end[circuit]);
        if exact.width >= LEAST_OUTLINED.x {
            return Bar::of(view, layout, row, circuit);
        }
        let whole = layout.crisp(exact, point(view.pixel(), LEAST_HEIGHT));
        let length = (timeline.end[circuit] - timeline.start[circuit]).max(f64::MIN_POSITIVE);
        let reconfiguring = (timeline.ready(circuit) - timeline.start[circuit]) / length;
        Bar::parted(whole, view.snap(whole.width * reconfiguring))
    }

    pub(super) fn parted(whole: Rect, reconfiguring_width: f64) -> Bar {
        let mut sending = whole;
        let reconfiguring = sending.cut_left(reconfiguring_width);
        Bar {
            whole,
            reconfiguring,
            sending,
        }
    }

    pub(super) fn is_hatched(&self) -> bool {
        self.reconfiguring.width > WIDEST_UNHATCHED && self.whole.height >= LEAST_OUTLINED.y
    }

    /// What is behind a label on its reconfiguration.
    pub(super) fn pale_colour(&self, colour: Token) -> Token {
        colour.tinted(if self.is_hatched() { UNDER_HATCH } else { PALE })
    }
}

fn is_outlined(whole: Rect) -> bool {
    whole.width >= LEAST_OUTLINED.x && whole.height >= LEAST_OUTLINED.y
}

/// Each kind of part is drawn for all the bars before the next, since a change of paint costs a
/// canvas more than a shape does.
pub(super) fn paint(item: &mut Item, bars: &[Bar], colour: Token) {
    for is_hatched in [false, true] {
        for bar in bars.iter().filter(|bar| bar.is_hatched() == is_hatched) {
            if bar.reconfiguring.width > 0.0 {
                item.rect(bar.reconfiguring, 0.0)
                    .fill(bar.pale_colour(colour));
            }
        }
    }
    for bar in bars.iter().filter(|bar| bar.is_hatched()) {
        item.hatch(bar.reconfiguring, colour.tinted(HATCH));
    }
    for bar in bars.iter().filter(|bar| bar.sending.width > 0.0) {
        item.rect(bar.sending, 0.0).fill(colour);
    }
    for bar in bars.iter().filter(|bar| bar.is_hatched()) {
        item.rect(bar.whole.inset(0.5, 0.5), 0.0)
            .stroke(colour, 1.0);
    }
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let timeline = view.timeline;
    let palette = match view.selection {
        Some(_) => &[IDLE_FILL],
        None => view.encoding.palette(),
    };

    // The narrow ones come last, since they were widened and must not be covered.
    let mut wide = vec![Vec::new(); palette.len()];
    let mut narrow = vec![Vec::new(); palette.len()];
    let mut circuits = in_view(view, layout, &timeline.lanes[side as usize]).peekable();
    while let Some((row, circuit)) = circuits.next() {
        let follows_at_once = |&(next_row, next): &(usize, usize)| {
            next_row == row
                && layout.x(timeline.start[next]) - layout.x(timeline.end[circuit]) < 0.5
        };
        let bar = if circuits.peek().is_some_and(follows_at_once) {
            Bar::in_a_run(view, layout, row, circuit)
        } else {
            Bar::of(view, layout, row, circuit)
        };

        let shade = view.encoding.shades[timeline.coflow[circuit] as usize];
        let by_shade = if bar.whole.width <= LEAST_TWO_TONE_WIDTH {
            &mut narrow
        } else {
            &mut wide
        };
        by_shade[usize::from(shade) % palette.len()].push(bar);
    }

    let item = scene.on(Layer::Nodes);
    for by_shade in [wide, narrow] {
        for (bars, &colour) in by_shade.iter().zip(palette) {
            paint(item, bars, colour);
        }
    }
}

pub(super) fn opposite(side: Side) -> Side {
    match side {
        Side::Ingress => Side::Egress,
        Side::Egress => Side::Ingress,
    }
}

/// The circuits of `lanes` that can be seen, each as its row and its index.
pub(super) fn in_view<'a>(
    view: &'a View,
    layout: &'a Layout,
    lanes: &'a Lanes,
) -> impl Iterator<Item = (usize, usize)> {
    let Window { from, to } = view.window;
    layout.visible_rows().flat_map(move |row| {
        let circuits = view.timeline.within(lanes.row(row), from, to);
        circuits.iter().map(move |&circuit| (row, circuit as usize))
    })
}
