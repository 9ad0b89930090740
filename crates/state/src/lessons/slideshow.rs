//! One lesson, driven from start to end by one scrubber and one clicker.

use lockstep_present::saved::link::Link;
use lockstep_present::saved::route::Route;
use lockstep_present::teaching::lesson::{Cause, Content, Lesson, Mistake, Slide};
use lockstep_present::teaching::recipe::Unfit;
use lockstep_present::text::{Lang, Phase, phases};

use super::library::{Library, LibraryStatus};
use super::show::{Plan, Show};
use crate::jobs::{Prepare, Prepared, Update};
use crate::playback::{Command, Playback, Position};
use crate::shared::Shared;

/// A slide, counted from 0, and a step of its run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlidePlace {
    pub slide: usize,
    pub step: usize,
}

pub struct Slideshow {
    lesson: Shared<Lesson>,
    library: Library,
    /// These two are by slide.
    plans: Vec<Plan>,
    shows: Vec<Show>,
    /// Every place that the lesson stops at, in order. The playback's steps count these.
    stops: Vec<SlidePlace>,
    playback: Playback,
    /// It may be no stop, or not yet.
    wanted: SlidePlace,
    has_opened: bool,
}

impl Slideshow {
    pub fn open(lesson: Shared<Lesson>, place: SlidePlace, lang: Lang) -> Slideshow {
        let mut show = Slideshow {
            lesson: lesson.clone(),
            library: Library::default(),
            plans: Vec::new(),
            shows: Vec::new(),
            stops: Vec::new(),
            playback: Playback::default(),
            wanted: place,
            has_opened: false,
        };
        show.revise(lesson, lang);
        show
    }

    /// Runs that the new text still needs are not made again.
    pub fn revise(&mut self, lesson: Shared<Lesson>, lang: Lang) {
        let plan = |slide: &Slide| Plan::of(&slide.content, &lesson.tasks, lang);
        self.plans = lesson.slides.iter().map(plan).collect();
        self.lesson = lesson;
        self.library
            .want(self.plans.iter().flat_map(|plan| plan.jobs.clone()));
        self.shows = self
            .plans
            .iter()
            .map(|plan| plan.show(&self.library))
            .collect();
        self.lay_out();
    }

    /// It stays on the wanted slide, at its first stop from the wanted step on.
    fn lay_out(&mut self) {
        let stops_of = |(slide, show): (usize, &Show)| {
            Vec::from_iter(show.steps().iter().map(|&step| SlidePlace { slide, step }))
        };
        self.stops = self.shows.iter().enumerate().flat_map(stops_of).collect();

        let reached = self.stops.partition_point(|&stop| stop < self.wanted);
        let past_the_slide = self
            .stops
            .partition_point(|stop| stop.slide <= self.wanted.slide);
        self.playback
            .load_plain(self.stops.len(), reached.min(past_the_slide - 1));
        self.has_opened |= matches!(
            self.status(),
            LibraryStatus::Complete | LibraryStatus::Cancelled
        );
    }

    pub fn lesson(&self) -> &Shared<Lesson> {
        &self.lesson
    }

    pub fn status(&self) -> LibraryStatus {
        self.library.status()
    }

    /// Not until every view has been made, so that nothing is waited for in front of the class.
    pub fn has_opened(&self) -> bool {
        self.has_opened
    }

    pub fn due(&self) -> Vec<Prepare> {
        self.library.due()
    }

    pub fn receive(&mut self, job: &Prepare, update: Update<Result<Prepared, Unfit>>) {
        self.library.receive(job, update);
        for (plan, show) in self.plans.iter().zip(&mut self.shows) {
            if plan.jobs.contains(job) {
                *show = plan.show(&self.library);
            }
        }
        self.lay_out();
    }

    pub fn cancel(&mut self) {
        self.library.cancel();
        self.lay_out();
    }

    pub fn try_again(&mut self) {
        self.library.try_again();
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn place(&self) -> SlidePlace {
        self.stops[self.playback.at().step]
    }

    pub fn shows(&self) -> &[Show] {
        &self.shows
    }

    /// Those of its text, and that of a view or a question that cannot be shown.
    pub fn mistakes_on(&self, slide: usize) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.lesson.mistakes_on(slide).cloned().collect();
        let Show::Unfit(unfit) = &self.shows[slide] else {
            return mistakes;
        };
        let line = match &self.lesson.slides[slide].content {
            Content::View(exhibit) => exhibit.line_to_blame_for(unfit),
            Content::Question(place) => self.lesson.tasks[*place].line,
            Content::Nothing | Content::Broken { .. } => return mistakes,
        };
        mistakes.push(Cause::from(unfit.clone()).at(line));
        mistakes
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        (0..self.shows.len())
            .flat_map(|slide| self.mistakes_on(slide))
            .collect()
    }

    /// The scrubber parts its marks by slide.
    pub fn phases(&self) -> Vec<Phase> {
        phases(
            self.stops[1..]
                .iter()
                .map(|stop| (stop.slide + 1).to_string()),
        )
    }

    /// To this slide's view on its own page, at this step.
    pub fn link_to_view(&self) -> Option<Link> {
        let SlidePlace { slide, step } = self.place();
        let Content::View(exhibit) = &self.lesson.slides[slide].content else {
            return None;
        };
        let Link { route, parameters } = exhibit.link.clone();
        let has_steps = matches!(route, Route::Steps(_) | Route::Write | Route::Compare);
        Some(Link::new(
            route,
            parameters
                .without(&["step"])
                .with("step", has_steps.then_some(step)),
        ))
    }

    /// The first after this slide's, or else the first of all.
    pub fn next_question(&self) -> Option<usize> {
        let slides = &self.lesson.slides;
        let after = self.place().slide + 1;
        let mut round = (after..slides.len()).chain(0..after - 1);
        round.find(|&slide| matches!(slides[slide].content, Content::Question(_)))
    }

    pub fn play(&mut self, command: Command) {
        self.playback.apply(command);
        self.wanted = self.place();
    }

    pub fn go_to_slide(&mut self, slide: usize) {
        let first_stop = self.stops.partition_point(|stop| stop.slide < slide);
        self.play(Command::Seek(Position::whole(first_stop)));
    }

    /// As the caret moves. Within a slide, the step stays.
    pub fn follow_line(&mut self, line: usize) {
        let slide = self.lesson.slide_on_line(line);
        if slide != self.place().slide {
            self.go_to_slide(slide);
        }
    }
}
