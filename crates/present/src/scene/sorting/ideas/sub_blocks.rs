//! The p × p sub-blocks of a sort by value, which the all-to-all exchange transposes.

use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};
use lockstep_sorting::run::Run;

use super::group_colour::{WASH_STRENGTH, colour_of};
use crate::scene::geometry::{ORIGIN, Rect};
use crate::scene::mark::{Dash, text_width};
use crate::scene::sorting::legend;
use crate::scene::sorting::sizes::SMALLEST_TEXT;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, INK, INK_2, INK_3, LINK_FAINT, Token};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::ideas as words;
use crate::text::sorting::wording::{KEYS, key_value};

/// The two tables stand side by side if the figure's width over its height is more than this.
const LEAST_ASPECT_SIDE_BY_SIDE: f64 = 1.7;
const TABLE_GAP: f64 = 6.0;
const SAMPLES_HEIGHT: f64 = 44.0;
const WIDEST_SAMPLE: f64 = 54.0;
const LABELS_WIDTH: f64 = 26.0;
const TOTALS_WIDTH: f64 = 60.0;
const HEADER_HEIGHT: f64 = 15.0;
const TALLEST_ROW: f64 = 56.0;
const LABEL_TEXT: f64 = 11.0;
const LARGEST_KEY_TEXT: f64 = 15.0;
/// Of what is still to come, and of the place that a sub-block has left.
const FAINT: f64 = 0.55;

/// The blocks as the run cuts them.
struct Cut {
    step: usize,
    memory: Memory,
}

impl Cut {
    fn of(run: &Run) -> Option<Cut> {
        let step = first_step_to_set(run, Register::Parts)?;
        let memory = run.frame(step).after;
        Some(Cut { step, memory })
    }

    /// By the processor that each is bound for.
    fn sub_blocks(&self, label: usize) -> Vec<&[Key]> {
        let mut rest = self.memory.block(label);
        let sizes = self.memory.get(Register::Parts, label).numbers();
        let take = |&size: &i64| rest.split_off(..size as usize).unwrap_or_default();
        sizes.iter().map(take).collect()
    }

    /// The values that a processor is to hold.
    fn range_name(&self, owner: usize, p: usize) -> String {
        let splitters = self.memory.get(Register::Splitters, 0).keys();
        match (splitters.get(owner), splitters.last()) {
            (Some(&bound), _) => format!("≤ {}", key_value(bound)),
            (None, Some(&last)) => format!("> {}", key_value(last)),
            (None, None) => {
                let ranges = BucketRanges::covering(self.memory.get(Register::Range, 0), p);
                let [start, end] = [owner, owner + 1].map(|bucket| ranges.start(bucket));
                if start < end {
                    format!("{start}…{}", end - 1)
                } else {
                    "∅".into()
                }
            }
        }
    }
}

fn first_step_to_set(run: &Run, register: Register) -> Option<usize> {
    let mut steps = run.steps.iter();
    steps.position(|step| {
        step.changes
            .iter()
            .any(|change| change.register == register)
    })
}

/// A row for each processor, and as many columns.
struct Table {
    p: usize,
    header: Rect,
    cells: Rect,
    totals: Rect,
}

impl Table {
    fn draw_frame(scene: &mut Scene, mut area: Rect, p: usize, title: &str) -> Table {
        legend::title(scene, &mut area, title, INK);
        let mut area = area.cut_top(HEADER_HEIGHT + p as f64 * TALLEST_ROW);
        let mut labels = area.cut_left(LABELS_WIDTH);
        let mut totals = area.cut_right(TOTALS_WIDTH);
        let header = area.cut_top(HEADER_HEIGHT);
        labels.cut_top(HEADER_HEIGHT);
        totals.cut_top(HEADER_HEIGHT);

        for label in 0..p {
            let row = labels.row(label, p);
            let item = scene.on(Layer::Backdrop);
            item.target = Some(Target::Processor(label));
            item.line(
                [row.at(0.0, 1.0), area.row(label, p).at(1.0, 1.0)],
                LINK_FAINT,
                0.6,
            );
            write(item, row, &format!("P{label}"), LABEL_TEXT, INK_2);
        }
        Table {
            p,
            header,
            cells: area,
            totals,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        self.cells.row(row, self.p).column(column, self.p).spaced()
    }

    fn draw_header(&self, scene: &mut Scene, name: impl Fn(usize) -> String) {
        let item = scene.on(Layer::Tags);
        for column in 0..self.p {
            write(
                item,
                self.header.column(column, self.p),
                &name(column),
                LABEL_TEXT,
                INK_2,
            );
        }
    }
}

/// In the middle of `space`, unless it could not be read there. Returns whether it could.
fn write(item: &mut Item, space: Rect, text: &str, largest: f64, ink: Token) -> bool {
    let size = (0.92 * space.width / text_width(text, 1.0))
        .min(0.85 * space.height)
        .min(largest);
    if size >= SMALLEST_TEXT {
        item.text(space.centre(), text, size, ink);
    }
    size >= SMALLEST_TEXT
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let p = view.processors();
    let Some(cut) = Cut::of(view.frame.run).filter(|_| p > 1) else {
        return legend::title(
            scene,
            &mut area,
            view.say(words::NOTHING_TO_EXCHANGE),
            INK_3,
        );
    };
    legend::note(scene, view, &mut area, view.say(words::COLUMNS_BECOME_ROWS));
    if let Some(step) = first_step_to_set(view.frame.run, Register::Splitters) {
        draw_samples(scene, view, step, area.cut_top(SAMPLES_HEIGHT));
    }

    let is_wide = area.width > LEAST_ASPECT_SIDE_BY_SIDE * area.height;
    let [before, after] = [0, 1].map(|nth| match is_wide {
        true => area.column(nth, 2),
        false => area.row(nth, 2).inset(0.0, TABLE_GAP / 2.0),
    });
    let before = Table::draw_frame(scene, before, p, view.say(words::EACH_CUTS));
    let after = Table::draw_frame(scene, after, p, view.say(words::EACH_GETS));
    before.draw_header(scene, |owner| cut.range_name(owner, p));
    after.draw_header(scene, |sender| words::from_processor(sender, view.lang));

    let sent = sent_so_far(view, cut.step);
    let mut received = vec![0; p];
    let mut unsent = vec![0; p];
    for sender in 0..p {
        for (owner, keys) in cut.sub_blocks(sender).into_iter().enumerate() {
            let is_cut = view.last_finished_step() >= cut.step;
            let has_arrived = is_cut && (owner == sender || sent[sender * p + owner]);
            let sub_block = SubBlock {
                keys,
                sender,
                owner,
            };
            let [home, goal] = [before.cell(sender, owner), after.cell(owner, sender)];

            // The original moves, and a faint copy stands at the other end.
            let (at, other_end) = if has_arrived {
                (goal, home)
            } else {
                (home, goal)
            };
            let item = scene.moving(Layer::Keys, ("sub-block", sender * p + owner), at.centre());
            item.opacity = if is_cut { 1.0 } else { FAINT };
            sub_block.draw(item, view, Rect::around(ORIGIN, at.size()));

            let item = scene.on(Layer::Nodes);
            if has_arrived {
                item.opacity = FAINT;
                sub_block.draw(item, view, other_end);
                received[owner] += keys.len();
            } else if !keys.is_empty() {
                unsent[sender] += keys.len() * usize::from(owner != sender);
                item.rect(other_end, 3.0)
                    .stroke(colour_of(owner), 1.0)
                    .dash(Dash::Dashed);
            }
        }
    }

    // A processor's load is the sum of its two totals.
    let item = scene.on(Layer::Tags);
    for (sender, &count) in unsent.iter().enumerate() {
        let total = words::still_to_send(count, view.lang);
        write(
            item,
            before.totals.row(sender, p),
            &total,
            LABEL_TEXT,
            INK_2,
        );
    }
    for (owner, &count) in received.iter().enumerate() {
        write(
            item,
            after.totals.row(owner, p),
            &KEYS.counted(count, view.lang),
            LABEL_TEXT,
            INK_2,
        );
    }
}

/// By sender and then by receiver.
fn sent_so_far(view: &ViewedFrame, cut_step: usize) -> Vec<bool> {
    let p = view.processors();
    let finished = &view.frame.run.steps[..=view.last_finished_step()];
    let mut sent = vec![false; p * p];
    for message in finished
        .iter()
        .skip(cut_step)
        .flat_map(|step| &step.messages)
    {
        sent[message.from * p + message.to] = true;
    }
    sent
}

struct SubBlock<'k> {
    keys: &'k [Key],
    sender: usize,
    owner: usize,
}

impl SubBlock<'_> {
    /// With its keys, or else their number.
    fn draw(&self, item: &mut Item, view: &ViewedFrame, cell: Rect) {
        if self.keys.is_empty() {
            return;
        }
        let mut messages = view.frame.step.messages.iter();
        let is_being_sent = messages.any(|sent| {
            (sent.from, sent.to) == (self.sender, self.owner) && sent.payload.keys() == self.keys
        });

        let colour = colour_of(self.owner);
        let (edge, width) = if is_being_sent {
            (ACT, 2.5)
        } else {
            (colour, 1.0)
        };
        item.rect(cell, 3.0)
            .fill(colour.tinted(WASH_STRENGTH))
            .stroke(edge, (cell.height / 4.0).min(width));

        let names: Vec<_> = self.keys.iter().map(|&key| view.looks.name(key)).collect();
        if !write(item, cell, &names.join(" "), LARGEST_KEY_TEXT, INK) {
            write(
                item,
                cell,
                &format!("×{}", self.keys.len()),
                LARGEST_KEY_TEXT,
                INK,
            );
        }
    }
}

/// As `step` leaves them on P0. A splitter ends each group of samples but the last.
fn draw_samples(scene: &mut Scene, view: &ViewedFrame, step: usize, mut area: Rect) {
    legend::title(scene, &mut area, view.say(words::SORTED_SAMPLES), INK);
    let memory = view.frame.run.frame(step).after;
    let samples = memory.get(Register::Samples, 0).keys();
    let p = view.processors();
    let group = samples.len() / p;

    area.cut_bottom(TABLE_GAP);
    let row = area.cut_left(samples.len() as f64 * WIDEST_SAMPLE);
    let item = scene.on(Layer::Keys);
    item.opacity = if view.last_finished_step() >= step {
        1.0
    } else {
        FAINT
    };
    for (place, &sample) in samples.iter().enumerate() {
        let cell = row.column(place, samples.len()).spaced();
        let owner = place / group;
        let is_splitter = (place + 1) % group == 0 && owner + 1 < p;

        let mark = item
            .rect(cell, 3.0)
            .fill(colour_of(owner).tinted(WASH_STRENGTH));
        if is_splitter {
            mark.stroke(INK, 2.0_f64.min(cell.width));
        }
        write(item, cell, &view.looks.name(sample), LARGEST_KEY_TEXT, INK);
    }
}
