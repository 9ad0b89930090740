//! Efficiency over p and n, with the lines along which it stays the same.

use std::collections::{BTreeMap, BTreeSet};

use super::axis::TICK_LABEL_SIZE;
use super::frame::{self, TICK_GAP, X_TICKS_HEIGHT};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{label_stride, text_width};
use crate::scene::token::{ACT, INK, INK_2, SERIES, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::page::studies as words;
use crate::text::{Lang, number};

const LEVELS: [f64; 3] = [0.75, 0.5, 0.25];
/// The percentage of colour at an efficiency of 1, on which ink can still be read.
const STRONGEST_TINT: f64 = 60.0;
const FAINTEST_TINT: f64 = 4.0;
const CELL_GAP: f64 = 0.5;
const CELL_TEXT: f64 = 10.0;
const ROW_LABEL_ROOM: f64 = 13.0;
const HEADING_HEIGHT: f64 = 24.0;
const CONTOUR_WIDTH: f64 = 2.0;
/// Of the line from a contour's end to its label.
const LEADER_WIDTH: f64 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct EfficiencyMap {
    pub title: String,
    /// By p and then by n, which are powers of two.
    pub cells: BTreeMap<(usize, usize), f64>,
    pub lang: Lang,
}

impl EfficiencyMap {
    /// Its corners, as the powers of two that are their p and their n.
    fn isoefficiency(&self, level: f64) -> Vec<(f64, f64)> {
        let columns = self.columns().into_iter();
        let mut contour: Vec<_> = columns.filter_map(|p| self.crossing(p, level)).collect();
        contour.extend(self.exit(level));
        contour
    }

    /// The n from which on the efficiency is at least `level`, between the two runs on either side.
    fn crossing(&self, p: usize, level: f64) -> Option<(f64, f64)> {
        let downwards = self.cells.range((p, 0)..=(p, usize::MAX)).rev();
        let n = fall(
            downwards.map(|(&(_, n), &efficiency)| (n, efficiency)),
            level,
        )?;
        Some((p.ilog2().into(), n))
    }

    /// Where the contour leaves through the top row.
    fn exit(&self, level: f64) -> Option<(f64, f64)> {
        let top = self.cells.keys().map(|&(_, n)| n).max()?;
        let top_row = self.cells.iter().filter(|&(&(_, n), _)| n == top);
        let p = fall(top_row.map(|(&(p, _), &efficiency)| (p, efficiency)), level)?;
        Some((p, top.ilog2().into()))
    }

    fn columns(&self) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(self.cells.keys().map(|&(p, _)| p)))
    }

    pub fn draw(&self, size: Point) -> Scene {
        let lang = self.lang;
        let mut scene = Scene::new(size);
        let mut area = frame::titled(&mut scene, &self.title);
        frame::x_label(&mut scene, words::PROCESSORS_AXIS.of(lang), &mut area);
        let heading = area.cut_top(HEADING_HEIGHT);
        scene
            .on(Layer::Tags)
            .text(
                heading.at(0.0, 0.5),
                words::KEYS_AXIS.of(lang),
                TICK_LABEL_SIZE,
                INK_2,
            )
            .start();

        let columns = self.columns();
        let sizes = BTreeSet::from_iter(self.cells.keys().map(|&(_, n)| n));
        let rows = Vec::from_iter(sizes.into_iter().rev());
        let Some(top_row) = rows.first() else {
            return scene;
        };
        let plot = self.draw_axes(&mut scene, area, &columns, &rows);

        let place = |(p, n): (f64, f64)| {
            let columns_across = p - f64::from(columns[0].ilog2()) + 0.5;
            let rows_down = f64::from(top_row.ilog2()) - n + 0.5;
            plot.at(
                columns_across / columns.len() as f64,
                rows_down / rows.len() as f64,
            )
        };
        let contours =
            LEVELS.map(|level| Vec::from_iter(self.isoefficiency(level).into_iter().map(place)));
        let inked = Vec::from_iter(contours.iter().flat_map(|contour| points_along(contour)));

        let column_of = |p| plot.column(columns.partition_point(|&other| other < p), columns.len());
        for (&(p, n), &efficiency) in &self.cells {
            let cell = column_of(p).row(rows.partition_point(|&other| other > n), rows.len());
            self.draw_cell(&mut scene, cell, (p, n), efficiency, &inked);
        }

        let label_of = |level| format!("E = {}", number::brief(level, lang));
        let width_of = |level| pill_size(&label_of(level), CELL_TEXT).x + 2.0;
        let mut free_from = plot.x;
        for (nth, (level, contour)) in LEVELS.into_iter().zip(contours).enumerate() {
            let Some(&end) = contour.last() else { continue };

            // A label stands over the map, after the one before it and with room for the rest.
            let label = label_of(level);
            let half_width = width_of(level) / 2.0;
            let room_for_the_rest: f64 = LEVELS[nth + 1..].iter().copied().map(width_of).sum();
            let rightmost = size.x - room_for_the_rest - half_width;
            let x = end.x.max(free_from + half_width).min(rightmost);
            free_from = x + half_width;
            let at = point(x, heading.centre().y);
            draw_contour(&mut scene, &contour, at, &label);
        }
        scene
    }

    /// Returns the room that is left for the cells.
    fn draw_axes(
        &self,
        scene: &mut Scene,
        mut area: Rect,
        columns: &[usize],
        rows: &[usize],
    ) -> Rect {
        let labels = |counts: &[usize]| -> Vec<_> {
            counts
                .iter()
                .map(|&count| number::count(count as u64, self.lang))
                .collect()
        };
        let row_labels = labels(rows);
        area.cut_left(frame::widest(&row_labels) + TICK_GAP);
        frame::column_labels(scene, &labels(columns), area.cut_bottom(X_TICKS_HEIGHT));

        let stride = label_stride(ROW_LABEL_ROOM, area.height / rows.len() as f64);
        for (row, label) in row_labels.iter().enumerate().step_by(stride) {
            let at = area.row(row, rows.len()).at(0.0, 0.5) - point(TICK_GAP, 0.0);
            frame::tick_label(scene, at, label).end();
        }
        area
    }

    /// `inked` has points all along the contours.
    fn draw_cell(
        &self,
        scene: &mut Scene,
        cell: Rect,
        (p, n): (usize, usize),
        efficiency: f64,
        inked: &[Point],
    ) {
        if !efficiency.is_finite() {
            return;
        }
        let tint = FAINTEST_TINT + (STRONGEST_TINT - FAINTEST_TINT) * efficiency.min(1.0);
        let value = number::fixed(efficiency, 2, self.lang);
        let n = number::count(n as u64, self.lang);

        let colour = SERIES[0].tinted(tint as u8);
        let item = scene.on(Layer::Backdrop);
        item.tooltip = Some(format!("n = {n}, p = {p}: E = {value}").into());
        item.rect(cell.inset(CELL_GAP, CELL_GAP), 0.0).fill(colour);

        let room = point(text_width(&value, CELL_TEXT) + 2.0, CELL_TEXT + 1.0);
        if cell.width > room.x && cell.height > room.y {
            let item = scene.on(Layer::Nodes);
            let backing = Rect::around(cell.centre(), room);
            // A contour passes behind the value, if enough of it then shows between the rows.
            if cell.height > 2.0 * room.y && inked.iter().any(|&at| backing.contains(at)) {
                item.rect(backing, 0.0).fill(colour);
            }
            item.text(cell.centre(), value, CELL_TEXT, INK);
        }
    }
}

/// Where efficiencies that start at `level` or more first fall below it, as a power of two. Each
/// comes with its n or p.
fn fall(mut runs: impl Iterator<Item = (usize, f64)>, level: f64) -> Option<f64> {
    let mut last = runs.next().filter(|&(_, efficiency)| efficiency >= level)?;
    for next in runs {
        if next.1 < level {
            let share = (last.1 - level) / (last.1 - next.1);
            let [from, to] = [last.0, next.0].map(|size| f64::from(size.ilog2()));
            return Some(from + share * (to - from));
        }
        last = next;
    }
    None
}

fn points_along(contour: &[Point]) -> impl Iterator<Item = Point> {
    const POINTS_TO_A_PIECE: u8 = 32;

    contour.windows(2).flat_map(|piece| {
        (0..=POINTS_TO_A_PIECE)
            .map(|nth| piece[0].towards(piece[1], f64::from(nth) / f64::from(POINTS_TO_A_PIECE)))
    })
}

fn draw_contour(scene: &mut Scene, contour: &[Point], label_at: Point, label: &str) {
    scene.on(Layer::Links).line(contour, ACT, CONTOUR_WIDTH);
    let leader = [contour[contour.len() - 1], label_at];
    scene.on(Layer::Links).line(leader, ACT, LEADER_WIDTH);
    let item = scene.on(Layer::Tags);
    item.pill(label_at, label, CELL_TEXT, ACT)
        .fill(STAGE)
        .stroke(ACT, 1.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contour_passes_where_the_efficiency_reaches_its_level_for_good() {
        let columns = [
            (1, [0.9, 0.9, 0.9]),
            (2, [0.25, 0.75, 0.8]),
            (4, [0.6, 0.4, 0.8]),
            (8, [0.1, 0.2, 0.3]),
        ];
        let cells = columns.into_iter().flat_map(|(p, column)| {
            let rows = [16, 32, 64].into_iter().zip(column);
            rows.map(move |(n, efficiency)| ((p, n), efficiency))
        });
        let map = EfficiencyMap {
            title: String::new(),
            cells: cells.collect(),
            lang: Lang::En,
        };

        assert_eq!(
            map.isoefficiency(0.5),
            [(1.0, 4.5), (2.0, 5.25), (2.6, 6.0)]
        );
    }

    #[test]
    fn only_the_values_that_a_contour_meets_have_a_backing() {
        let cells = [
            ((2, 16), 0.3),
            ((2, 32), 0.5),
            ((2, 64), 0.7),
            ((4, 16), 0.3),
            ((4, 32), 0.4),
            ((4, 64), 0.5),
        ];
        let map = EfficiencyMap {
            title: String::new(),
            cells: cells.into(),
            lang: Lang::En,
        };
        let scene = map.draw(point(400.0, 400.0));

        let items = scene.in_paint_order();
        let values = items.iter().filter(|item| item.layer == Layer::Nodes);
        let backed = Vec::from_iter(values.map(|value| value.marks.len() == 2));
        assert_eq!(backed, [false, true, false, false, false, true]);
    }
}
