//! Where each processor's card goes, and how large it can be.

use super::block::SPACED_CELL_SHARE;
use super::floor_plan::{FloorPlan, even_row_length};
use super::key_look::KeyLooks;
use super::sizes::{AMPLE, SMALLEST_TEXT};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Point, Rect, point};

const LARGEST_THUMBNAIL_CARD: f64 = 44.0;

/// A card for one key, with a footer.
const KEY_CARD: KeyRoom = KeyRoom {
    width_per_em: 30.0,
    padding: 20.0,
    least_width: 86.0,
    height: 80.0,
};
const SMALLEST_KEY_CARD_SCALE: f64 = 0.42;
const MOST_KEY_CARDS_WITH_FOOTERS: usize = 64;
const NARROW_KEY_CARD_SCALE: f64 = 0.65;
const NARROW_KEY_CARD_HEIGHT: f64 = 56.0;
const KEY_FOOTER_SHARE: f64 = 0.33;
const SHORTEST_FOOTER: f64 = 13.0;

/// A card for one key, without a footer.
const BARE_CARD: KeyRoom = KeyRoom {
    width_per_em: 17.0,
    padding: 8.0,
    least_width: 30.0,
    height: 28.0,
};
const WIDEST_BARE_CARD: f64 = 70.0;
const LARGEST_BARE_CARD_SCALE: f64 = 1.4;

/// A card for a block of keys in cells.
const BLOCK_CELL: KeyRoom = KeyRoom {
    width_per_em: 20.0,
    padding: 10.0,
    least_width: 36.0,
    height: 34.0,
};
const MOST_CELL_ROWS: usize = 12;
const BLOCK_PADDING: f64 = 10.0;
const NARROWEST_BLOCK_CARD: f64 = 76.0;
/// Its height over its width, at most.
const TALLEST_BLOCK_ASPECT: f64 = 1.15;
const BLOCK_FOOTER: f64 = 26.0;
const SHORTEST_BLOCK_FOOTER: f64 = 14.0;
const TALLEST_BLOCK_FOOTER: f64 = 24.0;
const LARGEST_BLOCK_SCALE: f64 = 1.1;
const FEW_BLOCKS: usize = 4;
const LARGEST_SCALE_OF_FEW_BLOCKS: f64 = 1.45;

/// A card for a block of keys as bars.
const WIDE_BAR_CARD: Point = point(2.0, 1.0);
const SQUAT_BAR_CARD: Point = point(1.3, 1.0);
const TALLEST_BAR_CARD: f64 = 170.0;
const SHORTEST_BAR_CARD_WITH_FOOTER: f64 = 22.0;
const BAR_FOOTER_SHARE: f64 = 0.3;
const SHORTEST_BAR_FOOTER: f64 = 11.0;
const TALLEST_BAR_FOOTER: f64 = 22.0;

/// A master, which holds the whole list.
const MASTER_FOOTER: f64 = 22.0;
const HEIGHT_PER_MASTER_FOOTER: f64 = 14.0;
const LONGEST_SHORT_LIST: usize = 16;
const SHORT_LIST_HEIGHT: f64 = 64.0;
const LONG_LIST_HEIGHT: f64 = 120.0;
const MASTER_HEIGHT_SHARE: f64 = 0.33;
const MASTER_WIDTH_PER_KEY: f64 = 70.0;
const NARROWEST_MASTER: f64 = 150.0;

/// Its workers.
const WORKER_ROOM: f64 = 50.0;
const WIDEST_WORKER: f64 = 110.0;
const WORKER_ROW_HEIGHT: f64 = 104.0;
const WORKERS_HEIGHT_SHARE: f64 = 0.72;
const WORKER_MARGIN_SHARE: Point = point(0.06, 0.14);

/// A card whose footer is no taller than this is too small for tags and payloads beside it.
const TALLEST_FOOTER_WITHOUT_TAGS: f64 = 12.0;

pub(super) struct CardLayout {
    /// By label.
    pub cards: Vec<Rect>,
    /// The height of the part of a card that shows its label; 0 when there is no room for it.
    pub footer: f64,
    pub holds_blocks: bool,
}

/// The room that one key is given, before it is scaled to fit.
struct KeyRoom {
    width_per_em: f64,
    padding: f64,
    least_width: f64,
    height: f64,
}

impl KeyRoom {
    /// Wide enough for every key of the run.
    fn size(&self, looks: &KeyLooks) -> Point {
        let width = looks.widest * self.width_per_em + self.padding;
        point(width.max(self.least_width), self.height)
    }
}

struct CardShape {
    size: Point,
    footer: f64,
}

impl CardLayout {
    pub(super) fn of_topology(view: &ViewedFrame, area: Rect) -> CardLayout {
        let holds_blocks = view.has_blocks();
        let plan = FloorPlan::of(view.frame.run.topology, area, holds_blocks);

        let shape = if holds_blocks {
            cell_card(view, &plan, area).unwrap_or_else(|| bar_card(&plan, area))
        } else if view.is_thumbnail() {
            thumbnail_card(&plan, area)
        } else {
            key_card(view, &plan, area).unwrap_or_else(|| bare_card(view, &plan, area))
        };

        CardLayout {
            cards: plan.cards(shape.size, area),
            footer: shape.footer,
            holds_blocks,
        }
    }

    pub(super) fn master_above_workers(view: &ViewedFrame, mut area: Rect) -> CardLayout {
        let footer = view
            .em(MASTER_FOOTER)
            .min(area.height / HEIGHT_PER_MASTER_FOOTER)
            .max(SHORTEST_FOOTER);

        let n = view.key_count();
        let list_height = if n > LONGEST_SHORT_LIST {
            LONG_LIST_HEIGHT
        } else {
            view.em(SHORT_LIST_HEIGHT)
        };
        let height = (list_height + footer).min(MASTER_HEIGHT_SHARE * area.height);
        let width = (n as f64 * view.em(MASTER_WIDTH_PER_KEY)).max(NARROWEST_MASTER);
        let master = area.cut_top(height).at_most(point(width, AMPLE));

        let mut cards = vec![master];
        cards.extend(worker_cards(view, area));

        CardLayout {
            cards,
            footer,
            holds_blocks: true,
        }
    }

    pub(super) fn centre(&self, label: usize) -> Point {
        self.cards[label].centre()
    }

    pub(super) fn has_footers(&self) -> bool {
        self.footer > 0.0
    }

    pub(super) fn has_room_for_tags(&self) -> bool {
        self.footer > TALLEST_FOOTER_WITHOUT_TAGS
    }

    /// Where a line from the centre of a card towards `other` leaves it.
    pub(super) fn edge(&self, label: usize, other: Point) -> Point {
        let card = self.cards[label];
        if self.has_footers() || self.holds_blocks {
            return card.edge_towards(other);
        }

        // A bare card is round, so the line leaves the ellipse inside it.
        let away = other - card.centre();
        let in_cards = point(away.x / card.width, away.y / card.height);
        let share = (0.5 / in_cards.length()).min(1.0);
        card.centre() + away * share
    }
}

fn thumbnail_card(plan: &FloorPlan, area: Rect) -> CardShape {
    let square = point(1.0, 1.0);
    let side = plan.fit(square, area).min(LARGEST_THUMBNAIL_CARD);

    CardShape {
        size: square * side,
        footer: 0.0,
    }
}

/// None if there is no room for footers.
fn key_card(view: &ViewedFrame, plan: &FloorPlan, area: Rect) -> Option<CardShape> {
    let full_size = KEY_CARD.size(&view.looks);
    let scale = plan.fit(full_size, area).min(view.em(1.0));
    let fits = scale >= SMALLEST_KEY_CARD_SCALE && view.processors() <= MOST_KEY_CARDS_WITH_FOOTERS;
    if !fits {
        return None;
    }

    // A narrow card is made taller, so that its key stays as large as its width allows.
    let mut size = full_size * scale;
    if scale < NARROW_KEY_CARD_SCALE && plan.is_one_row() {
        size.y = area.height.min(NARROW_KEY_CARD_HEIGHT);
    }

    let footer = (size.y * KEY_FOOTER_SHARE).max(SHORTEST_FOOTER);
    Some(CardShape { size, footer })
}

fn bare_card(view: &ViewedFrame, plan: &FloorPlan, area: Rect) -> CardShape {
    let mut full_size = BARE_CARD.size(&view.looks);
    full_size.x = full_size.x.min(WIDEST_BARE_CARD);
    let scale = plan.fit(full_size, area).min(LARGEST_BARE_CARD_SCALE);

    CardShape {
        size: full_size * scale,
        footer: 0.0,
    }
}

/// The arrangement of cells that shows the keys largest, or None if none can be read.
fn cell_card(view: &ViewedFrame, plan: &FloorPlan, area: Rect) -> Option<CardShape> {
    let capacity = view.card_capacity().max(2);
    let cell = BLOCK_CELL.size(&view.looks);
    let size_with = |rows: usize| {
        let width = capacity.div_ceil(rows) as f64 * cell.x + BLOCK_PADDING;
        let height = rows as f64 * cell.y + BLOCK_PADDING + BLOCK_FOOTER;
        point(width.max(NARROWEST_BLOCK_CARD), height)
    };
    let largest_scale = if view.processors() <= FEW_BLOCKS {
        view.em(LARGEST_SCALE_OF_FEW_BLOCKS)
    } else {
        view.em(LARGEST_BLOCK_SCALE)
    };

    // Reversed, so that the fewest rows win a tie.
    let sizes = (1..=capacity.min(MOST_CELL_ROWS)).rev().map(size_with);
    let (full_size, scale) = sizes
        .filter(|size| size.y <= TALLEST_BLOCK_ASPECT * size.x)
        .map(|size| (size, plan.fit(size, area).min(largest_scale)))
        .max_by(|(_, a), (_, b)| a.total_cmp(b))?;

    let chip = cell * (SPACED_CELL_SHARE * scale);
    let is_readable = KeyLooks::text_size(view.looks.widest, chip) >= SMALLEST_TEXT + 1.0;
    let footer = (BLOCK_FOOTER * scale).clamp(SHORTEST_BLOCK_FOOTER, view.em(TALLEST_BLOCK_FOOTER));

    is_readable.then_some(CardShape {
        size: full_size * scale,
        footer,
    })
}

/// Whichever of two shapes gives the bars more area.
fn bar_card(plan: &FloorPlan, area: Rect) -> CardShape {
    let fitted = |shape: Point| shape * plan.fit(shape, area).min(TALLEST_BAR_CARD);
    let wide = fitted(WIDE_BAR_CARD);
    let squat = fitted(SQUAT_BAR_CARD);
    let size = if wide.x * wide.y > squat.x * squat.y {
        wide
    } else {
        squat
    };

    let footer = if size.y >= SHORTEST_BAR_CARD_WITH_FOOTER {
        (size.y * BAR_FOOTER_SHARE).clamp(SHORTEST_BAR_FOOTER, TALLEST_BAR_FOOTER)
    } else {
        0.0
    };
    CardShape { size, footer }
}

/// In rows along the bottom of `area`.
fn worker_cards(view: &ViewedFrame, mut area: Rect) -> Vec<Rect> {
    let workers = view.processors() - 1;
    let fitting = (area.width / WORKER_ROOM) as usize;
    let per_row = even_row_length(workers, fitting.max(1));
    let rows = workers.div_ceil(per_row);

    let wanted_height = rows as f64 * view.em(WORKER_ROW_HEIGHT);
    let table = area.cut_bottom(wanted_height.min(WORKERS_HEIGHT_SHARE * area.height));

    let card = |index: usize| {
        let row = table.row(index / per_row, rows);
        let cell = row.column(index % per_row, per_row);
        let spaced = cell.inset(
            WORKER_MARGIN_SHARE.x * cell.width,
            WORKER_MARGIN_SHARE.y * cell.height,
        );
        spaced.at_most(point(view.em(WIDEST_WORKER), AMPLE))
    };
    (0..workers).map(card).collect()
}
