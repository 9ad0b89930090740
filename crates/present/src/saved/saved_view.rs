//! How schedules are being looked at, as far as a link and a session keep it.

use lockstep_coflow::spent::Part;
use lockstep_common::Named;
use lockstep_common::setting::{BadValue, Domain, Number, OneOf, Switch};
use strum::{IntoStaticStr, VariantArray};

use super::parameters::Parameters;
use crate::scene::schedule::look::{Colour, TimeAxis, Track, Wishes};
use crate::scene::schedule::{Rows, Window};

const NOT_NEGATIVE: Number = Number(0.0..=f64::MAX);
/// Before a column's name, it turns the order round.
const DESCENDING: char = '-';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedView {
    pub wishes: Wishes,
    /// None shows everything.
    pub window: Option<Window>,
    pub rows: Rows,
    /// Rows at their full height, with scrolling, in place of all on one screen.
    pub tall: bool,
    /// In pixels.
    pub scroll: f64,
    /// A coflow's label.
    pub selected: Option<String>,
    pub cursor: Option<f64>,
    /// None for the one that goes with what the rest points at.
    pub tab: Option<PanelTab>,
    /// Of two schedules, the one that the side panel describes.
    pub side: ChartSide,
    /// Of the table of coflows, and of the one that compares two schedules. None for their usual.
    pub sort: Option<TableSort>,
    pub versus_sort: Option<TableSort>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PanelTab {
    Summary,
    Coflows,
    Switches,
    Versus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ChartSide {
    #[default]
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TableColumn {
    Coflow,
    Order,
    Weight,
    Cct,
    Slowdown,
    /// These five are what a coflow adds to each part of the cost.
    Own,
    OwnFlows,
    MoreUrgent,
    LessUrgent,
    Idle,
    /// These three compare two schedules.
    Left,
    Right,
    Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableSort {
    pub column: TableColumn,
    pub is_descending: bool,
}

impl TableColumn {
    pub fn of_part(part: Part) -> Self {
        match part {
            Part::Own => Self::Own,
            Part::OwnFlows => Self::OwnFlows,
            Part::MoreUrgent => Self::MoreUrgent,
            Part::LessUrgent => Self::LessUrgent,
            Part::Idle => Self::Idle,
        }
    }

    pub fn part(self) -> Option<Part> {
        let mut parts = Part::ALL.into_iter();
        parts.find(|&part| Self::of_part(part) == self)
    }
}

impl TableSort {
    pub const fn ascending(column: TableColumn) -> Self {
        Self {
            column,
            is_descending: false,
        }
    }

    pub const fn descending(column: TableColumn) -> Self {
        Self {
            column,
            is_descending: true,
        }
    }

    fn read(name: &str, text: &str) -> Result<Self, BadValue> {
        Ok(Self {
            column: OneOf(TableColumn::ALL).read(name, text.trim_start_matches(DESCENDING))?,
            is_descending: text.starts_with(DESCENDING),
        })
    }

    fn text(self) -> String {
        let sign = self.is_descending.then_some(DESCENDING);
        sign.into_iter().chain(self.column.id().chars()).collect()
    }
}

impl SavedView {
    /// Returns whether the name is one of a view's.
    pub fn set(&mut self, name: &str, text: &str) -> Result<bool, BadValue> {
        match name {
            "colour" => self.wishes.colour = Some(OneOf(Colour::ALL).read(name, text)?),
            "axis" => self.wishes.axis = Some(OneOf(TimeAxis::ALL).read(name, text)?),
            "track" => self.wishes.track = Some(OneOf(Track::ALL).read(name, text)?),
            "rows" => self.rows = OneOf(Rows::ALL).read(name, text)?,
            "tall" => self.tall = Switch.read(name, text)?,
            "scroll" => self.scroll = NOT_NEGATIVE.read(name, text)?,
            "select" => self.selected = Some(text.into()),
            "cursor" => self.cursor = Some(NOT_NEGATIVE.read(name, text)?),
            "tab" => self.tab = Some(OneOf(PanelTab::ALL).read(name, text)?),
            "side" => self.side = OneOf(ChartSide::ALL).read(name, text)?,
            "sort" => self.sort = Some(TableSort::read(name, text)?),
            "versus-sort" => self.versus_sort = Some(TableSort::read(name, text)?),
            "window" => {
                let (from, to) = text.split_once(',').unwrap_or((text, ""));
                self.window = Some(Window {
                    from: NOT_NEGATIVE.read(name, from)?,
                    to: NOT_NEGATIVE.read(name, to)?,
                });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds what differs from the defaults.
    pub(super) fn added_to(&self, parameters: Parameters) -> Parameters {
        let rows = (self.rows != Rows::default()).then_some(self.rows.id());
        let side = (self.side != ChartSide::default()).then_some(self.side.id());
        let window = self
            .window
            .map(|Window { from, to }| format!("{from},{to}"));

        parameters
            .with("colour", self.wishes.colour.map(Colour::id))
            .with("axis", self.wishes.axis.map(TimeAxis::id))
            .with("track", self.wishes.track.map(Track::id))
            .with("rows", rows)
            .with_switch("tall", self.tall)
            .with_index("scroll", self.scroll.round() as usize)
            .with("window", window)
            .with("select", self.selected.as_ref())
            .with("cursor", self.cursor)
            .with("tab", self.tab.map(PanelTab::id))
            .with("side", side)
            .with("sort", self.sort.map(TableSort::text))
            .with("versus-sort", self.versus_sort.map(TableSort::text))
    }
}
