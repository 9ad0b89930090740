//! Every point of a study that has been run. It outlives a page, so that coming back to one costs
//! nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use lockstep_coflow::settings::Settings;
use lockstep_coflow::sweep::Trial;

use crate::jobs::{Measure, WithFiles};

pub(super) type PointJob<File> = WithFiles<Measure, File>;
type Entry<File> = (PointJob<File>, Rc<Vec<Trial>>);

/// What the page's studies vary. Within one base setting it tells every point from every other.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Place {
    seed: u64,
    delta: u64,
    rates: Vec<u64>,
    counts: [Option<u32>; 3],
    load: Option<u64>,
}

impl Place {
    pub(super) fn of(
        Settings {
            workload,
            delta,
            rates,
            ..
        }: &Settings,
    ) -> Self {
        Self {
            seed: workload.seed,
            delta: delta.to_bits(),
            rates: rates.iter().map(|rate| rate.to_bits()).collect(),
            counts: [workload.ports, workload.fold, workload.coflows],
            load: workload.load.map(f64::to_bits),
        }
    }
}

/// Its copies are one notebook.
#[derive(Clone)]
pub struct Notebook<File>(Rc<RefCell<HashMap<Place, Vec<Entry<File>>>>>);

impl<File> Default for Notebook<File> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<File: PartialEq> Notebook<File> {
    pub(super) fn answer(&self, job: &PointJob<File>) -> Option<Rc<Vec<Trial>>> {
        let places = self.0.borrow();
        let entries = places.get(&Place::of(&job.job.problem.settings))?;
        let (_, trials) = entries.iter().find(|(answered, _)| answered == job)?;
        Some(trials.clone())
    }

    pub(super) fn add(&self, job: PointJob<File>, trials: Vec<Trial>) {
        let place = Place::of(&job.job.problem.settings);
        let mut places = self.0.borrow_mut();
        places
            .entry(place)
            .or_default()
            .push((job, Rc::new(trials)));
    }
}
