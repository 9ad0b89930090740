//! The page on which users write their own algorithms.

use crate::text::Lang;

phrases! {
    WRITE "Write" "Escribir";
    PITCH "Type the textbook's pseudocode and watch it run, or deadlock. Then let Check find the smallest input that breaks it."
        "Escribe el pseudocódigo del libro y míralo funcionar, o bloquearse. Luego deja que Comprobar halle la menor entrada que lo rompe.";
    HOME_TITLE "Write your own" "Escribe el tuyo";
    START "Open the editor" "Abrir el editor";
    FIND_A_BUG "Find a bug" "Buscar un error";
    EDIT_A_COPY "Edit a copy" "Editar una copia";

    PROGRAM "Program" "Programa";
    RUN "Run" "Ejecutar";
    RUN_HINT "Run it on the keys above (Ctrl+Enter)" "Ejecutarlo con las claves de arriba (Ctrl+Intro)";
    THE_RUN "Steps" "Pasos";
    CHECK "Check" "Comprobar";
    CHECK_HINT "Look for the smallest input on which it fails" "Buscar la menor entrada con la que falla";
    CHECKING "Trying inputs…" "Probando entradas…";
    REFERENCE "Reference" "Referencia";
    GALLERY "Gallery" "Galería";
    OPEN "Open" "Abrir";
    SAVE "Save as a file" "Guardar como archivo";
    COST_HINT "Chart its cost against a built-in algorithm" "Comparar su coste con el de un algoritmo incluido";
    COMPARE_HINT "Run it beside a built-in algorithm" "Ejecutarlo junto a un algoritmo incluido";
    EDITOR_HINT "Tab at the start of a line indents it, and Shift+Tab undoes that. After Escape, Tab leaves the editor."
        "Tab al principio de una línea la sangra, y Mayús+Tab lo deshace. Tras Escape, Tab sale del editor.";
    CHANGED "Before your last change. Press Run." "Antes de tu último cambio. Pulsa Ejecutar.";
    NOT_YET_RUN "The run appears here, once the program can be read and you press Run." "La ejecución aparecerá aquí cuando el programa se pueda leer y pulses Ejecutar.";
    HINT "A hint" "Una pista";
    SOLVED "solved" "resuelto";
    OWN_KEYS_AGAIN "Back to my keys" "Volver a mis claves";
    HEADER_CHANGED "Right, but the challenge has changed" "Correcto, pero el reto ha cambiado";
    WATCH "Watch it" "Verlo";
    COSTS "Costs" "Costes";
    ITS_COST "Chart its cost" "Ver su coste";
    MEASURE_ON_CORES "Time it on your cores" "Medirlo en tus núcleos";
    MEASURE_IT "Measure it" "Medirlo";
    MEASURE_HINT "Time it on this computer's cores" "Cronometrarlo en los núcleos de este ordenador";
    RACE_IT "Compare it" "Compararlo";
    EDIT "Edit it" "Editarlo";

    DRAFTS "Your drafts" "Tus borradores";
    DRAFTS_HINT "Kept in this browser, the latest first." "Guardados en este navegador, el más reciente primero.";
    FIRST_STEPS "Start here" "Para empezar";
    FIRST_STEPS_HINT "One round, to build on." "Una ronda, como punto de partida.";
    SORTS "Sorts" "Ordenaciones";
    SORTS_HINT "To read, to change and to break." "Para leer, cambiar y romper.";
    BLOCKS "Building blocks" "Piezas básicas";
    BLOCKS_HINT "With their MPI names and costs." "Con su nombre en MPI y su coste.";
    BUGS "Find the bug" "Encuentra el error";
    BUGS_HINT "Each has one. Check tells you when it is mended." "Cada uno tiene uno. Comprobar te dirá cuándo está arreglado.";
    CHALLENGES "Challenges" "Retos";
    CHALLENGES_HINT "Each sorts, but too slowly. Check marks them." "Todos ordenan, pero tardan demasiado. Comprobar los corrige.";
}

pub fn show_step(step: usize, lang: Lang) -> String {
    say!(lang, "Show step {step}", "Ver el paso {step}")
}

pub fn not_run(line: usize, lang: Lang) -> String {
    say!(
        lang,
        "From before. Mend line {line} to run it.",
        "De antes. Arregla la línea {line} para ejecutarlo."
    )
}

/// `lines` are a challenge's, joined.
pub fn put_back(lines: &str, lang: Lang) -> String {
    say!(
        lang,
        "It counts only under its own header: `{lines}`.",
        "Solo cuenta con su propia cabecera: `{lines}`."
    )
}

pub fn unreadable(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "{name} could not be read. Choose it again.",
        "No se pudo leer {name}. Vuelve a elegirlo."
    )
}

pub fn other_keys(reason: &str, lang: Lang) -> String {
    say!(
        lang,
        "{reason} It has been run on other keys.",
        "{reason} Se ha ejecutado con otras claves."
    )
}

/// Beside a line at which processors are held up.
pub fn waiting(who: &str, count: usize, lang: Lang) -> String {
    match count {
        1 => say!(lang, "{who} waits", "{who} espera"),
        _ => say!(lang, "{count} waiting", "{count} esperan"),
    }
}

pub fn draft_size(lines: usize, lang: Lang) -> String {
    match lines {
        1 => say!(lang, "1 line", "1 línea"),
        _ => say!(lang, "{lines} lines", "{lines} líneas"),
    }
}
