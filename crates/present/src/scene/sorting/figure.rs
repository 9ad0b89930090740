//! The list of figures, and the way in to each.

use lockstep_sorting::run::Frame;

use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use super::viewpoint::Viewpoint;
use super::{
    array, bars, buckets, digits, grid, history, machine, number_line, pivot_tree, sorting_network,
    space_time, task_tree,
};
use crate::scene::Scene;
use crate::scene::geometry::{Point, Rect};
use crate::text::Phrase;
use crate::text::sorting::figures as words;

const MARGIN: f64 = 2.0;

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
    Buckets,
    Digits,
    Grid,
    PivotTree,
    TaskTree,
}

impl Figure {
    pub fn name(self) -> Phrase {
        match self {
            Figure::Bars => words::BY_PROCESSOR,
            Figure::History => words::HISTORY,
            Figure::SortingNetwork => words::NETWORK,
            Figure::SpaceTime => words::SPACE_TIME,
            Figure::NumberLine => words::NUMBER_LINE,
            _ => words::MACHINE,
        }
    }

    pub fn draw(self, frame: &Frame, viewpoint: Viewpoint, size: Point) -> Scene {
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
            Figure::Buckets => buckets::draw(scene, view, area),
            Figure::Digits => digits::draw(scene, view, area),
            Figure::Grid => grid::draw(scene, view, area),
            Figure::PivotTree => pivot_tree::draw(scene, view, area),
            Figure::TaskTree => task_tree::draw(scene, view, area),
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
