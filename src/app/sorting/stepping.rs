//! The parts of a page that steps through one run, whether of a built-in algorithm or of a user's.

use lockstep_present::catalogue::Entry;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::names::machine_name;
use lockstep_sorting::program::Detail;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_state::sorting::{Stepper, StepperStatus};

use super::run_view::RunView;
use super::settings::SortForm;
use super::steering::Steering;
use crate::app::prelude::*;

/// Each is empty where there is no stepper yet.
#[derive(Default)]
pub(crate) struct SteppingParts {
    /// For Present and for a phone.
    pub title: Html,
    /// On a phone the toolbar is behind a button in the title.
    pub shows_settings: bool,
    pub input_fields: Html,
    pub pivot_hint: Option<Html>,
    pub status: Option<Html>,
    pub run: Option<Html>,
}

/// Also has the stepper's runs recorded.
#[hook]
pub(crate) fn use_stepping(stepper: Option<&Stepper>, steering: &Steering) -> SteppingParts {
    let lang = use_shell().lang;
    let shows_settings = use_store(|| false);

    let receiver = steering.clone();
    use_jobs(stepper.and_then(Stepper::due), move |due, update| {
        let job = due.job.clone();
        receiver
            .0
            .emit(Box::new(move |stepper| stepper.receive(&job, update)));
    });

    // The worst case takes time to work out, and the page renders at every step.
    let input = use_memo(
        stepper.map(|stepper| stepper.request().clone()),
        |request| request.as_ref().map(Input::of),
    );
    let Some((stepper, input)) = stepper.zip(input.as_ref().as_ref()) else {
        return SteppingParts::default();
    };

    let request = stepper.request();
    let on_set =
        steering.on(|stepper, (setting, text): (Setting, String)| stepper.set(setting, &text));
    let form = SortForm {
        request,
        on_set: on_set.clone(),
        lang,
    };
    let run = stepper.shown().map(|shown| {
        html! {
            <RunView
                shown={shown.clone()}
                playback={stepper.playback().clone()}
                followed={stepper.followed()}
                inspected={stepper.inspected()}
                staging={stepper.staging()}
                steering={steering.clone()}
                {on_set}
            />
        }
    });

    SteppingParts {
        title: title(
            stepper,
            input,
            shows_settings.action(|shows| *shows = !*shows),
            lang,
        ),
        shows_settings: shows_settings.get(),
        input_fields: input_fields(&form, input, steering),
        pivot_hint: form.pivot_hint(),
        status: status(stepper, steering, lang),
        run,
    }
}

struct Input {
    keys: Vec<i32>,
    possible_processors: Vec<usize>,
    processors: usize,
}

impl Input {
    fn of(request: &SortRequest) -> Input {
        let keys = request.input();
        Input {
            possible_processors: request
                .sorter
                .possible_processors(keys.len(), Detail::Steps),
            processors: request.processors(),
            keys,
        }
    }
}

/// A user's PRAM program has as many processors as it turns out to use.
fn is_p_known_beforehand(request: &SortRequest) -> bool {
    request.sorter.built_in().is_some() || !request.program().kind().is_pram()
}

fn title(stepper: &Stepper, input: &Input, on_settings: Callback<MouseEvent>, lang: Lang) -> Html {
    let request = stepper.request();
    let entry = Entry::of_sorter(&request.sorter);
    let processors = match stepper.shown() {
        Some(shown) if !is_p_known_beforehand(request) => shown.run.topology.processors,
        _ => input.processors,
    };

    html! {
        <div class="title">
            <h1>{ entry.script.name.of(lang) }</h1>
            <p>{ words::machine_size(machine_name(entry.machine).of(lang), processors, lang) }</p>
            { icon_button(Icon::SLIDERS, common::SETTINGS.of(lang), "quiet phone-only", on_settings) }
        </div>
    }
}

fn input_fields(form: &SortForm, input: &Input, steering: &Steering) -> Html {
    let on_shuffle = steering.action(Stepper::shuffle);
    let processor_menu = is_p_known_beforehand(form.request)
        .then(|| form.processor_menu(&input.possible_processors, input.processors));

    html! {
        <>
            { optional(processor_menu) }
            { form.option_menus(true) }
            { form.key_fields(&input.keys) }
            { icon_button(Icon::SHUFFLE, words::SHUFFLE.of(form.lang), "", on_shuffle) }
            { form.short_field(Setting::Seed) }
            if form.request.program().is_sorting_network { { form.threshold_slider(&input.keys) } }
        </>
    }
}

fn status(stepper: &Stepper, steering: &Steering, lang: Lang) -> Option<Html> {
    match stepper.status() {
        StepperStatus::Recording { .. } if stepper.notice().is_none() => {
            let on_cancel = steering.action(Stepper::cancel);
            Some(progress(common::WORKING.of(lang), None, on_cancel, lang))
        }
        StepperStatus::Failed { .. } => Some(try_again(steering.action(Stepper::try_again), lang)),
        StepperStatus::Recording { .. } | StepperStatus::Ready => None,
    }
}
