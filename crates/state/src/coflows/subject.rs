//! A schedule on the explorer's page, with all that its chart is drawn from.

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_common::Named;
use lockstep_present::saved::coflow_link::Versus;
use lockstep_present::saved::saved_view::ChartSide;
use lockstep_present::scene::schedule::Encoding;
use lockstep_present::scene::schedule::look::Wishes;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::report::method_row;

use crate::shared::Shared;

#[derive(Clone, PartialEq)]
pub struct Subject {
    pub name: String,
    pub side: ChartSide,
    /// Whether it is someone's circuits file, and no method of ours.
    pub is_from_a_file: bool,
    pub explored: Shared<Explored>,
    pub encoding: Shared<Encoding>,
    pub selection: Option<Shared<Selection>>,
}

impl Subject {
    /// The schedule and then its rival, if `schedules` has one, with nothing selected.
    pub fn for_each(
        schedules: &[Shared<Explored>],
        versus: Option<&Versus>,
        wishes: Wishes,
        lang: Lang,
    ) -> Vec<Subject> {
        let all: Vec<&Explored> = schedules.iter().map(|explored| &**explored).collect();
        let encodings = Encoding::for_each(&all, wishes);

        let mut subjects = Vec::new();
        for ((explored, encoding), &side) in schedules.iter().zip(encodings).zip(ChartSide::ALL) {
            let file_name = match versus {
                Some(Versus::File(name)) if side == ChartSide::Right => Some(name.clone()),
                _ => None,
            };
            subjects.push(Subject {
                is_from_a_file: file_name.is_some(),
                name: file_name.unwrap_or_else(|| method_row(&explored.settings, lang).1),
                side,
                explored: explored.clone(),
                encoding: Shared::new(encoding),
                selection: None,
            });
        }
        subjects
    }

    /// With the coflow of that label selected, if there is one.
    pub fn selecting(&self, label: Option<&str>) -> Subject {
        let timeline = &self.explored.timeline;
        let coflow = label.and_then(|label| timeline.coflow_labelled(label));
        Subject {
            selection: coflow.map(|coflow| Shared::new(Selection::of(timeline, coflow))),
            ..self.clone()
        }
    }
}
