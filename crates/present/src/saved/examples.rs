//! Small coflow instances that each make one point, by running the same trace in two ways.

use lockstep_coflow::choice::{Assign, Dispatch};
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use strum::{IntoStaticStr, VariantArray};

use super::coflow_link::{CoflowLink, TraceChoice};
use crate::text::page::explain as words;
use crate::text::{Lang, Phrase, Worded};

const ALL_STOP_TRACE: &str = "coflow,src,dst,size
A,1,1,400
A,2,2,40
A,2,3,40
A,3,2,40
A,3,3,40
B,2,2,60
B,3,3,60";

const DELTA_TRACE: &str = "coflow,src,dst,size
A,1,1,10
A,1,2,10
A,1,3,10
A,1,4,10";

const INVERSION_TRACE: &str = "coflow,src,dst,size,weight
U,1,1,60,10
U,1,2,40,10
B,2,2,900,1";

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Example {
    ThreeStages,
    AllStop,
    Delta,
    Inversion,
}

/// One of the two ways in which an example is run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Assign(Assign),
    Dispatch(Dispatch),
}

impl Way {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Way::Assign(rule) => settings.assign = Some(rule),
            Way::Dispatch(rule) => settings.dispatch = Some(rule),
        }
    }

    /// Whether the settings use it, by a stage flag or through their method.
    pub fn is_in_use(self, settings: &Settings) -> bool {
        let mut changed = settings.clone();
        self.apply(&mut changed);
        changed.stages() == settings.stages()
    }
}

impl Worded for Way {
    fn words(&self, lang: Lang) -> String {
        match self {
            Way::Assign(rule) => rule.words(lang),
            Way::Dispatch(rule) => rule.words(lang),
        }
    }
}

impl Worded for Example {
    fn words(&self, lang: Lang) -> String {
        let name = match self {
            Example::ThreeStages => words::THREE_STAGES,
            Example::AllStop => words::ALL_STOP,
            Example::Delta => words::DELTA_MATTERS,
            Example::Inversion => words::INVERSION,
        };
        name.of(lang).into()
    }
}

impl Example {
    pub fn note(self) -> Phrase {
        match self {
            Example::ThreeStages => words::THREE_STAGES_NOTE,
            Example::AllStop => words::ALL_STOP_NOTE,
            Example::Delta => words::DELTA_MATTERS_NOTE,
            Example::Inversion => words::INVERSION_NOTE,
        }
    }

    /// The slower first.
    pub fn ways(self) -> [Way; 2] {
        match self {
            Example::ThreeStages | Example::Inversion => {
                [Dispatch::Greedy, Dispatch::Reserve].map(Way::Dispatch)
            }
            Example::AllStop => [Dispatch::Bvn, Dispatch::Greedy].map(Way::Dispatch),
            Example::Delta => [Assign::LoadOnly, Assign::Prefix].map(Way::Assign),
        }
    }

    /// With the first of its two ways.
    pub fn state(self) -> CoflowLink {
        let mut state = CoflowLink::default();
        let text = |text: &str| TraceChoice::Text(text.into());
        (state.trace, state.settings.rates) = match self {
            Example::ThreeStages => (
                TraceChoice::Sample(Sample::ThreeCoflows),
                state.settings.rates,
            ),
            Example::AllStop => (text(ALL_STOP_TRACE), vec![10.0]),
            Example::Delta => (text(DELTA_TRACE), vec![10.0, 50.0]),
            Example::Inversion => (text(INVERSION_TRACE), vec![10.0]),
        };
        self.ways()[0].apply(&mut state.settings);
        state
    }
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::job::source::Source;

    use super::*;
    use crate::testing::explored;

    fn costs(example: Example) -> [f64; 2] {
        example.ways().map(|way| {
            let CoflowLink {
                trace,
                mut settings,
                ..
            } = example.state();
            let TraceChoice::Text(text) = trace else {
                panic!("{example:?} has no trace of its own");
            };
            way.apply(&mut settings);

            let explored = explored(&Source::File(text.into()), settings);
            explored.report().unwrap().weighted_completion
        })
    }

    #[test]
    fn each_contrast_makes_its_point() {
        for example in [Example::AllStop, Example::Delta, Example::Inversion] {
            let [slow, fast] = costs(example);
            assert!(slow > 1.15 * fast, "{example:?}: {slow} against {fast}");
        }

        // U ends at 14 + 12 ms, or else after B's 98 ms.
        assert_eq!(
            costs(Example::Inversion),
            [10.0 * 110.0 + 98.0, 10.0 * 26.0 + 124.0]
        );
    }
}
