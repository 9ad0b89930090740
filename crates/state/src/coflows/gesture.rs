//! Clicks, drags and pinches on a Gantt chart.

use lockstep_present::saved::saved_view::PanelTab;
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::schedule::layout::Layout;

use super::viewer::Viewer;

/// A press that moves less than this many pixels is a click.
const CLICK_SLACK: f64 = 4.0;

#[derive(Default)]
pub struct Gesture {
    /// Those that are down.
    pointers: Vec<Pointer>,
    /// In pixels, since the last press.
    travelled: f64,
    grip: Grip,
}

struct Pointer {
    id: i32,
    at: Point,
}

/// What a drag moves, which depends on where it began.
#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    Chart,
    Cursor,
    ScrollBar,
}

impl Gesture {
    pub fn is_dragging(&self) -> bool {
        !self.pointers.is_empty()
    }

    pub fn press(&mut self, id: i32, at: Point, viewer: &mut Viewer, layout: &Layout) {
        // A second finger makes it a pinch, which never ends as a click.
        self.travelled = if self.is_dragging() {
            f64::INFINITY
        } else {
            0.0
        };
        self.pointers.push(Pointer { id, at });

        self.grip = if layout.axis.contains(at) {
            viewer.put_cursor(layout.share(at.x));
            viewer.saved.tab = Some(PanelTab::Switches);
            Grip::Cursor
        } else if at.x > layout.plot.right() {
            Grip::ScrollBar
        } else {
            Grip::Chart
        };
    }

    pub fn drag(&mut self, id: i32, to: Point, viewer: &mut Viewer, layout: &Layout) {
        let Some(pointer) = self.pointers.iter_mut().find(|pointer| pointer.id == id) else {
            return;
        };
        let from = std::mem::replace(&mut pointer.at, to);
        self.travelled += (to - from).length();

        if let Some(other) = self.pointers.iter().find(|pointer| pointer.id != id) {
            let spread = |at: Point| (at - other.at).length().max(1.0);
            return viewer.zoom(spread(to) / spread(from), layout.share(other.at.x));
        }

        match self.grip {
            Grip::Cursor => viewer.put_cursor(layout.share(to.x)),
            Grip::ScrollBar => {
                let rows_per_pixel = 1.0 + layout.most_scroll / layout.plot.height;
                viewer.scroll_by((to.y - from.y) * rows_per_pixel);
            }
            Grip::Chart if self.travelled > CLICK_SLACK => {
                viewer.pan((from.x - to.x) / layout.plot.width);
                viewer.scroll_by(from.y - to.y);
            }
            Grip::Chart => {}
        }
    }

    /// Returns whether that made a click.
    pub fn release(&mut self, id: i32) -> bool {
        let was_down = self.pointers.iter().any(|pointer| pointer.id == id);
        self.pointers.retain(|pointer| pointer.id != id);
        was_down && self.travelled <= CLICK_SLACK
    }
}
