//! `#/lessons/NAME`: one lesson, driven from start to end by one scrubber and one clicker.

use lockstep_coflow::refusal::Refusal;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_present::teaching::lesson::{Lesson, Slide};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::{Phase, phases};

use crate::playback::{Command, Playback, Position};
use crate::shared::Shared;

/// A slide, counted from 0, and a step of its run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlidePlace {
    pub slide: usize,
    pub step: usize,
}

impl SlidePlace {
    /// A link counts slides from 1.
    pub fn read(parameters: &Parameters) -> (SlidePlace, Vec<Refusal>) {
        let mut parameters = parameters.clone();
        let mut ignored = Vec::new();
        let slide = parameters
            .take_index("slide", &mut ignored)
            .saturating_sub(1);
        let step = parameters.take_index("step", &mut ignored);
        (SlidePlace { slide, step }, ignored)
    }
}

#[derive(Clone)]
pub struct Slideshow {
    lesson: Shared<Lesson>,
    /// By slide.
    runs: Vec<Option<Shared<Walkthrough>>>,
    /// Every place that the lesson stops at, in order. The playback's steps count these.
    stops: Vec<SlidePlace>,
    playback: Playback,
}

impl Slideshow {
    /// `runs` has one for each slide that shows a run. It opens on the first stop from `place` on.
    pub fn open(lesson: Shared<Lesson>, runs: Vec<Shared<Walkthrough>>, place: SlidePlace) -> Self {
        let mut runs = runs.into_iter();
        let runs: Vec<_> = lesson
            .slides
            .iter()
            .map(|slide| slide.run().and_then(|_| runs.next()))
            .collect();

        let mut stops = Vec::new();
        for (slide, run) in runs.iter().enumerate() {
            let steps = match lesson.slides[slide].run().zip(run.as_ref()) {
                Some((shown, run)) => shown.steps(run.last_step()),
                None => vec![0],
            };
            stops.extend(steps.into_iter().map(|step| SlidePlace { slide, step }));
        }

        let mut playback = Playback::default();
        playback.load_plain(stops.len(), stops.partition_point(|&stop| stop < place));
        Self {
            lesson,
            runs,
            stops,
            playback,
        }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn place(&self) -> SlidePlace {
        self.stops[self.playback.at().step]
    }

    pub fn slide(&self) -> &Slide {
        &self.lesson.slides[self.place().slide]
    }

    pub fn run(&self) -> Option<&Shared<Walkthrough>> {
        self.runs[self.place().slide].as_ref()
    }

    /// The scrubber marks each slide by its number.
    pub fn phases(&self) -> Vec<Phase> {
        phases(
            self.stops[1..]
                .iter()
                .map(|stop| (stop.slide + 1).to_string()),
        )
    }

    pub fn link(&self) -> Link {
        let SlidePlace { slide, step } = self.place();
        let parameters = Parameters::default()
            .with_index("slide", slide + 1)
            .with_index("step", step);
        Link::new(Route::Lesson(self.lesson.id.clone()), parameters)
    }

    /// To this slide's run on its own page, at this step.
    pub fn link_to_run(&self) -> Option<Link> {
        let run = self.slide().run()?;
        let parameters = run.parameters.clone().with("step", Some(self.place().step));
        Some(Link::new(Route::Steps(run.topic.clone()), parameters))
    }

    pub fn play(&mut self, command: Command) {
        self.playback.apply(command);
    }

    pub fn go_to_slide(&mut self, slide: usize) {
        let first_stop = self.stops.partition_point(|stop| stop.slide < slide);
        self.play(Command::Seek(Position::whole(first_stop)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teaching::loader::Loader;
    use crate::teaching::loader::tests::loaded;

    const LESSON: &str = "\
en: Title\nes: Título\n
en: One\nes: Uno\nlink: sort/bubble?keys=3,1,2\nsteps: 0 2-end\n
en: Two\nes: Dos\nrow: bubble | n² | No | No";

    #[test]
    fn one_clicker_walks_the_chosen_steps_of_every_slide() {
        let lesson = Lesson::parse("own", LESSON).unwrap();
        let runs = lesson.slides.iter().filter_map(Slide::run);
        let runs = loaded(&mut Loader::open(
            runs.map(|run| (&run.topic, &run.parameters)),
        ));

        // Step 1 is not among those shown.
        let (place, _) = SlidePlace::read(&Parameters::parse("slide=1&step=1"));
        let mut show = Slideshow::open(Shared::new(lesson), runs, place);
        let addresses = [(); 3].map(|()| {
            let address = show.link().fragment();
            show.play(Command::Forward);
            address
        });

        let expected = ["slide=1&step=2", "slide=1&step=3", "slide=2"];
        assert_eq!(
            addresses,
            expected.map(|query| format!("#/lessons/own?{query}"))
        );
    }
}
