//! The experiments page.

use crate::text::{Lang, Phrase, number};

phrases! {
    METHODS "Methods" "Métodos";
    SEEDS "Seeds" "Semillas";
    VALUES "Values" "Valores";
    VARY "Vary" "Variar";
    RUN_ONE "Run this one" "Ejecutar este";
    RUN_ALL "Run the paper's study" "Ejecutar el estudio del artículo";
    SAVE_TABLE "Save the table, CSV" "Guardar la tabla, CSV";
    INTRODUCTION "Each method runs on the same sampled workloads while one setting varies: the delay δ, the ports N, the cores K or the coflows M. Lines are means over the seeds, and bars span the least and the greatest."
        "Cada método se ejecuta sobre las mismas cargas muestreadas mientras varía un ajuste: el retardo δ, los puertos N, los núcleos K o los coflujos M. Las líneas son medias sobre las semillas, y las barras van del mínimo al máximo.";
    FEWER_THAN_ASKED "The trace has fewer than were asked for at some points, which are plotted at what was really scheduled."
        "En algunos puntos la traza tiene menos de lo pedido; se representan en lo que realmente se planificó.";
    NOT_RUN "Nothing has been run for this setting yet." "Aún no se ha ejecutado nada para este ajuste.";
    P95 "p95 of CCT, ms" "p95 del CCT, ms";
    P99 "p99 of CCT, ms" "p99 del CCT, ms";
    RATIO_TO_LP "Weighted completion over the LP" "Finalización ponderada entre el PL";
    COMPLETION_AXIS "completion time, ms" "instante de finalización, ms";
}

/// For δ, N, K and M.
pub(crate) const AXES: [Phrase; 4] = [
    Phrase("δ, ms", "δ, ms"),
    Phrase("N, ports", "N, puertos"),
    Phrase("K, cores", "K, núcleos"),
    Phrase("M, coflows", "M, coflujos"),
];

pub(crate) fn normalised_by(method: &str, lang: Lang) -> String {
    say!(
        lang,
        "Weighted completion over that of {method}",
        "Finalización ponderada entre la de {method}"
    )
}

/// "δ = 8", from an axis's name.
pub(crate) fn at_value(axis: &str, value: f64, lang: Lang) -> String {
    let symbol = axis.split(',').next().unwrap_or_default();
    format!("{symbol} = {}", number::brief(value, lang))
}

pub(crate) fn over_seeds(axis: &str, seeds: usize, lang: Lang) -> String {
    say!(
        lang,
        "{axis} · mean and range; seeds: {seeds}",
        "{axis} · media e intervalo; semillas: {seeds}"
    )
}

pub fn points_done(done: usize, total: usize, lang: Lang) -> String {
    say!(
        lang,
        "{done} of {total} workloads",
        "{done} de {total} cargas"
    )
}

pub fn runs_refused(count: usize, reason: &str, lang: Lang) -> String {
    say!(
        lang,
        "Runs left out of the charts: {count}. {reason}",
        "Ejecuciones que faltan en las gráficas: {count}. {reason}"
    )
}
