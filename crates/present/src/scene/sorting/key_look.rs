//! Each key's label, shade and height, the same in every figure.

use std::cell::RefCell;
use std::rc::Rc;

use lockstep_sorting::keys::Key;
use lockstep_sorting::run::Run;

use crate::scene::geometry::{Point, point};
use crate::scene::mark::{Accent, SUFFIX_SCALE, TextPiece, text_width};
use crate::scene::token::{KEY_SHADES, SUNKEN, Token};
use crate::text::sorting::wording::{key_value, twin_letters};

/// The shares of a chip's width and height that its label fills: at ease, and at a pinch.
const EASY_FILL: Point = point(0.76, 0.66);
const TIGHT_FILL: Point = point(0.9, 0.86);

/// The text sizes that are legible at a desk, and from the back of a hall.
const DESK_TEXT: f64 = 12.0;
const HALL_TEXT: f64 = 24.0;
const LARGEST_TEXT: f64 = 40.0;

/// A shorter label is sized as if it were this wide.
const NARROWEST_LABEL_EMS: f64 = 0.9;

pub(super) struct KeyLooks {
    input: Vec<Key>,
    are_bits: bool,
    by_id: Vec<Look>,
    padding: Look,
    least: f64,
    greatest: f64,
    /// The width of the widest label, in ems.
    pub widest: f64,
}

#[derive(Clone)]
struct Look {
    shade: Token,
    label: Vec<TextPiece>,
    name: Rc<str>,
    ems: f64,
}

impl Look {
    /// `twin` says which of several equal keys it is.
    fn new(value: String, twin: Option<usize>, shade: Token) -> Look {
        let mut ems = text_width(&value, 1.0);
        let mut name = value.clone();
        let mut label = vec![TextPiece::plain(value)];

        if let Some(nth) = twin {
            let letters = twin_letters(nth);
            ems += text_width(&letters, SUFFIX_SCALE);
            name += &letters;
            label.push(TextPiece(letters, Accent::Suffix));
        }

        Look {
            shade,
            label,
            name: name.into(),
            ems,
        }
    }
}

pub(super) fn shade_of_bit(is_one: bool) -> Token {
    KEY_SHADES[usize::from(is_one) * (KEY_SHADES.len() - 1)]
}

thread_local! {
    /// Every figure of every step of a run asks for the same looks.
    static LATEST: RefCell<Option<Rc<KeyLooks>>> = RefCell::default();
}

impl KeyLooks {
    pub(super) fn of(run: &Run) -> Rc<KeyLooks> {
        let input = &run.input;
        let are_bits = run.is_on_zeros_and_ones();
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|looks| looks.input != *input || looks.are_bits != are_bits);
            latest
                .get_or_insert_with(|| KeyLooks::new(input, are_bits).into())
                .clone()
        })
    }

    /// Zeros and ones are the lightest and the darkest, and are not told apart.
    fn new(input: &[Key], are_bits: bool) -> KeyLooks {
        let mut sorted = input.to_vec();
        sorted.sort_by_key(|key| key.value);

        let padding = Look::new("∞".into(), None, SUNKEN);
        let mut by_id = vec![padding.clone(); input.len()];
        let mut smaller_keys = 0;
        for twins in sorted.chunk_by(|a, b| a.value == b.value) {
            // A shade follows a key's rank, not its value, and equal keys share one.
            let shade = match are_bits {
                true => shade_of_bit(twins[0].value == 1),
                false => KEY_SHADES[KEY_SHADES.len() * smaller_keys / input.len()],
            };
            for (nth, &key) in twins.iter().enumerate() {
                let twin = (twins.len() > 1 && !are_bits).then_some(nth);
                by_id[key.index()] = Look::new(key_value(key), twin, shade);
            }
            smaller_keys += twins.len();
        }

        let widest = by_id.iter().map(|look| look.ems).fold(0.0, f64::max);
        KeyLooks {
            input: input.to_vec(),
            are_bits,
            by_id,
            padding,
            least: sorted.first().map_or(0.0, |key| f64::from(key.value)),
            greatest: sorted.last().map_or(0.0, |key| f64::from(key.value)),
            widest,
        }
    }

    fn look(&self, key: Key) -> &Look {
        self.by_id.get(key.index()).unwrap_or(&self.padding)
    }

    pub(super) fn label(&self, key: Key) -> Vec<TextPiece> {
        self.look(key).label.clone()
    }

    pub(super) fn name(&self, key: Key) -> Rc<str> {
        self.look(key).name.clone()
    }

    pub(super) fn ems(&self, key: Key) -> f64 {
        self.look(key).ems
    }

    pub(super) fn shade(&self, key: Key) -> Token {
        self.look(key).shade
    }

    /// The height of a key's bar, from 0 to 1.
    pub(super) fn height(&self, key: Key) -> f64 {
        // Bars rise from zero, unless a key is negative.
        let floor = self.least.min(0.0);
        let tallest = (self.greatest - floor).max(1.0);

        // Padding is greater than the greatest key.
        ((f64::from(key.value) - floor) / tallest).min(1.0)
    }

    /// Where a value lies between the least key and one past the greatest, from 0 to 1.
    pub(super) fn across(&self, value: f64) -> f64 {
        (value - self.least) / (self.greatest - self.least + 1.0)
    }

    /// The text size at which a label `ems` wide fits a chip.
    pub(super) fn text_size(ems: f64, chip: Point) -> f64 {
        let ems = ems.max(NARROWEST_LABEL_EMS);
        let filling = |fill: Point| (chip.y * fill.y).min(chip.x * fill.x / ems);
        let easy = filling(EASY_FILL);
        let tight = filling(TIGHT_FILL);

        // It gives up its margins to stay legible: at a desk, or from the back of a hall.
        let legible = if tight >= HALL_TEXT {
            HALL_TEXT
        } else {
            DESK_TEXT
        };
        easy.max(tight.min(legible)).min(LARGEST_TEXT)
    }
}
