//! What every page shares.

use crate::text::{Lang, Worded};

phrases! {
    SORTING "Sorting" "Ordenación";
    COFLOWS "Coflows" "Coflujos";
    EXPERIMENTS "Experiments" "Experimentos";
    SECTIONS "Sections" "Secciones";
    HOME "Lockstep: home" "Lockstep: portada";
    LANGUAGE "Language" "Idioma";
    TO_DARK "Use the dark theme" "Usar el tema oscuro";
    TO_LIGHT "Use the light theme" "Usar el tema claro";
    SHARE "Share" "Compartir";
    SHARE_HINT "This link opens exactly what you see. The state is in the link itself, and is sent to no server."
        "Este enlace abre exactamente lo que ves. El estado va en el propio enlace y no se envía a ningún servidor.";
    LINK "Link" "Enlace";
    QR_CODE "The link as a QR code" "El enlace como código QR";
    TOO_LONG_FOR_QR "This link is too long for a QR code. Use a preset in place of typed keys."
        "Este enlace es demasiado largo para un código QR. Usa un tipo de claves en vez de claves escritas.";
    PUBLIC_ADDRESS "Public address of Lockstep" "Dirección pública de Lockstep";
    PUBLIC_ADDRESS_HINT "Others cannot open a file on this computer. Give the web address at which your class finds Lockstep, starting with https://."
        "Los demás no pueden abrir un archivo de este ordenador. Escribe la dirección web en la que tu clase encuentra Lockstep, empezando por https://.";
    EMBED "To embed the figure in a page" "Para insertar la figura en una página";
    TABLE "Table" "Tabla";
    COPY "Copy" "Copiar";
    COPIED "Copied" "Copiado";
    PRESENT "Present" "Presentar";
    LEAVE_PRESENTER "Leave presenter mode" "Salir de la presentación";
    MENU "Menu" "Menú";
    SETTINGS "Settings" "Ajustes";
    CLOSE "Close" "Cerrar";
    CANCEL "Cancel" "Cancelar";
    WORKING "Working…" "Calculando…";
    BY_PHASE "By phase" "Por fases";
    BY_PHASE_HINT "Each click goes to the end of a phase (P)" "Cada clic lleva al final de una fase (P)";
    SAVE_SVG "Save as SVG" "Guardar como SVG";
    SAVE_PNG "Save as PNG" "Guardar como PNG";
    SEED "Seed" "Semilla";
    FIRST "First step" "Primer paso";
    BACK "Previous step" "Paso anterior";
    NEXT "Next" "Siguiente";
    PLAY "Play" "Reproducir";
    PAUSE "Pause" "Pausar";
    SPEED "Speed" "Velocidad";
    STEP "Step" "Paso";
    BEAT "Part of the round" "Parte de la ronda";
    HELP "Help" "Ayuda";
    KEYBOARD "Keyboard" "Teclado";
    TRY_AGAIN "Try again" "Reintentar";
    WORKER_DIED "The background worker stopped, perhaps for lack of memory. What was on the page is unchanged; try again, or use a smaller input."
        "El proceso en segundo plano se detuvo, quizá por falta de memoria. Lo que había en la página no ha cambiado; inténtalo de nuevo o usa una entrada menor.";
    WORKER_MISSING "The browser would not start a background worker. Close some tabs and try again."
        "El navegador no ha podido iniciar un proceso en segundo plano. Cierra algunas pestañas y vuelve a intentarlo.";
}

/// Each key, in English and Spanish, and what it does.
pub fn shortcuts(lang: Lang) -> [(&'static str, &'static str); 15] {
    [
        lang.pick(
            ("→, ↓, Page Down", "One step forward"),
            ("→, ↓, Av Pág", "Un paso adelante"),
        ),
        lang.pick(
            ("←, ↑, Page Up", "One step back"),
            ("←, ↑, Re Pág", "Un paso atrás"),
        ),
        lang.pick(
            ("Shift + →, ←", "One part of a round"),
            ("Mayús + →, ←", "Una parte de la ronda"),
        ),
        lang.pick(
            ("P", "Advance by phase, or by step"),
            ("P", "Avanzar por fases, o por pasos"),
        ),
        lang.pick(
            (
                "1 … 7",
                "Machine, idea, network, bars, space-time, code or history",
            ),
            (
                "1 … 7",
                "Máquina, idea, red, barras, espacio-tiempo, código o historial",
            ),
        ),
        lang.pick(
            ("Shift + 1 … 7", "That view beside the other"),
            ("Mayús + 1 … 7", "Esa vista junto a la otra"),
        ),
        lang.pick(
            ("Home, End", "The first or the last step"),
            ("Inicio, Fin", "El primer paso o el último"),
        ),
        lang.pick(
            ("Space", "Play or pause"),
            ("Espacio", "Reproducir o pausar"),
        ),
        lang.pick(
            ("Esc", "Leave presenter mode"),
            ("Esc", "Salir de la presentación"),
        ),
        lang.pick(
            ("W, S", "Chart: zoom in or out"),
            ("W, S", "Diagrama: acercar o alejar"),
        ),
        lang.pick(
            ("A, D", "Chart: pan; or drag"),
            ("A, D", "Diagrama: desplazar; o arrastrar"),
        ),
        lang.pick(
            ("Ctrl + wheel", "Chart: zoom; or pinch"),
            ("Ctrl + rueda", "Diagrama: zoom; o pellizcar"),
        ),
        lang.pick(
            ("F, 0", "Chart: frame the selection, or show all"),
            ("F, 0", "Diagrama: encuadrar la selección, o verlo todo"),
        ),
        lang.pick(
            ("L", "Chart: go to the selection's last circuit"),
            ("L", "Diagrama: ir al último circuito de la selección"),
        ),
        lang.pick(("?", "This help"), ("?", "Esta ayuda")),
    ]
}

pub fn step_of(step: usize, last: usize, lang: Lang) -> String {
    say!(lang, "Step {step} of {last}", "Paso {step} de {last}")
}

pub fn out_of(total: &str, lang: Lang) -> String {
    say!(lang, "of {total}", "de {total}")
}

pub fn link_part_ignored(reasons: &[impl Worded], lang: Lang) -> String {
    let reasons: Vec<_> = reasons.iter().map(|reason| reason.words(lang)).collect();
    let reasons = reasons.join(" ");
    say!(
        lang,
        "Part of this link was ignored. {reasons}",
        "Se ha ignorado parte de este enlace. {reasons}"
    )
}

pub fn no_such_page(path: &str, lang: Lang) -> String {
    say!(
        lang,
        "There is no page “{path}”, so this is the home page.",
        "No existe la página «{path}»; esta es la portada."
    )
}
