//! Where the cost went, as a stacked bar.

use lockstep_coflow::spent::{Part, Spent};

use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::text_width;
use crate::scene::token::{BLOCK, IDLE_FILL, INK, INK_2, LINK, Token, WARN};
use crate::scene::{Item, Layer, Scene};
use crate::text::number::percent;
use crate::text::{Lang, Worded};

const BAR_HEIGHT: f64 = 12.0;
const PART_GAP: f64 = 1.0;
const LINE_HEIGHT: f64 = 18.0;
const SWATCH: f64 = 10.0;
const NAME_INDENT: f64 = 15.0;
const NAME_SIZE: f64 = 11.5;
const ENTRY_GAP: f64 = 16.0;

/// Circuits that are more urgent and less have the colours that a selection gives them.
pub fn colour_of(part: Part) -> Token {
    match part {
        Part::Own => INK,
        Part::OwnFlows => LINK,
        Part::MoreUrgent => BLOCK,
        Part::LessUrgent => WARN,
        Part::Idle => IDLE_FILL,
    }
}

/// The bar over its key. A cost of `longest` would fill the width, so that two bars can be compared.
pub(super) fn draw(spent: Spent, longest: f64, width: f64, lang: Lang) -> Scene {
    let mut scene = Scene::new(point(width, 0.0));
    let item = scene.on(Layer::Nodes);

    let mut bar = rect(0.0, 0.0, width, BAR_HEIGHT);
    for part in spent.parts() {
        let mut piece = bar.cut_left(width * spent.on(part) / longest);
        piece.width = (piece.width - PART_GAP).max(PART_GAP);
        item.rect(piece, 0.0).fill(colour_of(part));
    }

    scene.size.y = draw_key(item, spent, width, lang);
    scene
}

/// Returns where it ends.
fn draw_key(item: &mut Item, spent: Spent, width: f64, lang: Lang) -> f64 {
    let mut at = point(0.0, BAR_HEIGHT + LINE_HEIGHT * 0.7);
    for part in spent.parts() {
        let name = format!(
            "{} {}",
            part.words(lang),
            percent(spent.share_of(part), lang)
        );
        let room = NAME_INDENT + text_width(&name, NAME_SIZE);
        if at.x > 0.0 && at.x + room > width {
            at = point(0.0, at.y + LINE_HEIGHT);
        }

        let swatch = Rect::around(at + point(SWATCH / 2.0, 0.0), point(SWATCH, SWATCH));
        item.rect(swatch, 2.0).fill(colour_of(part));
        item.text(at + point(NAME_INDENT, 0.0), name, NAME_SIZE, INK_2)
            .start();
        at.x += room + ENTRY_GAP;
    }
    at.y + LINE_HEIGHT / 2.0
}
