//! A component's state.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// Each change is made to the latest value, however many arrive between two renders.
pub(crate) struct Store<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub(crate) fn use_store<T: 'static, F: FnOnce() -> T>(start: F) -> Store<T> {
    Store {
        value: use_mut_ref(start),
        redraw: use_force_update(),
    }
}

impl<T: 'static> Store<T> {
    pub(crate) fn read<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.value.borrow())
    }

    pub(crate) fn get(&self) -> T
    where
        T: Clone,
    {
        self.read(T::clone)
    }

    pub(crate) fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = self.update_quietly(change);
        self.redraw.force_update();
        result
    }

    /// A change that needs no render of its own, such as one made during a render.
    pub(crate) fn update_quietly<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.value.borrow_mut())
    }

    /// A callback that gives its event to `change`.
    pub(crate) fn on<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| store.update(|state| change(state, event)))
    }

    /// A callback that makes the same change whatever its event.
    pub(crate) fn action<E>(&self, change: impl Fn(&mut T) + 'static) -> Callback<E> {
        self.on(move |state, _| change(state))
    }
}

impl<T> Clone for Store<T> {
    fn clone(&self) -> Self {
        Store {
            value: self.value.clone(),
            redraw: self.redraw.clone(),
        }
    }
}

/// So a component that is given a store renders again only when its other properties change.
impl<T> PartialEq for Store<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.value, &other.value)
    }
}
