//! Plays a figure through the scenes between two positions.

use std::cell::Cell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use lockstep_present::scene::{Scene, tween};

use super::surface::{Motion, Surface};
use crate::app::hooks::Screen;

/// The first frame is taken to come this long after the start.
const FRAME_MS: f64 = 16.0;

pub(super) struct Keyframe {
    pub scene: Rc<Scene>,
    /// The time that it takes to reach from the one before.
    pub duration_ms: f64,
}

/// Stops when it is dropped.
pub(super) struct Animation {
    surface: Rc<Surface>,
    screen: Screen,
    /// In the order of the run, even when it plays in reverse. Never empty.
    keyframes: Vec<Keyframe>,
    is_reversed: bool,
    next_frame: Cell<Option<AnimationFrame>>,
}

impl Animation {
    pub(super) fn start(
        surface: Rc<Surface>,
        screen: Screen,
        keyframes: Vec<Keyframe>,
        is_reversed: bool,
    ) -> Rc<Self> {
        let animation = Rc::new(Self {
            surface,
            screen,
            keyframes,
            is_reversed,
            next_frame: Cell::new(None),
        });
        animation.show(0.0, None);
        animation
    }

    fn show(self: &Rc<Self>, elapsed_ms: f64, started_at: Option<f64>) {
        let total_ms: f64 = self.keyframes[1..].iter().map(|key| key.duration_ms).sum();
        if elapsed_ms >= total_ms {
            let last = if self.is_reversed {
                0
            } else {
                self.keyframes.len() - 1
            };
            let scene = self.keyframes[last].scene.clone();
            return self.surface.show(scene, self.screen, Motion::AtRest);
        }

        let time = if self.is_reversed {
            total_ms - elapsed_ms
        } else {
            elapsed_ms
        };
        self.surface
            .show(Rc::new(self.scene_at(time)), self.screen, Motion::Moving);

        let this = Rc::downgrade(self);
        self.next_frame
            .set(Some(request_animation_frame(move |now| {
                let started_at = started_at.unwrap_or(now - FRAME_MS);
                if let Some(this) = this.upgrade() {
                    this.show(now - started_at, Some(started_at));
                }
            })));
    }

    fn scene_at(&self, mut time: f64) -> Scene {
        let keyframes = &self.keyframes;
        let mut next = 1;
        while time > keyframes[next].duration_ms && next + 1 < keyframes.len() {
            time -= keyframes[next].duration_ms;
            next += 1;
        }

        // Smoothstep, which starts and ends at rest.
        let share = (time / keyframes[next].duration_ms).clamp(0.0, 1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        tween::between(&keyframes[next - 1].scene, &keyframes[next].scene, eased)
    }
}
