//! Dense rows as pixels. The work is bounded by the picture, not the circuits.

use std::rc::Rc;

use lockstep_coflow::explore::Side;

use super::highlights::{LEAST_SLIVER_WIDTH, LEAST_STRIPED_WIDTH};
use super::layout::Layout;
use super::view::View;
use crate::scene::mark::{HATCH_ALPHAS, HATCH_INK, HATCH_PITCH, Raster, Shape};
use crate::scene::token::{ACT, BLOCK, IDLE_FILL, SERIES, Token, WARN};
use crate::scene::{Layer, Scene};

/// Shares and strengths are whole numbers, with this many bits after the point.
const SHARE_BITS: u32 = 8;
const FULL: u16 = 1 << SHARE_BITS;
const HALF: u16 = FULL / 2;
/// The least that is drawn for a pixel that is held at all; without it a sparse schedule would look
/// empty.
const FAINTEST: u16 = 56;
/// How strong reconfiguration is where there is no room for stripes.
const PALE: u16 = 84;
/// In device pixels.
const LEAST_STRIPED_HEIGHT: usize = 5;
const LEAST_COLUMNS_AT_EDGE: usize = 2;
/// Strengths are drawn in this many steps, which keeps a saved picture small.
const STEPS: usize = 16;
/// These inks come after those of the series.
const HIGHLIGHTS: [Token; 3] = [BLOCK, WARN, ACT];

/// What one device pixel of a row's time holds, in shares of `FULL`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    sending: u16,
    /// Sending or reconfiguring.
    held: u16,
    /// Which of `inks` it is drawn in.
    ink: u8,
}

type Pixel = [u8; 4];
type Shades = [Pixel; STEPS + 1];

/// Each ink at each strength, on the stage's colour.
fn inks(view: &View) -> Vec<Shades> {
    let series = match view.selection {
        Some(_) => [IDLE_FILL; SERIES.len()],
        None => SERIES,
    };
    let shades = |ink: Token| {
        std::array::from_fn(|step| {
            let [red, green, blue] = ink.on_stage(view.theme, step as f64 / STEPS as f64);
            [red, green, blue, u8::MAX]
        })
    };
    series.into_iter().chain(HIGHLIGHTS).map(shades).collect()
}

fn device_pixels(view: &View, length: f64) -> usize {
    (length * view.pixel_ratio).round() as usize
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let columns = device_pixels(view, layout.plot.width).max(1);
    let lines = device_pixels(view, layout.plot.height);
    let inks = inks(view);
    // Any ink at no strength is the stage's colour.
    let blank = inks[0][0];
    let mut pixels = [blank].repeat(columns * lines);
    let mut cells = vec![Cell::default(); columns];

    for row in layout.visible_rows() {
        measure(&mut cells, view, side, row);
        highlight(&mut cells, view, layout, side, row);

        let band = PixelBand::of(view, layout, side, row, columns);
        let all_lines = pixels.chunks_exact_mut(columns).enumerate();
        for (line, pixels) in all_lines.skip(band.top).take(band.height) {
            if band.height < LEAST_STRIPED_HEIGHT {
                paint_plain(pixels, &cells, &inks);
            } else {
                paint_striped(pixels, &cells, &inks, band, line);
            }
        }
    }

    let raster = Raster {
        rect: layout.plot,
        columns,
        pixels,
    };
    scene
        .on(Layer::Backdrop)
        .add(Shape::Raster(Rc::new(raster)));
}

/// The lines of device pixels that one row's bar covers, and how they are painted.
#[derive(Clone, Copy)]
struct PixelBand {
    top: usize,
    height: usize,
    /// A tall, dense row is a small stacked chart of its shares.
    is_stacked: bool,
    stripe_pitch: usize,
    stripe_width: usize,
}

impl PixelBand {
    fn of(view: &View, layout: &Layout, side: Side, row: usize, columns: usize) -> PixelBand {
        let bar = layout.bar_of(row, 0.0, 0.0);
        let circuits = view.timeline.lanes[side as usize].row(row);
        let in_view = view
            .timeline
            .within(circuits, view.window.from, view.window.to);
        let stripe_pitch = device_pixels(view, HATCH_PITCH).max(1);
        PixelBand {
            top: device_pixels(view, bar.y - layout.plot.y),
            height: device_pixels(view, bar.height).max(1),
            is_stacked: in_view.len() > columns / 2,
            stripe_pitch,
            stripe_width: (HATCH_INK * stripe_pitch as f64).ceil() as usize,
        }
    }
}

fn paint_plain(pixels: &mut [Pixel], cells: &[Cell], inks: &[Shades]) {
    paint(pixels, cells, inks, |_, cell| {
        strength(cell.sending, cell.held, PALE).max(FAINTEST)
    });
}

fn paint_striped(
    pixels: &mut [Pixel],
    cells: &[Cell],
    inks: &[Shades],
    band: PixelBand,
    line: usize,
) {
    let lines_below = band.top + band.height - 1 - line;
    let stacked_below = lines_below as i32 * i32::from(FULL);
    let on_this_line = |share: u16| {
        if band.is_stacked {
            let stack = i32::from(share) * band.height as i32;
            (stack - stacked_below).clamp(0, i32::from(FULL)) as u16
        } else {
            share
        }
    };
    let [stripe_alpha, gap_alpha] = HATCH_ALPHAS.map(u16::from);

    paint(pixels, cells, inks, |column, cell| {
        let held = on_this_line(cell.held);
        let is_stripe = (column + line) % band.stripe_pitch < band.stripe_width;
        let alpha = if is_stripe { stripe_alpha } else { gap_alpha };
        let strength = strength(on_this_line(cell.sending), held, alpha);
        if (1..HALF).contains(&held) {
            strength.max(FAINTEST)
        } else {
            strength
        }
    });
}

/// Sending counts in full, and the rest of what is held only at `reconfiguring_alpha`.
fn strength(sending: u16, held: u16, reconfiguring_alpha: u16) -> u16 {
    sending + (((held - sending) * reconfiguring_alpha) >> SHARE_BITS)
}

fn paint(
    pixels: &mut [Pixel],
    cells: &[Cell],
    inks: &[Shades],
    strength_at: impl Fn(usize, Cell) -> u16,
) {
    for (column, &cell) in cells.iter().enumerate() {
        if cell.held > 0 {
            let strength = usize::from(strength_at(column, cell));
            let nearest_step = (strength * STEPS + usize::from(HALF)) >> SHARE_BITS;
            pixels[column] = inks[usize::from(cell.ink)][nearest_step];
        }
    }
}

fn measure(cells: &mut [Cell], view: &View, side: Side, row: usize) {
    /// Rounds up, so that no circuit vanishes, but past the rounding error of the sums.
    const NEARLY_ONE: f64 = 0.9999;

    let step = view.window.span() / cells.len() as f64;
    let share_per_ms = f64::from(FULL) / step;
    let share = |time: f64| {
        let rounded_up = (time * share_per_ms + NEARLY_ONE) as i32;
        rounded_up.clamp(0, i32::from(FULL)) as u16
    };

    cells.fill(Cell::default());
    let steps = (view.window.from, step, cells.len());
    view.timeline
        .each_busy_step((side, row), steps, |columns, spent| {
            let sending = share(spent.sending);
            let cell = Cell {
                sending,
                held: (sending + share(spent.reconfiguring)).min(FULL),
                ink: (spent.coflow % SERIES.len() as u32) as u8,
            };
            if columns.len() == 1 {
                cells[columns.start] = cell;
            } else {
                cells[columns].fill(cell);
            }
        });
}

/// The selection and what held it up take their own inks, and are never too thin to see.
fn highlight(cells: &mut [Cell], view: &View, layout: &Layout, side: Side, row: usize) {
    let Some(selection) = view.selection else {
        return;
    };
    let column_of = |time: f64| device_pixels(view, layout.x(time) - layout.plot.x);
    let least_striped = device_pixels(view, LEAST_STRIPED_WIDTH);
    let least_sliver = device_pixels(view, LEAST_SLIVER_WIDTH);
    // A sliver at the right edge grows to the left instead.
    let latest_first = cells.len().saturating_sub(LEAST_COLUMNS_AT_EDGE);

    // In the order of `HIGHLIGHTS`.
    let kinds = [&selection.ahead, &selection.overtaking, &selection.own];
    for (lanes, ink) in kinds.into_iter().zip(SERIES.len() as u8..) {
        let circuits = lanes[side as usize].row(row);
        let end_of = |place: usize| view.timeline.end[circuits[place] as usize];

        for (from, to) in layout.stretches(view.timeline, circuits, end_of) {
            let first = column_of(from);
            let end = column_of(to);
            let is_sliver = end < first + least_striped;

            let up_to_end = cells.iter_mut().take(end.max(first + least_sliver));
            for cell in up_to_end.skip(first.min(latest_first)) {
                cell.ink = ink;
                if is_sliver {
                    cell.sending = FULL;
                    cell.held = FULL;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::job::source::Source;
    use lockstep_coflow::samples::Sample;
    use lockstep_coflow::settings::Settings;

    use super::*;
    use crate::testing::explored;
    use crate::text::Lang;

    #[test]
    fn pixels_add_up_to_each_cores_true_shares_however_wide_they_are() {
        const PORTS: usize = 10;
        const TOLERANCE: f64 = 0.005;

        let explored = explored(&Source::Sample(Sample::Cluster), Settings::default());
        let view = View::whole(&explored.timeline, Lang::En);
        let cores = explored.report().unwrap().cores.iter().enumerate();

        for ((core, shares), columns) in cores.zip([40, 900, 20_000]) {
            let mut cells = vec![Cell::default(); PORTS * columns];
            for (port, row) in cells.chunks_mut(columns).enumerate() {
                measure(row, &view, Side::Ingress, PORTS * core + port);
            }

            let mean = |part: fn(&Cell) -> u16| {
                let total: f64 = cells.iter().map(|cell| f64::from(part(cell))).sum();
                total / f64::from(FULL) / cells.len() as f64
            };
            let sending = mean(|cell| cell.sending);
            let reconfiguring = mean(|cell| cell.held - cell.sending);
            assert!((sending - shares.sending).abs() < TOLERANCE);
            assert!((reconfiguring - shares.reconfiguring).abs() < TOLERANCE);
        }
    }
}
