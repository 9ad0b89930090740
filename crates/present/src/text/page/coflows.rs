//! The schedule explorer.

use lockstep_coflow::explore::Side;
use lockstep_coflow::refusal::SessionFault;

use crate::text::coflow::{COFLOW, CORE, FLOW, VIOLATION};
use crate::text::number::{brief, count, times};
use crate::text::time::moment;
use crate::text::{Lang, Worded};

phrases! {
    EXPLORE "Explore" "Explorar";
    EXPLAIN "Step by step" "Paso a paso";
    SAMPLING "Sampling" "Muestreo";
    TRACE "Trace" "Traza";
    OWN_TRACE "Trace in this link" "Traza de este enlace";
    OPEN_FILE "Open a trace or session" "Abrir una traza o sesión";
    PAPER_SETTING "Use the paper's setting" "Usar el ajuste del artículo";
    WHOLE_TRACE "Use the whole trace" "Usar la traza entera";
    COFLOWS "Coflows" "Coflujos";
    ALL "all" "todos";
    NETWORK "Network" "Red";
    ADD_CORE "Add a core" "Añadir un núcleo";
    REMOVE_CORE "Remove the last core" "Quitar el último núcleo";
    METHOD "Method" "Método";
    ORDER "Order" "Orden";
    MORE "More settings" "Más ajustes";
    COMPARE_WITH "Versus" "Frente a";
    NOTHING "Nothing" "Nada";
    OPEN_CIRCUITS "Compare your own file" "Comparar un archivo tuyo";
    STAGE_FILES_HINT "Or give one stage, and the method on the left does the rest: an order, with a coflow's label on each line, or cores, in the columns coflow, src, dst and core."
        "O da una sola etapa, y el método de la izquierda hace el resto: un orden, con la etiqueta de un coflujo en cada línea, o núcleos, en las columnas coflow, src, dst y core.";
    PREFIX_REMEMBERS "This rule never forgets load that has been sent, which hurts it with arrivals. For one that forgets, choose the method “Online: the paper, planned again” (online-paper)."
        "Esta regla nunca olvida la carga ya enviada, lo que la perjudica con llegadas. Para una que la olvide, elige el método «En línea: el artículo, replanificado» (online-paper).";
    CIRCUITS_HINT "Circuits are a CSV file with the columns coflow, src, dst, core, start, end and size. It is checked against the present trace and network, and shown beside the schedule."
        "Los circuitos son un archivo CSV con las columnas coflow, src, dst, core, start, end y size. Se comprueba con la traza y la red actuales, y se muestra junto a la planificación.";
    ALLOW_CUTS "Flows may be cut" "Se pueden cortar flujos";
    EXPORT "Save" "Guardar";
    SESSION "Session" "Sesión";
    CIRCUITS_CSV "Circuits, CSV" "Circuitos, CSV";
    COFLOWS_CSV "Coflows, CSV" "Coflujos, CSV";
    PERFETTO "Perfetto" "Perfetto";
    CANCELLED "These settings have not been run. What is shown is from before." "Estos ajustes no se han ejecutado. Lo que se ve es de antes.";
    NOT_RUN_TO_EXPORT "These settings have not been run, so there is no schedule of them to save. Run them first."
        "Estos ajustes no se han ejecutado, así que no hay planificación suya que guardar. Ejecútalos antes.";
    FIND_BOUND "Find the bound" "Calcular la cota";
    STOP_BOUND "Stop finding the bound" "Dejar de calcular la cota";
    FINDING_BOUND "Finding the lower bound" "Calculando la cota inferior";
    RUN_AGAIN "Run again" "Volver a ejecutar";

    WEIGHTED_COMPLETION "Weighted completion" "Finalización ponderada";
    COST "Cost, Σ weight × CCT" "Coste, Σ peso × CCT";
    COST_IN_BRIEF "Cost" "Coste";
    RATIO "Ratio to lower bound" "Razón a la cota inferior";
    P95 "p95 CCT" "CCT p95";
    P99 "p99 CCT" "CCT p99";
    VERIFIED_IN_BRIEF "Verified" "Verificada";
    VERIFIED "Schedule verified" "Planificación verificada";

    SUMMARY "Summary" "Resumen";
    SLOWEST "Slowed most" "Más ralentizados";
    SLOWEST_HINT "against their best alone" "frente a estar solos";
    WHERE_TIME_WENT "Where the time went" "En qué se fue el tiempo";
    COST_HINT "The cost sums each coflow's weight times its CCT, the time from its release to its end, so long and heavy coflows count most. Urgent means early in the method's order."
        "El coste suma el peso de cada coflujo por su CCT, el tiempo de su llegada a su fin, así que cuentan más los largos y pesados. Urgente quiere decir de los primeros en el orden del método.";
    ALL_FIGURES "All figures and settings" "Todas las cifras y ajustes";
    FRAME "Zoom to it (F)" "Encuadrar (F)";
    LAST_CIRCUIT "Go to its last circuit (L)" "Ir a su último circuito (L)";
    ORDER_OF_A_FILE "A circuits file states no order, so its coflows count as urgent in the order that comes with the lower bound."
        "Un archivo de circuitos no indica un orden, así que la urgencia de sus coflujos es la del orden que acompaña a la cota inferior.";
    SWITCHES "Switches" "Núcleos";
    COMPARISON "Versus" "Frente a";
    DISTRIBUTION "Coflows done, %" "Coflujos terminados, %";
    WAIT_AXIS "time from release to completion, ms" "tiempo de la llegada a la finalización, ms";
    PREFIX "First m coflows all done, ms" "Fin de los m primeros coflujos, ms";
    PREFIX_AXIS "m, along the order" "m, según el orden";
    LEFT "Left" "Izquierda";
    RIGHT "Right" "Derecha";
    LEFT_AND_RIGHT "cost in ms: left, right" "coste en ms: izq., der.";
    SCHEDULE "Schedule" "Planificación";
    SEARCH "Find a coflow" "Buscar un coflujo";
    COFLOW_LABEL "Coflow" "Coflujo";
    WEIGHT "Weight" "Peso";
    CCT "CCT, ms" "CCT, ms";
    SLOWDOWN_COLUMN "Slowdown" "Ralent.";
    COST_COLUMN "Cost, ms" "Coste, ms";
    COMPLETES_AT "Completes at" "Termina en";
    LP_VALUE "LP value" "Valor del PL";
    DEMAND "Demand, MB" "Demanda, MB";
    DEMAND_HINT "Ingress down, egress across" "Entradas en filas, salidas en columnas";
    WHY_LATE "Why was it late?" "¿Por qué tardó?";
    BOTH_FREE "Both free" "Ambos libres";
    HOLDERS "Who held its ports" "Quién ocupó sus puertos";
    CHAIN "The chain of circuits, latest first" "La cadena de circuitos, del último al primero";
    CURSOR "Time cursor" "Cursor de tiempo";
    CURSOR_HINT "Solid lines send; dashed lines reconfigure. Click the chart's axis to move the cursor."
        "Las líneas continuas transmiten; las discontinuas se reconfiguran. Pulsa el eje del diagrama para mover el cursor.";
    FIRST_MS "Left, ms" "Izq., ms";
    SECOND_MS "Right, ms" "Der., ms";
    CHANGE "Change" "Cambio";
    FACEBOOK "The paper uses the Facebook trace, which we may not ship. Get FB2010-1Hr-150-0.txt from"
        "El artículo usa la traza de Facebook, que no podemos distribuir. Descarga FB2010-1Hr-150-0.txt de";
    STAYS_HERE "and open it here. It never leaves this computer." "y ábrela aquí. Nunca sale de este ordenador.";
}

pub fn milliseconds(time: f64, lang: Lang) -> String {
    format!("{} ms", brief(time, lang))
}

pub(crate) fn prefix_bound(order_of: Option<&str>, has_releases: bool, lang: Lang) -> String {
    let whose = order_of.map(|name| format!(": {name}")).unwrap_or_default();
    let caveat = if has_releases {
        lang.pick(" (ignores releases)", " (ignora las llegadas)")
    } else {
        ""
    };
    say!(
        lang,
        "prefix bound{caveat}{whose}",
        "cota de prefijo{caveat}{whose}"
    )
}

pub fn core_name(core: usize, lang: Lang) -> String {
    let number = core + 1;
    say!(lang, "Core {number}", "Núcleo {number}")
}

pub(crate) fn port_name(side: Side, label: &str, lang: Lang) -> String {
    let side = match side {
        Side::Ingress => lang.pick("in", "ent"),
        Side::Egress => lang.pick("out", "sal"),
    };
    format!("{side} {label}")
}

pub fn coflow_name(label: &str, lang: Lang) -> String {
    say!(lang, "Coflow {label}", "Coflujo {label}")
}

pub fn route(ingress: &str, egress: &str, core: usize, lang: Lang) -> String {
    let core = core + 1;
    say!(
        lang,
        "Ingress {ingress} to egress {egress}, core {core}",
        "Entrada {ingress} a salida {egress}, núcleo {core}"
    )
}

pub fn route_of_cell(ingress: &str, egress: &str, lang: Lang) -> String {
    say!(
        lang,
        "ingress {ingress} to egress {egress}",
        "entrada {ingress} a salida {egress}"
    )
}

pub fn coflow_facts(flows: usize, volume: f64, cores: usize, release: f64, lang: Lang) -> String {
    let flows = FLOW.counted(flows as u64, lang);
    let volume = brief(volume, lang);
    let cores = CORE.counted(cores as u64, lang);
    let release = moment(release, lang);
    say!(
        lang,
        "{flows}, {volume} MB, on {cores}; released at {release}",
        "{flows}, {volume} MB, en {cores}; llega a los {release}"
    )
}

pub fn last_flow_needed(ingress: &str, egress: &str, core: usize, lang: Lang) -> String {
    let core = core + 1;
    say!(
        lang,
        "Its last flow needed ingress {ingress} and egress {egress} of core {core} to be free at the same moment.",
        "Su último flujo necesitaba libres a la vez la entrada {ingress} y la salida {egress} del núcleo {core}."
    )
}

pub fn ingress_busy(label: &str, lang: Lang) -> String {
    say!(lang, "Ingress {label} busy", "Entrada {label} ocupada")
}

pub fn only_egress_busy(label: &str, lang: Lang) -> String {
    say!(
        lang,
        "Only egress {label} busy",
        "Solo la salida {label} ocupada"
    )
}

pub fn place_in_order(rank: u32, lang: Lang) -> String {
    let place = rank + 1;
    say!(lang, "order {place}", "orden {place}")
}

pub fn slowed_by(slowdown: f64, lang: Lang) -> String {
    let slowdown = times(slowdown, lang);
    say!(lang, "slowdown {slowdown}", "ralentización {slowdown}")
}

pub fn show_coflow(label: &str, lang: Lang) -> String {
    say!(lang, "Show coflow {label}", "Ver el coflujo {label}")
}

pub fn list_them(coflows: usize, lang: Lang) -> String {
    let coflows = count(coflows as u64, lang);
    say!(lang, "List all {coflows}", "Listar los {coflows}")
}

pub fn sorted_by_cost(part: &str, lang: Lang) -> String {
    say!(
        lang,
        "{part}: each coflow's time there, by its weight.",
        "{part}: el tiempo de cada coflujo ahí, por su peso."
    )
}

pub fn and_more(more: usize, lang: Lang) -> String {
    let more = count(more as u64, lang);
    say!(lang, "and {more} more", "y {more} más")
}

pub(crate) fn switch_state(sending: usize, reconfiguring: usize, lang: Lang) -> String {
    say!(
        lang,
        "{sending} up, {reconfiguring} reconfiguring",
        "activos: {sending}; en reconfiguración: {reconfiguring}"
    )
}

pub fn beside_published(factor: u32, lang: Lang) -> String {
    say!(
        lang,
        "paper's limit: {factor}",
        "límite del artículo: {factor}"
    )
}

pub fn not_legal(violations: u64, lang: Lang) -> String {
    let violations = VIOLATION.counted(violations, lang);
    say!(lang, "Not legal: {violations}", "No válida: {violations}")
}

pub fn times_the_bound(ratio: &str, lang: Lang) -> String {
    say!(lang, "{ratio}× the bound", "{ratio}× la cota")
}

pub fn on_side(is_left: bool, lang: Lang) -> String {
    if is_left {
        say!(lang, "On the left", "A la izquierda")
    } else {
        say!(lang, "On the right", "A la derecha")
    }
}

pub fn gains(sooner: usize, later: usize, same: usize, lang: Lang) -> String {
    let sooner = COFLOW.counted(sooner as u64, lang);
    say!(
        lang,
        "Sooner on the right: {sooner}. Later: {later}. The same: {same}.",
        "Terminan antes a la derecha: {sooner}. Después: {later}. Igual: {same}."
    )
}

pub fn in_file(name: &str, message: &str) -> String {
    format!("{name}: {message}")
}

pub fn file_not_here(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "This link is about the file “{name}”, which this browser does not have. Open that file here; the link's settings are kept.",
        "Este enlace se refiere al archivo «{name}», que no está en este navegador. Ábrelo aquí; se conservan los ajustes del enlace."
    )
}

pub fn unreadable(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "“{name}” could not be read. If it is a folder, choose a file inside it.",
        "No se pudo leer «{name}». Si es una carpeta, elige un archivo de dentro."
    )
}

pub fn result_differs(version: &str, saved: f64, now: f64, lang: Lang) -> String {
    say!(
        lang,
        "The result differs from the session's: Lockstep {version} saw a weighted completion of {saved} ms, and it is now {now} ms.",
        "El resultado difiere del de la sesión: Lockstep {version} obtuvo una finalización ponderada de {saved} ms, y ahora es {now} ms."
    )
}

impl Worded for SessionFault {
    fn words(&self, lang: Lang) -> String {
        match self {
            SessionFault::NotJson { line } => say!(
                lang,
                "This session file is damaged at line {line}: it is not valid JSON, and may be cut short. Save it again, or open its trace.",
                "Este archivo de sesión está dañado en la línea {line}: no es JSON válido y quizá esté cortado. Guárdalo de nuevo o abre su traza."
            ),
            SessionFault::NewerFormat { format } => say!(
                lang,
                "This session has format {format}, which this Lockstep does not know. Open it with a newer Lockstep.",
                "Esta sesión tiene el formato {format}, que este Lockstep no conoce. Ábrela con un Lockstep más reciente."
            ),
            SessionFault::Missing { field } => say!(
                lang,
                "This session's “{field}” is missing or damaged. Save it again, or open its trace.",
                "En esta sesión, «{field}» falta o está dañado. Guárdala de nuevo o abre su traza."
            ),
            SessionFault::Setting(refusal) => refusal.words(lang),
        }
    }
}
