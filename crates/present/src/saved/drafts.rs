//! The programs that the user has worked on, as they are kept in local storage.

use lockstep_sorting::mistake::MOST_BYTES;

use super::parameters::Parameters;
use crate::catalogue::gallery::Example;

pub const DRAFTS_KEY: &str = "lockstep.drafts";
pub const MOST_DRAFTS: usize = 20;
const NAME: &str = "draft";

/// The latest first. A draft is known by its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts(pub Vec<String>);

impl Drafts {
    pub fn read(stored: &str) -> Drafts {
        let parameters = Parameters::from_stored(stored);
        let drafts = parameters.iter().filter(|(name, _)| *name == NAME);
        Drafts(drafts.map(|(_, text)| text.into()).collect())
    }

    pub fn stored(&self) -> String {
        Parameters::from_iter(self.0.iter().map(|text| (NAME, text))).to_stored()
    }

    /// `edited` takes the place of `earlier`, unless it is nothing worth keeping, or too long.
    pub fn note(&mut self, earlier: &str, edited: &str) {
        if edited.trim().is_empty() || edited.len() > MOST_BYTES {
            return;
        }
        self.0.retain(|draft| draft != earlier && draft != edited);
        if Example::with_text(edited).is_none() {
            self.0.insert(0, edited.into());
        }
        self.0.truncate(MOST_DRAFTS);
    }
}

/// Its first line, which is usually a comment.
pub fn title_of(draft: &str) -> &str {
    let first = draft.lines().map(str::trim).find(|line| !line.is_empty());
    first.unwrap_or_default().trim_start_matches(['#', ' '])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn format_1_opens_and_is_written_back_the_same() {
        let stored = "#/1?draft=%23+Mine%0Amachine+line&draft=machine+mesh";
        let drafts = Drafts::read(stored);

        assert_eq!(drafts.0, ["# Mine\nmachine line", "machine mesh"]);
        assert_eq!(title_of(&drafts.0[0]), "Mine");
        assert_eq!(drafts.stored(), stored);
    }

    #[test]
    fn an_edit_replaces_its_own_draft_and_no_other() {
        let mut drafts = Drafts(vec!["a".into(), "b".into()]);
        drafts.note("b", "b2");
        drafts.note("from a link", "c");
        drafts.note("c", " ");
        assert_eq!(drafts.0, ["c", "b2", "a"]);

        drafts.note("c", &Example::starter().text(Lang::Es));
        assert_eq!(drafts.0, ["b2", "a"]);
    }
}
