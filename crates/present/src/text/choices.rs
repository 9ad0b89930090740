//! The values of a choice, for a menu or a line of help.

use lockstep_common::Named;

use super::lang::{Lang, Worded};

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    /// As in a flag or a link.
    pub value: String,
    pub name: String,
    /// The heading that it and its neighbours stand under, if any.
    pub group: Option<&'static str>,
}

impl MenuItem {
    pub fn new(value: impl ToString, name: impl Into<String>) -> Self {
        Self {
            value: value.to_string(),
            name: name.into(),
            group: None,
        }
    }
}

pub fn menu_of<T: Named + Worded>(variants: &[T], lang: Lang) -> Vec<MenuItem> {
    variants
        .iter()
        .map(|variant| MenuItem::new(variant.id(), variant.words(lang)))
        .collect()
}

/// "a, b or c".
pub(crate) fn or_list(mut items: Vec<String>, lang: Lang) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} {} {last}", items.join(", "), lang.pick("or", "o"))
}
