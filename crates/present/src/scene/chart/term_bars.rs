//! How Tp divides into its terms, as a stacked bar for each run.

use lockstep_common::Named;
use lockstep_sorting::terms::{Term, Terms};

use super::frame::{self, TICK_GAP, X_TICKS_HEIGHT};
use super::legend;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::token::{ACT, BLOCK, LINK_FAINT, SERIES, STAGE, Token};
use crate::scene::{Layer, Scene, Target};
use crate::text::page::studies::term_name;
use crate::text::{Lang, number};

const TOP_MARGIN: f64 = 10.0;
const SHARES_MARKED: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const BAR_MARGIN_SHARE: f64 = 0.1;
/// A line of the stage's colour parts the terms, which may be equally dark in grey.
const PARTING_WIDTH: f64 = 0.6;
const CURSOR_OVERHANG: f64 = 2.5;
const CURSOR_WIDTH: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct TermBars {
    pub title: String,
    pub x_label: String,
    /// Each with its n or p, which is also what a click on it gives.
    pub bars: Vec<(usize, Terms)>,
    pub chosen: usize,
    pub lang: Lang,
}

/// As in the space-time diagrams, where they have the same things.
pub fn colour_of_term(term: Term) -> Token {
    match term {
        Term::LocalSort => BLOCK,
        Term::Messages => SERIES[1],
        Term::Merging => SERIES[2],
        Term::Waiting => LINK_FAINT,
    }
}

impl TermBars {
    pub fn draw(&self, size: Point) -> Scene {
        let lang = self.lang;
        let mut scene = Scene::new(size);
        let mut area = frame::titled(&mut scene, &self.title);
        let entry = |&term: &Term| (term_name(term).of(lang), colour_of_term(term), 1.0);
        legend::of_bars(
            &mut scene,
            &Vec::from_iter(Term::ALL.iter().map(entry)),
            &mut area,
        );
        frame::x_label(&mut scene, &self.x_label, &mut area);

        let shares = SHARES_MARKED.map(|share| number::percent(share, lang));
        area.cut_top(TOP_MARGIN);
        area.cut_left(frame::widest(&shares) + TICK_GAP);
        let labels = self
            .bars
            .iter()
            .map(|&(x, _)| number::count(x as u64, lang));
        frame::column_labels(
            &mut scene,
            &Vec::from_iter(labels),
            area.cut_bottom(X_TICKS_HEIGHT),
        );
        for (share, label) in SHARES_MARKED.into_iter().zip(&shares) {
            let at = area.at(0.0, 1.0 - share) - point(TICK_GAP, 0.0);
            frame::tick_label(&mut scene, at, label).end();
        }

        for (place, &(x, terms)) in self.bars.iter().enumerate() {
            let column = area.column(place, self.bars.len());
            self.draw_bar(
                &mut scene,
                column.inset(BAR_MARGIN_SHARE * column.width, 0.0),
                x,
                terms,
            );
        }
        scene
    }

    fn draw_bar(&self, scene: &mut Scene, whole: Rect, x: usize, terms: Terms) {
        let mut rest = whole;
        for &term in Term::ALL.iter().filter(|&&term| terms[term] > 0.0) {
            let share = terms[term] / terms.total();
            let name = term_name(term).of(self.lang);

            let item = scene.on(Layer::Nodes);
            item.target = Some(Target::Choice(x));
            item.tooltip = Some(format!("{name}: {}", number::percent(share, self.lang)).into());
            item.rect(rest.cut_bottom(share * whole.height), 0.0)
                .fill(colour_of_term(term))
                .stroke(STAGE, PARTING_WIDTH);
        }
        if x == self.chosen {
            let outline = whole.inset(-CURSOR_OVERHANG, -CURSOR_OVERHANG);
            scene
                .on(Layer::Outlines)
                .rect(outline, CURSOR_OVERHANG)
                .stroke(ACT, CURSOR_WIDTH);
        }
    }
}
