//! How a control reaches the stepper, whichever page's state holds it.

use lockstep_state::sorting::Stepper;
use yew::prelude::*;

pub(crate) type Change = Box<dyn FnOnce(&mut Stepper)>;

#[derive(Clone, PartialEq)]
pub(crate) struct Steering(pub Callback<Change>);

impl Steering {
    /// A callback that gives its event to `change`.
    pub(crate) fn on<E: 'static>(
        &self,
        change: impl Fn(&mut Stepper, E) + Clone + 'static,
    ) -> Callback<E> {
        self.0.reform(move |event| -> Change {
            let change = change.clone();
            Box::new(move |stepper| change(stepper, event))
        })
    }

    /// A callback that makes the same change whatever its event.
    pub(crate) fn action<E: 'static>(
        &self,
        change: impl Fn(&mut Stepper) + Clone + 'static,
    ) -> Callback<E> {
        self.on(move |stepper, _| change(stepper))
    }
}
