//! The figure of Step by step.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;

use super::*;
use crate::scene::schedule::explain;
use crate::scene::token::ON_INK;

/// As many as Step by step takes, with two flows each.
fn twelve_coflows_on_six_ports() -> Decisions {
    let flow = |nth: usize| {
        format!(
            "{},{},{},{},0",
            (b'A' + nth as u8 / 2) as char,
            nth % 6,
            nth * 5 / 4 % 6,
            120 + 30 * (nth % 5)
        )
    };
    Decisions::of(Rc::new(table((0..24).map(flow)))).unwrap()
}

#[test]
fn at_its_least_height_a_step_shows_every_name_and_badge() {
    const LEAST_LEGIBLE: f64 = 7.0;

    let decisions = twelve_coflows_on_six_ports();
    for width in [374.0, 700.0, 900.0] {
        let size = point(width, explain::least_height(&decisions, width));
        let scene = explain::draw(&decisions, decisions.last_step(), 1.0, Lang::En, size);
        let mut texts = texts(&scene);
        texts.retain(|(_, text, _)| text.size >= LEAST_LEGIBLE);

        let badges = texts.iter().filter(|(.., ink)| *ink == Some(ON_INK));
        let is_a_name = |words: &str| words.len() == 1 && words >= "A" || words.contains('→');
        let names = texts.iter().filter(|(words, ..)| is_a_name(words));
        // Each coflow's card has its name too.
        assert_eq!((badges.count(), names.count()), (24, 24 + 12), "{width}");
    }
}

#[test]
fn a_core_counts_only_the_circuits_decided_so_far() {
    let decisions = twelve_coflows_on_six_ports();
    let counted_at = |step: usize| -> usize {
        let scene = explain::draw(&decisions, step, 1.0, Lang::En, SIZE);
        let count = |words: String| {
            words
                .split_once("MB/ms · ")?
                .1
                .split(' ')
                .next()?
                .parse::<usize>()
                .ok()
        };
        texts(&scene)
            .into_iter()
            .filter_map(|(words, ..)| count(words))
            .sum()
    };
    assert_eq!([0, decisions.last_step()].map(counted_at), [0, 24]);
}
