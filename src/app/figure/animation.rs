//! Plays a figure through the scenes between two positions.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};

use super::surface::Surface;
use crate::scene::{Scene, tween};

const FRAME_MS: f64 = 16.0;

/// Stops when it is dropped.
pub(super) struct Animation {
    surface: Rc<Surface>,
    /// In the order of the run, each with the time that it takes to reach from the one before.
    scenes: Vec<(Rc<Scene>, f64)>,
    is_reversed: bool,
    frame: RefCell<Option<AnimationFrame>>,
}

impl Animation {
    pub(super) fn start(surface: Rc<Surface>, scenes: Vec<(Rc<Scene>, f64)>, is_reversed: bool) -> Rc<Animation> {
        let animation = Rc::new(Animation { surface, scenes, is_reversed, frame: RefCell::default() });
        animation.show(0.0, None);
        animation
    }

    fn show(self: &Rc<Self>, elapsed: f64, started: Option<f64>) {
        let total: f64 = self.scenes[1..].iter().map(|(_, duration)| duration).sum();
        if elapsed >= total {
            let last = if self.is_reversed { 0 } else { self.scenes.len() - 1 };
            return self.surface.show(self.scenes[last].0.clone(), false);
        }
        let (mut time, mut next) = (if self.is_reversed { total - elapsed } else { elapsed }, 1);
        while time > self.scenes[next].1 && next + 1 < self.scenes.len() {
            (time, next) = (time - self.scenes[next].1, next + 1);
        }
        let share = (time / self.scenes[next].1).clamp(0.0, 1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        self.surface.show(tween::between(&self.scenes[next - 1].0, &self.scenes[next].0, eased).into(), true);
        let this = Rc::downgrade(self);
        self.frame.replace(Some(request_animation_frame(move |now| {
            let started = started.unwrap_or(now - FRAME_MS);
            this.upgrade().iter().for_each(|this| this.show(now - started, Some(started)));
        })));
    }
}
