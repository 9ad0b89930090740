//! What the tabs of the side panel have in common.

use lockstep_present::saved::saved_view::{ChartSide, TableSort};
use lockstep_state::coflows::{BoundStatus, Subject, Viewer};

use crate::app::prelude::*;

/// A figure's content is also listed for screen readers, up to this many items.
pub(super) const MOST_READ_ALOUD: usize = 500;

/// The viewer's value is not among them, so a panel does not render while the chart is dragged.
#[derive(Clone, Properties, PartialEq)]
pub(super) struct PanelProps {
    /// The schedule, and its rival if there is one.
    pub subjects: Shared<Vec<Subject>>,
    pub store: Store<Viewer>,
    pub bound: BoundStatus,
    /// Which of them a panel about one schedule describes.
    pub side: ChartSide,
    /// Of the panel's table, unless that is the usual one.
    pub sort: Option<TableSort>,
}

impl PanelProps {
    pub(super) fn subject(&self) -> &Subject {
        on_side(&self.subjects, self.side)
    }
}

/// What was chosen for a rival waits for the next one.
pub(super) fn on_side(subjects: &[Subject], side: ChartSide) -> &Subject {
    subjects.get(side as usize).unwrap_or(&subjects[0])
}

pub(super) fn on_select<E>(store: &Store<Viewer>, label: &str) -> Callback<E> {
    let label = label.to_owned();
    store.action(move |viewer| viewer.select(Some(&label)))
}

pub(super) fn on_go_to<E>(store: &Store<Viewer>, subject: &Subject, coflow: usize) -> Callback<E> {
    let subject = subject.clone();
    store.action(move |viewer| viewer.go_to_coflow(&subject, coflow))
}
