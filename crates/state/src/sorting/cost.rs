//! `#/cost`: counting runs of two algorithms, over a range of n or p.

use lockstep_common::Named;
use lockstep_common::setting::OneOf;
use lockstep_present::catalogue::cost_study::{self, Against, Counted};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::pair_link::{Pair, PairEdit};
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::cost::Count;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;

use super::notice::SortNotice;
use crate::jobs::{CountSort, Update, distinct};

#[derive(Clone)]
pub struct CostStudy {
    pair: Pair,
    against: Against,
    /// Every run that has ended, with None for one that was refused or failed.
    answers: Vec<(SortRequest, Option<Count>)>,
    is_cancelled: bool,
    /// The chart that is presented, by its place.
    presented: usize,
    notice: Option<SortNotice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CostStatus {
    Counting {
        done: usize,
        total: usize,
    },
    /// Some runs are left, and wait for the user.
    Cancelled,
    Done,
}

impl CostStudy {
    pub fn open(parameters: &Parameters) -> CostStudy {
        let is_bare = parameters.is_empty();
        let mut parameters = parameters.clone();
        let mut bad_axis = Vec::new();
        let against = parameters.take_as("against", OneOf(Against::ALL), &mut bad_axis);

        let presented = parameters.take_index("chart", &mut bad_axis);

        let (mut pair, mut ignored) = Pair::read(&parameters);
        ignored.extend(bad_axis);
        // The usual pair's two curves lie on top of each other.
        if is_bare {
            pair.0[1] = SortRequest::new(Algorithm::Sample);
        }
        // A curve needs keys of every size.
        for SortRequest { settings, .. } in &mut pair.0 {
            settings.keys = None;
            if settings.preset == Preset::Example {
                settings.preset = Preset::Random;
            }
        }

        CostStudy {
            pair,
            against: against.unwrap_or(Against::Processors),
            answers: Vec::new(),
            is_cancelled: false,
            presented: presented.min(cost_study::CHART_COUNT - 1),
            notice: SortNotice::of_link(ignored),
        }
    }

    pub fn pair(&self) -> &Pair {
        &self.pair
    }

    pub fn against(&self) -> Against {
        self.against
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref()
    }

    pub fn link(&self) -> Link {
        let mut parameters = self.pair.parameters();
        parameters.push("against", self.against.id());
        Link::new(Route::Cost, parameters.with_index("chart", self.presented))
    }

    fn plans(&self) -> [Vec<SortRequest>; 2] {
        self.pair
            .0
            .each_ref()
            .map(|request| cost_study::plan(request, self.against))
    }

    fn answer(&self, request: &SortRequest) -> Option<&Option<Count>> {
        let found = self
            .answers
            .iter()
            .find(|(answered, _)| answered == request);
        found.map(|(_, count)| count)
    }

    fn unanswered(&self) -> Vec<SortRequest> {
        let mut planned = self.plans().concat();
        planned.retain(|request| self.answer(request).is_none());
        planned
    }

    /// For each side, the runs that have been counted so far.
    pub fn counted(&self) -> [Vec<Counted>; 2] {
        let counted = |request| {
            let count = (*self.answer(&request)?)?;
            Some(Counted { request, count })
        };
        self.plans()
            .map(|plan| plan.into_iter().filter_map(counted).collect())
    }

    pub fn status(&self) -> CostStatus {
        let total = self.plans().concat().len();
        match self.unanswered().len() {
            0 => CostStatus::Done,
            _ if self.is_cancelled => CostStatus::Cancelled,
            left => CostStatus::Counting {
                done: total - left,
                total,
            },
        }
    }

    /// The smallest first, so that both curves start at once.
    pub fn due(&self) -> Vec<CountSort> {
        if self.is_cancelled {
            return Vec::new();
        }
        let mut due = self.unanswered();
        due.sort_by_key(|request| (request.settings.n, request.settings.p));
        distinct(due.into_iter().map(CountSort))
    }

    pub fn edit(&mut self, edit: &PairEdit) {
        self.notice = self.pair.apply(edit).err().map(SortNotice::Refused);
        self.is_cancelled = false;

        // What failed is tried again.
        let planned = self.plans().concat();
        self.answers
            .retain(|(request, count)| count.is_some() && planned.contains(request));
    }

    pub fn presented(&self) -> usize {
        self.presented
    }

    /// Past the last, it is the last.
    pub fn present(&mut self, chart: usize) {
        self.presented = chart.min(cost_study::CHART_COUNT - 1);
    }

    pub fn set_against(&mut self, against: Against) {
        self.against = against;
    }

    pub fn cancel(&mut self) {
        self.is_cancelled = true;
    }

    pub fn carry_on(&mut self) {
        self.is_cancelled = false;
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn receive(&mut self, job: &CountSort, update: Update<Result<Count, Refusal>>) {
        let count = match update {
            Update::Progress(_) => return,
            Update::Done(count) => {
                count.map_err(|refusal| SortNotice::RefusedBy(job.0.sorter.clone(), refusal))
            }
            Update::Failed(failure) => Err(SortNotice::Failed(failure)),
        };
        // The first run to be refused is the smallest, and says where the curve ends.
        if let Err(notice) = &count
            && !matches!(self.notice, Some(SortNotice::RefusedBy(..)))
        {
            self.notice = Some(notice.clone());
        }
        self.answers.push((job.0.clone(), count.ok()));
    }
}
