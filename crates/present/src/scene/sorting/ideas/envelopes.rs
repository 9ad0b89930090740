//! A bitonic split: one half of a run slides over the other, and the envelopes peel apart.

use std::ops::Range;

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::run::Beat;
use lockstep_sorting::variable::Role;

use crate::scene::geometry::{ORIGIN, Point, Rect, point};
use crate::scene::mark::Dash;
use crate::scene::sorting::legend;
use crate::scene::sorting::sizes::SMALLEST_TEXT;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, BLOCK, ERROR, INK, INK_2, INK_3, LINK, SERIES, STAGE, Token};
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::ideas as words;

const LOW: Token = BLOCK;
const HIGH: Token = SERIES[1];
const STROKE: f64 = 2.0;
const LARGEST_DOT: f64 = 3.5;
const SLOT_PER_DOT: f64 = 5.0;
const LARGEST_VALUE_TEXT: f64 = 12.0;
const VALUE_LIFT_EMS: f64 = 0.9;
/// Over the highest key, for its value, and under the lowest.
const HEADROOM: f64 = 13.0;
const FOOTROOM: f64 = 8.0;
const CROSSING_RADIUS: f64 = 7.0;
const OVERLAP_STRENGTH: u8 = 14;

/// One of the three rows, with a column for each key.
struct Plot<'v> {
    view: &'v ViewedFrame<'v>,
    area: Rect,
}

impl Plot<'_> {
    fn slot(&self) -> f64 {
        self.area.width / self.view.processors() as f64
    }

    fn span(&self, places: &Range<usize>) -> Rect {
        let column = |place| self.area.column(place, self.view.processors());
        column(places.start).union(column(places.end - 1))
    }

    fn level(&self, key: Key) -> f64 {
        self.area.at(0.0, 1.0 - self.view.looks.height(key)).y
    }

    /// Of keys that stand in the columns from `first` on.
    fn points(&self, keys: &[Key], first: usize) -> Vec<Point> {
        let x = |place: usize| self.area.x + (place as f64 + 0.5) * self.slot();
        let at = |(place, &key): (usize, &Key)| point(x(place), self.level(key));
        (first..).zip(keys).map(at).collect()
    }

    fn draw_dots(&self, item: &mut Item, points: &[Point], fill: Token, edge: Token) {
        let radius = (self.slot() / SLOT_PER_DOT).min(LARGEST_DOT);
        for &at in points {
            item.disc(at, radius).fill(fill).stroke(edge, radius / 2.5);
        }
    }

    fn draw_values(&self, item: &mut Item, keys: &[Key], points: &[Point]) {
        let looks = &self.view.looks;
        let size = (0.8 * self.slot() / looks.widest).min(LARGEST_VALUE_TEXT);
        for (&key, &at) in keys.iter().zip(points).filter(|_| size >= SMALLEST_TEXT) {
            let at = at - point(0.0, VALUE_LIFT_EMS * size);
            item.text_in_pieces(at, looks.label(key), size, INK_2);
        }
    }

    /// The second half is dashed and hollow.
    fn draw_half(&self, item: &mut Item, points: &[Point], is_second: bool) {
        item.line(points, INK, STROKE * 0.7).dashed_if(is_second);
        self.draw_dots(item, points, if is_second { STAGE } else { INK }, INK);
    }

    /// An item that comes from the same columns of `origin`, but `places` to the right of them.
    fn arriving<'s>(
        &self,
        scene: &'s mut Scene,
        id: (&'static str, usize),
        origin: &Plot,
        places: f64,
    ) -> &'s mut Item {
        let step_offset = self.view.frame.index * self.view.processors();
        let item = scene.moving(Layer::Keys, (id.0, step_offset + id.1), ORIGIN);
        item.via = vec![point(places * self.slot(), origin.area.y - self.area.y)];
        item
    }
}

/// One run, in its two halves before the step and after it.
struct Split {
    places: Range<usize>,
    halves: [Vec<Key>; 2],
    envelopes: [Vec<Key>; 2],
}

impl Split {
    fn all_of(view: &ViewedFrame) -> Vec<Split> {
        let frame = view.frame;
        let n = view.processors();
        let length = frame.step.in_role(Role::Bit).map_or(n, |bit| 2 << bit);

        let split = |first: usize| {
            let middle = first + length.div_ceil(2);
            let halves_in = |memory: &Memory| {
                let keys_at = |places: Range<usize>| {
                    places
                        .flat_map(|place| memory.block(place))
                        .copied()
                        .collect()
                };
                [first..middle, middle..first + length].map(keys_at)
            };
            Split {
                places: first..first + length,
                halves: halves_in(&frame.before),
                envelopes: halves_in(&frame.after),
            }
        };
        (0..n).step_by(length).map(split).collect()
    }

    fn half_length(&self) -> usize {
        self.halves[0].len()
    }

    /// The greatest key of the lower envelope, and the least of the upper.
    fn inner_keys(&self) -> Option<(Key, Key)> {
        let [lower, upper] = &self.envelopes;
        let greatest = lower.iter().max_by_key(|key| key.value)?;
        Some((*greatest, *upper.iter().min_by_key(|key| key.value)?))
    }

    fn overlap(&self) -> Option<(Key, Key)> {
        self.inner_keys()
            .filter(|(low, high)| low.value > high.value)
    }
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let splits = Split::all_of(view);
    let has_begun = view.frame.index > 0;
    let is_over = has_begun && view.beat == Beat::Keep;

    let overlap = splits.iter().find_map(Split::overlap).filter(|_| has_begun);
    let reason = match overlap {
        Some((low, high)) => {
            words::halves_overlap(&view.looks.name(low), &view.looks.name(high), view.lang)
        }
        None if view.frame.run.has_bitonic_input() => view.say(words::THEY_CROSS_ONCE).into(),
        None => view.say(words::NOT_BITONIC).into(),
    };
    legend::note(scene, view, &mut area, &reason);

    let rows = [
        (words::CUT_IN_HALF, true),
        (words::SLIDE_OVER, has_begun),
        (words::PEEL_APART, is_over),
    ];
    let [cut, overlaid, peeled] = [0, 1, 2].map(|nth| {
        let (title, is_reached) = rows[nth];
        let mut row = area.row(nth, rows.len());
        legend::title(
            scene,
            &mut row,
            view.say(title),
            if is_reached { INK } else { INK_3 },
        );
        row.cut_top(HEADROOM);
        row.cut_bottom(FOOTROOM);
        Plot { view, area: row }
    });

    for split in &splits {
        draw_cut(scene, &cut, split);
        if has_begun {
            draw_overlaid(scene, &overlaid, &cut, split);
        }
        if is_over {
            draw_peeled(scene, &peeled, &overlaid, split);
        }
    }
}

fn draw_cut(scene: &mut Scene, plot: &Plot, split: &Split) {
    let item = scene.on(Layer::Keys);
    for (nth, half) in split.halves.iter().enumerate() {
        let points = plot.points(half, split.places.start + nth * split.half_length());
        plot.draw_half(item, &points, nth == 1);
        plot.draw_values(item, half, &points);
    }

    let span = plot.span(&split.places);
    let item = scene.on(Layer::Links);
    item.line([span.at(0.5, 0.0), span.at(0.5, 1.0)], LINK, 1.0)
        .dash(Dash::Dotted);
    draw_floor(item, span);
}

/// Shows where a run begins and ends.
fn draw_floor(item: &mut Item, span: Rect) {
    let floor = span.inset(2.0, -FOOTROOM / 2.0);
    item.line([floor.at(0.0, 1.0), floor.at(1.0, 1.0)], LINK, 1.0);
}

fn draw_overlaid(scene: &mut Scene, plot: &Plot, origin: &Plot, split: &Split) {
    let first = split.places.start;
    let lines = split.halves.each_ref().map(|half| plot.points(half, first));
    for (nth, points) in lines.iter().enumerate() {
        let slid = (nth * split.half_length()) as f64;
        let item = plot.arriving(scene, ("half", first + nth), origin, slid);
        plot.draw_half(item, points, nth == 1);
    }
    draw_floor(scene.on(Layer::Links), plot.span(&split.places));
    if plot.view.beat == Beat::Send {
        return;
    }

    let item = plot.arriving(scene, ("crossing", first), plot, 0.0);
    for (envelope, colour) in split.envelopes.iter().zip([LOW, HIGH]) {
        plot.draw_dots(item, &plot.points(envelope, first), colour, colour);
    }
    for at in crossings(&lines) {
        item.disc(at, CROSSING_RADIUS.min(plot.slot() / 2.0))
            .stroke(ACT, STROKE);
    }
}

/// Where one line passes the other. Lines that only touch do not cross.
fn crossings([one, other]: &[Vec<Point>; 2]) -> Vec<Point> {
    let gaps = one
        .iter()
        .zip(other)
        .map(|(&at, other)| (at, at.y - other.y));
    let apart: Vec<_> = gaps.filter(|&(_, gap)| gap != 0.0).collect();

    let crossing = |pair: &[(Point, f64)]| {
        let [(from, before), (to, after)] = [pair[0], pair[1]];
        (before * after < 0.0).then(|| from.towards(to, before / (before - after)))
    };
    apart.windows(2).filter_map(crossing).collect()
}

fn draw_peeled(scene: &mut Scene, plot: &Plot, origin: &Plot, split: &Split) {
    let first = split.places.start;
    for (nth, (envelope, colour)) in split.envelopes.iter().zip([LOW, HIGH]).enumerate() {
        let moved = nth * split.half_length();
        let points = plot.points(envelope, first + moved);
        let item = plot.arriving(scene, ("envelope", first + nth), origin, -(moved as f64));
        item.line(&points[..], colour, STROKE);
        plot.draw_dots(item, &points, colour, colour);
        plot.draw_values(item, envelope, &points);
    }

    let span = plot.span(&split.places);
    let item = scene.on(Layer::Backdrop);
    draw_floor(item, span);
    let Some((low, high)) = split.inner_keys() else {
        return;
    };

    // A level that parts the two envelopes, or else the band in which they overlap.
    let [top, bottom] = [low, high].map(|key| plot.level(key));
    if split.overlap().is_some() {
        let band = Rect {
            y: top,
            height: bottom - top,
            ..span
        };
        item.rect(band.inset(2.0, 0.0), 0.0)
            .fill(ERROR.tinted(OVERLAP_STRENGTH));

        let keys = split.envelopes.concat();
        for (key, at) in keys.iter().zip(plot.points(&keys, first)) {
            if [low, high].contains(key) {
                item.disc(at, CROSSING_RADIUS).stroke(ERROR, STROKE);
            }
        }
    } else {
        let y = top.midpoint(bottom);
        item.line(
            [point(span.x + 2.0, y), point(span.right() - 2.0, y)],
            LINK,
            1.0,
        )
        .dash(Dash::Dashed);
    }
}
