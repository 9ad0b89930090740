//! Programs that break their machine's rules, and are caught.

use crate::fault::Rule;
use crate::keys::identify;
use crate::machine::{Network, Pram, Single};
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

#[test]
fn a_program_that_keeps_the_rules_passes() {
    assert_eq!(
        on_a_line(|line| _ = line.round(
            0,
            |me| me.send(1 - me.label(), Register::Flag, 1_i64),
            |_, _| {}
        )),
        None
    );
}

#[test]
fn nobody_sends_to_itself_or_past_the_end() {
    let rule = Some(Rule::SendsToAnotherProcessor);
    assert_eq!(
        on_a_line(|line| _ = line.round(
            0,
            |me| me.send(me.label(), Register::Flag, 1_i64),
            |_, _| {}
        )),
        rule
    );
    assert_eq!(
        on_a_line(|line| _ = line.round(
            0,
            |me| me.send(me.label() + 1, Register::Flag, 1_i64),
            |_, _| {}
        )),
        rule
    );
}

#[test]
fn a_local_step_cannot_send() {
    assert_eq!(
        on_a_line(|line| line.local(0, |me| me.share(1 - me.label(), Register::Flag))),
        Some(Rule::SendsOnlyInTheSendBeat)
    );
}

#[test]
fn a_key_cannot_change_processor_without_a_message() {
    let smuggle = |line: &mut Network| {
        line.local(0, |me| {
            me.block = me.alu.operate(vec![identify(&[1, 2])[1 - me.label()]])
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
            (0..2).for_each(|_| _ = me.below(me.key(Register::Keys, 0), 5))
        })
    };
    assert_eq!(
        broken_rule(Body::Single(twice)),
        Some(Rule::OneComparisonPerStep)
    );
}

#[test]
fn unsorted_or_lost_keys_are_never_shown_as_a_result() {
    let rule = Some(Rule::OutputIsTheInputSorted);
    assert_eq!(
        broken_rule(Body::Single(|array| array.step(0, |me| me.swap(
            Register::Keys,
            0,
            1
        )))),
        rule
    );
    assert_eq!(on_a_line(|line| line.local(0, |me| me.block.clear())), rule);
}

#[test]
fn routes_go_along_the_row_first_and_correct_the_lowest_bit_first() {
    assert_eq!(Topology::new(Kind::Mesh, 8).route(7, 1), [7, 6, 5, 1]);
    assert_eq!(Topology::new(Kind::Hypercube, 8).route(6, 1), [6, 7, 5, 1]);
}
