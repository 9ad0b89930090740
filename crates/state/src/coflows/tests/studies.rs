//! Experiments: the studies that the page runs, and the tables that it opens.

use lockstep_common::Named;
use lockstep_present::saved::study_archive::SavedSweep;
use lockstep_present::scene::chart::{Chart, Scale};
use lockstep_present::scene::schedule::experiment::charts;

use super::*;

/// Runs the first so many of the shown study's points.
fn studied(query: &str, points: usize) -> Vec<SavedSweep> {
    let (mut lab, mut bench) = Lab::open(
        &Parameters::parse(query),
        &Parameters::default(),
        Notebook::default(),
    );
    settle(&mut bench);
    let base: WithFiles<_, File> = bench.accepted_problem().unwrap();

    lab.run_shown(&base.job.settings).unwrap();
    for job in lab.take_stock(&base).due.into_iter().take(points) {
        lab.receive(&job, Update::Done(perform(job.clone()).0));
    }
    lab.whole_study(&base, Lang::En)
}

fn chart_named(sweep: &SavedSweep, name: &str) -> Option<Chart> {
    let mut all = charts(&sweep.slices[0], Lang::En).into_iter();
    all.find(|(own, _)| own == name).map(|(_, chart)| chart)
}

#[test]
fn a_point_is_run_once_for_all_studies_and_pages() {
    let query = "sample=classroom&methods=paper&seeds=2&vary.delta=4,8&vary.cores=3&vary.equal-cores=3&vary.ports=4&vary.coflows=4";
    let notebook = Notebook::default();
    let open = || {
        Lab::open(
            &Parameters::parse(query),
            &Parameters::default(),
            notebook.clone(),
        )
    };
    let (mut lab, mut bench) = open();
    settle(&mut bench);
    let base = bench.accepted_problem().unwrap();

    // δ = 8 and K = 3 are both the base itself.
    lab.run_all(&base.job.settings).unwrap();
    let LabProgress { due, total, .. } = lab.take_stock(&base);
    assert_eq!(total, 2 * 5);
    for job in due {
        assert_eq!(
            lab.receive(&job, Update::Done(perform(job.clone()).0)),
            None
        );
    }

    let (mut lab, _) = open();
    lab.show(Study::Delta);
    let results = lab.results(Study::Delta, &base, Lang::En).unwrap();
    let points: Vec<_> = results.runs.iter().map(|run| run.point).collect();
    assert_eq!(points, [0, 1, 2, 3]);
    assert!(!results.slices[0].comparison.is_partial() && results.slices[0].detailed == 1);
}

#[test]
fn the_study_of_m_reaches_each_m_and_another_has_equal_rates() {
    let base = "sample=datacenter&ports=4&order=wspt&bound=quick&methods=paper&seeds=1";
    let of_m = &studied(&format!("{base}&vary=coflows"), usize::MAX)[0];
    let ticks = chart_named(of_m, "cost-by-coflows").unwrap().x_ticks;
    assert_eq!(
        Vec::from_iter(ticks.iter().map(|(_, label)| label)),
        ["100", "150", "200", "250"]
    );
    assert!(!of_m.slices[0].comparison.has_fewer_than_asked());

    let of_k = &studied(&format!("{base}&vary=equal-cores"), usize::MAX)[0];
    assert_eq!(of_k.runs[1].settings.rates, [20.0; 4]);
}

#[test]
fn with_arrivals_the_charts_are_of_waiting_and_slowdown() {
    let query =
        "sample=cluster&coflows=30&release-scale=1000&methods=online,bvn-s&seeds=2&vary.delta=2,8";
    let sweep = &studied(query, usize::MAX)[0];

    let cost = chart_named(sweep, "cost-by-delta").unwrap();
    assert!(
        cost.series[1].points.iter().all(|&(_, ratio)| ratio > 1.5),
        "{cost:?}"
    );
    assert!(chart_named(sweep, "slowdown-by-delta").is_some());
    assert!(chart_named(sweep, "slowdown-by-class-at-8-of-delta").is_some());
    assert_eq!(chart_named(sweep, "ratio-to-lp-by-delta"), None);
}

#[test]
fn a_study_that_was_stopped_says_so_on_every_chart_and_is_saved_alone() {
    let query = "sample=classroom&methods=paper&seeds=2&vary.delta=4,8";
    let [sweep] = &studied(query, 3)[..] else {
        panic!("the study of K shares δ = 8, and was never started");
    };
    for (name, chart) in charts(&sweep.slices[0], Lang::En) {
        assert!(
            chart.without_title().x_label.ends_with("(partial study)"),
            "{name}"
        );
    }
}

fn open_tables(desk: &mut TableDesk<File>, name: &str, text: &str) -> Result<(), CoflowNotice> {
    desk.add(vec![(name.into(), text.as_bytes().into())]);
    let due = desk.due().unwrap();
    desk.receive(&due, Update::Done(perform(due.clone()).0))
}

#[test]
fn every_method_has_a_look_of_its_own_and_none_flattens_the_rest() {
    let mut table = String::from("method,seed,weighted_completion,weighted_cct\n");
    let names = Method::ALL
        .iter()
        .map(|method| method.id())
        .chain(["mine", "yours"]);
    for (cost, name) in (1..).zip(names) {
        table += &format!("{name},1,{cost},{cost}\n");
    }
    let mut desk = TableDesk::default();
    open_tables(&mut desk, "all.csv", &table).unwrap();
    assert!(open_tables(&mut desk, "trace.csv", ONE_FLOW).is_err());

    let chart = chart_named(&desk.opened().unwrap().results(), "cost-by-method").unwrap();
    let styles = Vec::from_iter(chart.series.iter().map(|series| series.style));
    assert_eq!(styles, Vec::from_iter(0..15));
    assert_eq!(chart.y_scale, Scale::Ratios);
}

#[test]
fn a_later_table_joins_the_others_and_any_method_can_be_the_baseline() {
    let table = |method: &str, cost: u32| {
        let rows = [2, 8]
            .map(|delta| [3, 4].map(|ports| format!("{method},1,{delta},{ports},99,{cost}\n")));
        format!(
            "method,seed,delta,ports,weighted_completion,weighted_cct\n{}",
            rows.concat().concat()
        )
    };
    let mut desk = TableDesk::default();
    for (name, method, cost) in [
        ("a.csv", "paper", 8),
        ("b.csv", "mine", 7),
        ("c.csv", "online", 4),
        ("b.csv", "mine", 2),
    ] {
        open_tables(&mut desk, name, &table(method, cost)).unwrap();
    }
    desk.change(|opened| opened.set_against(2));
    desk.change(|opened| opened.show_method(1, false));

    let study = desk.opened().unwrap().whole_study();
    let chart = chart_named(&study, "cost-by-delta-with-ports-3").unwrap();
    let lines = Vec::from_iter(
        chart
            .series
            .iter()
            .map(|series| (&series.name[..], series.points[0].1)),
    );
    assert_eq!(lines, [("online", 1.0), ("mine (offline)", 0.5)]);
    assert_eq!((study.slices.len(), study.runs.len()), (2, 12));
}

#[test]
fn a_large_study_is_given_out_in_parts_until_it_is_whole() {
    let query = Parameters::parse(
        "sample=three-coflows&methods=wspt-order&bound=quick&seeds=100&vary.delta=1,2,3",
    );
    let (mut lab, mut bench) = Lab::open(&query, &Parameters::default(), Notebook::default());
    settle(&mut bench);
    let base: WithFiles<_, File> = bench.accepted_problem().unwrap();
    lab.run_shown(&base.job.settings).unwrap();

    let mut stocks = Vec::new();
    while let LabProgress { due, done, .. } = lab.take_stock(&base)
        && !due.is_empty()
    {
        stocks.push(done);
        for job in due {
            lab.receive(&job, Update::Done(perform(job.clone()).0));
            if lab.needs_stock() {
                break;
            }
        }
    }
    assert_eq!(stocks, [0, 150, 263, 291, 298]);
    assert_eq!(
        lab.results(Study::Delta, &base, Lang::En)
            .unwrap()
            .runs
            .len(),
        300
    );
}
