//! The experiments page.

use lockstep_coflow::settings::Setting;
use lockstep_coflow::study::{Comparison, Figure, Quantity};
use lockstep_coflow::sweep::Varied;

use crate::text::coflow::settings::label;
use crate::text::coflow::{COFLOW, PORT};
use crate::text::noun::Noun;
use crate::text::{Lang, Phrase, number};

phrases! {
    METHODS "Methods" "Métodos";
    SEEDS "Seeds" "Semillas";
    VALUES "Values" "Valores";
    VARY "Vary" "Variar";
    HELD_AT "The rest held at" "El resto, fijado en";
    RUN_ONE "Run this one" "Ejecutar este";
    RUN_ALL "Run the paper's study" "Ejecutar el estudio del artículo";
    OPEN_TABLES "Open sweep tables" "Abrir tablas de un barrido";
    ADD_TABLES "Add tables" "Añadir tablas";
    SET_AGAINST "Set against" "Comparar con";
    CLOSE_TABLES "Close the tables" "Cerrar las tablas";
    READING_TABLES "Reading the tables…" "Leyendo las tablas…";
    SAVE_TABLE "Save the table, CSV" "Guardar la tabla, CSV";
    SAVE_STUDY "Save the study" "Guardar el estudio";
    SAVE_STUDY_HINT "One archive: the figures, the tables, and the commands that make them again."
        "Un solo archivo: las figuras, las tablas y las órdenes que las reproducen.";
    INTRODUCTION "Every method runs on the same workloads while one setting varies. Points are means over the seeds, and bars are their 95% intervals."
        "Todos los métodos se ejecutan sobre las mismas cargas mientras varía un ajuste. Los puntos son medias sobre las semillas, y las barras, sus intervalos del 95\u{a0}%.";
    FOLDED "To reach each M, all the racks are folded onto the ports here, and none is left out."
        "Para alcanzar cada M, aquí todos los racks se pliegan sobre los puertos, y no se descarta ninguno.";
    WITH_ARRIVALS "This study takes the trace's own arrivals, scaled to each load."
        "Este estudio toma las llegadas de la propia traza, escaladas a cada carga.";
    FEWER_THAN_ASKED "The trace has fewer than were asked for at some points, which are plotted at what was really scheduled."
        "En algunos puntos la traza tiene menos de lo pedido; se representan en lo que realmente se planificó.";
    NOT_RUN "Nothing has been run for this setting yet. Press “Run this one”, above."
        "Aún no se ha ejecutado nada para este ajuste. Pulsa «Ejecutar este», arriba.";
    NO_RESULTS_YET "The charts appear as their runs end." "Las gráficas aparecen a medida que terminan sus ejecuciones.";
    PARTIAL_MARK "partial study" "estudio parcial";
    OFFLINE_MARK "offline" "fuera de línea";
    MEAN_BY_CLASS "Completion time by class" "Tiempo de finalización por clase";
    SLOWDOWN_BY_CLASS "Slowdown by class" "Ralentización por clase";
    CLASS_AXIS "Short or long, narrow or wide" "Corto o largo, estrecho o ancho";
    DISTRIBUTION "Distribution of completion times" "Distribución de los tiempos de finalización";
    PREFIX_BOUND "Along the order, at the first seed" "A lo largo del orden, con la primera semilla";
    CCT_AXIS "T − a, ms" "T − a, ms";
    DELTA_AXIS "δ, ms" "δ, ms";
    PORTS_AXIS "N, ports" "N, puertos";
    CORES_AXIS "K, cores" "K, núcleos";
    EQUAL_CORES_AXIS "K, equal cores" "K, núcleos iguales";
    COFLOWS_AXIS "M, coflows" "M, coflujos";
}

/// By their initials, in the order of the classes.
pub(crate) const CLASSES: [Phrase; 4] = [
    Phrase("SN", "CE"),
    Phrase("SW", "CA"),
    Phrase("LN", "LE"),
    Phrase("LW", "LA"),
];

/// With nothing that varies, the methods are all that there is to tell apart.
pub fn axis_name(varied: Option<Varied>) -> Phrase {
    match varied {
        None => METHODS,
        Some(Varied::Cores) => CORES_AXIS,
        Some(Varied::Setting(Setting::Delta)) => DELTA_AXIS,
        Some(Varied::Setting(Setting::Ports)) => PORTS_AXIS,
        Some(Varied::Setting(Setting::Coflows)) => COFLOWS_AXIS,
        Some(Varied::Setting(setting)) => label(setting),
    }
}

/// A chart's title, and its y axis's.
pub(crate) fn quantity_names(
    quantity: Quantity,
    comparison: &Comparison,
    lang: Lang,
) -> (String, String) {
    let first = comparison.methods.first().map_or("", String::as_str);
    let cost = if comparison.has_arrivals() {
        "Σ w·(T − a)"
    } else {
        "Σ w·T"
    };
    match quantity {
        Quantity::CostOverFirst => (
            say!(lang, "Cost against “{first}”", "Coste frente a «{first}»"),
            say!(
                lang,
                "{cost} relative to “{first}”",
                "{cost} frente a «{first}»"
            ),
        ),
        Quantity::RatioToLp => (
            say!(
                lang,
                "Cost against the paper's LP",
                "Coste frente al PL del artículo"
            ),
            say!(lang, "{cost} over the LP", "{cost} entre el PL"),
        ),
        Quantity::Of(Figure::CctRatio) => (
            say!(
                lang,
                "Cost against the lower bound",
                "Coste frente a la cota inferior"
            ),
            say!(lang, "{cost} over the bound", "{cost} entre la cota"),
        ),
        Quantity::Of(Figure::Mean | Figure::MeanIn(_)) => (
            say!(lang, "Mean completion time", "Tiempo medio de finalización"),
            say!(lang, "Mean T − a, ms", "T − a medio, ms"),
        ),
        Quantity::Of(Figure::MeanSlowdown | Figure::SlowdownIn(_)) => (
            say!(
                lang,
                "Slowdown: T − a over the time alone",
                "Ralentización: T − a entre el tiempo a solas"
            ),
            say!(lang, "Mean slowdown", "Ralentización media"),
        ),
        Quantity::Of(percentile) => {
            let name = percentile.title();
            (
                say!(
                    lang,
                    "Tail of completion times, {name}",
                    "Cola de los tiempos de finalización, {name}"
                ),
                say!(lang, "{name} of T − a, ms", "{name} de T − a, ms"),
            )
        }
    }
}

/// "δ = 8", from an axis's name.
pub(crate) fn at_value(axis: &str, value: &str) -> String {
    let symbol = axis.split(',').next().unwrap_or_default();
    format!("{symbol} = {value}")
}

pub(crate) fn over_seeds(comparison: &Comparison, is_paired: bool, lang: Lang) -> String {
    let [fewest, most] = comparison.seeds_run();
    let seeds = if fewest == most {
        most.to_string()
    } else {
        format!("{fewest}–{most}")
    };
    match (most, is_paired) {
        (1, _) => say!(
            lang,
            "One seed, so no interval",
            "Una semilla, así que sin intervalo"
        ),
        (_, true) => say!(
            lang,
            "Mean and paired 95% interval, {seeds} seeds",
            "Media e intervalo pareado del 95\u{a0}%, {seeds} semillas"
        ),
        (_, false) => say!(
            lang,
            "Mean and 95% interval, {seeds} seeds",
            "Media e intervalo del 95\u{a0}%, {seeds} semillas"
        ),
    }
}

/// Which method did best, and on what. None until the study is whole, or with only one method.
pub fn outcome(comparison: &Comparison, lang: Lang) -> Option<String> {
    if comparison.is_partial() || comparison.methods.len() < 2 {
        return None;
    }
    let (cheapest, wins) = comparison.cheapest()?;
    let names = cheapest.join(", ");
    let methods = comparison.methods.len();
    let values = comparison.values.len();
    let verdict = match values {
        1 => say!(
            lang,
            "Least mean cost of these {methods} methods: {names}.",
            "Menor coste medio de estos {methods} métodos: {names}."
        ),
        _ => say!(
            lang,
            "Least mean cost of these {methods} methods: {names}, at {wins} of {values} values.",
            "Menor coste medio de estos {methods} métodos: {names}, en {wins} de {values} valores."
        ),
    };
    let workloads = workloads(comparison, lang).unwrap_or_default();
    Some(format!("{verdict} {workloads}"))
}

/// None for a table that does not say.
fn workloads(comparison: &Comparison, lang: Lang) -> Option<String> {
    let counted = |noun: Noun, figure| {
        let counts = comparison.runs().filter_map(|run| run.figure(figure));
        let counts = Vec::from_iter(counts.map(|count| count as u64));
        let (&fewest, &most) = counts.iter().min().zip(counts.iter().max())?;
        let up_to = noun.counted(most, lang);
        Some(match fewest == most {
            true => up_to,
            false => format!("{}–{up_to}", number::count(fewest, lang)),
        })
    };
    let coflows = counted(COFLOW, Figure::ScheduledCoflows)?;
    let ports = counted(PORT, Figure::ScheduledPorts)?;
    let releases = match comparison.has_arrivals() {
        true => lang.pick(
            "with arrivals over time",
            "con llegadas a lo largo del tiempo",
        ),
        false => lang.pick("with releases at zero", "con llegadas en cero"),
    };
    Some(say!(
        lang,
        "The workloads have {coflows} on {ports}, {releases}.",
        "Las cargas tienen {coflows} en {ports}, {releases}."
    ))
}

/// None if it is whole.
pub fn partial(comparison: &Comparison, lang: Lang) -> Option<String> {
    let done = comparison.runs().count();
    let total = comparison.expected_runs();
    if let Some(point) = comparison.missing_point {
        // Points are dealt to the shards in turn, so the first that is missing names its shard.
        let shard = point + 1;
        return Some(say!(
            lang,
            "This study is partial: no table has point {point}. If the sweep was in shards, add shard {shard}.",
            "Este estudio es parcial: ninguna tabla tiene el punto {point}. Si el barrido se hizo por partes, añade la parte {shard}."
        ));
    }
    (done < total).then(|| say!(
        lang,
        "This study is partial: it has {done} of its {total} runs, so some points rest on fewer seeds or are missing.",
        "Este estudio es parcial: tiene {done} de sus {total} ejecuciones, así que algunos puntos se basan en menos semillas o faltan."
    ))
}

pub fn tables_opened(names: &[String], runs: usize, lang: Lang) -> String {
    let names = match names {
        [first, _, _, .., last] => format!("{first} … {last} ({})", names.len()),
        _ => names.join(", "),
    };
    say!(
        lang,
        "Runs: {runs}, from {names}",
        "Ejecuciones: {runs}, de {names}"
    )
}

pub fn points_done(done: usize, total: usize, lang: Lang) -> String {
    say!(
        lang,
        "{done} of {total} workloads",
        "{done} de {total} cargas"
    )
}

/// How many there were, and why the first was. None if none was.
pub fn runs_refused(comparison: &Comparison, lang: Lang) -> Option<String> {
    let mut refused = comparison.runs().filter(|run| !run.refusal.is_empty());
    let first = refused.next()?;
    let count = 1 + refused.count();
    let method = first.label();
    let reason = &first.refusal;
    Some(say!(
        lang,
        "Runs left out of the charts: {count}. The first is of {method}: {reason}",
        "Ejecuciones que faltan en las gráficas: {count}. La primera es de {method}: {reason}"
    ))
}
