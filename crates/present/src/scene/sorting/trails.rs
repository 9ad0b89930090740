//! The path of every key through a whole run with one key on each processor.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::run::Run;

use super::chip::Tint;
use super::key_look::KeyLooks;
use super::sizes::HAIRLINE;
use crate::scene::geometry::{Point, Rect, curve, point};
use crate::scene::token::{NODE_EDGE, STAGE};
use crate::scene::{Layer, Scene};

/// The chips at the two ends of a trail.
const CHIP_WIDTH: f64 = 28.0;
const CHIP_MARGIN: f64 = 2.5;
const CHIP_RADIUS: f64 = 5.0;
const CHIP_TEXT: f64 = 12.5;

/// How far along a step a curve's control points lie.
const BEND_SHARE: f64 = 0.55;

/// A trail is three strokes, one on another. The halo parts it from the trails that it crosses.
const HALO_STROKE: f64 = 8.0;
const EDGE_STROKE: f64 = 4.6;
const FILL_STROKE: f64 = 3.4;

pub fn draw(run: &Run, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let looks = KeyLooks::of(run);
    let memories: Vec<_> = (0..run.steps.len())
        .map(|index| run.frame(index).after)
        .collect();

    let mut area = Rect::of_size(size).inset(1.0, 1.0);
    let inputs = area.cut_left(CHIP_WIDTH);
    let outputs = area.cut_right(CHIP_WIDTH);

    for &key in &run.input {
        let positions: Vec<_> = memories
            .iter()
            .map(|memory| position_of(run, memory, key))
            .collect();

        let path = path_through(run, area, &positions);
        let (fill, _) = Tint::Rank.colours(&looks, key);
        let item = scene.on(Layer::Links);
        item.line(path.clone(), STAGE, HALO_STROKE);
        item.line(path.clone(), NODE_EDGE, EDGE_STROKE);
        item.line(path, fill, FILL_STROKE);

        let start = inputs.row(positions[0], run.order.len());
        let end = outputs.row(positions[run.last_step()], run.order.len());
        draw_chip(&mut scene, &looks, key, start);
        draw_chip(&mut scene, &looks, key, end);
    }
    scene
}

/// Where in the sequence a key is.
fn position_of(run: &Run, memory: &Memory, key: Key) -> usize {
    let holds_key = |&label: &usize| memory.block(label).contains(&key);
    run.order.iter().position(holds_key).unwrap_or(0)
}

/// A curve from left to right, level at a key's position after each step.
fn path_through(run: &Run, area: Rect, positions: &[usize]) -> Vec<Point> {
    let steps = run.last_step().max(1) as f64;
    let bend = point(area.width / steps * BEND_SHARE, 0.0);
    let stop = |index: usize| {
        let row = area.row(positions[index], run.order.len());
        row.at(index as f64 / steps, 0.5)
    };

    let mut path = Vec::new();
    for index in 1..positions.len() {
        let from = stop(index - 1);
        let to = stop(index);
        path.extend(curve([from, from + bend, to - bend, to]));
    }
    path
}

fn draw_chip(scene: &mut Scene, looks: &KeyLooks, key: Key, row: Rect) {
    let (fill, ink) = Tint::Rank.colours(looks, key);
    let cell = row.inset(0.0, CHIP_MARGIN);

    let item = scene.on(Layer::Keys);
    item.rect(cell, CHIP_RADIUS)
        .fill(fill)
        .stroke(NODE_EDGE, HAIRLINE);
    item.text_in_pieces(cell.centre(), looks.label(key), CHIP_TEXT, ink)
        .bold();
}
