//! The views of a run, by the names that they have for every algorithm, and which are on stage.

use lockstep_common::setting::{BadValue, Domain, Kind, OneOf};
use lockstep_common::{CompactSort, Named};
use lockstep_sorting::run::Frame;
use strum::{IntoStaticStr, VariantArray};

use super::entry::Entry;
use super::listing::marks_of;
use crate::scene::Scene;
use crate::scene::geometry::Point;
use crate::scene::sorting::code::{self, CodeLine};
use crate::scene::sorting::{Figure, Viewpoint};
use crate::text::page::sorting as page;
use crate::text::sorting::figures as words;
use crate::text::{Lang, Phrase};

/// In the order of the number keys that choose them.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Machine,
    Idea,
    Network,
    Bars,
    SpaceTime,
    Code,
    History,
}

impl View {
    pub fn key(self) -> usize {
        self as usize + 1
    }
}

/// One view, or two together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staging {
    pub first: View,
    pub second: Option<View>,
}

impl Staging {
    pub const MACHINE: Staging = Staging::of(View::Machine);

    pub const fn of(first: View) -> Self {
        Self {
            first,
            second: None,
        }
    }

    pub fn views(self) -> impl Iterator<Item = View> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn has(self, view: View) -> bool {
        self.views().any(|shown| shown == view)
    }

    /// Puts it beside the first, or takes it away if it is one of two.
    pub fn toggled(self, view: View) -> Self {
        match self.second {
            _ if !self.has(view) => Self {
                second: Some(view),
                ..self
            },
            Some(second) if self.first == view => Self::of(second),
            _ => Self::of(self.first),
        }
    }

    /// The bars are low and wide, and so go under the other view.
    pub fn is_stacked(self) -> bool {
        self.second.is_some() && self.has(View::Bars)
    }

    /// As they are laid out: from left to right, or from top to bottom.
    pub fn in_order(self) -> Vec<View> {
        let mut views: Vec<_> = self.views().collect();
        views.order_by_key(|&view| view == View::Bars);
        views
    }
}

/// As in `machine,code`.
pub struct ViewList;

impl Domain for ViewList {
    type Value = Staging;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<Staging, BadValue> {
        let read = |text: &str| OneOf(View::ALL).read(name, text);
        let Some((first, second)) = text.split_once(',') else {
            return Ok(Staging::of(read(text)?));
        };
        Ok(Staging::of(read(first)?).toggled(read(second)?))
    }

    fn write(&self, staging: &Staging) -> String {
        let ids: Vec<_> = staging.views().map(View::id).collect();
        ids.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Text
    }
}

impl Entry {
    /// None for the code, which is no figure of a frame alone.
    pub fn figure(&self, view: View) -> Option<Figure> {
        let figures = self.figures;
        let sends_messages = self.machine.is_network();
        match view {
            View::Machine => Some(figures.stage),
            View::Idea => figures.idea,
            View::Network => figures.network,
            View::Bars => figures.strip,
            View::SpaceTime => sends_messages.then_some(Figure::SpaceTime),
            View::History => figures.history,
            View::Code => None,
        }
    }

    pub fn has(&self, view: View) -> bool {
        view == View::Code || self.figure(view).is_some()
    }

    pub fn views(&self) -> Vec<View> {
        let all = View::ALL.iter().copied();
        all.filter(|&view| self.has(view)).collect()
    }

    /// Those beside the stage. An idea that is the network and the bars together is there already.
    pub fn side_views(&self) -> Vec<View> {
        let all = [View::History, View::Idea, View::Network, View::SpaceTime].into_iter();
        let is_beside = |&view: &View| {
            self.figure(view)
                .is_some_and(|figure| figure != Figure::MergesAndRuns)
        };
        all.filter(is_beside).collect()
    }

    /// As much of `wanted` as it has, or else the machine.
    pub fn staging_near(&self, wanted: Staging) -> Staging {
        let mut views = wanted.views().filter(|&view| self.has(view));
        Staging {
            first: views.next().unwrap_or(View::Machine),
            second: views.next(),
        }
    }

    /// What is presented unasked. A number line is what explains its sort, and so comes along.
    pub fn usual_staging(&self) -> Staging {
        match self.figures.strip {
            Some(Figure::NumberLine) => Staging::MACHINE.toggled(View::Bars),
            _ => Staging::MACHINE,
        }
    }

    pub fn name_of(&self, view: View) -> Phrase {
        match (view, self.figure(view)) {
            (View::Machine, _) => words::MACHINE,
            (View::Idea, _) => page::IDEA,
            (View::Network, Some(Figure::Machine)) => words::LINKS,
            (View::Network, _) => words::NETWORK,
            (View::Bars, Some(Figure::NumberLine)) => words::NUMBER_LINE,
            (View::Bars, _) => words::BARS,
            (View::SpaceTime, _) => words::SPACE_TIME,
            (View::Code, _) => page::CODE,
            (View::History, _) => words::HISTORY,
        }
    }

    /// A view that it lacks is drawn as the code.
    pub fn draw(&self, view: View, frame: &Frame, viewpoint: Viewpoint, size: Point) -> Scene {
        match self.figure(view) {
            Some(figure) => figure.draw(frame, viewpoint, size),
            None => {
                let lines = self.code_lines(frame, viewpoint.lang);
                code::draw(&lines, &self.script.variables(frame.run, frame.step), size)
            }
        }
    }

    pub fn code_lines<'a>(&self, frame: &Frame<'a>, lang: Lang) -> Vec<CodeLine<'a>> {
        let mut marks = marks_of(frame, lang);
        let code_line = |(line, text)| CodeLine {
            text,
            mark: marks.remove(&line),
        };
        let listing = self.script.listing(frame.run, lang);
        listing.into_iter().map(code_line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_joins_the_first_and_leaves_again_but_never_leaves_the_stage_empty() {
        let after = |views: &[View]| {
            let toggled = views
                .iter()
                .fold(Staging::MACHINE, |staging, &view| staging.toggled(view));
            ViewList.write(&toggled)
        };
        assert_eq!(after(&[View::Code, View::Idea]), "machine,idea");
        assert_eq!(after(&[View::Code, View::Machine]), "code");
        assert_eq!(after(&[View::Code, View::Code, View::Machine]), "machine");
        assert!(ViewList.read("view", "machine,code,idea").is_err());
    }
}
