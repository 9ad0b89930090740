//! `#/practice/…?mode=hand`: each round is done by moving the keys, and then checked.

use lockstep_common::Named;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::scene::Picked;
use lockstep_present::teaching::by_hand::{Arrangement, ByHand, Round};
use strum::{IntoStaticStr, VariantArray};

use super::practice::ROUNDS;
use crate::shared::Shared;

const MODE: &str = "mode";

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PracticeKind {
    Questions,
    Hand,
}

impl PracticeKind {
    pub fn take_from(parameters: &mut Parameters) -> Self {
        let stated = parameters.take(MODE).and_then(|id| Self::from_id(&id));
        stated.unwrap_or(Self::Questions)
    }

    pub fn added_to(self, parameters: Parameters) -> Parameters {
        parameters.with(MODE, (self != Self::Questions).then_some(self.id()))
    }
}

#[derive(Clone)]
pub struct HandAttempt {
    exercise: Shared<ByHand>,
    /// For each round that has been checked, whether it was right.
    results: Vec<bool>,
    current: usize,
    arrangement: Arrangement,
    /// The key that has been picked up.
    held: Option<u32>,
}

impl HandAttempt {
    /// At the first round that the link has no result for.
    pub fn open(exercise: Shared<ByHand>, parameters: &Parameters) -> Self {
        let texts = parameters.get(ROUNDS).unwrap_or_default().split(',');
        let results = texts.map_while(|text| text.parse().ok().map(|mark: u8| mark > 0));
        let results: Vec<_> = results.take(exercise.rounds.len()).collect();

        let mut attempt = Self {
            current: results.len(),
            results,
            arrangement: Arrangement(Vec::new()),
            held: None,
            exercise,
        };
        attempt.start_over();
        attempt
    }

    pub fn added_to(&self, parameters: Parameters) -> Parameters {
        let marks: Vec<_> = self
            .results
            .iter()
            .map(|&is_right| u8::from(is_right).to_string())
            .collect();
        parameters.with(ROUNDS, (!marks.is_empty()).then(|| marks.join(",")))
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// None once all are done.
    pub fn round(&self) -> Option<&Round> {
        self.exercise.rounds.get(self.current)
    }

    pub fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    /// One that was made earlier, for the round that is open.
    pub fn arrange(&mut self, arrangement: Arrangement) {
        self.arrangement = arrangement;
    }

    pub fn held(&self) -> Option<u32> {
        self.held
    }

    pub fn results(&self) -> &[bool] {
        &self.results
    }

    pub fn is_checked(&self) -> bool {
        self.current < self.results.len()
    }

    /// Picks a key up, or puts down the one that is held.
    pub fn tap(&mut self, picked: Picked) {
        let Some(round) = self
            .exercise
            .rounds
            .get(self.current)
            .filter(|_| !self.is_checked())
        else {
            return;
        };
        match (self.held.take(), picked) {
            (Some(held), _) => self
                .arrangement
                .drop_on(held, picked, round.keeps_block_sizes()),
            (None, Picked::Key(id)) => self.held = Some(id),
            // A processor with one key stands for it, which is also how padding is picked up.
            (None, Picked::Processor(holder)) => {
                let block = self
                    .arrangement
                    .0
                    .get(holder)
                    .filter(|block| block.len() == 1);
                self.held = block.map(|block| block[0].id);
            }
            (None, Picked::Choice(_)) => {}
        }
    }

    /// The end of a drag. Over what it began on, it was a tap, and the key stays held.
    pub fn release(&mut self, over: Picked) {
        let has_moved = self.held.is_some_and(|held| match over {
            Picked::Processor(holder) => self.arrangement.holder_of(held) != Some(holder),
            _ => over != Picked::Key(held),
        });
        if has_moved {
            self.tap(over);
        }
    }

    pub fn start_over(&mut self) {
        self.held = None;
        if let Some(round) = self.round().filter(|_| !self.is_checked()) {
            self.arrangement = round.before.clone();
        }
    }

    /// Checks an open round, or leaves a checked one for the next, which starts from the right state.
    pub fn go_on(&mut self) {
        match self.round() {
            Some(round) if !self.is_checked() => self
                .results
                .push(self.arrangement.slips(&round.after).is_empty()),
            Some(_) => self.current += 1,
            None => {}
        }
        self.start_over();
    }
}

#[cfg(test)]
mod tests {
    use lockstep_present::saved::route::{AlgorithmPath, Topic};

    use super::*;
    use crate::teaching::loader::Loader;
    use crate::teaching::loader::tests::loaded;

    fn values(attempt: &HandAttempt) -> Vec<i32> {
        attempt
            .arrangement()
            .0
            .concat()
            .iter()
            .map(|key| key.value)
            .collect()
    }

    #[test]
    fn after_a_slip_the_next_round_starts_from_the_right_state_and_so_does_a_reload() {
        let topic = Topic::Sort(AlgorithmPath::Absent);
        let parameters = Parameters::parse("keys=4,1,2,3");
        let walkthrough = loaded(&mut Loader::open([(&topic, &parameters)])).remove(0);
        let exercise = Shared::new(ByHand::of(&walkthrough).unwrap());
        let mut attempt = HandAttempt::open(exercise.clone(), &parameters);

        // Two taps swap the first pair, and the second is forgotten.
        attempt.tap(Picked::Key(0));
        attempt.release(Picked::Key(0));
        attempt.tap(Picked::Key(1));
        attempt.release(Picked::Key(0));
        attempt.go_on();
        assert_eq!(
            (values(&attempt), attempt.results()),
            (vec![1, 4, 2, 3], &[false][..])
        );

        attempt.go_on();
        assert_eq!(values(&attempt), [1, 4, 3, 2]);

        // A drag from 4 to P3.
        attempt.tap(Picked::Key(0));
        attempt.release(Picked::Processor(3));
        attempt.go_on();
        assert_eq!(attempt.results(), [false, true]);

        let reloaded = HandAttempt::open(exercise, &attempt.added_to(parameters));
        assert_eq!(
            (reloaded.current(), values(&reloaded)),
            (2, vec![1, 2, 3, 4])
        );
    }
}
