//! What the tabs of the side panel have in common.

use lockstep_state::coflows::{Subject, Viewer};

use crate::app::prelude::*;

/// A figure's content is also listed for screen readers, up to this many items.
pub(super) const MOST_READ_ALOUD: usize = 500;

/// The viewer's value is not among them, so a panel does not render while the chart is dragged.
#[derive(Properties, PartialEq)]
pub(super) struct PanelProps {
    /// The schedule, and its rival if there is one.
    pub subjects: Shared<Vec<Subject>>,
    pub store: Store<Viewer>,
    /// Which of them a panel about one schedule describes.
    #[prop_or_default]
    pub side: usize,
}

pub(super) fn on_select<E>(store: &Store<Viewer>, label: &str) -> Callback<E> {
    let label = label.to_owned();
    store.action(move |viewer| viewer.select(Some(&label)))
}
