//! The key to a Gantt chart.

use super::gantt::cross;
use super::prelude::*;
use super::{Rows, bars};

/// Wraps to as many lines as it needs; the scene is as high as they are.
pub fn draw(view: &View, width: f64) -> Scene {
    type Swatch = fn(&mut Item, Rect);
    let mut entries: Vec<(Swatch, String)> = Vec::new();
    let mut add = |swatch: Swatch, name: crate::text::Phrase| {
        entries.push((swatch, name.of(view.lang).into()))
    };
    if view.rows == Rows::Coflows {
        add(
            |item, at| _ = item.disc(at.centre(), 4.0).fill(STAGE).stroke(INK_2, 1.0),
            words::RELEASED,
        );
        add(
            |item, at| _ = item.line([at.at(0.0, 0.5), at.at(1.0, 0.5)], LINK, 1.5),
            words::WAITING,
        );
        add(|item, at| _ = item.rect(at, 1.0).fill(LINK), words::SERVED);
        add(
            |item, at| _ = item.disc(at.centre(), 4.0).fill(INK),
            words::DONE,
        );
    } else {
        add(|item, at| _ = item.hatch(at, LINK), words::RECONFIGURATION);
        add(
            |item, at| _ = item.rect(at, 1.0).fill(LINK),
            words::TRANSFER,
        );
        if view.selection.is_some() {
            add(|item, at| _ = item.rect(at, 1.0).fill(BLOCK), words::AHEAD);
            add(
                |item, at| {
                    item.rect(at, 1.0).fill(WARN);
                    bars::overtaking_mark(item, at.centre(), 4.5);
                },
                words::LESS_URGENT,
            );
        } else {
            add(
                |item, at| {
                    (0..3).for_each(|nth| _ = item.rect(at.column(nth, 3), 0.0).fill(SERIES[nth]))
                },
                words::COLOUR_BY_COFLOW,
            );
        }
    }
    if !view.violations.is_empty() {
        add(|item, at| cross(item, at.centre()), words::VIOLATION);
    }
    if let Some(selection) = view.selection {
        let name = words::coflow_name(
            &shortened(view.timeline.label_of(selection.coflow), 12.0, 120.0),
            view.lang,
        );
        entries.insert(2, (|item, at| _ = item.rect(at, 1.0).fill(ACT), name));
    }
    let (mut scene, mut at) = (Scene::new(ORIGIN), point(1.0, 9.0));
    for (swatch, name) in entries {
        let room = 32.0 + text_width(&name, 12.0);
        if at.x + room > width + 10.0 && at.x > 1.0 {
            at = point(1.0, at.y + 18.0);
        }
        swatch(scene.on(Layer::Tags), rect(at.x, at.y - 6.0, 17.0, 12.0));
        scene
            .on(Layer::Tags)
            .text(at + point(23.0, 0.0), name, 12.0, INK_2)
            .start();
        at.x += room;
    }
    Scene {
        size: point(width, at.y + 9.0),
        ..scene
    }
}
