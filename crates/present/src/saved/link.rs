//! The state in an address's fragment: `#/sort/bitonic-mesh?order=snake`.

use super::parameters::Parameters;
use super::route::Route;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub route: Route,
    pub parameters: Parameters,
}

impl Link {
    pub fn new(route: Route, parameters: Parameters) -> Link {
        Link { route, parameters }
    }

    /// With no parameters.
    pub fn to(route: Route) -> Link {
        Link::new(route, Parameters::default())
    }

    pub fn parse(fragment: &str) -> Link {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Link::new(Route::parse(path), Parameters::parse(query))
    }

    /// Whether it has keys, a trace or a program that the user typed or gave.
    pub fn has_own_input(&self) -> bool {
        let is_own =
            |name: &str| matches!(name, "keys" | "trace" | "file") || name.ends_with("program");
        self.parameters.iter().any(|(name, _)| is_own(name))
    }

    pub fn fragment(&self) -> String {
        format!("#/{}{}", self.route, self.parameters.query())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_was_written() {
        let parameters = Parameters::from_iter([("keys", "5,-3"), ("label", "a&b=%2C ñ")]);
        let link = Link::new(Route::parse("sort/radix"), parameters);

        assert_eq!(
            link.fragment(),
            "#/sort/radix?keys=5,-3&label=a%26b%3D%252C+%C3%B1"
        );
        assert_eq!(Link::parse(&link.fragment()), link);
    }
}
