//! The values of a running program. A list is shared until it is changed, which no program can tell
//! from its being copied on assignment.

use std::borrow::Cow;
use std::rc::Rc;

use super::budget::{Allowance, DEEPEST_LISTS, Lease};
use super::stop::{Ran, Stop};
use crate::keys::Key;
use crate::memory::{Register, Value};
use crate::verdict::{Resource, Seen, Slip, Type};

pub(super) const CELLS_PER_DATUM: usize = 2;
/// For its counts and pointers.
const CELLS_PER_LIST: usize = 12;

#[derive(Clone, Default)]
pub(super) enum Datum {
    #[default]
    Unset,
    Number(i64),
    Truth(bool),
    Key(Key),
    List(Rc<List>),
}

pub(super) struct List {
    items: Items,
    /// Its items and theirs, as if nothing were shared. It bounds the time of a walk over it.
    weight: usize,
    /// 1 if it holds no list.
    depth: u8,
    lease: Lease,
}

#[derive(Clone)]
enum Items {
    /// As the machine's sorts and merges want them. An empty list starts as this.
    Keys(Vec<Key>),
    Mixed(Vec<Datum>),
}

/// What is done to the value at the end of a path of indices.
pub(super) enum Edit {
    Set(Datum),
    Append(Datum),
}

impl Datum {
    /// `make` gives no more than `most` keys.
    pub(super) fn of_keys(
        most: usize,
        allowance: &mut Allowance,
        make: impl FnOnce() -> Vec<Key>,
    ) -> Ran<Datum> {
        let lease = allowance.lease(CELLS_PER_LIST + most)?;
        let keys = make();
        let list = List {
            weight: keys.len(),
            items: Items::Keys(keys),
            depth: 1,
            lease,
        };
        Ok(Datum::List(Rc::new(list)))
    }

    /// `items` gives `count` of them.
    pub(super) fn list(
        count: usize,
        items: impl Iterator<Item = Datum> + Clone,
        allowance: &mut Allowance,
    ) -> Ran<Datum> {
        let lease = allowance.lease(
            count
                .saturating_mul(CELLS_PER_DATUM)
                .saturating_add(CELLS_PER_LIST),
        )?;
        allowance.spend(count as u64)?;

        let keys: Option<Vec<_>> = items.clone().map(|item| item.as_key()).collect();
        let mut list = List {
            items: keys.map_or_else(|| Items::Mixed(items.clone().collect()), Items::Keys),
            weight: count,
            depth: 1,
            lease,
        };
        for item in items {
            list.weight = list.weight.saturating_add(item.weight());
            list.depth = list.depth.max(item.depth() + 1);
        }
        list.check_size(allowance)?;
        Ok(Datum::List(Rc::new(list)))
    }

    /// Undoes [`Datum::value`].
    pub(super) fn of_value(value: Value, allowance: &mut Allowance) -> Ran<Datum> {
        let items: Vec<_> = match value {
            Value::Empty => return Ok(Datum::Unset),
            Value::Number(number) => return Ok(Datum::Number(number)),
            Value::Truth(truth) => return Ok(Datum::Truth(truth)),
            Value::Key(key) => return Ok(Datum::Key(key)),
            Value::Keys(keys) => return Datum::of_keys(keys.len(), allowance, || keys),
            Value::Numbers(numbers) => numbers.into_iter().map(Datum::Number).collect(),
            Value::Mixed(items) => {
                let items = items.into_iter();
                let items = items.map(|item| Datum::of_value(item, allowance));
                items.collect::<Ran<_>>()?
            }
        };
        Datum::list(items.len(), items.iter().cloned(), allowance)
    }

    pub(super) fn weight(&self) -> usize {
        match self {
            Datum::List(list) => list.weight,
            _ => 0,
        }
    }

    fn depth(&self) -> u8 {
        match self {
            Datum::List(list) => list.depth,
            _ => 0,
        }
    }

    fn as_key(&self) -> Option<Key> {
        match self {
            Datum::Key(key) => Some(*key),
            _ => None,
        }
    }

    /// The fault of finding it where another type is wanted.
    #[cold]
    pub(super) fn is_not(&self, wanted: Type) -> Box<Stop> {
        let found = self.seen();
        Slip::WrongType { wanted, found }.into()
    }

    #[inline]
    pub(super) fn number(&self) -> Ran<i64> {
        match self {
            Datum::Number(number) => Ok(*number),
            other => Err(other.is_not(Type::Number)),
        }
    }

    #[inline]
    pub(super) fn truth(&self) -> Ran<bool> {
        match self {
            Datum::Truth(truth) => Ok(*truth),
            other => Err(other.is_not(Type::Truth)),
        }
    }

    pub(super) fn key(&self) -> Ran<Key> {
        self.as_key().ok_or_else(|| self.is_not(Type::Key))
    }

    pub(super) fn as_list(&self) -> Ran<&List> {
        match self {
            Datum::List(list) => Ok(list),
            other => Err(other.is_not(Type::List)),
        }
    }

    pub(super) fn keys(&self) -> Ran<Cow<'_, [Key]>> {
        let Datum::List(list) = self else {
            return Err(self.is_not(Type::Keys));
        };
        match &list.items {
            Items::Keys(keys) => Ok(Cow::Borrowed(keys)),
            Items::Mixed(items) => items.iter().map(Datum::key).collect(),
        }
    }

    /// None unless they can be had with no pass over the list.
    pub(super) fn plain_keys(&self) -> Option<&[Key]> {
        match &self.as_list().ok()?.items {
            Items::Keys(keys) => Some(keys),
            Items::Mixed(_) => None,
        }
    }

    pub(super) fn seen(&self) -> Seen {
        match self {
            Datum::Number(number) => Seen::Number(*number),
            Datum::Truth(truth) => Seen::Truth(*truth),
            Datum::Key(key) => Seen::Key(*key),
            Datum::List(list) => Seen::List { length: list.len() },
            Datum::Unset => Seen::List { length: 0 },
        }
    }

    /// Its length as a message.
    pub(super) fn words(&self) -> usize {
        match self {
            Datum::List(list) if list.depth > 1 => list.iter().map(|item| item.words()).sum(),
            Datum::List(list) => list.len(),
            _ => 1,
        }
    }

    /// As a step records it.
    pub(super) fn value(&self) -> Value {
        match self {
            Datum::Unset => Value::Empty,
            Datum::Number(number) => Value::Number(*number),
            Datum::Truth(truth) => Value::Truth(*truth),
            Datum::Key(key) => Value::Key(*key),
            Datum::List(list) => {
                let keys = self.keys().map(|keys| Value::Keys(keys.into_owned()));
                let numbers = || list.iter().map(|item| item.number()).collect::<Ran<_>>();
                keys.or_else(|_| numbers().map(Value::Numbers))
                    .unwrap_or_else(|_| {
                        Value::Mixed(list.iter().map(|item| item.value()).collect())
                    })
            }
        }
    }

    /// `name` is the register of the outermost list, for a bad index.
    pub(super) fn edit(
        &mut self,
        path: &[Datum],
        edit: Edit,
        name: Option<Register>,
        allowance: &mut Allowance,
    ) -> Ran {
        match (path, edit) {
            ([], Edit::Set(value)) => *self = value,
            ([], Edit::Append(item)) => self.own_list(allowance)?.push(item, allowance)?,
            ([index, rest @ ..], edit) => {
                let list = self.own_list(allowance)?;
                let place = place_in(list.len(), index, name)?;
                list.edit_item(place, rest, edit, allowance)?;
            }
        }
        Ok(())
    }

    /// For changing their order. They are copied only if anything else holds them.
    pub(super) fn own_keys(&mut self, allowance: &mut Allowance) -> Ran<&mut [Key]> {
        if self.plain_keys().is_none() {
            let keys = self.keys()?.into_owned();
            *self = Datum::of_keys(keys.len(), allowance, || keys)?;
        }
        match &mut self.own_list(allowance)?.items {
            Items::Keys(keys) => Ok(keys),
            Items::Mixed(_) => unreachable!("they have just been made plain"),
        }
    }

    /// Copies the list first, if anything else holds it.
    fn own_list(&mut self, allowance: &mut Allowance) -> Ran<&mut List> {
        let Datum::List(list) = self else {
            return Err(self.is_not(Type::List));
        };
        if Rc::get_mut(list).is_none() {
            *list = Rc::new(list.copy(allowance)?);
        }
        Ok(Rc::get_mut(list).expect("nothing else holds a fresh copy"))
    }
}

/// `index` as a place in a list of that `length`.
#[inline]
pub(super) fn place_in(length: usize, index: &Datum, list: Option<Register>) -> Ran<usize> {
    let index = index.number()?;
    let place = usize::try_from(index).ok().filter(|&place| place < length);
    place.ok_or_else(|| {
        Slip::BadIndex {
            list,
            index,
            length,
        }
        .into()
    })
}

impl List {
    pub(super) fn len(&self) -> usize {
        match &self.items {
            Items::Keys(keys) => keys.len(),
            Items::Mixed(items) => items.len(),
        }
    }

    pub(super) fn get(&self, place: usize) -> Datum {
        match &self.items {
            Items::Keys(keys) => Datum::Key(keys[place]),
            Items::Mixed(items) => items[place].clone(),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Datum> + Clone {
        (0..self.len()).map(|place| self.get(place))
    }

    fn cells_per_item(&self) -> usize {
        match self.items {
            Items::Keys(_) => 1,
            Items::Mixed(_) => CELLS_PER_DATUM,
        }
    }

    fn copy(&self, allowance: &mut Allowance) -> Ran<List> {
        Ok(List {
            lease: allowance.lease(CELLS_PER_LIST + self.len() * self.cells_per_item())?,
            items: self.items.clone(),
            ..*self
        })
    }

    fn check_size(&self, allowance: &Allowance) -> Ran {
        if self.depth > DEEPEST_LISTS {
            return Err(Resource::Nesting.into());
        }
        if self.weight > allowance.budget.memory {
            return Err(Resource::Memory.into());
        }
        Ok(())
    }

    /// Its items, in the form that can hold anything.
    fn mixed(&mut self, allowance: &mut Allowance) -> Ran<&mut Vec<Datum>> {
        if let Items::Keys(keys) = &self.items {
            self.lease = allowance.lease(CELLS_PER_LIST + keys.len() * CELLS_PER_DATUM)?;
            self.items = Items::Mixed(self.iter().collect());
        }
        match &mut self.items {
            Items::Mixed(items) => Ok(items),
            Items::Keys(_) => unreachable!("they have just been mixed"),
        }
    }

    fn push(&mut self, item: Datum, allowance: &mut Allowance) -> Ran {
        self.weight += 1 + item.weight();
        self.depth = self.depth.max(item.depth() + 1);
        self.check_size(allowance)?;

        match (&mut self.items, item) {
            (Items::Keys(keys), Datum::Key(key)) => keys.push(key),
            (_, item) => self.mixed(allowance)?.push(item),
        }
        self.lease.grow(self.cells_per_item())
    }

    fn edit_item(
        &mut self,
        place: usize,
        path: &[Datum],
        edit: Edit,
        allowance: &mut Allowance,
    ) -> Ran {
        if let (Items::Keys(keys), [], Edit::Set(Datum::Key(key))) = (&mut self.items, path, &edit)
        {
            keys[place] = *key;
            return Ok(());
        }

        let item = &mut self.mixed(allowance)?[place];
        let old_weight = item.weight();
        let old_depth = item.depth();
        item.edit(path, edit, None, allowance)?;

        let new_depth = item.depth();
        let new_weight = item.weight();
        self.weight = self.weight - old_weight + new_weight;
        self.depth = self.depth.max(new_depth + 1);
        if new_depth < old_depth {
            allowance.spend(self.len() as u64)?;
            self.depth = 1 + self.iter().map(|item| item.depth()).max().unwrap_or(0);
        }
        self.check_size(allowance)
    }
}
