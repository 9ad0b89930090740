//! The size of an element.

use lockstep_present::scene::geometry::{Point, point};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// In CSS pixels. It is zero until the element has been laid out, and while it is hidden.
#[hook]
pub(crate) fn use_size(node: &NodeRef) -> Point {
    let size = use_state_eq(Point::default);

    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node
            .cast()
            .and_then(|element| SizeWatch::start(element, setter));
        move || drop(watch)
    });
    *size
}

struct SizeWatch {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl SizeWatch {
    fn start(element: Element, setter: UseStateSetter<Point>) -> Option<Self> {
        let measured = element.clone();
        let measure = move || {
            setter.set(point(
                measured.client_width().into(),
                measured.client_height().into(),
            ));
        };
        // The observer's own first report would come a frame late.
        measure();

        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Self {
            observer,
            _on_resize: on_resize,
        })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
