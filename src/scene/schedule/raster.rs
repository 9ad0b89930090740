//! Dense rows as pixels. Each column of each row takes one search, so the work is bounded by the picture, not the circuits.

use std::rc::Rc;

use super::prelude::*;

type Rgb = [u8; 3];

/// What one device pixel of a row's time holds, in 256ths.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    sending: u16,
    reconfiguring: u16,
    colour: Rgb,
}

/// The least that is drawn for a pixel that is held at all; without it a sparse schedule would look empty.
const FAINTEST: u16 = 56;
/// How strong reconfiguration is where there is no room for stripes.
const PALE: u16 = 84;

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let device = |length: f64| (length * view.pixel_ratio).round() as usize;
    let (columns, lines, paper) = (device(layout.plot.width), device(layout.plot.height), STAGE.rgb(view.theme));
    let mut pixels = vec![mix(paper, paper, 0); columns * lines];
    let colours = if view.selection.is_some() { [IDLE_FILL; 6] } else { SERIES }.map(|token| token.rgb(view.theme));
    let highlights = view
        .selection
        .iter()
        .flat_map(|selection| [(&selection.ahead, BLOCK), (&selection.overtaking, WARN), (&selection.own, ACT)]);
    let highlights: Vec<_> = highlights.map(|(lanes, token)| (&lanes[side as usize], token.rgb(view.theme))).collect();
    let (mut cells, pitch) = (vec![Cell::default(); columns], device(HATCH_PITCH).max(1));
    for row in layout.visible_rows() {
        measure(&mut cells, view, side, row, &colours);
        for &(lanes, colour) in &highlights {
            let circuits = lanes.row(row);
            for (from, to) in
                layout.stretches(view.timeline, circuits, |place| view.timeline.end[circuits[place] as usize])
            {
                let [first, end] = [from, to].map(|time| device(layout.x(time) - layout.plot.x));
                let is_thin = end < first + device(3.0);
                for cell in
                    cells.iter_mut().take(end.max(first + device(2.0))).skip(first.min(columns.saturating_sub(2)))
                {
                    *cell = if is_thin {
                        Cell { sending: 256, reconfiguring: 0, colour }
                    } else {
                        Cell { colour, ..*cell }
                    };
                }
            }
        }
        let bar = layout.bar_of(row, 0.0, 0.0);
        let (top, height) = (device(bar.y - layout.plot.y), device(bar.height).max(1));
        let is_dense =
            view.timeline.within(view.timeline.lanes[side as usize].row(row), view.window.from, view.window.to).len()
                > columns / 2;
        for (line, pixels) in pixels.chunks_exact_mut(columns.max(1)).enumerate().skip(top).take(height) {
            let level = ((top + height - 1 - line) * 256) as i32;
            let mut phase = line % pitch;
            for (pixel, cell) in pixels.iter_mut().zip(&cells) {
                phase = if phase + 1 == pitch { 0 } else { phase + 1 };
                if cell.sending + cell.reconfiguring > 0 {
                    // A tall, dense row is a small stacked chart of its shares.
                    let part = |share: u16| (i32::from(share) * height as i32 - level).clamp(0, 256) as u16;
                    let (sending, held) = (cell.sending, cell.sending + cell.reconfiguring);
                    let (sending, held) =
                        if is_dense && height >= 6 { (part(sending), part(held)) } else { (sending, held) };
                    let stripe = if height < 5 { PALE } else { 250 * u16::from(5 * phase < 2 * pitch) };
                    let strength = sending + (((held - sending) * stripe) >> 8);
                    *pixel = mix(
                        paper,
                        cell.colour,
                        if height < 5 || held > 0 && held < 128 { strength.max(FAINTEST) } else { strength },
                    );
                }
            }
        }
    }
    scene.on(Layer::Backdrop).add(Shape::Raster(Rc::new(Raster { rect: layout.plot, columns, pixels })));
}

fn measure(cells: &mut [Cell], view: &View, side: Side, row: usize, colours: &[Rgb; 6]) {
    let (mut sweep, step) = (view.timeline.sweep(side, row), view.window.span() / cells.len() as f64);
    let edge = |column: usize| view.window.from + column as f64 * step;
    let (mut before, mut column) = (sweep.spent_by(edge(0)), 0);
    cells.fill(Cell::default());
    while column < cells.len() {
        if let Some(next) = sweep.idle_until(edge(column)) {
            column = column.max(((next - view.window.from) / step) as usize);
        }
        let Some(cell) = cells.get_mut(column) else { break };
        column += 1;
        let after = sweep.spent_by(edge(column));
        // Rounded up, so that no circuit vanishes, but past the rounding error of the sums.
        let share = |time: f64| ((256.0 * time / step + 0.9999) as u16).min(256);
        let sending = share(after.sending - before.sending);
        let colour =
            colours[sweep.latest().map_or(0, |circuit| view.timeline.coflow[circuit] as usize % colours.len())];
        *cell = Cell {
            sending,
            reconfiguring: share(after.reconfiguring - before.reconfiguring).min(256 - sending),
            colour,
        };
        before = after;
    }
}

fn mix(paper: Rgb, ink: Rgb, strength: u16) -> [u8; 4] {
    let channel =
        |place: usize| ((u16::from(paper[place]) * (256 - strength) + u16::from(ink[place]) * strength) >> 8) as u8;
    [channel(0), channel(1), channel(2), 255]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coflow::samples::Sample;
    use crate::job::explore::Explored;
    use crate::job::schedule::{Settings, Source};

    #[test]
    fn zoomed_out_pixels_add_up_to_each_cores_true_shares() {
        let explored = Explored::of(&Source::Sample(Sample::Cluster), Settings::default()).unwrap();
        let (view, mut cells) = (View::whole(&explored.timeline, Lang::En), [Cell::default(); 40]);
        for (core, shares) in explored.report().unwrap().cores.iter().enumerate() {
            let (mut sending, mut reconfiguring) = (0.0, 0.0);
            for port in 0..10 {
                measure(&mut cells, &view, Side::Ingress, 10 * core + port, &[[0; 3]; 6]);
                sending += cells.iter().map(|cell| f64::from(cell.sending) / 256.0 / 400.0).sum::<f64>();
                reconfiguring += cells.iter().map(|cell| f64::from(cell.reconfiguring) / 256.0 / 400.0).sum::<f64>();
            }
            assert!((sending - shares.sending).abs() < 0.005 && (reconfiguring - shares.reconfiguring).abs() < 0.005);
        }
    }
}
