//! What each limit counts, and how to get under it.

use lockstep_coflow::refusal::Limit;

use crate::text::{Lang, Phrase, number};

const BYTES_PER_MB: u64 = 1_000_000;

/// The limit's value, in the unit that `what_it_counts` names.
pub(super) fn amount(limit: Limit, most: u64, lang: Lang) -> String {
    match limit {
        Limit::TextBytes => number::count(most / BYTES_PER_MB, lang),
        _ => number::count(most, lang),
    }
}

pub(super) fn what_it_counts(limit: Limit) -> Phrase {
    match limit {
        Limit::TextBytes => Phrase("MB of text", "MB de texto"),
        Limit::RowBytes => Phrase(
            "bytes in a row of a table",
            "bytes en una fila de una tabla",
        ),
        Limit::Flows => Phrase("flows", "flujos"),
        Limit::Coflows => Phrase("coflows", "coflujos"),
        Limit::Ports => Phrase("ports a side", "puertos por lado"),
        Limit::Cores => Phrase("cores", "núcleos"),
        Limit::Circuits => Phrase("circuits", "circuitos"),
        Limit::MatchedPairs => Phrase(
            "matched pairs of ports on a core",
            "pares de puertos emparejados en un núcleo",
        ),
        Limit::LpCoflows | Limit::BoundCoflows => {
            Phrase("coflows for the LP", "coflujos para el programa lineal")
        }
        Limit::MethodsInTables => Phrase("methods in a study", "métodos en un estudio"),
        Limit::SweepPoints => Phrase("runs in a sweep", "ejecuciones en un barrido"),
    }
}

pub(super) fn remedy(limit: Limit) -> Phrase {
    match limit {
        Limit::TextBytes | Limit::Flows => {
            Phrase("Use a part of the file.", "Usa una parte del archivo.")
        }
        Limit::Coflows => Phrase(
            "Use a part of the file, or if it is a list of flows, group them another way (--group).",
            "Usa una parte del archivo o, si es una lista de flujos, agrúpalos de otro modo (--group).",
        ),
        Limit::RowBytes => Phrase(
            "Give each flow a line of its own.",
            "Pon cada flujo en su propia línea.",
        ),
        Limit::Ports => Phrase(
            "Group the hosts into racks.",
            "Agrupa las máquinas en racks.",
        ),
        Limit::Cores => Phrase("Give fewer rates.", "Indica menos tasas."),
        Limit::Circuits | Limit::MatchedPairs => Phrase(
            "Keep fewer coflows or ports, or choose a method that does not cut flows.",
            "Conserva menos coflujos o puertos, o elige un método que no corte los flujos.",
        ),
        Limit::LpCoflows => Phrase(
            "Use the order bssi, which needs no LP (--order bssi).",
            "Usa el orden bssi, que no lo necesita (--order bssi).",
        ),
        Limit::BoundCoflows => Phrase(
            "Use the quick bound, which needs no LP (--bound quick).",
            "Usa la cota rápida, que no lo necesita (--bound quick).",
        ),
        Limit::MethodsInTables => Phrase(
            "Open the tables of fewer methods.",
            "Abre las tablas de menos métodos.",
        ),
        Limit::SweepPoints => Phrase(
            "Give fewer values or seeds.",
            "Indica menos valores o semillas.",
        ),
    }
}
