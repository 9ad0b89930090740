//! `#/coflows` and the pages beside it: which trace, the settings, and the view.

use super::link::{Link, Parameters};
use crate::coflow::choice::Method;
use crate::coflow::given::Given;
use crate::coflow::refusal::Refusal;
use crate::coflow::samples::Sample;
use crate::coflow::settings::Settings;
use crate::scene::schedule::Rows;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TraceChoice {
    Sample(Sample),
    /// A classroom-size trace, whose text rides in the link.
    Text(String),
    /// A file by its name. The browser keeps its content.
    File(String),
}

/// The longest trace that rides in a link.
pub(crate) const LONGEST_TEXT: usize = 1500;

/// What the schedule is compared with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Versus {
    Method(Method),
    /// A circuits file by its name.
    File(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedView {
    /// None shows everything.
    pub window: Option<(f64, f64)>,
    pub rows: Rows,
    /// Rows at their full height, with scrolling, in place of all on one screen.
    pub tall: bool,
    /// A coflow's label.
    pub selected: Option<String>,
    pub cursor: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CoflowLink {
    pub trace: TraceChoice,
    /// Tells a file from another of the same name.
    pub file_id: Option<String>,
    pub settings: Settings,
    pub versus: Option<Versus>,
    pub allow_cuts: bool,
    pub view: SavedView,
}

impl Default for CoflowLink {
    fn default() -> Self {
        let (trace, settings) = (TraceChoice::Sample(Sample::DEFAULT), Settings::default());
        CoflowLink { trace, file_id: None, settings, versus: None, allow_cuts: false, view: SavedView::default() }
    }
}

impl CoflowLink {
    pub(crate) fn trace_name(&self) -> &str {
        match &self.trace {
            TraceChoice::Sample(sample) => sample.id(),
            TraceChoice::Text(_) => "Lockstep",
            TraceChoice::File(name) => name,
        }
    }

    /// Applies what is valid, and returns why the rest was left out.
    pub(crate) fn apply(&mut self, parameters: &Parameters) -> Vec<Refusal> {
        let mut ignored: Vec<_> = parameters.iter().filter_map(|(name, value)| self.set(name, value).err()).collect();
        if let Err(refusal) = self.settings.stages() {
            let Settings { assign, dispatch, fabric, .. } = Settings::default();
            self.settings = Settings { assign, dispatch, fabric, ..self.settings.clone() };
            ignored.push(refusal);
        }
        ignored
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let (given, view) = (Given { name, value }, &mut self.view);
        let time = |value| Given { name, value }.number(0.0, f64::MAX);
        match name {
            "sample" => self.trace = TraceChoice::Sample(given.choice(Sample::ALL, Sample::id)?),
            "trace" => self.trace = TraceChoice::Text(value.into()),
            "file" => self.trace = TraceChoice::File(value.into()),
            "file-id" => self.file_id = Some(value.into()),
            "versus" => self.versus = Some(Versus::Method(given.choice(Method::ALL, Method::id)?)),
            "circuits" => self.versus = Some(Versus::File(value.into())),
            "allow-cuts" => self.allow_cuts = given.switch()?,
            "rows" => view.rows = given.choice(&Rows::ALL, Rows::id)?,
            "tall" => view.tall = given.switch()?,
            "select" => view.selected = Some(value.into()),
            "cursor" => view.cursor = Some(time(value)?),
            "window" => {
                let (from, to) = value.split_once(',').unwrap_or((value, ""));
                view.window = Some((time(from)?, time(to)?));
            }
            _ => self.settings.set(name, value)?,
        }
        Ok(())
    }

    pub(crate) fn link(&self, path: &str) -> Link {
        let mut link = match &self.trace {
            TraceChoice::Sample(sample) => Link::new(path, vec![]).with("sample", Some(sample.id())),
            TraceChoice::Text(text) => Link::new(path, vec![]).with("trace", Some(text)),
            TraceChoice::File(name) => {
                Link::new(path, vec![]).with("file", Some(name)).with("file-id", self.file_id.as_ref())
            }
        };
        link.parameters.extend(self.settings.pairs().into_iter().map(|(name, value)| (name.into(), value)));
        let link = match &self.versus {
            Some(Versus::Method(method)) => link.with("versus", Some(method.id())),
            Some(Versus::File(name)) => link.with("circuits", Some(name)),
            None => link,
        };
        let view = &self.view;
        link.with("allow-cuts", self.allow_cuts.then_some(1))
            .with("rows", (view.rows != Rows::default()).then_some(view.rows.id()))
            .with("tall", view.tall.then_some(1))
            .with("window", view.window.map(|(from, to)| format!("{from},{to}")))
            .with("select", view.selected.as_ref())
            .with("cursor", view.cursor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_and_view_survive_their_link() {
        let fragment = "#/coflows?sample=classroom&method=sunflow&rates=5,5&release=zero&versus=paper&rows=egress&window=0.5,20&select=%3Cb%3E&cursor=3";
        let mut state = CoflowLink::default();
        assert_eq!(state.apply(&Link::parse(fragment).parameters), []);
        assert_eq!(state.link("coflows").fragment(), fragment);
    }

    #[test]
    fn a_bad_link_keeps_what_is_valid() {
        let mut state = CoflowLink::default();
        assert_eq!(
            state
                .apply(&Link::parse("#/coflows?delta=2&method=sunflow&fabric=eps&window=3&sample=nope").parameters)
                .len(),
            3
        );
        assert_eq!(state.link("coflows").fragment(), "#/coflows?sample=cluster&method=sunflow&delta=2");
    }
}
