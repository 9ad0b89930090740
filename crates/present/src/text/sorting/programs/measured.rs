//! What is said about a program that has run on real workers.

use lockstep_sorting::cost::Costs;
use lockstep_sorting::language::real::{Doing, Failure, Trial};
use lockstep_sorting::measuring::{Point, Remark};

use super::verdicts::{NOT_SORTED, VerdictWords, verdict_words};
use crate::text::sorting::wording::{KEYS, signed};
use crate::text::spans::Marked;
use crate::text::time::duration;
use crate::text::{Lang, number};

/// `runs` were made, on workers that took `start_up` to start.
pub fn assurance(runs: usize, sorts: bool, start_up: f64, lang: Lang) -> Marked {
    let checked = match sorts {
        true => say!(
            lang,
            "*Verified:* in all {runs} runs of the program, the output was the input, sorted.",
            "*Verificado:* en las {runs} ejecuciones del programa, la salida fue la entrada, ordenada."
        ),
        false => say!(
            lang,
            "All {runs} runs ended. The program says `goal none`, so it has no output to check and no speed-up.",
            "Las {runs} ejecuciones terminaron. El programa dice `goal none`, así que no tiene salida que comprobar ni aceleración."
        ),
    };
    let start_up = duration(start_up, lang);
    Marked(say!(
        lang,
        "{checked} Starting the workers took {start_up}, which is in none of the times.",
        "{checked} Arrancar los workers llevó {start_up}, que no entra en ningún tiempo."
    ))
}

pub fn remark(remark: Remark, costs: Costs, lang: Lang) -> Marked {
    Marked(match remark {
        Remark::TooQuickToTime => say!(
            lang,
            "*These runs are too quick for a browser's clock,* which is rounded to between 0.1 and 1 ms. Use more keys.",
            "*Estas ejecuciones son demasiado rápidas para el reloj de un navegador,* que se redondea a entre 0,1 y 1 ms. Usa más claves."
        ),
        Remark::Best(point) => best(point, lang),
        Remark::MoreWorkersThanCores { point, cores } => crowded(point, cores, lang),
        Remark::Uneven {
            point,
            fullest,
            times,
        } => uneven(point, fullest, times, lang),
        Remark::Mispriced {
            point,
            doing,
            times,
        } => mispriced(point.workers, doing, times, lang),
        Remark::Waiting { point, extra } => {
            let p = point.workers;
            let extra = duration(extra, lang);
            say!(
                lang,
                "*A worker waits {extra} more than in the model* with p = {p}. Real workers never keep quite the same pace, and one that has been idle takes time to wake.",
                "*Un worker espera {extra} más que en el modelo* con p = {p}. Los workers reales nunca llevan el mismo ritmo, y el que está parado tarda en despertar."
            )
        }
        Remark::StartUp { point, share } => start_up(point, share, costs, lang),
        Remark::Noisy(point) => {
            let least = duration(point.time.least, lang);
            let most = duration(point.time.most, lang);
            say!(
                lang,
                "*The repeats disagree,* from {least} to {most}. Something else may be using the cores: close it, or ask for more repeats.",
                "*Las repeticiones discrepan,* de {least} a {most}. Puede que algo más use los núcleos: ciérralo, o pide más repeticiones."
            )
        }
    })
}

fn best(point: &Point, lang: Lang) -> String {
    let p = point.workers;
    let measured = number::fixed(point.speed_up(), 2, lang);
    let predicted = number::fixed(point.predicted_speed_up(), 2, lang);
    if point.speed_up() > 1.0 {
        return say!(
            lang,
            "*The best speed-up is {measured}, with p = {p}.* The model predicts {predicted} there.",
            "*La mejor aceleración es {measured}, con p = {p}.* Ahí el modelo prevé {predicted}."
        );
    }
    say!(
        lang,
        "*Nothing beats one worker's plain sort.* The best speed-up is {measured}, with p = {p}, where the model predicts {predicted}.",
        "*Nada supera la ordenación simple de un worker.* La mejor aceleración es {measured}, con p = {p}, donde el modelo prevé {predicted}."
    )
}

fn crowded(point: &Point, cores: usize, lang: Lang) -> String {
    let p = point.workers;
    let measured = duration(point.time.median, lang);
    let predicted = duration(point.predicted.duration, lang);
    say!(
        lang,
        "*More workers than cores:* {p} against {cores}. They take turns, and need {measured}, while the model gives each a processor and predicts {predicted}.",
        "*Más workers que núcleos:* {p} frente a {cores}. Se turnan y necesitan {measured}, mientras que el modelo da un procesador a cada uno y prevé {predicted}."
    )
}

fn uneven(point: &Point, fullest: usize, times: f64, lang: Lang) -> String {
    let p = point.workers;
    let times = number::times(times, lang);
    let timeline = &point.typical.timeline;
    let waiting = number::percent(timeline.mean_waiting() / timeline.duration, lang);
    say!(
        lang,
        "*Uneven buckets:* with p = {p}, P{fullest} ends with {times} its share of the keys, and the average worker waits {waiting} of the time.",
        "*Cubetas desiguales:* con p = {p}, P{fullest} acaba con {times} su parte de las claves, y el worker medio espera el {waiting} del tiempo."
    )
}

fn mispriced(p: usize, doing: Doing, times: f64, lang: Lang) -> String {
    let more = format!("{}×", number::trimmed(times, 2, lang));
    let share = number::percent(times, lang);
    match doing {
        Doing::Computing if times < 1.0 => say!(
            lang,
            "*Computing takes only {share} of the model's time* with p = {p}. tc comes from random keys, and a real sort is far quicker on keys that repeat or are already in order.",
            "*Calcular lleva solo el {share} del tiempo del modelo* con p = {p}. tc sale de claves al azar, y una ordenación real es mucho más rápida con claves repetidas o ya en orden."
        ),
        Doing::Computing => say!(
            lang,
            "*Computing takes {more} the model's time* with p = {p}. The model has one price for every comparison, though a merge's cost more than a sort's, and none for copying lists, for loops or for sharing memory.",
            "*Calcular lleva {more} el tiempo del modelo* con p = {p}. El modelo cobra igual toda comparación, aunque las de una mezcla cuestan más que las de una ordenación, y no cobra copiar listas, los bucles ni compartir la memoria."
        ),
        Doing::Sending => say!(
            lang,
            "*Messages take {more} the model's time* with p = {p}. The ping-pong has one buffer that stays in the cache; here they are fresh, and several workers copy at once.",
            "*Los mensajes llevan {more} el tiempo del modelo* con p = {p}. El ping-pong usa un búfer que sigue en la caché; aquí son nuevos, y copian varios workers a la vez."
        ),
    }
}

fn start_up(point: &Point, share: f64, costs: Costs, lang: Lang) -> String {
    const DIGITS_THAT_MEAN_SOMETHING: f64 = 2.0;

    let comparisons = costs.ts / costs.tc;
    let magnitude = libm::log10(comparisons.max(1.0)).floor() + 1.0;
    let unit = libm::pow(10.0, (magnitude - DIGITS_THAT_MEAN_SOMETHING).max(0.0));
    let comparisons = number::count(((comparisons / unit).round() * unit) as u64, lang);

    let p = point.workers;
    let keys = KEYS.counted(point.n, lang);
    let share = number::percent(share, lang);
    say!(
        lang,
        "*Start-up cost:* starting one message takes as long as {comparisons} comparisons. With {keys} and p = {p}, that is {share} of the predicted time.",
        "*Coste de arranque:* iniciar un mensaje lleva tanto como {comparisons} comparaciones. Con {keys} y p = {p}, eso es el {share} del tiempo previsto."
    )
}

pub fn failure(failure: &Failure, trial: &Trial, lang: Lang) -> VerdictWords {
    let n = number::count(trial.input.n as u64, lang);
    let mut words = match failure {
        Failure::Stopped(run) => {
            let verdict = run.verdict().expect("it is all that the run has");
            verdict_words(verdict, run, lang)
        }
        Failure::Unsorted { pair, holder } => {
            let [first, second] = [pair.0, pair.1].map(|key| signed(key.into()));
            let happened = say!(
                lang,
                "Every key is there, but ^{first} comes before {second}^, which P{holder} holds.",
                "Están todas las claves, pero ^{first} va antes que {second}^, que tiene P{holder}."
            );
            wrong_output(NOT_SORTED.of(lang), happened, lang)
        }
        Failure::OtherKeys { held } => {
            let held = KEYS.counted(*held, lang);
            let happened = say!(
                lang,
                "It ended with {held}, and ^they are not the {n} that it was given^: some were lost or doubled.",
                "Acabó con {held}, y ^no son las {n} que recibió^: algunas se perdieron o se duplicaron."
            );
            wrong_output(lang.pick("Other keys", "Otras claves"), happened, lang)
        }
    };

    let p = trial.workers;
    let run = say!(lang, "With n = {n} and p = {p}.", "Con n = {n} y p = {p}.");
    words.happened.0 = format!("{run} {}", words.happened.0);
    words
}

fn wrong_output(title: &'static str, happened: String, lang: Lang) -> VerdictWords {
    let advice = say!(
        lang,
        "The time of a wrong program means nothing. Check, in the editor, looks for the smallest input on which it fails.",
        "El tiempo de un programa erróneo no significa nada. Comprobar, en el editor, busca la menor entrada con la que falla."
    );
    VerdictWords {
        title,
        happened: Marked(happened),
        advice: Marked(advice),
    }
}
