//! The built-in functions.

use std::cmp::Ordering;
use std::iter;

use super::datum::{Datum, place_in};
use super::operators::{Bench, not_negative};
use super::stop::Ran;
use crate::keys::Key;
use crate::language::code::Function;
use crate::machine::Alu;
use crate::step::Half;
use crate::verdict::{Resource, Slip};

impl Bench<'_> {
    /// The compiler has checked the number of `arguments`.
    pub(super) fn apply(&mut self, function: Function, arguments: &[Datum]) -> Ran<Datum> {
        let first = &arguments[0];
        let last = &arguments[arguments.len() - 1];

        match function {
            Function::Bit => {
                let [number, place] = self.operands([first, last])?;
                let shift = not_negative(place)?.min(u64::from(i64::BITS) - 1);
                Ok(Datum::Number((number >> shift) & 1))
            }
            Function::Odd | Function::Even => {
                let [number] = self.operands([first])?;
                Ok(Datum::Truth(
                    (number % 2 != 0) == (function == Function::Odd),
                ))
            }
            Function::Length => Ok(Datum::Number(first.as_list()?.len() as i64)),
            Function::Min => self.extreme(arguments, Ordering::Less),
            Function::Max => self.extreme(arguments, Ordering::Greater),
            Function::Sorted => self.sorted(first),
            Function::Merge => {
                let first = first.keys()?;
                let second = last.keys()?;
                self.counted(first.len() + second.len(), |alu| alu.merge(&first, &second))
            }
            Function::AtMost => self.side_of(first, last, Half::Low),
            Function::Above => self.side_of(first, last, Half::High),
            Function::Slice => self.slice(first, arguments[1].number()?, last.number()?),
            Function::Joined => self.joined(&Vec::from_iter(first.as_list()?.iter())),
            Function::Copies => {
                let count = usize::try_from(not_negative(first.number()?)?)
                    .map_err(|_| Resource::Memory)?;
                Datum::list(count, iter::repeat_n(last.clone(), count), self.allowance)
            }
        }
    }

    /// A list of at most `most` keys that takes comparisons to make.
    fn counted(&mut self, most: usize, make: impl FnOnce(&mut Alu) -> Vec<Key>) -> Ran<Datum> {
        let before = self.alu.comparisons;
        let list = Datum::of_keys(most, self.allowance, || make(self.alu))?;
        self.allowance
            .spend_on_comparisons(self.alu.comparisons - before)?;
        Ok(list)
    }

    fn sorted(&mut self, list: &Datum) -> Ran<Datum> {
        let keys = list.keys()?;
        // A sort spends as long again on its calls as on its comparisons.
        self.allowance.spend(2 * keys.len() as u64)?;
        self.counted(keys.len(), |alu| {
            let mut keys = keys.into_owned();
            alu.sort(&mut keys);
            keys
        })
    }

    pub(super) fn keep(&mut self, half: Half, own: &Datum, other: &Datum) -> Ran<Datum> {
        let own = own.keys()?;
        let other_keys = other.keys()?;
        if other.plain_keys().is_none() {
            self.allowance.spend(other_keys.len() as u64)?;
        }
        self.counted(own.len(), |alu| alu.half(half, &own, &other_keys))
    }

    /// Of two values, or of the items of one list. A tie goes to the first.
    fn extreme(&mut self, arguments: &[Datum], wanted: Ordering) -> Ran<Datum> {
        if let [first, second] = arguments {
            let second_wins = self.order(first, second)? == wanted.reverse();
            return Ok(if second_wins { second } else { first }.clone());
        }

        let list = arguments[0].as_list()?;
        self.allowance.spend(list.len() as u64)?;
        let mut items = list.iter();
        let first = items.next().ok_or(Slip::EmptyList)?;
        items.try_fold(first, |best, item| self.extreme(&[best, item], wanted))
    }

    /// The keys that are at most `bound`, or else those above it, in their order.
    fn side_of(&mut self, list: &Datum, bound: &Datum, side: Half) -> Ran<Datum> {
        let keys = list.keys()?;
        let bound = match bound {
            // No key lies beyond these, but ∞.
            Datum::Number(number) => {
                Key::standing_for((*number).clamp(i32::MIN.into(), (i32::MAX - 1).into()) as i32)
            }
            other => other.key()?,
        };

        self.counted(keys.len(), |alu| {
            if !keys.is_sorted_by_key(|key| key.value) {
                let is_wanted =
                    |key: &Key| alu.less(bound.wide(), key.wide()) == (side == Half::High);
                return keys.iter().copied().filter(is_wanted).collect();
            }
            let (low, high) = keys.split_at(alu.count_up_to(&keys, bound));
            match side {
                Half::Low => low.to_vec(),
                Half::High => high.to_vec(),
            }
        })
    }

    /// The items of all the `lists`, in one.
    pub(super) fn joined(&mut self, lists: &[Datum]) -> Ran<Datum> {
        self.allowance.spend(lists.len() as u64)?;
        let parts: Vec<_> = lists.iter().map(Datum::as_list).collect::<Ran<_>>()?;
        let count = parts.iter().map(|part| part.len()).sum();

        match lists
            .iter()
            .map(Datum::plain_keys)
            .collect::<Option<Vec<_>>>()
        {
            Some(keys) => Datum::of_keys(count, self.allowance, || keys.concat()),
            None => Datum::list(
                count,
                parts.iter().flat_map(|part| part.iter()),
                self.allowance,
            ),
        }
    }

    /// Both ends are included, as in a loop. It is empty if `last` is before `first`.
    fn slice(&mut self, whole: &Datum, first: i64, last: i64) -> Ran<Datum> {
        let list = whole.as_list()?;
        if last < first {
            return Datum::of_keys(0, self.allowance, Vec::new);
        }

        let place = |index| place_in(list.len(), &Datum::Number(index), None);
        let places = place(first)?..place(last)? + 1;
        match whole.plain_keys() {
            Some(keys) => Datum::of_keys(places.len(), self.allowance, || keys[places].to_vec()),
            None => Datum::list(
                places.len(),
                places.map(|place| list.get(place)),
                self.allowance,
            ),
        }
    }
}
