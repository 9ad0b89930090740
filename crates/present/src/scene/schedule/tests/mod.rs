//! The figures of a schedule, and the traces that their tests share.

mod chart;
mod paper;
mod steps;

use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::source::Source;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;

use crate::scene::Scene;
use crate::scene::geometry::{Point, point};
use crate::scene::mark::{Shape, Text};
use crate::scene::token::Token;
use crate::testing::explored;
use crate::text::Lang;

const SIZE: Point = point(800.0, 600.0);

fn sample(sample: Sample, settings: &[(&str, &str)]) -> Explored {
    scheduled(&Source::Sample(sample), settings)
}

fn scheduled(source: &Source, changes: &[(&str, &str)]) -> Explored {
    let mut settings = Settings::default();
    // This order needs no LP.
    for (name, text) in [("order", "wspt"), ("bound", "quick")]
        .iter()
        .chain(changes)
    {
        settings.set_named(name, text).unwrap();
    }
    explored(source, settings)
}

/// Each row is `coflow,src,dst,size,release`.
fn table(rows: impl Iterator<Item = String>) -> Explored {
    let rows: Vec<_> = rows.collect();
    let text = format!("coflow,src,dst,size,release\n{}\n", rows.join("\n"));
    scheduled(&Source::File(text.into()), &[])
}

fn texts(scene: &Scene) -> Vec<(String, &Text, Option<Token>)> {
    let mut texts = Vec::new();
    for mark in scene.items.iter().flat_map(|item| &item.marks) {
        if let Shape::Text(text) = &mark.shape {
            let words = text.pieces.iter().map(|piece| piece.0.as_str());
            texts.push((words.collect(), text, mark.fill));
        }
    }
    texts
}
