//! `#/practice/…`: the next step is hidden and asked about, and then shown.

use lockstep_coflow::choice::Weights;
use lockstep_coflow::settings::Setting as CoflowSetting;
use lockstep_common::Named;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::scene::Picked;
use lockstep_present::teaching::question::Question;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::settings::{Setting, Settings};

const ANSWERS: &str = "answers";
const QUESTION: &str = "question";
/// Of an exercise done by hand.
pub(super) const ROUNDS: &str = "rounds";
const SKIPPED: &str = "-";

/// The parameters that say how far one is in an exercise, and not which exercise it is.
pub const ATTEMPT_PARAMETERS: [&str; 3] = [ANSWERS, QUESTION, ROUNDS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// By its place among the question's choices.
    Chosen(usize),
    Skipped,
}

impl Answer {
    pub fn is_right(self, question: &Question) -> bool {
        match self {
            Answer::Chosen(place) => question.choices[place].is_right,
            Answer::Skipped => false,
        }
    }

    fn read(text: &str, question: &Question) -> Option<Self> {
        if text == SKIPPED {
            return Some(Answer::Skipped);
        }
        let place = text.parse().ok()?;
        (place < question.choices.len()).then_some(Answer::Chosen(place))
    }

    fn text(&self) -> String {
        match self {
            Answer::Chosen(place) => place.to_string(),
            Answer::Skipped => SKIPPED.into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    current: usize,
    /// One for each question so far.
    answers: Vec<Answer>,
}

impl Attempt {
    /// As far as a link's answers fit the questions.
    pub fn read(parameters: &Parameters, questions: &[Question]) -> Self {
        let texts = parameters.get(ANSWERS).unwrap_or_default().split(',');
        let answers: Vec<_> = texts
            .zip(questions)
            .map_while(|(text, question)| Answer::read(text, question))
            .collect();

        let stated = parameters.get(QUESTION).and_then(|text| text.parse().ok());
        let last_answered = answers.len().saturating_sub(1);
        let has_gone_on = stated == Some(answers.len());
        let current = if has_gone_on {
            answers.len()
        } else {
            last_answered
        };
        Self { current, answers }
    }

    pub fn added_to(&self, parameters: Parameters) -> Parameters {
        let texts: Vec<_> = self.answers.iter().map(Answer::text).collect();
        parameters
            .with(ANSWERS, (!texts.is_empty()).then(|| texts.join(",")))
            .with_index(QUESTION, self.current)
    }

    /// The question on screen, or one past the last for the summary.
    pub fn current(&self) -> usize {
        self.current
    }

    /// None while the question on screen is open.
    pub fn given(&self) -> Option<Answer> {
        self.answers.get(self.current).copied()
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn answered(&self) -> usize {
        self.answers.len()
    }

    pub fn score(&self, questions: &[Question]) -> usize {
        let answers = self.answers.iter().zip(questions);
        answers
            .filter(|(answer, question)| answer.is_right(question))
            .count()
    }

    /// Only the first answer to a question counts.
    pub fn answer(&mut self, answer: Answer) {
        if self.given().is_none() {
            self.answers.push(answer);
        }
    }

    /// Skips an open question, or leaves an answered one for the next, and the last for the summary.
    pub fn go_on(&mut self, question_count: usize) {
        match self.given() {
            None if self.current < question_count => self.answer(Answer::Skipped),
            None => {}
            Some(_) => self.current += 1,
        }
    }
}

/// The choice that a click in the figure makes. A click on a key also names its processor.
pub fn choice_picked(
    question: &Question,
    walkthrough: &Walkthrough,
    picked: Picked,
) -> Option<usize> {
    let holder = match (walkthrough, picked) {
        (Walkthrough::Sort(_, run), Picked::Key(id)) => {
            let memory = run.frame(question.step).before;
            let holds_it = |&label: &usize| memory.block(label).iter().any(|key| key.id == id);
            (0..run.order.len()).find(holds_it).map(Picked::Processor)
        }
        _ => None,
    };

    let is_named = |own: Picked| own == picked || Some(own) == holder;
    question
        .choices
        .iter()
        .position(|choice| choice.picked.is_some_and(is_named))
}

/// The run's seed also picks its questions. Both halves have the same name and default for it.
pub fn seed_in(parameters: &Parameters) -> u64 {
    let stated = parameters
        .get(Setting::Seed.id())
        .and_then(|seed| seed.parse().ok());
    stated.unwrap_or(Settings::default().seed)
}

/// The same algorithm and size with the next seed: other keys, or other weights and so another
/// order.
pub fn another_exercise(parameters: &Parameters, walkthrough: &Walkthrough) -> Parameters {
    let weights = CoflowSetting::Weights.id();
    let of_this_input = [
        Setting::Keys,
        Setting::N,
        Setting::Preset,
        Setting::Seed,
        Setting::Winners,
        Setting::Pivots,
        Setting::Threshold,
    ];
    let mut next = parameters
        .clone()
        .without(&of_this_input.map(Setting::id))
        .without(&[weights]);

    match walkthrough {
        Walkthrough::Sort(_, run) => {
            next.push(Setting::Preset.id(), Preset::Random.id());
            next.push(Setting::N.id(), run.input.len());
        }
        Walkthrough::Schedule(_) => next.push(weights, Weights::Random.id()),
    }
    next.push(Setting::Seed.id(), seed_in(parameters).wrapping_add(1));
    next
}

#[cfg(test)]
mod tests {
    use lockstep_present::saved::route::{AlgorithmPath, Topic};
    use lockstep_present::text::Lang;

    use super::*;
    use crate::shared::Shared;
    use crate::teaching::loader::Loader;
    use crate::teaching::loader::tests::loaded;

    fn bitonic(parameters: &Parameters) -> Shared<Walkthrough> {
        let topic = Topic::Sort(AlgorithmPath::Absent);
        loaded(&mut Loader::open([(&topic, parameters)])).remove(0)
    }

    #[test]
    fn only_a_first_answer_scores_and_the_summary_comes_last() {
        let questions = &bitonic(&Parameters::default()).questions(1, Lang::En)[..2];
        let right = |nth: usize| {
            Answer::Chosen(
                questions[nth]
                    .choices
                    .iter()
                    .position(|choice| choice.is_right)
                    .unwrap(),
            )
        };
        let mut attempt = Attempt::default();

        attempt.answer(right(0));
        attempt.go_on(2);
        attempt.go_on(2);
        attempt.answer(right(1));
        assert_eq!(attempt.given(), Some(Answer::Skipped));
        attempt.go_on(2);
        attempt.go_on(2);

        assert_eq!((attempt.current(), attempt.given()), (2, None));
        assert_eq!((attempt.score(questions), attempt.answered()), (1, 2));
    }

    #[test]
    fn an_attempt_survives_its_link_and_a_forged_one_stops_where_it_goes_wrong() {
        let questions = &bitonic(&Parameters::default()).questions(1, Lang::En)[..3];
        let mut attempt = Attempt::default();
        attempt.answer(Answer::Chosen(1));
        for _ in 0..6 {
            let parameters = attempt.added_to(Parameters::default());
            assert_eq!(Attempt::read(&parameters, questions), attempt);
            attempt.go_on(questions.len());
        }

        let forged = Attempt::read(&Parameters::parse("answers=0,99,0&question=7"), questions);
        assert_eq!((forged.answered(), forged.current()), (1, 0));
    }

    #[test]
    fn another_exercise_keeps_the_size_and_the_machine() {
        let parameters = Parameters::parse("keys=4,3,2,1&p=2&seed=7");
        let next = another_exercise(&parameters, &bitonic(&parameters));

        assert_eq!(next, Parameters::parse("p=2&preset=random&n=4&seed=8"));
    }
}
