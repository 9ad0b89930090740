//! The functions and procedures that every program has.

use crate::language::code::{Function, Instruction};
use crate::step::Half;

pub(super) struct Builtin {
    /// A call of it, from which its name and the number of its arguments are read.
    pub usage: &'static str,
    pub action: Action,
    pub machines: Machines,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Function(Function),
    /// One instruction that asks about the machine.
    Looks(Instruction),
    /// One that leaves what it has received.
    Gives(Instruction),
    /// One that leaves no value.
    Does(Instruction),
    SortBlock,
    CompareSplit(Half),
    /// The grammar reads it as a statement of its own, since its first argument is a place.
    Append,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Machines {
    Any,
    Networks,
    /// A PRAM, or a single processor.
    Arrays,
}

const fn anywhere(usage: &'static str, function: Function) -> Builtin {
    Builtin {
        usage,
        action: Action::Function(function),
        machines: Machines::Any,
    }
}

const fn on_networks(usage: &'static str, action: Action) -> Builtin {
    Builtin {
        usage,
        action,
        machines: Machines::Networks,
    }
}

/// A name that takes different numbers of arguments has a row for each.
pub(super) static BUILTINS: &[Builtin] = &[
    anywhere("bit(x, j)", Function::Bit),
    anywhere("odd(x)", Function::Odd),
    anywhere("even(x)", Function::Even),
    anywhere("length(list)", Function::Length),
    anywhere("min(a, b)", Function::Min),
    anywhere("min(list)", Function::Min),
    anywhere("max(a, b)", Function::Max),
    anywhere("max(list)", Function::Max),
    anywhere("sorted(list)", Function::Sorted),
    anywhere("merge(a, b)", Function::Merge),
    anywhere("at_most(list, key)", Function::AtMost),
    anywhere("above(list, key)", Function::Above),
    anywhere("slice(list, first, last)", Function::Slice),
    anywhere("copies(count, value)", Function::Copies),
    anywhere("joined(lists)", Function::Joined),
    on_networks("position_of(label)", Action::Looks(Instruction::PositionOf)),
    on_networks("label_at(position)", Action::Looks(Instruction::LabelAt)),
    on_networks("sort_block()", Action::SortBlock),
    on_networks("send(to, value)", Action::Does(Instruction::Send)),
    on_networks("receive(from)", Action::Gives(Instruction::Receive)),
    on_networks(
        "send_receive(to, value, from)",
        Action::Gives(Instruction::SendReceive),
    ),
    on_networks(
        "exchange(with, value)",
        Action::Gives(Instruction::Exchange),
    ),
    on_networks("compare_split_min(with)", Action::CompareSplit(Half::Low)),
    on_networks("compare_split_max(with)", Action::CompareSplit(Half::High)),
    on_networks(
        "compare_exchange_min(with)",
        Action::CompareSplit(Half::Low),
    ),
    on_networks(
        "compare_exchange_max(with)",
        Action::CompareSplit(Half::High),
    ),
    on_networks("barrier()", Action::Does(Instruction::Barrier)),
    Builtin {
        usage: "swap(i, j)",
        action: Action::Does(Instruction::Swap),
        machines: Machines::Arrays,
    },
    Builtin {
        usage: "append(list, value)",
        action: Action::Append,
        machines: Machines::Any,
    },
];

impl Builtin {
    /// In either letter case.
    pub(super) fn all_named(name: &str) -> impl Iterator<Item = &'static Builtin> {
        BUILTINS
            .iter()
            .filter(move |builtin| builtin.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }

    pub(super) fn arguments(&self) -> usize {
        match self.usage.ends_with("()") {
            true => 0,
            false => self.usage.split(',').count(),
        }
    }

    pub(super) fn gives_value(&self) -> bool {
        matches!(
            self.action,
            Action::Function(_) | Action::Looks(_) | Action::Gives(_)
        )
    }
}
