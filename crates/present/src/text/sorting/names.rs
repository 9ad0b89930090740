//! The names of machines, beats, registers and counters.

use lockstep_sorting::cost::Totals;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Beat;
use lockstep_sorting::topology::{Kind, WriteRule};

use crate::text::Phrase;

pub fn machine_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Single => Phrase("One processor", "Un procesador"),
        Kind::Line => Phrase("Linear array", "Red lineal"),
        Kind::Mesh => Phrase("Mesh", "Malla"),
        Kind::Hypercube => Phrase("Hypercube", "Hipercubo"),
        Kind::Complete => Phrase("Complete network", "Red completa"),
        Kind::Pram(WriteRule::Exclusive) => {
            Phrase("PRAM, exclusive write", "PRAM, escritura exclusiva")
        }
        Kind::Pram(WriteRule::Arbitrary) => {
            Phrase("PRAM, arbitrary write", "PRAM, escritura arbitraria")
        }
        Kind::Pram(WriteRule::Sum) => Phrase("PRAM, writes are summed", "PRAM, escritura con suma"),
    }
}

pub fn beat_name(beat: Beat) -> Phrase {
    match beat {
        Beat::Send => Phrase("Send", "Enviar"),
        Beat::Compute => Phrase("Compute", "Calcular"),
        Beat::Keep => Phrase("Keep", "Conservar"),
    }
}

/// A register as the pseudocode names it.
pub fn register_name(register: Register) -> Phrase {
    match register {
        Register::Keys => Phrase("keys", "claves"),
        Register::Output => Phrase("B", "B"),
        Register::Buckets => Phrase("bucket", "cubeta"),
        Register::Pivot => Phrase("pivot", "pivote"),
        Register::Side => Phrase("side", "lado"),
        Register::Segment => Phrase("segment", "segmento"),
        Register::Source => Phrase("source", "origen"),
        Register::Range => Phrase("min, max", "mín, máx"),
        Register::Samples => Phrase("samples", "muestras"),
        Register::Splitters => Phrase("splitters", "separadores"),
        Register::Parts => Phrase("sub-blocks", "subbloques"),
        Register::Changed => Phrase("changed", "cambio"),
        Register::Root => Phrase("root", "raíz"),
        Register::Parent => Phrase("parent", "padre"),
        Register::LeftChild => Phrase("leftchild", "hijoizq"),
        Register::RightChild => Phrase("rightchild", "hijoder"),
        Register::Size => Phrase("size", "tamaño"),
        Register::Waiting => Phrase("waiting", "pendientes"),
        Register::Counts => Phrase("counts", "cuentas"),
        Register::Reports => Phrase("reports", "informes"),
        Register::Places => Phrase("places", "posiciones"),
        Register::Digit => Phrase("digit", "dígito"),
        Register::Flag => Phrase("flag", "marca"),
        Register::Sums => Phrase("sums", "sumas"),
        Register::Offset => Phrase("offset", "previas"),
        Register::Adder => Phrase("T", "T"),
        Register::Subject => Phrase("key", "clave"),
        Register::Request => Phrase("request", "petición"),
        Register::Answer => Phrase("answer", "respuesta"),
        Register::Rank => Phrase("rank", "rango"),
        Register::Data => Phrase("data", "datos"),
        Register::Named(_) => Phrase("variable", "variable"),
    }
}

/// One of a run's totals, with its name.
#[derive(Clone, Copy)]
pub struct Counter {
    pub name: Phrase,
    pub read: fn(&Totals) -> f64,
}

pub const ROUNDS: Counter = Counter {
    name: Phrase("Rounds", "Rondas"),
    read: |totals| totals.rounds as f64,
};
pub const COMPARISONS: Counter = Counter {
    name: Phrase("Comparisons", "Comparaciones"),
    read: |totals| totals.comparisons as f64,
};
pub(crate) const MESSAGES: Counter = Counter {
    name: Phrase("Messages", "Mensajes"),
    read: |totals| totals.messages as f64,
};
pub(crate) const WORDS: Counter = Counter {
    name: Phrase("Words", "Palabras"),
    read: |totals| totals.words as f64,
};
pub const HOPS: Counter = Counter {
    name: Phrase("Hops", "Saltos"),
    read: |totals| totals.hops as f64,
};
pub const LOAD: Counter = Counter {
    name: Phrase("Largest load", "Carga máxima"),
    read: |totals| totals.largest_load as f64,
};
pub const TIME: Counter = Counter {
    name: Phrase("Time", "Tiempo"),
    read: |totals| totals.time,
};
const LOST_WRITES: Counter = Counter {
    name: Phrase("Lost writes", "Escrituras perdidas"),
    read: |totals| totals.lost_writes as f64,
};

/// The counters that mean something on this machine.
pub fn counters(kind: Kind) -> &'static [Counter] {
    match kind {
        Kind::Pram(WriteRule::Arbitrary) => &[ROUNDS, COMPARISONS, LOST_WRITES, TIME],
        Kind::Single | Kind::Pram(_) => &[ROUNDS, COMPARISONS, TIME],
        _ => &[ROUNDS, COMPARISONS, MESSAGES, WORDS, HOPS, TIME],
    }
}
