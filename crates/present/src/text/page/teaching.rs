//! Practice and printing.

use crate::text::Lang;

phrases! {
    OPEN_RUN "Open this run" "Abrir esta ejecución";

    PRACTICE "Practice" "Practicar";
    PRACTICE_HINT "Click your answer in the figure, or choose it here." "Pulsa tu respuesta en la figura, o elígela aquí.";
    CHOOSE_HINT "Choose your answer here." "Elige aquí tu respuesta.";
    SKIP "Skip" "Saltar";
    NEXT_QUESTION "Next question" "Siguiente pregunta";
    NEW_EXERCISE "New exercise" "Nuevo ejercicio";
    RIGHT "Right." "Correcto.";
    WRONG "Not quite." "No es correcto.";
    SKIPPED "Skipped, which earns nothing." "Saltada: no suma nada.";
    NO_QUESTIONS "This run has no step that can be predicted. Open it, and give it more keys or flows that differ."
        "Esta ejecución no tiene ningún paso que predecir. Ábrela y dale más claves o flujos distintos.";
    FINISH "See the summary" "Ver el resumen";
    SUMMARY "Summary" "Resumen";
    ALL_RIGHT "Nothing to go over. Try a new exercise." "Nada que repasar. Prueba con un nuevo ejercicio.";
    TO_GO_OVER "To go over:" "Para repasar:";

    KIND_OF_PRACTICE "Kind of practice" "Tipo de práctica";
    PREDICT "Questions" "Preguntas";
    BY_HAND "By hand" "A mano";
    SWAP_HINT "Tap two keys to swap them, or drag one onto the other. The buttons below do the same."
        "Pulsa dos claves para intercambiarlas, o arrastra una sobre otra. Los botones de abajo hacen lo mismo.";
    MOVE_HINT "Tap a key and then the processor that it goes to, or drag it there. The buttons below do the same."
        "Pulsa una clave y luego el procesador al que va, o arrástrala. Los botones de abajo hacen lo mismo.";
    YOUR_ARRANGEMENT "Your arrangement" "Tu disposición";
    CHECK "Check" "Comprobar";
    START_OVER "Undo this round" "Deshacer esta ronda";
    NEXT_ROUND "Next round" "Siguiente ronda";
    ROUND_IS_RIGHT "Every key is where it belongs." "Cada clave está en su sitio.";
    GOES_ON_RIGHT "The next round starts from the right state." "La siguiente ronda parte del estado correcto.";
    NO_ROUNDS "This run moves no keys round by round. Try its questions." "Esta ejecución no mueve claves ronda a ronda. Prueba sus preguntas.";

    PRINT "Print" "Imprimir";
    SHEET "Kind of sheet" "Tipo de hoja";
    HANDOUT "Handout" "Apuntes";
    TRACE_TABLE "Trace table" "Tabla de traza";
    FILL_THE_TABLE "Write what each one holds after every round." "Escribe lo que tiene cada uno tras cada ronda.";
    GIVEN "Given" "Dado";
    OWN_INPUTS "Each question has an input of its own." "Cada pregunta tiene su propia entrada.";
    WORKSHEET "Worksheet" "Hoja de ejercicios";
    ANSWER_KEY "Answer key" "Soluciones";
    NAME "Name" "Nombre";
    ANSWER "Answer" "Respuesta";
    STEPS "Steps" "Pasos";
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

pub fn you_answered(answer: &str, lang: Lang) -> String {
    say!(lang, "You answered {answer}.", "Has respondido {answer}.")
}

pub fn round_of(nth: usize, total: usize, lang: Lang) -> String {
    say!(lang, "Round {nth} of {total}", "Ronda {nth} de {total}")
}

/// `round` is its phase and its variables.
pub fn do_the_round(round: &str, lang: Lang) -> String {
    say!(
        lang,
        "{round}. *Put every key where it is after this round.*",
        "{round}. *Pon cada clave donde queda tras esta ronda.*"
    )
}

pub fn paired(pairs: &[[usize; 2]], lang: Lang) -> String {
    const MOST_NAMED: usize = 8;

    let named = pairs.iter().take(MOST_NAMED);
    let named = Vec::from_iter(named.map(|[one, other]| format!("P{one}–P{other}"))).join(", ");
    let end = if pairs.len() > MOST_NAMED { "…" } else { "." };
    say!(
        lang,
        "The pairs are {named}{end}",
        "Las parejas son {named}{end}"
    )
}

/// `holder` is the first of `count` that are wrong.
pub fn slip(holder: &str, right: &str, given: &str, count: usize, lang: Lang) -> String {
    let others = match count - 1 {
        0 => String::new(),
        1 => say!(lang, " One more is wrong.", " Hay otro error."),
        more => say!(lang, " {more} more are wrong.", " Hay {more} errores más."),
    };
    say!(
        lang,
        "{holder} should have *{right}*, and you gave it {given}.{others}",
        "{holder} debería tener *{right}*, y le has dado {given}.{others}"
    )
}
