//! The path of every key through a whole run with one key on each processor.

use super::key_look::KeyLooks;
use super::prelude::*;
use lockstep_sorting::run::Run;

pub fn draw(run: &Run, size: Point) -> Scene {
    let (mut scene, looks, n) = (Scene::new(size), KeyLooks::of(&run.input), run.order.len());
    let mut area = Rect::of_size(size).inset(1.0, 1.0);
    let ends = [area.cut_left(28.0), area.cut_right(28.0)];
    let frames: Vec<_> = (0..run.steps.len())
        .map(|index| run.frame(index).after)
        .collect();
    for &key in &run.input {
        let position = |memory: &Memory| {
            run.order
                .iter()
                .position(|&label| memory.block(label).contains(&key))
                .unwrap_or(0)
        };
        let stop = |index: usize| {
            area.row(position(&frames[index]), n)
                .at(index as f64 / run.last_step().max(1) as f64, 0.5)
        };
        let bend = point(area.width / run.last_step().max(1) as f64 * 0.55, 0.0);
        let path: Vec<_> = (1..frames.len())
            .flat_map(|to| curve([stop(to - 1), stop(to - 1) + bend, stop(to) - bend, stop(to)]))
            .collect();
        let (item, (fill, ink)) = (scene.on(Layer::Links), Tint::Rank.colours(&looks, key));
        for (colour, width) in [(STAGE, 8.0), (NODE_EDGE, 4.6), (fill, 3.4)] {
            item.line(path.clone(), colour, width);
        }
        for (end, memory) in ends.iter().zip([&frames[0], &frames[frames.len() - 1]]) {
            let (cell, item) = (
                end.row(position(memory), n).inset(0.0, 2.5),
                scene.on(Layer::Keys),
            );
            item.rect(cell, 5.0).fill(fill).stroke(NODE_EDGE, 0.7);
            item.runs(cell.centre(), looks.label(key), 12.5, ink).bold();
        }
    }
    scene
}
