//! The quantities that a decision weighs, as named horizontal bars that can be clicked.

use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ACT, INK, INK_2, Token};
use crate::scene::{Layer, Scene, Target};

const TITLE_HEIGHT: f64 = 30.0;
const TITLE_SIZE: f64 = 13.0;
const WIDEST_PITCH: f64 = 56.0;
/// Above and below a bar, as a share of its row.
const BAR_MARGIN: f64 = 0.16;

/// The size of the text, as a share of a row's height.
const TEXT_SHARE: f64 = 0.62;
const LARGEST_TEXT: f64 = 15.0;
/// The least width of the chart and the width of its names, in text sizes.
const LEAST_CHART_WIDTH: f64 = 28.0;
const NAMES_WIDTH: f64 = 5.6;
const NOTES_PADDING: f64 = 14.0;
const NOTE_GAP: f64 = 8.0;
/// Stands in for the longest bar when all are empty, to keep the scale finite.
const NEARLY_NOTHING: f64 = 1e-300;

pub(super) struct WeighedBar {
    pub name: String,
    pub solid: f64,
    /// Drawn after the solid part.
    pub striped: f64,
    pub colour: Token,
    pub note: String,
}

pub(super) struct BarChart {
    pub title: String,
    pub bars: Vec<WeighedBar>,
}

impl BarChart {
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect, scale: f64) {
        let at = area.cut_top(TITLE_HEIGHT * scale).at(0.0, 0.5);
        let title_size = (TITLE_SIZE * scale).min(area.width / text_width(&self.title, 1.0));
        scene
            .on(Layer::Nodes)
            .text(at, &self.title, title_size, INK)
            .bold()
            .start();

        let count = self.bars.len();
        let mut plot = area.cut_top(count as f64 * WIDEST_PITCH * scale);
        let size = (TEXT_SHARE * plot.height / count as f64)
            .min(LARGEST_TEXT * scale)
            .min(plot.width / LEAST_CHART_WIDTH);
        let names = plot.cut_left(NAMES_WIDTH * size);
        plot.cut_right(self.widest_note(size) + NOTES_PADDING);

        let lengths = self.bars.iter().map(|bar| bar.solid + bar.striped);
        let pixels_per_unit = plot.width / lengths.fold(NEARLY_NOTHING, f64::max);
        let margin = BAR_MARGIN * plot.height / count as f64;

        for (nth, bar) in self.bars.iter().enumerate() {
            let mut lane = plot.row(nth, count).inset(0.0, margin);
            let is_chosen = bar.colour == ACT;
            let ink = if is_chosen { ACT } else { INK_2 };

            // An unpainted box, so that the whole row takes the click.
            let item = scene.on(Layer::Nodes);
            item.target = Some(Target::Choice(nth));
            item.rect(lane.union(names.row(nth, count)), 0.0);

            let name = shortened(&bar.name, size, names.width);
            item.text(point(names.x, lane.centre().y), name, size, ink)
                .bold()
                .start();

            let solid = lane.cut_left(bar.solid * pixels_per_unit);
            let striped = lane.cut_left(bar.striped * pixels_per_unit);
            item.rect(solid, 0.0).fill(bar.colour);
            item.hatch(striped, bar.colour);

            let at = lane.at(0.0, 0.5) + point(NOTE_GAP, 0.0);
            item.text(at, &bar.note, size, ink)
                .bold_if(is_chosen)
                .start();
        }
    }

    fn widest_note(&self, size: f64) -> f64 {
        let widths = self.bars.iter().map(|bar| text_width(&bar.note, size));
        widths.fold(0.0, f64::max)
    }
}
