//! Small coflow instances that each make one point, by running the same trace in two ways.

use crate::saved::coflow_link::CoflowLink;
use crate::saved::link::Link;
use crate::text::Phrase;
use crate::text::page::explain::*;

pub(crate) struct Example {
    pub id: &'static str,
    pub name: Phrase,
    pub note: Phrase,
    /// As in a link.
    parameters: &'static str,
    /// The setting to try both ways, and its two values: the slower first.
    pub contrast: (&'static str, [&'static str; 2]),
}

pub(crate) static EXAMPLES: [Example; 4] = [
    Example {
        id: "three-stages",
        name: THREE_STAGES,
        note: THREE_STAGES_NOTE,
        parameters: "sample=three-coflows",
        contrast: ("dispatch", ["greedy", "reserve"]),
    },
    Example {
        id: "all-stop",
        name: ALL_STOP,
        note: ALL_STOP_NOTE,
        parameters: "rates=10&trace=coflow,src,dst,size\nA,1,1,400\nA,2,2,40\nA,2,3,40\nA,3,2,40\nA,3,3,40\nB,2,2,60\nB,3,3,60",
        contrast: ("dispatch", ["bvn", "greedy"]),
    },
    Example {
        id: "delta",
        name: DELTA_MATTERS,
        note: DELTA_MATTERS_NOTE,
        parameters: "rates=10,50&trace=coflow,src,dst,size\nA,1,1,10\nA,1,2,10\nA,1,3,10\nA,1,4,10",
        contrast: ("assign", ["load-only", "prefix"]),
    },
    Example {
        id: "inversion",
        name: INVERSION,
        note: INVERSION_NOTE,
        parameters: "rates=10&trace=coflow,src,dst,size,weight\nU,1,1,60,10\nU,1,2,40,10\nB,2,2,900,1",
        contrast: ("dispatch", ["greedy", "reserve"]),
    },
];

impl Example {
    /// With the first of its two ways.
    pub(crate) fn state(&self) -> CoflowLink {
        let (mut state, (name, values)) = (CoflowLink::default(), self.contrast);
        state.apply(&Link::parse(&format!("?{}&{name}={}", self.parameters, values[0])).parameters);
        state
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::coflow::choice::Method;
    use crate::coflow::samples::Sample;
    use crate::job::explored::Explored;
    use crate::job::schedule::{Settings, Source};
    use crate::job::story::Story;
    use crate::saved::coflow_link::TraceChoice;
    use crate::scene::geometry::point;
    use crate::scene::schedule::explain;
    use crate::text::Lang;
    use crate::text::coflow::story::sentence;

    #[test]
    fn each_contrast_makes_its_point() {
        let costs = EXAMPLES[1..].iter().map(|example| {
            example.contrast.1.map(|value| {
                let mut state = example.state();
                state.set(example.contrast.0, value).unwrap();
                let TraceChoice::Text(text) = state.trace else { panic!("{} has no trace of its own", example.id) };
                Explored::of(&Source::File(text.into()), state.settings).unwrap().report().unwrap().weighted_completion
            })
        });
        let costs: Vec<_> = costs.collect();
        assert!(costs.iter().all(|[slow, fast]| *slow > 1.15 * fast), "{costs:?}");
        // U ends at 14 + 12 ms, or else after B's 98 ms.
        assert_eq!(costs[2], [10.0 * 110.0 + 98.0, 10.0 * 26.0 + 124.0]);
    }

    #[test]
    fn every_method_tells_each_of_its_circuits_in_both_languages() {
        for &method in Method::ALL {
            let explored = Explored::of(
                &Source::Sample(Sample::Classroom),
                Settings { method, effort: 0.01, ..Settings::default() },
            );
            let story = Story::of(Rc::new(explored.unwrap())).unwrap();
            assert!(story.decided_at.iter().all(|&step| step < story.last_step()), "{method:?}");
            for step in 0..=story.last_step() {
                assert_ne!(sentence(&story, step, Lang::En), sentence(&story, step, Lang::Es));
                assert!(explain::draw(&story, step, 1.0, Lang::En, point(900.0, 600.0)).items.len() > 8);
            }
        }
    }
}
