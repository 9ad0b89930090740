//! Dense rows as pixels. The work is bounded by the picture, not the circuits.

use std::rc::Rc;

use super::prelude::*;

/// What one device pixel of a row's time holds, in 256ths, and which of `inks` it is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    sending: u16,
    held: u16,
    ink: u8,
}

/// The least that is drawn for a pixel that is held at all; without it a sparse schedule would look empty.
const FAINTEST: u16 = 56;
/// How strong reconfiguration is where there is no room for stripes.
const PALE: u16 = 84;
/// Strengths are drawn in this many steps, which keeps a saved picture small.
const STEPS: usize = 16;
/// After those of the series.
const HIGHLIGHTS: [Token; 3] = [BLOCK, WARN, ACT];

type Shades = [[u8; 4]; STEPS + 1];

/// Each ink at each strength, on the stage's colour.
fn inks(view: &View) -> Vec<Shades> {
    let series = if view.selection.is_some() {
        [IDLE_FILL; 6]
    } else {
        SERIES
    };
    let shades = |ink: Token| {
        std::array::from_fn(|step| {
            let [red, green, blue] = ink.on_stage(view.theme, step as f64 / STEPS as f64);
            [red, green, blue, 255]
        })
    };
    series.into_iter().chain(HIGHLIGHTS).map(shades).collect()
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let device = |length: f64| (length * view.pixel_ratio).round() as usize;
    let (columns, lines, inks) = (
        device(layout.plot.width).max(1),
        device(layout.plot.height),
        inks(view),
    );
    let (mut pixels, mut cells) = (
        [inks[0][0]].repeat(columns * lines),
        vec![Cell::default(); columns],
    );
    for row in layout.visible_rows() {
        measure(&mut cells, view, side, row);
        highlight(&mut cells, view, layout, side, row);
        let bar = layout.bar_of(row, 0.0, 0.0);
        let (top, height) = (device(bar.y - layout.plot.y), device(bar.height).max(1));
        let in_view = view.timeline.within(
            view.timeline.lanes[side as usize].row(row),
            view.window.from,
            view.window.to,
        );
        for (line, pixels) in pixels
            .chunks_exact_mut(columns)
            .enumerate()
            .skip(top)
            .take(height)
        {
            if height < 5 {
                paint(pixels, &cells, &inks, |_, cell| {
                    (cell.sending + (((cell.held - cell.sending) * PALE) >> 8)).max(FAINTEST)
                });
                continue;
            }
            // A tall, dense row is a small stacked chart of its shares.
            let (is_stacked, level, pitch) = (
                in_view.len() > columns / 2,
                (top + height - 1 - line) as i32 * 256,
                device(HATCH_PITCH).max(1),
            );
            let stripe = (HATCH_INK * pitch as f64).ceil() as usize;
            let part = |share: u16| {
                if is_stacked {
                    (i32::from(share) * height as i32 - level).clamp(0, 256) as u16
                } else {
                    share
                }
            };
            paint(pixels, &cells, &inks, |column, cell| {
                let (sending, held, is_stripe) = (
                    part(cell.sending),
                    part(cell.held),
                    (column + line) % pitch < stripe,
                );
                let strength = sending
                    + (((held - sending) * u16::from(HATCH_ALPHAS[usize::from(!is_stripe)])) >> 8);
                if (1..128).contains(&held) {
                    strength.max(FAINTEST)
                } else {
                    strength
                }
            });
        }
    }
    scene.on(Layer::Backdrop).add(Shape::Raster(Rc::new(Raster {
        rect: layout.plot,
        columns,
        pixels,
    })));
}

fn paint(
    pixels: &mut [[u8; 4]],
    cells: &[Cell],
    inks: &[Shades],
    strength: impl Fn(usize, Cell) -> u16,
) {
    for (column, &cell) in cells.iter().enumerate() {
        if cell.held > 0 {
            pixels[column] = inks[usize::from(cell.ink)]
                [(usize::from(strength(column, cell)) * STEPS + 128) >> 8];
        }
    }
}

fn measure(cells: &mut [Cell], view: &View, side: Side, row: usize) {
    let step = view.window.span() / cells.len() as f64;
    // Rounded up, so that no circuit vanishes, but past the rounding error of the sums.
    let per_step = 256.0 / step;
    let share = |time: f64| ((time * per_step + 0.9999) as i32).clamp(0, 256) as u16;
    cells.fill(Cell::default());
    view.timeline.each_busy_step(
        (side, row),
        (view.window.from, step, cells.len()),
        |columns, spent| {
            let (sending, ink) = (
                share(spent.sending),
                (spent.coflow % SERIES.len() as u32) as u8,
            );
            let cell = Cell {
                sending,
                held: (sending + share(spent.reconfiguring)).min(256),
                ink,
            };
            if columns.len() == 1 {
                cells[columns.start] = cell
            } else {
                cells[columns].fill(cell)
            }
        },
    );
}

/// The selection and what held it up take their own inks, at least two pixels wide.
fn highlight(cells: &mut [Cell], view: &View, layout: &Layout, side: Side, row: usize) {
    let (Some(selection), columns) = (view.selection, cells.len()) else {
        return;
    };
    let device = |length: f64| (length * view.pixel_ratio).round() as usize;
    for (lanes, ink) in [&selection.ahead, &selection.overtaking, &selection.own]
        .into_iter()
        .zip(SERIES.len() as u8..)
    {
        let circuits = lanes[side as usize].row(row);
        for (from, to) in layout.stretches(view.timeline, circuits, |place| {
            view.timeline.end[circuits[place] as usize]
        }) {
            let [first, end] = [from, to].map(|time| device(layout.x(time) - layout.plot.x));
            let is_thin = end < first + device(3.0);
            for cell in cells
                .iter_mut()
                .take(end.max(first + device(2.0)))
                .skip(first.min(columns.saturating_sub(2)))
            {
                *cell = if is_thin {
                    Cell {
                        sending: 256,
                        held: 256,
                        ink,
                    }
                } else {
                    Cell { ink, ..*cell }
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::explored;
    use lockstep_coflow::job::source::Source;
    use lockstep_coflow::samples::Sample;
    use lockstep_coflow::settings::Settings;

    #[test]
    fn pixels_add_up_to_each_cores_true_shares_however_wide_they_are() {
        let explored = explored(&Source::Sample(Sample::Cluster), Settings::default());
        let view = View::whole(&explored.timeline, Lang::En);
        for (columns, (core, shares)) in [40, 900, 20_000]
            .into_iter()
            .zip(explored.report().unwrap().cores.iter().enumerate())
        {
            let mut cells = vec![Cell::default(); 10 * columns];
            cells
                .chunks_mut(columns)
                .enumerate()
                .for_each(|(port, row)| measure(row, &view, Side::Ingress, 10 * core + port));
            let mean = |part: fn(&Cell) -> u16| {
                cells
                    .iter()
                    .map(|cell| f64::from(part(cell)) / 256.0)
                    .sum::<f64>()
                    / cells.len() as f64
            };
            assert!((mean(|cell| cell.sending) - shares.sending).abs() < 0.005);
            assert!((mean(|cell| cell.held - cell.sending) - shares.reconfiguring).abs() < 0.005);
        }
    }
}
