//! The 0-1 principle: a fixed sequence of compare-splits that sorts all inputs of zeros and ones
//! sorts every input.

use crate::run::Run;

/// `run` has one key on each processor, and made the compare-splits that it makes on any keys. So
/// they are read off it once, and tried on the bits of a number. Returns the first input that
/// they leave unsorted.
pub(super) fn unsorted_input(run: &Run) -> Option<Vec<i32>> {
    let wires = run.topology.processors;
    let on_wires = |(low, high)| {
        (
            1_u32 << run.position_of(low),
            1_u32 << run.position_of(high),
        )
    };
    let steps = run.steps.iter();
    let comparators: Vec<_> = steps
        .flat_map(|step| step.comparators())
        .map(on_wires)
        .collect();

    let sorts = |input: u32| {
        let output = comparators.iter().fold(input, |bits, &(low, high)| {
            let is_inverted = bits & (low | high) == low;
            if is_inverted {
                bits ^ (low | high)
            } else {
                bits
            }
        });
        let zeros = wires as u32 - input.count_ones();
        output == (1 << wires) - (1 << zeros)
    };
    let input = (0..1 << wires).find(|&input| !sorts(input))?;
    Some((0..wires).map(|wire| (input >> wire & 1) as i32).collect())
}

#[cfg(test)]
mod tests {
    use lockstep_common::Random;

    use super::*;
    use crate::language::Source;
    use crate::request::SortRequest;

    /// Random comparators on a mesh, so that labels are not positions.
    fn random_network(random: &mut Random) -> SortRequest {
        let mut text = String::from("machine mesh\norder snake\n");
        for _ in 0..4 + random.below(30) {
            let low = random.below(3);
            let high = low + 1 + random.below(3 - low);
            text += &format!("if id = label_at({low}) then compare_split_min(label_at({high}))\n");
            text += &format!("if id = label_at({high}) then compare_split_max(label_at({low}))\n");
        }
        SortRequest::new(Source::read(&text).unwrap())
    }

    #[test]
    fn the_bits_fail_on_the_same_first_input_as_real_runs_do() {
        let mut random = Random::new(1, 0);
        let mut sorting_networks = 0;

        for _ in 0..60 {
            let mut request = random_network(&mut random);
            let mut run_on = |keys: Vec<i32>| {
                request.settings.keys = Some(keys);
                request.record().unwrap()
            };

            let found = unsorted_input(&run_on(vec![4, 3, 2, 1]));
            let mut inputs =
                (0..16).map(|bits| (0..4).map(|wire| bits >> wire & 1).collect::<Vec<_>>());
            assert_eq!(
                found,
                inputs.find(|keys| !run_on(keys.clone()).has_sorted())
            );
            sorting_networks += usize::from(found.is_none());
        }
        assert!((5..55).contains(&sorting_networks));
    }
}
