//! A sweep's tables, read back and compared.

use super::*;
use crate::choice::Method;
use crate::class::Class;
use crate::export::write_runs;
use crate::job::experiment::run_point;
use crate::read::sweep_tables::JoinedTables;
use crate::refusal::{Cause, TableFault};
use crate::settings::Setting;
use crate::study::{Comparison, Figure, Quantity, Run, RunTable};
use crate::sweep::{Plan, SweepAxis, Varied};

const DELTA: Varied = Varied::Setting(Setting::Delta);

fn plan(axes: &[(&str, &[&str])]) -> Plan {
    let axis = |&(name, values): &(&str, &[&str])| SweepAxis {
        varied: Varied::named(name).unwrap(),
        values: values.iter().map(|&value| value.into()).collect(),
    };
    Plan {
        base: settings("jitter=0.2 weights=random seed=4"),
        methods: vec![Method::Paper, Method::WsptOrder],
        axes: axes.iter().map(axis).collect(),
        seeds: 3,
    }
}

fn runs_of(source: &Source, plan: &Plan) -> Vec<Run> {
    let loaded = source.load(&plan.base.reading, &mut |_| {}).unwrap();
    let points = plan.points().unwrap();
    let trials = points
        .iter()
        .flat_map(|point| run_point(&loaded, point, Limits::BROWSER, &mut |_| {}));
    trials
        .map(|trial| Run::of(&trial, "trace.txt", &|_| "refused".into()))
        .collect()
}

fn csv<'a>(runs: impl IntoIterator<Item = &'a Run>) -> String {
    let mut table = Vec::new();
    write_runs(&mut table, runs.into_iter()).unwrap();
    String::from_utf8(table).unwrap()
}

fn read(tables: &[&str]) -> Result<RunTable, Refusal> {
    let mut joined = JoinedTables::default();
    for table in tables {
        joined.add(table.as_bytes())?;
    }
    joined.into_table()
}

fn charted(table: &RunTable) -> Comparison {
    let along = table.longest_axis();
    table.comparison(along, &table.slices(along)[0], &table.methods())
}

#[test]
fn shards_in_any_order_are_the_whole_sweep_and_one_short_is_partial() {
    let plan = plan(&[("delta", &["2", "8", "10"]), ("cores", &["2", "4"])]);
    let runs = runs_of(&CLASSROOM, &plan);
    // Each has one seed, so only the points' numbers show that one is missing.
    let [a, b, c] = [0, 1, 2].map(|shard| csv(runs.iter().filter(|run| run.point % 3 == shard)));

    let whole = read(&[&c, &a, &b, &a]).unwrap();
    assert_eq!(whole.runs(), runs);
    assert_eq!(read(&[&[&b[..], &c, &a].concat()]).unwrap(), whole);

    let found = whole.plan();
    assert_eq!(found.axes, plan.axes);
    assert_eq!(found.points().unwrap().len(), 18);
    assert_eq!(found.base.rates, plan.base.rates);
    assert_eq!((found.seeds, found.base.workload), (3, plan.base.workload));
    assert_eq!(whole.longest_axis(), Some(DELTA));
    assert_eq!(whole.slices(Some(DELTA)).len(), 2);

    assert!(!charted(&whole).is_partial());
    assert_eq!(charted(&read(&[&a, &b]).unwrap()).missing_point, Some(2));

    let one_run_short = read(&[&csv(&runs[1..])]).unwrap();
    let is_partial = |slice| {
        one_run_short
            .comparison(Some(DELTA), slice, &whole.methods())
            .is_partial()
    };
    let slices = whole.slices(Some(DELTA));
    assert_eq!(Vec::from_iter(slices.iter().map(is_partial)), [true, false]);
}

#[test]
fn a_ratio_is_taken_seed_by_seed() {
    // The workloads differ a hundredfold, and the second method always takes half.
    let table = "method,seed,weighted_completion,weighted_cct\n\
        paper,1,10,10\npaper,2,1000,1000\nmine,2,500,500\nmine,1,5,5\nmine,3,7,7\n";
    let comparison = charted(&read(&[table]).unwrap());
    let estimate = comparison.values[0]
        .estimate(1, Quantity::CostOverFirst)
        .unwrap();

    assert_eq!(comparison.methods, ["paper", "mine"]);
    assert_eq!(
        (estimate.mean, estimate.margin, estimate.seeds),
        (0.5, Some(0.0), 2)
    );
}

#[test]
fn the_cheapest_methods_are_those_that_win_or_tie_at_the_most_values() {
    let table = "method,seed,delta,weighted_completion,weighted_cct\n\
        paper,1,2,4,4\npaper,1,4,9,9\npaper,1,8,9,9\n\
        mine,1,2,5,5\nmine,1,4,7,7\nmine,1,8,8,8\n\
        twin,1,2,6,6\ntwin,1,4,7,7\ntwin,1,8,8,8\n";
    let comparison = charted(&read(&[table]).unwrap());
    assert_eq!(comparison.cheapest(), Some((vec!["mine", "twin"], 2)));
}

#[test]
fn a_table_that_a_spreadsheet_has_saved_reads_the_same() {
    let runs = runs_of(&CLASSROOM, &plan(&[("delta", &["0.5", "8"])]));
    let cell = |text: &String| match text.parse::<f64>() {
        Ok(_) => text.replace('.', ","),
        Err(_) => format!("\"{}\"", text.replace("false", "FALSE")),
    };
    let rows = [crate::study::titles()]
        .into_iter()
        .chain(runs.iter().map(Run::row));
    let lines = rows.map(|row| Vec::from_iter(row.iter().map(cell)).join(";") + "\r\n");
    let saved = format!("\u{feff}{}", String::from_iter(lines));

    assert_eq!(read(&[&saved]).unwrap().runs(), runs);
}

#[test]
fn tables_that_do_not_belong_together_are_refused_at_their_line() {
    let titles = "method,seed,weighted_completion,weighted_cct,trace_sha256,delta\n";
    let first = format!("{titles}paper,1,5,5,aa,8\n");
    let bad_cell = |column: &str| TableFault::BadCell {
        column: column.into(),
    };

    for (row, fault) in [
        ("paper,2,5,5,bb,8", TableFault::AnotherTrace),
        ("paper,1,6,6,aa,8", TableFault::Disagrees),
        ("paper,2,5", TableFault::CutShort),
        ("paper,2,5,NaN,aa,8", bad_cell("weighted_cct")),
        ("paper,2,5,5,aa,-1", bad_cell("delta")),
    ] {
        let refusal = read(&[&first, &format!("{titles}{row}\n")]).unwrap_err();
        assert_eq!(
            (refusal.line, refusal.cause),
            (Some(2), Cause::Table(fault))
        );
    }
    for (text, fault) in [("", TableFault::NotATable), (titles, TableFault::NoRuns)] {
        assert_eq!(read(&[text]).unwrap_err().cause, Cause::Table(fault));
    }
}

#[test]
fn a_stage_that_varies_makes_methods_and_packet_switches_vary_no_delta() {
    let runs = runs_of(
        &CLASSROOM,
        &plan(&[("order", &["fifo", "sebf"]), ("fabric", &["ocs", "eps"])]),
    );
    let table = read(&[&csv(&runs)]).unwrap();
    let comparison = charted(&table);

    assert_eq!(
        Vec::from_iter(table.chart_axes()),
        [Varied::Setting(Setting::Fabric)]
    );
    assert_eq!(
        comparison.methods[..2],
        ["paper order=fifo", "wspt-order order=fifo"]
    );
    assert!(!comparison.is_partial());
}

#[test]
fn each_class_has_its_own_means() {
    // On one port: 1 + 1 ms for the short one, and then 1 + 10 ms for the long one.
    let trace = file("coflow,src,dst,size\nshort,1,1,1\nlong,1,1,10\n");
    let plan = Plan {
        base: settings("rates=1 delta=1"),
        ..plan(&[])
    };
    let run = &runs_of(&trace, &plan)[0];

    assert_eq!(run.figure(Figure::MeanIn(Class::ShortNarrow)), Some(2.0));
    assert_eq!(
        run.figure(Figure::SlowdownIn(Class::LongNarrow)),
        Some(13.0 / 11.0)
    );
    assert_eq!(run.figure(Figure::MeanIn(Class::LongWide)), None);
    assert_eq!(
        run.figure(Figure::MeanSlowdown),
        Some((1.0 + 13.0 / 11.0) / 2.0)
    );
}
