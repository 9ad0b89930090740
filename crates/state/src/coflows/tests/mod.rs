//! The coflow reducers, with their jobs run on the spot.

mod explaining;
mod files;
mod opening;
mod settings;
mod studies;
mod viewing;

use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_coflow::observer::Stage;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Setting;
use lockstep_present::saved::coflow_link::{CoflowLink, LONGEST_TEXT, TraceChoice};
use lockstep_present::saved::experiment_link::{Design, DesignPart, Study};
use lockstep_present::saved::explain_link::ExplainLink;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::text::{Lang, Worded};

use super::*;
use crate::jobs::{Job, Update, WithFiles, WorkerFailure};
use crate::playback::{Command, Position};

type File = Rc<[u8]>;
type Bench = Workbench<File>;

impl FileContent for File {
    fn from_bytes(bytes: &[u8]) -> Self {
        bytes.into()
    }
}

/// One flow, which takes 8 + 60/30 ms.
const ONE_FLOW: &str = "coflow,src,dst,size\na,0,1,60\n";
const ITS_CIRCUIT: &str = "coflow,src,dst,core,start,end,size\na,0,1,1,0,14,60\n";
const THREE_COFLOWS_OBJECTIVE: f64 = 130.0;

/// The job's output, and the stages that it went through.
fn perform<J: Job>(due: WithFiles<J, File>) -> (J::Output, Vec<Stage>) {
    let files = due.files.iter().map(|file| file.to_vec()).collect();
    let mut stages = Vec::new();
    let output = due
        .job
        .perform(files, &mut |progress| stages.push(progress.stage));
    (output, stages)
}

/// Runs jobs until none is due, and returns their stages.
fn settle(bench: &mut Bench) -> Vec<Stage> {
    let mut all_stages = Vec::new();
    for _ in 0..5 {
        if let Some(due) = bench.intake_due() {
            bench.receive_intake(&due, Update::Done(perform(due.clone()).0));
        }
        let Some(due) = bench.due() else {
            return all_stages;
        };
        let (output, stages) = perform(due.clone());
        bench.receive(&due, Update::Done(output));
        assert_ne!(
            bench.due(),
            Some(due),
            "the page would never start it again"
        );
        all_stages.extend(stages);
    }
    panic!("jobs keep coming");
}

fn opened(query: &str) -> Bench {
    let mut bench = Bench::open(CoflowLink::default(), &Parameters::parse(query), Vec::new());
    settle(&mut bench);
    bench
}

fn upload_of(slot: Slot, name: &str, text: &str) -> Upload<File> {
    Upload {
        slot,
        files: vec![(name.into(), text.as_bytes().into())],
        is_pasted: false,
    }
}

fn upload(bench: &mut Bench, slot: Slot, name: &str, text: &str) {
    let number = bench.begin_upload();
    bench.finish_upload(number, upload_of(slot, name, text));
    settle(bench);
}

/// Too long to ride in a link.
fn padded(text: &str) -> String {
    format!("#{}\n{text}", " ".repeat(LONGEST_TEXT))
}

fn objective(bench: &Bench) -> f64 {
    bench
        .schedule()
        .unwrap()
        .report()
        .unwrap()
        .weighted_completion
}

fn exported(kind: ExportKind, bench: &Bench) -> String {
    let exporter = Exporter::start(kind, bench, SavedView::default(), Lang::En).unwrap();
    let (written, _) = perform(exporter.due().unwrap());
    String::from_utf8(written.unwrap().0).unwrap()
}
