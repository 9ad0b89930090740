//! `#/cost`: counting runs of up to four algorithms, over a range of n, of p, or of both.

use std::rc::Rc;

use lockstep_common::setting::{OneOf, Whole};
use lockstep_common::{CompactSort, Named};
use lockstep_present::catalogue::cost_study::{self, Against, Counted};
use lockstep_present::saved::lineup_link::{Lineup, LineupEdit, MOST_SIDES};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Count;
use lockstep_sorting::settings::COUNTLESS;
use lockstep_sorting::sorter::Sorter;
use lockstep_sorting::terms::Term;
use strum::{IntoStaticStr, VariantArray};

use super::notice::SortNotice;
use crate::jobs::{CountSort, Update, distinct};

/// More than there are workers, and few enough to look through whenever one ends.
const MOST_DUE: usize = 24;

/// The first of these that is not yet there is the one to be added.
const NEWCOMERS: [Algorithm; MOST_SIDES] = [
    Algorithm::QuicksortHypercube,
    Algorithm::OddEven,
    Algorithm::Sample,
    Algorithm::BitonicHypercube,
];

#[derive(Clone)]
pub struct CostStudy {
    lineup: Lineup,
    view: CostView,
    against: Against,
    /// The n or p whose terms are spelt out, and the term whose lines are marked.
    at: Option<usize>,
    term: Option<Term>,
    /// For each side.
    plans: Vec<Vec<Planned>>,
    is_cancelled: bool,
    /// The figure that is presented, by its place.
    presented: usize,
    notice: Option<SortNotice>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CostView {
    Curves,
    Terms,
    Map,
}

#[derive(Clone)]
struct Planned {
    request: SortRequest,
    has_ended: bool,
    /// None too if it was refused or failed.
    count: Option<Rc<Count>>,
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
    /// Not Compare's, whose two curves lie on top of each other.
    pub(crate) fn usual_lineup() -> Lineup {
        let sides = [Algorithm::BitonicHypercube, Algorithm::Sample];
        Lineup(sides.map(SortRequest::new).into())
    }

    /// Against p, an algorithm whose p follows from n would be charted at other sizes than the rest.
    pub(crate) fn against_what_suits(link: Parameters) -> Parameters {
        let (Lineup(sides), _) = Lineup::read(&link, MOST_SIDES);
        match sides.iter().all(cost_study::has_free_p) {
            true => link,
            false => link
                .without(&["against", "at"])
                .with("against", Some(Against::Keys.id())),
        }
    }

    pub fn open(parameters: &Parameters) -> CostStudy {
        let mut parameters = parameters.clone();
        let mut bad_views = Vec::new();
        let view = parameters.take_as("view", OneOf(CostView::ALL), &mut bad_views);
        let is_bare = parameters.is_empty();
        let against = parameters.take_as("against", OneOf(Against::ALL), &mut bad_views);
        let at = parameters.take_as("at", Whole(1..=COUNTLESS), &mut bad_views);
        let term = parameters.take_as("term", OneOf(Term::ALL), &mut bad_views);
        let presented = parameters.take_index("chart", &mut bad_views);

        let (mut lineup, mut ignored) = Lineup::read(&parameters, MOST_SIDES);
        ignored.extend(bad_views);
        if is_bare {
            lineup = Self::usual_lineup();
        }
        // A curve needs keys of every size.
        for SortRequest { settings, .. } in &mut lineup.0 {
            settings.keys = None;
            if settings.preset == Preset::Example {
                settings.preset = Preset::Random;
            }
        }

        let mut study = CostStudy {
            lineup,
            view: view.unwrap_or(CostView::Curves),
            against: against.unwrap_or(Against::Processors),
            at,
            term,
            plans: Vec::new(),
            is_cancelled: false,
            presented,
            notice: SortNotice::of_link(ignored),
        };
        study.plan();
        study
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn view(&self) -> CostView {
        self.view
    }

    pub fn against(&self) -> Against {
        self.against
    }

    pub fn at(&self) -> Option<usize> {
        self.at
    }

    pub fn term(&self) -> Option<Term> {
        self.term
    }

    pub fn presented(&self) -> usize {
        self.presented
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref()
    }

    pub fn link(&self) -> Link {
        let view = (self.view != CostView::Curves).then(|| self.view.id());
        let parameters = (self.lineup.parameters())
            .with("against", Some(self.against.id()))
            .with("view", view)
            .with("at", self.at)
            .with("term", self.term.map(Term::id))
            .with_index("chart", self.presented);
        Link::new(Route::Cost, parameters)
    }

    /// For each side, the runs that have been counted so far.
    pub fn counted(&self) -> Vec<Vec<Counted>> {
        let counted = |planned: &Planned| {
            Some(Counted {
                count: planned.count.clone()?,
                request: planned.request.clone(),
            })
        };
        let of_side = |plan: &Vec<Planned>| plan.iter().filter_map(counted).collect();
        self.plans.iter().map(of_side).collect()
    }

    pub fn has_runs(&self, side: usize) -> bool {
        !self.plans[side].is_empty()
    }

    fn unanswered(&self) -> impl Iterator<Item = &SortRequest> {
        let waiting = self.plans.iter().flatten().filter(|run| !run.has_ended);
        waiting.map(|run| &run.request)
    }

    pub fn status(&self) -> CostStatus {
        let total = self.plans.iter().map(Vec::len).sum();
        match self.unanswered().count() {
            0 => CostStatus::Done,
            _ if self.is_cancelled => CostStatus::Cancelled,
            left => CostStatus::Counting {
                done: total - left,
                total,
            },
        }
    }

    /// The smallest first, so that all the curves start at once.
    pub fn due(&self) -> Vec<CountSort> {
        if self.is_cancelled {
            return Vec::new();
        }
        let mut due: Vec<_> = self.unanswered().collect();
        due.order_by_key(|request| (request.settings.n, request.settings.p));
        distinct(due.into_iter().take(MOST_DUE).cloned().map(CountSort))
    }

    /// What has been counted is kept, and what failed is tried again.
    fn plan(&mut self) {
        let known = self.counted().concat();
        let planned = |request: SortRequest| {
            let same = known.iter().find(|run| run.request == request);
            Planned {
                has_ended: same.is_some(),
                count: same.map(|run| run.count.clone()),
                request,
            }
        };
        let requests = |request| match self.view {
            CostView::Map => cost_study::plan_of_map(request),
            CostView::Curves | CostView::Terms => cost_study::plan(request, self.against),
        };

        let plan = |request| requests(request).into_iter().map(planned).collect();
        self.plans = self.lineup.0.iter().map(plan).collect();
        self.is_cancelled = false;
    }

    pub fn edit(&mut self, edit: &LineupEdit) {
        self.notice = self.lineup.apply(edit).err().map(SortNotice::Refused);
        self.plan();
    }

    /// The edit that adds an algorithm. None if there is no room for one.
    pub fn addition(&self) -> Option<LineupEdit> {
        let sides = &self.lineup.0;
        let is_new = |sorter: &Sorter| sides.iter().all(|side| side.sorter != *sorter);
        let sorter = NEWCOMERS.into_iter().map(Sorter::from).find(is_new)?;
        let side = sides.len();
        (side < MOST_SIDES).then_some(LineupEdit::Sorter { side, sorter })
    }

    pub fn set_view(&mut self, view: CostView) {
        self.view = view;
        self.presented = 0;
        self.plan();
    }

    pub fn set_against(&mut self, against: Against) {
        self.against = against;
        self.at = None;
        self.plan();
    }

    pub fn look_at(&mut self, at: usize) {
        self.at = Some(at);
    }

    /// The one that is marked is unmarked.
    pub fn mark(&mut self, term: Term) {
        self.term = (self.term != Some(term)).then_some(term);
    }

    pub fn present(&mut self, figure: usize) {
        self.presented = figure;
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

        let count = count.ok().map(Rc::new);
        for run in self
            .plans
            .iter_mut()
            .flatten()
            .filter(|run| run.request == job.0)
        {
            run.has_ended = true;
            run.count = count.clone();
        }
    }
}
