//! Pseudocode as a figure, with the lines that are being run.

use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{mono_width, text_width};
use crate::scene::token::{ACT, ACT_WASH, INK, INK_2, INK_3};
use crate::scene::{Layer, Scene};

const LARGEST_TEXT: f64 = 30.0;
const ROW_HEIGHT_EMS: f64 = 1.75;
const NUMBERS_WIDTH_EMS: f64 = 1.8;
const NOTE_TEXT_SHARE: f64 = 0.75;
/// For who is running a line, which varies, so that the code keeps its size from step to step.
const RUNNERS_WIDTH_EMS: f64 = 5.2;
const BAR_WIDTH: f64 = 3.0;

pub struct CodeLine {
    pub text: &'static str,
    /// Who is running it, if anyone is. Empty where there is only one processor.
    pub runners: Option<String>,
}

/// `variables` stand over the lines.
pub fn draw(lines: &[CodeLine], variables: &str, size: Point) -> Scene {
    let longest = lines
        .iter()
        .map(|line| mono_width(line.text, 1.0))
        .fold(0.0, f64::max);
    let ems = point(
        NUMBERS_WIDTH_EMS + longest + RUNNERS_WIDTH_EMS,
        ROW_HEIGHT_EMS * (lines.len() + 1) as f64,
    );
    let em = (size.x / ems.x).min(size.y / ems.y).min(LARGEST_TEXT);
    let mut area = Rect::of_size(size).at_most(ems * em);

    let mut scene = Scene::new(size);
    let item = scene.on(Layer::Nodes);
    let heading = area.cut_top(ROW_HEIGHT_EMS * em);
    if !variables.is_empty() {
        item.text(heading.at(1.0, 0.5), variables, em, INK)
            .mono()
            .end();
    }

    for (index, line) in lines.iter().enumerate() {
        let mut row = area.row(index, lines.len());
        if let Some(runners) = &line.runners {
            item.rect(row, 0.0).fill(ACT_WASH);
            item.rect(
                Rect {
                    width: BAR_WIDTH,
                    ..row
                },
                0.0,
            )
            .fill(ACT);
            let fitting = 0.9 * RUNNERS_WIDTH_EMS * em / text_width(runners, 1.0);
            let at = row.inset(BAR_WIDTH, 0.0).at(1.0, 0.5);
            item.text(at, runners, fitting.min(NOTE_TEXT_SHARE * em), ACT)
                .bold()
                .end();
        }

        let number = row.cut_left(NUMBERS_WIDTH_EMS * em).centre();
        item.text(number, (index + 1).to_string(), NOTE_TEXT_SHARE * em, INK_3);

        // SVG drops leading spaces.
        let text = line.text.trim_start();
        let indent = mono_width(&line.text[..line.text.len() - text.len()], em);
        let ink = if line.runners.is_some() { INK } else { INK_2 };
        item.text(row.at(0.0, 0.5) + point(indent, 0.0), text, em, ink)
            .mono()
            .start();
    }
    scene
}
