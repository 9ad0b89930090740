//! The page that steps through a sort.

use lockstep_sorting::cost::{Costs, Links, Routing};

use crate::text::Lang;
use crate::text::sorting::wording::{PROCESSORS, processor_list};

phrases! {
    STEP_THROUGH "Step through" "Paso a paso";
    COST "Cost" "Coste";
    COMPARE "Compare" "Comparar";
    ALGORITHM "Algorithm" "Algoritmo";
    KEYS "Keys" "Claves";
    OWN_KEYS "Your keys" "Tus claves";
    SHUFFLE "Shuffle" "Barajar";
    NOTES "Notes" "Notas";
    WRITES "Writes" "Escrituras";
    CODE "Code" "Código";
    COUNTS "Counts" "Contadores";
    DETAILS "Details" "Detalles";
    VIEW "View" "Vista";
    ON_STAGE "Views on stage" "Vistas en escena";
    PUT_ON_STAGE "Show it large, beside the machine" "Mostrarla en grande, junto a la máquina";
    USUAL_VIEWS "Back to the usual views" "Volver a las vistas habituales";
    ZEROS_AND_ONES "Run it on zeros and ones" "Ejecutar con ceros y unos";
    CLICK_A_PIVOT "Click a key to make it the pivot." "Pulsa una clave para que sea el pivote.";
    CLICK_A_LEADERS_PIVOT "Click a key of a subcube's first processor to make it the pivot."
        "Pulsa una clave del primer procesador de un subcubo para que sea el pivote.";
    EACH_RUNS "Each processor runs" "Cada procesador ejecuta";
    ONE_RUNS "The processor runs" "El procesador ejecuta";
    IDEA "Idea" "Idea";
    FAILS "When it fails" "Cuándo falla";
    SLIP "A slip to watch for" "Un error habitual";
    COST_MODEL "Cost model" "Modelo de coste";
    WRITE_RULE "Rule: *arbitrary write*. When several processors write to one cell, exactly one value lands. Pick another winner to see the tree that would grow instead."
        "Regla: *escritura arbitraria*. Si varios procesadores escriben en una celda, queda exactamente un valor. Elige otro ganador para ver qué árbol crecería.";
    NO_CONTEST "No cell is contended for in this step." "En este paso no se disputa ninguna celda.";
    SEEDED_WINNERS "Let the seed choose again" "Que vuelva a elegir la semilla";
    NO_CONFLICT "No conflict" "Sin conflicto";
    MESSAGES_AND_MEMORY "Messages and memory" "Mensajes y memoria";
    HOLDS "holds" "tiene";
    PARTNER "partner" "pareja";
    SENDS "sends" "envía";
    RECEIVES "receives" "recibe";
    WRITES_TO "writes" "escribe";
    COMPARES "compares" "compara";
    IDLE "Idle in this step." "Ocioso en este paso.";
    CLICK_HINT "Click a key to follow it, or a processor to look inside." "Pulsa una clave para seguirla, o un procesador para verlo por dentro.";
}

/// Of the pseudocode, in English and in Spanish.
pub const KEYWORDS: [&[&str]; 2] = [
    &[
        "for", "each", "to", "downto", "do", "if", "then", "else", "while", "repeat", "until",
        "stop",
    ],
    &[
        "para", "cada", "bajando", "hasta", "hacer", "si", "no", "entonces", "mientras", "repetir",
        "parar",
    ],
];

pub fn cost_model(costs: Costs, lang: Lang) -> String {
    let message = match costs.routing {
        Routing::CutThrough => lang.pick("ts + tw·words + th·hops", "ts + tw·palabras + th·saltos"),
        Routing::StoreAndForward => lang.pick(
            "ts + (tw·words + th)·hops",
            "ts + (tw·palabras + th)·saltos",
        ),
    };
    let sharing = match costs.links {
        Links::Free => "",
        Links::Shared => lang.pick(
            " Where k messages cross one link in the same direction, their words take k times as long.",
            " Si k mensajes cruzan un enlace en el mismo sentido, sus palabras tardan k veces más.",
        ),
    };
    say!(
        lang,
        "A step lasts as long as its slowest processor: tc for each comparison or operation, and {message} for each message that it sends.{sharing}",
        "Un paso dura lo que su procesador más lento: tc por comparación u operación, y {message} por cada mensaje que envía.{sharing}"
    )
}

/// Who runs a line: by name while that is short.
pub fn runners(labels: &[usize], lang: Lang) -> String {
    const MOST_NAMED: usize = 2;

    let count = labels.len();
    if count <= MOST_NAMED {
        processor_list(labels.iter().copied(), MOST_NAMED, lang)
    } else {
        say!(lang, "{count} procs.", "{count} proc.")
    }
}

pub fn machine_size(machine: &str, processors: usize, lang: Lang) -> String {
    if processors == 1 {
        machine.into()
    } else {
        format!("{machine}, {}", PROCESSORS.counted(processors, lang))
    }
}

pub fn writers(count: usize, lang: Lang) -> String {
    say!(lang, "{count} writers", "{count} escritores")
}

pub fn following(key: &str, lang: Lang) -> String {
    say!(lang, "Following {key}", "Siguiendo a {key}")
}

pub fn example_instead(reason: &str, lang: Lang) -> String {
    say!(
        lang,
        "{reason} Its own example is shown; your keys come back with the next algorithm.",
        "{reason} Se muestra su propio ejemplo; tus claves volverán con el siguiente algoritmo."
    )
}

pub fn show_beside(view: &str, lang: Lang) -> String {
    say!(lang, "{view}, beside the other", "{view}, junto a la otra")
}
