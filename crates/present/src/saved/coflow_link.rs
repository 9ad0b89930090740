//! `#/coflows` and the pages beside it: which trace, the settings, and the view.

use lockstep_coflow::choice::Method;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::{Scope, Setting, Settings};
use lockstep_common::Named;
use lockstep_common::setting::{Domain, OneOf, Switch};
use serde::{Deserialize, Serialize};

use super::file_names::stem_of;
use super::parameters::Parameters;
use super::saved_view::SavedView;

/// The most bytes of a trace that ride in a link.
pub const LONGEST_TEXT: usize = 1500;

#[derive(Clone, Debug, PartialEq)]
pub struct CoflowLink {
    pub trace: TraceChoice,
    /// Tells a file from another of the same name.
    pub file_id: Option<String>,
    /// Of the file that a trace in the link came from.
    pub text_name: Option<String>,
    pub settings: Settings,
    pub versus: Option<Versus>,
    /// Tells a circuits file from another of the same name.
    pub circuits_id: Option<String>,
    pub allow_cuts: bool,
    pub view: SavedView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TraceChoice {
    Sample(Sample),
    /// A classroom-size trace, whose text rides in the link.
    Text(String),
    /// A file by its name. The browser keeps its content.
    File(String),
}

/// What the schedule is compared with.
#[derive(Clone, Debug, PartialEq)]
pub enum Versus {
    Method(Method),
    /// A circuits file by its name.
    File(String),
}

impl Default for CoflowLink {
    fn default() -> Self {
        CoflowLink {
            trace: TraceChoice::Sample(Sample::DEFAULT),
            file_id: None,
            text_name: None,
            settings: Settings::default(),
            versus: None,
            circuits_id: None,
            allow_cuts: false,
            view: SavedView::default(),
        }
    }
}

impl CoflowLink {
    /// What a link's parameters are applied to. A first visit has none, and starts with a sample that
    /// can be read circuit by circuit.
    pub fn start_for(parameters: &Parameters) -> Self {
        let mut start = Self::default();
        if parameters.is_empty() {
            start.trace = TraceChoice::Sample(Sample::Classroom);
        }
        start
    }

    pub fn trace_name(&self) -> &str {
        match &self.trace {
            TraceChoice::Sample(sample) => sample.id(),
            TraceChoice::Text(_) => self.text_name.as_deref().unwrap_or("Lockstep"),
            TraceChoice::File(name) => name,
        }
    }

    /// Its name without an extension, for the names of other files.
    pub fn trace_stem(&self) -> &str {
        stem_of(self.trace_name())
    }

    /// Someone's circuits belong to the trace that they were checked against.
    pub fn forget_circuits_file(&mut self) {
        self.versus
            .take_if(|versus| matches!(versus, Versus::File(_)));
    }

    /// Applies what is valid, and returns why the rest was left out.
    pub fn apply(&mut self, parameters: &Parameters) -> Vec<Refusal> {
        let mut ignored = Vec::new();
        for (name, text) in parameters.iter() {
            ignored.extend(self.set(name, text).err());
        }

        // Every method goes with the defaults of these three.
        if let Err(refusal) = self.settings.stages() {
            let defaults = Settings::default();
            self.settings.assign = defaults.assign;
            self.settings.dispatch = defaults.dispatch;
            self.settings.fabric = defaults.fabric;
            ignored.push(refusal);
        }
        ignored
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        if self.view.set(name, text)? {
            return Ok(());
        }
        match name {
            "sample" => self.trace = TraceChoice::Sample(OneOf(Sample::ALL).read(name, text)?),
            "trace" => self.trace = TraceChoice::Text(text.into()),
            "file" => self.trace = TraceChoice::File(text.into()),
            "name" => self.text_name = Some(text.into()),
            "file-id" => self.file_id = Some(text.into()),
            "versus" => self.versus = Some(Versus::Method(OneOf(Method::ALL).read(name, text)?)),
            "circuits" => self.versus = Some(Versus::File(text.into())),
            "circuits-id" => self.circuits_id = Some(text.into()),
            "allow-cuts" => self.allow_cuts = Switch.read(name, text)?,
            _ => self.settings.set_named(name, text)?,
        }
        Ok(())
    }

    /// Only what differs from the defaults.
    pub fn parameters(&self) -> Parameters {
        let mut parameters = match &self.trace {
            TraceChoice::Sample(sample) => Parameters::from_iter([("sample", sample.id())]),
            TraceChoice::Text(text) => {
                Parameters::from_iter([("trace", text)]).with("name", self.text_name.as_ref())
            }
            TraceChoice::File(name) => {
                Parameters::from_iter([("file", name)]).with("file-id", self.file_id.as_ref())
            }
        };
        for (setting, text) in self.settings.changed() {
            parameters.push(setting.id(), text);
        }
        match &self.versus {
            Some(Versus::Method(method)) => parameters.push("versus", method.id()),
            Some(Versus::File(name)) => {
                parameters.push("circuits", name);
                parameters = parameters.with("circuits-id", self.circuits_id.as_ref());
            }
            None => {}
        }

        let parameters = parameters.with_switch("allow-cuts", self.allow_cuts);
        self.view.added_to(parameters)
    }
}

/// The parameters that name the user's own trace, and say how it is read.
fn own_trace_names() -> Vec<&'static str> {
    let mut names = vec!["file", "file-id", "trace", "name"];
    names.extend(Setting::up_to(Scope::Reading).map(Setting::id));
    names
}

pub fn own_trace_in(parameters: &Parameters) -> Parameters {
    let names = own_trace_names();
    parameters
        .iter()
        .filter(|(name, _)| names.contains(name))
        .collect()
}

/// With `own_trace` in place of whatever trace they name.
pub fn with_own_trace(parameters: Parameters, own_trace: &Parameters) -> Parameters {
    let rest = parameters.without(&own_trace_names()).without(&["sample"]);
    own_trace.iter().chain(rest.iter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_and_view_survive_their_link() {
        let parameters = Parameters::parse(
            "sample=classroom&method=sunflow&rates=5,5&release=zero&versus=paper\
             &colour=slowdown&axis=log&track=none&rows=egress&tall=1&scroll=120&window=0.5,20\
             &select=%3Cb%3E&cursor=3&tab=summary&side=right&sort=-less-urgent&versus-sort=left",
        );
        let mut state = CoflowLink::default();

        assert_eq!(state.apply(&parameters), []);
        assert_eq!(state.parameters(), parameters);
    }

    #[test]
    fn a_bad_link_keeps_what_is_valid() {
        let parameters =
            Parameters::parse("delta=2&method=sunflow&fabric=eps&window=3&sample=nope");
        let mut state = CoflowLink::default();

        assert_eq!(state.apply(&parameters).len(), 3);
        assert_eq!(
            state.parameters(),
            Parameters::parse("sample=cluster&method=sunflow&delta=2")
        );
    }
}
