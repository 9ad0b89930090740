//! Ranking indices by a number.

/// The indices below `count` by ascending `key`, with ties to the first.
pub(crate) fn ascending(count: usize, key: impl Fn(usize) -> f64) -> Vec<u32> {
    let mut keyed: Vec<(f64, u32)> = (0..count).map(|index| (key(index), index as u32)).collect();
    keyed.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// The index of the largest value, with ties to the first.
pub(crate) fn first_largest(values: &[f64]) -> usize {
    let mut largest = 0;
    for index in 0..values.len() {
        if values[index] > values[largest] {
            largest = index;
        }
    }
    largest
}

/// Where each number is in `permutation`.
pub(crate) fn places_in(permutation: &[u32]) -> Vec<u32> {
    let mut places = vec![0; permutation.len()];
    for (place, &number) in permutation.iter().enumerate() {
        places[number as usize] = place as u32;
    }
    places
}
