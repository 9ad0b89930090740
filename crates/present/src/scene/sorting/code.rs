//! Pseudocode as a figure, with the lines that are being run.

use strum::IntoStaticStr;

use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{mono_width, text_width};
use crate::scene::token::{ACT, ACT_WASH, ERROR, INK, INK_2, INK_3, SUNKEN};
use crate::scene::{Layer, Scene};

const LARGEST_TEXT: f64 = 30.0;
const ROW_HEIGHT_EMS: f64 = 1.75;
const NUMBERS_WIDTH_EMS: f64 = 1.8;
const NOTE_TEXT_SHARE: f64 = 0.75;
/// For who is running a line, which varies, so that the code keeps its size from step to step.
const RUNNERS_WIDTH_EMS: f64 = 5.2;
const BAR_WIDTH: f64 = 3.0;

/// Of a longer program, only these many lines round the first that is marked are drawn.
const MOST_LINES: usize = 22;
/// A longer line is cut short.
const MOST_CHARACTERS: usize = 90;

pub struct CodeLine<'a> {
    pub text: &'a str,
    pub mark: Option<LineMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineMark {
    pub state: LineState,
    /// Empty where there is only one processor.
    pub who: String,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineState {
    Running,
    Waiting,
    AtFault,
}

/// The place of the first line to be drawn.
fn first_drawn(lines: &[CodeLine]) -> usize {
    let is_active = |line: &CodeLine| {
        line.mark
            .as_ref()
            .is_some_and(|mark| mark.state != LineState::Waiting)
    };
    let focus = lines.iter().position(is_active).unwrap_or(0);
    focus
        .saturating_sub(MOST_LINES / 2)
        .min(lines.len().saturating_sub(MOST_LINES))
}

/// With no control characters, and its tabs as spaces.
fn printable(text: &str) -> String {
    let spaced = text.replace('\t', "  ");
    let mut characters = spaced.chars().filter(|character| !character.is_control());
    let mut text: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    text.extend(characters.next().map(|_| '…'));
    text
}

/// `variables` stand over the lines.
pub fn draw(all_lines: &[CodeLine], variables: &str, size: Point) -> Scene {
    let first = first_drawn(all_lines);
    let lines = &all_lines[first..all_lines.len().min(first + MOST_LINES)];
    let longest = all_lines
        .iter()
        .map(|line| mono_width(&printable(line.text), 1.0))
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
        if let Some(LineMark { state, who }) = &line.mark {
            let (colour, wash) = match state {
                LineState::Running => (ACT, ACT_WASH),
                LineState::Waiting => (INK_3, SUNKEN),
                LineState::AtFault => (ERROR, ACT_WASH),
            };
            item.rect(row, 0.0).fill(wash);
            item.rect(
                Rect {
                    width: BAR_WIDTH,
                    ..row
                },
                0.0,
            )
            .fill(colour);
            let fitting = 0.9 * RUNNERS_WIDTH_EMS * em / text_width(who, 1.0);
            let at = row.inset(BAR_WIDTH, 0.0).at(1.0, 0.5);
            item.text(at, who, fitting.min(NOTE_TEXT_SHARE * em), colour)
                .bold()
                .end();
        }

        let number = row.cut_left(NUMBERS_WIDTH_EMS * em).centre();
        item.text(
            number,
            (first + index + 1).to_string(),
            NOTE_TEXT_SHARE * em,
            INK_3,
        );

        // SVG drops leading spaces.
        let whole = printable(line.text);
        let text = whole.trim_start();
        let indent = mono_width(&whole[..whole.len() - text.len()], em);
        let ink = if line.mark.is_some() { INK } else { INK_2 };
        item.text(row.at(0.0, 0.5) + point(indent, 0.0), text, em, ink)
            .mono()
            .start();
    }
    scene
}
