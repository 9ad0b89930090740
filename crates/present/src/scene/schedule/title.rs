//! The title of a core's rows, or of the track above them.

use crate::scene::Item;
use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::{Accent, TextPiece, text_width};
use crate::scene::token::{INK, STAGE};

pub(super) const TITLE_SIZE: f64 = 12.0;
/// Between the name and the facts.
const GAP: f64 = 8.0;
const PLATE_RADIUS: f64 = 3.0;

/// A name in bold and some facts after it, at the left of the chart.
pub(super) struct Title {
    pub y: f64,
    pub size: f64,
    pub name: String,
    pub facts: String,
}

impl Title {
    /// Like a tick's label, it gives way to a flag: first its facts, and then its name.
    pub(super) fn draw(mut self, item: &mut Item, flags: &[Rect]) {
        if self.is_under(flags) {
            self.facts.clear();
        }
        if self.is_under(flags) {
            return;
        }
        item.rect(self.plate(), PLATE_RADIUS).fill(STAGE);

        // As one text, the two stay apart in any font.
        let facts = TextPiece(format!("\u{a0} {}", self.facts), Accent::Quiet);
        let pieces = vec![TextPiece::plain(self.name), facts];
        item.text_in_pieces(point(0.0, self.y), pieces, self.size, INK)
            .bold()
            .start();
    }

    fn is_under(&self, flags: &[Rect]) -> bool {
        let plate = self.plate();
        flags.iter().any(|flag| flag.overlaps(plate))
    }

    /// It hides the bars that scroll under the title.
    fn plate(&self) -> Rect {
        let indent = text_width(&self.name, self.size) + GAP;
        let width = indent + text_width(&self.facts, self.size);
        rect(0.0, self.y - self.size / 2.0, width, self.size)
    }
}
