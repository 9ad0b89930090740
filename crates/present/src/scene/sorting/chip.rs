//! Draws a key: a chip with its value, or a bar where that cannot be read.

use lockstep_sorting::keys::Key;

use super::key_look::KeyLooks;
use super::sizes::{HAIRLINE, SMALLEST_TEXT};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point, Rect, point, rect};
use crate::scene::mark::{Dash, Mark, Shape};
use crate::scene::token::{
    ACT, ERROR, INK, INK_3, KEY_SHADES, LINK, NODE_EDGE, ON_KEY_HIGH, ON_KEY_LOW, STAGE, SUNKEN,
    Token,
};
use crate::scene::{Item, Layer, Scene, Target};

const CORNER_RADIUS: f64 = 5.0;

/// Labels up to this wide share one text size. Only a wider one shrinks by itself.
const COMMON_LABEL_EMS: f64 = 2.0;

pub(super) const SMALLER_SHADE: Token = KEY_SHADES[1];
pub(super) const LARGER_SHADE: Token = KEY_SHADES[6];
/// How many of the shades, from the first, take the ink for low keys.
const LOW_SHADES: usize = 4;

/// The triangle in a chip's corner that says on which side of the pivot it is.
const SHORTEST_CHIP_WITH_TRIANGLE: f64 = 14.0;
const SMALLEST_TRIANGLE: f64 = 4.0;
const LARGEST_TRIANGLE: f64 = 9.0;
const TRIANGLE_MARGIN: f64 = 2.0;

pub(super) const SHORTEST_BAR: f64 = 3.0;
/// A bar narrower than this has no room for corners or a hairline.
const NARROWEST_OUTLINED_BAR: f64 = 4.0;
const BAR_WIDTH_PER_RADIUS: f64 = 8.0;
const LARGEST_BAR_RADIUS: f64 = 3.0;

/// Outlines thin as a chip narrows.
const WIDTH_PER_HEAVY_OUTLINE: f64 = 7.0;
const WIDTH_PER_LIGHT_OUTLINE: f64 = 14.0;
const THINNEST_HEAVY_OUTLINE: f64 = 1.5;
const THICKEST_HEAVY_OUTLINE: f64 = 3.5;
const GHOST_OUTLINE: f64 = 1.2;
const NARROWEST_DASHED_GHOST: f64 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tint {
    /// Shaded by the key's place in the sorted order.
    Rank,
    Smaller,
    Larger,
    Pivot,
    /// Unfilled and dashed: a write that lost, or a copy about to be dropped.
    Ghost,
    /// The same in the colour of an error: a key that a wrong program has lost.
    Missing,
}

impl Tint {
    pub(super) fn of_side(is_larger: bool) -> Tint {
        if is_larger {
            Tint::Larger
        } else {
            Tint::Smaller
        }
    }

    /// The fill, and the text on it.
    pub(super) fn colours(self, looks: &KeyLooks, key: Key) -> (Token, Token) {
        let fill = match self {
            Tint::Pivot => return (STAGE, INK),
            Tint::Ghost => return (STAGE, INK_3),
            Tint::Missing => return (STAGE, ERROR),
            _ if key.is_padding() => return (SUNKEN, INK_3),
            Tint::Rank => looks.shade(key),
            Tint::Smaller => SMALLER_SHADE,
            Tint::Larger => LARGER_SHADE,
        };
        (fill, ink_on(fill))
    }
}

/// The colour of text on one of the keys' shades.
pub(super) fn ink_on(shade: Token) -> Token {
    if KEY_SHADES[..LOW_SHADES].contains(&shade) {
        ON_KEY_LOW
    } else {
        ON_KEY_HIGH
    }
}

#[derive(Clone, Copy)]
enum Identity {
    Original,
    StillCopy,
    /// Animation tells it from the original by this name.
    MovingCopy(&'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Chip {
    key: Key,
    tint: Tint,
    identity: Identity,
    is_active: bool,
    top_radius: f64,
    bottom_radius: f64,
}

impl Chip {
    pub(super) fn of(key: Key) -> Chip {
        Chip {
            key,
            tint: Tint::Rank,
            identity: Identity::Original,
            is_active: false,
            top_radius: CORNER_RADIUS,
            bottom_radius: CORNER_RADIUS,
        }
    }

    pub(super) fn copy_of(key: Key) -> Chip {
        Chip {
            identity: Identity::StillCopy,
            ..Chip::of(key)
        }
    }

    /// A copy that moves from step to step.
    pub(super) fn moving_copy(self, name: &'static str) -> Chip {
        Chip {
            identity: Identity::MovingCopy(name),
            ..self
        }
    }

    pub(super) fn tinted(self, tint: Tint) -> Chip {
        Chip { tint, ..self }
    }

    pub(super) fn active_if(self, is_active: bool) -> Chip {
        Chip { is_active, ..self }
    }

    /// With the corners of the card that it fills, but square where it meets a footer.
    pub(super) fn in_card(self, radius: f64, has_footer: bool) -> Chip {
        Chip {
            top_radius: radius,
            bottom_radius: if has_footer { 0.0 } else { radius },
            ..self
        }
    }

    pub(super) fn is_ghost(self) -> bool {
        self.tint == Tint::Ghost
    }

    /// None if its value could not be read in `cell`, so that it is a bar.
    pub(super) fn text_size(self, view: &ViewedFrame, cell: Rect) -> Option<f64> {
        let common_ems = view.looks.widest.min(COMMON_LABEL_EMS);
        let ems = view.looks.ems(self.key).max(common_ems);
        let size = KeyLooks::text_size(ems, cell.size());

        // A thumbnail loses its words anyway.
        (size >= SMALLEST_TEXT || view.is_thumbnail()).then_some(size)
    }

    pub(super) fn draw<'s>(
        self,
        scene: &'s mut Scene,
        view: &ViewedFrame,
        cell: Rect,
    ) -> &'s mut Item {
        let Some(size) = self.text_size(view, cell) else {
            return self.draw_bar(scene, view, cell);
        };
        let (fill, ink) = self.tint.colours(&view.looks, self.key);
        let item = self.new_item(scene, view, cell.centre());

        let body = Rect::around(ORIGIN, cell.size());
        let shape = Shape::Rect {
            rect: body,
            top_radius: self.top_radius.min(cell.height / 2.0),
            bottom_radius: self.bottom_radius.min(cell.height / 2.0),
        };
        let mark = item.add(shape).fill(fill);
        self.outline(mark, view, cell.width);

        item.text_in_pieces(ORIGIN, view.looks.label(self.key), size, ink)
            .bold();

        let has_side = matches!(self.tint, Tint::Smaller | Tint::Larger);
        if has_side && cell.height > SHORTEST_CHIP_WITH_TRIANGLE {
            let beside_label = (cell.width - view.looks.ems(self.key) * size) / 2.0;
            self.draw_triangle(item, body, beside_label, ink);
        }
        item
    }

    /// It points up on a larger key, and down on a smaller one.
    fn draw_triangle(self, item: &mut Item, body: Rect, room: f64, ink: Token) {
        let length = (room - 1.0).clamp(SMALLEST_TRIANGLE, LARGEST_TRIANGLE);
        let from_corner = 0.5 * length + TRIANGLE_MARGIN;
        let centre = body.at(0.0, 0.0) + point(from_corner, from_corner);

        let up = if self.tint == Tint::Larger { 1.0 } else { -1.0 };
        let tip = centre - point(0.0, up * length / 2.0);
        item.arrowhead(centre, tip, length, ink);
    }

    /// A bar that stands on the bottom of `cell`, as high as the key's value.
    pub(super) fn draw_bar<'s>(
        self,
        scene: &'s mut Scene,
        view: &ViewedFrame,
        cell: Rect,
    ) -> &'s mut Item {
        let shortest = cell.height.min(SHORTEST_BAR);
        let height = (cell.height * view.looks.height(self.key)).max(shortest);
        let top = cell.height / 2.0 - height;
        let bar = rect(-cell.width / 2.0, top, cell.width, height);

        let (fill, _) = self.tint.colours(&view.looks, self.key);
        let item = self.new_item(scene, view, cell.centre());
        item.tooltip = Some(view.looks.name(self.key));

        let needs_outline = self.is_singled_out(view)
            || matches!(self.tint, Tint::Pivot | Tint::Ghost | Tint::Missing);
        if cell.width < NARROWEST_OUTLINED_BAR && !needs_outline {
            item.rect(bar, 0.0).fill(fill);
        } else {
            let radius = (cell.width / BAR_WIDTH_PER_RADIUS).min(LARGEST_BAR_RADIUS);
            let mark = item.rect(bar, radius).fill(fill);
            self.outline(mark, view, cell.width);
        }
        item
    }

    fn is_followed(self, view: &ViewedFrame) -> bool {
        view.followed == Some(self.key.id)
    }

    fn is_singled_out(self, view: &ViewedFrame) -> bool {
        self.is_active || self.is_followed(view) || view.is_blamed(self.key)
    }

    fn new_item<'s>(self, scene: &'s mut Scene, view: &ViewedFrame, at: Point) -> &'s mut Item {
        // A layer up, so that its neighbours do not cover its heavy outline.
        let layer = if self.is_singled_out(view) {
            Layer::Outlines
        } else {
            Layer::Keys
        };
        let target = match self.identity {
            Identity::Original => Target::Key(self.key),
            Identity::StillCopy | Identity::MovingCopy(_) => Target::Copy(self.key),
        };

        let item = scene.on(layer);
        item.at = at;
        item.id = match self.identity {
            Identity::Original => Some(("key", self.key.index())),
            Identity::StillCopy => None,
            Identity::MovingCopy(name) => Some((name, self.key.index())),
        };
        item.target = (!self.key.is_padding()).then_some(target);
        item
    }

    fn outline(self, mark: &mut Mark, view: &ViewedFrame, chip_width: f64) {
        let light = chip_width / WIDTH_PER_LIGHT_OUTLINE;
        let heavy = chip_width / WIDTH_PER_HEAVY_OUTLINE;
        let heavy = heavy.clamp(THINNEST_HEAVY_OUTLINE, THICKEST_HEAVY_OUTLINE);

        match self.tint {
            _ if self.is_followed(view) => mark.stroke(ACT, heavy + 1.0).dash(Dash::Dotted),
            _ if view.is_blamed(self.key) => mark.stroke(ERROR, heavy + 1.0),
            _ if self.is_active => mark.stroke(ACT, heavy),
            Tint::Missing => mark
                .stroke(ERROR, THINNEST_HEAVY_OUTLINE)
                .dash(Dash::Dashed),
            Tint::Pivot => mark.stroke(INK, heavy),
            Tint::Ghost => mark
                .stroke(LINK, light.min(GHOST_OUTLINE))
                .dashed_if(chip_width > NARROWEST_DASHED_GHOST),
            _ => mark.stroke(NODE_EDGE, light.min(HAIRLINE)),
        };
    }
}
