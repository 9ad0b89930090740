//! Titles, legends and labels inside the sorting figures.

use crate::text::Phrase;

pub(crate) const MIN: Phrase = Phrase("min", "mín");
pub(crate) const MAX: Phrase = Phrase("max", "máx");
pub(crate) const PIVOT: Phrase = Phrase("pivot", "pivote");
pub(crate) const EMPTY: Phrase = Phrase("empty", "vacío");
pub(crate) const DONE: Phrase = Phrase("done", "listo");
pub(crate) const WINS: Phrase = Phrase("wins", "gana");
pub(crate) const LOSES: Phrase = Phrase("loses", "pierde");
pub(crate) const MASTER: Phrase = Phrase("master", "maestro");
pub(crate) const LABEL_AND_WIRE: Phrase =
    Phrase("Processor, and its wire in binary", "Procesador, y su cable en binario");
pub(crate) const POSITION: Phrase = Phrase("pos", "pos");
pub(crate) const DIMENSION: Phrase = Phrase("Dimension", "Dimensión");
pub(crate) const ROUTE: Phrase = Phrase("Message route", "Ruta del mensaje");
pub(crate) const LINK: Phrase = Phrase("Idle link", "Enlace libre");
pub(crate) const TREE_LINK: Phrase = Phrase("Tree link", "Enlace del árbol");
pub(crate) const WILL_TRADE: Phrase = Phrase("Will trade", "Intercambiarán");
pub(crate) const TRADED: Phrase = Phrase("Traded", "Han intercambiado");
pub(crate) const SMALLER: Phrase = Phrase("Before the pivot", "Antes del pivote");
pub(crate) const LARGER: Phrase = Phrase("After the pivot", "Tras el pivote");
pub(crate) const SUBCUBE: Phrase = Phrase("Subcube", "Subcubo");
pub(crate) const SEGMENT: Phrase = Phrase("Segment", "Segmento");
pub(crate) const LOAD: Phrase = Phrase("Load", "Carga");
pub(crate) const SMALL: Phrase = Phrase("Small", "Menor");
pub(crate) const LARGE: Phrase = Phrase("Large", "Mayor");

pub(crate) const MACHINE: Phrase = Phrase("Machine", "Máquina");
pub(crate) const BY_PROCESSOR: Phrase = Phrase("Keys in processor order", "Claves por procesador");
pub(crate) const BY_POSITION: Phrase = Phrase("Keys in sequence order", "Claves en el orden de la secuencia");
pub(crate) const NETWORK: Phrase = Phrase("Sorting network", "Red de ordenación");
pub(crate) const NETWORK_HINT: Phrase = Phrase("The larger key follows the arrow", "La clave mayor sigue la flecha");
pub(crate) const NO_ROUNDS: Phrase = Phrase("One processor needs no rounds", "Un solo procesador no necesita rondas");
pub(crate) const HISTORY: Phrase = Phrase("Step by step", "Paso a paso");
pub(crate) const INPUT: Phrase = Phrase("Input", "Entrada");
pub(crate) const STEP: Phrase = Phrase("Step", "Paso");
pub(crate) const SPACE_TIME: Phrase = Phrase("Space-time", "Espacio-tiempo");
pub(crate) const COMPUTING: Phrase = Phrase("Computing", "Calcula");
pub(crate) const SENDING: Phrase = Phrase("Sending", "Envía");
pub(crate) const IDLE: Phrase = Phrase("Idle", "Ocioso");
pub(crate) const TIME: Phrase = Phrase("time", "tiempo");

pub(crate) const ROOT: Phrase = Phrase("Root", "Raíz");
pub(crate) const LEVEL: Phrase = Phrase("Level", "Nivel");
pub(crate) const SHARED_MEMORY: Phrase = Phrase("Shared memory", "Memoria compartida");
pub(crate) const PROCESSORS: Phrase = Phrase("Processors", "Procesadores");
pub(crate) const WRITE_LANDS: Phrase = Phrase("Write that lands", "Escritura que gana");
pub(crate) const WRITE_LOST: Phrase = Phrase("Write that is lost", "Escritura perdida");
pub(crate) const NO_TREE_YET: Phrase =
    Phrase("No pivot yet: each processor has one key", "Aún no hay pivote: cada procesador tiene una clave");
pub(crate) const PARTITIONING: Phrase = Phrase("Partitioning", "Particiona");
pub(crate) const BUSY: Phrase = Phrase("busy", "ocupados");

pub(crate) const GRID_ONE: Phrase =
    Phrase("1: the row's key comes before the column's", "1: la clave de la fila precede a la de la columna");
pub(crate) const ADDER: Phrase = Phrase("Adding up the column of", "Suma de la columna de");
pub(crate) const BUCKET: Phrase = Phrase("Bucket", "Cubeta");
pub(crate) const NUMBER_LINE: Phrase = Phrase("Keys by value", "Claves por valor");
pub(crate) const SAMPLE: Phrase = Phrase("Sample", "Muestra");
pub(crate) const SPLITTER: Phrase = Phrase("Splitter", "Separador");
pub(crate) const BOUNDARY: Phrase = Phrase("Bucket boundary", "Límite de cubeta");
pub(crate) const KEY: Phrase = Phrase("key", "clave");
pub(crate) const PREFIX: Phrase = Phrase("prefix", "prefijo");
pub(crate) const TOTAL: Phrase = Phrase("total", "total");
