//! A sentence for each of the scheduler's decisions.

use crate::text::Lang;
use crate::text::coflow::{COFLOW, CORE, FLOW};
use crate::text::number::{brief, fixed};
use crate::text::page::explain::order_value;
use crate::text::sorting::wording::and_list;
use crate::text::spans::{Marked, literal};
use lockstep_coflow::choice::{Assign, Dispatch, Placement};
use lockstep_coflow::explore::Side;
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Blocked, Event};

pub fn phase(decisions: &Decisions, step: usize, lang: Lang) -> String {
    match decisions.event(step) {
        Some(Event::Loads { .. } | Event::Ordered { .. }) => say!(lang, "1 Order", "1 Ordenar"),
        Some(Event::Assigned { .. }) => say!(lang, "2 Assign", "2 Asignar"),
        Some(_) => say!(lang, "3 Dispatch", "3 Despachar"),
        None => say!(lang, "End", "Fin"),
    }
}

fn label(text: &str) -> String {
    literal(&text.chars().take(16).collect::<String>())
}

pub fn flow_name(decisions: &Decisions, flow: u32) -> String {
    let (workload, flow) = (
        &decisions.timeline().workload,
        decisions.timeline().workload.flows[flow as usize],
    );
    let names = [
        &workload.coflows[flow.coflow as usize].label,
        &workload.ingress[usize::from(flow.ingress)],
        &workload.egress[usize::from(flow.egress)],
    ];
    let [coflow, ingress, egress] = names.map(|name| label(name));
    format!("{coflow}\u{a0}{ingress}→{egress}")
}

pub fn sentence(decisions: &Decisions, step: usize, lang: Lang) -> Marked {
    let (timeline, number) = (decisions.timeline(), |value| brief(value, lang));
    let coflow_name = |coflow: u32| label(timeline.label_of(coflow as usize));
    Marked(match decisions.event(step) {
        None if step == 0 => {
            let (coflows, flows) = (
                COFLOW.counted(decisions.explored.summary.coflows, lang),
                FLOW.counted(decisions.explored.summary.flows, lang),
            );
            let (cores, delta) = (
                CORE.counted(timeline.network.cores() as u64, lang),
                number(timeline.network.delta),
            );
            say!(
                lang,
                "The input: *{coflows}* with {flows}, for {cores}; every circuit holds its two ports for ^δ = {delta} ms^ before it sends.",
                "La entrada: *{coflows}* con {flows}, para {cores}; cada circuito ocupa sus dos puertos ^δ = {delta} ms^ antes de transmitir."
            )
        }
        None => {
            let [total, bound, ratio] = decisions.explored.report().map_or([0.0; 3], |report| {
                [report.weighted_completion, report.lower_bound, report.ratio]
            });
            let (total, bound, ratio) = (number(total), number(bound), fixed(ratio, 2, lang));
            say!(
                lang,
                "Each coflow ends with its last circuit: the ^weighted completion^ is *{total} ms*, {ratio} times the lower bound of {bound}.",
                "Cada coflujo acaba con su último circuito: la ^finalización ponderada^ es *{total} ms*, {ratio} veces la cota inferior de {bound}."
            )
        }
        Some(Event::Loads { coflow, ports }) => {
            let busiest = ports
                .iter()
                .rev()
                .max_by(|a, b| a.volume.total_cmp(&b.volume))
                .map_or((0, 0.0), |load| (usize::from(load.port), load.volume));
            let port = match busiest.0.checked_sub(timeline.workload.ingress.len()) {
                None => {
                    format!(
                        "{} {}",
                        lang.pick("ingress", "la entrada"),
                        label(&timeline.workload.ingress[busiest.0])
                    )
                }
                Some(port) => {
                    format!(
                        "{} {}",
                        lang.pick("egress", "la salida"),
                        label(&timeline.workload.egress[port])
                    )
                }
            };
            let (coflow, volume, time) = (
                coflow_name(*coflow),
                number(busiest.1),
                number(busiest.1 / timeline.network.total_rate()),
            );
            say!(
                lang,
                "^Coflow {coflow}^ loads {port} most, with {volume} MB, so even on all cores at once it needs *{time} ms* there.",
                "El ^coflujo {coflow}^ carga sobre todo {port}, con {volume} MB: aun con todos los núcleos a la vez necesita allí *{time} ms*."
            )
        }
        Some(Event::Ordered { order, .. }) => {
            let (order, value) = (
                and_list(
                    &order
                        .iter()
                        .map(|&coflow| coflow_name(coflow))
                        .collect::<Vec<_>>(),
                    8,
                    lang,
                ),
                order_value(decisions.order_rule(), lang),
            );
            let value = value.split(',').next().unwrap_or_default();
            say!(
                lang,
                "The coflows are ^ordered by {value}^, which gives every flow its priority: *{order}*.",
                "Los coflujos se ^ordenan por {value}^, lo que da su prioridad a cada flujo: *{order}*."
            )
        }
        Some(Event::Assigned {
            flow,
            core,
            bounds_with_flow,
            ..
        }) => {
            let bounds = and_list(
                &bounds_with_flow
                    .iter()
                    .map(|&bound| number(bound))
                    .collect::<Vec<_>>(),
                5,
                lang,
            );
            let ignores_delta = matches!(
                decisions.placement(),
                Placement::Circuits(Assign::LoadOnly, _)
            );
            let (flow, core, how) = (
                flow_name(decisions, *flow),
                core + 1,
                if ignores_delta {
                    lang.pick(", with δ left out", ", sin contar δ")
                } else {
                    ""
                },
            );
            let is_tied = bounds_with_flow
                .iter()
                .filter(|&&bound| bound == bounds_with_flow[usize::from(core) - 1])
                .count()
                > 1;
            let least = if is_tied {
                lang.pick("the first of the least", "al primero de los menores")
            } else {
                lang.pick("the least", "al menor")
            };
            say!(
                lang,
                "With ^{flow}^ added, each core's busiest port would need {bounds} ms{how}, so it goes to {least}: *core {core}*.",
                "Con ^{flow}^, el puerto más cargado de cada núcleo necesitaría {bounds} ms{how}, así que va {least}: *el núcleo {core}*."
            )
        }
        Some(Event::Dispatched {
            core,
            time,
            started,
            blocked,
            ..
        }) => {
            let (core, time) = (core + 1, number(*time));
            let names = and_list(
                &started
                    .iter()
                    .map(|&flow| flow_name(decisions, flow))
                    .collect::<Vec<_>>(),
                3,
                lang,
            );
            let starts = match started.len() {
                0 => say!(lang, "*nothing can start*", "*nada puede empezar*"),
                1 => say!(
                    lang,
                    "*{names}* starts, as both its ports are free",
                    "empieza *{names}*, con sus dos puertos libres"
                ),
                _ => {
                    say!(
                        lang,
                        "*{names}* start, as their ports are free",
                        "empiezan *{names}*, con sus puertos libres"
                    )
                }
            };
            let waits = blocked
                .first()
                .map(|blocked| waiting(decisions, blocked, lang))
                .unwrap_or_default();
            say!(
                lang,
                "On ^core {core} at {time} ms^, {starts}{waits}.",
                "En el ^núcleo {core}, a los {time} ms^, {starts}{waits}."
            )
        }
        Some(Event::Booked {
            flow,
            core,
            start,
            end,
            after,
        }) => {
            let why = match (
                decisions.placement(),
                after.first().map(|&other| flow_name(decisions, other)),
            ) {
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
                (_, Some(other)) => say!(
                    lang,
                    "as soon as {other} frees a port",
                    "en cuanto {other} libera un puerto"
                ),
                _ => say!(
                    lang,
                    "as both its ports are free from its release",
                    "pues sus dos puertos están libres desde su llegada"
                ),
            };
            let (flow, core, start, end) = (
                flow_name(decisions, *flow),
                core + 1,
                number(*start),
                number(*end),
            );
            say!(
                lang,
                "^{flow}^ books core {core} *from {start} to {end} ms*, {why}.",
                "^{flow}^ reserva el núcleo {core} *de {start} a {end} ms*, {why}."
            )
        }
    })
}

fn waiting(decisions: &Decisions, blocked: &Blocked, lang: Lang) -> String {
    let (timeline, flow) = (decisions.timeline(), flow_name(decisions, blocked.flow));
    let holders = [
        (Side::Ingress, blocked.ingress_held_by),
        (Side::Egress, blocked.egress_held_by),
    ];
    let Some((side, holder)) = holders
        .into_iter()
        .find_map(|(side, holder)| Some((side, holder?)))
    else {
        return say!(
            lang,
            "; {flow} waits for its coflow's turn",
            "; {flow} espera el turno de su coflujo"
        );
    };
    let rank = |flow: u32| timeline.rank[timeline.workload.flows[flow as usize].coflow as usize];
    let urgency = if rank(holder) > rank(blocked.flow) {
        lang.pick(", which is less urgent", ", que es menos urgente")
    } else {
        ""
    };
    let (port, holder) = (
        if side == Side::Ingress {
            lang.pick("ingress", "entrada")
        } else {
            lang.pick("egress", "salida")
        },
        flow_name(decisions, holder),
    );
    say!(
        lang,
        "; {flow} waits, its {port} held by {holder}{urgency}",
        "; {flow} espera: ocupa su {port} {holder}{urgency}"
    )
}
