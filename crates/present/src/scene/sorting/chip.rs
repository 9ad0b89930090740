//! Draws a key: a chip with its value, or a bar where that cannot be read.

use super::key_look::{KeyLooks, SMALLEST_TEXT};
use super::prelude::*;

/// A bar narrower than this has no room for corners or a hairline.
const NARROWEST_OUTLINED_BAR: f64 = 4.0;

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
            _ if key.is_padding() => return (SUNKEN, INK_3),
            Tint::Rank => looks.shade(key),
            Tint::Smaller => KEY_SHADES[1],
            Tint::Larger => KEY_SHADES[6],
        };
        (
            fill,
            if KEY_SHADES[..4].contains(&fill) {
                ON_KEY_LOW
            } else {
                ON_KEY_HIGH
            },
        )
    }
}

#[derive(Clone, Copy)]
pub(super) enum Identity {
    Original,
    StillCopy,
    /// Animation tells it from the original by this name.
    MovingCopy(&'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Chip {
    pub key: Key,
    pub tint: Tint,
    pub identity: Identity,
    pub active: bool,
    pub radii: (f64, f64),
}

impl Chip {
    pub(super) fn of(key: Key) -> Chip {
        Chip {
            key,
            tint: Tint::Rank,
            identity: Identity::Original,
            active: false,
            radii: (5.0, 5.0),
        }
    }

    pub(super) fn copy_of(key: Key) -> Chip {
        Chip {
            identity: Identity::StillCopy,
            ..Chip::of(key)
        }
    }

    /// A copy that moves from step to step.
    pub(super) fn named(key: Key, name: &'static str) -> Chip {
        Chip {
            identity: Identity::MovingCopy(name),
            ..Chip::of(key)
        }
    }

    pub(super) fn tinted(self, tint: Tint) -> Chip {
        Chip { tint, ..self }
    }

    pub(super) fn active_if(self, active: bool) -> Chip {
        Chip { active, ..self }
    }

    /// None if its value could not be read in `cell`, so that it is a bar.
    pub(super) fn text_size(self, view: &View, cell: Rect) -> Option<f64> {
        let size = KeyLooks::text_size(
            view.looks.ems(self.key).max(view.looks.widest.min(2.0)),
            cell.size(),
        );
        (size >= SMALLEST_TEXT || view.density == Density::Thumbnail).then_some(size)
    }

    pub(super) fn draw<'s>(self, scene: &'s mut Scene, view: &View, cell: Rect) -> &'s mut Item {
        let Some(size) = self.text_size(view, cell) else {
            return self.draw_bar(scene, view, cell);
        };
        let (body, (fill, ink)) = (
            Rect::around(ORIGIN, cell.size()),
            self.tint.colours(&view.looks, self.key),
        );
        let item = self.item(scene, view, cell.centre());
        let [top_radius, bottom_radius] =
            [self.radii.0, self.radii.1].map(|radius| radius.min(cell.height / 2.0));
        self.outline(
            item.add(Shape::Rect {
                rect: body,
                top_radius,
                bottom_radius,
            })
            .fill(fill),
            view,
            cell.width,
        );
        item.runs(ORIGIN, view.looks.label(self.key), size, ink)
            .bold();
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
    pub(super) fn draw_bar<'s>(
        self,
        scene: &'s mut Scene,
        view: &View,
        cell: Rect,
    ) -> &'s mut Item {
        let height = (cell.height * view.looks.height(self.key)).max(cell.height.min(3.0));
        let (fill, _) = self.tint.colours(&view.looks, self.key);
        let item = self.item(scene, view, cell.centre());
        let bar = rect(
            -cell.width / 2.0,
            cell.height / 2.0 - height,
            cell.width,
            height,
        );
        let is_marked = self.is_singled_out(view) || matches!(self.tint, Tint::Pivot | Tint::Ghost);
        if cell.width < NARROWEST_OUTLINED_BAR && !is_marked {
            item.rect(bar, 0.0).fill(fill);
        } else {
            self.outline(
                item.rect(bar, (cell.width / 8.0).min(3.0)).fill(fill),
                view,
                cell.width,
            );
        }
        item.tooltip = Some(view.looks.name(self.key));
        item
    }

    fn is_singled_out(self, view: &View) -> bool {
        self.active || view.followed == Some(self.key.id)
    }

    fn item<'s>(self, scene: &'s mut Scene, view: &View, at: Point) -> &'s mut Item {
        let item = scene.on(if self.is_singled_out(view) {
            Layer::Outlines
        } else {
            Layer::Keys
        });
        let (name, target) = match self.identity {
            Identity::Original => (Some("key"), Target::Key(self.key)),
            Identity::StillCopy => (None, Target::Copy(self.key)),
            Identity::MovingCopy(name) => (Some(name), Target::Copy(self.key)),
        };
        (item.at, item.id) = (at, name.map(|name| (name, self.key.index())));
        item.target = (!self.key.is_padding()).then_some(target);
        item
    }

    fn outline(self, mark: &mut Mark, view: &View, width: f64) {
        let heavy = (width / 7.0).clamp(1.5, 3.5);
        match self.tint {
            _ if view.followed == Some(self.key.id) => {
                mark.stroke(ACT, heavy + 1.0).dash(Dash::Dotted)
            }
            _ if self.active => mark.stroke(ACT, heavy),
            Tint::Pivot => mark.stroke(INK, heavy),
            Tint::Ghost => mark
                .stroke(LINK, (width / 14.0).min(1.2))
                .dashed_if(width > 14.0),
            _ => mark.stroke(NODE_EDGE, (width / 14.0).min(0.7)),
        };
    }
}
