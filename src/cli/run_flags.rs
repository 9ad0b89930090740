//! The flags that `sort` and `run` share, and the run that they ask for.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_present::catalogue::Entry;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::sorter::Sorter;

use super::context::{Context, Failure, STANDARD_STREAM, is_standard};
use super::figure_flags::FigureFlags;
use super::run_report::{as_json, as_text};
use super::sort_flags::InputFlags;

/// Room for the most keys that any algorithm counts, at their longest, in UTF-16.
const LARGEST_KEYS_FILE_MIB: usize = 32;

#[derive(Args)]
#[group(skip)]
pub(super) struct RunFlags {
    #[command(flatten)]
    input: InputFlags,
    /// A file of keys, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["keys", "preset", "n"])]
    keys_file: Option<PathBuf>,
    /// An option of the algorithm, a cost (tc, ts, tw, th), threshold=KEY, pivots=STEP:PLACE,… or winners=STEP:PROCESSOR,…
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Keep the totals and no steps, which allows far more keys
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    figure: FigureFlags,
}

impl RunFlags {
    /// `--keys -` is standard input too.
    fn keys_path(&self) -> Option<&Path> {
        let is_piped = self
            .input
            .0
            .contains(&(Setting::Keys, STANDARD_STREAM.into()));
        let piped = is_piped.then(|| Path::new(STANDARD_STREAM));
        self.keys_file.as_deref().or(piped)
    }

    /// `program_path` is where a user's program came from.
    pub(super) fn run(
        &self,
        sorter: Sorter,
        program_path: Option<&Path>,
        context: Context,
    ) -> Result<(), Failure> {
        let picture_paths = self.figure.paths();
        let inputs: Vec<_> = self.keys_path().into_iter().chain(program_path).collect();
        context.check_outputs(&picture_paths, &inputs)?;

        let request = self.request(sorter, context)?;
        let run = if self.count {
            request.count()
        } else {
            request.record()
        };
        let run = run.map_err(|refusal| context.refuse(refusal))?;
        let entry = Entry::of_sorter(&request.sorter);

        self.figure.save(entry, &run, context)?;
        let has_drawn_on_the_output = picture_paths.into_iter().any(is_standard);
        match (has_drawn_on_the_output, context.json) {
            (true, _) => {}
            (false, true) => context.print_json(&as_json(entry, &run, context.lang))?,
            (false, false) => context.print(&as_text(entry, &run, context.lang))?,
        }
        run.failure().map_or(Ok(()), |_| Err(Failure::Violations))
    }

    fn request(&self, sorter: Sorter, context: Context) -> Result<SortRequest, Failure> {
        let refuse = |refusal| context.refuse(refusal);
        let mut request = SortRequest::new(sorter);

        let mut given = self.input.0.clone();
        if let Some(path) = self.keys_path() {
            given.retain(|(setting, _)| *setting != Setting::Keys);
            given.push((Setting::Keys, read_keys(path, context)?));
        }

        for (setting, text) in given {
            request.settings.set(setting, &text).map_err(refuse)?;
        }
        for pair in &self.set {
            let (name, text) = pair.split_once('=').unwrap_or((pair, ""));
            request.set_named(name, text).map_err(refuse)?;
        }
        Ok(request)
    }
}

fn read_keys(path: &Path, context: Context) -> Result<String, Failure> {
    let megabytes = LARGEST_KEYS_FILE_MIB;
    let most_bytes = megabytes << 20;
    let bytes = context.read(path, most_bytes)?;
    if bytes.len() > most_bytes {
        return Err(context.refuse(Refusal::KeysFileTooLarge { megabytes }));
    }

    // A byte-order mark overrules UTF-8.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}
