//! The step-by-step scheduling page, its examples and its figures.

use lockstep_coflow::job::decisions::{MOST_COFLOWS, MOST_PORTS};
use lockstep_coflow::observer::MOST_NARRATED_FLOWS;

use crate::text::Lang;
use crate::text::number::brief;

phrases! {
    TITLE "Scheduling coflows" "Planificar coflujos";
    EXAMPLE "Example" "Ejemplo";
    OWN "Your own" "El tuyo";
    EDIT "Demand in MB: ingress down, egress across" "Demanda en MB: entradas en filas, salidas en columnas";
    RELEASE "Release" "Llegada";
    ADD_COFLOW "Add a coflow" "Añadir un coflujo";
    ADD_PORT "Add a port" "Añadir un puerto";
    REMOVE "Remove this coflow" "Quitar este coflujo";
    OPEN_IN_EXPLORER "Open in the explorer" "Abrir en el explorador";
    LEGEND "A dark badge is a flow's core. A dashed flow is waiting." "La etiqueta oscura es el núcleo del flujo. Un flujo con borde discontinuo está esperando.";
    LOADS_TITLE "Each port's two loads, in ms: volume / R, solid, and flows · δ / K, striped" "Las dos cargas de cada puerto, en ms: volumen / R, liso, y flujos · δ / K, rayado";
    BOUNDS_TITLE "Each core's bound, in ms: so far, solid, and with this flow, striped" "La cota de cada núcleo, en ms: hasta ahora, liso, y con este flujo, rayado";

    THREE_STAGES "The three stages" "Las tres etapas";
    THREE_STAGES_NOTE "Order the coflows, give each flow a core, then dispatch each core's circuits. The paper's last stage can be read in two ways; try both."
        "Ordenar los coflujos, dar un núcleo a cada flujo y despachar los circuitos de cada núcleo. La última etapa del artículo admite dos lecturas; prueba ambas.";
    ALL_STOP "All-stop against not-all-stop" "Parada total frente a parada parcial";
    ALL_STOP_NOTE "An all-stop switch halts every port to change any circuit, so short flows wait for the long one. When only the ports concerned stop, they pass beside it."
        "Un conmutador de parada total detiene todos los puertos para cambiar un circuito, y los flujos cortos esperan al largo. Si solo paran los puertos afectados, pasan a su lado.";
    DELTA_MATTERS "Why δ matters to assignment" "Por qué δ importa al asignar";
    DELTA_MATTERS_NOTE "Small flows cost almost only their reconfiguration. Counting volume alone piles them on the fast core, where each pays δ in turn."
        "Los flujos pequeños casi solo cuestan su reconfiguración. Contar solo el volumen los amontona en el núcleo rápido, donde cada uno paga δ por turno.";
    INVERSION "Priority inversion" "Inversión de prioridad";
    INVERSION_NOTE "Greedy never leaves a port idle, so the long, unimportant flow takes an egress just before the urgent coflow needs it. Reserving ports in order cures that."
        "El despacho voraz nunca deja un puerto ocioso, y el flujo largo y poco importante ocupa una salida justo antes de que la necesite el coflujo urgente. Reservar los puertos en orden lo evita.";
}

pub fn too_large(lang: Lang) -> String {
    say!(
        lang,
        "Step by step takes up to {MOST_COFLOWS} coflows and {MOST_NARRATED_FLOWS} flows on {MOST_PORTS} ports a side. Use a smaller trace, or the explorer.",
        "El paso a paso admite hasta {MOST_COFLOWS} coflujos y {MOST_NARRATED_FLOWS} flujos con {MOST_PORTS} puertos por lado. Usa una traza menor, o el explorador."
    )
}

pub(crate) fn bounds_so_far(delta: f64, lang: Lang) -> String {
    let delta = brief(delta, lang);
    say!(
        lang,
        "Each core's bound so far, in ms, and its rate; δ = {delta} ms",
        "La cota de cada núcleo hasta ahora, en ms, y su velocidad; δ = {delta} ms"
    )
}

pub(crate) fn weight_and_release(weight: f64, release: f64, lang: Lang) -> String {
    let weight = brief(weight, lang);
    if release == 0.0 {
        say!(lang, "weight {weight}", "peso {weight}")
    } else {
        let time = brief(release, lang);
        say!(
            lang,
            "weight {weight}, at {time}",
            "peso {weight}, en {time}"
        )
    }
}
