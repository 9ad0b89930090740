//! Who suffered in a schedule, where its cost went, and how two schedules compare.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::explore::Timeline;
use lockstep_coflow::explore::findings::{CostlyWait, Findings, Sufferer};
use lockstep_coflow::metrics::Report;
use lockstep_coflow::refusal::quotation;
use lockstep_coflow::spent::Part;

use super::nouns::COFLOW;
use crate::text::number::{brief, count, fixed, percent, times};
use crate::text::time::{duration, moment};
use crate::text::{Lang, Phrase};

/// Costs that differ by less than this share are called the same.
const SAME_COST: f64 = 0.0005;
/// A factor below this is told as a percentage.
const LEAST_FACTOR_TOLD: f64 = 1.5;
const PLAINLY_LONGER: f64 = 1.03;
/// Lopsided coflows are worth a sentence from one in this many.
const ONE_LOPSIDED_IN: usize = 4;

names!(Part {
    Own => "Its last flow, set up and sent", "Preparar y enviar su último flujo";
    OwnFlows => "Behind its own flows", "Tras sus propios flujos";
    MoreUrgent => "Behind more urgent circuits", "Tras circuitos más urgentes";
    LessUrgent => "Behind less urgent circuits", "Tras circuitos menos urgentes";
    Idle => "Waiting with both ports idle", "Esperando con ambos puertos libres";
});

/// What the time is spent on, to follow "the cost is".
fn activity(part: Part) -> Phrase {
    match part {
        Part::Own => Phrase(
            "the time that last flows take to set up and send",
            "lo que tardan los últimos flujos en prepararse y enviarse",
        ),
        Part::OwnFlows => Phrase(
            "flows queuing behind others of their own coflow",
            "espera de los flujos tras otros de su mismo coflujo",
        ),
        Part::MoreUrgent => Phrase(
            "waiting behind more urgent circuits",
            "espera tras circuitos más urgentes",
        ),
        Part::LessUrgent => Phrase(
            "waiting behind less urgent circuits",
            "espera tras circuitos menos urgentes",
        ),
        Part::Idle => Phrase(
            "waiting while both ports are idle",
            "espera con ambos puertos libres",
        ),
    }
}

/// "83% of the cost is waiting behind less urgent circuits."
pub fn cost_of(wait: &CostlyWait, lang: Lang) -> String {
    let share = percent(wait.share, lang);
    let activity = activity(wait.part).of(lang);
    say!(
        lang,
        "{share} of the cost is {activity}.",
        "El {share} del coste es {activity}."
    )
}

pub fn who_paid_for(wait: &CostlyWait, timeline: &Timeline, lang: Lang) -> String {
    let costliest = quotation(timeline.label_of(wait.costliest));
    let when = moment(timeline.life_of(wait.costliest).start, lang);
    if wait.coflows == 1 {
        return say!(
            lang,
            "Only coflow {costliest} waited so, from {when} on.",
            "Solo el coflujo {costliest} esperó así, desde los {when}."
        );
    }
    let coflows = COFLOW.counted(wait.coflows, lang);
    say!(
        lang,
        "{coflows} waited so. Coflow {costliest} adds most to the cost, from {when} on.",
        "{coflows} esperaron así. El {costliest} es el que más añade al coste, desde los {when}."
    )
}

pub fn how_many_slowed(findings: &Findings, coflows: usize, lang: Lang) -> String {
    if findings.slowed == 0 {
        return say!(
            lang,
            "No coflow was held up: each took about as long as it would alone on the network.",
            "Ningún coflujo se retrasó: cada uno tardó más o menos lo que tardaría solo en la red."
        );
    }
    let slowed = count(findings.slowed as u64, lang);
    let coflows = COFLOW.counted(coflows, lang);
    say!(
        lang,
        "Slowed by a tenth or more: {slowed} of {coflows}.",
        "Ralentizados una décima parte o más: {slowed} de {coflows}."
    )
}

/// Why it was slow, in a few words: "behind coflow 406".
pub(crate) fn cause_in_brief(sufferer: &Sufferer, timeline: &Timeline, lang: Lang) -> String {
    let holder = sufferer.behind.map(|holder| timeline.label_of(holder));
    let holder = quotation(holder.unwrap_or_default());
    match sufferer.cause {
        Part::Own => say!(lang, "on a slow core", "en un núcleo lento"),
        Part::OwnFlows => say!(lang, "behind its own flows", "tras sus propios flujos"),
        Part::MoreUrgent => say!(lang, "behind coflow {holder}", "tras el coflujo {holder}"),
        Part::LessUrgent => say!(
            lang,
            "behind less urgent coflow {holder}",
            "tras el coflujo {holder}, menos urgente"
        ),
        Part::Idle => say!(lang, "with its ports idle", "con sus puertos libres"),
    }
}

/// When it came, how long it took, and why.
pub fn story_of(sufferer: &Sufferer, timeline: &Timeline, lang: Lang) -> String {
    let account = timeline.accounts[sufferer.coflow];
    let when = moment(timeline.workload.coflows[sufferer.coflow].release, lang);
    let took = duration(account.cct, lang);
    let alone = duration(account.alone, lang);
    let why = cause_in_full(sufferer, timeline, lang);
    say!(
        lang,
        "Released at {when}, it took {took}; the best it could do alone is {alone}. {why}",
        "Llegó a los {when} y tardó {took}; solo, lo mejor posible es {alone}. {why}"
    )
}

fn cause_in_full(sufferer: &Sufferer, timeline: &Timeline, lang: Lang) -> String {
    let holder = sufferer.behind.map(|holder| timeline.label_of(holder));
    let holder = quotation(holder.unwrap_or_default());
    let wait = timeline.accounts[sufferer.coflow].spent.on(sufferer.cause);
    let wait = duration(wait, lang);
    match sufferer.cause {
        Part::Own => say!(
            lang,
            "Its last flow went to a slow core.",
            "Su último flujo fue a un núcleo lento."
        ),
        Part::OwnFlows => say!(
            lang,
            "Its own flows queued for the same ports, the last for {wait}.",
            "Sus propios flujos hicieron cola en los mismos puertos; el último, {wait}."
        ),
        Part::MoreUrgent => say!(
            lang,
            "It waited {wait} behind more urgent ones, longest behind coflow {holder}.",
            "Esperó {wait} tras otros más urgentes; lo que más, tras el coflujo {holder}."
        ),
        Part::LessUrgent => say!(
            lang,
            "It waited {wait} behind less urgent ones, longest behind coflow {holder}.",
            "Esperó {wait} tras otros menos urgentes; lo que más, tras el coflujo {holder}."
        ),
        Part::Idle => say!(
            lang,
            "It waited {wait} with both its ports idle.",
            "Esperó {wait} con sus dos puertos libres."
        ),
    }
}

/// The one sentence to read if there is room for no other.
pub fn lead(findings: &Findings, timeline: &Timeline, lang: Lang) -> String {
    let Some(slowest) = findings.slowest.first() else {
        return how_many_slowed(findings, timeline.order.len(), lang);
    };
    let coflow = quotation(timeline.label_of(slowest.coflow));
    let slowdown = times(timeline.accounts[slowest.coflow].slowdown(), lang);
    let story = story_of(slowest, timeline, lang);
    say!(
        lang,
        "Coflow {coflow} was slowed most, {slowdown}. {story}",
        "El coflujo {coflow} fue el más ralentizado, {slowdown}. {story}"
    )
}

/// None unless it is common.
pub fn lopsided(findings: &Findings, lang: Lang) -> Option<String> {
    let is_common = findings.lopsided * ONE_LOPSIDED_IN >= findings.spreadable.max(1);
    let lopsided = count(findings.lopsided as u64, lang);
    let wide = count(findings.spreadable as u64, lang);
    is_common.then(|| {
        say!(
            lang,
            "Of the coflows with many flows, {lopsided} of {wide} had nearly all of them put on one core.",
            "De los coflujos con muchos flujos, {lopsided} de {wide} los tuvieron casi todos en un solo núcleo."
        )
    })
}

/// "Σ w·(T − a) = 154,553 ms, 2.63 times the lower bound". The bound may be still to come.
pub fn score(report: &Report, bound: Option<&Bound>, lang: Lang) -> String {
    let sum = if report.has_releases {
        "Σ w·(T − a)"
    } else {
        "Σ w·T"
    };
    let cost = format!("{sum} = {} ms", brief(report.weighted_cct, lang));
    let Some(bound) = bound else {
        return cost;
    };
    let ratio = fixed(bound.cct_ratio(report), 2, lang);
    say!(
        lang,
        "{cost}, {ratio} times the lower bound",
        "{cost}, {ratio} veces la cota inferior"
    )
}

/// Which of two legal schedules is better, and where the difference lies.
pub fn verdict(left: &Report, right: &Report, lang: Lang) -> String {
    let (side, better, worse) = if left.weighted_cct < right.weighted_cct {
        (lang.pick("left", "izquierda"), left, right)
    } else {
        (lang.pick("right", "derecha"), right, left)
    };
    let factor = worse.weighted_cct / better.weighted_cct;
    if factor - 1.0 < SAME_COST {
        return say!(lang, "Both cost the same.", "Las dos cuestan lo mismo.");
    }

    let margin = if factor < LEAST_FACTOR_TOLD {
        let more = fixed(100.0 * (factor - 1.0), 1, lang);
        say!(lang, "{more}% more", "un {more}\u{a0}% más")
    } else {
        let factor = fixed(factor, 1, lang);
        say!(lang, "{factor} times as much", "{factor} veces más")
    };
    let excess = |part: &Part| worse.spent.on(*part) - better.spent.on(*part);
    let parts = Part::ALL.into_iter();
    let chief = parts.max_by(|a, b| excess(a).total_cmp(&excess(b)));
    let activity = activity(chief.unwrap_or(Part::Own)).of(lang);
    say!(
        lang,
        "The schedule on the {side} is better: the other costs {margin}. The difference is chiefly {activity}.",
        "La planificación de la {side} es mejor: la otra cuesta {margin}. La diferencia es sobre todo {activity}."
    )
}

/// None unless the better schedule is plainly the longer, and so looks the worse in a chart.
pub fn ends_later(left: &Report, right: &Report, lang: Lang) -> Option<String> {
    let [better, worse] = if left.weighted_cct < right.weighted_cct {
        [left, right]
    } else {
        [right, left]
    };
    let [later, sooner] = [better, worse].map(|report| moment(report.makespan, lang));
    (better.makespan > PLAINLY_LONGER * worse.makespan).then(|| {
        say!(
            lang,
            "Its last coflow ends later, at {later} against {sooner}, but the cost counts every coflow's end.",
            "Su último coflujo acaba después, a los {later} frente a {sooner}, pero el coste cuenta el fin de todos."
        )
    })
}

/// None on a network that never reconfigures.
pub fn reconfiguring(report: &Report, lang: Lang) -> Option<String> {
    let cores = report.cores.iter();
    let reconfiguring: f64 = cores.clone().map(|core| core.reconfiguring).sum();
    let sending: f64 = cores.map(|core| core.sending).sum();
    let share = percent(reconfiguring / (reconfiguring + sending), lang);
    (reconfiguring > 0.0).then(|| {
        say!(
            lang,
            "Circuits spend {share} of their time reconfiguring.",
            "Los circuitos pasan el {share} de su tiempo reconfigurándose."
        )
    })
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::choice::Method;
    use lockstep_coflow::job::source::Source;
    use lockstep_coflow::settings::Settings;

    use super::*;
    use crate::testing::explored;

    #[test]
    fn a_priority_inversion_is_told_and_judged() {
        let trace = "coflow,src,dst,size,weight\nU,1,1,60,10\nU,1,2,40,10\nB,2,2,900,1";
        let [greedy, reserving] = [Method::Paper, Method::PaperReserve].map(|method| {
            let settings = Settings {
                method,
                rates: vec![10.0],
                ..Settings::default()
            };
            explored(&Source::File(trace.into()), settings)
        });

        // U's second flow could start at 14 ms, but B holds its egress until 98.
        let lead = lead(&greedy.findings, &greedy.timeline, Lang::En).replace('\u{a0}', " ");
        assert_eq!(
            lead,
            "Coflow U was slowed most, 4.2×. Released at 0 ms, it took 110 ms; the best it could do \
             alone is 26 ms. It waited 84 ms behind less urgent ones, longest behind coflow B."
        );
        assert_eq!(
            cost_of(&greedy.findings.causes[0], Lang::En),
            "70% of the cost is waiting behind less urgent circuits."
        );

        let [greedy, reserving] = [&greedy, &reserving].map(|side| side.report().unwrap());
        assert_eq!(
            verdict(greedy, reserving, Lang::En),
            "The schedule on the right is better: the other costs 3.1 times as much. \
             The difference is chiefly waiting behind less urgent circuits."
        );
        assert_eq!(verdict(greedy, greedy, Lang::En), "Both cost the same.");
    }
}
