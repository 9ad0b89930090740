//! The track above the cores, which shows the coflows themselves.

mod callouts;
mod lanes;
mod slowdown;
mod stack;

use super::layout::{Layout, TRACK_HEADER, has_lanes};
use super::look::Track;
use super::title::{TITLE_SIZE, Title};
use super::view::View;
use crate::scene::Scene;
use crate::scene::geometry::{Point, Rect};
use crate::scene::mark::text_width;
use crate::text::page::chart as words;

/// How far from a coflow's mark the pointer may be.
const SLACK: f64 = 3.0;
const PEAKS_KEPT_CLEAR: usize = 40;

#[derive(Clone, Copy)]
enum Form {
    /// A few coflows, each in a lane of its own.
    Lanes,
    /// Many, with no gaps between them.
    Stack,
    Slowdown,
}

impl Form {
    /// None if there is no track.
    fn of(view: &View, layout: &Layout) -> Option<Form> {
        let form = match view.encoding.look.track {
            Track::Slowdown => Form::Slowdown,
            _ if has_lanes(view) => Form::Lanes,
            _ => Form::Stack,
        };
        (layout.track.height > 0.0).then_some(form)
    }

    fn mark_of(self, view: &View, layout: &Layout, coflow: usize) -> Rect {
        match self {
            Form::Lanes => lanes::mark_of(view, layout, coflow),
            Form::Stack => stack::mark_of(view, layout, coflow),
            Form::Slowdown => slowdown::mark_of(view, layout, coflow),
        }
    }

    fn callouts(self, view: &View, layout: &Layout) -> Vec<callouts::Callout> {
        let mark_of = |coflow: usize| self.mark_of(view, layout, coflow);
        match self {
            _ if !view.has_callouts => Vec::new(),
            Form::Lanes => Vec::new(),
            Form::Stack => callouts::place(view, layout, &[], mark_of),
            Form::Slowdown => {
                let slowest = view.encoding.by_slowdown.iter().take(PEAKS_KEPT_CLEAR);
                let peaks: Vec<_> = slowest.map(|&coflow| mark_of(coflow as usize)).collect();
                callouts::place(view, layout, &peaks, mark_of)
            }
        }
    }
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let Some(form) = Form::of(view, layout) else {
        return;
    };
    match form {
        Form::Lanes => lanes::draw(scene, view, layout),
        Form::Stack => stack::draw(scene, view, layout),
        Form::Slowdown => slowdown::draw(scene, view, layout),
    }
    for callout in form.callouts(view, layout) {
        callout.draw(scene, view);
    }
}

/// None if there is no track.
pub(super) fn title(view: &View, layout: &Layout) -> Option<Title> {
    let (name, hints) = match Form::of(view, layout)? {
        Form::Lanes | Form::Stack => (words::SPANS, [words::SPANS_HINT, words::SPANS_SHORT_HINT]),
        Form::Slowdown => (
            words::SLOWDOWN,
            [words::SLOWDOWN_HINT, words::SLOWDOWN_SHORT_HINT],
        ),
    };
    let size = TITLE_SIZE * view.scale;
    let name = name.of(view.lang);
    let room = layout.track.right() - text_width(name, size);
    let mut hints = hints.into_iter().map(|hint| hint.of(view.lang));
    let hint = hints.find(|hint| text_width(hint, size) < room);

    Some(Title {
        y: layout.track.y - TRACK_HEADER * view.scale / 2.0,
        size,
        name: name.into(),
        facts: hint.unwrap_or_default().into(),
    })
}

pub(super) fn coflow_at(view: &View, layout: &Layout, at: Point) -> Option<usize> {
    let form = Form::of(view, layout).filter(|_| layout.track.contains(at))?;
    let callouts = form.callouts(view, layout);
    if let Some(callout) = callouts.iter().find(|callout| callout.covers(at, SLACK)) {
        return Some(callout.coflow);
    }

    let is_under_it = |coflow: &usize| {
        let reach = form.mark_of(view, layout, *coflow).inset(-SLACK, -SLACK);
        layout.shows_any_of(&view.encoding.lives[*coflow]) && reach.contains(at)
    };
    match form {
        Form::Lanes => Some(lanes::coflow_at(view, layout, at.y)),
        Form::Stack => Some(stack::coflow_at(view, layout, at.y)).filter(is_under_it),
        // The lower bars are in front.
        Form::Slowdown => {
            let lowest_first = view.encoding.by_slowdown.iter().rev();
            lowest_first
                .map(|&coflow| coflow as usize)
                .find(is_under_it)
        }
    }
}
