//! `#/explain`: where we are among the decisions of the schedule on a workbench.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;

use crate::playback::{Command, Playback};
use crate::shared::Shared;

#[derive(Clone)]
pub struct Explanation {
    decisions: Option<Shared<Decisions>>,
    playback: Playback,
    /// The link's step, for the first schedule.
    opens_at: usize,
}

impl Explanation {
    pub fn opening_at(step: usize) -> Self {
        Self {
            decisions: None,
            playback: Playback::default(),
            opens_at: step,
        }
    }

    pub fn decisions(&self) -> Option<&Shared<Decisions>> {
        self.decisions.as_ref()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn play(&mut self, command: Command) {
        self.playback.apply(command);
    }

    /// Moves to `explored`, unless it is there already.
    pub fn follow(&mut self, explored: &Shared<Explored>) {
        let step = match &self.decisions {
            None => self.opens_at,
            Some(told) if Rc::ptr_eq(&told.explored, &explored.0) => return,
            // Whoever makes a change at the last step wants to see its result.
            Some(_) if self.playback.is_at_end() => usize::MAX,
            Some(_) => 0,
        };

        if let Some(decisions) = Decisions::of(explored.0.clone()) {
            self.playback.load_plain(decisions.last_step() + 1, step);
            self.decisions = Some(Shared::new(decisions));
        }
    }
}
