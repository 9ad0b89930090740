//! A whole run: sets up the machine, hands it to a driver, and adds the verdict.

use std::iter::zip;

use super::budget::Budget;
use super::datum::Datum;
use super::judge;
use super::network_driver::NetworkDriver;
use super::operators::not_negative;
use super::process::{Pause, Process};
use super::shared_driver::SharedDriver;
use super::stop::Ran;
use super::world::World;
use crate::cost::{Costs, Totals};
use crate::keys::Key;
use crate::language::code::{Code, Given};
use crate::language::header::Header;
use crate::machine::{Recorder, Setup};
use crate::memory::{Register, Value};
use crate::run::Run;
use crate::step::VERDICT;
use crate::topology::Topology;
use crate::verdict::{Measure, Outcome, Resource, Spending, Verdict};
use crate::written::{Name, Written};

pub(crate) struct Finished {
    pub run: Run,
    pub instructions: u64,
}

/// What a driver leaves.
struct Remains {
    recorder: Recorder,
    /// The label or the cell at each position, and by label the keys that each holds.
    order: Vec<usize>,
    blocks: Vec<Vec<Key>>,
    fault: Option<Verdict>,
}

pub(crate) fn run(
    text: &str,
    header: Header,
    code: &Code,
    setup: Setup,
    budget: Budget,
) -> Finished {
    let topology = Topology::new(header.machine, setup.processors);
    let mut world = World::new(code, topology, setup.keys.len(), budget);
    let Remains {
        mut recorder,
        order,
        blocks,
        fault,
    } = match header.machine.is_network() {
        true => on_network(header, setup, &mut world),
        false => on_arrays(setup, &mut world),
    };

    let held: Vec<_> = order
        .iter()
        .map(|&holder| (holder, &blocks[holder][..]))
        .collect();
    let mut verdict = fault.unwrap_or_else(|| match header.sorts {
        true => judge::of_keys(&recorder.setup.keys, &held, &recorder.steps),
        false => judge::verdict(Outcome::Finished, None, Vec::new()),
    });
    if verdict.is_good() {
        verdict = overspending(&recorder, &world).unwrap_or(verdict);
    }

    if !verdict.is_good() {
        recorder.end_step(VERDICT);
    }
    if verdict.step == 0 {
        verdict.step = recorder.step_number() - 1;
    }
    // Without a network, the keys are judged by their cells, which are no processors.
    if !header.machine.is_network()
        && matches!(
            verdict.outcome,
            Outcome::Unsorted { .. } | Outcome::KeysLost { .. }
        )
    {
        verdict.processors.clear();
    }

    let keys = held.iter().flat_map(|(_, keys)| keys.iter().copied());
    let output = keys.filter(|key| !key.is_padding()).collect();
    let mut run = recorder.into_run(order, output);
    run.written = Some(Box::new(Written {
        text: text.into(),
        names: names_with_lengths(&world),
        uncalled: code
            .uncalled()
            .filter(|_| !verdict.is_good())
            .map(String::from),
        verdict,
    }));
    Finished {
        run,
        instructions: world.instructions_spent(),
    }
}

fn on_network(header: Header, setup: Setup, world: &mut World) -> Remains {
    world.seat(header);
    let order = world.labels.clone();
    let mut blocks = vec![Vec::new(); order.len()];
    for (block, &label) in zip(header.deal.blocks(&setup.keys, order.len()), &order) {
        blocks[label] = block;
    }

    let mut recorder = Recorder::new(world.topology, setup);
    let (blocks, fault) = NetworkDriver::run(world, &mut recorder, blocks);
    Remains {
        recorder,
        order,
        blocks,
        fault,
    }
}

fn on_arrays(setup: Setup, world: &mut World) -> Remains {
    let n = setup.keys.len();
    // How many processors a PRAM has is known only at the end. Until then each has one key.
    let kind = world.topology.kind;
    let holders = Topology::new(kind, world.given(Given::P, 0) as usize);
    let (mut recorder, memory) = Recorder::of_array(holders, setup);
    recorder.topology = world.topology;
    world.arrays = memory;
    world.lengths.push((Register::Keys, n));

    let fault = declare_arrays(world)
        .err()
        .or_else(|| SharedDriver::run(world, &mut recorder));
    let cells = world.arrays.row(Register::Keys).iter();
    Remains {
        recorder,
        order: (0..n).collect(),
        blocks: cells.map(Value::keys).map(<[Key]>::to_vec).collect(),
        fault,
    }
}

fn declare_arrays(world: &mut World) -> Result<(), Verdict> {
    const CELLS_PER_ITEM: u64 = 4;

    let mut room = world.allowance.budget.memory as u64 / CELLS_PER_ITEM;
    for &(array, routine) in &world.code.arrays {
        let length = evaluate(routine, world).and_then(|length| not_negative(length.number()?));
        let length = length.and_then(|length| {
            room = room.checked_sub(length).ok_or(Resource::Memory)?;
            Ok(length as usize)
        });

        let line = world.code.line_of(routine);
        let length = length.map_err(|stop| judge::of_stop(*stop, line, Vec::new(), world))?;
        world.lengths.push((array, length));
    }
    Ok(())
}

/// The value of an expression of the header, at the sizes of this run.
fn evaluate(routine: usize, sizes: &World) -> Ran<Datum> {
    let mut world = World::new(sizes.code, sizes.topology, sizes.key_count, Budget::HEADER);
    evaluate_in(routine, &mut world)
}

fn evaluate_in(routine: usize, world: &mut World) -> Ran<Datum> {
    let mut process = Process::new(0, routine, world)?;
    while !matches!(process.run(world)?, Pause::Ended) {}
    Ok(process.pop())
}

/// Whether every `needs` holds. One that cannot be worked out does not.
pub(crate) fn is_met(code: &Code, topology: Topology, key_count: usize) -> bool {
    if code.needs.is_empty() {
        return true;
    }
    let mut world = World::new(code, topology, key_count, Budget::HEADER);
    let holds =
        |&routine: &usize| matches!(evaluate_in(routine, &mut world), Ok(Datum::Truth(true)));
    code.needs.iter().all(holds)
}

/// A budget of time is meant for the usual costs, and is not held against any others.
fn overspending(recorder: &Recorder, world: &World) -> Option<Verdict> {
    world.code.budgets.iter().find_map(|&(measure, routine)| {
        let line = world.code.line_of(routine);
        let allowed = match evaluate(routine, world).and_then(|allowed| allowed.number()) {
            Ok(allowed) => allowed,
            Err(stop) => return Some(judge::of_stop(*stop, line, Vec::new(), world)),
        };
        let spent_in: fn(&Totals) -> f64 = match measure {
            Measure::Rounds => |totals| totals.rounds as f64,
            Measure::Time if recorder.setup.costs == Costs::default() => |totals| totals.time,
            Measure::Time => return None,
        };

        let outcome = Outcome::OverBudget(Spending {
            measure,
            allowed,
            spent: spent_in(&recorder.totals),
        });
        let is_over = |totals: &Totals| spent_in(totals) > allowed as f64;
        let first_over = recorder.steps.iter().position(|step| is_over(&step.totals));
        is_over(&recorder.totals).then(|| Verdict {
            step: first_over.unwrap_or(0),
            ..judge::verdict(outcome, Some(line), Vec::new())
        })
    })
}

fn names_with_lengths(world: &World) -> Vec<Name> {
    let with_length = |(register, name): (Register, &Name)| Name {
        cells: name.cells.map(|_| world.length_of(register)),
        ..name.clone()
    };
    (0..)
        .map(Register::Named)
        .zip(&world.code.names)
        .map(with_length)
        .collect()
}
