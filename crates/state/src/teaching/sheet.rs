//! `#/print/…`: a run as a handout of its steps, or as a worksheet or a trace table with its answers.

use std::ops::Range;

use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::settings::Setting;
use lockstep_common::Named;
use lockstep_common::setting::OneOf;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::{Route, Topic};
use lockstep_present::teaching::walkthrough::Walkthrough;
use strum::{IntoStaticStr, VariantArray};

use super::practice::another_exercise;

/// A long run is printed in parts of this many steps.
const STEPS_IN_A_PART: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SheetKind {
    Handout,
    Worksheet,
    /// A trace table to fill in.
    Table,
}

#[derive(Clone, PartialEq)]
pub struct Sheets {
    pub topic: Topic,
    /// Those of the run itself.
    pub parameters: Parameters,
    pub kind: SheetKind,
    /// A step of the handout's part that is shown.
    pub from: usize,
}

impl Sheets {
    pub fn open(topic: &Topic, parameters: &Parameters) -> (Sheets, Vec<Refusal>) {
        let mut parameters = parameters.clone();
        let mut ignored = Vec::new();
        let from = parameters.take_index("from", &mut ignored);
        let kind = parameters.take_as("sheet", OneOf(SheetKind::ALL), &mut ignored);

        let sheets = Sheets {
            topic: topic.clone(),
            parameters,
            kind: kind.unwrap_or(SheetKind::Handout),
            from,
        };
        (sheets, ignored)
    }

    pub fn link(&self) -> Link {
        let kind = (self.kind != SheetKind::Handout).then_some(self.kind.id());
        let parameters = self
            .parameters
            .clone()
            .with("sheet", kind)
            .with_index("from", self.from);
        Link::new(Route::Print(self.topic.clone()), parameters)
    }

    /// An input for each question of a worksheet after the first, so that no figure shows the
    /// answer to another's question.
    pub fn further_inputs(&self, walkthrough: &Walkthrough, questions: usize) -> Vec<Parameters> {
        const SIZE_NOISE: f64 = 0.4;

        let next = |parameters: &Parameters| Some(another_exercise(parameters, walkthrough));
        let inputs = std::iter::successors(next(&self.parameters), next);
        // Other weights alone would leave many of a scheduler's decisions as they were.
        let noise = matches!(walkthrough, Walkthrough::Schedule(_)).then_some(SIZE_NOISE);
        let inputs = inputs.map(|input| input.with(Setting::Jitter.id(), noise));
        inputs.take(questions.saturating_sub(1)).collect()
    }

    /// The steps of each part of a handout.
    pub fn parts(last_step: usize) -> Vec<Range<usize>> {
        let end = last_step + 1;
        let starts = (0..end).step_by(STEPS_IN_A_PART);
        starts
            .map(|start| start..end.min(start + STEPS_IN_A_PART))
            .collect()
    }

    pub fn shown_part(&self, last_step: usize) -> Range<usize> {
        Self::parts(last_step).swap_remove(self.from.min(last_step) / STEPS_IN_A_PART)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handout_shows_the_part_that_has_its_step_or_else_the_last() {
        let part = |query| {
            Sheets::open(&Topic::Scheduler, &Parameters::parse(query))
                .0
                .shown_part(130)
        };

        assert_eq!(
            ["", "from=61", "from=999"].map(part),
            [0..60, 60..120, 120..131]
        );
    }
}
