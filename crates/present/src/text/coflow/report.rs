//! A trace's counts and a schedule's figures, as labelled rows and sentences.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::choice::{Fabric, Method, Placement, Stages};
use lockstep_coflow::job::schedule::Score;
use lockstep_coflow::job::source::Inspection;
use lockstep_coflow::lp::Solution;
use lockstep_coflow::metrics::{CoreShares, Report};
use lockstep_coflow::settings::{Scope, Setting, Settings};
use lockstep_coflow::spent::Part;
use lockstep_coflow::trace::Summary;
use lockstep_common::Named;

use super::nouns::{CIRCUIT, COFLOW, CORE, FLOW, VIOLATION};
use crate::text::number::{brief, count, fixed, percent};
use crate::text::{Lang, Phrase, Worded};

const SETTINGS_PER_ROW: usize = 5;
const RATIO_DECIMALS: usize = 3;
const SHARE_DECIMALS: usize = 1;
const GAP_DECIMALS: usize = 2;

/// A label and its value.
pub type Row = (String, String);

pub const RECONSTRUCTION: Phrase = Phrase(
    "The LP and the stages are our reading of the paper (Wang, Shen, Tian and Tao, arXiv 2604.22146), reconstructed \
     from its abstract and summaries.",
    "El programa lineal y las etapas son nuestra lectura del artículo (Wang, Shen, Tian y Tao, arXiv 2604.22146), \
     reconstruida a partir de su resumen y de reseñas.",
);

pub const RELEASES_COUNT_IN: Phrase = Phrase(
    "Σ w·T includes the release times, which draws its ratio towards 1: compare methods by Σ w·(T − a).",
    "Σ w·T incluye los instantes de llegada, lo que acerca su razón a 1: compara los métodos por Σ w·(T − a).",
);

impl Worded for Summary {
    fn words(&self, lang: Lang) -> String {
        let coflows = COFLOW.counted(self.coflows, lang);
        let flows = FLOW.counted(self.flows, lang);
        let ingress = count(self.ingress_ports.into(), lang);
        let egress = count(self.egress_ports.into(), lang);
        let volume = brief(self.volume, lang);
        say!(
            lang,
            "{coflows}, {flows}, {ingress} × {egress} ports, {volume} MB",
            "{coflows}, {flows}, {ingress} × {egress} puertos, {volume} MB"
        )
    }
}

/// What was scheduled, and out of what if that is not the whole trace.
pub fn workload_words(shaped: &Summary, whole: &Summary, lang: Lang) -> String {
    let scheduled = shaped.words(lang);
    if (shaped.coflows, shaped.flows) == (whole.coflows, whole.flows) {
        return scheduled;
    }
    let coflows = COFLOW.counted(whole.coflows, lang);
    let flows = FLOW.counted(whole.flows, lang);
    say!(
        lang,
        "{scheduled}, sampled from {coflows} and {flows}",
        "{scheduled}; muestra de {coflows} y {flows}"
    )
}

/// Rows as they are gathered, each labelled in one language.
struct RowList {
    rows: Vec<Row>,
    lang: Lang,
}

impl RowList {
    fn new(lang: Lang) -> RowList {
        RowList {
            rows: Vec::new(),
            lang,
        }
    }

    fn add(&mut self, en: &str, es: &str, value: String) {
        self.rows.push((self.lang.pick(en, es).into(), value));
    }

    fn add_count(&mut self, en: &str, es: &str, value: u32) {
        self.add(en, es, count(value.into(), self.lang));
    }

    fn add_time(&mut self, en: &str, es: &str, time: f64) {
        self.add(en, es, milliseconds(time, self.lang));
    }
}

fn milliseconds(time: f64, lang: Lang) -> String {
    format!("{} ms", brief(time, lang))
}

pub fn note_rows(inspection: &Inspection, lang: Lang) -> impl Iterator<Item = Row> {
    let label = lang.pick("Note", "Nota");
    let notes = inspection.notes.iter();
    notes.map(move |note| (label.into(), note.words(lang)))
}

pub fn inspection_rows(inspection: &Inspection, lang: Lang) -> Vec<Row> {
    let summary = &inspection.summary;
    let volume = format!("{} MB", brief(summary.volume, lang));
    let total_weight = brief(summary.total_weight, lang);

    let mut table = RowList::new(lang);
    if let Some(format) = inspection.format {
        table.add("Format", "Formato", format.words(lang));
    }
    table.add_count("Coflows", "Coflujos", summary.coflows);
    table.add_count("Flows", "Flujos", summary.flows);
    table.add_count("Ingress ports", "Puertos de entrada", summary.ingress_ports);
    table.add_count("Egress ports", "Puertos de salida", summary.egress_ports);
    table.add("Volume", "Volumen", volume);
    table.add("Total weight", "Peso total", total_weight);
    table.add_time("Last release", "Última llegada", summary.last_release);
    table.rows.extend(note_rows(inspection, lang));
    table.rows
}

/// The stages, under the method's name unless one of them has been replaced.
pub fn method_row(settings: &Settings, lang: Lang) -> Row {
    let method = settings.method;
    let value = match settings.stages() {
        Ok(stages) if stages == method.stages() => {
            format!("{} ({})", method.words(lang), stage_chain(stages, method))
        }
        Ok(stages) => stage_chain(stages, method),
        Err(_) => String::new(),
    };
    (lang.pick("Method", "Método").into(), value)
}

/// The same, with the name of each of the user's files in the place of the rule that it replaces.
pub fn method_row_with(settings: &Settings, files: &[(Setting, String)], lang: Lang) -> Row {
    let (label, usual) = method_row(settings, lang);
    let Some(stages) = settings.stages().ok().filter(|_| !files.is_empty()) else {
        return (label, usual);
    };

    let mut ids = stage_ids(stages, settings.method);
    for (stage, name) in files {
        if let Some(id) = ids.get_mut(usize::from(*stage == Setting::Assign)) {
            *id = name;
        }
    }
    (label, ids.join(" → "))
}

pub fn knowledge_row(settings: &Settings, lang: Lang) -> Row {
    (
        lang.pick("Knows", "Conoce").into(),
        settings.method.knowledge().words(lang),
    )
}

pub fn stage_chain(stages: Stages, method: Method) -> String {
    stage_ids(stages, method).join(" → ")
}

fn stage_ids(stages: Stages, method: Method) -> Vec<&'static str> {
    let mut ids = vec![stages.order.id()];
    match stages.placement {
        Placement::Circuits(assign, dispatch) => ids.extend([assign.id(), dispatch.id()]),
        Placement::Packets(assign) => ids.extend([assign.id(), Fabric::Eps.id()]),
        Placement::EarliestFinish => ids.push(method.id()),
        Placement::Online(_) => ids = vec![method.id()],
    }
    ids
}

/// What was scheduled, on what, and every setting up to `scope`.
pub fn setup_rows(workload: &Summary, settings: &Settings, scope: Scope, lang: Lang) -> Vec<Row> {
    let mut table = RowList::new(lang);
    table.add("Workload", "Carga de trabajo", workload.words(lang));
    table.add("Network", "Red", network_words(settings, lang));

    let mut pairs = Vec::new();
    for setting in Setting::up_to(scope) {
        let value = settings.text(setting);
        if !value.is_empty() {
            pairs.push(format!("{}={value}", setting.id()));
        }
    }

    let mut lines = pairs.chunks(SETTINGS_PER_ROW).map(|pairs| pairs.join(" "));
    if let Some(first) = lines.next() {
        table.add("Settings", "Ajustes", first);
    }
    table.rows.extend(lines.map(|line| (String::new(), line)));
    table.rows
}

fn network_words(settings: &Settings, lang: Lang) -> String {
    let network = settings.network();
    let fabric = settings.fabric.words(lang);
    let cores = CORE.counted(network.cores() as u64, lang);
    let delta = brief(network.delta, lang);

    let rates = network.rates.iter().map(|&rate| brief(rate, lang));
    // In Spanish, the comma marks decimals.
    let rates = rates.collect::<Vec<_>>().join(lang.pick(", ", "; "));
    say!(
        lang,
        "{fabric}: {cores} of {rates} MB/ms, δ = {delta} ms",
        "{fabric}: {cores} de {rates} MB/ms, δ = {delta} ms"
    )
}

/// "8K = 24", or "4H + 1 = 13".
pub fn published_factor(report: &Report) -> String {
    let formula = match report.fabric {
        Fabric::Ocs => "8K",
        Fabric::Eps => "4H",
    };
    let for_releases = if report.has_releases { " + 1" } else { "" };
    format!("{formula}{for_releases} = {}", report.published_factor)
}

/// Without what needs the bound, if that is still to come.
pub fn figure_rows(score: &Score, bound: Option<&Bound>, lang: Lang) -> Vec<Row> {
    let report = &score.report;
    let mut table = RowList::new(lang);

    // With releases these lead. With none they would repeat the rows that follow.
    if report.has_releases {
        table.add_time(
            "Weighted CCT Σ w·(T − a)",
            "CCT ponderado Σ w·(T − a)",
            report.weighted_cct,
        );
    }
    if let Some(bound) = bound.filter(|_| report.has_releases) {
        let ratio = fixed(bound.cct_ratio(report), RATIO_DECIMALS, lang);
        table.add_time("Its lower bound", "Su cota inferior", bound.cct);
        table.add("Its ratio to that", "Su razón a esa cota", ratio);
    }

    table.add_time(
        "Weighted completion Σ w·T",
        "Finalización ponderada Σ w·T",
        report.weighted_completion,
    );
    if let Some(bound) = bound {
        table.add_time("Lower bound", "Cota inferior", bound.objective);
        let ratio = ratio_words(report, bound, lang);
        table.add("Ratio to the bound", "Razón a la cota", ratio);
    }

    if let Some(lp) = &score.lps.paper {
        table.add("The paper's LP", "PL del artículo", lp.words(lang));
    }
    if let Some(note) = lp_was_capped(score, lang) {
        table.add("Note", "Nota", note);
    }
    if let Some(ratio) = report.ratio_to_lp {
        let ratio = fixed(ratio, RATIO_DECIMALS, lang);
        table.add("Ratio to the LP", "Razón al PL", ratio);
    }
    if let Some(lp) = score.tightened_lp(bound) {
        table.add("Tightened LP", "PL reforzado", lp.words(lang));
    }

    table.add("CCT, T − a", "CCT, T − a", waits_words(report, lang));
    table.add_time("Makespan", "Duración total", report.makespan);

    for (core, shares) in (1..).zip(&report.cores) {
        let label = say!(lang, "Core {core}", "Núcleo {core}");
        table.rows.push((label, shares_words(shares, lang)));
    }
    table.rows
}

/// Each part of Σ w·(T − a) that took any time.
pub fn spent_rows(report: &Report, lang: Lang) -> Vec<Row> {
    let spent = report.spent;
    let row = |part: Part| {
        let time = milliseconds(spent.on(part), lang);
        let share = percent(spent.share_of(part), lang);
        (part.words(lang), format!("{time} ({share})"))
    };
    spent.parts().map(row).collect()
}

fn ratio_words(report: &Report, bound: &Bound, lang: Lang) -> String {
    let ratio = fixed(bound.ratio(report), RATIO_DECIMALS, lang);
    let factor = published_factor(report);
    say!(
        lang,
        "{ratio} measured; the paper proves {factor} for its own algorithm",
        "{ratio} medida; el artículo demuestra {factor} para su algoritmo",
    )
}

fn waits_words(report: &Report, lang: Lang) -> String {
    let mean = milliseconds(report.mean, lang);
    let p95 = milliseconds(report.p95, lang);
    let p99 = milliseconds(report.p99, lang);
    say!(
        lang,
        "mean {mean}, p95 {p95}, p99 {p99}",
        "media {mean}, p95 {p95}, p99 {p99}"
    )
}

fn shares_words(shares: &CoreShares, lang: Lang) -> String {
    let percentage = |share: f64| fixed(100.0 * share, SHARE_DECIMALS, lang);
    let circuits = CIRCUIT.counted(shares.circuits, lang);
    let sending = percentage(shares.sending);
    let reconfiguring = percentage(shares.reconfiguring);
    let idle = percentage(shares.idle);
    say!(
        lang,
        "{circuits}; {sending}% sending, {reconfiguring}% reconfiguring, {idle}% idle",
        "{circuits}; {sending} % transmitiendo, {reconfiguring} % en reconfiguración, {idle} % inactivo",
    )
}

impl Worded for Solution {
    fn words(&self, lang: Lang) -> String {
        let lower = brief(self.lower, lang);
        let upper = brief(self.upper, lang);
        let solver = self.solver.id();

        let gap = if self.lower > 0.0 {
            self.upper / self.lower - 1.0
        } else {
            1.0
        };
        let gap = fixed(100.0 * gap, GAP_DECIMALS, lang);
        say!(
            lang,
            "{lower} to {upper} ({solver}, gap {gap}%)",
            "de {lower} a {upper} ({solver}, brecha del {gap} %)"
        )
    }
}

/// None unless the cap on iterations stopped an LP that the order came from.
pub fn lp_was_capped(score: &Score, lang: Lang) -> Option<String> {
    let lps = [&score.lps.paper, &score.lps.tightened];
    let lp = lps.into_iter().flatten().find(|lp| lp.is_capped)?;
    let iterations = count(lp.iterations.into(), lang);
    Some(say!(
        lang,
        "The LP was stopped after {iterations} iterations, short of its gap, so its order is only approximate. The order bssi needs no LP.",
        "El PL se detuvo tras {iterations} iteraciones sin alcanzar su holgura, así que su orden es solo aproximado. El orden bssi no necesita PL."
    ))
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
    let rest = if listed as u64 == violations {
        String::new()
    } else {
        let listed = count(listed as u64, lang);
        say!(
            lang,
            " The first {listed} are listed.",
            " Se muestran las {listed} primeras."
        )
    };
    say!(
        lang,
        "The schedule is not legal: {found}.{rest}",
        "La planificación no es válida: {found}.{rest}"
    )
}

/// For a saved figure: the trace, δ, and whatever else is not at its default, as the flags name
/// them.
pub fn caption(trace: &str, settings: &Settings) -> String {
    const NOT_AS_FLAGS: [Setting; 3] = [Setting::Delta, Setting::Rates, Setting::Method];

    let mut caption = format!("{trace} · δ = {} ms", settings.network().delta);
    for (setting, value) in settings.changed() {
        if !NOT_AS_FLAGS.contains(&setting) {
            caption += &format!(" · {}={value}", setting.id());
        }
    }
    caption
}
