//! The figures of a sorting run. Each is a function of a frame, and draws registers by role, never by algorithm.

mod adder;
mod array;
mod bars;
mod block;
mod buckets;
mod cards;
mod chip;
mod digits;
mod grid;
mod history;
mod key_look;
mod legend;
mod links;
mod machine;
mod messages;
mod number_line;
mod pivot_tree;
mod placement;
mod shared_memory;
mod sorting_network;
mod space_time;
mod task_tree;
pub mod trails;

use super::Scene;
use super::geometry::{Point, Rect};
use crate::text::sorting::figures as words;
use crate::text::{Lang, Phrase};
use key_look::KeyLooks;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::run::{Beat, Frame};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Density {
    #[default]
    Desk,
    /// For the back row of a lecture hall.
    Presenter,
    /// With no legends, to be shrunk.
    Thumbnail,
}

impl Density {
    /// How much larger than at a desk text is drawn.
    pub fn scale(self) -> f64 {
        if self == Density::Presenter { 1.4 } else { 1.0 }
    }
}

/// How a frame is being looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    pub beat: Beat,
    pub density: Density,
    pub lang: Lang,
    /// The id of the key that the user is following.
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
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
        let beat = if frame.step.messages.is_empty() {
            Beat::Keep
        } else {
            viewpoint.beat
        };
        let Viewpoint {
            density,
            lang,
            followed,
            inspected,
            ..
        } = viewpoint;
        let view = &View {
            frame,
            beat,
            density,
            lang,
            followed,
            inspected,
            looks: KeyLooks::of(&frame.run.input),
        };
        let (mut picture, mut area) = (Scene::new(size), Rect::of_size(size).inset(2.0, 2.0));
        let scene = &mut picture;
        match self {
            Figure::Machine => machine::draw(scene, view, area, placement::of_topology),
            Figure::MasterAndWorkers => {
                machine::draw(scene, view, area, placement::master_above_workers)
            }
            Figure::MachineAndHistory => {
                let share = if frame.run.topology.processors > 16 {
                    0.35
                } else {
                    0.52
                };
                history::draw(scene, view, area.cut_bottom(share * area.height));
                machine::draw(scene, view, area.inset(0.0, 4.0), placement::of_topology);
            }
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
        if density == Density::Thumbnail {
            picture.without_words()
        } else {
            picture
        }
    }
}

/// What every figure is drawn from.
struct View<'a> {
    frame: &'a Frame<'a>,
    beat: Beat,
    density: Density,
    lang: Lang,
    followed: Option<u32>,
    inspected: Option<usize>,
    looks: std::rc::Rc<KeyLooks>,
}

impl View<'_> {
    /// Until a round's last beat, processors still hold what they held before it.
    fn memory(&self) -> &Memory {
        if self.beat == Beat::Keep {
            &self.frame.after
        } else {
            &self.frame.before
        }
    }

    /// A size for labels, given at desk density.
    fn em(&self, size: f64) -> f64 {
        self.density.scale() * size
    }

    fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    fn key_count(&self) -> usize {
        self.frame.run.input.len()
    }

    fn processors(&self) -> usize {
        self.frame.run.topology.processors
    }

    /// The room for a column of row labels, which a thumbnail does without.
    fn gutter(&self, width: f64) -> f64 {
        if self.density == Density::Thumbnail {
            0.0
        } else {
            self.em(width)
        }
    }
}

/// What every figure names.
mod prelude {
    pub(super) use super::chip::{Chip, Tint};
    pub(super) use super::legend::{self, Swatch};
    pub(super) use super::{Density, View};
    pub(super) use crate::scene::geometry::*;
    pub(super) use crate::scene::mark::*;
    pub(super) use crate::scene::token::*;
    pub(super) use crate::scene::{Item, Layer, Scene, Target};
    pub(super) use crate::text::sorting::figures as words;
    pub(super) use lockstep_sorting::keys::Key;
    pub(super) use lockstep_sorting::memory::{Memory, Register, Value};
    pub(super) use lockstep_sorting::run::Beat;
    pub(super) use lockstep_sorting::variable::Role;
}
