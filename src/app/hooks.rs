//! Hooks that several pages share.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::browser::{is_typing, window};
use super::prelude::*;
use crate::scene::geometry::{Point, point};

/// Shared, and compared by address, so that a large value is never compared to decide on a render.
pub(crate) struct Shared<T: ?Sized>(pub Rc<T>);

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Self {
        Shared(Rc::new(value))
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Shared(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> std::ops::Deref for Shared<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

/// A page's state. Each change is made to the latest value, however many arrive between two renders.
pub(crate) struct Store<T> {
    value: Rc<std::cell::RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Store<T> {
    fn clone(&self) -> Self {
        Store { value: self.value.clone(), redraw: self.redraw.clone() }
    }
}

/// A component that is given a store renders again only when its other properties change.
impl<T> PartialEq for Store<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.value, &other.value)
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

    pub(crate) fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
        self.redraw.force_update();
    }

    /// A change that needs no render of its own.
    pub(crate) fn prepare(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
    }

    pub(crate) fn on<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| store.update(|state| change(state, event)))
    }
}

#[hook]
pub(crate) fn use_store<T: 'static, F: FnOnce() -> T>(start: F) -> Store<T> {
    Store { value: use_mut_ref(start), redraw: use_force_update() }
}

/// The element's size in CSS pixels: zero until it has been laid out, and while it is hidden.
#[hook]
pub(crate) fn use_size(node: &NodeRef) -> Point {
    let size = use_state_eq(Point::default);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watching = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || setter.set(point(measured.client_width().into(), measured.client_height().into()));
            measure();
            let on_resize = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || watching.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size
}

/// Listens on the window, ahead of any control, with the handler of the latest render.
#[hook]
pub(crate) fn use_window_event<F: Fn(&Event) + 'static>(name: &'static str, handle: F) {
    let latest = use_mut_ref(|| None::<Rc<F>>);
    *latest.borrow_mut() = Some(Rc::new(handle));
    use_effect_with(name, move |name| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), *name, options, move |event| {
            let handle = latest.borrow().clone();
            handle.iter().for_each(|handle| handle(event));
        });
        move || drop(listener)
    });
}

/// Shortcuts. `handle` returns whether the key was one of its own. None fires while the user is typing.
#[hook]
pub(crate) fn use_keys<F: Fn(&KeyboardEvent) -> bool + 'static>(handle: F) {
    use_window_event("keydown", move |event| {
        // Autofill sends a "keydown" that is no keyboard event.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if !(is_typing(event) || key.ctrl_key() || key.meta_key() || key.alt_key()) && handle(key) {
            event.prevent_default();
        }
    });
}
