use std::collections::BTreeSet;

use super::*;
use crate::cost::Costs;
use crate::language::Source;
use crate::language::real::{Doing, Input, Trial, rehearse};
use crate::presets::Preset;
use crate::refusal::Refusal;

const ODD_EVEN: &str = "machine line
sort_block()
for phase := 1 to p do
  if odd(id + phase) and id < p - 1 then
    compare_split_min(id + 1)
  else if even(id + phase) and id > 0 then
    compare_split_max(id - 1)
";

const ALL_TO_P0: &str = "machine line
if id > 0 then
  send(0, block)
  block := []
else
  for other := 1 to p - 1 do
    block := block + receive(other)
sort_block()
";

fn computer() -> Costs {
    Costs {
        tc: 2e-5,
        ts: 0.1,
        tw: 3e-6,
        th: 0.0,
        ..Costs::default()
    }
}

fn lab(text: &str, n: usize, most_workers: usize) -> Lab {
    Lab {
        source: Source::read(text).unwrap(),
        input: Input {
            preset: Preset::Random,
            n,
            seed: 1,
        },
        most_workers,
        repeats: 1,
    }
}

/// On a computer that takes exactly the model's time, under the costs that it has for that trial.
fn results(lab: &Lab, costs: impl Fn(&Trial) -> Costs) -> Results {
    let mut readings = Readings::default();
    for Turn { trial, .. } in lab
        .turns()
        .unwrap()
        .iter()
        .filter(|turn| !turn.is_a_warm_up)
    {
        assert_eq!(readings.results(lab), None);
        let mut timing = rehearse(trial, 0).unwrap();
        timing.timeline = timing.deeds.priced(costs(trial));
        readings.add(trial, timing);
    }
    readings.results(lab).unwrap()
}

fn slowed(times: f64) -> Costs {
    Costs {
        tc: times * computer().tc,
        ..computer()
    }
}

#[test]
fn the_fit_finds_the_constants_of_a_computer_that_follows_the_model() {
    let results = results(&lab(ODD_EVEN, 1 << 14, 4), |_| computer());
    let is_near = |found: f64, true_value: f64| (found / true_value - 1.0).abs() < 1e-3;

    assert!(is_near(results.costs.tc, computer().tc));
    assert!(is_near(results.costs.ts, computer().ts));
    assert!(is_near(results.costs.tw, computer().tw));
    for point in &results.points {
        assert!(is_near(point.speed_up(), point.predicted_speed_up()));
    }

    let remarks = results.remarks(results.point_on(2), 2);
    assert!(
        matches!(remarks[..], [Remark::Best(_), Remark::StartUp { point, .. }] if point.n == 1 << 12)
    );
}

#[test]
fn a_lab_tries_the_powers_of_two_and_the_most_workers_on_four_sizes() {
    let lab = lab(ODD_EVEN, 1 << 20, 6);
    let turns = lab.turns().unwrap();
    let own = || {
        turns
            .iter()
            .map(|turn| &turn.trial)
            .filter(|trial| trial.source == lab.source)
    };

    let workers = BTreeSet::from_iter(own().map(|trial| trial.workers));
    let sizes = BTreeSet::from_iter(own().map(|trial| trial.input.n.ilog2()));
    assert_eq!(workers, [1, 2, 4, 6].into());
    assert_eq!(sizes, [14, 16, 18, 20].into());
}

#[test]
fn a_lab_refuses_what_it_cannot_run() {
    let refusal = |text, n, workers| lab(text, n, workers).turns().err();

    let takes =
        |setting, value: usize| lab(ODD_EVEN, 8, 2).set(setting, &value.to_string()).is_ok();
    assert!(takes(LabSetting::N, 1 << 24) && !takes(LabSetting::N, (1 << 24) + 1));
    assert!(takes(LabSetting::Workers, 32) && !takes(LabSetting::Workers, 33));

    assert_eq!(
        refusal("machine single\nx := 1", 64, 2),
        Some(Refusal::SendsNoMessages)
    );

    let square = "machine line\nneeds n = p * p\nx := 1";
    assert!(matches!(
        refusal(square, 1000, 4),
        Some(Refusal::NeedsUnmet { line: 1, .. })
    ));
    assert_eq!(lab(square, 1000, 4).fitting_keys(), Some(16));
}

#[test]
fn workers_that_share_cores_are_blamed_on_the_cores() {
    let on_two_cores = |trial: &Trial| slowed((trial.workers as f64 / 2.0).max(1.0));
    let results = results(&lab(ODD_EVEN, 1 << 15, 8), on_two_cores);
    let remarks = results.remarks(results.point_on(8), 2);

    assert!(matches!(remarks[1], Remark::MoreWorkersThanCores { point, .. } if point.workers == 8));
    assert!(
        !remarks
            .iter()
            .any(|remark| matches!(remark, Remark::Mispriced { .. }))
    );
}

#[test]
fn slow_computing_and_uneven_loads_are_each_named() {
    let lab = lab(ALL_TO_P0, 1 << 14, 4);
    let results = results(&lab, |trial| {
        slowed(if trial.source == lab.source { 3.0 } else { 1.0 })
    });
    let remarks = results.remarks(results.point_on(4), 4);

    assert!(matches!(
        remarks[1],
        Remark::Uneven {
            fullest: 0,
            times: 4.0,
            ..
        }
    ));
    assert!(
        matches!(remarks[2], Remark::Mispriced { doing: Doing::Computing, times, .. } if times.round() == 3.0)
    );
}

#[test]
fn a_program_that_is_slow_on_any_number_of_workers_is_not_blamed_on_the_cores() {
    let lab = lab(ODD_EVEN, 1 << 15, 4);
    let results = results(&lab, |trial| {
        slowed(if trial.source == lab.source { 9.0 } else { 1.0 })
    });
    let remarks = results.remarks(results.point_on(4), 2);

    assert!(matches!(remarks[1], Remark::Mispriced { point, .. } if point.workers == 2));
}

#[test]
fn nothing_is_read_into_times_that_the_clock_cannot_tell() {
    let results = results(&lab(ODD_EVEN, 16, 2), |_| computer());
    assert_eq!(
        results.remarks(results.point_on(2), 2),
        [Remark::TooQuickToTime]
    );
}
