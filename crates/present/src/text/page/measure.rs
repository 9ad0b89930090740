//! The page that runs a program on the computer's own cores.

use lockstep_sorting::language::real::{Doing, Timeline};
use lockstep_sorting::measuring::LabSetting;
use lockstep_sorting::settings::Setting;

use crate::text::sorting::settings;
use crate::text::time::duration;
use crate::text::{Lang, Phrase, number};

phrases! {
    MEASURE "Measure" "Medir";
    MEASURE_AGAIN "Measure again" "Medir de nuevo";
    HEADLINE "Run it for real, on this computer" "Ejecútalo de verdad, en este ordenador";
    WHAT_RUNS "Each processor of the program becomes a web worker, and the workers send their blocks straight to one another."
        "Cada procesador del programa pasa a ser un web worker, y los workers se envían los bloques directamente.";
    WHAT_IS_FITTED "A local sort and a ping-pong give this computer's tc, ts and tw. The model's prediction then stands beside each measured time."
        "Una ordenación local y un ping-pong dan los tc, ts y tw de este ordenador. Así, junto a cada tiempo medido aparece la predicción del modelo.";
    OWN_PROGRAM "To measure a program of your own, press “Measure it” in the editor."
        "Para medir un programa tuyo, pulsa «Medirlo» en el editor.";
    METHOD "A marker is the median of the repeats, and its bar runs from the least to the most. The baseline is Rust's sort_unstable on one worker, which the local sorts use too."
        "Cada marca es la mediana de las repeticiones, y su barra va del mínimo al máximo. La referencia es sort_unstable de Rust en un worker, que también usan las ordenaciones locales.";
    STOPPED_EARLY "Cancelled before everything had been timed once, so there is nothing to show."
        "Se canceló antes de cronometrarlo todo una vez, así que no hay nada que mostrar.";
    PARTIAL "Cancelled: these figures come from the repeats that had ended."
        "Cancelado: estas cifras salen de las repeticiones que habían terminado.";
    FINDINGS "Model and measurement" "Modelo y medida";
    PER_COMPARISON "a comparison" "por comparación";
    PER_MESSAGE "a message" "por mensaje";
    PER_WORD "a key sent" "por clave enviada";
    TO_COST "Use them in Cost" "Usarlos en Coste";
    TO_COST_HINT "Chart larger machines with these constants, in nanoseconds" "Ver máquinas mayores con estas constantes, en nanosegundos";
    STEP_THROUGH_IT "Step through it in the editor" "Verlo paso a paso en el editor";
    LOOK_AT "Look closely at" "Ver de cerca";
    TIME "Time, ms" "Tiempo, ms";
    SPEED_UP "Speed-up" "Aceleración";
    EFFICIENCY "Efficiency" "Eficiencia";
    WORKERS_AXIS "workers, p" "workers, p";
    SPACE_TIME "Space-time" "Espacio-tiempo";
    MEASURED "Measured" "Medido";
    PREDICTED "Predicted" "Previsto";
    MODEL "model" "modelo";
    WAITING "Waiting" "Espera";
}

pub fn label(setting: LabSetting) -> Phrase {
    match setting {
        LabSetting::Preset => settings::label(Setting::Preset),
        LabSetting::N => settings::label(Setting::N),
        LabSetting::Seed => settings::label(Setting::Seed),
        LabSetting::Workers => Phrase("Most workers", "Máximo de workers"),
        LabSetting::Repeats => Phrase("Repeats", "Repeticiones"),
    }
}

pub fn with_n(n: usize, lang: Lang) -> String {
    format!("n = {}", number::count(n as u64, lang))
}

pub fn with_p(workers: usize) -> String {
    format!("p = {workers}")
}

pub fn up_to_p(workers: usize, lang: Lang) -> String {
    say!(lang, "p up to {workers}", "p hasta {workers}")
}

pub fn cores(count: usize, lang: Lang) -> String {
    match count {
        1 => say!(
            lang,
            "The browser reports 1 core.",
            "El navegador declara 1 núcleo."
        ),
        _ => say!(
            lang,
            "The browser reports {count} cores.",
            "El navegador declara {count} núcleos."
        ),
    }
}

/// Of the average worker's time.
pub(crate) fn shares(timeline: &Timeline, lang: Lang) -> String {
    let share = |time: f64| number::percent(time / timeline.duration.max(f64::MIN_POSITIVE), lang);
    let computing = share(timeline.mean(Doing::Computing));
    let sending = share(timeline.mean(Doing::Sending));
    doings(&computing, &sending, &share(timeline.mean_waiting()), lang)
}

pub(crate) fn lane(timeline: &Timeline, label: usize, lang: Lang) -> String {
    let computing = timeline.time_of(label, Doing::Computing);
    let sending = timeline.time_of(label, Doing::Sending);
    let waiting = (timeline.duration - computing - sending).max(0.0);
    let [computing, sending, waiting] =
        [computing, sending, waiting].map(|time| duration(time, lang));
    format!("P{label}: {}", doings(&computing, &sending, &waiting, lang))
}

fn doings(computing: &str, sending: &str, waiting: &str, lang: Lang) -> String {
    say!(
        lang,
        "computing {computing}, sending {sending}, waiting {waiting}",
        "cálculo {computing}, envío {sending}, espera {waiting}"
    )
}
