//! What a request's settings decide, and how it is refused.

use super::runs::{request, run, values_after};
use crate::algorithms::Algorithm;
use crate::machine::{random_place, write_priority};
use crate::memory::Register;
use crate::refusal::Refusal;

fn refusal(algorithm: Algorithm, settings: &str) -> Refusal {
    request(algorithm, settings).record().unwrap_err()
}

#[test]
fn a_chosen_winner_becomes_the_pivot() {
    for winner in 0..8 {
        let sort = run(Algorithm::QuicksortPram, &format!("winners=1:{winner}"));
        let root = sort.frame(1).after.get(Register::Root, 0).index();
        assert_eq!(root, Some(winner));
    }

    assert_eq!(
        refusal(Algorithm::QuicksortPram, "winners=1:3,2:3"),
        Refusal::WinnerDoesNotWrite {
            step: 2,
            processor: 3
        }
    );
}

#[test]
fn refusals_say_what_would_work() {
    let possible = vec![1, 2, 4, 8, 16, 32, 64];
    assert_eq!(
        refusal(Algorithm::BitonicHypercube, "p=6"),
        Refusal::ImpossibleProcessors {
            given: 6,
            keys: 16,
            possible
        }
    );
    assert_eq!(
        refusal(Algorithm::BitonicMerge, "keys=1 5 2 6"),
        Refusal::NotBitonic {
            turns: vec![(1, 1), (2, 5), (3, 2), (4, 6)]
        }
    );
    assert_eq!(
        refusal(Algorithm::Bubble, "n=4000000000"),
        Refusal::TooManyKeys {
            given: 4_000_000_000,
            limit: 64
        }
    );
}

#[test]
fn seeded_draws_never_change_because_links_hold_only_the_seed() {
    let sort = run(Algorithm::Bubble, "preset=random&n=6&seed=7");
    assert_eq!(values_after(&sort, 0), [61, 55, 94, 65, 97, 15]);

    assert_eq!(write_priority(1, 6), [1, 0, 5, 2, 4, 3]);
    assert_eq!(random_place(1, 0, 999), 573);
}
