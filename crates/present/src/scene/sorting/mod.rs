//! The figures of a sorting run. Each is a function of a frame, and draws registers by role, never
//! by algorithm.
//!
//! Sizes are in pixels at desk density. A constant whose name ends in `_SHARE` is a fraction of
//! another length, and one that ends in `_EMS` is a multiple of the size of the text beside it.

mod adder;
mod array;
mod arrays;
mod bars;
mod blame;
mod block;
mod bucket_axis;
mod buckets;
mod card_footer;
mod card_keys;
mod card_tag;
mod cards;
mod cell_rows;
mod chip;
pub mod code;
mod comparators;
mod contest;
mod digits;
mod figure;
mod floor_plan;
mod grid;
mod history;
mod ideas;
mod key_look;
mod legend;
mod links;
mod machine;
mod merges;
mod number_line;
mod pen;
mod pills;
mod pivot_node;
mod pivot_tree;
mod placement;
mod routes;
mod shared_memory;
mod sizes;
mod sorting_network;
mod space_time;
mod task_tree;
pub mod trails;
mod tree_layout;
mod viewed_frame;
mod viewpoint;
mod waits;
mod writers;

pub use figure::Figure;
pub use viewpoint::{Density, Viewpoint};
