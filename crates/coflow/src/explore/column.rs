//! A vector of plain numbers that crosses from a worker to the page as raw bytes.

use std::mem;
use std::ops::Deref;

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column<T>(pub Vec<T>);

/// A column of any type, so that a large one can travel in a buffer of its own and be copied once
/// on each side.
pub trait RawColumn {
    /// Shows `send` the bytes, and leaves the column empty.
    fn drain(&mut self, send: &mut dyn FnMut(&[u8]));

    /// Makes room for this many bytes, for the caller to fill.
    fn room_for(&mut self, bytes: usize) -> &mut [u8];
}

impl<T: Pod> RawColumn for Column<T> {
    fn drain(&mut self, send: &mut dyn FnMut(&[u8])) {
        let values = mem::take(&mut self.0);
        send(bytemuck::cast_slice(&values));
    }

    fn room_for(&mut self, bytes: usize) -> &mut [u8] {
        self.0 = bytemuck::zeroed_vec(bytes / size_of::<T>());
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl<T> Deref for Column<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Pod> Column<T> {
    /// Each value at its entry in `places`. It frees `values`, so that the next column can use
    /// their memory.
    pub(super) fn rearranged(values: Vec<T>, places: &[u32]) -> Self {
        let mut column = bytemuck::zeroed_vec(values.len());
        for (value, &place) in values.into_iter().zip(places) {
            column[place as usize] = value;
        }
        Column(column)
    }
}

impl<T: Pod> Serialize for Column<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(&self.0))
    }
}

impl<'de, T: Pod> Deserialize<'de> for Column<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        Ok(Column(bytemuck::pod_collect_to_vec(bytes)))
    }
}
