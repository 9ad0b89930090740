//! Each coflow's time in one schedule against its time in another. A click picks the coflow.

use std::collections::BTreeSet;

use lockstep_coflow::explore::Timeline;

use crate::scene::chart::least_and_greatest;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{Dash, text_width};
use crate::scene::token::{ACT, BLOCK, INK_2, INK_3, LINK, RULE, STAGE};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::Lang;
use crate::text::page::chart as words;
use crate::text::page::coflows::coflow_name;
use crate::text::time::{duration, major_steps};

const TEXT_SIZE: f64 = 11.0;
const LEFT_MARGIN: f64 = 46.0;
const RIGHT_MARGIN: f64 = 16.0;
const TOP_MARGIN: f64 = 20.0;
const BOTTOM_MARGIN: f64 = 34.0;
const LABEL_GAP: f64 = 5.0;
/// The axes reach this many times beyond the least and the greatest time.
const SPARE_FACTOR: f64 = 1.4;
/// Ticks are these multiples of a power of ten, the first wherever it has room.
const TICK_MULTIPLES: [f64; 3] = [1.0, 3.0, 2.0];

const DOT_RADIUS: f64 = 3.0;
const SELECTED_RADIUS: f64 = 5.0;
/// Of coflows that fall in the same square of this side, only the first has a dot.
const CELL_SIDE: f64 = 3.0;

/// Both axes are this one, so that the diagonal is where a coflow fares the same.
struct LogScale {
    least: f64,
    greatest: f64,
    plot: Rect,
}

impl LogScale {
    fn share(&self, time: f64) -> f64 {
        libm::log(time / self.least) / libm::log(self.greatest / self.least)
    }

    fn place(&self, across: f64, up: f64) -> Point {
        self.plot.at(self.share(across), 1.0 - self.share(up))
    }
}

pub fn draw(sides: [&Timeline; 2], selected: Option<usize>, lang: Lang, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let mut plot = Rect::of_size(size);
    plot.cut_left(LEFT_MARGIN);
    plot.cut_right(RIGHT_MARGIN);
    plot.cut_top(TOP_MARGIN);
    plot.cut_bottom(BOTTOM_MARGIN);

    // Rounding can leave no time at all to a very short coflow that comes very late.
    let time_of = |timeline: &Timeline, coflow: usize| {
        let account = timeline.accounts[coflow];
        account.cct.max(account.alone)
    };
    let times_of = |coflow: usize| sides.map(|timeline| time_of(timeline, coflow));
    let coflows = 0..sides[0].accounts.len();
    let (least, greatest) =
        least_and_greatest(coflows.clone().flat_map(times_of)).unwrap_or((1.0, 1.0));
    let scale = LogScale {
        least: least / SPARE_FACTOR,
        greatest: greatest * SPARE_FACTOR,
        plot,
    };
    draw_ticks(scene.on(Layer::Backdrop), &scale, lang);
    draw_frame(scene.on(Layer::Backdrop), plot, lang);

    let mut taken = BTreeSet::new();
    for coflow in selected.into_iter().chain(coflows) {
        let [left, right] = times_of(coflow);
        let centre = scale.place(left, right);
        if !taken.insert([centre.x, centre.y].map(|length| (length / CELL_SIDE) as i32)) {
            continue;
        }

        let (layer, radius, colour) = match selected {
            Some(selected) if selected == coflow => (Layer::Keys, SELECTED_RADIUS, ACT),
            _ => (Layer::Nodes, DOT_RADIUS, BLOCK),
        };
        let name = coflow_name(sides[0].label_of(coflow), lang);
        let [left, right] = [left, right].map(|time| duration(time, lang));

        let item = scene.on(layer);
        item.target = Some(Target::Choice(coflow));
        item.tooltip = Some(format!("{name}: {left} → {right}").into());
        item.disc(centre, radius).fill(colour).stroke(STAGE, 0.8);
    }
    scene
}

fn draw_frame(item: &mut Item, plot: Rect, lang: Lang) {
    item.line(
        [plot.at(0.0, 0.0), plot.at(0.0, 1.0), plot.at(1.0, 1.0)],
        LINK,
        1.0,
    );
    item.line([plot.at(0.0, 1.0), plot.at(1.0, 0.0)], LINK, 1.0)
        .dash(Dash::Dashed);

    let inside = plot.inset(LABEL_GAP, TEXT_SIZE);
    item.text(
        inside.at(0.0, 0.0),
        words::SOONER_ON_THE_LEFT.of(lang),
        TEXT_SIZE,
        INK_3,
    )
    .start();
    item.text(
        inside.at(1.0, 1.0),
        words::SOONER_ON_THE_RIGHT.of(lang),
        TEXT_SIZE,
        INK_3,
    )
    .end();

    let up = format!("↑ {}", words::ON_THE_RIGHT.of(lang));
    let across = format!("{} →", words::ON_THE_LEFT.of(lang));
    let foot = plot.bottom() + BOTTOM_MARGIN - TEXT_SIZE / 2.0;
    item.text(point(0.0, TEXT_SIZE / 2.0), up, TEXT_SIZE, INK_2)
        .bold()
        .start();
    item.text(point(plot.right(), foot), across, TEXT_SIZE, INK_2)
        .bold()
        .end();
}

fn draw_ticks(item: &mut Item, scale: &LogScale, lang: Lang) {
    let plot = scale.plot;
    let powers: Vec<f64> = major_steps(scale.greatest).collect();
    let times = TICK_MULTIPLES
        .into_iter()
        .flat_map(|multiple| powers.iter().map(move |power| multiple * power));
    let room = text_width("100 ms", TEXT_SIZE) + LABEL_GAP;

    let mut taken: Vec<f64> = Vec::new();
    for time in times.filter(|time| (scale.least..=scale.greatest).contains(time)) {
        let at = scale.place(time, time);
        if taken.iter().any(|x| (x - at.x).abs() < room) {
            continue;
        }
        taken.push(at.x);

        item.line([point(at.x, plot.y), point(at.x, plot.bottom())], RULE, 1.0);
        item.line([point(plot.x, at.y), point(plot.right(), at.y)], RULE, 1.0);
        let label = duration(time, lang);
        item.text(
            point(at.x, plot.bottom() + TEXT_SIZE),
            &label,
            TEXT_SIZE,
            INK_3,
        );
        item.text(point(plot.x - LABEL_GAP, at.y), label, TEXT_SIZE, INK_3)
            .end();
    }
}
