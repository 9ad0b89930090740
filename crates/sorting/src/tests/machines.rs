//! Programs that break their machine's rules, and are caught.

use crate::fault::Rule;
use crate::keys::identify;
use crate::machine::{Network, Pram, Processor, Single};
use crate::memory::Register;
use crate::program::{Body, Deal, Detail, Processors, Program};
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::topology::{Kind, Topology, WriteRule};

fn broken_rule(body: Body) -> Option<Rule> {
    let program = Program {
        body,
        processors: Processors::Exactly(|_| 2),
        example: &[1, 2],
        ..Program::PLAIN
    };
    match program.run(&Settings::default(), Detail::Steps) {
        Ok(_) => None,
        Err(Refusal::Broken(fault)) => Some(fault.rule),
        Err(other) => panic!("{other:?}"),
    }
}

fn on_a_line(run: fn(&mut Network)) -> Option<Rule> {
    broken_rule(Body::network(Kind::Line, Deal::Ragged, run))
}

/// A round in which each processor sends a flag to the label that `to` makes of its own.
fn send_flags(line: &mut Network, to: fn(usize) -> usize) {
    let send = |me: &mut Processor| me.send(to(me.label()), Register::Flag, 1_i64);
    line.round(0, send, |_, _| {});
}

#[test]
fn a_program_that_keeps_the_rules_passes() {
    let to_each_other = |line: &mut Network| send_flags(line, |label| 1 - label);
    assert_eq!(on_a_line(to_each_other), None);
}

#[test]
fn nobody_sends_to_itself_or_past_the_end() {
    let to_itself = |line: &mut Network| send_flags(line, |label| label);
    let past_the_end = |line: &mut Network| send_flags(line, |label| label + 1);

    let rule = Some(Rule::SendsToAnotherProcessor);
    assert_eq!(on_a_line(to_itself), rule);
    assert_eq!(on_a_line(past_the_end), rule);
}

#[test]
fn a_local_step_cannot_send() {
    let send_locally = |line: &mut Network| {
        line.local(0, |me| me.share(1 - me.label(), Register::Flag));
    };
    assert_eq!(on_a_line(send_locally), Some(Rule::SendsOnlyInTheSendBeat));
}

#[test]
fn a_key_cannot_change_processor_without_a_message() {
    let smuggle = |line: &mut Network| {
        line.local(0, |me| {
            let others_key = identify(&[1, 2])[1 - me.label()];
            me.block = me.alu.operate(vec![others_key]);
        })
    };
    assert_eq!(on_a_line(smuggle), Some(Rule::KeysTravelInMessages));
}

#[test]
fn a_loop_cannot_depend_on_what_one_processor_alone_knows() {
    let peek = |line: &mut Network| {
        line.local(0, |me| me.compute(Register::Changed, me.label()));
        line.agreed(Register::Changed);
    };
    assert_eq!(on_a_line(peek), Some(Rule::LoopsNeedAgreement));
}

#[test]
fn two_writes_to_one_cell_break_only_the_exclusive_rule() {
    let collide = |pram: &mut Pram| _ = pram.step(0, |me| me.write(Register::Rank, 0, 1_i64));
    let rules = [WriteRule::Exclusive, WriteRule::Arbitrary, WriteRule::Sum]
        .map(|rule| broken_rule(Body::Pram(rule, collide)));
    assert_eq!(rules, [Some(Rule::WritesAreExclusive), None, None]);
}

#[test]
fn a_step_cannot_hide_a_second_comparison() {
    let twice = |array: &mut Single| {
        array.step(0, |me| {
            let key = me.key(Register::Keys, 0);
            me.below(key, 5);
            me.below(key, 5);
        })
    };
    assert_eq!(
        broken_rule(Body::Single(twice)),
        Some(Rule::OneComparisonPerStep)
    );
}

#[test]
fn unsorted_or_lost_keys_are_never_shown_as_a_result() {
    let unsort = |array: &mut Single| array.step(0, |me| me.swap(Register::Keys, 0, 1));
    let lose_keys = |line: &mut Network| line.local(0, |me| me.block.clear());

    let rule = Some(Rule::OutputIsTheInputSorted);
    assert_eq!(broken_rule(Body::Single(unsort)), rule);
    assert_eq!(on_a_line(lose_keys), rule);
}

#[test]
fn routes_go_along_the_row_first_and_correct_the_lowest_bit_first() {
    assert_eq!(Topology::new(Kind::Mesh, 8).route(7, 1), [7, 6, 5, 1]);
    assert_eq!(Topology::new(Kind::Hypercube, 8).route(6, 1), [6, 7, 5, 1]);
}
