//! The heading and the sentence over a picture that is saved.

use super::geometry::{Rect, point};
use super::mark::text_width;
use super::token::{INK, INK_3};
use super::{Layer, Scene};

/// A heading and a sentence, over an area of `height` that `fill` draws in.
pub fn captioned(
    heading: &str,
    sentence: &str,
    height: f64,
    fill: impl FnOnce(&mut Scene, Rect),
) -> Scene {
    let mut scene = Scene::new(point(960.0, height + 132.0));
    let mut area = Rect::of_size(scene.size).inset(24.0, 16.0);
    scene
        .on(Layer::Tags)
        .text(area.cut_top(24.0).at(0.0, 0.4), heading, 13.0, INK_3)
        .start();
    let caption = area.cut_top(76.0);
    for (row, line) in wrap(sentence, 18.0, caption.width).into_iter().enumerate() {
        scene
            .on(Layer::Tags)
            .text(caption.row(row, 3).at(0.0, 0.4), line, 18.0, INK)
            .start();
    }
    fill(&mut scene, area);
    scene
}

fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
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
