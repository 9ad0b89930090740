//! The pages of a lesson: its slides, its homework, its paper and its marks.

use crate::text::Lang;

phrases! {
    LESSONS "Lessons" "Lecciones";
    COURSE "Course" "Curso";
    LESSONS_HINT "A course in live slides, each lesson with its homework. A clicker takes one from start to end, and any view opens as a page of its own."
        "Un curso en diapositivas interactivas, cada lección con sus deberes. Basta un mando para recorrerlas, y cualquier vista se abre como página propia.";
    OPEN "Open" "Abrir";
    HOMEWORK "Homework" "Deberes";
    SLIDE "Slide" "Diapositiva";
    UNTITLED "Untitled" "Sin título";
    YOUR_OWN "Your own lesson" "Tu propia lección";
    YOUR_OWN_HINT "Write slides and homework in one Markdown file, or drop such a file here."
        "Escribe diapositivas y deberes en un solo archivo Markdown, o suelta aquí uno.";
    WRITE_ONE "Write a lesson" "Escribir una lección";
    OPEN_FILE "Open a file" "Abrir un archivo";
    OPEN_VIEW "Open this view" "Abrir esta vista";
    NOTES "Speaker's notes" "Notas del docente";
    WITH_NOTES "With the speaker's notes" "Con las notas del docente";
    MEASURED_LIVE "This is measured live, on the computer that shows the slide." "Esto se mide en vivo, en el ordenador que muestra la diapositiva.";
    NOT_MADE "This view was not made." "Esta vista no se ha preparado.";

    PART "Part of the lesson" "Parte de la lección";
    SLIDES "Slides" "Diapositivas";
    ON_PAPER "On paper" "En papel";
    MARKING "Marking" "Corrección";
    SAVE_MARKDOWN "Save as .md" "Guardar como .md";
    SAVE_HTML "Save as one HTML file" "Guardar como un solo HTML";
    SAVE_HTML_HINT "The lesson and Lockstep in one file, which opens with no network" "La lección y Lockstep en un archivo, que se abre sin red";
    NO_APP_FILE "lockstep.html could not be had from this site, and the saved file is made from it. Check the connection, or save the lesson as .md."
        "No se ha podido obtener lockstep.html de este sitio, y con él se hace el archivo. Comprueba la conexión, o guarda la lección como .md.";
    NOT_STORED "This browser is not keeping your work, so a reload would lose it. Save it as a file before you leave."
        "Este navegador no está guardando tu trabajo, así que se perdería al recargar. Guárdalo en un archivo antes de salir.";

    STUDENT_ID "Your student id" "Tu identificador";
    BRIEF_ID "Id" "Id.";
    YOUR_NAME "Your name" "Tu nombre";
    BEGIN "Begin" "Empezar";
    ID_HINT "Your id decides your own variant of each question. Until you give it, you see an example."
        "Tu identificador decide tu propia variante de cada pregunta. Mientras no lo escribas, verás un ejemplo.";
    ANOTHER_ID "Not you?" "¿No eres tú?";
    SAVE_ANSWERS "Save my answers" "Guardar mis respuestas";
    HAND_IN_HINT "Saves the file to hand in. You can change your answers and save again." "Guarda el archivo que hay que entregar. Puedes cambiar tus respuestas y guardar de nuevo.";
    NOT_SENT "Saved as a file, and sent to nobody. Hand it in as your lecturer has asked."
        "Guardado en un archivo, sin enviarlo a nadie. Entrégalo como haya pedido tu docente.";
    SOME_UNANSWERED "Some questions have no answer yet." "Quedan preguntas sin responder.";
    NEXT_QUESTION "Next question" "Siguiente pregunta";
    YOUR_ANSWER "Your answer" "Tu respuesta";
    START_AGAIN "Start again" "Empezar de nuevo";
    EARLIER_STEP "Earlier step of this run" "Paso anterior de esta ejecución";
    LATER_STEP "Later step of this run" "Paso posterior de esta ejecución";
    WILL_COUNT "This answer will be marked right." "Esta respuesta se dará por buena.";

    VARIANTS "Homework variants" "Variantes de los deberes";
    HOW_MANY "Variants" "Variantes";
    PAPER_PROGRAM "Write your changes beside the program." "Escribe tus cambios junto al programa.";

    DROP_SUBMISSIONS "Drop the students' files here" "Suelta aquí los archivos de los estudiantes";
    DROP_HINT "Each student makes one with “Save my answers”, under any question. Drop any number at a time. Every answer is marked afresh, and the files stay on this computer."
        "Cada estudiante crea el suyo con «Guardar mis respuestas», bajo cualquier pregunta. Suelta tantos como quieras a la vez. Cada respuesta se corrige de nuevo, y los archivos no salen de este ordenador.";
    NOT_FOR_EXAMS "Students can open this page and the key too, so it suits coursework and not exams."
        "Los estudiantes también pueden abrir esta página y las soluciones, así que sirve para deberes y no para exámenes.";
    CHOOSE_FILES "Choose files" "Elegir archivos";
    MARKING_NOW "Marking…" "Corrigiendo…";
    SAVE_GRADEBOOK "Save the gradebook, CSV" "Guardar las notas, CSV";
    GRADEBOOK "Gradebook" "Notas";
    STUDENT "Student" "Estudiante";
    TOTAL "Total" "Total";
}

pub fn slide_count(slides: usize, lang: Lang) -> String {
    match slides {
        1 => say!(lang, "1 slide", "1 diapositiva"),
        _ => say!(lang, "{slides} slides", "{slides} diapositivas"),
    }
}

pub fn slide_of(slide: usize, slides: usize, lang: Lang) -> String {
    say!(
        lang,
        "Slide {slide} of {slides}",
        "Diapositiva {slide} de {slides}"
    )
}

pub fn no_such_lesson(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "There is no lesson “{name}”. Choose one of these.",
        "No existe la lección «{name}». Elige una de estas."
    )
}

pub fn views_made(done: usize, total: usize, lang: Lang) -> String {
    say!(lang, "{done} of {total} views", "{done} de {total} vistas")
}

pub fn question(number: usize, total: usize, points: u32, lang: Lang) -> String {
    let worth = match points {
        1 => say!(lang, "1 point", "1 punto"),
        _ => say!(lang, "{points} points", "{points} puntos"),
    };
    say!(
        lang,
        "Question {number} of {total} · {worth}",
        "Pregunta {number} de {total} · {worth}"
    )
}

pub fn answered(count: usize, total: usize, lang: Lang) -> String {
    say!(
        lang,
        "{count} of {total} answered",
        "{count} de {total} respondidas"
    )
}

pub fn variant(number: usize, lang: Lang) -> String {
    say!(lang, "Variant {number}", "Variante {number}")
}

pub fn short_question(number: usize, lang: Lang) -> String {
    say!(lang, "Q{number}", "P{number}")
}

/// Each of the `terms` is a line of code.
pub fn keep_the_terms(terms: &[String], lang: Lang) -> String {
    let terms = terms.join("; ");
    say!(
        lang,
        "These lines of the header set the task, so they have to stay, with no others of their kind: {terms}",
        "Estas líneas de la cabecera fijan la tarea, así que deben quedarse, sin otras de su tipo: {terms}"
    )
}
