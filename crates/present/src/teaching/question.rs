//! A question about a step that has not been shown yet.

use crate::scene::Picked;
use crate::text::questions::Wording;
use crate::text::spans::Marked;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub step: usize,
    /// Tells the questions that are put in the same way.
    pub kind: &'static str,
    /// The name of the processor, key or flow that it is about.
    pub subject: String,
    /// Marks that subject in the figure.
    pub focus: Option<Picked>,
    pub prompt: Marked,
    pub explanation: Marked,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// The click in the figure that gives this answer.
    pub picked: Option<Picked>,
    pub is_right: bool,
    /// What there is to say to one who wrongly gives it.
    pub remark: Option<String>,
}

impl Choice {
    pub(super) fn new(label: String, picked: Option<Picked>, is_right: bool) -> Self {
        Self {
            label,
            picked,
            is_right,
            remark: None,
        }
    }
}

impl Question {
    /// None unless there is a way to be right and a way to be wrong.
    pub(super) fn new(
        step: usize,
        kind: &'static str,
        wording: Wording,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Option<Question> {
        let choices: Vec<_> = choices.into_iter().collect();
        let can_be_right = choices.iter().any(|choice| choice.is_right);
        let can_be_wrong = choices.iter().any(|choice| !choice.is_right);

        (can_be_right && can_be_wrong).then_some(Question {
            step,
            kind,
            subject: Marked(wording.subject).plain(),
            focus: None,
            prompt: Marked(wording.question),
            explanation: Marked(wording.explanation),
            choices,
        })
    }

    pub fn right_answers(&self) -> Vec<String> {
        self.choices
            .iter()
            .filter(|choice| choice.is_right)
            .map(|choice| choice.label.clone())
            .collect()
    }
}
