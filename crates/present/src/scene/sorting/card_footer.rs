//! The foot of a processor's card: its load and its label.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Run;
use lockstep_sorting::topology::Kind;

use super::card_keys::tint_on_card;
use super::chip::Tint;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::Item;
use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::{Accent, TextPiece, mono_width, text_width};
use crate::scene::token::{BLOCK, INK_2, SUNKEN};
use crate::text::sorting::figures as words;

const TEXT_SHARE: f64 = 0.7;
const SMALLEST_LABEL_TEXT: f64 = 9.0;
const LARGEST_LABEL_TEXT: f64 = 15.0;
const LABEL_PADDING: f64 = 6.0;
/// A label gives way to a shorter form rather than shrink below this share of its size.
const SHRUNKEN_LABEL_SHARE: f64 = 0.72;
/// On a larger hypercube, a label is written in binary alone.
const MOST_NAMED_CUBE_NODES: usize = 8;

/// The gauge along the footer's top, which shows the load.
const GAUGE_MARGIN: f64 = 5.0;
const FOOTER_HEIGHT_PER_GAUGE: f64 = 6.0;
const THICKEST_GAUGE: f64 = 3.0;
const GAUGE_RADIUS: f64 = 1.5;

/// The load as a number.
const NARROWEST_FOOTER_WITH_COUNT_EMS: f64 = 5.5;
const COUNT_PADDING: f64 = 9.0;
const COUNT_MARGIN: f64 = 6.0;

/// One way to write a processor's label.
type Form = Vec<TextPiece>;

pub(super) fn draw(
    item: &mut Item,
    view: &ViewedFrame,
    placement: &CardLayout,
    mut footer: Rect,
    label: usize,
    active_bit: Option<usize>,
) {
    let size = (footer.height * TEXT_SHARE).clamp(SMALLEST_LABEL_TEXT, view.em(LARGEST_LABEL_TEXT));
    let keys = view.memory().block(label);

    let has_master = view.largest_load() == view.key_count() && view.memory().holds(Register::Rank);
    if placement.holds_blocks && !has_master {
        draw_gauge(item, view, footer, keys.len());
        footer.y += 1.0;

        if can_loads_vary(view.frame.run) && footer.width > NARROWEST_FOOTER_WITH_COUNT_EMS * size {
            draw_count(item, &mut footer, keys.len(), size);
        }
    }

    let mut forms = label_forms(view, label, active_bit);
    let is_pivot = |&key: &Key| tint_on_card(view, label, key) == Tint::Pivot;
    if !placement.holds_blocks && keys.first().is_some_and(is_pivot) {
        forms.insert(0, plain(&format!("P{label} {}", view.say(words::PIVOT))));
    }
    draw_first_readable(item, footer, &forms, size);
}

/// Compare-splits leave every block the size that it had.
fn can_loads_vary(run: &Run) -> bool {
    run.steps
        .iter()
        .all(|step| step.comparators().next().is_none())
}

fn draw_gauge(item: &mut Item, view: &ViewedFrame, footer: Rect, load: usize) {
    let width = footer.width - 2.0 * GAUGE_MARGIN;
    let height = (footer.height / FOOTER_HEIGHT_PER_GAUGE).min(THICKEST_GAUGE);
    let track = rect(footer.x + GAUGE_MARGIN, footer.y - 1.0, width, height);
    item.rect(track, GAUGE_RADIUS).fill(SUNKEN);

    let filled = Rect {
        width: track.width * load as f64 / view.largest_load() as f64,
        ..track
    };
    item.rect(filled, GAUGE_RADIUS).fill(BLOCK);
}

/// Takes its room off the right of `footer`.
fn draw_count(item: &mut Item, footer: &mut Rect, load: usize, size: f64) {
    let text = load.to_string();
    let space = footer.cut_right(text_width(&text, size) + COUNT_PADDING);
    let at = space.at(1.0, 0.5) - point(COUNT_MARGIN, 0.0);

    item.text(at, text, size, BLOCK).bold().end();
}

/// If none is readable, the last is drawn as small as it must be.
fn draw_first_readable(item: &mut Item, footer: Rect, forms: &[Form], full_size: f64) {
    let size_of = |form: &Form| {
        let ems: f64 = form
            .iter()
            .map(|TextPiece(text, _)| mono_width(text, 1.0))
            .sum();
        full_size.min((footer.width - LABEL_PADDING) / ems)
    };
    let smallest = (SHRUNKEN_LABEL_SHARE * full_size).max(SMALLEST_LABEL_TEXT);
    let readable = forms.iter().find(|form| size_of(form) >= smallest);

    if let Some(form) = readable.or(forms.last()) {
        item.text_in_pieces(footer.centre(), form.clone(), size_of(form), INK_2)
            .mono();
    }
}

/// Ways to write a processor's label, the most informative first.
fn label_forms(view: &ViewedFrame, label: usize, active_bit: Option<usize>) -> Vec<Form> {
    let run = view.frame.run;
    let position = run.position_of(label);
    let is_relabelled = !run.order.iter().copied().eq(0..run.order.len());

    let name = plain(&format!("P{label}"));
    let named = |rest: Form| [name.clone(), plain(" "), rest].concat();
    let bits = |number: usize| binary(number, run.topology.dimension(), active_bit);

    let mut forms = match run.topology.kind {
        _ if view.processors() == 1 => vec![],
        Kind::Hypercube if is_relabelled => {
            let spelt_out = format!(" {} {position}", view.say(words::POSITION));
            let long = [bits(label), plain(&spelt_out)].concat();
            let short = [bits(label), plain(&format!("·{position}"))].concat();
            vec![named(long.clone()), long, short, bits(label)]
        }
        Kind::Hypercube if view.processors() <= MOST_NAMED_CUBE_NODES => {
            vec![named(bits(label)), bits(label)]
        }
        Kind::Hypercube => vec![bits(label)],
        Kind::Mesh if run.hints.has_wires => vec![named(bits(position))],
        _ if label == 0 && run.uses(Register::Request) => {
            vec![named(plain(view.say(words::MASTER)))]
        }
        _ => vec![],
    };
    forms.push(name);
    forms
}

fn plain(text: &str) -> Form {
    vec![TextPiece::plain(text)]
}

pub(super) fn binary(number: usize, digits: usize, active_bit: Option<usize>) -> Form {
    let digit = |bit: usize| {
        let accent = if active_bit == Some(bit) {
            Accent::Active
        } else {
            Accent::None
        };
        TextPiece((number >> bit & 1).to_string(), accent)
    };
    (0..digits).rev().map(digit).collect()
}
