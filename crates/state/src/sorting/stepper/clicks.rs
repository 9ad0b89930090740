//! Clicks in a figure: they decide a pivot or a contested write, or else look at what was clicked.

use lockstep_present::scene::Picked;
use lockstep_sorting::settings::{ChosenPivot, Winner};

use super::{Recorded, Stepper};
use crate::playback::Position;

impl Stepper {
    pub fn pick(&mut self, picked: Picked) {
        // Where writes are contested, processor i holds the key whose id is i.
        let writer = match picked {
            Picked::Key(id) => id as usize,
            Picked::Processor(label) => label,
            Picked::Choice(_) => return,
        };
        // That need not hold of a user's program, whose winners are chosen from a list.
        let is_built_in = self.request.sorter.built_in().is_some();
        if let Some(rivals) = self.rivals_that_beat(writer).filter(|_| is_built_in) {
            return self.choose_winner(writer, &rivals);
        }

        match picked {
            Picked::Key(key) => match self.step_that_offers(key) {
                Some(step) => self.choose_pivot(ChosenPivot { step, key }),
                None => self.followed = (self.followed != Some(key)).then_some(key),
            },
            _ => self.inspected = (self.inspected != Some(writer)).then_some(writer),
        }
    }

    /// The partition under way if it has the key, unless the next is about to begin; or else the next.
    fn step_that_offers(&self, key: u32) -> Option<usize> {
        let now = self.playback.at().step;
        let offers = &self.shown.as_ref()?.run.pivot_offers;
        let (begun, to_come) = offers.split_at(offers.partition_point(|offer| offer.step <= now));

        let next = to_come.first();
        let is_over = next.is_some_and(|next| next.step == now + 1);
        let under_way = begun.last().filter(|_| !is_over);
        let mut candidates = under_way.into_iter().chain(next);
        Some(candidates.find(|offer| offer.keys.contains(&key))?.step)
    }

    fn choose_pivot(&mut self, chosen: ChosenPivot) {
        if !self.shows_the_requests_keys() {
            return;
        }
        let mut request = self.request.clone();

        // Choices in later steps belonged to other parts.
        let pivots = &mut request.settings.pivots;
        pivots.retain(|old| old.step <= chosen.step && *old != chosen);
        pivots.push(chosen);
        self.ask(request, Some(Position::whole(chosen.step)));
    }

    /// The writers of the contest that `processor` loses in this step, if it loses one.
    fn rivals_that_beat(&self, processor: usize) -> Option<Vec<usize>> {
        let step = &self.shown.as_ref()?.run.steps[self.playback.at().step];
        let lost = step.contests().into_iter().find(|writes| {
            writes
                .iter()
                .any(|write| write.processor == processor && !write.lands)
        })?;
        Some(lost.iter().map(|write| write.processor).collect())
    }

    /// Makes `processor` win this step's write in place of its `rivals`.
    pub fn choose_winner(&mut self, processor: usize, rivals: &[usize]) {
        if !self.shows_the_requests_keys() {
            return;
        }
        let now = self.playback.at();
        let step = now.step;
        let mut request = self.request.clone();

        // Choices in later steps belonged to another tree.
        let winners = &mut request.settings.winners;
        winners.retain(|old| {
            old.step < step || (old.step == step && !rivals.contains(&old.processor))
        });
        winners.push(Winner { step, processor });
        self.ask(request, Some(now));
    }

    /// Goes back to the first contest, with the seed deciding all of them.
    pub fn forget_winners(&mut self) {
        if !self.shows_the_requests_keys() {
            return;
        }
        let mut request = self.request.clone();
        request.settings.winners.clear();
        let first_contest = Position::whole(self.playback.at().step.min(1));
        self.ask(request, Some(first_contest));
    }

    /// False while a run of other keys, or of another algorithm, is on its way.
    fn shows_the_requests_keys(&self) -> bool {
        let Some(Recorded { request, .. }) = &self.shown else {
            return false;
        };
        let mut on_screen = request.clone();
        on_screen.settings.costs = self.request.settings.costs;
        on_screen.settings.winners = self.request.settings.winners.clone();
        on_screen.settings.pivots = self.request.settings.pivots.clone();
        on_screen == self.request
    }
}
