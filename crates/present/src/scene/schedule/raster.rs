//! Dense rows as pixels. The work is bounded by the picture, not the circuits.

use std::ops::Range;
use std::rc::Rc;

use lockstep_coflow::explore::{PixelUse, Pixels, Side};

use super::bars::{LEAST_MARK, LEAST_TWO_TONE_WIDTH, PALE};
use super::encoding;
use super::layout::Layout;
use super::view::View;
use crate::scene::mark::{Raster, Shape};
use crate::scene::token::{ACT, BLOCK, IDLE_FILL, STAGE, Token, WARN, blend};
use crate::scene::{Layer, Scene};

/// The strength of a pixel that is held for no time to speak of.
const FAINTEST: f64 = 0.3;
/// With a selection, the rest have the first of these inks.
const SELECTION_INKS: [Token; 4] = [IDLE_FILL, BLOCK, WARN, ACT];

/// A pixel's strength in its high bits and its ink in the low ones, so that the greater of two is
/// the stronger. With no strength it is the stage, whatever its ink.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Code(u8);

impl Code {
    const INK_BITS: u8 = 4;
    const INK_MASK: u8 = (1 << Self::INK_BITS) - 1;
    const FULL: u8 = u8::MAX >> Self::INK_BITS;

    fn new(strength: u8, ink: u8) -> Code {
        Code(strength << Self::INK_BITS | ink)
    }

    /// A pixel that only reconfigures is as pale as a bar that does.
    fn of(used: PixelUse, ink: u8) -> Code {
        let pale = f64::from(PALE) / 100.0;
        let strength =
            FAINTEST + (pale - FAINTEST) * used.reconfiguring + (1.0 - FAINTEST) * used.sending;
        let nearest_step = (strength * f64::from(Self::FULL) + 0.5) as i32;
        Code::new(nearest_step.clamp(1, Self::FULL.into()) as u8, ink)
    }

    fn strength(self) -> u8 {
        self.0 >> Self::INK_BITS
    }

    fn ink(self) -> u8 {
        self.0 & Self::INK_MASK
    }

    fn at_full_strength(self) -> Code {
        Code::new(Self::FULL, self.ink())
    }
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let columns = device_pixels(view, layout.plot.width).max(1);
    let lines = device_pixels(view, layout.plot.height);
    let times = encoding::pixels(view.window, &view.encoding.scale, columns);
    let mut codes = vec![Code::default(); columns * lines];

    // Each row is worked out on its first line, which thin rows share, and then copied down.
    let mut bands = Vec::new();
    for row in layout.visible_rows() {
        let bar = layout.bar_of(row, 0.0, 0.0);
        let top = device_pixels(view, bar.y - layout.plot.y);
        let bottom = (top + device_pixels(view, bar.height)).min(lines);
        if top < bottom && !view.timeline.lanes[side as usize].row(row).is_empty() {
            bands.push((row, top..bottom));
        }
    }
    let line = |nth: usize| nth * columns..(nth + 1) * columns;

    for (row, band) in &bands {
        measure(&mut codes[line(band.start)], view, (side, *row), &times);
    }
    for (row, band) in &bands {
        highlight(&mut codes[line(band.start)], view, layout, side, *row);
    }
    for (nth, (_, band)) in bands.iter().enumerate() {
        let next_top = bands.get(nth + 1).map_or(lines, |(_, next)| next.start);
        for below in band.start + 1..band.end.min(next_top) {
            codes.copy_within(line(band.start), line(below).start);
        }
    }

    let colours = colours(view);
    let raster = Raster {
        rect: layout.plot,
        columns,
        pixels: codes
            .iter()
            .map(|code| colours[usize::from(code.0)])
            .collect(),
    };
    scene
        .on(Layer::Backdrop)
        .add(Shape::Raster(Rc::new(raster)));
}

fn device_pixels(view: &View, length: f64) -> usize {
    (length * view.pixel_ratio).round() as usize
}

/// By code, as RGBA.
fn colours(view: &View) -> [[u8; 4]; 256] {
    let inks = match view.selection {
        Some(_) => &SELECTION_INKS,
        None => view.encoding.palette(),
    };
    let inks: Vec<_> = inks.iter().map(|ink| ink.rgb(view.theme)).collect();
    let stage = STAGE.rgb(view.theme);

    std::array::from_fn(|code| {
        let code = Code(code as u8);
        let ink = inks[usize::from(code.ink()) % inks.len()];
        let share = f64::from(code.strength()) / f64::from(Code::FULL);
        let [red, green, blue] = blend(ink, stage, share);
        [red, green, blue, u8::MAX]
    })
}

/// Inks `line` with one row, wherever that is stronger than what another row has left there.
/// Not inlined, because a browser optimises a function only between calls.
#[inline(never)]
fn measure(line: &mut [Code], view: &View, row: (Side, usize), times: &Pixels) {
    let shades = &view.encoding.shades;
    let ink_mask = if view.selection.is_some() {
        0
    } else {
        Code::INK_MASK
    };
    let widths = SolidWidths {
        least: view.pixel_ratio.ceil() as usize,
        most: device_pixels(view, LEAST_TWO_TONE_WIDTH),
    };

    let mut run = 0..0;
    view.timeline.each_busy_pixel(row, times, |columns, used| {
        if columns.start != run.end {
            strengthen(line, run.clone(), widths);
            run.start = columns.start;
        }
        run.end = columns.end;

        let code = Code::of(used, shades[used.coflow as usize] & ink_mask);
        if columns.len() == 1 {
            line[columns.start] = line[columns.start].max(code);
        } else {
            for pixel in &mut line[columns] {
                *pixel = code.max(*pixel);
            }
        }
    });
    strengthen(line, run, widths);
}

/// A run of inked pixels with nothing beside it must stand out, however little it holds. A short
/// one takes its full colour, and a longer one ends in it. That part is never under a CSS pixel
/// wide, or a saved picture would lose it when shown at its own size.
fn strengthen(line: &mut [Code], run: Range<usize>, widths: SolidWidths) {
    let Some(&last) = line[run.clone()].last() else {
        return;
    };
    let end = run.end.max(run.start + widths.least).min(line.len());
    let first = if run.len() > widths.most {
        end
    } else {
        run.start
    };

    line[run.end..end].fill(last);
    for pixel in &mut line[first.min(end.saturating_sub(widths.least))..end] {
        *pixel = last.max(*pixel).at_full_strength();
    }
}

/// In device pixels.
#[derive(Clone, Copy)]
struct SolidWidths {
    least: usize,
    most: usize,
}

/// The selection and what held it up take their own inks, and are never too thin to see.
fn highlight(line: &mut [Code], view: &View, layout: &Layout, side: Side, row: usize) {
    let Some(selection) = view.selection else {
        return;
    };
    let column_of = |time: f64| device_pixels(view, layout.x(time) - layout.plot.x);
    let widest_solid = device_pixels(view, LEAST_TWO_TONE_WIDTH);
    let least_width = device_pixels(view, LEAST_MARK.x);
    // A mark at the right edge grows to the left instead.
    let latest_first = line.len().saturating_sub(least_width);

    // In the order of `SELECTION_INKS`.
    let kinds = [&selection.ahead, &selection.overtaking, &selection.own];
    for (lanes, ink) in kinds.into_iter().zip(1..) {
        let circuits = lanes[side as usize].row(row);
        let end_of = |place: usize| view.timeline.end[circuits[place] as usize];

        for (from, to) in layout.stretches(view.timeline, circuits, end_of) {
            let first = column_of(from).min(latest_first);
            let end = column_of(to).max(first + least_width).min(line.len());
            for pixel in &mut line[first..end] {
                let strength = if end - first > widest_solid {
                    pixel.strength()
                } else {
                    Code::FULL
                };
                *pixel = Code::new(strength, ink.max(pixel.ink()));
            }
        }
    }
}
