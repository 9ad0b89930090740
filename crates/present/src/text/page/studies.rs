//! The cost page and the comparison page.

use lockstep_sorting::terms::Term;

use crate::text::{Lang, Phrase, number};

phrases! {
    FIRST "First" "Primero";
    SECOND "Second" "Segundo";
    THIRD "Third" "Tercero";
    FOURTH "Fourth" "Cuarto";
    ADD "Add an algorithm" "Añadir un algoritmo";
    CURVES "Curves" "Curvas";
    TERMS "Terms of Tp" "Términos de Tp";
    MAP "Efficiency map" "Mapa de eficiencia";
    AGAINST "Plot against" "Representar frente a";
    AGAINST_N "Against n" "Frente a n";
    AGAINST_P "Against p" "Frente a p";
    UP_TO_N "n up to" "n hasta";
    KEYS_AXIS "keys, n" "claves, n";
    PROCESSORS_AXIS "processors, p" "procesadores, p";
    TIME "Time, Tp" "Tiempo, Tp";
    SPEED_UP "Speed-up, n log n · tc / Tp" "Aceleración, n log n · tc / Tp";
    EFFICIENCY "Efficiency, speed-up / p" "Eficiencia, aceleración / p";
    COST "Cost, p · Tp" "Coste, p · Tp";
    HOPS "Hops, longest route of each round" "Saltos, la ruta más larga de cada ronda";
    LOAD "Largest load, in keys" "Carga máxima, en claves";
    TEXTBOOK "textbook" "libro";
    IDEAL "ideal" "ideal";
    TERM "Term" "Término";
    COUNTED "Counted" "Contado";
    IN_THE_FORMULA "In the textbook's formula" "En la fórmula del libro";
    NOT_IN_THE_FORMULA "not in it" "no aparece";
    RUN "Run" "Ejecución";
    SHARE_BY_LINE "Share of Tp on each line" "Parte de Tp en cada línea";
    TERMS_HINT "Each term is the average processor's, so that together they make Tp; the formula follows the slowest processor. Click a bar to see its run, and a term to see its lines."
        "Cada término es el del procesador medio, de modo que juntos suman Tp; la fórmula sigue al más lento. Pulsa una barra para ver su ejecución, y un término para ver sus líneas.";
    MAP_HINT "Each cell is a run. Along a contour the efficiency E stays the same, so its slope shows how fast n has to grow with p: that is the isoefficiency."
        "Cada celda es una ejecución. A lo largo de una curva la eficiencia E no cambia, así que su pendiente dice cuánto debe crecer n con p: es la isoeficiencia.";
    ABOVE_ONE "An efficiency can pass 1, since a sort can make fewer than n log n comparisons."
        "La eficiencia puede pasar de 1, pues una ordenación puede hacer menos de n log n comparaciones.";
    MEASURED_HINT "Every marker is a real run on the simulated machine. Dashed lines are the textbook's Tp with the same constants."
        "Cada marca es una ejecución real en la máquina simulada. Las líneas discontinuas son el Tp del libro con las mismas constantes.";
    CHART "Chart" "Gráfica";
    TRY "Try" "Prueba";
    CLOCK "Clock" "Reloj";
    FINISHED "finished" "terminado";
    CARRY_ON "Carry on" "Continuar";
    MESH_STORY "The mesh pays for distance" "La malla paga la distancia";
    SKEW_STORY "Sampling repairs skew" "El muestreo corrige el sesgo";
    PIVOT_STORY "A bad pivot empties half the cube" "Un mal pivote vacía medio cubo";
}

pub fn term_name(term: Term) -> Phrase {
    match term {
        Term::LocalSort => Phrase("Local sort", "Ordenación local"),
        Term::Messages => Phrase("Messages", "Mensajes"),
        Term::Merging => Phrase("Merging and other work", "Mezcla y otro trabajo"),
        Term::Waiting => Phrase("Waiting", "Espera"),
    }
}

pub fn remove(side: Phrase, lang: Lang) -> String {
    let side = side.of(lang).to_lowercase();
    say!(lang, "Remove the {side}", "Quitar el {side}")
}

pub fn has_no_map(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "For {name}, p follows from n, so it has no map.",
        "En {name}, p depende de n, así que no tiene mapa."
    )
}

pub fn runs_done(done: usize, total: usize, lang: Lang) -> String {
    say!(
        lang,
        "{done} of {total} runs",
        "{done} de {total} ejecuciones"
    )
}

pub fn counting_limit(name: &str, limit: usize, lang: Lang) -> String {
    let limit = number::count(limit as u64, lang);
    say!(
        lang,
        "{name} is counted up to its limit of {limit} keys.",
        "{name} se cuenta hasta su límite de {limit} claves."
    )
}

pub fn cannot_run_on(name: &str, p: usize, lang: Lang) -> String {
    say!(
        lang,
        "{name} cannot run on p = {p} with these keys, and has no curve.",
        "{name} no puede ejecutarse con p = {p} y estas claves, y no tiene curva."
    )
}

pub fn unequal_machines([first, second]: [usize; 2], lang: Lang) -> String {
    say!(
        lang,
        "They cannot run on the same p here: *the first has {first} and the second {second}*.",
        "Aquí no pueden usar el mismo p: *el primero tiene {first} y el segundo {second}*."
    )
}

pub fn p_follows_n(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "For {name}, p follows from n.",
        "En {name}, p depende de n."
    )
}

/// How two whole runs differ, in one sentence.
pub fn verdict(
    times: [f64; 2],
    rounds: [u64; 2],
    hops: [u64; 2],
    loads: [u64; 2],
    lang: Lang,
) -> String {
    let [first, second] = times.map(|time| number::brief(time, lang));
    let [rounds_a, rounds_b] = rounds;
    let [hops_a, hops_b] = hops;
    let [load_a, load_b] = loads;

    let why = if load_a != load_b {
        say!(
            lang,
            "the fullest processor holds *{load_a} in the first and {load_b} in the second*",
            "el procesador más cargado tiene *{load_a} en el primero y {load_b} en el segundo*"
        )
    } else if rounds_a == rounds_b && hops_a != hops_b {
        say!(
            lang,
            "the same {rounds_a} rounds take *{hops_a} hops against {hops_b}*",
            "las mismas {rounds_a} rondas llevan *{hops_a} saltos frente a {hops_b}*"
        )
    } else {
        say!(
            lang,
            "the rounds are *{rounds_a} in the first and {rounds_b} in the second*",
            "las rondas son *{rounds_a} en el primero y {rounds_b} en el segundo*"
        )
    };
    say!(
        lang,
        "The first ends at time *{first}* and the second at *{second}*; {why}.",
        "El primero termina en el instante *{first}* y el segundo en *{second}*; {why}."
    )
}
