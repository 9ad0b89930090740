//! Arithmetic and comparison. Work on keys is counted, and work on numbers is free.

use std::cmp::Ordering;

use super::budget::Allowance;
use super::datum::Datum;
use super::stop::{Ran, Stop};
use crate::keys::Key;
use crate::language::code::Operator;
use crate::machine::Alu;
use crate::verdict::{Slip, Type};

/// What operators and functions work with.
pub(super) struct Bench<'a> {
    pub alu: &'a mut Alu,
    /// The last two things that were compared, where one at least was a key.
    pub compared: &'a mut Option<(Key, Key)>,
    pub allowance: &'a mut Allowance,
}

#[inline]
pub(super) fn on_numbers(operator: Operator, left: i64, right: i64) -> Ran<Datum> {
    let result = match operator {
        Operator::Div | Operator::Mod if right == 0 => {
            return Err(Slip::DivisionByZero { dividend: left }.into());
        }
        Operator::Plus => left.checked_add(right),
        Operator::Minus => left.checked_sub(right),
        Operator::Times => left.checked_mul(right),
        Operator::Div => divided(left, right).map(|(quotient, _)| quotient),
        Operator::Mod => divided(left, right).map(|(_, remainder)| remainder),
        Operator::Power => power(left, not_negative(right)?),
        Operator::Xor => Some(left ^ right),
        comparison => return Ok(Datum::Truth(holds(comparison, left.cmp(&right)))),
    };
    match result {
        Some(number) => Ok(Datum::Number(number)),
        None => Err(overflow(operator, left, right)),
    }
}

#[cold]
fn overflow(operator: Operator, left: i64, right: i64) -> Box<Stop> {
    let sign = <&str>::from(operator).into();
    Slip::Overflow { sign, left, right }.into()
}

/// Rounding down, so that the remainder has the sign of the divisor.
fn divided(left: i64, right: i64) -> Option<(i64, i64)> {
    let quotient = left.checked_div(right)?;
    let remainder = left % right;
    let was_rounded_up = remainder != 0 && (remainder < 0) != (right < 0);
    Some(match was_rounded_up {
        true => (quotient - 1, remainder + right),
        false => (quotient, remainder),
    })
}

fn power(base: i64, exponent: u64) -> Option<i64> {
    // Past this, only 0, 1 and −1 have a power that fits, and only its parity matters.
    const LARGE: u64 = i64::BITS as u64;

    let exponent = exponent.min(LARGE + exponent % 2);
    base.checked_pow(exponent as u32)
}

pub(super) fn not_negative(value: i64) -> Ran<u64> {
    u64::try_from(value).map_err(|_| Slip::Negative { value }.into())
}

fn is_comparison(operator: Operator) -> bool {
    use Operator::*;
    matches!(
        operator,
        Equal | Unequal | Less | AtMost | Greater | AtLeast
    )
}

fn holds(comparison: Operator, order: Ordering) -> bool {
    match comparison {
        Operator::Equal => order.is_eq(),
        Operator::Less => order.is_lt(),
        Operator::AtMost => order.is_le(),
        Operator::Greater => order.is_gt(),
        Operator::AtLeast => order.is_ge(),
        _ => order.is_ne(),
    }
}

fn is_scalar(datum: &Datum) -> bool {
    matches!(datum, Datum::Number(_) | Datum::Key(_))
}

/// ∞ is above every number.
fn size_of(datum: &Datum) -> Ran<(bool, i64)> {
    match datum {
        Datum::Number(number) => Ok((false, *number)),
        Datum::Key(key) => Ok((key.is_padding(), key.wide())),
        other => Err(other.is_not(Type::NumberOrKey)),
    }
}

/// None for a number that no key could stand for.
fn as_compared(datum: &Datum) -> Option<Key> {
    match datum {
        Datum::Key(key) => Some(*key),
        Datum::Number(number) => {
            let key = Key::standing_for(i32::try_from(*number).ok()?);
            (!key.is_padding()).then_some(key)
        }
        _ => None,
    }
}

impl Bench<'_> {
    pub(super) fn binary(&mut self, operator: Operator, left: &Datum, right: &Datum) -> Ran<Datum> {
        let are_scalars = is_scalar(left) && is_scalar(right);
        match (operator, left, right) {
            _ if are_scalars && is_comparison(operator) => {
                Ok(Datum::Truth(holds(operator, self.order(left, right)?)))
            }
            _ if are_scalars => {
                let [left, right] = self.operands([left, right])?;
                on_numbers(operator, left, right)
            }
            (Operator::Plus, Datum::List(_), Datum::List(_)) => {
                self.joined(&[left.clone(), right.clone()])
            }
            (Operator::Xor, Datum::Truth(left), Datum::Truth(right)) => {
                Ok(Datum::Truth(left != right))
            }
            (Operator::Equal | Operator::Unequal, Datum::Truth(_), Datum::Truth(_))
            | (Operator::Equal | Operator::Unequal, Datum::List(_), Datum::List(_)) => {
                let are_equal = self.are_equal(left, right)?;
                Ok(Datum::Truth(are_equal == (operator == Operator::Equal)))
            }
            _ => Err(Slip::Mismatch {
                sign: <&str>::from(operator).into(),
                left: left.seen(),
                right: right.seen(),
            }
            .into()),
        }
    }

    /// The numbers for one piece of arithmetic, which costs an operation if any is a key.
    pub(super) fn operands<const COUNT: usize>(
        &mut self,
        data: [&Datum; COUNT],
    ) -> Ran<[i64; COUNT]> {
        let mut numbers = [0; COUNT];
        for (number, datum) in numbers.iter_mut().zip(data) {
            let (is_padding, size) = size_of(datum)?;
            if is_padding {
                return Err(Slip::ArithmeticOnPadding.into());
            }
            *number = size;
        }

        let has_key = data.iter().any(|datum| matches!(datum, Datum::Key(_)));
        self.alu.operations += u64::from(has_key);
        Ok(numbers)
    }

    /// One comparison, if either is a key.
    pub(super) fn order(&mut self, left: &Datum, right: &Datum) -> Ran<Ordering> {
        let order = size_of(left)?.cmp(&size_of(right)?);
        if matches!(left, Datum::Key(_)) || matches!(right, Datum::Key(_)) {
            self.alu.comparisons += 1;
            *self.compared = as_compared(left).zip(as_compared(right));
        }
        Ok(order)
    }

    fn are_equal(&mut self, left: &Datum, right: &Datum) -> Ran<bool> {
        self.allowance.spend(1)?;
        match (left, right) {
            (Datum::Truth(left), Datum::Truth(right)) => Ok(left == right),
            (Datum::List(left), Datum::List(right)) if left.len() == right.len() => {
                for (left, right) in left.iter().zip(right.iter()) {
                    if !self.are_equal(&left, &right)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            _ => Ok(is_scalar(left) && is_scalar(right) && self.order(left, right)?.is_eq()),
        }
    }
}
