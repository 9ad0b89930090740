//! Finds the earliest slot that two ports share, without searching again where an earlier search found nothing.
//!
//! Gaps that no flow can use pile up, and passing over them for every flow would take quadratic time. While bookings
//! are only added, a stretch with no room for one circuit never has room for a longer one.

use std::collections::HashMap;

use super::free_time::{FreeTime, Slot};

/// With fewer gaps than this to pass, searching is quicker than remembering.
const FEW_GAPS: usize = 100;

/// What is known about one pair of timelines from `release` on.
#[derive(Default)]
struct Searched {
    release: f64,
    /// No slot of this length starts before this time. Both ascend.
    dead_ends: Vec<(f64, f64)>,
}

#[derive(Default)]
pub(super) struct SlotFinder(HashMap<u64, Searched>);

impl SlotFinder {
    /// As [`FreeTime::earliest_with`], for two of `timelines` in which nothing booked so far will be released.
    pub(super) fn earliest(
        &mut self,
        timelines: &[FreeTime],
        [a, b]: [usize; 2],
        release: f64,
        held: f64,
        too_late: f64,
    ) -> Option<Slot> {
        let (first, second) = (&timelines[a], &timelines[b]);
        if first.after(release).len() + second.after(release).len() < FEW_GAPS {
            return first.earliest_with(second, release, held, too_late);
        }
        let searched = self.0.entry((a as u64) << 32 | b as u64).or_default();
        let dead_ends = &mut searched.dead_ends;
        let shorter = dead_ends.partition_point(|&(length, _)| length <= held);
        let known = shorter.checked_sub(1).map_or(0.0, |last| dead_ends[last].1);
        let from = if release >= searched.release {
            release.max(known)
        } else {
            release
        };
        let slot = first.earliest_with(second, from, held, too_late);
        let reached = slot.map_or(too_late, |slot| slot.start);
        if reached > known.max(release) {
            let outdated = dead_ends.partition_point(|&(length, _)| length < held)
                ..dead_ends.partition_point(|&(_, time)| time <= reached);
            dead_ends.splice(outdated, [(held, reached)]);
            searched.release = searched.release.max(release);
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lockstep_common::Random;

    #[test]
    fn remembering_never_changes_the_slot() {
        let (mut random, mut finder, mut timelines) = (
            Random::new(1, 0),
            SlotFinder::default(),
            vec![FreeTime::default(); 8],
        );
        for flow in 0..4000 {
            let (ports, held) = (
                [random.below(4), 4 + random.below(4)],
                1.0 + random.below(40) as f64 / 4.0,
            );
            let (release, too_late) = (
                random.below(1 + flow / 1000) as f64 * 90.0,
                if flow % 3 == 0 { flow as f64 } else { 1e9 },
            );
            let plain =
                timelines[ports[0]].earliest_with(&timelines[ports[1]], release, held, too_late);
            let slot = finder.earliest(&timelines, ports, release, held, too_late);
            assert_eq!(slot.map(|slot| slot.start), plain.map(|slot| slot.start));
            slot.into_iter().for_each(|slot| {
                ports
                    .iter()
                    .for_each(|&port| timelines[port].book(slot.start, slot.end, 0.0))
            });
        }
        assert!(!finder.0.is_empty());
    }
}
