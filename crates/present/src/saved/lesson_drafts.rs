//! The lessons that the user has worked on, as they are kept in local storage.

use super::parameters::Parameters;

pub const LESSONS_KEY: &str = "lockstep.lessons";
pub const MOST_LESSON_DRAFTS: usize = 6;
const DRAFT: &str = "draft";

/// The first is "my lesson", and the others are those that it took the place of, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonDrafts(pub Vec<String>);

impl LessonDrafts {
    pub fn read(stored: &str) -> LessonDrafts {
        let parameters = Parameters::from_stored(stored);
        let drafts = parameters.iter().filter(|(name, _)| *name == DRAFT);
        LessonDrafts(drafts.map(|(_, text)| text.into()).collect())
    }

    pub fn stored(&self) -> String {
        Parameters::from_iter(self.0.iter().map(|text| (DRAFT, text))).to_stored()
    }

    pub fn current(&self) -> Option<&str> {
        self.0.first().map(String::as_str)
    }

    /// `edited` takes the place of `earlier`. If another tab has changed that meanwhile, both stay.
    pub fn revise(&mut self, earlier: &str, edited: &str) {
        self.0.retain(|draft| draft != earlier);
        self.begin(edited);
    }

    /// The draft that was current is kept behind it.
    pub fn begin(&mut self, text: &str) {
        self.0
            .retain(|draft| draft != text && !draft.trim().is_empty());
        self.0.insert(0, text.into());
        self.0.truncate(MOST_LESSON_DRAFTS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_and_no_draft_is_lost_to_another() {
        let stored = "#/1?draft=%23+Mine%0A&draft=%23+Older";
        let mut drafts = LessonDrafts::read(stored);
        assert_eq!(drafts.stored(), stored);

        drafts.revise("# Mine\n", "# Mine, revised");
        drafts.revise("# Mine\n", "# Mine, in another tab");
        drafts.begin("# Older");
        assert_eq!(
            drafts.0,
            ["# Older", "# Mine, in another tab", "# Mine, revised"]
        );
    }
}
