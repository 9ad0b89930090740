//! Sorting indices by a number.

/// The indices below `count` by ascending `key`, with ties to the first.
pub(crate) fn ascending(count: usize, key: impl Fn(usize) -> f64) -> Vec<u32> {
    let mut keyed: Vec<(f64, u32)> = (0..count).map(|index| (key(index), index as u32)).collect();
    keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
    keyed.into_iter().map(|(_, index)| index).collect()
}
