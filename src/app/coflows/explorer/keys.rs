//! The explorer's shortcuts.

use lockstep_state::coflows::{Subject, Viewer};

use crate::app::browser::closest;
use crate::app::prelude::*;

const ZOOM: f64 = 1.4;
/// As a share of the window.
const PAN: f64 = 0.12;
/// In pixels.
const SCROLL: f64 = 48.0;

#[hook]
pub(super) fn use_chart_keys(store: &Store<Viewer>, subject: Subject) {
    let store = store.clone();
    use_keys(move |event| store.update(|viewer| press(event, viewer, &subject)));
}

/// Returns whether the key is one of ours.
fn press(event: &KeyboardEvent, viewer: &mut Viewer, subject: &Subject) -> bool {
    // Outside the chart the arrows belong to menus, sliders and scrolling panels.
    let is_in_chart = closest(event, ".gantt").is_some();

    // By physical key, so that W, A, S and D lie together on any keyboard.
    match (event.code().as_str(), &subject.selection) {
        ("KeyW", _) => viewer.zoom_at_pointer(ZOOM),
        ("KeyS", _) => viewer.zoom_at_pointer(1.0 / ZOOM),
        ("KeyA", _) => viewer.pan(-PAN),
        ("KeyD", _) => viewer.pan(PAN),
        ("Digit0" | "Numpad0", _) => viewer.show_all(),
        ("KeyF", Some(selection)) => {
            viewer.frame_coflow(&subject.explored.timeline, selection.coflow)
        }
        ("KeyL", Some(selection)) => {
            viewer.frame_last_circuit(&subject.explored.timeline, selection.coflow)
        }
        ("Escape", Some(_)) => viewer.select(None),
        ("ArrowLeft", _) if is_in_chart => viewer.pan(-PAN),
        ("ArrowRight", _) if is_in_chart => viewer.pan(PAN),
        ("ArrowUp", _) if is_in_chart => viewer.scroll_by(-SCROLL),
        ("ArrowDown", _) if is_in_chart => viewer.scroll_by(SCROLL),
        _ => return false,
    }
    true
}
