//! The programs that the user has worked on, as they are kept in local storage.

use std::collections::BTreeSet;

use lockstep_sorting::mistake::MOST_BYTES;
use lockstep_sorting::sorter::WRITTEN_ID;

use super::file_names::file_stem;
use super::parameters::Parameters;
use crate::catalogue::gallery::Example;

pub const DRAFTS_KEY: &str = "lockstep.drafts";
pub const MOST_DRAFTS: usize = 20;
const DRAFT: &str = "draft";
const SOLVED: &str = "solved";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    /// The latest first. A draft is known by its text.
    pub texts: Vec<String>,
    /// The ids of the gallery's exercises that have passed Check.
    pub solved: BTreeSet<String>,
}

impl Drafts {
    pub fn read(stored: &str) -> Drafts {
        let parameters = Parameters::from_stored(stored);
        let values_of = |wanted| {
            let named = parameters.iter().filter(move |(name, _)| *name == wanted);
            named.map(|(_, value)| value.to_owned())
        };
        Drafts {
            texts: values_of(DRAFT).collect(),
            solved: values_of(SOLVED).collect(),
        }
    }

    pub fn stored(&self) -> String {
        let texts = self.texts.iter().map(|text| (DRAFT, text));
        let solved = self.solved.iter().map(|id| (SOLVED, id));
        Parameters::from_iter(texts.chain(solved)).to_stored()
    }

    /// `edited` takes the place of `earlier`, unless it is nothing worth keeping, or too long.
    pub fn note(&mut self, earlier: &str, edited: &str) {
        if edited.trim().is_empty() || edited.len() > MOST_BYTES {
            return;
        }
        self.texts
            .retain(|draft| draft != earlier && draft != edited);
        if Example::with_text(edited).is_none() {
            self.texts.insert(0, edited.into());
        }
        self.texts.truncate(MOST_DRAFTS);
    }
}

/// Its first line, which is usually a comment.
pub fn title_of(draft: &str) -> &str {
    let first = draft.lines().map(str::trim).find(|line| !line.is_empty());
    first.unwrap_or_default().trim_start_matches(['#', ' '])
}

/// After its title, if its first line is a comment.
pub fn file_name(text: &str) -> String {
    let title = Some(title_of(text)).filter(|_| text.trim_start().starts_with('#'));
    format!("{}.lock", file_stem(title.unwrap_or_default(), WRITTEN_ID))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn format_1_opens_and_is_written_back_the_same() {
        let stored = "#/1?draft=%23+Mine%0Amachine+line&draft=machine+mesh&solved=ties";
        let drafts = Drafts::read(stored);

        assert_eq!(drafts.texts, ["# Mine\nmachine line", "machine mesh"]);
        assert_eq!(title_of(&drafts.texts[0]), "Mine");
        assert_eq!(drafts.stored(), stored);
    }

    #[test]
    fn a_file_is_named_after_its_title() {
        assert_eq!(
            file_name("# Mi par/impar, ¡así!\nmachine line"),
            "mi-par-impar-así.lock"
        );
        assert_eq!(file_name("machine line"), "program.lock");
    }

    #[test]
    fn an_edit_replaces_its_own_draft_and_no_other() {
        let mut drafts = Drafts::read("#/1?draft=a&draft=b");
        drafts.note("b", "b2");
        drafts.note("from a link", "c");
        drafts.note("c", " ");
        assert_eq!(drafts.texts, ["c", "b2", "a"]);

        drafts.note("c", &Example::starter().text(Lang::Es));
        assert_eq!(drafts.texts, ["b2", "a"]);
    }
}
