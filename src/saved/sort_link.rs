//! `#/sort/ALGORITHM`: a request, and a place in its run.

use super::link::Link;
use crate::catalogue;
use crate::sorting::presets::Preset;
use crate::sorting::program::Program;
use crate::sorting::refusal::Refusal;
use crate::sorting::request::{SortRequest, choose, whole};
use crate::sorting::run::Beat;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SortLink {
    pub request: SortRequest,
    pub step: usize,
    pub beat: Beat,
    /// The input place of the key being followed.
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
}

impl SortLink {
    /// The nearest valid state, and why anything was left out of it.
    pub(crate) fn read(link: &Link) -> (SortLink, Vec<Refusal>) {
        let id = link.path.split_once('/').map_or(catalogue::FIRST_CHOICE, |(_, id)| id);
        let (program, mut ignored) = (&catalogue::known(id).program, Vec::from_iter(catalogue::find(id).err()));
        let mut state =
            SortLink { request: SortRequest::new(program), step: 0, beat: Beat::Keep, followed: None, inspected: None };
        for (name, text) in &link.parameters {
            ignored.extend(state.set(program, name, text).err());
        }
        if state.request.preset == Preset::Example && state.request.n.is_some_and(|n| n != program.example.len()) {
            state.request.preset = Preset::Random;
        }
        ignored.extend(make_runnable(&mut state.request, program));
        (state, ignored)
    }

    fn set(&mut self, program: &Program, name: &str, text: &str) -> Result<(), Refusal> {
        let index = || whole(name, text, 0, u64::from(u32::MAX));
        match name {
            "step" => self.step = index()? as usize,
            "follow" => self.followed = Some(index()? as u32),
            "inspect" => self.inspected = Some(index()? as usize),
            "beat" => {
                let by_number = ["0", "1", "2"].iter().position(|number| *number == text);
                self.beat = Beat::ALL[by_number.map_or_else(|| choose(name, text, &Beat::ALL.map(Beat::id)), Ok)?];
            }
            _ => self.request.set(program, name, text)?,
        }
        Ok(())
    }

    pub(crate) fn link(&self) -> Link {
        let program = &catalogue::known(&self.request.algorithm).program;
        Link::new(format!("sort/{}", program.id), self.request.pairs(program))
            .with("step", (self.step > 0).then_some(self.step))
            .with("beat", (self.beat != Beat::Keep).then_some(self.beat.id()))
            .with("follow", self.followed)
            .with("inspect", self.inspected)
    }
}

/// Takes back each setting that the program refuses, and returns the refusals.
pub(crate) fn make_runnable(request: &mut SortRequest, program: &Program) -> Vec<Refusal> {
    let mut refusals = Vec::new();
    while let Err(refusal) = request.setup(program, true) {
        match refusal {
            Refusal::ImpossibleProcessors { .. } if request.p.is_some() => request.p = None,
            Refusal::BitsNeedPowerOfTwoBuckets { .. } => request.options = SortRequest::new(program).options,
            _ if request.keys.is_some() || request.n.is_some() => {
                (request.keys, request.n, request.preset) = (None, None, Preset::Example)
            }
            _ => break,
        }
        refusals.push(refusal);
    }
    refusals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_survives_its_link() {
        let fragment = "#/sort/bitonic-mesh?keys=10,20,5,-9&p=4&seed=3&ts=2.5&order=snake&step=2&beat=send&follow=1";
        let (state, ignored) = SortLink::read(&Link::parse(fragment));
        assert_eq!((state.link().fragment().as_str(), ignored), (fragment, vec![]));
    }

    #[test]
    fn a_bad_link_keeps_what_is_valid_and_lists_the_rest() {
        let (state, ignored) = SortLink::read(&Link::parse("#/sort/bitonic-mesh?keys=3,1,2&p=6&order=sna&ste"));
        assert_eq!((state.link().fragment().as_str(), ignored.len()), ("#/sort/bitonic-mesh?keys=3,1,2", 3));
    }
}
