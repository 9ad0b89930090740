//! The validator, given schedules that are wrong in one way each.

use super::*;
use crate::job::verify::{self, Verdict};
use crate::verify::{Fault, Side};

const TRACE: &str = "coflow,src,dst,size,release\na,1,1,100,0\na,1,2,40,0\nb,2,2,60,5\n";
const LEGAL: &str =
    "coflow,src,dst,core,start,end,size\na,1,1,1,0,12,100\na,1,2,1,13,19,40\nb,2,2,1,5,13,60\n";

fn verdict(trace: &Source, circuits: &[u8], pairs: &str, allow_cuts: bool) -> Verdict {
    let request = verify::VerifyRequest {
        settings: settings(pairs),
        limits: Limits::BROWSER,
        allow_cuts,
    };
    verify::verify(trace, circuits, request, &mut |_| {}).unwrap()
}

fn with_edit(from: &str, to: &str, allow_cuts: bool) -> Verdict {
    assert!(LEGAL.contains(from));
    verdict(
        &file(TRACE),
        LEGAL.replace(from, to).as_bytes(),
        "rates=10,20 delta=2",
        allow_cuts,
    )
}

#[track_caller]
fn only_fault(from: &str, to: &str) -> Fault {
    let mut verdict = with_edit(from, to, false);
    assert!(
        verdict.violation_count == 1 && verdict.score.is_none(),
        "{:?}",
        verdict.violations
    );
    verdict.violations.remove(0).fault
}

#[test]
fn a_legal_schedule_is_scored() {
    let report = with_edit("", "", false).score.unwrap().report;
    assert_eq!(
        (report.weighted_completion, report.weighted_cct),
        (32.0, 27.0)
    );
    assert!(report.ratio > 1.0);
}

#[test]
fn each_kind_of_corruption_is_caught() {
    assert_eq!(
        only_fault("0,12,100", "2,14,100"),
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
    assert_eq!(
        only_fault("5,13", "4,12"),
        Fault::BeforeRelease {
            circuit: 2,
            release: 5.0
        }
    );
    assert_eq!(
        only_fault("0,12,100", "0,10,100"),
        Fault::WrongDuration {
            circuit: 0,
            expected: 12.0
        }
    );
    assert_eq!(
        only_fault("0,12,100", "0,11,90"),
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
    assert_eq!(
        only_fault("60\n", "60\nb,1,1,2,5,8,20\n"),
        Fault::NoSuchFlow { circuit: 3 }
    );
    assert_eq!(
        only_fault("0,12,100", "0,7,50\na,1,1,1,20,27,50"),
        Fault::Cut { circuits: [0, 1] }
    );
    assert_eq!(
        only_fault("0,12,100", "0,7,50\na,1,1,2,0,4.5,50"),
        Fault::TwoCores { circuits: [0, 1] }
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
    assert_eq!(
        with_edit("0,12,100", "0,7,50\na,1,1,1,20,27,50", true).violation_count,
        0
    );
    assert_eq!(
        with_edit("0,12,100", "0,7,50\na,1,1,2,0,4.5,50", true).violation_count,
        1
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_exported_schedule_verifies_until_any_circuit_is_damaged(
        table in tables(5, 6, 3), network in networks(), victim: prop::sample::Index, damage in 0..4,
    ) {
        let mut outcome = run(&file(&table), &network);
        let check = |outcome: &Outcome| {
            let mut exported = Vec::new();
            crate::export::write_circuits(&mut exported, &outcome.workload, &outcome.circuits).unwrap();
            verdict(&file(&table), &exported, &network, false)
        };
        prop_assert_eq!(&check(&outcome).circuits, &outcome.circuits);
        prop_assert_eq!(check(&outcome).score.unwrap().report.weighted_completion, outcome.score.report.weighted_completion);
        let (victim, circuits) = (victim.index(outcome.circuits.len()), &mut outcome.circuits);
        match damage {
            0 => circuits.end[victim] += 0.01,
            1 => circuits.size[victim] *= 0.99,
            2 => circuits.core[victim] = 9,
            // A greedy circuit starts as soon as it can, so any earlier start breaks something.
            _ => (circuits.start[victim], circuits.end[victim]) = (circuits.start[victim] - 1e-4, circuits.end[victim] - 1e-4),
        }
        prop_assert!(check(&outcome).violation_count > 0);
    }
}
