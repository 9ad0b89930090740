//! Questions about the scheduler's decisions.

use lockstep_coflow::choice::{Dispatch, Placement};

use super::Wording;
use crate::text::Lang;
use crate::text::number::brief;

/// `told` is the step's own sentence, which compares the cores for this flow.
pub(crate) fn which_core(flow: String, size: f64, told: String, lang: Lang) -> Wording {
    let size = brief(size, lang);
    Wording {
        question: say!(
            lang,
            "^{flow}^, of {size} MB, is assigned next. Which core does it go to?",
            "Ahora se asigna ^{flow}^, de {size} MB. ¿A qué núcleo va?"
        ),
        explanation: told,
        subject: flow,
    }
}

pub(crate) fn which_flow(
    core: usize,
    time: f64,
    started: &str,
    placement: Placement,
    lang: Lang,
) -> Wording {
    let core = core + 1;
    let time = brief(time, lang);
    let subject = say!(
        lang,
        "core {core} at {time} ms",
        "núcleo {core} a los {time} ms"
    );
    let rule = match placement {
        Placement::Circuits(_, Dispatch::Greedy) => lang.pick(
            "In order of priority, each flow starts if both its ports are free.",
            "Por orden de prioridad, cada flujo empieza si sus dos puertos están libres.",
        ),
        _ => lang.pick(
            "In order of priority, each flow starts if the dispatch rule leaves it both its ports.",
            "Por orden de prioridad, cada flujo empieza si la regla de despacho le deja sus dos puertos.",
        ),
    };
    Wording {
        question: say!(
            lang,
            "The dashed flows wait on ^{subject}^. Name one that starts now.",
            "Los flujos de borde discontinuo esperan en el ^{subject}^. Señala uno que empiece ahora."
        ),
        explanation: say!(
            lang,
            "{rule} On {subject}, that holds of *{started}*.",
            "{rule} En el {subject}, eso se cumple para *{started}*."
        ),
        subject,
    }
}

pub(crate) fn which_start(
    flow: String,
    core: usize,
    start: f64,
    told: &str,
    lang: Lang,
) -> Wording {
    let core = core + 1;
    let start = brief(start, lang);
    Wording {
        question: say!(
            lang,
            "^{flow}^ books its ports on core {core} next. When does its circuit start?",
            "Ahora ^{flow}^ reserva sus puertos en el núcleo {core}. ¿Cuándo empieza su circuito?"
        ),
        explanation: say!(
            lang,
            "{flow} takes the earliest time at which both its ports are free for its whole circuit: *{start} ms*. {told}",
            "{flow} toma el primer instante en que sus dos puertos están libres para todo su circuito: *{start} ms*. {told}"
        ),
        subject: flow,
    }
}

/// A circuit that is about to be booked.
pub(crate) struct Booking {
    pub start: f64,
    pub delta: f64,
    pub size: f64,
    pub rate: f64,
    pub end: f64,
}

pub(crate) fn which_end(flow: String, booking: &Booking, lang: Lang) -> Wording {
    let numbers = [
        booking.start,
        booking.delta,
        booking.size,
        booking.rate,
        booking.end,
    ];
    let [start, delta, size, rate, end] = numbers.map(|number| brief(number, lang));
    Wording {
        question: say!(
            lang,
            "At {start} ms, ^{flow}^ gets a circuit for {size} MB at {rate} MB/ms. When does it end?",
            "A los {start} ms, ^{flow}^ recibe un circuito para {size} MB a {rate} MB/ms. ¿Cuándo termina?"
        ),
        explanation: say!(
            lang,
            "The circuit of {flow} reconfigures for δ and then sends: {start} + {delta} + {size} / {rate} = *{end} ms*.",
            "El circuito de {flow} se reconfigura durante δ y luego envía: {start} + {delta} + {size} / {rate} = *{end} ms*."
        ),
        subject: flow,
    }
}
