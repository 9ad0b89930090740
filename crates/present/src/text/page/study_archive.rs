//! The words in the archive of a study.

use crate::text::Lang;

phrases! {
    HEADING "A study made with Lockstep" "Un estudio hecho con Lockstep";
    VERSION "Version" "Versión";
    TRACE "Trace" "Traza";
    SEEDS "Seeds" "Semillas";
    PROGRAM_NOT_HERE "The program that --external names is not in this archive. Add it before you pass the archive on."
        "El programa que nombra --external no está en este archivo. Añádelo antes de compartirlo.";
    CONTENTS "study.tex shows every figure and table, with a caption: run pdflatex on it.
figures/ has each chart at the width of one column and of two, as SVG and as TikZ.
tables/ has every run, the means with their intervals, and a booktabs table of the cost.
In a paper, load the packages tikz and booktabs, and take a .tex file in with \\input, unscaled."
        "study.tex muestra cada figura y cada tabla con su pie: pásale pdflatex.
figures/ tiene cada gráfica al ancho de una columna y de dos, en SVG y en TikZ.
tables/ tiene todas las ejecuciones, las medias con sus intervalos y una tabla booktabs del coste.
En un artículo, carga los paquetes tikz y booktabs, e incluye un archivo .tex con \\input, sin escalarlo.";
    TO_RUN_AGAIN "To run it again:" "Para repetirlo:";
}

pub(crate) fn seed_range(first: u64, last: u64, lang: Lang) -> String {
    say!(lang, "{first} to {last}", "de {first} a {last}")
}
