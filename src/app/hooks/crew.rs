//! How a page has trials run on real workers.

use lockstep_sorting::language::real::Trial;
use lockstep_state::sorting::CrewNews;
use yew::prelude::*;

use crate::worker::Crew;

/// Keeps a crew for as long as it has a `size`, and has it run each trial that comes `due`.
#[hook]
pub(crate) fn use_crew(
    size: Option<usize>,
    due: Option<(usize, Trial)>,
    report: Callback<CrewNews>,
) {
    let crew = use_mut_ref(|| None);

    let hired = crew.clone();
    use_effect_with(size, move |size| {
        hired.replace(size.map(|size| Crew::start(size, move |news| report.emit(news))));
        move || drop(hired.take())
    });
    use_effect_with(due, move |due| {
        if let Some((crew, (_, trial))) = crew.borrow().as_ref().zip(due.as_ref()) {
            crew.run(trial);
        }
    });
}
