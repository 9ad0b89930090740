//! The command line's help in Spanish. The English is beside each flag, where clap reads it; a test pairs the two.

pub(crate) const HELP_TEMPLATE: &str = "{about}\n\nUso: {usage}\n\n{all-args}{after-help}";
pub(crate) const OPTIONS: &str = "Argumentos y opciones";
pub(crate) const COMMANDS: &str = "Órdenes";
pub(crate) const EXAMPLES: &str = "Ejemplos";
pub(crate) const UNKNOWN: &str = "Orden u opción desconocida";
pub(crate) const MISSING: &str = "Falta una orden o un argumento";
pub(crate) const CONFLICT: &str = "Estas opciones no pueden ir juntas";
pub(crate) const INVALID: &str = "Falta un valor o no es válido";

pub(crate) fn usage_error(problem: &str, quoted: &[String]) -> String {
    let quoted: String = quoted.iter().filter(|text| !text.is_empty()).map(|text| format!(" «{text}»")).collect();
    format!("{problem}{quoted}. Añade --help para ver el uso.")
}

pub(crate) fn with_default(help: &str, default: Option<String>) -> String {
    default.map_or(help.into(), |default| format!("{help} [por omisión: {default}]"))
}

/// Of a command's argument, or of the command itself if `argument` is empty.
pub(crate) fn help_in_spanish(command: &str, argument: &str) -> Option<&'static str> {
    Some(match (command, argument) {
        ("lockstep", "") => "Recorre algoritmos paralelos de ordenación y planifica coflujos en núcleos ópticos",
        ("list", "") => "Enumera los algoritmos de ordenación, con su máquina, opciones y límites",
        ("sort", "") => "Ejecuta un algoritmo de ordenación en su máquina simulada y cuenta cada paso",
        ("inspect", "") => "Cuenta los coflujos, flujos y puertos de una traza",
        ("schedule", "") => "Planifica una traza, verifica la planificación y da sus cifras",
        ("verify", "") => "Comprueba un archivo de circuitos con una traza y lo puntúa si es válido",
        ("sweep", "") => "Compara métodos sobre una malla de ajustes y semillas, en una tabla CSV",
        ("generate", "") => "Escribe una traza como la de un clúster MapReduce, en formato benchmark",
        ("completions", "") => "Imprime el autocompletado para un intérprete de órdenes",
        ("help", "") | (_, "help") => "Muestra la ayuda",
        (_, "version") => "Muestra la versión",
        (_, "json") => "Imprime el resultado en JSON",
        (_, "lang") => "El idioma de resultados y mensajes",
        (_, "timings") => "Imprime en la salida de error lo que tardó cada etapa",
        (_, "shell") => "bash, elvish, fish, powershell o zsh",
        (_, "algorithm") => "Un identificador de «lockstep list»",
        (_, "keys") => "Enteros separados por espacios, comas o puntos y comas; - los lee de la entrada estándar",
        (_, "keys_file") => "Un archivo de claves, o - para la entrada estándar",
        (_, "preset") => "example, random, sorted, reversed, nearly-sorted, few-values, skewed o worst",
        (_, "n") => "Cuántas claves se generan",
        (_, "p") => "Cuántos procesadores tiene la máquina",
        (_, "seed") => "La semilla de todo lo aleatorio",
        (_, "set") => "Una opción del algoritmo, un coste (tc, ts, tw, th) o winners=PASO:PROCESADOR,…",
        (_, "count") => "Guarda los totales y ningún paso, lo que admite muchas más claves",
        ("sort", "svg") => "Guarda el dibujo de un paso",
        (_, "step") => "El paso que se dibuja; si no se indica, el último",
        (_, "svg") => "Dibuja el diagrama de Gantt de toda la planificación",
        (_, "path") => {
            "Un archivo, - para la entrada estándar o sample:NOMBRE (three-coflows, classroom, cluster o datacenter)"
        }
        ("verify", "circuits") => "Una tabla con las columnas coflow, src, dst, core, start, end y size",
        (_, "circuits") => "Escribe una fila CSV por circuito; - las imprime en lugar del informe",
        (_, "perfetto") => "Escribe la planificación como JSON de trazas de Chrome, para ui.perfetto.dev",
        (_, "allow_cuts") => "Permite que un flujo tenga varios circuitos en su núcleo, cada uno con su δ",
        (_, "format") => "benchmark, sunflow, sincronia, coflowlib o table, si no es lo que indica el contenido",
        ("generate", "ports") => "El número de racks",
        ("generate", "coflows") => "El número de coflujos",
        (_, "flows") => "El número exacto de flujos",
        (_, "mean_gap") => "El tiempo medio entre llegadas",
        (_, "output") => "Dónde se escribe el resultado",
        (_, "ports") => "Conserva los flujos entre N racks al azar",
        (_, "coflows") => "Conserva M coflujos al azar",
        (_, "jitter") => "Altera cada tamaño hasta en esta proporción, como 0.05",
        (_, "weights") => "file, one o random (enteros de 1 a 10)",
        (_, "release") => "file o zero",
        (_, "release-scale") => "Multiplica todos los instantes de llegada",
        (_, "drop-local") => "Quita los flujos de un rack a sí mismo",
        (_, "fabric") => "ocs (conmutadores ópticos de circuitos) o eps (conmutadores de paquetes)",
        (_, "rates") => "La velocidad de cada núcleo, en MB/ms",
        (_, "delta") => "El retardo de reconfiguración",
        (_, "lp-solver") => "auto, minilp o saddle",
        (_, "gap") => "Cuánto debe acercar saddle las dos cotas del PL",
        (_, "method") => "paper, paper-reserve, wspt-order, load-only, sunflow-s, bvn-s, sunflow o earliest-finish",
        (_, "order") => "Sustituye la etapa 1: lp, wspt, sebf, fifo o bssi",
        (_, "assign") => "Sustituye la etapa 2: prefix o load-only",
        (_, "dispatch") => "Sustituye la etapa 3: greedy, one-by-one, reserve, sunflow o bvn",
        (_, "effort") => "Escala la búsqueda de earliest-finish; 0 la suprime",
        (_, "vary") => {
            "Un ajuste y sus valores, como delta=2,4,8, cores=3,4,5 o rates=10,20/15,15; repítelo para una malla"
        }
        (_, "methods") => "Los métodos que se comparan; los demás se normalizan por el primero",
        (_, "seeds") => "Cuántas semillas, contando desde --seed",
        (_, "paper_setting") => {
            "Parte de la carga del artículo: 10 puertos, 100 coflujos, 5 % de ruido, pesos al azar y llegadas en cero"
        }
        (_, "shard") => "Ejecuta solo la i-ésima de n partes de los puntos, contando desde 1",
        (_, "threads") => "Cuántos puntos se ejecutan a la vez; si no se indica, uno por procesador",
        _ => return None,
    })
}
