//! `--order-file` and `--assign-file`: the stages that the user has decided.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_coflow::given::Given;
use lockstep_coflow::job::source::Source;
use lockstep_coflow::limits;
use lockstep_coflow::read::stage_files;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::settings::{Setting, Settings};
use lockstep_common::Named;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::report::{Row, method_row};

use super::context::{Context, Failure};

/// What a report has in the place of a stage's rule.
pub(super) const FROM_A_FILE: &str = "file";

#[derive(Args)]
pub(super) struct StageFlags {
    /// Your own order, with a coflow's label on each line
    #[arg(long, value_name = "FILE", conflicts_with = "order")]
    order_file: Option<PathBuf>,
    /// Your own cores, in a table with the columns coflow, src, dst and core
    #[arg(long, value_name = "FILE.csv", conflicts_with = "assign")]
    assign_file: Option<PathBuf>,
}

impl StageFlags {
    /// Each stage that has a file, with that file.
    pub(super) fn files(&self) -> impl Iterator<Item = (Setting, &Path)> {
        let stages = [
            (Setting::Order, &self.order_file),
            (Setting::Assign, &self.assign_file),
        ];
        stages
            .into_iter()
            .filter_map(|(stage, path)| Some((stage, path.as_deref()?)))
    }

    pub(super) fn given(
        &self,
        source: &Source,
        trace_path: &Path,
        settings: &Settings,
        context: Context,
    ) -> Result<Given, Failure> {
        let mut given = Given::default();
        if self.files().next().is_none() {
            return Ok(given);
        }
        let shaped = source
            .load(&settings.reading, &mut |_| {})
            .and_then(|loaded| loaded.shaped(settings));
        let trace = shaped
            .map_err(|refusal| context.refuse_file(trace_path, refusal))?
            .trace;

        for (stage, path) in self.files() {
            let bytes = context.read(path, limits::TEXT_BYTES)?;
            let refuse = |refusal: Refusal| context.refuse_file(path, refusal);
            if stage == Setting::Order {
                given.order = Some(stage_files::order(&bytes, &trace).map_err(refuse)?);
            } else {
                given.cores =
                    Some(stage_files::cores(&bytes, &trace, settings.rates.len()).map_err(refuse)?);
            }
        }
        Ok(given)
    }

    /// With each file's name in the place of the rule that it replaces.
    pub(super) fn method_row(&self, settings: &Settings, lang: Lang) -> Row {
        let (label, usual) = method_row(settings, lang);
        let Some(stages) = settings
            .stages()
            .ok()
            .filter(|_| self.files().next().is_some())
        else {
            return (label, usual);
        };

        let name = |path: &Option<PathBuf>, rule: &str| match path {
            Some(path) => path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            None => rule.to_owned(),
        };
        let placement = stages.placement;
        let chain = [
            name(&self.order_file, stages.order.id()),
            name(&self.assign_file, placement.assign().map_or("", Named::id)),
            placement
                .dispatch()
                .map_or(settings.fabric.id(), Named::id)
                .into(),
        ];
        (label, chain.join(" → "))
    }
}
