//! How a key is drawn, the same in every figure: a chip with its value, or a bar where that cannot be read.

use super::prelude::*;
use crate::text::sorting::wording::{key_value, twin_letters};

pub(super) const SMALLEST_TEXT: f64 = 8.5;

pub(super) struct KeyLooks {
    /// By id: the shade, and which of several equal keys it is.
    by_id: Vec<(usize, Option<usize>)>,
    low: f64,
    high: f64,
    /// The width of the widest label, in ems.
    pub widest: f64,
}

impl KeyLooks {
    pub(super) fn of(input: &[Key]) -> KeyLooks {
        let mut sorted = input.to_vec();
        sorted.sort_by_key(|key| key.value);
        let (mut by_id, mut smaller) = (vec![(0, None); input.len()], 0);
        for twins in sorted.chunk_by(|a, b| a.value == b.value) {
            for (nth, key) in twins.iter().enumerate() {
                by_id[key.index()] = (8 * smaller / input.len(), (twins.len() > 1).then_some(nth));
            }
            smaller += twins.len();
        }
        let [low, high] = [sorted.first(), sorted.last()].map(|key| key.map_or(0.0, |key| f64::from(key.value)));
        let mut looks = KeyLooks { by_id, low, high, widest: 0.0 };
        looks.widest = input.iter().map(|&key| looks.ems(key)).fold(0.0, f64::max);
        looks
    }

    pub(super) fn label(&self, key: Key) -> Vec<Run> {
        let twin = self.by_id.get(key.index()).and_then(|look| look.1);
        [Run::plain(key_value(key))].into_iter().chain(twin.map(|nth| Run(twin_letters(nth), Accent::Suffix))).collect()
    }

    pub(super) fn name(&self, key: Key) -> String {
        self.label(key).into_iter().map(|run| run.0).collect()
    }

    pub(super) fn ems(&self, key: Key) -> f64 {
        let size = |accent| if accent == Accent::Suffix { SUFFIX_SCALE } else { 1.0 };
        self.label(key).iter().map(|Run(text, accent)| text_width(text, size(*accent))).sum()
    }

    pub(super) fn shade(&self, key: Key) -> Token {
        self.by_id.get(key.index()).map_or(SUNKEN, |look| KEY_SHADES[look.0])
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
        fitting(0.66, 0.76).max(tight.min(if tight >= 24.0 { 24.0 } else { 12.0 })).min(40.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tint {
    Rank,
    Smaller,
    Larger,
    Pivot,
    /// Unfilled and dashed: a write that lost, or a copy about to be dropped.
    Ghost,
}

impl Tint {
    pub(super) fn of_side(is_larger: bool) -> Tint {
        if is_larger { Tint::Larger } else { Tint::Smaller }
    }

    /// The fill, and the text on it.
    pub(super) fn colours(self, looks: &KeyLooks, key: Key) -> (Token, Token) {
        let fill = match self {
            Tint::Pivot => return (STAGE, INK),
            Tint::Ghost => return (STAGE, INK_3),
            _ if key.is_padding() => return (SUNKEN, INK_3),
            Tint::Rank => looks.shade(key),
            Tint::Smaller => KEY_SHADES[1],
            Tint::Larger => KEY_SHADES[6],
        };
        (fill, if KEY_SHADES[..4].contains(&fill) { ON_KEY_LOW } else { ON_KEY_HIGH })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Chip {
    pub key: Key,
    pub tint: Tint,
    /// Copies are told apart by a name of their own, or not animated at all.
    pub copy: Option<Option<crate::scene::Id>>,
    pub active: bool,
    pub radii: (f64, f64),
}

impl Chip {
    pub(super) fn of(key: Key) -> Chip {
        Chip { key, tint: Tint::Rank, copy: None, active: false, radii: (5.0, 5.0) }
    }

    pub(super) fn copy_of(key: Key) -> Chip {
        Chip { copy: Some(None), ..Chip::of(key) }
    }

    /// A copy that moves from step to step.
    pub(super) fn named(key: Key, name: &'static str) -> Chip {
        Chip { copy: Some(Some((name, key.index()))), ..Chip::of(key) }
    }

    pub(super) fn tinted(self, tint: Tint) -> Chip {
        Chip { tint, ..self }
    }

    pub(super) fn active_if(self, active: bool) -> Chip {
        Chip { active, ..self }
    }

    pub(super) fn draw<'s>(self, scene: &'s mut Scene, view: &View, cell: Rect) -> &'s mut Item {
        let size = KeyLooks::text_size(view.looks.ems(self.key).max(view.looks.widest.min(2.0)), cell.size());
        if size < SMALLEST_TEXT && view.density != Density::Thumbnail {
            return self.draw_bar(scene, view, cell);
        }
        let (body, (fill, ink)) = (Rect::around(ORIGIN, cell.size()), self.tint.colours(&view.looks, self.key));
        let item = self.item(scene, view, cell.centre());
        let [top_radius, bottom_radius] = [self.radii.0, self.radii.1].map(|radius| radius.min(cell.height / 2.0));
        self.outline(item.add(Shape::Rect { rect: body, top_radius, bottom_radius }).fill(fill), view, cell.width);
        item.runs(ORIGIN, view.looks.label(self.key), size, ink).bold();
        let spare = (cell.width - view.looks.ems(self.key) * size) / 2.0;
        if matches!(self.tint, Tint::Smaller | Tint::Larger) && cell.height > 14.0 {
            let side = (spare - 1.0).clamp(4.0, 9.0);
            let up = if self.tint == Tint::Larger { 1.0 } else { -1.0 };
            let centre = body.at(0.0, 0.0) + point(0.5 * side + 2.0, 0.5 * side + 2.0);
            item.arrowhead(centre, centre - point(0.0, up * side / 2.0), side, ink);
        }
        item
    }

    /// A bar that stands on the bottom of `cell`, as high as the key's value.
    pub(super) fn draw_bar<'s>(self, scene: &'s mut Scene, view: &View, cell: Rect) -> &'s mut Item {
        let height = (cell.height * view.looks.height(self.key)).max(cell.height.min(3.0));
        let (fill, _) = self.tint.colours(&view.looks, self.key);
        let item = self.item(scene, view, cell.centre());
        let bar = rect(-cell.width / 2.0, cell.height / 2.0 - height, cell.width, height);
        self.outline(item.rect(bar, (cell.width / 8.0).min(3.0)).fill(fill), view, cell.width);
        item.tooltip = Some(view.looks.name(self.key));
        item
    }

    fn item<'s>(self, scene: &'s mut Scene, view: &View, at: Point) -> &'s mut Item {
        let is_marked = self.active || view.followed == Some(self.key.id);
        let item = scene.on(if is_marked { Layer::Outlines } else { Layer::Keys });
        (item.at, item.id) = (at, self.copy.unwrap_or(Some(("key", self.key.index()))));
        let target = if self.copy.is_some() { Target::Copy(self.key) } else { Target::Key(self.key) };
        item.target = (!self.key.is_padding()).then_some(target);
        item
    }

    fn outline(self, mark: &mut Mark, view: &View, width: f64) {
        let heavy = (width / 7.0).clamp(1.5, 3.5);
        match self.tint {
            _ if view.followed == Some(self.key.id) => mark.stroke(ACT, heavy + 1.0).dash(Dash::Dotted),
            _ if self.active => mark.stroke(ACT, heavy),
            Tint::Pivot => mark.stroke(INK, heavy),
            Tint::Ghost => mark.stroke(LINK, (width / 14.0).min(1.2)).dashed_if(width > 14.0),
            _ => mark.stroke(NODE_EDGE, (width / 14.0).min(0.7)),
        };
    }
}
