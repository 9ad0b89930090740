//! What an outside method is told, and how its answer becomes a verified schedule.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::schedule::{Outcome, ScheduleRequest, schedule_loaded};
use super::source::Loaded;
use super::verify::{Refused, VerifyRequest, verify_loaded};
use crate::given::{core_of, order_of};
use crate::label::guarded;
use crate::network::Network;
use crate::observer::Progress;
use crate::refusal::{OwnFault, Refusal};
use crate::settings::Setting;
use crate::trace::{Flow, Trace};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    order: Option<Vec<Label>>,
    /// By coflow and flow, as they were told.
    cores: Option<Vec<Vec<f64>>>,
    assign: Option<String>,
    dispatch: Option<String>,
    circuits: Option<Vec<Circuit>>,
}

#[derive(Deserialize, Serialize)]
struct Circuit {
    coflow: Label,
    src: Label,
    dst: Label,
    core: u32,
    start: f64,
    end: f64,
    size: f64,
}

/// A program may well have turned "17" into 17.
#[derive(Deserialize, Serialize)]
#[serde(from = "Value")]
struct Label(String);

impl From<Value> for Label {
    fn from(value: Value) -> Self {
        Label(
            value
                .as_str()
                .map_or_else(|| value.to_string(), String::from),
        )
    }
}

pub(super) fn schedule(
    loaded: &Loaded,
    mut request: ScheduleRequest,
    ask: impl FnOnce(&[u8]) -> Result<Vec<u8>, Refusal>,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let trace = loaded.clone().shaped(&request.settings)?.trace;
    let network = request.settings.network();
    let printed = ask(instance(&trace, &network).as_bytes())?;
    let answer: Answer = serde_json::from_slice(&printed).map_err(not_an_answer)?;

    let labels = match (answer.order, answer.circuits) {
        (Some(labels), None) => labels,
        (None, Some(circuits)) => return verified(loaded, circuits, request, on_progress),
        _ => return Err(not_an_answer("")),
    };
    request.given.order = Some(order_of(
        labels.iter().map(|Label(label)| (None, &label[..])),
        &trace,
    )?);
    request.given.cores = answer
        .cores
        .map(|lists| cores_by_flow(&lists, &trace, &network))
        .transpose()?;
    for (stage, rule) in [
        (Setting::Assign, answer.assign),
        (Setting::Dispatch, answer.dispatch),
    ] {
        request.settings.set(stage, &rule.unwrap_or_default())?;
    }
    schedule_loaded(loaded.clone(), request, on_progress)
}

fn not_an_answer(detail: impl ToString) -> Refusal {
    OwnFault::NotAnAnswer.quoting(&detail.to_string())
}

/// A coflow at a time, since a tree of all the flows would take far more memory than their text.
/// As JSON.
pub fn instance(trace: &Trace, network: &Network) -> String {
    let flow = |flow: &Flow| {
        let src = &trace.ingress[usize::from(flow.ingress)];
        let dst = &trace.egress[usize::from(flow.egress)];
        json!({ "src": src, "dst": dst, "size": flow.size })
    };
    let coflows = trace.coflows.iter().map(|coflow| {
        let flows = Vec::from_iter(trace.flows[coflow.flows.clone()].iter().map(flow));
        json!({ "id": coflow.label, "weight": coflow.weight, "release": coflow.release, "flows": flows }).to_string()
    });

    let rates = json!(network.rates);
    let delta = json!(network.delta);
    let coflows = Vec::from_iter(coflows).join(",");
    format!(r#"{{"rates":{rates},"delta":{delta},"coflows":[{coflows}]}}"#)
}

fn cores_by_flow(lists: &[Vec<f64>], trace: &Trace, network: &Network) -> Result<Vec<u8>, Refusal> {
    let lengths = trace.coflows.iter().map(|coflow| coflow.flows.len());
    if !lists.iter().map(Vec::len).eq(lengths) {
        return Err(OwnFault::WrongLength.quoting("cores"));
    }
    let core = |&number: &f64| {
        core_of(number, network.cores())
            .map_err(|cause| Refusal::quoting(&number.to_string(), cause))
    };
    lists.iter().flatten().map(core).collect()
}

/// By way of a circuits file, so that it is held to exactly what `verify` asks.
fn verified(
    loaded: &Loaded,
    circuits: Vec<Circuit>,
    ScheduleRequest {
        settings,
        limits,
        solved,
        ..
    }: ScheduleRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for mut circuit in circuits {
        for Label(label) in [&mut circuit.coflow, &mut circuit.src, &mut circuit.dst] {
            *label = guarded(label).into();
        }
        table.serialize(circuit).map_err(not_an_answer)?;
    }
    let file = table.into_inner().map_err(not_an_answer)?;

    let request = VerifyRequest {
        settings,
        limits,
        allow_cuts: false,
        solved,
    };
    let verdict = verify_loaded(loaded.clone(), &file, request, on_progress)
        .map_err(|(Refused::Trace(refusal) | Refused::Circuits(refusal))| refusal)?;
    let violations = verdict.violation_count;
    Ok(Outcome {
        given_stages: Vec::new(),
        score: verdict
            .score
            .ok_or(OwnFault::Illegal { violations }.quoting(""))?,
        settings: verdict.settings,
        inspection: verdict.inspection,
        workload: verdict.workload,
        circuits: verdict.circuits,
        events: Vec::new(),
        solved: verdict.solved,
    })
}
