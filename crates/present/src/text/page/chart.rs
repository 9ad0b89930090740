//! The words in and around a Gantt chart.

use lockstep_coflow::explore::Side;

use crate::text::Lang;
use crate::text::coflow::CIRCUIT;
use crate::text::number::{brief, percent, times};
use crate::text::time::{duration, interval};

phrases! {
    GANTT "Gantt chart of the circuits" "Diagrama de Gantt de los circuitos";
    ROWS "Rows" "Filas";
    INGRESS "Ingress" "Entrada";
    EGRESS "Egress" "Salida";
    TALL "Tall rows" "Filas altas";
    ZOOM_IN "Zoom in (W)" "Acercar (W)";
    ZOOM_OUT "Zoom out (S)" "Alejar (S)";
    SHOW_ALL "Show all (0)" "Ver todo (0)";
    MINIMAP "Whole schedule" "Planificación completa";
    MINIMAP_HINT "Share of ports in use" "Proporción de puertos en uso";

    COLOUR "Colour" "Color";
    TIME "Time" "Tiempo";
    TRACK "Track" "Pista";
    PICKED "Picked for this trace:" "Elegido para esta traza:";
    PICK_AGAIN "Let the page pick" "Que elija la página";
    TRY_LOG "Most coflows end early: try a log axis" "Casi todos acaban pronto: prueba el eje logarítmico";
    BY_PRIORITY "colour is priority" "el color es la prioridad";
    BY_SLOWDOWN "colour is slowdown" "el color es la ralentización";
    BY_COFLOW "each coflow has its own colour" "cada coflujo tiene su color";
    BY_COFLOW_IN_TURN "the coflows take the colours in turn" "los coflujos se turnan los colores";
    LINEAR "time is linear" "el tiempo es lineal";
    NOTHING_TO_FOLD "there is no idle time to fold" "no hay tiempo ocioso que plegar";
    LOGARITHMIC "time is logarithmic, which widens the start" "el tiempo es logarítmico, lo que ensancha el inicio";

    SPANS "Coflows" "Coflujos";
    SPANS_HINT "from release to end, most urgent first, as thick as their weight" "de la llegada al fin, del más urgente al menos, tan gruesos como su peso";
    SPANS_SHORT_HINT "from release to end" "de la llegada al fin";
    SLOWDOWN "Slowdown" "Ralentización";
    SLOWDOWN_HINT "each coflow's time, over the least it could take alone" "el tiempo de cada coflujo, entre el mínimo que tardaría solo";
    SLOWDOWN_SHORT_HINT "against its time alone" "frente a su tiempo solo";
    NONE_SLOWED "No coflow was held up" "Ningún coflujo se retrasó";
    FIRST "first" "primero";
    LAST "last" "último";

    RECONFIGURATION "Reconfiguration" "Reconfiguración";
    TRANSFER "Transfer" "Transferencia";
    COLOUR_BY_COFLOW "Colour by coflow" "Color por coflujo";
    MOST_URGENT "Most urgent" "Más urgente";
    LEAST_URGENT "least" "menos";
    FOLDED "Idle time, folded" "Tiempo ocioso, plegado";
    AHEAD "Ahead of its last flow" "Antes de su último flujo";
    LESS_URGENT "Less urgent" "Menos urgente";
    VIOLATION "Violation" "Infracción";
    RELEASED "Released" "Llega";
    WAITING "Waiting" "Espera";
    SERVED "Served" "Atendido";
    DONE "Done" "Termina";
    ALONE "Alone, at least" "Solo, al menos";

    SCATTER "Each coflow's time on the two sides" "El tiempo de cada coflujo en los dos lados";
    ON_THE_LEFT "time on the left" "tiempo a la izquierda";
    ON_THE_RIGHT "time on the right" "tiempo a la derecha";
    SOONER_ON_THE_LEFT "sooner on the left" "antes a la izquierda";
    SOONER_ON_THE_RIGHT "sooner on the right" "antes a la derecha";
}

/// A clause, for a schedule of length `whole` in which some coflow is under way for `busy_share`.
pub(crate) fn idle_is_folded(busy_share: f64, whole: f64, lang: Lang) -> String {
    let busy = percent(busy_share, lang);
    let whole = duration(whole, lang);
    say!(
        lang,
        "idle time is folded, so the axis is uneven: the network is busy for {busy} of {whole}",
        "el tiempo ocioso está plegado y el eje es desigual: la red trabaja el {busy} de {whole}"
    )
}

pub(crate) fn idle_for(time: f64, lang: Lang) -> String {
    let time = duration(time, lang);
    say!(lang, "idle for {time}", "{time} ociosa")
}

pub(crate) fn least_slowdown(lang: Lang) -> String {
    format!("{} {}", SLOWDOWN.of(lang), times(1.0, lang))
}

pub(crate) fn or_more(slowdown: f64, lang: Lang) -> String {
    let slowdown = times(slowdown, lang);
    say!(lang, "{slowdown} or more", "{slowdown} o más")
}

pub(crate) fn core_facts(rate: f64, circuits: usize, lang: Lang) -> String {
    let rate = brief(rate, lang);
    let circuits = CIRCUIT.counted(circuits as u64, lang);
    format!("{rate} MB/ms · {circuits}")
}

/// A circuit's other port, as seen from a row of `side`.
pub(crate) fn towards(side: Side, label: &str) -> String {
    match side {
        Side::Ingress => format!("→ {label}"),
        Side::Egress => format!("← {label}"),
    }
}

/// How to read the name on a circuit in a row of `side`.
pub(crate) fn key_to_names(side: Side, lang: Lang) -> String {
    match side {
        Side::Ingress => say!(lang, "names: coflow → egress", "nombres: coflujo → salida"),
        Side::Egress => say!(
            lang,
            "names: coflow ← ingress",
            "nombres: coflujo ← entrada"
        ),
    }
}

pub fn showing(from: f64, to: f64, lang: Lang) -> String {
    let interval = interval(from, to, lang);
    say!(lang, "Showing {interval}", "Se ve {interval}")
}
