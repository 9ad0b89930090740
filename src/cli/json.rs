//! The JSON that the coflow commands print. A field that is here stays here.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::choice::Format;
use lockstep_coflow::export::TrialRow;
use lockstep_coflow::job::schedule::{Outcome, Score};
use lockstep_coflow::job::source::Inspection;
use lockstep_coflow::job::verify::{Verdict, Violation};
use lockstep_coflow::lp::Solution;
use lockstep_coflow::settings::{Scope, Setting, Settings};
use lockstep_coflow::trace::Trace;
use lockstep_coflow::verify::Side;
use lockstep_common::Named;
use lockstep_common::setting::Kind;
use lockstep_present::text::{Lang, Worded};
use serde_json::{Map, Value, json};

pub(super) fn inspection(inspection: &Inspection, lang: Lang) -> Value {
    let summary = &inspection.summary;
    json!({
        "format": inspection.format.map_or("sample", Format::id),
        "coflows": summary.coflows,
        "flows": summary.flows,
        "volume": summary.volume,
        "total_weight": summary.total_weight,
        "last_release": summary.last_release,
        "ingress_ports": summary.ingress_ports,
        "egress_ports": summary.egress_ports,
        "notes": notes(inspection, lang),
    })
}

pub(super) fn outcome(outcome: &Outcome, bound: &Bound, lang: Lang) -> Value {
    let mut object = json!({
        "settings": settings(&outcome.settings, Scope::Method),
        "knowledge": outcome.settings.method.knowledge().id(),
        "coflows": outcome.workload.coflows.len(),
        "flows": outcome.workload.flows.len(),
        "circuits": outcome.circuits.len(),
        "notes": notes(&outcome.inspection, lang),
    });
    add_score(&mut object, &outcome.workload, &outcome.score, bound);
    add_origin(&mut object, &outcome.inspection);
    object
}

pub(super) fn verdict(verdict: &Verdict, bound: Option<&Bound>, lang: Lang) -> Value {
    let violations = verdict.violations.iter();
    let violations: Vec<_> = violations.map(|found| violation(found, lang)).collect();

    let mut object = json!({
        "settings": settings(&verdict.settings, Scope::Network),
        "coflows": verdict.workload.coflows.len(),
        "flows": verdict.workload.flows.len(),
        "circuits": verdict.circuits.len(),
        "notes": notes(&verdict.inspection, lang),
        "verified": false,
        "violation_count": verdict.violation_count,
        "violations": violations,
    });
    if let Some((score, bound)) = verdict.score.as_ref().zip(bound) {
        add_score(&mut object, &verdict.workload, score, bound);
    }
    add_origin(&mut object, &verdict.inspection);
    object
}

/// A row of a sweep, with the columns of its CSV table.
pub(super) fn trial(titles: &[String], row: TrialRow) -> Value {
    titles
        .iter()
        .map(String::as_str)
        .zip(row)
        .map(|(title, text)| match title {
            // These may happen to have only digits.
            "method" | "command" | "trace" | "trace_sha256" if !text.is_empty() => {
                (title, Value::String(text))
            }
            _ => (title, scalar(text)),
        })
        .collect()
}

/// Numbers and switches become JSON's own, and what is empty becomes null.
fn scalar(text: String) -> Value {
    if text.is_empty() {
        return Value::Null;
    }
    serde_json::from_str(&text).unwrap_or(Value::String(text))
}

/// What made the result, and from what.
fn add_origin(object: &mut Value, inspection: &Inspection) {
    object["version"] = lockstep_coflow::VERSION.into();
    object["trace_sha256"] = inspection.sha256.clone().into();
}

fn notes(inspection: &Inspection, lang: Lang) -> Vec<String> {
    let notes = inspection.notes.iter();
    notes.map(|note| note.words(lang)).collect()
}

/// Those up to `scope`, named as the flags are.
fn settings(given: &Settings, scope: Scope) -> Value {
    // The stages that ran are stated, whether or not a flag chose them.
    let mut settings = given.clone();
    if let Ok(stages) = given.stages() {
        settings.order = given.method.has_stages().then_some(stages.order);
        settings.assign = stages.placement.assign();
        settings.dispatch = stages.placement.dispatch();
    }

    let field = |setting: Setting| {
        let text = settings.text(setting);
        let value = match setting.kind() {
            Kind::Numbers => {
                let numbers = text.split(',').flat_map(str::parse::<f64>);
                numbers.collect()
            }
            _ => scalar(text),
        };
        (setting.id(), value)
    };
    Setting::up_to(scope).map(field).collect()
}

fn add_score(object: &mut Value, workload: &Trace, score: &Score, bound: &Bound) {
    let Score {
        priorities,
        lps,
        accounts,
        report,
    } = score;
    let label_of = |coflow: usize| workload.coflows[coflow].label.clone();

    let order = priorities.order.iter();
    let order: Vec<_> = order.map(|&coflow| label_of(coflow as usize)).collect();
    let by_coflow = |figure: &dyn Fn(usize) -> f64| -> Map<String, Value> {
        (0..accounts.len())
            .map(|coflow| (label_of(coflow), figure(coflow).into()))
            .collect()
    };
    let spent: Value = report.spent.reported().into_iter().collect();

    let figures = json!({
        "order": order,
        "completion": by_coflow(&|coflow| report.completions[coflow]),
        "alone": by_coflow(&|coflow| accounts[coflow].alone),
        "slowdown": by_coflow(&|coflow| accounts[coflow].slowdown()),
        "weighted_completion": report.weighted_completion,
        "weighted_cct": report.weighted_cct,
        "mean": report.mean,
        "p95": report.p95,
        "p99": report.p99,
        "makespan": report.makespan,
        "lp": lps.paper.as_ref().map(lp),
        "tightened_lp": score.tightened_lp(Some(bound)).map(lp),
        "bssi_bound": bound.primal_dual,
        "isolation_bound": bound.isolation,
        "lower_bound": bound.objective,
        "ratio": bound.ratio(report),
        "cct_lower_bound": bound.cct,
        "cct_ratio": bound.cct_ratio(report),
        "spent": spent,
        "ratio_to_lp": report.ratio_to_lp,
        "published_factor": report.published_factor,
        "cores": report.cores,
        "prefix": {"bound": report.prefix_bounds, "completion": report.prefix_completions},
        "verified": true,
    });

    // A figure that this run does not have is left out.
    if let (Value::Object(object), Value::Object(figures)) = (object, figures) {
        object.extend(figures.into_iter().filter(|(_, value)| !value.is_null()));
    }
}

fn lp(solution: &Solution) -> Value {
    json!({
        "lower": solution.lower,
        "upper": solution.upper,
        "solver": solution.solver.id(),
        "iterations": solution.iterations,
        "capped": solution.is_capped,
    })
}

fn violation(violation: &Violation, lang: Lang) -> Value {
    let [coflow, ingress, egress] = match &violation.labels {
        Some(labels) => labels.each_ref().map(Some),
        None => [None; 3],
    };
    let (side, port) = violation.port().unzip();
    let side = side.map(|side| match side {
        Side::Ingress => "ingress",
        Side::Egress => "egress",
    });

    json!({
        "kind": violation.kind(),
        "lines": violation.lines,
        "coflow": coflow,
        "src": ingress,
        "dst": egress,
        "core": violation.core.map(|core| core + 1),
        "side": side,
        "port": port,
        "time": violation.time,
        "text": violation.words(lang),
    })
}
