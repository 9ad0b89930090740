//! A counting sort of circuits by a small key.

pub(crate) struct Groups {
    /// Where each group starts in `members`, and then where the last one ends.
    pub bounds: Vec<u32>,
    pub members: Vec<u32>,
}

impl Groups {
    /// `key` is below `keys`. Each group keeps the order of `circuits`.
    pub(crate) fn new(
        keys: usize,
        circuits: impl Iterator<Item = u32> + Clone,
        key: impl Fn(usize) -> usize,
    ) -> Groups {
        let mut bounds = vec![0_u32; keys + 1];
        for circuit in circuits.clone() {
            bounds[key(circuit as usize) + 1] += 1;
        }
        for group in 0..keys {
            bounds[group + 1] += bounds[group];
        }

        let mut next_place = bounds.clone();
        let mut members = vec![0; bounds[keys] as usize];
        for circuit in circuits {
            let place = &mut next_place[key(circuit as usize)];
            members[*place as usize] = circuit;
            *place += 1;
        }
        Groups { bounds, members }
    }

    pub(crate) fn group(&self, key: usize) -> &[u32] {
        &self.members[self.bounds[key] as usize..self.bounds[key + 1] as usize]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.bounds
            .windows(2)
            .map(|ends| &self.members[ends[0] as usize..ends[1] as usize])
    }
}
