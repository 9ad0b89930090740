//! The list of figures, and the way in to each.

use lockstep_sorting::run::Frame;

use super::ideas::{decision_tree, envelopes, mesh_wires, mirrors, scatter, snake, sub_blocks};
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use super::viewpoint::{Density, Viewpoint};
use super::{
    array, arrays, bars, buckets, digits, grid, history, legend, machine, number_line, pivot_tree,
    sorting_network, space_time, task_tree,
};
use crate::scene::Scene;
use crate::scene::geometry::{Point, Rect, point};
use crate::text::sorting::ideas::MERGES_DOUBLE;

const MARGIN: f64 = 2.0;
/// In more room than this, a figure that does not scale its own text is enlarged.
const USUAL_SIZE: Point = point(460.0, 370.0);
const MOST_ENLARGED: f64 = 1.7;
/// For a lecture hall, it is enlarged as far as leaves it this much width to be laid out in.
const NARROWEST_ENLARGED: f64 = 360.0;
const RUNS_HEIGHT_SHARE: f64 = 0.27;

/// A machine with more processors than this takes height from the history below it.
const MOST_PROCESSORS_OVER_TALL_HISTORY: usize = 16;
const TALL_HISTORY_SHARE: f64 = 0.52;
const SHORT_HISTORY_SHARE: f64 = 0.35;
const HISTORY_GAP: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The processors, their links and their messages.
    Machine,
    /// The machine above its last few states.
    MachineAndHistory,
    MasterAndWorkers,
    Bars,
    History,
    SortingNetwork,
    SpaceTime,
    NumberLine,
    Array,
    /// Those of a user's program, with the processors that write to them.
    Arrays,
    Buckets,
    Digits,
    Grid,
    PivotTree,
    TaskTree,
    Envelopes,
    /// The sorting network above the bars.
    MergesAndRuns,
    MeshWires,
    Snake,
    Mirrors,
    SubBlocks,
    Scatter,
    DecisionTree,
}

impl Figure {
    pub fn draw(self, frame: &Frame, viewpoint: Viewpoint, size: Point) -> Scene {
        if self.scales_its_own_text() {
            return self.draw_as_it_is(frame, viewpoint, size);
        }

        let at_a_desk = Viewpoint {
            density: Density::Desk,
            ..viewpoint
        };
        let for_the_room = (size.x / USUAL_SIZE.x)
            .min(size.y / USUAL_SIZE.y)
            .min(MOST_ENLARGED);
        let for_the_hall = (size.x / NARROWEST_ENLARGED).min(viewpoint.density.scale());
        let factor = for_the_room.max(for_the_hall).max(1.0);
        Scene::enlarged(size, factor, |size| {
            self.draw_as_it_is(frame, at_a_desk, size)
        })
    }

    fn draw_as_it_is(self, frame: &Frame, viewpoint: Viewpoint, size: Point) -> Scene {
        let view = ViewedFrame::new(frame, viewpoint);
        let area = Rect::of_size(size).inset(MARGIN, MARGIN);

        let mut scene = Scene::new(size);
        self.draw_in(&mut scene, &view, area);

        if view.is_thumbnail() {
            scene.without_words()
        } else {
            scene
        }
    }

    /// The others are enlarged as a whole.
    fn scales_its_own_text(self) -> bool {
        use Figure::*;
        matches!(
            self,
            Machine
                | MachineAndHistory
                | MasterAndWorkers
                | Bars
                | History
                | NumberLine
                | Array
                | Arrays
                | Buckets
                | Digits
                | Grid
                | PivotTree
                | TaskTree
        )
    }

    fn draw_in(self, scene: &mut Scene, view: &ViewedFrame, area: Rect) {
        match self {
            Figure::Machine => machine::draw(scene, view, area, CardLayout::of_topology),
            Figure::MasterAndWorkers => {
                machine::draw(scene, view, area, CardLayout::master_above_workers)
            }
            Figure::MachineAndHistory => draw_machine_and_history(scene, view, area),
            Figure::Bars => bars::draw(scene, view, area),
            Figure::History => history::draw(scene, view, area),
            Figure::SortingNetwork => sorting_network::draw(scene, view, area),
            Figure::SpaceTime => space_time::draw(scene, view, area),
            Figure::NumberLine => number_line::draw(scene, view, area),
            Figure::Array => array::draw(scene, view, area),
            Figure::Arrays => arrays::draw(scene, view, area),
            Figure::Buckets => buckets::draw(scene, view, area),
            Figure::Digits => digits::draw(scene, view, area),
            Figure::Grid => grid::draw(scene, view, area),
            Figure::PivotTree => pivot_tree::draw(scene, view, area),
            Figure::TaskTree => task_tree::draw(scene, view, area),
            Figure::Envelopes => envelopes::draw(scene, view, area),
            Figure::MergesAndRuns => draw_merges_and_runs(scene, view, area),
            Figure::MeshWires => mesh_wires::draw(scene, view, area),
            Figure::Snake => snake::draw(scene, view, area),
            Figure::Mirrors => mirrors::draw(scene, view, area),
            Figure::SubBlocks => sub_blocks::draw(scene, view, area),
            Figure::Scatter => scatter::draw(scene, view, area),
            Figure::DecisionTree => decision_tree::draw(scene, view, area),
        }
    }
}

fn draw_machine_and_history(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let share = if view.processors() > MOST_PROCESSORS_OVER_TALL_HISTORY {
        SHORT_HISTORY_SHARE
    } else {
        TALL_HISTORY_SHARE
    };
    let below = area.cut_bottom(share * area.height);
    let above = area.inset(0.0, HISTORY_GAP);

    history::draw(scene, view, below);
    machine::draw(scene, view, above, CardLayout::of_topology);
}

fn draw_merges_and_runs(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    legend::note(scene, view, &mut area, view.say(MERGES_DOUBLE));
    let mut below = area.cut_bottom(RUNS_HEIGHT_SHARE * area.height);
    below.cut_top(HISTORY_GAP);

    sorting_network::draw(scene, view, area);
    bars::draw(scene, view, below);
}
