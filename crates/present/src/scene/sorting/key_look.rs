//! Each key's label, shade and height, the same in every figure.

use std::cell::RefCell;
use std::rc::Rc;

use super::prelude::*;
use crate::text::sorting::wording::{key_value, twin_letters};

pub(super) const SMALLEST_TEXT: f64 = 8.5;

pub(super) struct KeyLooks {
    input: Vec<Key>,
    by_id: Vec<Look>,
    padding: Look,
    low: f64,
    high: f64,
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
        let label: Vec<_> = [TextPiece::plain(value)]
            .into_iter()
            .chain(twin.map(|nth| TextPiece(twin_letters(nth), Accent::Suffix)))
            .collect();
        let size = |accent| {
            if accent == Accent::Suffix {
                SUFFIX_SCALE
            } else {
                1.0
            }
        };
        let ems = label
            .iter()
            .map(|TextPiece(text, accent)| text_width(text, size(*accent)))
            .sum();
        Look {
            shade,
            name: label
                .iter()
                .map(|run| &run.0[..])
                .collect::<String>()
                .into(),
            label,
            ems,
        }
    }
}

thread_local! {
    /// Every figure of every step of a run asks for the same looks.
    static LATEST: RefCell<Option<Rc<KeyLooks>>> = RefCell::default();
}

impl KeyLooks {
    pub(super) fn of(input: &[Key]) -> Rc<KeyLooks> {
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|looks| looks.input != input);
            latest
                .get_or_insert_with(|| KeyLooks::new(input).into())
                .clone()
        })
    }

    fn new(input: &[Key]) -> KeyLooks {
        let mut sorted = input.to_vec();
        sorted.sort_by_key(|key| key.value);
        let padding = Look::new("∞".into(), None, SUNKEN);
        let (mut by_id, mut smaller) = (vec![padding.clone(); input.len()], 0);
        for twins in sorted.chunk_by(|a, b| a.value == b.value) {
            let shade = KEY_SHADES[KEY_SHADES.len() * smaller / input.len()];
            for (nth, &key) in twins.iter().enumerate() {
                by_id[key.index()] =
                    Look::new(key_value(key), (twins.len() > 1).then_some(nth), shade);
            }
            smaller += twins.len();
        }
        let [low, high] =
            [sorted.first(), sorted.last()].map(|key| key.map_or(0.0, |key| f64::from(key.value)));
        let widest = by_id.iter().map(|look| look.ems).fold(0.0, f64::max);
        KeyLooks {
            input: input.to_vec(),
            by_id,
            padding,
            low,
            high,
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
        let floor = self.low.min(0.0);
        ((f64::from(key.value) - floor) / (self.high - floor).max(1.0)).min(1.0)
    }

    /// Where a value lies between the least key and one past the greatest, from 0 to 1.
    pub(super) fn across(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low + 1.0)
    }

    /// The text size at which a label `ems` wide fits a chip.
    pub(super) fn text_size(ems: f64, chip: Point) -> f64 {
        let fitting = |down: f64, across: f64| (chip.y * down).min(chip.x * across / ems.max(0.9));
        // It gives up its margins to stay legible: at a desk, or from the back of a hall.
        let tight = fitting(0.86, 0.9);
        fitting(0.66, 0.76)
            .max(tight.min(if tight >= 24.0 { 24.0 } else { 12.0 }))
            .min(40.0)
    }
}
