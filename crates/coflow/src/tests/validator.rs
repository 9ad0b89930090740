//! The validator, given schedules that are wrong in one way each.

use proptest::sample::Index;

use super::*;
use crate::circuits::Circuits;
use crate::export::write_circuits;
use crate::job::verify::{Verdict, VerifyRequest, verify};
use crate::verify::{Fault, Side};

const TRACE: &str = "coflow,src,dst,size,release\na,1,1,100,0\na,1,2,40,0\nb,2,2,60,5\n";
const LEGAL: &str =
    "coflow,src,dst,core,start,end,size\na,1,1,1,0,12,100\na,1,2,1,13,19,40\nb,2,2,1,5,13,60\n";

/// The first circuit, and its flow in two halves: on its own core, and with one half on the other.
const WHOLE: &str = "0,12,100";
const CUT: &str = "0,7,50\na,1,1,1,20,27,50";
const SPLIT_ACROSS_CORES: &str = "0,7,50\na,1,1,2,0,4.5,50";

fn verdict(trace: &Source, circuits: &[u8], pairs: &str, allow_cuts: bool) -> Verdict {
    let request = VerifyRequest {
        settings: settings(pairs),
        limits: Limits::BROWSER,
        allow_cuts,
        solved: None,
    };
    verify(trace, circuits, request, &mut |_| {}).unwrap()
}

fn with_edit(from: &str, to: &str, allow_cuts: bool) -> Verdict {
    assert!(LEGAL.contains(from));
    let edited = LEGAL.replace(from, to);
    verdict(
        &file(TRACE),
        edited.as_bytes(),
        "rates=10,20 delta=2",
        allow_cuts,
    )
}

#[track_caller]
fn only_fault(from: &str, to: &str) -> Fault {
    let mut verdict = with_edit(from, to, false);
    assert_eq!(verdict.violation_count, 1, "{:?}", verdict.violations);
    assert!(verdict.score.is_none());
    verdict.violations.remove(0).fault
}

#[test]
fn a_legal_schedule_is_scored() {
    let verdict = with_edit("", "", false);
    let bound = verdict.bound(&mut |_| {}).unwrap().unwrap();
    let report = verdict.score.unwrap().report;
    assert_eq!(report.weighted_completion, 32.0);
    assert_eq!(report.weighted_cct, 27.0);
    assert!(bound.ratio(&report) > 1.0);
}

#[test]
fn a_port_in_two_circuits_is_caught() {
    assert_eq!(
        only_fault(WHOLE, "2,14,100"),
        Fault::Overlap {
            side: Side::Ingress,
            circuits: [0, 1]
        }
    );
    assert_eq!(
        only_fault("5,13", "6,14"),
        Fault::Overlap {
            side: Side::Egress,
            circuits: [2, 1]
        }
    );
}

#[test]
fn a_circuit_that_is_early_or_short_is_caught() {
    assert_eq!(
        only_fault("5,13", "4,12"),
        Fault::BeforeRelease {
            circuit: 2,
            release: 5.0
        }
    );
    assert_eq!(
        only_fault(WHOLE, "0,10,100"),
        Fault::WrongDuration {
            circuit: 0,
            expected: 12.0
        }
    );
}

#[test]
fn a_flow_that_is_not_carried_whole_is_caught() {
    assert_eq!(
        only_fault(WHOLE, "0,11,90"),
        Fault::WrongVolume {
            flow: 0,
            circuit: Some(0),
            carried: 90.0
        }
    );
    assert_eq!(
        only_fault("b,2,2,1,5,13,60\n", ""),
        Fault::WrongVolume {
            flow: 2,
            circuit: None,
            carried: 0.0
        }
    );
    assert_eq!(only_fault(WHOLE, CUT), Fault::Cut { circuits: [0, 1] });
    assert_eq!(
        only_fault(WHOLE, SPLIT_ACROSS_CORES),
        Fault::TwoCores { circuits: [0, 1] }
    );
}

#[test]
fn a_circuit_that_serves_no_flow_is_caught() {
    assert_eq!(
        only_fault("60\n", "60\nb,1,1,2,5,8,20\n"),
        Fault::NoSuchFlow { circuit: 3 }
    );
    assert!(matches!(
        only_fault("60\n", "60\nb,2,2,3,5,8,20\n"),
        Fault::Unknown { line: 5, .. }
    ));
    assert_eq!(
        with_edit("60\n", "60\nb,2,2,1,30,32,0\n", true).violations[0].fault,
        Fault::NoData { circuit: 3 }
    );
}

#[test]
fn cuts_can_be_allowed_but_never_across_cores() {
    assert_eq!(with_edit(WHOLE, CUT, true).violation_count, 0);
    assert_eq!(
        with_edit(WHOLE, SPLIT_ACROSS_CORES, true).violation_count,
        1
    );
}

/// In one of four ways.
fn damage(circuits: &mut Circuits, victim: usize, way: i32) {
    match way {
        0 => circuits.end[victim] += 0.01,
        1 => circuits.size[victim] *= 0.99,
        2 => circuits.core[victim] = 9,
        // A greedy circuit starts as soon as it can, so any earlier start breaks something.
        _ => {
            circuits.start[victim] -= 1e-4;
            circuits.end[victim] -= 1e-4;
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_exported_schedule_verifies_until_any_circuit_is_damaged(
        table in tables(5, 6, 3),
        network in networks(),
        victim: Index,
        way in 0..4,
    ) {
        let Outcome { workload, mut circuits, score, .. } = run(&file(&table), &network);
        let check = |circuits: &Circuits| {
            let mut exported = Vec::new();
            write_circuits(&mut exported, &workload, circuits).unwrap();
            verdict(&file(&table), &exported, &network, false)
        };

        let intact = check(&circuits);
        prop_assert_eq!(&intact.circuits, &circuits);
        let rescored = intact.score.unwrap().report;
        prop_assert_eq!(rescored.weighted_completion, score.report.weighted_completion);

        let victim = victim.index(circuits.len());
        damage(&mut circuits, victim, way);
        prop_assert!(check(&circuits).violation_count > 0);
    }
}
