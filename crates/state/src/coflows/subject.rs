//! A schedule on the explorer's page, with all that its chart is drawn from.

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_common::Named;
use lockstep_present::saved::coflow_link::Versus;
use lockstep_present::saved::saved_view::ChartSide;
use lockstep_present::scene::schedule::Encoding;
use lockstep_present::scene::schedule::look::Wishes;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::report::{method_row_with, stage_chain};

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
                is_from_a_file: file_name.is_some() && explored.given_stages.is_empty(),
                name: name_of(explored, file_name, lang),
                side,
                explored: explored.clone(),
                encoding: Shared::new(encoding),
                selection: None,
            });
        }
        subjects
    }

    /// As short as it can be said, and as a study's charts have it.
    fn id(&self) -> &str {
        let settings = &self.explored.settings;
        let is_as_named = !self.is_from_a_file
            && self.explored.given_stages.is_empty()
            && settings.stages() == Ok(settings.method.stages());
        if is_as_named {
            settings.method.id()
        } else {
            &self.name
        }
    }

    /// Beside a chain of stages it is one too, which shows the stage that differs.
    pub fn brief_name(&self, all: &[Subject]) -> String {
        let settings = &self.explored.settings;
        let is_beside_a_chain = all
            .iter()
            .any(|other| !other.explored.given_stages.is_empty());
        match settings.stages() {
            Ok(stages) if is_beside_a_chain && self.explored.given_stages.is_empty() => {
                stage_chain(stages, settings.method)
            }
            _ => self.id().into(),
        }
    }

    /// For the names of files, as in `paper-vs-online`.
    pub fn ids(subjects: &[Subject]) -> String {
        Vec::from_iter(subjects.iter().map(Subject::id)).join("-vs-")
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

/// A file is all of a schedule, or one of its stages.
fn name_of(explored: &Explored, file_name: Option<String>, lang: Lang) -> String {
    match (file_name, explored.given_stages.first()) {
        (Some(name), None) => name,
        (name, stage) => {
            let files = Vec::from_iter(stage.copied().zip(name));
            method_row_with(&explored.settings, &files, lang).1
        }
    }
}
