//! A sentence for each of the scheduler's decisions.

use lockstep_coflow::choice::{Assign, Dispatch, Order, Placement};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Blocked, Event, PortLoad};
use lockstep_coflow::settings::Setting;

use super::nouns::{COFLOW, CORE, FLOW};
use super::settings::label as setting_label;
use crate::text::number::{brief, fixed};
use crate::text::sorting::wording::and_list;
use crate::text::spans::{Marked, literal};
use crate::text::{Lang, Worded};

const MOST_LABEL_LETTERS: usize = 16;
const RATIO_DECIMALS: usize = 2;
// A longer list ends in "and so many more".
const MOST_COFLOWS_LISTED: usize = 8;
const MOST_BOUNDS_LISTED: usize = 5;
const MOST_FLOWS_LISTED: usize = 3;

pub fn phase(decisions: &Decisions, step: usize, lang: Lang) -> String {
    match decisions.event(step) {
        Some(Event::Loads { .. } | Event::Ordered { .. }) => say!(lang, "1 Order", "1 Ordenar"),
        Some(Event::Assigned { .. }) => say!(lang, "2 Assign", "2 Asignar"),
        Some(_) => say!(lang, "3 Dispatch", "3 Despachar"),
        None => say!(lang, "End", "Fin"),
    }
}

/// A label from the trace, cut short and with nothing in it that would be read as a mark.
fn label(text: &str) -> String {
    let kept: String = text.chars().take(MOST_LABEL_LETTERS).collect();
    literal(&kept)
}

fn coflow_name(decisions: &Decisions, coflow: u32) -> String {
    label(decisions.timeline().label_of(coflow as usize))
}

pub(crate) fn flow_name(decisions: &Decisions, flow: u32) -> String {
    let workload = &decisions.timeline().workload;
    let flow = workload.flows[flow as usize];

    let coflow = label(&workload.coflows[flow.coflow as usize].label);
    let ingress = label(&workload.ingress[usize::from(flow.ingress)]);
    let egress = label(&workload.egress[usize::from(flow.egress)]);
    format!("{coflow}\u{a0}{ingress}→{egress}")
}

pub fn sentence(decisions: &Decisions, step: usize, lang: Lang) -> Marked {
    let text = match decisions.event(step) {
        None if step == 0 => introduction(decisions, lang),
        None => conclusion(decisions, lang),
        Some(Event::Loads { coflow, ports }) => loads(decisions, *coflow, ports, lang),
        Some(Event::Ordered { order, .. }) => ordered(decisions, order, lang),
        Some(Event::Assigned {
            flow,
            core,
            bounds_with_flow,
            ..
        }) => assigned(decisions, *flow, *core, bounds_with_flow, lang),
        Some(Event::Dispatched {
            core,
            time,
            started,
            blocked,
            ..
        }) => dispatched(decisions, *core, *time, started, blocked, lang),
        Some(Event::Booked {
            flow,
            core,
            start,
            end,
            after,
        }) => {
            let flow = flow_name(decisions, *flow);
            let core = core + 1;
            let start = brief(*start, lang);
            let end = brief(*end, lang);
            let why = reason_for_booking(decisions, after, lang);
            say!(
                lang,
                "^{flow}^ books core {core} *from {start} to {end} ms*, {why}.",
                "^{flow}^ reserva el núcleo {core} *de {start} a {end} ms*, {why}."
            )
        }
    };
    Marked(text)
}

fn introduction(decisions: &Decisions, lang: Lang) -> String {
    let summary = &decisions.explored.summary;
    let network = &decisions.timeline().network;

    let coflows = COFLOW.counted(summary.coflows, lang);
    let flows = FLOW.counted(summary.flows, lang);
    let cores = CORE.counted(network.cores() as u64, lang);
    let delta = brief(network.delta, lang);
    say!(
        lang,
        "The input: *{coflows}* with {flows}, for {cores}; every circuit holds its two ports for ^δ = {delta} ms^ before it sends.",
        "La entrada: *{coflows}* con {flows}, para {cores}; cada circuito ocupa sus dos puertos ^δ = {delta} ms^ antes de transmitir."
    )
}

fn conclusion(decisions: &Decisions, lang: Lang) -> String {
    let explored = &decisions.explored;
    let [total, bound, ratio] = match explored.report().zip(explored.bound.as_ref()) {
        Some((report, bound)) => [
            report.weighted_completion,
            bound.objective,
            bound.ratio(report),
        ],
        None => [0.0; 3],
    };

    let total = brief(total, lang);
    let bound = brief(bound, lang);
    let ratio = fixed(ratio, RATIO_DECIMALS, lang);
    say!(
        lang,
        "Each coflow ends with its last circuit: the ^weighted completion^ is *{total} ms*, {ratio} times the lower bound of {bound}.",
        "Cada coflujo acaba con su último circuito: la ^finalización ponderada^ es *{total} ms*, {ratio} veces la cota inferior de {bound}."
    )
}

fn loads(decisions: &Decisions, coflow: u32, ports: &[PortLoad], lang: Lang) -> String {
    // Reversed, because `max_by` gives the last of equals.
    let busiest = ports
        .iter()
        .rev()
        .max_by(|a, b| a.volume.total_cmp(&b.volume));
    let (port, volume) = busiest.map_or((0, 0.0), |load| (load.port, load.volume));
    let total_rate = decisions.timeline().network.total_rate();

    let coflow = coflow_name(decisions, coflow);
    let port = port_name(decisions, port.into(), lang);
    let time = brief(volume / total_rate, lang);
    let volume = brief(volume, lang);
    say!(
        lang,
        "^Coflow {coflow}^ loads {port} most, with {volume} MB, so even on all cores at once it needs *{time} ms* there.",
        "El ^coflujo {coflow}^ carga sobre todo {port}, con {volume} MB: aun con todos los núcleos a la vez necesita allí *{time} ms*."
    )
}

/// The egress ports are numbered on from the ingress ports.
fn port_name(decisions: &Decisions, number: usize, lang: Lang) -> String {
    let workload = &decisions.timeline().workload;
    let (side, name) = match number.checked_sub(workload.ingress.len()) {
        None => (
            lang.pick("ingress", "la entrada"),
            &workload.ingress[number],
        ),
        Some(port) => (lang.pick("egress", "la salida"), &workload.egress[port]),
    };
    format!("{side} {}", label(name))
}

fn ordered(decisions: &Decisions, order: &[u32], lang: Lang) -> String {
    let names: Vec<_> = order
        .iter()
        .map(|&coflow| coflow_name(decisions, coflow))
        .collect();
    let order = and_list(&names, MOST_COFLOWS_LISTED, lang);

    let value_and_unit = order_value(decisions.order_rule(), lang);
    let value = value_and_unit.split(',').next().unwrap_or_default();
    say!(
        lang,
        "The coflows are ^ordered by {value}^, which gives every flow its priority: *{order}*.",
        "Los coflujos se ^ordenan por {value}^, lo que da su prioridad a cada flujo: *{order}*."
    )
}

/// What a rule orders the coflows by. Its unit, if it has one, follows a comma.
pub(crate) fn order_value(rule: Order, lang: Lang) -> &'static str {
    match rule {
        Order::Lp => lang.pick(
            "completion time in the LP, ms",
            "instante de finalización en el PL, ms",
        ),
        Order::Wspt => lang.pick("weight over time alone", "peso entre tiempo en solitario"),
        Order::Sebf => lang.pick("largest port volume, MB", "mayor volumen en un puerto, MB"),
        Order::Fifo => lang.pick("release time, ms", "instante de llegada, ms"),
        Order::Bssi => lang.pick(
            "place by the primal-dual rule",
            "puesto según la regla primal-dual",
        ),
    }
}

fn assigned(decisions: &Decisions, flow: u32, core: u8, bounds: &[f64], lang: Lang) -> String {
    let how = match decisions.placement() {
        Placement::Circuits(Assign::LoadOnly, _) => {
            lang.pick(", with δ left out", ", sin contar δ")
        }
        _ => "",
    };

    let least_bound = bounds[usize::from(core)];
    let is_tied = bounds.iter().filter(|&&bound| bound == least_bound).count() > 1;
    let least = if is_tied {
        lang.pick("the first of the least", "al primero de los menores")
    } else {
        lang.pick("the least", "al menor")
    };

    let flow = flow_name(decisions, flow);
    let core = core + 1;
    let bounds: Vec<_> = bounds.iter().map(|&bound| brief(bound, lang)).collect();
    let bounds = and_list(&bounds, MOST_BOUNDS_LISTED, lang);
    say!(
        lang,
        "With ^{flow}^ added, each core's busiest port would need {bounds} ms{how}, so it goes to {least}: *core {core}*.",
        "Con ^{flow}^, el puerto más cargado de cada núcleo necesitaría {bounds} ms{how}, así que va {least}: *el núcleo {core}*."
    )
}

fn dispatched(
    decisions: &Decisions,
    core: u8,
    time: f64,
    started: &[u32],
    blocked: &[Blocked],
    lang: Lang,
) -> String {
    let core = core + 1;
    let time = brief(time, lang);
    let starts = starting(decisions, started, lang);
    let waits = match blocked.first() {
        Some(first) => waiting(decisions, first, lang),
        None => String::new(),
    };
    say!(
        lang,
        "On ^core {core} at {time} ms^, {starts}{waits}.",
        "En el ^núcleo {core}, a los {time} ms^, {starts}{waits}."
    )
}

fn starting(decisions: &Decisions, started: &[u32], lang: Lang) -> String {
    let names: Vec<_> = started
        .iter()
        .map(|&flow| flow_name(decisions, flow))
        .collect();
    let names = and_list(&names, MOST_FLOWS_LISTED, lang);

    match started.len() {
        0 => say!(lang, "*nothing can start*", "*nada puede empezar*"),
        1 => say!(
            lang,
            "*{names}* starts, as both its ports are free",
            "empieza *{names}*, con sus dos puertos libres"
        ),
        _ => say!(
            lang,
            "*{names}* start, as their ports are free",
            "empiezan *{names}*, con sus puertos libres"
        ),
    }
}

fn waiting(decisions: &Decisions, blocked: &Blocked, lang: Lang) -> String {
    let flow = flow_name(decisions, blocked.flow);
    let (port, holder) = match (blocked.ingress_held_by, blocked.egress_held_by) {
        (Some(holder), _) => (lang.pick("ingress", "entrada"), holder),
        (None, Some(holder)) => (lang.pick("egress", "salida"), holder),
        (None, None) => {
            return say!(
                lang,
                "; {flow} waits for its coflow's turn",
                "; {flow} espera el turno de su coflujo"
            );
        }
    };

    let timeline = decisions.timeline();
    let rank = |flow: u32| {
        let coflow = timeline.workload.flows[flow as usize].coflow;
        timeline.rank[coflow as usize]
    };
    let urgency = if rank(holder) > rank(blocked.flow) {
        lang.pick(", which is less urgent", ", que es menos urgente")
    } else {
        ""
    };

    let holder = flow_name(decisions, holder);
    say!(
        lang,
        "; {flow} waits, its {port} held by {holder}{urgency}",
        "; {flow} espera: ocupa su {port} {holder}{urgency}"
    )
}

/// `after` are the flows whose circuits end on its ports as it starts.
fn reason_for_booking(decisions: &Decisions, after: &[u32], lang: Lang) -> String {
    match (decisions.placement(), after.first()) {
        (Placement::Circuits(_, Dispatch::Bvn), _) => say!(
            lang,
            "in a matching for which the whole core stops",
            "en un emparejamiento por el que se detiene todo el núcleo"
        ),
        (Placement::EarliestFinish, _) => say!(
            lang,
            "in the best arrangement that the search found",
            "en la mejor disposición que halló la búsqueda"
        ),
        (Placement::Online(_), None) => say!(
            lang,
            "going only by the coflows that have arrived",
            "atendiendo solo a los coflujos que ya han llegado"
        ),
        (_, Some(&other)) => {
            let other = flow_name(decisions, other);
            say!(
                lang,
                "as soon as {other} frees a port",
                "en cuanto {other} libera un puerto"
            )
        }
        (_, None) => say!(
            lang,
            "as both its ports are free from its release",
            "pues sus dos puertos están libres desde su llegada"
        ),
    }
}

/// The rule of each stage, and δ, in a line.
pub fn rules_in_use(decisions: &Decisions, lang: Lang) -> String {
    let placement = decisions.placement();
    let rules = [
        (Setting::Order, Some(decisions.order_rule().words(lang))),
        (
            Setting::Assign,
            placement.assign().map(|rule| rule.words(lang)),
        ),
        (
            Setting::Dispatch,
            placement.dispatch().map(|rule| rule.words(lang)),
        ),
        (
            Setting::Delta,
            Some(format!(
                "{} ms",
                brief(decisions.timeline().network.delta, lang)
            )),
        ),
    ];
    let stated = |(setting, rule): (Setting, Option<String>)| {
        Some(format!("{}: {}", setting_label(setting).of(lang), rule?))
    };
    let rules: Vec<_> = rules.into_iter().filter_map(stated).collect();
    rules.join(" · ")
}
