//! The names of machines, presets, options, registers and counters.

use crate::sorting::machine::WriteRule;
use crate::sorting::machine::cost::Totals;
use crate::sorting::machine::memory::Register;
use crate::sorting::machine::topology::Kind;
use crate::sorting::presets::Preset;
use crate::sorting::run::Beat;
use crate::text::{Lang, Phrase};

pub(crate) fn machine_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Single => Phrase("One processor", "Un procesador"),
        Kind::Line => Phrase("Linear array", "Red lineal"),
        Kind::Mesh => Phrase("Mesh", "Malla"),
        Kind::Hypercube => Phrase("Hypercube", "Hipercubo"),
        Kind::Complete => Phrase("Complete network", "Red completa"),
        Kind::Pram(WriteRule::Exclusive) => Phrase("PRAM, exclusive write", "PRAM, escritura exclusiva"),
        Kind::Pram(WriteRule::Arbitrary) => Phrase("PRAM, arbitrary write", "PRAM, escritura arbitraria"),
        Kind::Pram(WriteRule::Sum) => Phrase("PRAM, writes are summed", "PRAM, escritura con suma"),
    }
}

pub(crate) fn preset_name(preset: Preset) -> Phrase {
    match preset {
        Preset::Example => Phrase("Example", "Ejemplo"),
        Preset::Random => Phrase("Random", "Al azar"),
        Preset::Sorted => Phrase("Sorted", "Ordenadas"),
        Preset::Reversed => Phrase("Reversed", "Invertidas"),
        Preset::NearlySorted => Phrase("Nearly sorted", "Casi ordenadas"),
        Preset::FewValues => Phrase("Few values", "Pocos valores"),
        Preset::Skewed => Phrase("Skewed", "Sesgadas"),
        Preset::Worst => Phrase("Worst case", "Peor caso"),
    }
}

pub(crate) fn beat_name(beat: Beat) -> Phrase {
    [Phrase("Send", "Enviar"), Phrase("Compute", "Calcular"), Phrase("Keep", "Conservar")][beat as usize]
}

pub(crate) fn option_name(name: &str, lang: Lang) -> &str {
    match name {
        "sides" => lang.pick("Who compares", "Quién compara"),
        "order" => lang.pick("Order", "Orden"),
        "pivot" => lang.pick("Pivot", "Pivote"),
        "buckets" => lang.pick("Buckets", "Cubetas"),
        "choose" => lang.pick("Find by", "Método"),
        "base" => "Base",
        "add" => lang.pick("Add", "Suma"),
        "distribution" => lang.pick("Start", "Inicio"),
        other => other,
    }
}

pub(crate) fn option_value_name(value: &str, lang: Lang) -> &str {
    match value {
        "both" => lang.pick("Both", "Ambos"),
        "one" => lang.pick("One processor", "Un procesador"),
        "blocks" => lang.pick("In blocks", "En bloques"),
        "shuffled" => lang.pick("Shuffled", "Entrelazado"),
        "row-major" => lang.pick("Row-major", "Por filas"),
        "snake" => lang.pick("Snake", "Serpiente"),
        "first" => lang.pick("First", "Primero"),
        "random" => lang.pick("Random", "Al azar"),
        "median" => lang.pick("Median", "Mediana"),
        "median-of-three" => lang.pick("Median of three", "Mediana de tres"),
        "smallest" => lang.pick("Smallest", "El menor"),
        "divide" => lang.pick("Dividing", "Dividir"),
        "compare" => lang.pick("Comparing", "Comparar"),
        "bits" => lang.pick("Top bits", "Bits altos"),
        "tree" => lang.pick("In a tree", "En árbol"),
        "serial" => lang.pick("In turn", "Por turnos"),
        number => number,
    }
}

/// A register as the pseudocode names it.
pub(crate) fn register_name(register: Register) -> Phrase {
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
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub name: Phrase,
    pub read: fn(&Totals) -> f64,
}

pub(crate) const ROUNDS: Counter = Counter { name: Phrase("Rounds", "Rondas"), read: |totals| totals.rounds as f64 };
pub(crate) const COMPARISONS: Counter =
    Counter { name: Phrase("Comparisons", "Comparaciones"), read: |totals| totals.comparisons as f64 };
pub(crate) const MESSAGES: Counter =
    Counter { name: Phrase("Messages", "Mensajes"), read: |totals| totals.messages as f64 };
pub(crate) const WORDS: Counter = Counter { name: Phrase("Words", "Palabras"), read: |totals| totals.words as f64 };
pub(crate) const HOPS: Counter = Counter { name: Phrase("Hops", "Saltos"), read: |totals| totals.hops as f64 };
pub(crate) const LOAD: Counter =
    Counter { name: Phrase("Largest load", "Carga máxima"), read: |totals| totals.largest_load as f64 };
pub(crate) const TIME: Counter = Counter { name: Phrase("Time", "Tiempo"), read: |totals| totals.time };
const LOST_WRITES: Counter =
    Counter { name: Phrase("Lost writes", "Escrituras perdidas"), read: |totals| totals.lost_writes as f64 };

/// The counters that mean something on this machine.
pub(crate) fn counters(kind: Kind) -> &'static [Counter] {
    match kind {
        Kind::Pram(WriteRule::Arbitrary) => &[ROUNDS, COMPARISONS, LOST_WRITES, TIME],
        Kind::Single | Kind::Pram(_) => &[ROUNDS, COMPARISONS, TIME],
        _ => &[ROUNDS, COMPARISONS, MESSAGES, WORDS, HOPS, TIME],
    }
}
