//! The command line's own words. The help of a setting's flag is beside its control's label.
//!
//! The English help of a command, and of a flag that is no setting, is where clap reads it: in the
//! comment on its declaration. A test checks that each has its Spanish here.

use lockstep_coflow::settings::Scope;

use super::Lang;

phrases! {
    MACHINE "Machine" "Máquina";
    INPUT "Input" "Entrada";
    OUTPUT "Output" "Salida";
}

/// The heading of its flags in the English help. The Spanish has one list.
pub fn scope_heading(scope: Scope) -> &'static str {
    match scope {
        Scope::Reading => "Trace",
        Scope::Workload => "Workload",
        Scope::Network => "Network and bounds",
        Scope::Method => "Method",
    }
}

pub fn with_default(help: &str, default: &str, lang: Lang) -> String {
    say!(
        lang,
        "{help} [default: {default}]",
        "{help} [por omisión: {default}]"
    )
}

pub const HELP_TEMPLATE: &str = "{about}\n\nUso: {usage}\n\n{all-args}{after-help}";
pub const OPTIONS: &str = "Argumentos y opciones";
pub const COMMANDS: &str = "Órdenes";
pub const EXAMPLES: &str = "Ejemplos";
pub const UNKNOWN: &str = "Orden u opción desconocida";
pub const MISSING: &str = "Falta una orden o un argumento";
pub const CONFLICT: &str = "Estas opciones no pueden ir juntas";
pub const INVALID: &str = "Falta un valor o no es válido";

pub fn usage_error(problem: &str, quoted: &[String]) -> String {
    let quoted: String = quoted
        .iter()
        .filter(|text| !text.is_empty())
        .map(|text| format!(" «{text}»"))
        .collect();
    format!("{problem}{quoted}. Añade --help para ver el uso.")
}

/// Of a command's argument, or of the command itself if `argument` is empty.
pub fn help_in_spanish(command: &str, argument: &str) -> Option<&'static str> {
    Some(match (command, argument) {
        ("lockstep", "") => {
            "Recorre algoritmos paralelos de ordenación y planifica coflujos en núcleos ópticos"
        }
        ("list", "") => "Enumera los algoritmos de ordenación, con su máquina, opciones y límites",
        ("sort", "") => {
            "Ejecuta un algoritmo de ordenación en su máquina simulada y cuenta cada paso"
        }
        ("run", "") => "Ejecuta un programa tuyo en su máquina simulada y da su veredicto",
        ("check", "") => {
            "Busca la menor entrada con la que falla un programa, o demuestra que ordena"
        }
        ("grade", "") => "Corrige las entregas de una lección, e imprime las notas como CSV",
        ("grade", "lesson") => "El archivo .md de la lección, o - para la entrada estándar",
        ("grade", "submissions") => "Los archivos de los estudiantes, o carpetas que los contengan",
        ("grade", "csv") => "Escribe las notas en este archivo, e imprime el informe en su lugar",
        ("export", "") => {
            "Escribe una traza tal como la dejan las opciones de carga, en una tabla con toda la precisión"
        }
        (_, "order_file") => "Tu propio orden, con la etiqueta de un coflujo en cada línea",
        (_, "assign_file") => {
            "Tus propios núcleos, en una tabla con las columnas coflow, src, dst y core"
        }
        (_, "external") => "Un método tuyo, como 'mio=python3 mio.py'; se puede repetir",
        (_, "external_timeout") => "Cuántos segundos tiene esa orden para cada instancia",
        ("inspect", "") => "Cuenta los coflujos, flujos y puertos de una traza",
        ("schedule", "") => "Planifica una traza, verifica la planificación y da sus cifras",
        ("verify", "") => {
            "Comprueba un archivo de circuitos con una traza y lo puntúa si es válido"
        }
        ("sweep", "") => "Compara métodos sobre una malla de ajustes y semillas, en una tabla CSV",
        ("generate", "") => {
            "Escribe una traza como la de un clúster MapReduce, en formato benchmark"
        }
        ("completions", "") => "Imprime el autocompletado para un intérprete de órdenes",
        ("help", "") | (_, "help") => "Muestra la ayuda",
        (_, "version") => "Muestra la versión",
        (_, "json") => "Imprime el resultado en JSON",
        (_, "lang") => "El idioma de resultados y mensajes",
        (_, "timings") => "Imprime en la salida de error lo que tardó cada etapa",
        (_, "shell") => "bash, elvish, fish, powershell o zsh",
        (_, "algorithm") => "Un identificador de «lockstep list»",
        (_, "program") => "Un archivo .lock, o - para la entrada estándar",
        (_, "keys_file") => "Un archivo de claves, o - para la entrada estándar",
        ("generate", "seed") => "La semilla de todo lo aleatorio",
        (_, "set") => {
            "Una opción del algoritmo, un coste (tc, ts, tw, th), threshold=CLAVE, pivots=PASO:POSICIÓN,… o winners=PASO:PROCESADOR,…"
        }
        (_, "count") => "Guarda los totales y ningún paso, lo que admite muchas más claves",
        ("sort" | "run", "svg") => "Guarda el dibujo de un paso",
        (_, "figure") => {
            "Una o dos entre machine, idea, network, bars, space-time, code y history; si no se indica, machine,bars"
        }
        (_, "png") => "Lo mismo como PNG",
        (_, "tikz") => "Guarda un paso como TikZ o, con --steps, varios como capas de Beamer",
        (_, "gif") => "Guarda los pasos como un GIF en bucle",
        (_, "steps") => "Los pasos de --gif o --tikz, como 2-6; si no se indican, todos para --gif",
        (_, "no_caption") => "Omite el título y la frase",
        (_, "grey") => "Dibuja en gris",
        (_, "step") => "El paso que se dibuja; si no se indica, el último",
        (_, "svg") => "Dibuja el diagrama de Gantt",
        (_, "colour") => {
            "Qué indica el color: priority, slowdown o coflow; si no se indica, lo que convenga a la traza"
        }
        (_, "axis") => "El eje de tiempo: linear, folded o log",
        (_, "track") => "Qué va sobre los núcleos: spans, slowdown o none",
        (_, "rows") => "Qué es cada fila: ingress, egress o coflows",
        (_, "select") => "Resalta este coflujo y lo que lo retrasó",
        (_, "window") => "Dibuja solo este intervalo, en ms",
        (_, "per_coflow") => {
            "Escribe una fila CSV por coflujo, con su ralentización y en qué se le fue el tiempo"
        }
        (_, "path") => {
            "Un archivo, - para la entrada estándar o sample:NOMBRE (three-coflows, classroom, cluster o datacenter)"
        }
        ("verify", "circuits") => {
            "Una tabla con las columnas coflow, src, dst, core, start, end y size"
        }
        (_, "circuits") => "Escribe una fila CSV por circuito; - las imprime en lugar del informe",
        (_, "perfetto") => {
            "Escribe la planificación como JSON de trazas de Chrome, para ui.perfetto.dev"
        }
        (_, "allow_cuts") => {
            "Permite que un flujo tenga varios circuitos en su núcleo, cada uno con su δ"
        }
        ("generate", "ports") => "El número de racks",
        ("generate", "coflows") => "El número de coflujos",
        (_, "flows") => "El número exacto de flujos",
        (_, "mean_gap") => "El tiempo medio entre llegadas",
        (_, "resume") => {
            "Continúa desde las filas que un barrido detenido dejó en ARCHIVO.csv.partial"
        }
        (_, "output") => "Dónde se escribe el resultado",
        (_, "vary") => {
            "Un ajuste y sus valores, como delta=2,4,8, cores=3,4,5 o rates=10,20/15,15; repítelo para una malla"
        }
        (_, "methods") => {
            "Los métodos que se comparan, o etapas como bssi+prefix+reserve; los demás se normalizan por el primero"
        }
        (_, "seeds") => "Cuántas semillas, contando desde --seed",
        (_, "paper_setting") => {
            "Parte de la carga del artículo: 10 puertos, 100 coflujos, 5 % de ruido, pesos al azar y llegadas en cero"
        }
        (_, "shard") => "Ejecuta solo la i-ésima de n partes de los puntos, contando desde 1",
        (_, "threads") => {
            "Cuántos puntos se ejecutan a la vez; si no se indica, uno por procesador"
        }
        _ => return None,
    })
}
