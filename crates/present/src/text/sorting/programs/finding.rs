//! What Check found.

use lockstep_sorting::keys::Key;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::{Finding, MOST_PERMUTED, Trial};
use lockstep_sorting::run::Run;
use lockstep_sorting::step::Line;

use super::verdicts::verdict_words;
use crate::text::sorting::wording::{PROCESSORS, and_list};
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase, number};

pub fn finding_title(finding: &Finding, source: &Source) -> Phrase {
    match finding {
        Finding::Failed { run, .. } if run.is_over_budget() => {
            Phrase("Challenge not met yet", "Reto aún no superado")
        }
        Finding::Failed { .. } => Phrase(
            "Check found an input that fails",
            "Comprobar halló una entrada que falla",
        ),
        Finding::Passed { trials, planned } if trials < planned => {
            Phrase("Passed, in part", "Superado, en parte")
        }
        _ if !source.budget_lines().is_empty() => Phrase("Challenge met", "Reto superado"),
        Finding::Proved { .. } => Phrase("Proved", "Demostrado"),
        Finding::Passed { .. } => Phrase("Passed", "Superado"),
    }
}

/// `tells_verdict` is false where the counterexample's run stands beside it, with its own.
pub fn finding_text(finding: &Finding, source: &Source, tells_verdict: bool, lang: Lang) -> Marked {
    let text = match finding {
        Finding::Proved { sizes, trials } => proved(sizes, *trials, lang),
        Finding::Passed { trials, planned } => passed(*trials, *planned, source, lang),
        Finding::Failed { trial, run } => {
            let told = run
                .verdict()
                .filter(|_| tells_verdict)
                .map(|verdict| verdict_words(verdict, run, lang));
            let told = told.map(|words| {
                format!(
                    " *{}.* {} {}",
                    words.title, words.happened.0, words.advice.0
                )
            });
            return Marked(failed(trial, run, lang) + &told.unwrap_or_default());
        }
    };
    Marked(text + &within_budget(source, lang))
}

fn proved(sizes: &[usize], trials: usize, lang: Lang) -> String {
    let listed: Vec<_> = sizes.iter().map(usize::to_string).collect();
    let sizes = match *sizes {
        [first, _, .., last] if last - first + 1 == sizes.len() => {
            say!(lang, "{first} to {last}", "{first} a {last}")
        }
        _ => and_list(&listed, usize::MAX, lang),
    };
    let trials = number::count(trials as u64, lang);
    say!(
        lang,
        "It sorts *every input* with one key each, for *p = {sizes}*. It sorted all inputs of zeros and ones, and by the 0-1 principle that is enough for a program that makes the same compare-splits whatever the keys. It also passed {trials} trials.",
        "Ordena *cualquier entrada* de una clave por procesador, con *p = {sizes}*. Ordenó todas las entradas de ceros y unos y, por el principio 0-1, eso basta si un programa hace las mismas comparaciones-división con cualesquiera claves. También superó {trials} pruebas."
    )
}

fn passed(trials: usize, planned: usize, source: &Source, lang: Lang) -> String {
    let is_cut_short = trials < planned;
    let trials = number::count(trials as u64, lang);
    let planned = number::count(planned as u64, lang);

    if is_cut_short {
        say!(
            lang,
            "The program is so slow that only the smallest *{trials} of {planned}* trials were run. They found nothing.",
            "El programa es tan lento que solo se hicieron las *{trials} pruebas menores de {planned}*. No hallaron nada."
        )
    } else if !source.header().sorts {
        say!(
            lang,
            "It ended with no fault in all *{trials} trials*. With `goal none`, nothing is checked about its result.",
            "Terminó sin fallos en las *{trials} pruebas*. Con `goal none` no se comprueba su resultado."
        )
    } else {
        say!(
            lang,
            "It sorted all *{trials} inputs* that were tried: every order of up to {MOST_PERMUTED} keys, keys that repeat, and larger inputs, as far as it takes those sizes. That is evidence, not a proof.",
            "Ordenó las *{trials} entradas* probadas: todos los órdenes de hasta {MOST_PERMUTED} claves, claves repetidas y entradas mayores, en los tamaños que admite. Es un indicio, no una demostración."
        )
    }
}

/// The lines are quoted, since whoever meets a challenge can also change them.
fn within_budget(source: &Source, lang: Lang) -> String {
    let quoted = |line: &Line| {
        let text = source
            .text()
            .lines()
            .nth(usize::from(*line))
            .unwrap_or_default();
        format!("`{}`", text.split('#').next().unwrap_or_default().trim())
    };
    let budgets: Vec<_> = source.budget_lines().iter().map(quoted).collect();
    if budgets.is_empty() {
        return String::new();
    }
    let budgets = and_list(&budgets, usize::MAX, lang);
    say!(
        lang,
        " Every run kept to {budgets}.",
        " Todas las ejecuciones cumplieron {budgets}."
    )
}

fn failed(Trial { keys, p, seed }: &Trial, run: &Run, lang: Lang) -> String {
    let machine = match p {
        Some(p) => format!(
            ", {} {}",
            lang.pick("on", "en"),
            PROCESSORS.counted(*p, lang)
        ),
        None if *seed != 1 => say!(lang, ", with seed {seed}", ", con la semilla {seed}"),
        None => String::new(),
    };
    let dealt = run.steps[0]
        .changes
        .iter()
        .flat_map(|change| change.value.keys());
    let padding = match dealt.copied().any(Key::is_padding) {
        true => lang.pick(
            " Short blocks are padded with ∞.",
            " Los bloques cortos se rellenan con ∞.",
        ),
        false => "",
    };
    say!(
        lang,
        "The smallest input that it found is `{keys:?}`{machine}.{padding}",
        "La menor entrada que halló es `{keys:?}`{machine}.{padding}"
    )
}
