//! Saving a figure.

use crate::text::Lang;

phrases! {
    MORE_WAYS "More ways to save" "Más formas de guardar";
    SAVE_FIGURE "Save this figure" "Guardar esta figura";
    WITH_CAPTION "With its caption" "Con su texto";
    IN_GREY "In grey" "En gris";
    THIS_STEP "This step" "Este paso";
    STEPS "Steps" "Pasos";
    FIRST_STEP "First step" "Primer paso";
    LAST_STEP "Last step" "Último paso";
    LOOPING_GIF "Looping GIF" "GIF en bucle";
    BEAMER "Beamer overlays" "Capas de Beamer";
    TIKZ_HINT "TikZ and Beamer files need \\usepackage{tikz}, and go in with \\input."
        "Los archivos de TikZ y Beamer necesitan \\usepackage{tikz} y se incluyen con \\input.";
    DENSE_TIKZ_HINT "A dense chart's TikZ comes in a ZIP file, with images that go beside your document."
        "El TikZ de un diagrama denso viene en un ZIP, con imágenes que van junto a tu documento.";
    SIZE "Size" "Tamaño";
    FOR_A_SCREEN "For a screen" "Para pantalla";
    ONE_COLUMN "One column" "Una columna";
    TWO_COLUMNS "Two columns" "Dos columnas";
    SLIDE "Slide" "Diapositiva";
    SIZE_HINT "One column is 240 pt wide, two are 504 pt, and a slide is 384 pt. Left unscaled, no type is under 8 pt."
        "Una columna mide 240 pt de ancho, dos 504 pt y una diapositiva 384 pt. Sin escalar, ninguna letra baja de 8 pt.";
    WITH_TITLE "With its title" "Con su título";
    NOT_SAVED "The browser could not make this file. Try fewer steps."
        "El navegador no ha podido crear este archivo. Prueba con menos pasos.";
}

pub fn steps_done(done: usize, total: usize, lang: Lang) -> String {
    say!(lang, "{done} of {total} steps", "{done} de {total} pasos")
}

pub fn bad_steps(text: &str, last: usize, most: usize, lang: Lang) -> String {
    say!(
        lang,
        "“{text}” is no range of this run's steps. Give the first and then the last, from 0 to {last}, and at most {most} steps in all.",
        "«{text}» no es un intervalo de pasos de esta ejecución. Indica el primero y luego el último, entre 0 y {last}, y como mucho {most} pasos en total."
    )
}

pub fn no_such_view(name: &str, views: &[&str], lang: Lang) -> String {
    let views = views.join(", ");
    say!(
        lang,
        "This algorithm has no figure “{name}”. Choose one or two of: {views}.",
        "Este algoritmo no tiene la figura «{name}». Elige una o dos entre: {views}."
    )
}
