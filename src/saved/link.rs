//! The state in an address's fragment: `#/sort/bitonic-mesh?order=snake`.

use crate::coflow::given::Given;
use crate::coflow::refusal::Refusal;

pub(crate) type Parameters = Vec<(String, String)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    /// Without the slashes at its ends.
    pub path: String,
    pub parameters: Parameters,
}

impl Link {
    pub(crate) fn new(path: impl Into<String>, parameters: Parameters) -> Link {
        Link { path: path.into(), parameters }
    }

    pub(crate) fn parse(fragment: &str) -> Link {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Link::new(path.trim_matches('/'), form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// Removes a parameter and returns its last value.
    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        self.parameters.extract_if(.., |(known, _)| known == name).last().map(|(_, value)| value)
    }

    /// Removes a parameter and reads it. If `read` refuses it, `ignored` says why.
    pub(crate) fn take_as<T>(
        &mut self,
        name: &str,
        ignored: &mut Vec<Refusal>,
        read: impl FnOnce(Given) -> Result<T, Refusal>,
    ) -> Option<T> {
        read(Given { name, value: &self.take(name)? }).map_err(|why| ignored.push(why)).ok()
    }

    /// Removes a parameter that counts from 0, and is 0 if it is absent or ignored.
    pub(crate) fn take_count(&mut self, name: &str, ignored: &mut Vec<Refusal>) -> usize {
        self.take_as(name, ignored, |given| given.whole(0, u32::MAX.into())).unwrap_or(0) as usize
    }

    pub(crate) fn with(mut self, name: &str, value: Option<impl ToString>) -> Link {
        self.parameters.extend(value.map(|value| (name.to_owned(), value.to_string())));
        self
    }

    pub(crate) fn fragment(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.parameters).finish();
        // These two are legal in a fragment, and lists read far better with them.
        let query = query.replace("%2C", ",").replace("%3A", ":");
        format!("#/{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_was_written() {
        let link = Link::new("sort/radix", vec![]).with("keys", Some("5,-3")).with("label", Some("a&b=%2C ñ"));
        assert_eq!(link.fragment(), "#/sort/radix?keys=5,-3&label=a%26b%3D%252C+%C3%B1");
        assert_eq!(Link::parse(&link.fragment()), link);
    }
}
