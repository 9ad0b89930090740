//! Compiles expressions, and the statements that store their values.

use std::str::FromStr;

use super::compiler::{Compiled, Compiler, LATER};
use super::names::Meaning;
use crate::language::code::{Home, Instruction, Operator};
use crate::language::reading::syntax::{Expression, Place, Statement};
use crate::language::reading::token::Token;
use crate::memory::Register;
use crate::mistake::Cause;

impl Compiler<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) -> Compiled {
        match statement {
            Statement::Assign(place, value) => self.assign(place, value),
            Statement::Append(place, item) => self.append(place, item),
            Statement::Call(name, arguments) => self.call(*name, arguments, false),
            Statement::Return(keyword, _) if self.is_in_for_each => {
                Err(keyword.mistake(Cause::NotInForEach))
            }
            Statement::Return(_, result) => {
                self.expressions(result.as_slice())?;
                self.emit_return(result.is_some());
                Ok(())
            }
        }
    }

    fn assign(&mut self, Place { name, indices }: &Place, value: &Expression) -> Compiled {
        let store = match (self.resolve(*name)?, &indices[..]) {
            (Meaning::Home(home), _) => Instruction::Store(home, indices.len()),
            (Meaning::Array(array), []) => Instruction::WriteArray(array),
            (Meaning::Array(array), [index]) => {
                self.note_pointer(array, index);
                Instruction::WriteCell(array)
            }
            (Meaning::Array(_), _) => return Err(name.mistake(Cause::CellIsNoList)),
            (Meaning::Given(_), _) => return Err(name.mistake(Cause::Given)),
        };
        self.expressions(indices)?;
        self.expression(value)?;
        self.emit(store);
        Ok(())
    }

    fn append(&mut self, Place { name, indices }: &Place, item: &Expression) -> Compiled {
        let home = match self.resolve(*name)? {
            Meaning::Home(home) => home,
            Meaning::Array(_) => return Err(name.mistake(Cause::CellIsNoList)),
            Meaning::Given(_) => return Err(name.mistake(Cause::Given)),
        };
        self.expressions(indices)?;
        self.expression(item)?;
        self.emit(Instruction::Append(home, indices.len()));
        Ok(())
    }

    pub(super) fn expressions(&mut self, expressions: &[Expression]) -> Compiled {
        expressions
            .iter()
            .try_for_each(|expression| self.expression(expression))
    }

    pub(super) fn expression(&mut self, expression: &Expression) -> Compiled {
        let last = match expression {
            Expression::Number(digits) => {
                let number = digits.text.parse();
                Instruction::Number(number.map_err(|_| digits.mistake(Cause::NumberTooLarge))?)
            }
            Expression::Truth(truth) => Instruction::Truth(*truth),
            Expression::Name(name) => match self.resolve(*name)? {
                Meaning::Home(home) => Instruction::Load(home),
                Meaning::Given(given) => Instruction::Given(given),
                Meaning::Array(array) => Instruction::ReadArray(array),
            },
            Expression::List(items) => {
                self.expressions(items)?;
                Instruction::List(items.len())
            }
            Expression::Negative(operand) => {
                self.expression(operand)?;
                Instruction::Negate
            }
            Expression::Not(operand) => {
                self.expression(operand)?;
                Instruction::Not
            }
            Expression::Index(list, index) => return self.index(list, index),
            Expression::Call(name, arguments) => return self.call(*name, arguments, true),
            Expression::Binary(left, operator, right) => {
                return self.binary(left, *operator, right);
            }
        };
        self.emit(last);
        Ok(())
    }

    fn index(&mut self, list: &Expression, index: &Expression) -> Compiled {
        let meaning = match list {
            Expression::Name(name) => Some(self.resolve(*name)?),
            _ => None,
        };
        let register = match meaning {
            // One cell is read without a copy of the whole array.
            Some(Meaning::Array(array)) => {
                self.note_pointer(array, index);
                self.expression(index)?;
                self.emit(Instruction::ReadCell(array));
                return Ok(());
            }
            Some(Meaning::Home(Home::Variable(slot))) => self.routine.slots[slot],
            Some(Meaning::Home(Home::Block)) => Some(Register::Keys),
            Some(Meaning::Given(_)) | None => None,
        };

        self.expression(list)?;
        self.expression(index)?;
        self.emit(Instruction::Index(register));
        Ok(())
    }

    pub(super) fn note_pointer(&mut self, array: Register, index: &Expression) {
        if array == Register::Keys
            && let Expression::Name(variable) = index
            && let Some(name) = self.name_mut(variable.text)
        {
            name.is_pointer = true;
        }
    }

    fn binary(&mut self, left: &Expression, operator: Token, right: &Expression) -> Compiled {
        self.expression(left)?;
        if let Ok(operator) = Operator::from_str(operator.meaning) {
            self.expression(right)?;
            self.emit(Instruction::Binary(operator));
            return Ok(());
        }

        // What is left is `and` and `or`, which stop early.
        let decisive = operator.meaning == "or";
        let after_left = self.emit(Instruction::JumpIfDecided(decisive, LATER));
        self.emit(Instruction::Drop);
        self.expression(right)?;
        // This jump goes nowhere, and is there to refuse what is no truth value.
        let after_right = self.emit(Instruction::JumpIfDecided(decisive, LATER));
        self.land(after_left);
        self.land(after_right);
        Ok(())
    }
}
