//! The sizes that several figures share.

/// In a figure narrower than this, labels are shortened and margins are thinner.
pub(super) const NARROW_FIGURE: f64 = 450.0;

/// A key whose label would be smaller than this is drawn as a bar.
pub(super) const SMALLEST_TEXT: f64 = 8.5;

/// For the direction in which a rectangle is not meant to be limited.
pub(super) const AMPLE: f64 = 999.0;

/// The corners of the wash behind the columns that a step is working on.
pub(super) const HIGHLIGHT_RADIUS: f64 = 6.0;

/// The outline of a key, or of a swatch, that nothing singles out.
pub(super) const HAIRLINE: f64 = 0.7;

/// The text size of the labels down the side of many thin rows, and the height that each needs.
pub(super) const LANE_LABEL_TEXT: f64 = 10.5;
pub(super) const LANE_LABEL_ROOM: f64 = 12.0;
