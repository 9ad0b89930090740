//! Lessons, practice and printing.

use crate::text::Lang;
use crate::text::number::brief;

phrases! {
    LESSONS "Lessons" "Lecciones";
    LESSONS_HINT "Each slide is a live run. A clicker takes it from start to end, and any slide opens as a page of its own."
        "Cada diapositiva es una ejecución en vivo. Un presentador la lleva de principio a fin, y cualquiera se abre como página propia.";
    OPEN "Open" "Abrir";
    SLIDE "Slide" "Diapositiva";
    OPEN_RUN "Open this run" "Abrir esta ejecución";
    ALGORITHM "Algorithm" "Algoritmo";
    COST "Cost" "Coste";
    COST_OPTIMAL "Cost-optimal?" "¿Coste óptimo?";

    PRACTICE "Practice" "Practicar";
    PRACTICE_HINT "Click your answer in the figure, or choose it here." "Pulsa tu respuesta en la figura, o elígela aquí.";
    CHOOSE_HINT "Choose your answer here." "Elige aquí tu respuesta.";
    SKIP "Skip" "Saltar";
    NEXT_QUESTION "Next question" "Siguiente pregunta";
    NEW_EXERCISE "New exercise" "Nuevo ejercicio";
    RIGHT "Right." "Correcto.";
    WRONG "Not quite." "No es eso.";
    SKIPPED "Skipped, which earns nothing." "Saltada: no suma nada.";
    NO_QUESTIONS "This run has no step that can be predicted. Use more keys or flows."
        "Esta ejecución no tiene ningún paso que predecir. Usa más claves o más flujos.";

    PRINT "Print" "Imprimir";
    SHEET "Kind of sheet" "Tipo de hoja";
    HANDOUT "Handout" "Apuntes";
    WORKSHEET "Worksheet" "Hoja de ejercicios";
    ANSWER_KEY "Answer key" "Soluciones";
    NAME "Name" "Nombre";
    ANSWER "Answer" "Respuesta";
    STEPS "Steps" "Pasos";
}

/// What is asked about a sorting step. Keys come named.
pub enum Ask {
    Partner(String),
    Keeps { me: String, partner: String },
    KeepsAsLargest { me: String, partner: String },
    KeepsAsSmallest { me: String, partner: String },
    Splitter(usize),
    Sample { me: usize, nth: usize },
    Pivot(usize),
    Rank(String),
    Destination(String),
    Owner(String),
    Receiver(usize),
    FirstKey(usize),
    NextPivot(String),
    Bucket(String),
    Cell { array: char, index: usize },
    Subtree(String),
    Count(String),
    ComparedWith(String),
}

pub fn prompt(phase: &str, variables: &str, ask: &Ask, lang: Lang) -> String {
    let question = question(ask, lang);
    let variables = if variables.is_empty() {
        String::new()
    } else {
        format!(" (`{variables}`)")
    };
    say!(
        lang,
        "Next step: {phase}{variables}. {question}",
        "Siguiente paso: {phase}{variables}. {question}"
    )
}

fn question(ask: &Ask, lang: Lang) -> String {
    match ask {
        Ask::Partner(me) => say!(
            lang,
            "Who is ^{me}^'s partner?",
            "¿Quién es la pareja de ^{me}^?"
        ),
        Ask::Keeps { me, partner } => say!(
            lang,
            "^{me}^ compares with {partner}. Which key does {me} keep?",
            "^{me}^ compara con {partner}. ¿Con qué clave se queda {me}?"
        ),
        Ask::KeepsAsLargest { me, partner } => say!(
            lang,
            "^{me}^ compare-splits with {partner}. Which is the largest key that {me} keeps?",
            "^{me}^ compara y divide con {partner}. ¿Cuál es la mayor clave con la que se queda {me}?"
        ),
        Ask::KeepsAsSmallest { me, partner } => say!(
            lang,
            "^{me}^ compare-splits with {partner}. Which is the smallest key that {me} keeps?",
            "^{me}^ compara y divide con {partner}. ¿Cuál es la menor clave con la que se queda {me}?"
        ),
        Ask::Splitter(nth) => say!(
            lang,
            "Which of the samples becomes ^splitter {nth}^, counting from 1?",
            "¿Qué muestra será el ^separador {nth}^, contando desde 1?"
        ),
        Ask::Sample { me, nth } => say!(
            lang,
            "Which key is ^P{me}'s sample {nth}^, counting from 1?",
            "¿Qué clave es la ^muestra {nth} de P{me}^, contando desde 1?"
        ),
        Ask::Pivot(me) => say!(
            lang,
            "Which key does ^P{me}^ take as the pivot?",
            "¿Qué clave toma ^P{me}^ como pivote?"
        ),
        Ask::Rank(key) => say!(
            lang,
            "^{key}^ now learns its new place. On which processor is it?",
            "^{key}^ averigua ahora su nuevo sitio. ¿En qué procesador está?"
        ),
        Ask::Destination(key) => say!(
            lang,
            "Which processor does ^{key}^ go to?",
            "¿A qué procesador va ^{key}^?"
        ),
        Ask::Owner(key) => say!(
            lang,
            "Whose bucket does ^{key}^ belong to?",
            "¿A la cubeta de qué procesador pertenece ^{key}^?"
        ),
        Ask::Receiver(me) => say!(
            lang,
            "Name a processor that ^P{me}^ sends to.",
            "Señala un procesador al que envía ^P{me}^."
        ),
        Ask::FirstKey(me) => say!(
            lang,
            "Which key will come first in ^P{me}^'s block?",
            "¿Qué clave quedará la primera en el bloque de ^P{me}^?"
        ),
        Ask::NextPivot(key) => say!(
            lang,
            "Which pivot is ^{key}^ compared with?",
            "¿Con qué pivote se compara ^{key}^?"
        ),
        Ask::Bucket(key) => say!(
            lang,
            "Which bucket does ^{key}^ go into?",
            "¿A qué cubeta va ^{key}^?"
        ),
        Ask::Cell { array, index } => say!(
            lang,
            "Which key is written to ^`{array}[{index}]`^?",
            "¿Qué clave se escribe en ^`{array}[{index}]`^?"
        ),
        Ask::Subtree(key) => say!(
            lang,
            "How many keys are in the subtree of ^{key}^?",
            "¿Cuántas claves tiene el subárbol de ^{key}^?"
        ),
        Ask::Count(key) => say!(
            lang,
            "After this step, how many keys have been counted as before ^{key}^?",
            "Tras este paso, ¿cuántas claves se han contado como anteriores a ^{key}^?"
        ),
        Ask::ComparedWith(key) => say!(
            lang,
            "Which key is compared with ^{key}^?",
            "¿Qué clave se compara con ^{key}^?"
        ),
    }
}

pub(crate) fn which_core(flow: &str, size: f64, lang: Lang) -> String {
    let size = brief(size, lang);
    say!(
        lang,
        "^{flow}^, of {size} MB, is assigned next. Which core does it go to?",
        "Ahora se asigna ^{flow}^, de {size} MB. ¿A qué núcleo va?"
    )
}

pub(crate) fn which_flow(core: usize, time: f64, lang: Lang) -> String {
    let core = core + 1;
    let time = brief(time, lang);
    say!(
        lang,
        "The dashed flows wait on ^core {core} at {time} ms^. Name one that starts now.",
        "Los flujos de borde discontinuo esperan en el ^núcleo {core} a los {time} ms^. Señala uno que empiece ahora."
    )
}

pub(crate) fn which_time(flow: &str, core: usize, lang: Lang) -> String {
    let core = core + 1;
    say!(
        lang,
        "^{flow}^ books its ports on core {core} next. When does its circuit start?",
        "Ahora ^{flow}^ reserva sus puertos en el núcleo {core}. ¿Cuándo empieza su circuito?"
    )
}

pub fn answer_was(answers: &[String], lang: Lang) -> String {
    const MOST_LISTED: usize = 6;

    let listed = &answers[..answers.len().min(MOST_LISTED)];
    let answers = listed.join(lang.pick(" or ", " o "));
    say!(
        lang,
        "The answer is {answers}.",
        "La respuesta es {answers}."
    )
}

pub fn question_of(nth: usize, total: usize, lang: Lang) -> String {
    say!(
        lang,
        "Question {nth} of {total}",
        "Pregunta {nth} de {total}"
    )
}

pub fn score(right: usize, answered: usize, lang: Lang) -> String {
    say!(
        lang,
        "Right: {right} of {answered}",
        "Aciertos: {right} de {answered}"
    )
}

pub fn slide_count(slides: usize, lang: Lang) -> String {
    say!(lang, "{slides} slides", "{slides} diapositivas")
}

pub fn no_such_lesson(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "There is no lesson “{name}”. Choose one of these.",
        "No existe la lección «{name}». Elige una de estas."
    )
}
