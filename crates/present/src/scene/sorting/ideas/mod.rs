//! The figures that show why a sort works. Each ends with that reason in a sentence.
//!
//! They are drawn at desk density, and enlarged as a whole where there is room.

pub(super) mod decision_tree;
pub(super) mod envelopes;
mod group_colour;
pub(super) mod mesh_wires;
pub(super) mod mirrors;
pub(super) mod scatter;
pub(super) mod snake;
pub(super) mod sub_blocks;
