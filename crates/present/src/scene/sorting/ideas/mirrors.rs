//! Shellsort's hypercube as a line in Gray-code order, with nested arcs between mirror positions.

use crate::scene::geometry::{Rect, curve, point};
use crate::scene::mark::mono_width;
use crate::scene::sorting::card_footer::binary;
use crate::scene::sorting::chip::Chip;
use crate::scene::sorting::comparators::ComparatorRound;
use crate::scene::sorting::legend;
use crate::scene::sorting::pen::Pen;
use crate::scene::sorting::sizes::SMALLEST_TEXT;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, INK, INK_2, LINK, LINK_FAINT};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::ideas as words;

const NAMES_WIDTH: f64 = 50.0;
const NAME_TEXT: f64 = 11.5;
const BARS_HEIGHT_SHARE: f64 = 0.27;
const BLOCK_MARGIN_SHARE: f64 = 0.08;
const LABELS_HEIGHT: f64 = 20.0;
const LARGEST_LABEL_TEXT: f64 = 13.0;
const BAND_GAP: f64 = 4.0;
/// How deep a curve with both control points at the same depth goes, as a share of that.
const CURVE_DEPTH_SHARE: f64 = 0.75;
const CURRENT: Pen = Pen::new(ACT, 2.0);
const OTHER: Pen = Pen::new(LINK, 1.1);

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    legend::note(scene, view, &mut area, view.say(words::MIRRORS_ARE_LINKED));
    legend::title(scene, &mut area, view.say(words::UNROLLED), INK);
    let mut names = area.cut_left(NAMES_WIDTH);

    let bars = area.cut_top(BARS_HEIGHT_SHARE * area.height);
    let labels = area.cut_top(LABELS_HEIGHT);
    names.cut_top(bars.height + labels.height);
    draw_line(scene, view, bars, labels, area);

    // The jumps, and one odd and one even phase, which stand for all.
    let jumps = view.frame.run.topology.dimension();
    let rounds = ComparatorRound::all_of(view.frame.run);
    let shown = &rounds[..rounds.len().min(jumps + 2)];
    let current = rounds
        .iter()
        .position(|round| round.step == view.frame.index);
    let phases = shown.len().saturating_sub(jumps).max(1);
    let current = current.map(|nth| {
        if nth < jumps {
            nth
        } else {
            jumps + (nth - jumps) % phases
        }
    });

    // Longer arcs get deeper bands.
    let depth_of = |round: &ComparatorRound| (round.reach as f64).sqrt();
    let unit = area.height / shown.iter().map(depth_of).sum::<f64>();
    for (nth, round) in shown.iter().enumerate() {
        let band = area.cut_top(unit * depth_of(round));
        let pen = if current == Some(nth) { CURRENT } else { OTHER };
        let name = match nth.checked_sub(jumps) {
            None => words::jump(nth + 1, view.lang),
            Some(0) => view.say(words::ODD_PAIRS).into(),
            Some(_) => view.say(words::EVEN_PAIRS).into(),
        };

        let item = scene.on(Layer::Links);
        draw_arcs(item, view, round, band.inset(0.0, BAND_GAP / 2.0), pen);
        if band.height >= NAME_TEXT {
            let is_current = current == Some(nth);
            let ink = if is_current { ACT } else { INK_2 };
            let at = point(names.x, band.y + NAME_TEXT / 2.0);
            item.text(at, name, NAME_TEXT, ink)
                .bold_if(is_current)
                .start();
        }
    }
}

/// Each processor's keys and label, over a guide that runs down through the `bands`.
fn draw_line(scene: &mut Scene, view: &ViewedFrame, bars: Rect, labels: Rect, bands: Rect) {
    let run = view.frame.run;
    let p = view.processors();
    let bits = run.topology.dimension().max(1);
    let room = 0.9 * labels.width / p as f64;
    let size = (room / mono_width(&"0".repeat(bits), 1.0)).min(LARGEST_LABEL_TEXT);

    for (position, &label) in run.order.iter().enumerate() {
        let column = bars.column(position, p);
        let space = column.inset(BLOCK_MARGIN_SHARE * column.width, 0.0);
        let block = view.memory().block(label);
        for (index, &key) in block.iter().enumerate() {
            let cell = space.column(index, block.len());
            Chip::of(key)
                .moving_copy("unrolled")
                .draw_bar(scene, view, cell);
        }

        let item = scene.on(Layer::Backdrop);
        item.target = Some(Target::Processor(label));
        let guide = bands.column(position, p);
        item.line([guide.at(0.5, 0.0), guide.at(0.5, 1.0)], LINK_FAINT, 0.6);
        if size >= SMALLEST_TEXT {
            let differing_bit = bit_to_partner(view, label);
            let at = labels.column(position, p).centre();
            item.text_in_pieces(at, binary(label, bits, differing_bit), size, INK_2)
                .mono();
        }
    }
}

fn bit_to_partner(view: &ViewedFrame, label: usize) -> Option<usize> {
    let mut messages = view.frame.step.messages.iter();
    let partner = messages.find(|sent| sent.from == label)?.to;
    Some((label ^ partner).ilog2() as usize)
}

fn draw_arcs(item: &mut Item, view: &ViewedFrame, round: &ComparatorRound, band: Rect, pen: Pen) {
    let top_of = |position: usize| band.column(position, view.processors()).at(0.5, 0.0);
    for comparator in &round.comparators {
        let [from, to] = [comparator.low, comparator.high].map(top_of);
        let share = comparator.low.abs_diff(comparator.high) as f64 / round.reach as f64;
        let drop = point(0.0, share.sqrt() * band.height / CURVE_DEPTH_SHARE);
        item.line(
            curve([from, from + drop, to + drop, to]),
            pen.colour,
            pen.width,
        );
    }
}
