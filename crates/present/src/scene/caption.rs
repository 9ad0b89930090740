//! The heading and the sentence over a picture that is saved.

use super::geometry::{Rect, point};
use super::item::Layer;
use super::mark::text_width;
use super::picture::Scene;
use super::token::{INK, INK_3};

const WIDTH: f64 = 960.0;
const SIDE_MARGIN: f64 = 24.0;
pub const FIGURE_WIDTH: f64 = WIDTH - 2.0 * SIDE_MARGIN;
/// At the top and at the bottom.
const END_MARGIN: f64 = 16.0;
const HEADING_HEIGHT: f64 = 24.0;
const HEADING_SIZE: f64 = 13.0;
const SENTENCE_HEIGHT: f64 = 76.0;
const SENTENCE_SIZE: f64 = 18.0;
/// The rest is for a wider font than ours.
const SENTENCE_WIDTH_SHARE: f64 = 0.96;
const SENTENCE_LINES: usize = 3;
/// How far down its row a line of text is centred, as a share.
const TEXT_LEVEL: f64 = 0.4;
const ADDED_HEIGHT: f64 = HEADING_HEIGHT + SENTENCE_HEIGHT + 2.0 * END_MARGIN;

/// A heading and a sentence, over an area of `height` that `fill` draws in.
pub fn captioned(
    heading: &str,
    sentence: &str,
    height: f64,
    fill: impl FnOnce(&mut Scene, Rect),
) -> Scene {
    let mut scene = Scene::new(point(WIDTH, height + ADDED_HEIGHT));
    let mut area = Rect::of_size(scene.size).inset(SIDE_MARGIN, END_MARGIN);

    let at = area.cut_top(HEADING_HEIGHT).at(0.0, TEXT_LEVEL);
    scene
        .on(Layer::Tags)
        .text(at, heading, HEADING_SIZE, INK_3)
        .start();

    let caption = area.cut_top(SENTENCE_HEIGHT);
    let lines = wrap(
        sentence,
        SENTENCE_SIZE,
        SENTENCE_WIDTH_SHARE * caption.width,
    );
    for (row, line) in lines.into_iter().enumerate() {
        let at = caption.row(row, SENTENCE_LINES).at(0.0, TEXT_LEVEL);
        scene
            .on(Layer::Tags)
            .text(at, line, SENTENCE_SIZE, INK)
            .start();
    }

    fill(&mut scene, area);
    scene
}

/// The same area with only a margin round it.
pub fn bare(height: f64, fill: impl FnOnce(&mut Scene, Rect)) -> Scene {
    let mut scene = Scene::new(point(WIDTH, height + 2.0 * END_MARGIN));
    let area = Rect::of_size(scene.size).inset(SIDE_MARGIN, END_MARGIN);
    fill(&mut scene, area);
    scene
}

pub(super) fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), size) <= width => {
                *line = format!("{line} {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
