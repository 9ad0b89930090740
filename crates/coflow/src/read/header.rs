//! What a table's column titles mean: their field and their unit.

use crate::refusal::Field;

const LONGEST_TITLE: usize = 60;
/// Of a title that is only a unit, such as `GB`.
const LEAST_TELLING: usize = usize::MAX;

/// Titles without case, accents or spaces, the most telling first.
fn synonyms(field: Field) -> &'static str {
    match field {
        Field::Coflow => {
            "coflow coflowid coflujo idcoflujo coflujoid iddecoflujo iddelcoflujo idcoflow \
             coflowname cid job jobid"
        }
        Field::Ingress => {
            // A port comes last, since beside an address or a host it is TCP's.
            "src source ingress origen ingressport srcid sourceid srcrack entrada puertodeentrada \
             puertoentrada fuente sender mapper from srchost sourcehost srcnode sourcenode srcrank \
             sourcerank srcgpu srctor srcip sourceip srcaddr srcaddress sourceaddress iporigen \
             srcport sourceport puertodeorigen puertoorigen"
        }
        Field::Egress => {
            "dst destination egress destino dest egressport dstid destinationid dstrack salida \
             puertodesalida puertosalida target receiver reducer to dsthost desthost \
             destinationhost dstnode destnode destinationnode dstrank destrank destinationrank \
             dstgpu dsttor dstip destip destinationip dstaddr dstaddress destinationaddress \
             ipdestino dstport destport destinationport puertodedestino puertodestino"
        }
        Field::Size => {
            "size tamano flowsize volume volumen demand demanda bandwidth anchodebanda data datos"
        }
        Field::Weight => "weight peso coflowweight weights w",
        Field::Release => {
            "release arrival llegada releasetime arrivaltime releasedate tiempodellegada \
             instantedellegada horadellegada liberacion tiempodeliberacion"
        }
        Field::Core => "core nucleo switch",
        Field::Start => {
            "start inicio starttime begin comienzo timestamp horadeinicio tiempodeinicio"
        }
        Field::End => "end fin endtime finish final",
        _ => "",
    }
}

/// The place of a [`plain`] name among the field's synonyms.
fn rank_of(name: &str, field: Field) -> Option<usize> {
    let mut synonyms = synonyms(field).split_whitespace();
    synonyms.position(|synonym| synonym == name)
}

/// The MB or ms in one of `unit`.
fn unit_of(field: Field, unit: &str) -> Option<f64> {
    match field {
        Field::Size => megabytes_in(unit),
        Field::Release | Field::Start | Field::End => milliseconds_in(unit),
        _ => Some(1.0),
    }
}

fn megabytes_in(unit: &str) -> Option<f64> {
    const BYTES_IN: [(&str, f64); 3] = [("byte", 1.0), ("bit", 0.125), ("b", 1.0)];

    // A capital prefix with a small b is bits; in all other spellings, b is bytes.
    let unit = match unit {
        "Kb" | "Mb" | "Gb" | "Tb" => plain(unit) + "it",
        _ => plain(unit),
    };
    let singular = unit.trim_end_matches('s');
    let (prefix, bytes) = BYTES_IN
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

fn milliseconds_in(unit: &str) -> Option<f64> {
    match plain(unit).as_str() {
        "ps" | "picoseconds" | "picosegundos" => Some(1e-9),
        "ns" | "nanoseconds" | "nanosegundos" => Some(1e-6),
        "us" | "microseconds" | "microsegundos" => Some(1e-3),
        "ms" | "msec" | "millis" | "milliseconds" | "milisegundos" => Some(1.0),
        "s" | "sec" | "secs" | "seg" | "seconds" | "segundos" => Some(1e3),
        "min" | "minutes" | "minutos" => Some(6e4),
        "h" | "hours" | "horas" => Some(3.6e6),
        _ => None,
    }
}

/// Only the letters and digits, without case or accents.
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
    pub unit: TitleUnit,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TitleUnit {
    Unstated,
    /// The MB or ms in one of it.
    Stated(f64),
    Unknown,
}

/// How `title` names `field`, if it does: `size`, `Size (GB)`, `size_gb`, `size in GB` or just
/// `GB`.
pub(super) fn meaning(title: &str, field: Field) -> Option<Meaning> {
    if title.len() > LONGEST_TITLE {
        return None;
    }
    if let Some(meaning) = as_name_and_brackets(title, field) {
        return Some(meaning);
    }

    let has_units = matches!(
        field,
        Field::Size | Field::Release | Field::Start | Field::End
    );
    if !has_units {
        return None;
    }
    // Nothing need part a name from its unit, so every place is tried.
    title.char_indices().find_map(|(place, _)| {
        let (name, unit) = title.split_at(place);
        as_name_and_unit(name, unit, field)
    })
}

/// `size` or `Size (GB)`.
fn as_name_and_brackets(title: &str, field: Field) -> Option<Meaning> {
    let Some((name, bracketed)) = title.split_once(['(', '[']) else {
        let rank = rank_of(&plain(title), field)?;
        return Some(Meaning {
            rank,
            unit: TitleUnit::Unstated,
        });
    };

    let rank = rank_of(&plain(name), field)?;
    let unit = unit_of(field, bracketed.trim_end_matches([')', ']']));
    let unit = unit.map_or(TitleUnit::Unknown, TitleUnit::Stated);
    Some(Meaning { rank, unit })
}

/// The two parts of `size_gb`, `size in GB` or just `GB`.
fn as_name_and_unit(name: &str, unit: &str, field: Field) -> Option<Meaning> {
    let plain_name = plain(name);
    let without_preposition = plain_name
        .strip_suffix("in")
        .or(plain_name.strip_suffix("en"));
    let rank = if plain_name.is_empty() && field == Field::Size {
        LEAST_TELLING
    } else {
        rank_of(&plain_name, field).or_else(|| rank_of(without_preposition?, field))?
    };

    // The s of a plural is not seconds.
    let is_plural = unit.eq_ignore_ascii_case("s") && name.ends_with(char::is_alphabetic);
    let unit = if is_plural {
        TitleUnit::Unstated
    } else {
        TitleUnit::Stated(unit_of(
            field,
            unit.trim_start_matches([' ', '_', '-', '/']),
        )?)
    };
    Some(Meaning { rank, unit })
}
