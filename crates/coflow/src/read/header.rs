//! What a table's column titles mean: their field and their unit.

use crate::refusal::Field;

/// Titles without case, accents or spaces, the most telling first.
fn synonyms(field: Field) -> &'static str {
    match field {
        Field::Coflow => {
            "coflow coflowid coflujo idcoflujo coflujoid iddecoflujo iddelcoflujo idcoflow coflowname cid job jobid"
        }
        Field::Ingress => {
            "src source ingress origen srcport sourceport ingressport srcid sourceid srcrack entrada puertodeentrada \
             puertoentrada puertodeorigen puertoorigen fuente sender mapper from"
        }
        Field::Egress => {
            "dst destination egress destino dest dstport destport destinationport egressport dstid destinationid dstrack \
             salida puertodesalida puertosalida puertodedestino puertodestino target receiver reducer to"
        }
        Field::Size => {
            "size tamano flowsize volume volumen demand demanda bandwidth anchodebanda data datos"
        }
        Field::Weight => "weight peso coflowweight weights w",
        Field::Release => {
            "release arrival llegada releasetime arrivaltime releasedate tiempodellegada instantedellegada horadellegada \
             liberacion tiempodeliberacion"
        }
        Field::Core => "core nucleo switch",
        Field::Start => "start inicio starttime begin comienzo",
        Field::End => "end fin endtime finish final",
        _ => "",
    }
}

/// The MB or ms in one of `unit`.
fn unit_of(field: Field, unit: &str) -> Option<f64> {
    // A capital prefix with a small b is bits; in all other spellings, b is bytes.
    let unit = if matches!(unit, "Kb" | "Mb" | "Gb" | "Tb") {
        format!("{unit}it")
    } else {
        unit.into()
    };
    let unit = plain(&unit);
    match field {
        Field::Size => {
            let singular = unit.trim_end_matches('s');
            let bases = [("byte", 1.0), ("bit", 0.125), ("b", 1.0)];
            let (prefix, bytes) = bases
                .iter()
                .find_map(|(base, bytes)| Some((singular.strip_suffix(base)?, bytes)))?;
            let megabytes = match prefix {
                "" => 1e-6,
                "k" | "kilo" => 1e-3,
                "m" | "mega" => 1.0,
                "g" | "giga" => 1e3,
                "t" | "tera" => 1e6,
                "ki" => 0.001_024,
                "mi" => 1.048_576,
                "gi" => 1_073.741_824,
                "ti" => 1_099_511.627_776,
                _ => return None,
            };
            Some(megabytes * bytes)
        }
        Field::Release | Field::Start | Field::End => match unit.as_str() {
            "ns" | "nanoseconds" | "nanosegundos" => Some(1e-6),
            "us" | "microseconds" | "microsegundos" => Some(1e-3),
            "ms" | "msec" | "millis" | "milliseconds" | "milisegundos" => Some(1.0),
            "s" | "sec" | "secs" | "seg" | "seconds" | "segundos" => Some(1e3),
            "min" | "minutes" | "minutos" => Some(6e4),
            "h" | "hours" | "horas" => Some(3.6e6),
            _ => None,
        },
        _ => Some(1.0),
    }
}

fn plain(title: &str) -> String {
    let unaccented = |letter| match letter {
        'á' => 'a',
        'é' => 'e',
        'í' => 'i',
        'ó' => 'o',
        'ú' | 'µ' | 'μ' => 'u',
        'ñ' => 'n',
        _ => letter,
    };
    title
        .chars()
        .flat_map(char::to_lowercase)
        .map(unaccented)
        .filter(|letter| letter.is_alphanumeric())
        .collect()
}

pub(super) struct Meaning {
    /// Lower is more telling, for when two columns could be the same field.
    pub rank: usize,
    /// `None` for a unit that is not known.
    pub unit: Option<f64>,
}

/// How `title` names `field`, if it does: `size`, `Size (GB)`, `size_gb`, `size in GB` or just `GB`.
pub(super) fn meaning(title: &str, field: Field) -> Option<Meaning> {
    const LONGEST_TITLE: usize = 60;
    if title.len() > LONGEST_TITLE {
        return None;
    }
    let (name, bracketed) = title
        .split_once(['(', '['])
        .map_or((title, None), |(name, unit)| (name, Some(unit)));
    let name = plain(name);
    let rank_of = |name: &str| {
        synonyms(field)
            .split_whitespace()
            .position(|synonym| synonym == name)
    };
    if let Some(rank) = rank_of(&name) {
        return Some(Meaning {
            rank,
            unit: bracketed.map_or(Some(1.0), |unit| {
                unit_of(field, unit.trim_end_matches([')', ']']))
            }),
        });
    }
    if !matches!(
        field,
        Field::Size | Field::Release | Field::Start | Field::End
    ) {
        return None;
    }
    let with_unit = |(split, _)| {
        let (name, unit) = title.split_at(split);
        let name = plain(name);
        let bare = name
            .strip_suffix("in")
            .or(name.strip_suffix("en"))
            .and_then(rank_of);
        let rank = rank_of(&name)
            .or(bare)
            .or((name.is_empty() && field == Field::Size).then_some(usize::MAX))?;
        // The s of a plural is not seconds.
        let is_plural =
            unit.eq_ignore_ascii_case("s") && title[..split].ends_with(char::is_alphabetic);
        let unit = if is_plural {
            1.0
        } else {
            unit_of(field, unit.trim_start_matches([' ', '_', '-', '/']))?
        };
        Some(Meaning {
            rank,
            unit: Some(unit),
        })
    };
    title.char_indices().find_map(with_unit)
}
