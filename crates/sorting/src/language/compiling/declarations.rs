//! Reads the lines of the header that choose among words.

use crate::language::header::{Header, Order};
use crate::language::reading::nearest;
use crate::language::reading::syntax::{Clause, Declaration, Node};
use crate::language::reading::token::Token;
use crate::mistake::{Cause, Mistake};
use crate::program::Deal;
use crate::topology::{Kind, WriteRule};
use crate::verdict::Measure;

/// Each value in English, and then in Spanish.
type Choices<T> = &'static [(T, &'static [&'static str])];

const MACHINES: Choices<Kind> = &[
    (Kind::Hypercube, &["hypercube", "hipercubo"]),
    (Kind::Line, &["line", "lineal", "línea", "linea"]),
    (Kind::Mesh, &["mesh", "malla"]),
    (Kind::Complete, &["complete", "completa"]),
    (Kind::Single, &["single", "secuencial"]),
    (
        Kind::Pram(WriteRule::Exclusive),
        &["pram exclusive", "pram exclusiva"],
    ),
    (
        Kind::Pram(WriteRule::Arbitrary),
        &["pram arbitrary", "pram arbitraria"],
    ),
    (Kind::Pram(WriteRule::Sum), &["pram sum", "pram suma"]),
];
const ORDERS: Choices<Order> = &[
    (Order::Label, &["label", "etiqueta"]),
    (Order::Snake, &["snake", "serpiente"]),
    (Order::Gray, &["gray"]),
    (Order::Shuffled, &["shuffled", "barajado"]),
];
const DEALS: Choices<Deal> = &[
    (Deal::Padded, &["padded", "relleno"]),
    (Deal::Ragged, &["ragged", "desigual"]),
];
const GOALS: Choices<bool> = &[(true, &["sort", "ordenar"]), (false, &["none", "ninguno"])];
pub(super) const MEASURES: Choices<Measure> = &[
    (Measure::Rounds, &["rounds", "rondas"]),
    (Measure::Time, &["time", "tiempo"]),
];

/// `nodes` is the top level, which is not empty.
pub(super) fn header_of(nodes: &[Node]) -> Result<Header, Mistake> {
    let mut header = Header {
        machine: Kind::Single,
        order: Order::Label,
        deal: Deal::Padded,
        sorts: true,
    };
    let opening = &nodes[0];
    if opening.first.topic() != Some("machine") || !matches!(opening.clause, Clause::Header(_)) {
        return Err(opening.first.mistake(Cause::MachineFirst));
    }

    let mut topics = Vec::new();
    for Node { first, clause, .. } in nodes {
        let Clause::Header(Declaration::Choice(words)) = clause else {
            continue;
        };
        if topics.contains(&first.topic()) {
            return Err(first.mistake(Cause::Repeated));
        }
        topics.push(first.topic());
        declare(&mut header, *first, words)?;
    }
    Ok(header)
}

fn declare(header: &mut Header, topic: Token, words: &[Token]) -> Result<(), Mistake> {
    match topic.topic() {
        Some("machine") => header.machine = choose(MACHINES, topic, words)?,
        Some("goal") => header.sorts = choose(GOALS, topic, words)?,
        _ if !header.machine.is_network() => return Err(topic.mistake(Cause::NeedsNetwork)),
        Some("deal") => header.deal = choose(DEALS, topic, words)?,
        _ => {
            header.order = choose(ORDERS, topic, words)?;
            let is_for_meshes = matches!(header.order, Order::Snake | Order::Shuffled);
            if is_for_meshes && header.machine != Kind::Mesh {
                return Err(words[0].mistake(Cause::NeedsMesh));
            }
        }
    }
    Ok(())
}

pub(super) fn choose<T: Copy>(
    choices: Choices<T>,
    topic: Token,
    words: &[Token],
) -> Result<T, Mistake> {
    let typed: Vec<_> = words.iter().map(|word| word.text.to_lowercase()).collect();
    let typed = typed.join(" ");
    if let Some((value, _)) = choices
        .iter()
        .find(|(_, spellings)| spellings.contains(&typed.as_str()))
    {
        return Ok(*value);
    }

    let spellings = choices
        .iter()
        .flat_map(|(_, spellings)| spellings.iter().copied());
    let cause = Cause::NotAChoice {
        choices: choices
            .iter()
            .map(|(_, spellings)| spellings[0].into())
            .collect(),
        nearest: nearest(&typed, spellings),
    };
    Err(words.first().unwrap_or(&topic).mistake(cause))
}
