//! Each processor's keys along a number line, cut by the bucket boundaries or the splitters.

use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;

use super::legend::{self, LegendEntry, Swatch};
use super::pen::Pen;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point, Rect, point};
use crate::scene::mark::{Dash, label_stride, text_width};
use crate::scene::token::{ACT, BLOCK, INK, INK_3, LINK_FAINT, NODE_EDGE};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::figures as words;
use crate::text::sorting::wording::KEYS;

const TEXT: f64 = 11.0;
const LABELS_WIDTH_EMS: f64 = 2.6;
const LABEL_SHRINKAGE: f64 = 0.5;
const COUNTS_PADDING: f64 = 4.0;
const COUNT_GAP: f64 = 3.0;
const AXIS_PADDING: f64 = 6.0;
const AXIS_NUMBER_GAP: f64 = 4.0;

const DOT_RADIUS_SHARE: f64 = 0.42;
const SMALLEST_DOT_RADIUS: f64 = 1.2;
const LARGEST_DOT_RADIUS: f64 = 5.5;
const MOST_KEYS_WITH_LARGE_DOTS: usize = 128;
const CROWDED_DOT_RADIUS: f64 = 2.5;
const DOT_RADIUS_PER_OUTLINE: f64 = 6.0;
const FOLLOWED_OUTLINE: Pen = Pen::new(ACT, 3.0);

const MOST_LANES_WITH_SAMPLES: usize = 16;
/// How far a sample's diamond reaches past its dot.
const DIAMOND_REACH: f64 = 3.5;

const CUT_SWATCH: Swatch = Swatch::Line(Pen::new(INK, 1.5), Dash::Dashed);
const CUT_STROKE: f64 = 1.3;
const THIN_CUT_STROKE: f64 = 0.6;
const MOST_LANES_WITH_THICK_CUTS: usize = 16;
const CUT_TOP_MARGIN: f64 = 2.0;

/// A boundary between two processors' keys.
struct Cut {
    /// The least key past it.
    start: i64,
    /// The number to write beside it.
    shown: i64,
}

/// A lane for each processor, between a row of counts and an axis.
struct KeyLanes<'v> {
    view: &'v ViewedFrame<'v>,
    counts: Rect,
    labels: Rect,
    lanes: Rect,
    axis: Rect,
    text_size: f64,
    least: i64,
    greatest: i64,
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let title = view.say(words::NUMBER_LINE);
    legend::heading(scene, view, &mut area, title, &legend_entries(view));

    let chart = KeyLanes::new(view, area);
    for label in 0..view.processors() {
        chart.draw_lane(scene, label);
    }

    let cuts = chart.cuts();
    let item = scene.on(Layer::Links);
    chart.draw_axis(item, &cuts);
    if !cuts.is_empty() {
        chart.draw_counts(item, &cuts);
    }
}

fn legend_entries(view: &ViewedFrame) -> Vec<LegendEntry> {
    if view.frame.run.uses(Register::Samples) {
        vec![
            LegendEntry::new(view, CUT_SWATCH, words::SPLITTER),
            LegendEntry::new(view, Swatch::Diamond, words::SAMPLE),
        ]
    } else {
        vec![LegendEntry::new(view, CUT_SWATCH, words::BOUNDARY)]
    }
}

impl<'v> KeyLanes<'v> {
    fn new(view: &'v ViewedFrame<'v>, mut area: Rect) -> Self {
        let text_size = view.em(TEXT);
        let counts = area.cut_top(text_size + COUNTS_PADDING);
        let axis = area.cut_bottom(text_size + AXIS_PADDING);
        let labels = area.cut_left(LABELS_WIDTH_EMS * text_size);

        let sorted = &view.frame.run.output;
        KeyLanes {
            view,
            counts,
            labels,
            lanes: area,
            axis,
            text_size,
            least: sorted[0].wide(),
            greatest: sorted[view.key_count() - 1].wide(),
        }
    }

    fn x(&self, value: f64) -> f64 {
        self.lanes.at(self.view.looks.across(value), 0.0).x
    }

    fn pitch(&self) -> f64 {
        self.lanes.height / self.view.processors() as f64
    }

    /// Half way to the next whole number, so that no dot lies on a cut.
    fn dot_centre(&self, key: Key, lane: Rect) -> Point {
        point(self.x(f64::from(key.value) + 0.5), lane.centre().y)
    }

    fn dot_radius(&self) -> f64 {
        let largest = self.view.em(LARGEST_DOT_RADIUS);
        let radius = (DOT_RADIUS_SHARE * self.pitch()).clamp(SMALLEST_DOT_RADIUS, largest);

        if self.view.key_count() > MOST_KEYS_WITH_LARGE_DOTS {
            radius.min(CROWDED_DOT_RADIUS)
        } else {
            radius
        }
    }

    /// Each boundary that P0 knows of.
    fn cuts(&self) -> Vec<Cut> {
        let memory = self.view.memory();
        let range = memory.get(Register::Range, 0);

        if range.numbers() == [self.least, self.greatest] {
            let ranges = BucketRanges::covering(range, self.view.processors());
            let starts = (1..ranges.count).map(|bucket| ranges.start(bucket));
            return starts
                .map(|start| Cut {
                    start,
                    shown: start,
                })
                .collect();
        }

        // A key that equals a splitter belongs before it.
        let cut_after = |splitter: &Key| Cut {
            start: splitter.wide() + 1,
            shown: splitter.wide(),
        };
        let splitters = memory.get(Register::Splitters, 0).keys();
        splitters.iter().map(cut_after).collect()
    }

    fn draw_lane(&self, scene: &mut Scene, label: usize) {
        let memory = self.view.memory();
        let lane = self.lanes.row(label, self.view.processors());

        let item = scene.on(Layer::Backdrop);
        if label.is_multiple_of(label_stride(self.text_size, self.pitch())) {
            item.line([lane.at(0.0, 0.5), lane.at(1.0, 0.5)], LINK_FAINT, 1.0);

            let at = point(self.labels.x, lane.centre().y);
            let size = self.text_size - LABEL_SHRINKAGE;
            item.text(at, format!("P{label}"), size, INK_3)
                .mono()
                .start();
        }

        for &key in memory.block(label) {
            self.draw_dot(scene, key, lane);
        }

        if self.view.processors() <= MOST_LANES_WITH_SAMPLES {
            let radius = self.dot_radius() + DIAMOND_REACH;
            for &key in memory.get(Register::Samples, label).keys() {
                let centre = self.dot_centre(key, lane);
                legend::draw_diamond(scene.on(Layer::Outlines), centre, radius);
            }
        }
    }

    fn draw_dot(&self, scene: &mut Scene, key: Key, lane: Rect) {
        let looks = &self.view.looks;
        let radius = self.dot_radius();
        let pen = if self.view.followed == Some(key.id) {
            FOLLOWED_OUTLINE
        } else {
            Pen::new(NODE_EDGE, radius / DOT_RADIUS_PER_OUTLINE)
        };

        let item = scene.moving(
            Layer::Keys,
            ("dot", key.index()),
            self.dot_centre(key, lane),
        );
        item.target = Some(Target::Copy(key));
        item.tooltip = Some(looks.name(key));
        item.disc(ORIGIN, radius)
            .fill(looks.shade(key))
            .stroke(pen.colour, pen.width);
    }

    /// The least and the greatest key, and the cuts with as many of their numbers as fit between.
    fn draw_axis(&self, item: &mut Item, cuts: &[Cut]) {
        let size = self.text_size;
        let y = self.axis.centre().y + 1.0;
        let least = self.least.to_string();
        let greatest = self.greatest.to_string();
        item.text(point(self.lanes.x, y), &least, size, INK_3)
            .start();
        item.text(point(self.lanes.right(), y), &greatest, size, INK_3)
            .end();

        let mut written_to = self.lanes.x + text_width(&least, size);
        let free_to = self.lanes.right() - text_width(&greatest, size) - AXIS_NUMBER_GAP;
        for cut in cuts {
            let x = self.x(cut.start as f64);
            self.draw_cut(item, x);

            let text = cut.shown.to_string();
            let half_width = text_width(&text, size) / 2.0;
            if x - half_width > written_to + AXIS_NUMBER_GAP && x + half_width < free_to {
                item.text(point(x, y), text, size, INK).bold();
                written_to = x + half_width;
            }
        }
    }

    fn draw_cut(&self, item: &mut Item, x: f64) {
        let width = if self.view.processors() > MOST_LANES_WITH_THICK_CUTS {
            THIN_CUT_STROKE
        } else {
            CUT_STROKE
        };
        let top = point(x, self.counts.y + CUT_TOP_MARGIN);
        let bottom = point(x, self.lanes.bottom() + 1.0);

        item.line([top, bottom], INK, width).dash(Dash::Dashed);
    }

    /// How many keys fall between each cut and the next.
    fn draw_counts(&self, item: &mut Item, cuts: &[Cut]) {
        let mut edges = vec![self.least];
        edges.extend(cuts.iter().map(|cut| cut.start));
        edges.push(self.greatest + 1);

        for (bucket, ends) in edges.windows(2).enumerate() {
            let values = ends[0]..ends[1];
            let input = self.view.frame.run.input.iter();
            let count = input.filter(|key| values.contains(&key.wide())).count();
            let forms = [
                format!("P{bucket}: {}", KEYS.counted(count, self.view.lang)),
                format!("P{bucket}: {count}"),
                count.to_string(),
            ];

            let left = self.x(values.start as f64);
            let right = self.x(values.end as f64);
            let fits = |text: &String| text_width(text, self.text_size) + COUNT_GAP < right - left;
            if let Some(text) = forms.into_iter().find(fits) {
                let at = point(left.midpoint(right), self.counts.centre().y - 1.0);
                item.text(at, text, self.text_size, BLOCK).bold();
            }
        }
    }
}
