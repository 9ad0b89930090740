//! The names of the files that a user saves.

/// The first words of a title, in a form that any file system takes.
pub fn file_stem(title: &str, otherwise: &str) -> String {
    const MOST_WORDS: usize = 6;
    const MOST_LETTERS: usize = 50;

    let title = title.to_lowercase();
    let words = title.split(|character: char| !character.is_alphanumeric());
    let words: Vec<_> = words
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect();
    match words.is_empty() {
        true => otherwise.into(),
        false => words.join("-").chars().take(MOST_LETTERS).collect(),
    }
}

/// The parts with hyphens between them, in letters that any file system and LaTeX take.
pub fn hyphenated(parts: &[&str]) -> String {
    const MOST_LETTERS_OF_A_PART: usize = 60;

    let shortened = |part: &&str| String::from_iter(part.chars().take(MOST_LETTERS_OF_A_PART));
    let all = Vec::from_iter(parts.iter().map(shortened))
        .join("-")
        .to_lowercase();
    let words = all.split(|letter: char| !letter.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

/// A file's name without any extension, such as `.csv.gz`.
pub(super) fn stem_of(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}
