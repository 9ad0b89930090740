//! The names and values after a link's `?`.

use lockstep_common::setting::{BadValue, Domain, Whole};
use serde::{Deserialize, Serialize};

/// A step, a slide or a processor: anything that a link counts from 0.
pub(crate) const INDEX: Whole<usize> = Whole(0..=u32::MAX as usize);

/// The version of what is kept in local storage, which stands where a link has its path.
const STORAGE_FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    pub fn parse(query: &str) -> Self {
        form_urlencoded::parse(query.as_bytes()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&name[..], &value[..]))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The last value of that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let named = self.iter().filter(|(known, _)| *known == name);
        named.last().map(|(_, value)| value)
    }

    /// Removes a parameter and returns its last value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let removed = self.0.extract_if(.., |(known, _)| known == name);
        removed.last().map(|(_, value)| value)
    }

    /// Removes a parameter and reads it. If it is refused, `ignored` says why.
    pub fn take_as<D: Domain<Error = BadValue>>(
        &mut self,
        name: &str,
        domain: D,
        ignored: &mut Vec<impl From<BadValue>>,
    ) -> Option<D::Value> {
        let text = self.take(name)?;
        domain
            .read(name, &text)
            .map_err(|bad| ignored.push(bad.into()))
            .ok()
    }

    /// Removes an [`INDEX`], which is 0 if it is absent or ignored.
    pub fn take_index(&mut self, name: &str, ignored: &mut Vec<impl From<BadValue>>) -> usize {
        self.take_as(name, INDEX, ignored).unwrap_or(0)
    }

    pub fn push(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// Adds the parameter if it has a value.
    pub fn with(mut self, name: &str, value: Option<impl ToString>) -> Self {
        if let Some(value) = value {
            self.push(name, value);
        }
        self
    }

    /// Adds an [`INDEX`], unless it is the 0 that goes without saying.
    pub fn with_index(self, name: &str, index: usize) -> Self {
        self.with(name, (index > 0).then_some(index))
    }

    /// Adds `name=1` if the switch is on.
    pub fn with_switch(self, name: &str, is_on: bool) -> Self {
        self.with(name, is_on.then_some(1))
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// With its `?`, or else empty.
    pub(super) fn query(&self) -> String {
        if self.is_empty() {
            return String::new();
        }
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish();
        // These two are legal in a fragment, and lists read far better with them.
        format!("?{}", query.replace("%2C", ",").replace("%3A", ":"))
    }

    /// As a value in local storage.
    pub fn to_stored(&self) -> String {
        format!("#/{STORAGE_FORMAT}{}", self.query())
    }

    pub fn from_stored(stored: &str) -> Self {
        let (_format, query) = stored.split_once('?').unwrap_or_default();
        Self::parse(query)
    }
}

impl<Name: Into<String>, Value: Into<String>> FromIterator<(Name, Value)> for Parameters {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Value)>>(pairs: Pairs) -> Self {
        let pairs = pairs.into_iter();
        Self(
            pairs
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }
}
