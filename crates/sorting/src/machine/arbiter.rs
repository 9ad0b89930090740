//! A PRAM's write rule: what a cell holds after several processors have written to it at once.

use lockstep_common::Random;

use super::recorder::Recorder;
use crate::memory::Value;
use crate::settings::Winner;
use crate::step::Write;
use crate::topology::WriteRule;

/// Under the arbitrary rule the writer with the least of these wins, unless the user chose another.
pub(crate) fn write_priority(seed: u64, processors: usize) -> Vec<usize> {
    // Links hold only the seed, so another stream would change their winners.
    const STREAM: u64 = 200;

    let mut priorities: Vec<_> = (0..processors).collect();
    Random::new(seed, STREAM).shuffle(&mut priorities);
    priorities
}

pub(crate) struct Arbiter {
    rule: WriteRule,
    /// By label. Empty unless the rule is the arbitrary one.
    priority: Vec<usize>,
}

/// Why the writes to a cell cannot land.
pub(crate) enum Clash {
    /// The rule is the exclusive one, or they are keys, which have no sum.
    Conflict,
    SumOverflows,
}

impl Arbiter {
    pub(crate) fn new(rule: WriteRule, seed: u64, processors: usize) -> Self {
        let priority = match rule {
            WriteRule::Arbitrary => write_priority(seed, processors),
            WriteRule::Exclusive | WriteRule::Sum => Vec::new(),
        };
        Arbiter { rule, priority }
    }

    /// The value that all the writes to one cell leave in it.
    pub(crate) fn settle(
        &self,
        rivals: &mut [Write],
        recorder: &mut Recorder,
    ) -> Result<Value, Clash> {
        match self.rule {
            _ if rivals.len() == 1 => Ok(rivals[0].value.clone()),
            WriteRule::Sum => sum_of(rivals),
            WriteRule::Arbitrary => Ok(self.pick_winner(rivals, recorder)),
            WriteRule::Exclusive => Err(Clash::Conflict),
        }
    }

    /// Marks all the writes but one as lost, and returns that one's value.
    fn pick_winner(&self, rivals: &mut [Write], recorder: &mut Recorder) -> Value {
        let step = recorder.step_number();
        let chosen_winners = &recorder.setup.winners;
        let place_in_the_queue = |processor: usize| {
            let is_chosen = chosen_winners.contains(&Winner { step, processor });
            (!is_chosen, self.priority[processor])
        };
        let winner = (0..rivals.len())
            .min_by_key(|&place| place_in_the_queue(rivals[place].processor))
            .unwrap_or(0);

        for (place, write) in rivals.iter_mut().enumerate() {
            write.lands = place == winner;
        }
        recorder.totals.lost_writes += rivals.len() as u64 - 1;
        rivals[winner].value.clone()
    }
}

fn sum_of(writes: &[Write]) -> Result<Value, Clash> {
    let mut sum = 0_i64;
    for write in writes {
        let Value::Number(term) = write.value else {
            return Err(Clash::Conflict);
        };
        sum = sum.checked_add(term).ok_or(Clash::SumOverflows)?;
    }
    Ok(Value::Number(sum))
}
