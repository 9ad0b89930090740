//! One Gantt chart or two as a figure that stands alone: with its score, its key and its findings.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::job::explored::Explored;

use super::layout::{TRACK_HEADER, track_height};
use super::view::View;
use super::{gantt, legend, spent};
use crate::scene::caption::wrap;
use crate::scene::geometry::{Point, point};
use crate::scene::mark::shortened;
use crate::scene::token::{ERROR, INK, INK_2, INK_3, Theme, Token};
use crate::scene::{Layer, Scene};
use crate::text::coflow::findings;
use crate::text::page::coflows::not_legal;
use crate::text::{Lang, capitalised};

const MARGIN: f64 = 16.0;
const COLUMN_GAP: f64 = 24.0;
const PARAGRAPH_GAP: f64 = 8.0;
const TITLE_SIZE: f64 = 14.0;
const TEXT_SIZE: f64 = 12.0;
/// In text sizes.
const LINE_HEIGHT: f64 = 1.45;
const PIXEL_RATIO: f64 = 2.0;
const PRINTED_PIXEL_RATIO: f64 = 4.0;
const MOST_HEIGHT: f64 = 4000.0;

/// One of the schedules.
pub struct Panel<'a> {
    pub title: String,
    pub explored: &'a Explored,
    pub view: View<'a>,
}

/// `caption` says what was scheduled. The bound is left out if it is still to come.
pub fn draw(panels: &[Panel], bound: Option<&Bound>, caption: &str) -> Scene {
    let first = &panels[0].view;
    let lang = first.lang;
    let size = chart_size(first, panels.len());
    let pitch = size.x + COLUMN_GAP;
    let width = pitch * panels.len() as f64 - COLUMN_GAP;

    let mut scene = Scene::new(Point::default());
    let mut whole = Column::new(&mut scene, point(MARGIN, MARGIN), width);
    let look = capitalised(&first.encoding.in_words(lang));
    whole.write(caption, INK_2);
    whole.write(&look, INK_3);
    let reports: Vec<_> = panels
        .iter()
        .filter_map(|panel| panel.explored.report())
        .collect();
    if let [left, right] = reports[..] {
        whole.write(&findings::verdict(left, right, lang), INK);
    }
    let top = whole.at.y + PARAGRAPH_GAP;

    let costs = reports.iter().map(|report| report.spent.total());
    let greatest_cost = costs.fold(0.0, f64::max);
    let mut foot = top;
    for (nth, panel) in panels.iter().enumerate() {
        let corner = point(MARGIN + pitch * nth as f64, top);
        let mut column = Column::new(&mut scene, corner, size.x);
        column.add_heading(panel, bound, lang);
        column.add_chart(&panel.view, size);
        column.add_findings(panel.explored, greatest_cost, lang);
        foot = foot.max(column.at.y);
    }

    scene.size = point(width + 2.0 * MARGIN, foot + MARGIN);
    scene
}

/// For a paper: no findings, and one key. Two that are too narrow side by side are stacked, and
/// then it is higher than `size`.
pub fn draw_within(
    size: Point,
    is_a_slide: bool,
    panels: &[Panel],
    bound: Option<&Bound>,
    caption: Option<&str>,
) -> Scene {
    const EDGE: f64 = 2.0;
    const GAP: f64 = 10.0;
    const NARROWEST_CHART: f64 = 230.0;
    /// A column can give a figure more height, and a slide cannot.
    const LOWEST_CORE: f64 = 32.0;
    const LOWEST_CORE_ON_A_SLIDE: f64 = 12.0;

    let first = &panels[0].view;
    let lang = first.lang;
    let width = (size.x - 2.0 * EDGE).floor();
    let shared_width = ((width + GAP) / panels.len() as f64 - GAP).floor();
    let is_stacked = shared_width < NARROWEST_CHART;
    let chart_width = if is_stacked { width } else { shared_width };
    let lowest_core = if is_a_slide {
        LOWEST_CORE_ON_A_SLIDE
    } else {
        LOWEST_CORE
    };

    let mut scene = Scene::new(Point::default());
    let mut whole = Column::new(&mut scene, point(EDGE, EDGE), width);
    if let Some(caption) = caption {
        whole.write(caption, INK_2);
    }
    let top = whole.at.y;

    // The rival's key is the fuller, since only it can have violations.
    let key = legend::draw(
        &on_paper(&panels[panels.len() - 1].view, PRINTED_PIXEL_RATIO),
        width,
    );
    let mut foot = top;
    for (nth, panel) in panels.iter().enumerate() {
        let corner = match is_stacked {
            true => point(EDGE, foot),
            false => point(EDGE + (chart_width + GAP) * nth as f64, top),
        };
        let mut column = Column::new(&mut scene, corner, chart_width);
        match caption {
            Some(_) => column.add_heading(panel, bound, lang),
            None => column.add_brief_heading(panel, lang),
        }

        let room = size.y - (top + column.at.y - corner.y) - PARAGRAPH_GAP - key.size.y;
        let height = room.max(lowest_chart(first, lowest_core));
        let view = View {
            has_callouts: false,
            ..on_paper(&panel.view, PRINTED_PIXEL_RATIO)
        };
        column.add(gantt::draw(&view, point(chart_width, height.floor())));
        foot = foot.max(column.at.y);
    }

    scene.size = point(size.x, foot + key.size.y);
    scene.place(key, point(EDGE, foot));
    scene
}

/// It has room for every core's title, and half a dot for every row.
fn lowest_chart(view: &View, lowest_core: f64) -> f64 {
    const ROOM_FOR_AXIS: f64 = 32.0;
    const ROOM_PER_TITLE: f64 = 17.0;
    const LEFT_BY_THE_TRACK: f64 = 0.76;

    let cores = view.timeline.network.cores() as f64;
    let rows = match view.rows.side() {
        Some(side) => cores * view.timeline.ports(side).len() as f64,
        None => view.timeline.order.len() as f64,
    };
    let rows_height = (0.5 * rows / PRINTED_PIXEL_RATIO).max(lowest_core * cores);
    let titles = ROOM_FOR_AXIS + TRACK_HEADER + ROOM_PER_TITLE * cores;
    ((rows_height + titles) / LEFT_BY_THE_TRACK).min(MOST_HEIGHT)
}

fn on_paper<'a>(view: &View<'a>, pixel_ratio: f64) -> View<'a> {
    View {
        theme: Theme::Light,
        pixel_ratio,
        tall: false,
        scroll: 0.0,
        ..*view
    }
}

/// Fills from the top down, on whole pixels so that a chart's own stay sharp.
struct Column<'a> {
    scene: &'a mut Scene,
    at: Point,
    width: f64,
}

impl<'a> Column<'a> {
    fn new(scene: &'a mut Scene, at: Point, width: f64) -> Self {
        Self { scene, at, width }
    }

    fn line(&mut self, text: String, size: f64, colour: Token, is_bold: bool) {
        let height = (LINE_HEIGHT * size).ceil();
        let middle = self.at + point(0.0, height / 2.0);
        let item = self.scene.on(Layer::Tags);
        item.text(middle, text, size, colour)
            .bold_if(is_bold)
            .start();
        self.at.y += height;
    }

    fn write(&mut self, text: &str, colour: Token) {
        for line in wrap(text, TEXT_SIZE, self.width) {
            self.line(line, TEXT_SIZE, colour, false);
        }
    }

    fn add(&mut self, part: Scene) {
        let height = part.size.y.ceil();
        self.scene.place(part, self.at);
        self.at.y += height + PARAGRAPH_GAP;
    }

    fn add_heading(&mut self, panel: &Panel, bound: Option<&Bound>, lang: Lang) {
        let title = shortened(&panel.title, TITLE_SIZE, self.width);
        self.line(title, TITLE_SIZE, INK, true);

        let (score, colour) = match panel.explored.report() {
            Some(report) => (findings::score(report, bound, lang), INK),
            None => (not_legal(panel.explored.violation_count, lang), ERROR),
        };
        for line in wrap(&score, TEXT_SIZE, self.width) {
            self.line(line, TEXT_SIZE, colour, true);
        }
    }

    fn add_brief_heading(&mut self, panel: &Panel, lang: Lang) {
        let title = shortened(&panel.title, TEXT_SIZE, self.width);
        self.line(title, TEXT_SIZE, INK, true);
        if let Some(report) = panel.explored.report() {
            self.write(&findings::score(report, None, lang), INK_2);
        }
    }

    fn add_chart(&mut self, view: &View, size: Point) {
        let view = on_paper(view, PIXEL_RATIO);
        self.add(gantt::draw(&view, size));
        self.add(legend::draw(&view, self.width));
    }

    fn add_findings(&mut self, explored: &Explored, greatest_cost: f64, lang: Lang) {
        let Some(report) = explored.report() else {
            return;
        };
        self.add(spent::draw(report.spent, greatest_cost, self.width, lang));

        let causes = explored.findings.causes.iter();
        let mut sentences: Vec<_> = causes.map(|wait| findings::cost_of(wait, lang)).collect();
        sentences.push(findings::lead(&explored.findings, &explored.timeline, lang));
        self.write(&sentences.join(" "), INK);
    }
}

fn chart_size(view: &View, charts: usize) -> Point {
    const WIDTH_ALONE: f64 = 960.0;
    const WIDTH_SIDE_BY_SIDE: f64 = 640.0;
    const ROOM_PER_ROW: f64 = 22.0;
    const ROOM_PER_CORE: f64 = 22.0;
    const ROOM_FOR_AXIS: f64 = 30.0;
    const USUAL_MOST_HEIGHT: f64 = 540.0;

    let timeline = view.timeline;
    let rows = match view.rows.side() {
        Some(side) => timeline.lanes[side as usize].rows() as f64,
        None => timeline.order.len() as f64,
    };

    // Every row is in it, with a pixel at least, up to a height that viewers can still open.
    let comfortable = (rows * ROOM_PER_ROW).min(USUAL_MOST_HEIGHT);
    let rows_height = comfortable.max(rows.min(MOST_HEIGHT));
    let titles = ROOM_FOR_AXIS + TRACK_HEADER + ROOM_PER_CORE * timeline.network.cores() as f64;
    let height = rows_height + titles + track_height(view, USUAL_MOST_HEIGHT);
    let width = if charts > 1 {
        WIDTH_SIDE_BY_SIDE
    } else {
        WIDTH_ALONE
    };
    point(width, height.ceil())
}
