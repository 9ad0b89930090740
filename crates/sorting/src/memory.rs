//! Named registers and what they can hold. Figures draw a register by the role that its name gives
//! it.

use std::slice;

use serde::{Deserialize, Serialize};
use strum::EnumDiscriminants;

use crate::keys::Key;

/// On a network each processor has its own copy of a register; on a PRAM or a single processor it
/// is an array.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumDiscriminants,
)]
pub enum Register {
    /// A processor's block, or the array A.
    Keys,
    /// The array B, which a sequential sort fills and then takes as A.
    Output,
    /// Bucket b's cells start at index b·n.
    Buckets,
    Pivot,
    /// 0 before the pivot or parent, 1 after it.
    Side,
    /// The first and last label of the processors that work together.
    Segment,
    /// The processor that broadcasts.
    Source,
    /// The least and the greatest key.
    Range,
    Samples,
    Splitters,
    /// How many keys of the block, in order, are bound for each processor.
    Parts,
    /// 1 if a block is known to have changed in this pass, and otherwise 0.
    Changed,
    Root,
    Parent,
    LeftChild,
    RightChild,
    /// The number of keys in a subtree.
    Size,
    /// Children that have yet to report.
    Waiting,
    /// Smaller and larger keys in a subtree.
    Counts,
    /// What each child reported: its label, then its counts.
    Reports,
    /// The next free place for a smaller and for a larger key, and the pivot's place.
    Places,
    Digit,
    Flag,
    /// The prefix sum and the total.
    Sums,
    /// Keys already ranked in this pass.
    Offset,
    /// Node h of column j's adder tree is at index h·n + j, with the root at h = 1.
    Adder,
    /// A copy of the key that a worker is ranking.
    Subject,
    /// The index of a key that a worker asks for.
    Request,
    /// A copy of a key sent in answer.
    Answer,
    Rank,
    /// What a user's program sends, unless that is keys.
    Data,
    /// A variable or a shared array of a user's program, by its place in the run's names.
    Named(u16),
}

impl Register {
    fn row(self) -> usize {
        let variant = RegisterDiscriminants::from(self) as usize;
        match self {
            Register::Named(name) => variant + usize::from(name),
            _ => variant,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Empty,
    Number(i64),
    Numbers(Vec<i64>),
    Key(Key),
    Keys(Vec<Key>),
    Truth(bool),
    /// A list that is not all numbers, nor all keys.
    Mixed(Vec<Value>),
}

impl Value {
    /// Its length as a message.
    pub fn words(&self) -> usize {
        match self {
            Value::Truth(_) => 1,
            Value::Mixed(items) => items.iter().map(Value::words).sum(),
            _ => self.numbers().len() + self.keys().len(),
        }
    }

    /// The room that it takes, in cells of eight bytes.
    pub(crate) fn cells(&self) -> usize {
        const OWN_CELLS: usize = 4;

        match self {
            Value::Mixed(items) => OWN_CELLS + items.iter().map(Value::cells).sum::<usize>(),
            _ => OWN_CELLS + self.words(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Value::Empty
    }

    pub fn numbers(&self) -> &[i64] {
        match self {
            Value::Number(number) => slice::from_ref(number),
            Value::Numbers(numbers) => numbers,
            _ => &[],
        }
    }

    pub fn keys(&self) -> &[Key] {
        match self {
            Value::Key(key) => slice::from_ref(key),
            Value::Keys(keys) => keys,
            _ => &[],
        }
    }

    pub fn key(&self) -> Option<Key> {
        self.keys().first().copied()
    }

    /// The number at `place`; memory starts at zero.
    pub fn at(&self, place: usize) -> i64 {
        self.numbers().get(place).copied().unwrap_or(0)
    }

    pub fn number(&self) -> i64 {
        self.at(0)
    }

    /// The first number as a label or a place. None if there is none, or it is negative.
    pub fn index(&self) -> Option<usize> {
        self.numbers()
            .first()
            .and_then(|&number| usize::try_from(number).ok())
    }

    /// The first and the last label of a segment.
    pub fn span(&self) -> Option<(usize, usize)> {
        self.index().map(|first| (first, self.at(1) as usize))
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Value::Number(number)
    }
}

impl From<usize> for Value {
    fn from(index: usize) -> Self {
        Value::Number(index as i64)
    }
}

impl From<(usize, usize)> for Value {
    fn from((first, last): (usize, usize)) -> Self {
        Value::Numbers(vec![first as i64, last as i64])
    }
}

impl From<Vec<i64>> for Value {
    fn from(numbers: Vec<i64>) -> Self {
        Value::Numbers(numbers)
    }
}

impl From<Key> for Value {
    fn from(key: Key) -> Self {
        Value::Key(key)
    }
}

impl From<Vec<Key>> for Value {
    fn from(keys: Vec<Key>) -> Self {
        Value::Keys(keys)
    }
}

/// Every register's values, by processor or by cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Indexed by [`Register::row`].
    rows: Vec<RegisterRow>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct RegisterRow {
    /// None until the register is first set.
    register: Option<Register>,
    values: Vec<Value>,
}

impl Memory {
    pub fn row(&self, register: Register) -> &[Value] {
        self.rows.get(register.row()).map_or(&[], |row| &row.values)
    }

    /// Everything that one processor or cell holds.
    pub fn of(&self, index: usize) -> impl Iterator<Item = (Register, &Value)> {
        self.rows.iter().filter_map(move |row| {
            let value = row.values.get(index).filter(|value| !value.is_empty())?;
            Some((row.register?, value))
        })
    }

    pub fn get(&self, register: Register, index: usize) -> &Value {
        self.row(register).get(index).unwrap_or(&Value::Empty)
    }

    pub fn block(&self, index: usize) -> &[Key] {
        self.get(Register::Keys, index).keys()
    }

    /// Whether any processor or cell has something in the register.
    pub fn holds(&self, register: Register) -> bool {
        self.row(register).iter().any(|value| !value.is_empty())
    }

    pub(crate) fn cells(&self) -> usize {
        let values = self.rows.iter().flat_map(|row| &row.values);
        values.map(Value::cells).sum()
    }

    pub fn set(&mut self, register: Register, index: usize, value: Value) {
        let place = register.row();
        if self.rows.len() <= place {
            self.rows.resize(place + 1, RegisterRow::default());
        }

        let row = &mut self.rows[place];
        row.register = Some(register);
        if row.values.len() <= index {
            row.values.resize(index + 1, Value::Empty);
        }
        row.values[index] = value;
    }
}
