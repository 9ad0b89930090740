//! `--order-file` and `--assign-file`: the stages that the user has decided.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_coflow::limits;
use lockstep_coflow::settings::Setting;

use super::context::{Context, Failure};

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

    pub(super) fn read(&self, context: Context) -> Result<Vec<(Setting, Vec<u8>)>, Failure> {
        let read = |(stage, path)| Ok((stage, context.read(path, limits::TEXT_BYTES)?));
        self.files().map(read).collect()
    }

    pub(super) fn path_of(&self, stage: Setting) -> Option<&Path> {
        self.files()
            .find(|&(own, _)| own == stage)
            .map(|(_, path)| path)
    }

    pub(super) fn names(&self) -> Vec<(Setting, String)> {
        let name = |path: &Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into()
        };
        self.files()
            .map(|(stage, path)| (stage, name(path)))
            .collect()
    }
}
