//! A question about a step that has not been shown yet.

use crate::scene::Picked;
use crate::text::spans::Marked;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub step: usize,
    pub prompt: Marked,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// The click in the figure that gives this answer.
    pub picked: Option<Picked>,
    pub is_right: bool,
}

impl Question {
    /// None unless there is a way to be right and a way to be wrong.
    pub(super) fn new(
        step: usize,
        prompt: String,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Option<Question> {
        let choices: Vec<_> = choices.into_iter().collect();
        let can_be_right = choices.iter().any(|choice| choice.is_right);
        let can_be_wrong = choices.iter().any(|choice| !choice.is_right);

        (can_be_right && can_be_wrong).then_some(Question {
            step,
            prompt: Marked(prompt),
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
