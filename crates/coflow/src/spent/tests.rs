//! The one pass against a plain reading of the definition.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::job::schedule::Outcome;
use crate::tests::{file, networks, run, seeded, tables};

/// Cuts the wait at every start and end, and looks at who holds the two ports in each piece.
fn by_definition(outcome: &Outcome, coflow: usize) -> Spent {
    let circuits = &outcome.circuits;
    let ranks = places_in(&outcome.score.priorities.order);
    let last = last_circuits(circuits, ranks.len())[coflow];
    let from = outcome.workload.coflows[coflow].release;
    let to = circuits.start[last];

    let shares_a_port = |&other: &usize| {
        circuits.core[other] == circuits.core[last]
            && (circuits.ingress[other] == circuits.ingress[last]
                || circuits.egress[other] == circuits.egress[last])
    };
    let mut cuts = [&circuits.start[..], &circuits.end[..], &[from]].concat();
    cuts.retain(|time| (from..=to).contains(time));
    cuts.sort_by(f64::total_cmp);

    let mut spent = Spent::default();
    spent.0[Part::Own as usize] = circuits.end[last] - to;
    for piece in cuts.windows(2) {
        let most_urgent_holder = (0..circuits.len())
            .filter(shares_a_port)
            .filter(|&other| circuits.start[other] <= piece[0] && piece[1] <= circuits.end[other])
            .map(|other| ranks[circuits.coflow[other] as usize])
            .min();
        let part = match most_urgent_holder {
            None => Part::Idle,
            Some(rank) if rank < ranks[coflow] => Part::MoreUrgent,
            Some(rank) if rank == ranks[coflow] => Part::OwnFlows,
            Some(_) => Part::LessUrgent,
        };
        spent.0[part as usize] += piece[1] - piece[0];
    }
    spent
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn each_coflows_parts_are_as_defined(
        table in tables(9, 7, 3),
        network in networks(),
        rule in select(&["greedy", "reserve", "one-by-one", "sunflow", "bvn"][..]),
    ) {
        let outcome = run(&file(&table), &format!("{network} order=wspt dispatch={rule}"));

        for (coflow, account) in outcome.score.accounts.iter().enumerate() {
            let expected = by_definition(&outcome, coflow);
            for part in Part::ALL {
                let error = (account.spent.on(part) - expected.on(part)).abs();
                prop_assert!(error <= 1e-8 * account.cct, "{part:?} of {coflow}: {error}");
            }
        }
        let report = outcome.score.report;
        prop_assert!((report.spent.total() / report.weighted_cct - 1.0).abs() < 1e-8);
    }
}

#[test]
fn an_urgent_coflow_behind_a_bulky_one_is_as_worked_by_hand() {
    let table =
        "coflow,src,dst,size,weight\nurgent,a,x,20,100\nurgent,a,y,10,100\nbulk,b,y,1000,1\n";
    let score = run(&file(table), "rates=10").score;

    // Its first flow holds ingress a for 8 + 2 ms, and bulk holds egress y for 8 + 100.
    let parts = score.accounts[0].spent.reported().map(|(_, time)| time);
    assert_eq!(parts, [9.0, 10.0, 98.0, 0.0]);
    assert_eq!(score.report.spent.on(Part::LessUrgent), 9800.0);
}
