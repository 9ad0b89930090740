//! What a lecturer is told after marking, in the page and on the command line.

use super::gradebook::{Gradebook, MOST_FILES, Skipped, Tally};
use super::submission::LARGEST_SUBMISSION;
use crate::text::{Lang, Worded, number};

phrases! {
    COMMONEST "The commonest mistakes" "Los errores más frecuentes";
    NOT_MARKED "Files that were not marked" "Archivos sin corregir";
    NO_QUESTIONS "This lesson has no questions, so there is nothing to mark. Add a ```question block to it."
        "Esta lección no tiene preguntas, así que no hay nada que corregir. Añádele un bloque ```question.";
}

/// More would bury the ones worth a word in class.
pub const MOST_MISTAKES_TOLD: usize = 10;

pub fn summary(gradebook: &Gradebook, lang: Lang) -> String {
    let students = gradebook.rows.len();
    let skipped = gradebook.skipped.len();
    let sum: f64 = gradebook
        .rows
        .iter()
        .map(|row| f64::from(row.total()))
        .sum();
    let mean = number::trimmed(sum / students.max(1) as f64, 1, lang);
    let out_of = gradebook.out_of();
    say!(
        lang,
        "Students marked: {students}. Mean: {mean} of {out_of}. Files not marked: {skipped}.",
        "Estudiantes corregidos: {students}. Media: {mean} de {out_of}. Archivos sin corregir: {skipped}."
    )
}

pub fn tally(tally: &Tally, students: usize, lang: Lang) -> String {
    let question = tally.question;
    let count = tally.students;
    let slip = tally.slip.words(lang);
    say!(
        lang,
        "Question {question}: {slip} ({count} of {students}).",
        "Pregunta {question}: {slip} ({count} de {students})."
    )
}

pub fn too_many_files(lang: Lang) -> String {
    let most = number::count(MOST_FILES as u64, lang);
    say!(
        lang,
        "At most {most} files are marked at a time. Mark the class in parts.",
        "Se corrigen como mucho {most} archivos cada vez. Corrige la clase por partes."
    )
}

impl Worded for Skipped {
    fn words(&self, lang: Lang) -> String {
        let megabytes = LARGEST_SUBMISSION / 1_000_000;
        match self {
            Skipped::CannotBeRead => say!(
                lang,
                "It cannot be read. If it is a folder, give the files in it.",
                "No se puede leer. Si es una carpeta, da los archivos que contiene."
            ),
            Skipped::TooLarge => say!(
                lang,
                "It is over {megabytes} MB, so it is no submission.",
                "Pasa de {megabytes} MB, así que no es una entrega."
            ),
            Skipped::NotASubmission => say!(
                lang,
                "It is not a submission, which is the .json file that “Save my answers” makes. If it is an archive, unpack it first.",
                "No es una entrega, que es el archivo .json de «Guardar mis respuestas». Si está comprimido, descomprímelo antes."
            ),
            Skipped::Damaged => say!(
                lang,
                "It is damaged: cut off, edited, or saved again in another encoding. Ask the student to save it once more.",
                "Está dañado: cortado, editado o guardado con otra codificación. Pide al estudiante que lo guarde otra vez."
            ),
            Skipped::LaterVersion => say!(
                lang,
                "It comes from a later Lockstep. Mark it there.",
                "Viene de un Lockstep posterior. Corrígelo allí."
            ),
            Skipped::OtherHomework(title) => say!(
                lang,
                "It answers other questions, those of “{title}”. Mark it with the lesson as that student had it.",
                "Responde a otras preguntas, las de «{title}». Corrígelo con la lección tal como la tenía ese estudiante."
            ),
            Skipped::Copy(kept) => say!(
                lang,
                "It repeats {kept}, which was marked.",
                "Repite {kept}, que sí se ha corregido."
            ),
            Skipped::Replaced(kept) => say!(
                lang,
                "The same id has other answers in {kept}, which was saved last and was marked.",
                "El mismo identificador tiene otras respuestas en {kept}, que se guardó después y sí se ha corregido."
            ),
        }
    }
}
