//! The JSON that the coflow commands print. A field that is here stays here.

use serde_json::{Map, Value, json};

use crate::coflow::choice::{Format, Placement};
use crate::coflow::lp::Solution;
use crate::coflow::metrics::Report;
use crate::coflow::order::Ordering;
use crate::coflow::settings::Settings;
use crate::coflow::trace::Trace;
use crate::coflow::verify::{Fault, Side};
use crate::job::source::Inspection;
use crate::job::verify::Violation;
use crate::text::{Lang, Worded};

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

fn notes(inspection: &Inspection, lang: Lang) -> Vec<String> {
    inspection.notes.iter().map(|note| note.words(lang)).collect()
}

/// Numbers and switches become JSON's own, and what is empty becomes null.
pub(super) fn typed_object(pairs: Vec<(&str, String)>) -> Value {
    let typed = |(name, value): (&str, String)| {
        let typed = serde_json::from_str(&value).unwrap_or(if value.is_empty() { Value::Null } else { value.into() });
        (name.to_owned(), typed)
    };
    Value::Object(pairs.into_iter().map(typed).collect())
}

/// Named as the flags are, with the stages that ran.
fn settings(settings: &Settings) -> Value {
    let mut object = typed_object(settings.all_pairs());
    object["rates"] = json!(settings.rates);
    if let Ok((order, placement)) = settings.stages() {
        object["order"] = order.id().into();
        if let Placement::Circuits(assign, _) | Placement::Packets(assign) = placement {
            object["assign"] = assign.id().into();
        }
        if let Placement::Circuits(_, dispatch) = placement {
            object["dispatch"] = dispatch.id().into();
        }
    }
    object
}

/// What `schedule` and `verify` both begin with.
pub(super) fn run(used: &Settings, workload: &Trace, inspection: &Inspection, circuits: usize, lang: Lang) -> Value {
    json!({
        "settings": settings(used),
        "coflows": workload.coflows.len(),
        "flows": workload.flows.len(),
        "circuits": circuits,
        "notes": notes(inspection, lang),
    })
}

pub(super) fn add_figures(object: &mut Value, workload: &Trace, ordering: &Ordering, report: &Report) {
    let label = |coflow: usize| workload.coflows[coflow].label.clone();
    let completion: Map<String, Value> =
        report.completions.iter().enumerate().map(|(coflow, &time)| (label(coflow), time.into())).collect();
    let lp = |lp: &Solution| json!({"lower": lp.lower, "upper": lp.upper, "solver": lp.solver.id(), "iterations": lp.iterations});
    let figures = json!({
        "order": ordering.order.iter().map(|&coflow| label(coflow as usize)).collect::<Vec<_>>(),
        "completion": completion,
        "weighted_completion": report.weighted_completion,
        "weighted_cct": report.weighted_cct,
        "mean": report.mean,
        "p95": report.p95,
        "p99": report.p99,
        "makespan": report.makespan,
        "lp": ordering.lp.as_ref().map(lp),
        "tightened_lp": ordering.tightened_lp.as_ref().map(lp),
        "bssi_bound": ordering.bssi_bound,
        "isolation_bound": ordering.isolation_bound,
        "lower_bound": report.lower_bound,
        "ratio": report.ratio,
        "ratio_to_lp": report.ratio_to_lp,
        "published_factor": report.published_factor,
        "cores": report.cores,
        "prefix": {"bound": report.prefix_bounds, "completion": report.prefix_completions},
        "verified": true,
    });
    if let (Value::Object(object), Value::Object(figures)) = (object, figures) {
        object.extend(figures.into_iter().filter(|(_, value)| !value.is_null()));
    }
}

pub(super) fn violation(violation: &Violation, lang: Lang) -> Value {
    let kind = match violation.fault {
        Fault::Overlap { .. } => "overlap",
        Fault::BeforeRelease { .. } => "before-release",
        Fault::WrongDuration { .. } => "wrong-duration",
        Fault::NoData { .. } => "no-data",
        Fault::NoSuchFlow { .. } => "no-such-flow",
        Fault::TwoCores { .. } => "two-cores",
        Fault::Cut { .. } => "cut",
        Fault::WrongVolume { .. } => "wrong-volume",
        Fault::Unknown { .. } => "unknown-label",
    };
    let label = |place: usize| violation.labels.as_ref().map(|labels| &labels[place]);
    json!({
        "kind": kind,
        "lines": violation.lines,
        "coflow": label(0),
        "src": label(1),
        "dst": label(2),
        "core": violation.core.map(|core| core + 1),
        "side": violation.port().map(|(side, _)| if side == Side::Ingress { "ingress" } else { "egress" }),
        "port": violation.port().map(|(_, port)| port),
        "time": violation.time,
        "text": violation.words(lang),
    })
}
