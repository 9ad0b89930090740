//! A trace's counts and a schedule's figures, as labelled rows and sentences.

use super::{CIRCUIT, COFLOW, CORE, FLOW, VIOLATION};
use crate::text::number::{brief, count, fixed};
use crate::text::{Lang, Phrase, Worded};
use lockstep_coflow::choice::{Fabric, Placement, Stages};
use lockstep_coflow::job::schedule::Score;
use lockstep_coflow::job::source::Inspection;
use lockstep_coflow::lp::Solution;
use lockstep_coflow::metrics::Report;
use lockstep_coflow::settings::{Scope, Setting, Settings};
use lockstep_coflow::trace::Summary;
use lockstep_common::Named;

/// A label and its value.
pub type Row = (String, String);

pub const RECONSTRUCTION: Phrase = Phrase(
    "The LP and the stages are our reading of the paper (Wang, Shen, Tian and Tao, arXiv 2604.22146), reconstructed \
     from its abstract and summaries.",
    "El programa lineal y las etapas son nuestra lectura del artículo (Wang, Shen, Tian y Tao, arXiv 2604.22146), \
     reconstruida a partir de su resumen y de reseñas.",
);

pub const RELEASES_DOMINATE: Phrase = Phrase(
    "The release times make up most of Σ w·T, so every ratio is near 1: compare methods by Σ w·(T − a).",
    "Los instantes de llegada son casi todo Σ w·T, así que toda razón queda cerca de 1: compara los métodos por Σ w·(T − a).",
);

impl Worded for Summary {
    fn words(&self, lang: Lang) -> String {
        let (coflows, flows, volume) = (
            COFLOW.counted(self.coflows, lang),
            FLOW.counted(self.flows, lang),
            brief(self.volume, lang),
        );
        let [ingress, egress] =
            [self.ingress_ports, self.egress_ports].map(|ports| count(ports.into(), lang));
        say!(
            lang,
            "{coflows}, {flows}, {ingress} × {egress} ports, {volume} MB",
            "{coflows}, {flows}, {ingress} × {egress} puertos, {volume} MB"
        )
    }
}

fn row(lang: Lang, en: &str, es: &str, value: String) -> Row {
    (lang.pick(en, es).into(), value)
}

fn milliseconds(time: f64, lang: Lang) -> String {
    format!("{} ms", brief(time, lang))
}

pub fn note_rows(inspection: &Inspection, lang: Lang) -> impl Iterator<Item = Row> {
    inspection
        .notes
        .iter()
        .map(move |note| row(lang, "Note", "Nota", note.words(lang)))
}

pub fn inspection_rows(inspection: &Inspection, lang: Lang) -> Vec<Row> {
    let summary = &inspection.summary;
    let format = inspection
        .format
        .map(|format| row(lang, "Format", "Formato", format.words(lang)));
    let counts = [
        row(
            lang,
            "Coflows",
            "Coflujos",
            count(summary.coflows.into(), lang),
        ),
        row(lang, "Flows", "Flujos", count(summary.flows.into(), lang)),
        row(
            lang,
            "Ingress ports",
            "Puertos de entrada",
            count(summary.ingress_ports.into(), lang),
        ),
        row(
            lang,
            "Egress ports",
            "Puertos de salida",
            count(summary.egress_ports.into(), lang),
        ),
        row(
            lang,
            "Volume",
            "Volumen",
            format!("{} MB", brief(summary.volume, lang)),
        ),
        row(
            lang,
            "Total weight",
            "Peso total",
            brief(summary.total_weight, lang),
        ),
        row(
            lang,
            "Last release",
            "Última llegada",
            milliseconds(summary.last_release, lang),
        ),
    ];
    format
        .into_iter()
        .chain(counts)
        .chain(note_rows(inspection, lang))
        .collect()
}

pub fn method_row(settings: &Settings, lang: Lang) -> Row {
    let stages = settings
        .stages()
        .map(|Stages { order, placement }| match placement {
            Placement::Circuits(assign, dispatch) => {
                [order.id(), assign.id(), dispatch.id()].join(" → ")
            }
            Placement::Packets(assign) => [order.id(), assign.id(), Fabric::Eps.id()].join(" → "),
            Placement::EarliestFinish => [order.id(), settings.method.id()].join(" → "),
        });
    let stages = stages.unwrap_or_default();
    let is_named = settings
        .stages()
        .is_ok_and(|stages| stages == settings.method.stages());
    row(
        lang,
        "Method",
        "Método",
        if is_named {
            format!("{} ({stages})", settings.method.words(lang))
        } else {
            stages
        },
    )
}

/// What was scheduled, on what, and every setting up to `scope`.
pub fn setup_rows(workload: &Summary, settings: &Settings, scope: Scope, lang: Lang) -> Vec<Row> {
    let network = settings.network();
    let rates = network
        .rates
        .iter()
        .map(|&rate| brief(rate, lang))
        .collect::<Vec<_>>()
        .join(lang.pick(", ", "; "));
    let (fabric, cores, delta) = (
        settings.fabric.words(lang),
        CORE.counted(network.cores() as u64, lang),
        brief(network.delta, lang),
    );
    let network = say!(
        lang,
        "{fabric}: {cores} of {rates} MB/ms, δ = {delta} ms",
        "{fabric}: {cores} de {rates} MB/ms, δ = {delta} ms"
    );
    let pairs = Setting::up_to(scope)
        .map(|setting| (setting.id(), settings.text(setting)))
        .filter(|(_, value)| !value.is_empty());
    let pairs: Vec<String> = pairs
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    let mut rows = vec![
        row(lang, "Workload", "Carga de trabajo", workload.words(lang)),
        row(lang, "Network", "Red", network),
    ];
    let mut label = lang.pick("Settings", "Ajustes");
    rows.extend(
        pairs
            .chunks(5)
            .map(|pairs| (std::mem::take(&mut label).into(), pairs.join(" "))),
    );
    rows
}

/// "8K = 24", or "4H + 1 = 13".
pub fn published_factor(report: &Report) -> String {
    let formula = if report.fabric == Fabric::Eps {
        "4H"
    } else {
        "8K"
    };
    format!(
        "{formula}{} = {}",
        if report.has_releases { " + 1" } else { "" },
        report.published_factor
    )
}

pub fn figure_rows(Score { report, bounds, .. }: &Score, lang: Lang) -> Vec<Row> {
    let (ratio, factor) = (fixed(report.ratio, 3, lang), published_factor(report));
    let ratio = say!(
        lang,
        "{ratio} measured; the paper proves {factor} for its own algorithm",
        "{ratio} medida; el artículo demuestra {factor} para su algoritmo",
    );
    let [mean, p95, p99] =
        [report.mean, report.p95, report.p99].map(|time| milliseconds(time, lang));
    let waits = say!(
        lang,
        "mean {mean}, p95 {p95}, p99 {p99}",
        "media {mean}, p95 {p95}, p99 {p99}"
    );
    let mut rows = vec![
        row(
            lang,
            "Weighted completion Σ w·T",
            "Finalización ponderada Σ w·T",
            milliseconds(report.weighted_completion, lang),
        ),
        row(
            lang,
            "Lower bound",
            "Cota inferior",
            milliseconds(report.lower_bound, lang),
        ),
        row(lang, "Ratio to the bound", "Razón a la cota", ratio),
    ];
    rows.extend(
        bounds
            .lps
            .paper
            .iter()
            .map(|lp| row(lang, "The paper's LP", "PL del artículo", lp.words(lang))),
    );
    rows.extend(report.ratio_to_lp.map(|ratio| {
        row(
            lang,
            "Ratio to the LP",
            "Razón al PL",
            fixed(ratio, 3, lang),
        )
    }));
    rows.extend(
        bounds
            .lps
            .tightened
            .iter()
            .map(|lp| row(lang, "Tightened LP", "PL reforzado", lp.words(lang))),
    );
    rows.extend([
        row(
            lang,
            "Weighted CCT Σ w·(T − a)",
            "CCT ponderado Σ w·(T − a)",
            milliseconds(report.weighted_cct, lang),
        ),
        row(lang, "CCT, T − a", "CCT, T − a", waits),
        row(
            lang,
            "Makespan",
            "Duración total",
            milliseconds(report.makespan, lang),
        ),
    ]);
    for (core, shares) in (1..).zip(&report.cores) {
        let circuits = CIRCUIT.counted(shares.circuits, lang);
        let [sending, reconfiguring, idle] = [shares.sending, shares.reconfiguring, shares.idle]
            .map(|share| fixed(100.0 * share, 1, lang));
        let shares = say!(
            lang,
            "{circuits}; {sending}% sending, {reconfiguring}% reconfiguring, {idle}% idle",
            "{circuits}; {sending} % transmitiendo, {reconfiguring} % en reconfiguración, {idle} % inactivo",
        );
        rows.push((say!(lang, "Core {core}", "Núcleo {core}"), shares));
    }
    rows
}

impl Worded for Solution {
    fn words(&self, lang: Lang) -> String {
        let (lower, upper, solver) = (
            brief(self.lower, lang),
            brief(self.upper, lang),
            self.solver.id(),
        );
        let gap = if self.lower > 0.0 {
            100.0 * (self.upper / self.lower - 1.0)
        } else {
            100.0
        };
        let gap = fixed(gap, 2, lang);
        say!(
            lang,
            "{lower} to {upper} ({solver}, gap {gap}%)",
            "de {lower} a {upper} ({solver}, brecha del {gap} %)"
        )
    }
}

pub fn verified(circuits: u32, lang: Lang) -> String {
    let circuits = CIRCUIT.counted(circuits, lang);
    say!(
        lang,
        "Verified: {circuits}, no violation.",
        "Verificada: {circuits}, ninguna infracción."
    )
}

pub fn not_verified(violations: u64, listed: usize, lang: Lang) -> String {
    let found = VIOLATION.counted(violations, lang);
    let listed = (listed as u64 != violations).then(|| count(listed as u64, lang));
    let rest = listed
        .map(|listed| {
            say!(
                lang,
                " The first {listed} are listed.",
                " Se muestran las {listed} primeras."
            )
        })
        .unwrap_or_default();
    say!(
        lang,
        "The schedule is not legal: {found}.{rest}",
        "La planificación no es válida: {found}.{rest}"
    )
}

/// For a saved figure: the trace, δ, and whatever else is not at its default, as the flags name them.
pub fn caption(trace: &str, settings: &Settings) -> String {
    let others = settings
        .changed()
        .into_iter()
        .filter(|(setting, _)| ![Setting::Delta, Setting::Rates, Setting::Method].contains(setting))
        .map(|(setting, value)| (setting.id(), value));
    others.fold(
        format!("{trace} · δ = {} ms", settings.network().delta),
        |caption, (name, value)| format!("{caption} · {name}={value}"),
    )
}
