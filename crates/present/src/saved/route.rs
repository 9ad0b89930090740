//! The pages, and the path that names each.

use std::fmt;

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    /// A sort, or the scheduler, step by step.
    Steps(Topic),
    Cost,
    Compare,
    Write,
    Measure,
    Coflows,
    Experiments,
    Lessons,
    Author,
    /// By its id, which no lesson may have.
    Lesson(String),
    Practice(Topic),
    Print(Topic),
    /// A path that names no page.
    Unknown(String),
}

/// What can be stepped through, practised or printed.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Sort(AlgorithmPath),
    Scheduler,
}

/// What follows `sort/`.
#[derive(Clone, Debug, PartialEq)]
pub enum AlgorithmPath {
    Absent,
    Known(Algorithm),
    Unknown(String),
}

/// The first part of a path.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Section {
    Sort,
    Explain,
    Cost,
    Compare,
    Write,
    Measure,
    Coflows,
    Experiments,
    Lessons,
    Author,
    Practice,
    Print,
}

fn split_section(path: &str) -> (Option<Section>, Option<&str>) {
    match path.split_once('/') {
        Some((first, rest)) => (Section::from_id(first), Some(rest)),
        None => (Section::from_id(path), None),
    }
}

impl Route {
    pub fn sort(algorithm: Algorithm) -> Route {
        Route::Steps(Topic::Sort(AlgorithmPath::Known(algorithm)))
    }

    pub fn parse(path: &str) -> Route {
        let path = path.trim_matches('/');
        let (section, rest) = split_section(path);

        match section {
            Some(Section::Sort | Section::Explain) => Route::Steps(Topic::parse(path)),
            Some(Section::Cost) => Route::Cost,
            Some(Section::Compare) => Route::Compare,
            Some(Section::Write) => Route::Write,
            Some(Section::Measure) => Route::Measure,
            Some(Section::Coflows) => Route::Coflows,
            Some(Section::Experiments) => Route::Experiments,
            Some(Section::Lessons) => rest.map_or(Route::Lessons, |id| Route::Lesson(id.into())),
            Some(Section::Author) => Route::Author,
            Some(Section::Practice) => Route::Practice(Topic::parse(rest.unwrap_or_default())),
            Some(Section::Print) => Route::Print(Topic::parse(rest.unwrap_or_default())),
            None if path.is_empty() => Route::Home,
            None => Route::Unknown(path.into()),
        }
    }

    pub fn can_present(&self) -> bool {
        matches!(
            self,
            Route::Steps(_)
                | Route::Cost
                | Route::Compare
                | Route::Write
                | Route::Measure
                | Route::Practice(_)
                | Route::Lesson(_)
        )
    }

    pub fn can_embed(&self) -> bool {
        matches!(self, Route::Steps(_) | Route::Write)
    }
}

impl Topic {
    /// Whatever is not the scheduler is taken for a sort.
    fn parse(path: &str) -> Topic {
        let algorithm = match split_section(path) {
            (Some(Section::Explain), _) => return Topic::Scheduler,
            (_, None) => AlgorithmPath::Absent,
            (_, Some(id)) => match Algorithm::from_id(id) {
                Some(algorithm) => AlgorithmPath::Known(algorithm),
                None => AlgorithmPath::Unknown(id.into()),
            },
        };
        Topic::Sort(algorithm)
    }
}

/// The path, without slashes at its ends.
impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Route::Home => Ok(()),
            Route::Steps(topic) => write!(out, "{topic}"),
            Route::Cost => out.write_str(Section::Cost.id()),
            Route::Compare => out.write_str(Section::Compare.id()),
            Route::Write => out.write_str(Section::Write.id()),
            Route::Measure => out.write_str(Section::Measure.id()),
            Route::Coflows => out.write_str(Section::Coflows.id()),
            Route::Experiments => out.write_str(Section::Experiments.id()),
            Route::Lessons => out.write_str(Section::Lessons.id()),
            Route::Author => out.write_str(Section::Author.id()),
            Route::Lesson(id) => write!(out, "{}/{id}", Section::Lessons.id()),
            Route::Practice(topic) => write!(out, "{}/{topic}", Section::Practice.id()),
            Route::Print(topic) => write!(out, "{}/{topic}", Section::Print.id()),
            Route::Unknown(path) => out.write_str(path),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sort = Section::Sort.id();
        match self {
            Topic::Scheduler => out.write_str(Section::Explain.id()),
            Topic::Sort(AlgorithmPath::Absent) => out.write_str(sort),
            Topic::Sort(AlgorithmPath::Known(algorithm)) => {
                write!(out, "{sort}/{}", algorithm.id())
            }
            Topic::Sort(AlgorithmPath::Unknown(id)) => write!(out, "{sort}/{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_has_a_path_that_leads_back_to_it() {
        let radix = Topic::Sort(AlgorithmPath::Known(Algorithm::Radix));
        let routes = [
            ("", Route::Home),
            ("sort", Route::Steps(Topic::Sort(AlgorithmPath::Absent))),
            ("sort/radix", Route::Steps(radix.clone())),
            (
                "sort/x",
                Route::Steps(Topic::Sort(AlgorithmPath::Unknown("x".into()))),
            ),
            ("explain", Route::Steps(Topic::Scheduler)),
            ("cost", Route::Cost),
            ("compare", Route::Compare),
            ("write", Route::Write),
            ("measure", Route::Measure),
            ("coflows", Route::Coflows),
            ("experiments", Route::Experiments),
            ("lessons", Route::Lessons),
            ("author", Route::Author),
            ("lessons/bitonic", Route::Lesson("bitonic".into())),
            ("practice/sort/radix", Route::Practice(radix)),
            ("print/explain", Route::Print(Topic::Scheduler)),
            ("no/such", Route::Unknown("no/such".into())),
        ];
        for (path, route) in routes {
            assert_eq!(Route::parse(path), route);
            assert_eq!(route.to_string(), path);
        }
    }

    #[test]
    fn a_path_with_too_much_or_too_little_opens_the_nearest_page() {
        assert_eq!(Route::parse("/cost/extra/"), Route::Cost);
        assert_eq!(
            Route::parse("practice"),
            Route::Practice(Topic::Sort(AlgorithmPath::Absent))
        );
    }
}
