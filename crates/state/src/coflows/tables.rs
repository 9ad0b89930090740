//! The tables of a sweep that the user has opened, and which part of them is charted.

use std::iter;

use lockstep_coflow::label::natural_order;
use lockstep_coflow::study::{RunTable, Slice};
use lockstep_coflow::sweep::Varied;
use lockstep_common::CompactSort;
use lockstep_present::saved::study_archive::SavedSweep;
use lockstep_present::scene::schedule::experiment::Evidence;
use lockstep_present::text::page::experiments::axis_name;

use super::files::FileContent;
use super::notice::CoflowNotice;
use crate::jobs::{NotTakenIn, ReadTables, Update, WithFiles};
use crate::shared::Shared;

/// An archive has charts of no more slices than this, the one that is shown being the first.
const MOST_SLICES_SAVED: usize = 24;

#[derive(Clone)]
pub struct TableDesk<File> {
    /// What a worker is reading. The tables before it stay until it has been read.
    due: Option<WithFiles<ReadTables, File>>,
    /// What the opened tables were read from.
    files: Vec<(String, File)>,
    opened: Option<OpenedTables>,
}

#[derive(Clone, PartialEq)]
pub struct OpenedTables {
    pub names: Vec<String>,
    pub table: Shared<RunTable>,
    /// What the charts run along.
    along: Option<Varied>,
    slices: Shared<Vec<Slice>>,
    /// The place of the slice that they show.
    pub slice: usize,
    /// Every method's label, and whether it is charted. The first is what they are set against.
    methods: Vec<(String, bool)>,
}

impl<File> Default for TableDesk<File> {
    fn default() -> Self {
        Self {
            due: None,
            files: Vec::new(),
            opened: None,
        }
    }
}

impl<File: FileContent> TableDesk<File> {
    pub fn opened(&self) -> Option<&OpenedTables> {
        self.opened.as_ref()
    }

    pub fn change(&mut self, change: impl FnOnce(&mut OpenedTables)) {
        if let Some(opened) = &mut self.opened {
            change(opened);
        }
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// They join those that are open, and replace any of the same name.
    pub fn add(&mut self, new: Vec<(String, File)>) {
        let mut files = self.files.clone();
        files.retain(|(old, _)| new.iter().all(|(name, _)| name != old));
        files.extend(new);
        files.order_by(|(a, _), (b, _)| natural_order(a, b));
        let (names, files) = files.into_iter().unzip();
        let job = ReadTables { names };
        self.due = Some(WithFiles { job, files });
    }

    pub fn due(&self) -> Option<WithFiles<ReadTables, File>> {
        self.due.clone()
    }

    pub fn cancel(&mut self) {
        self.due = None;
    }

    pub fn receive(
        &mut self,
        job: &WithFiles<ReadTables, File>,
        update: Update<Result<RunTable, NotTakenIn>>,
    ) -> Result<(), CoflowNotice> {
        let read = match update {
            Update::Progress(_) => return Ok(()),
            Update::Done(read) => read.map_err(|NotTakenIn { name, refusal }| {
                CoflowNotice::FileRefused { name, refusal }
            }),
            Update::Failed(failure) => Err(CoflowNotice::Failed(failure)),
        };
        if let Some(due) = self.due.take_if(|due| due == job) {
            self.opened = Some(OpenedTables::new(due.job.names.clone(), read?));
            self.files = due.job.names.into_iter().zip(due.files).collect();
        }
        Ok(())
    }
}

impl OpenedTables {
    fn new(names: Vec<String>, table: RunTable) -> Self {
        let along = table.longest_axis();
        Self {
            names,
            along,
            slices: Shared::new(table.slices(along)),
            slice: 0,
            methods: table
                .methods()
                .into_iter()
                .map(|label| (label, true))
                .collect(),
            table: Shared::new(table),
        }
    }

    pub fn along(&self) -> Option<Varied> {
        self.along
    }

    pub fn run_along(&mut self, varied: Varied) {
        self.along = Some(varied);
        self.slices = Shared::new(self.table.slices(self.along));
        self.slice = 0;
    }

    /// Each as in `cores = 3, ports = 8`.
    pub fn slice_names(&self) -> impl Iterator<Item = String> {
        self.slices.iter().map(slice_name)
    }

    pub fn methods(&self) -> &[(String, bool)] {
        &self.methods
    }

    /// The first cannot be hidden.
    pub fn show_method(&mut self, place: usize, is_shown: bool) {
        self.methods[place].1 = is_shown || place == 0;
    }

    pub fn set_against(&mut self, place: usize) {
        self.methods[..=place].rotate_right(1);
        self.show_method(0, true);
    }

    /// With charts of the slice that is shown.
    pub fn results(&self) -> SavedSweep {
        self.results_of([self.slice])
    }

    pub fn whole_study(&self) -> SavedSweep {
        let others = (0..self.slices.len()).filter(|&place| place != self.slice);
        self.results_of(iter::once(self.slice).chain(others).take(MOST_SLICES_SAVED))
    }

    fn results_of(&self, places: impl IntoIterator<Item = usize>) -> SavedSweep {
        let id = self.along.map_or("method", Varied::id);
        let shown = self.methods.iter().filter(|(_, is_shown)| *is_shown);
        let methods = Vec::from_iter(shown.map(|(label, _)| label.clone()));

        let evidence = |place: usize| {
            let slice = &self.slices[place];
            let comparison = self.table.comparison(self.along, slice, &methods);
            let held = slice
                .iter()
                .map(|(varied, value)| format!("-with-{}-{value}", varied.id()));
            Evidence {
                id: format!("{id}{}", String::from_iter(held)),
                axis: axis_name(self.along),
                held: slice_name(slice),
                detailed: comparison.values.len() / 2,
                comparison,
                trials: Vec::new(),
            }
        };
        SavedSweep {
            id: id.into(),
            plan: self.table.plan(),
            runs: self.table.runs().to_vec(),
            slices: places.into_iter().map(evidence).collect(),
        }
    }
}

fn slice_name(slice: &Slice) -> String {
    let pairs = slice
        .iter()
        .map(|(varied, value)| format!("{} = {value}", varied.id()));
    Vec::from_iter(pairs).join(", ")
}
