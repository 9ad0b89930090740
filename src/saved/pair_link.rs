//! `#/cost` and `#/compare`: two algorithms with the same keys, as in `a=sample&b=radix&b.base=2&preset=skewed`.

use super::link::Link;
use crate::catalogue;
use crate::sorting::refusal::Refusal;
use crate::sorting::request::SortRequest;

pub(crate) const SIDES: [&str; 2] = ["a", "b"];

/// The two requests differ only in their algorithm and its options.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair(pub [SortRequest; 2]);

impl Default for Pair {
    fn default() -> Self {
        Pair(["bitonic-hypercube", "bitonic-mesh"].map(|id| SortRequest::new(&catalogue::known(id).program)))
    }
}

impl Pair {
    pub(crate) fn read(link: &Link) -> (Pair, Vec<Refusal>) {
        let (mut pair, mut parameters) = (Pair::default(), link.parameters.clone());
        // An option means nothing until its algorithm is known.
        parameters.sort_by_key(|(name, _)| !SIDES.contains(&name.as_str()));
        let ignored = parameters.iter().filter_map(|(name, text)| pair.set(name, text).err()).collect();
        (pair, ignored)
    }

    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let (prefix, option) = name.split_once('.').unwrap_or((name, ""));
        let Some(side) = SIDES.iter().position(|side| *side == prefix) else {
            let shared = |request: &mut SortRequest| request.set(&crate::sorting::program::Program::PLAIN, name, text);
            return self.0.iter_mut().try_for_each(shared);
        };
        let request = &mut self.0[side];
        if option.is_empty() {
            *request = request.for_program(&catalogue::find(text)?.program);
        } else {
            let mut changed = request.clone();
            changed.set(&catalogue::known(&request.algorithm).program, option, text)?;
            request.options = changed.options;
        }
        Ok(())
    }

    pub(crate) fn link(&self, path: &str) -> Link {
        let mut link = Link::new(path, vec![]);
        for (side, request) in SIDES.into_iter().zip(&self.0) {
            link = link.with(side, Some(&request.algorithm));
            let pairs = request.pairs(&catalogue::known(&request.algorithm).program);
            let (own, shared): (Vec<_>, Vec<_>) =
                pairs.into_iter().partition(|(name, _)| !request.options.get(name).is_empty());
            link.parameters.extend(own.into_iter().map(|(name, value)| (format!("{side}.{name}"), value)));
            link.parameters.extend(shared.into_iter().filter(|_| side == SIDES[1]));
        }
        link
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_keeps_its_own_options() {
        let fragment = "#/compare?a=quicksort&b=quicksort&b.pivot=random&preset=sorted&n=9&tc=2";
        let (pair, ignored) = Pair::read(&Link::parse(fragment));
        assert_eq!(pair.0.each_ref().map(|request| request.options.get("pivot")), ["first", "random"]);
        assert_eq!((pair.link("compare").fragment().as_str(), ignored), (fragment, vec![]));
    }
}
