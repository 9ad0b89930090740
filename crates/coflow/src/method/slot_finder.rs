//! Finds the earliest slot that two ports share, without searching again where an earlier search
//! found nothing.
//!
//! Gaps that no flow can use pile up, and passing over them for every flow would take quadratic
//! time. While bookings are only added, a stretch with no room for one circuit never has room for a
//! longer one.

use std::collections::HashMap;

use super::free_time::{FreeSlot, FreeTime};

/// With fewer gaps than this to pass, searching is quicker than remembering.
const FEW_GAPS: usize = 100;

/// What is known about one pair of timelines from `release` on.
#[derive(Default)]
struct Searched {
    release: f64,
    /// In ascending order, of both length and time.
    dead_ends: Vec<DeadEnd>,
}

/// No slot of length `held` starts before `until`.
struct DeadEnd {
    held: f64,
    until: f64,
}

impl Searched {
    /// The time before which no slot of this length starts, as far as is known.
    fn no_room_until(&self, held: f64) -> f64 {
        let no_longer = self.dead_ends.partition_point(|known| known.held <= held);
        no_longer
            .checked_sub(1)
            .map_or(0.0, |longest| self.dead_ends[longest].until)
    }

    /// `new` takes the place of those that it implies.
    fn remember(&mut self, new: DeadEnd, release: f64) {
        let first = self.dead_ends.partition_point(|old| old.held < new.held);
        let end = self.dead_ends.partition_point(|old| old.until <= new.until);
        self.dead_ends.splice(first..end, [new]);
        self.release = self.release.max(release);
    }
}

#[derive(Default)]
pub(super) struct SlotFinder {
    /// By the indices of two timelines, in the two halves of the key.
    searched: HashMap<u64, Searched>,
}

impl SlotFinder {
    /// As [`FreeTime::earliest_with`], for two of `timelines` in which nothing booked so far will
    /// be released.
    pub(super) fn earliest(
        &mut self,
        timelines: &[FreeTime],
        [a, b]: [usize; 2],
        release: f64,
        held: f64,
        too_late: f64,
    ) -> Option<FreeSlot> {
        let first = &timelines[a];
        let second = &timelines[b];
        if first.after(release).len() + second.after(release).len() < FEW_GAPS {
            return first.earliest_with(second, release, held, too_late);
        }

        let pair = (a as u64) << u32::BITS | b as u64;
        let searched = self.searched.entry(pair).or_default();
        let known = searched.no_room_until(held);
        let from = if release >= searched.release {
            release.max(known)
        } else {
            release
        };
        let slot = first.earliest_with(second, from, held, too_late);

        let until = slot.map_or(too_late, |slot| slot.start);
        if until > known.max(release) {
            searched.remember(DeadEnd { held, until }, release);
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use lockstep_common::Random;

    use super::*;

    #[test]
    fn remembering_never_changes_the_slot() {
        let mut random = Random::new(1, 0);
        let mut finder = SlotFinder::default();
        let mut timelines = vec![FreeTime::default(); 8];

        for flow in 0..4000 {
            let ingress = random.below(4);
            let egress = 4 + random.below(4);
            let held = 1.0 + random.below(40) as f64 / 4.0;
            let release = random.below(1 + flow / 1000) as f64 * 90.0;
            let too_late = if flow % 3 == 0 { flow as f64 } else { 1e9 };

            let plain =
                timelines[ingress].earliest_with(&timelines[egress], release, held, too_late);
            let slot = finder.earliest(&timelines, [ingress, egress], release, held, too_late);
            assert_eq!(slot.map(|slot| slot.start), plain.map(|slot| slot.start));

            if let Some(slot) = slot {
                timelines[ingress].book(slot.start, slot.end, 0.0);
                timelines[egress].book(slot.start, slot.end, 0.0);
            }
        }
        assert!(!finder.searched.is_empty());
    }
}
