//! What a student is asked, and the mistakes that a lecturer is told of.

use lockstep_sorting::run::Run;

use super::task::{Ask, Count};
use crate::text::page::sorting::cost_model;
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase, number};

phrases! {
    ANY_THAT_PASSES "Any program that passes Check is right." "Vale cualquier programa que pase la comprobación.";

    NO_ANSWER "gave no answer" "no respondieron";
    NOT_AN_ANSWER "gave something that is no answer to it" "dieron algo que no es una respuesta";
    MOVED_NOTHING "left every key where it was" "dejaron cada clave donde estaba";
    ONE_PAIR_WRONG "had one pair wrong" "fallaron en una pareja";
    SEVERAL_WRONG "had several pairs wrong" "fallaron en varias parejas";
    ALL_WRONG "had the wrong keys everywhere" "pusieron claves erróneas en todas partes";
    HALF "gave half the right value, as if only one of two partners counted" "dieron la mitad del valor, como si solo contara uno de cada pareja";
    TWICE "gave twice the right value" "dieron el doble del valor";
    OFF_BY_ONE "were off by one" "se equivocaron por uno";
    TOO_LOW "gave too low a value" "dieron un valor demasiado bajo";
    TOO_HIGH "gave too high a value" "dieron un valor demasiado alto";
    DOES_NOT_PARSE "gave a program that cannot be read" "dieron un programa que no se puede leer";
    CHANGED_THE_HEADER "changed the header that sets the task" "cambiaron la cabecera que fija la tarea";
    LEFT_AS_IT_WAS "left the program as it was" "dejaron el programa como estaba";
    TOO_SLOW "gave a program too slow to be checked whole" "dieron un programa demasiado lento para comprobarlo entero";
}

impl Ask {
    /// What follows “Ask students to”.
    pub fn wording(self) -> Phrase {
        match self {
            Ask::Predict => Phrase("predict a step", "predigan un paso"),
            Ask::Round => Phrase("do a round", "hagan una ronda"),
            Ask::Counter => Phrase("count", "cuenten"),
            Ask::Fix => Phrase("fix it", "lo arreglen"),
            Ask::Budget => Phrase("meet its budget", "cumplan su presupuesto"),
        }
    }
}

pub fn missed_prediction(prompt: &str, lang: Lang) -> String {
    say!(
        lang,
        "missed a question like “{prompt}”",
        "fallaron una pregunta como «{prompt}»"
    )
}

pub fn other_counter(name: Phrase, lang: Lang) -> String {
    let name = name.of(lang);
    say!(
        lang,
        "gave the value of another counter, “{name}”",
        "dieron el valor de otro contador, «{name}»"
    )
}

pub fn fails_check(verdict: &str, lang: Lang) -> String {
    say!(
        lang,
        "gave a program whose verdict is “{verdict}”",
        "dieron un programa cuyo veredicto es «{verdict}»"
    )
}

pub fn program_prompt(ask: Ask, lang: Lang) -> Marked {
    Marked(match ask {
        Ask::Budget => say!(
            lang,
            "*Change the program until it meets its budget* and passes Check. Leave its header as it is.",
            "*Cambia el programa hasta que cumpla su presupuesto* y pase la comprobación. Deja su cabecera como está."
        ),
        _ => say!(
            lang,
            "*Change the program until it passes Check.*",
            "*Cambia el programa hasta que pase la comprobación.*"
        ),
    })
}

pub fn counter_prompt(count: Count, step: Option<usize>, run: &Run, lang: Lang) -> Marked {
    let when = match step {
        Some(step) => say!(
            lang,
            "by the end of step {step}",
            "al acabar el paso {step}"
        ),
        None => say!(lang, "by the end of the run", "al acabar la ejecución"),
    };
    Marked(match count {
        Count::Comparisons if !run.topology.kind.is_network() => say!(
            lang,
            "*How many comparisons* have been made {when}?",
            "*¿Cuántas comparaciones* se han hecho {when}?"
        ),
        Count::Comparisons => say!(
            lang,
            "*How many comparisons* have been made {when}? Add up those of all the processors.",
            "*¿Cuántas comparaciones* se han hecho {when}? Suma las de todos los procesadores."
        ),
        Count::Rounds if run.topology.kind.is_network() => say!(
            lang,
            "*How many rounds* of messages have there been {when}?",
            "*¿Cuántas rondas* de mensajes ha habido {when}?"
        ),
        Count::Rounds => say!(
            lang,
            "*How many steps* have there been {when}?",
            "*¿Cuántos pasos* ha habido {when}?"
        ),
        Count::Messages => say!(
            lang,
            "*How many messages* have been sent {when}? An exchange is two.",
            "*¿Cuántos mensajes* se han enviado {when}? Un intercambio son dos."
        ),
        Count::Words => say!(
            lang,
            "*How many words* have been sent {when}, in all the messages? A key is one word.",
            "*¿Cuántas palabras* se han enviado {when}, en todos los mensajes? Una clave es una palabra."
        ),
        Count::Hops => say!(
            lang,
            "*How many hops* have there been {when}? Add up the longest route of each round.",
            "*¿Cuántos saltos* ha habido {when}? Suma la ruta más larga de cada ronda."
        ),
        Count::Load => say!(
            lang,
            "What is *the most keys* that one processor has held {when}?",
            "¿Cuál es *el máximo de claves* que ha tenido un procesador {when}?"
        ),
        Count::Time => {
            let costs = run.costs;
            let [tc, ts, tw, th] =
                [costs.tc, costs.ts, costs.tw, costs.th].map(|cost| number::brief(cost, lang));
            let model = cost_model(costs, lang);
            say!(
                lang,
                "What is *the time* {when}, with tc = {tc}, ts = {ts}, tw = {tw} and th = {th}? {model}",
                "¿Cuál es *el tiempo* {when}, con tc = {tc}, ts = {ts}, tw = {tw} y th = {th}? {model}"
            )
        }
    })
}
