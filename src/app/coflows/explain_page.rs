//! `#/explain`: the scheduler's decisions on a classroom instance, one at a time.

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::settings::Setting;
use lockstep_present::saved::coflow_link::{CoflowLink, TraceChoice};
use lockstep_present::saved::examples::{Example, Way};
use lockstep_present::saved::explain_link::ExplainLink;
use lockstep_present::saved::route::Topic;
use lockstep_present::scene::Scene;
use lockstep_present::scene::caption::{FIGURE_WIDTH, bare, captioned};
use lockstep_present::scene::geometry::Rect;
use lockstep_present::scene::schedule::explain;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::coflow::decisions::{phase, sentence};
use lockstep_present::text::page::coflows::{WEIGHTED_COMPLETION, milliseconds};
use lockstep_present::text::page::explain as words;
use lockstep_present::text::phases;
use lockstep_state::coflows::Explanation;
use lockstep_state::playback::{Command, Playback};

use super::bench::{bench_status, use_bench};
use super::editor::Editor;
use super::form::BenchForm;
use super::uploads::Bench;
use crate::app::figure::{FigureBox, TallStage, drawing};
use crate::app::prelude::*;
use crate::app::saving::{SaveButtons, Saveable};
use crate::app::teaching::practice_and_print_links;
use crate::app::transport::Transport;

const SAVED_FIGURE_HEIGHT: f64 = 640.0;

#[component]
pub(crate) fn ExplainPage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Bench::open_to_explain(ExplainLink::read(parameters)));
    let explanation = use_store(|| Explanation::opening_at(ExplainLink::read(parameters).step));
    use_bench(&store);

    let bench = store.get();
    let steps = bench.schedule().and_then(|explored| {
        explanation.update_quietly(|explanation| explanation.follow(explored));
        let current = explanation.get();
        Some(html! {
            <DecisionSteps
                decisions={current.decisions()?.clone()}
                playback={current.playback().clone()}
                on_command={explanation.on(Explanation::play)}
                state={bench.accepted_state().clone()}
            >
                { sidebar(&store, explored, lang) }
            </DecisionSteps>
        })
    });

    let page = html! {
        <main class="sorting explain">
            <div class="title"><h1>{ words::TITLE.of(lang) }</h1></div>
            { bench_status(&store, lang) }
            { optional(steps) }
        </main>
    };
    with_refusal(bench.notice().is_some(), page)
}

fn sidebar(store: &Store<Bench>, explored: &Shared<Explored>, lang: Lang) -> Html {
    let form = BenchForm::new(store, lang);
    let state = store.read(|bench| bench.state().clone());
    let example = Example::ALL
        .iter()
        .copied()
        .find(|example| example.state().trace == state.trace);

    let objective = explored
        .report()
        .map_or(0.0, |report| report.weighted_completion);
    let in_explorer = Link::new(Route::Coflows, state.parameters());

    html! {
        <>
            <section>
                { example_menu(example, store, lang) }
                { optional(example.map(|example| contrast(example, &state, store, lang))) }
                <p>
                    { WEIGHTED_COMPLETION.of(lang) }
                    { ": " }
                    <strong data-testid="weighted-completion" data-value={objective.to_string()}>
                        { milliseconds(objective, lang) }
                    </strong>
                    { " · " }
                    <a href={in_explorer.fragment()}>{ words::OPEN_IN_EXPLORER.of(lang) }</a>
                </p>
            </section>
            <section>
                { form.stages() }
                { form.control(Setting::Rates) }
                { form.control(Setting::Delta) }
            </section>
            <Editor explored={explored.clone()} bench={store.clone()} />
        </>
    }
}

fn example_menu(chosen: Option<Example>, store: &Store<Bench>, lang: Lang) -> Html {
    let mut items = menu_of(Example::ALL, lang);
    if chosen.is_none() {
        items.insert(0, MenuItem::new("", words::OWN.of(lang)));
    }
    let on_choose =
        store.on(|bench, example: Example| bench.edit(|state| *state = example.state()));

    html! {
        <Menu
            label={words::EXAMPLE.of(lang)}
            {items}
            value={chosen.map_or("", Example::id)}
            on_choose={by_id(on_choose)}
        />
    }
}

/// The example's point, and a button for each of the two ways that make it.
fn contrast(example: Example, state: &CoflowLink, store: &Store<Bench>, lang: Lang) -> Html {
    let ways = example.ways();
    let in_use = ways.into_iter().find(|way| way.is_in_use(&state.settings));
    let choices = ways.map(|way| (way, way.words(lang)));
    let on_choose = store.on(|bench, way: Way| bench.edit(|state| way.apply(&mut state.settings)));

    html! {
        <>
            <p>{ example.note().of(lang) }</p>
            { segmented(&example.words(lang), choices, in_use, on_choose) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct DecisionStepsProps {
    decisions: Shared<Decisions>,
    playback: Playback,
    on_command: Callback<Command>,
    /// What the decisions were made for.
    state: CoflowLink,
    /// The sidebar.
    children: Html,
}

#[component]
fn DecisionSteps(props: &DecisionStepsProps) -> Html {
    let DecisionStepsProps {
        decisions,
        playback,
        state,
        ..
    } = props;
    let viewpoint = use_shell().viewpoint();
    let lang = viewpoint.lang;
    let step = playback.at().step;

    let parameters = state.parameters().with_index("step", step);
    let link = Link::new(Route::Steps(Topic::Scheduler), parameters);
    use_address(Some(link.clone()));

    let drawing = use_memo((decisions.clone(), viewpoint), |(decisions, _)| {
        let decisions = decisions.clone();
        let scale = viewpoint.density.scale();
        drawing(move |at, size| explain::draw(&decisions, at.step, scale, lang, size))
    });
    let phases = use_memo((decisions.clone(), lang), |(decisions, _)| {
        phases((1..=decisions.last_step()).map(|step| phase(decisions, step, lang)))
    });

    let measured = decisions.clone();
    let least_height = move |width| explain::least_height(&measured, width);

    let sentence = sentence(decisions, step, lang);
    let saved = decisions.clone();
    let figure = Saveable::of_steps(
        "coflows",
        step,
        decisions.last_step(),
        move |step, has_caption| step_picture(&saved, step, has_caption, lang),
    );
    // Practice and printing open a link afresh, without the files that this page holds.
    let needs_a_file = matches!(state.trace, TraceChoice::File(_));

    html! {
        <>
            <div class="run">
                { narration(&sentence) }
                <TallStage {least_height}>
                    <FigureBox
                        test_id="stage"
                        drawing={(*drawing).clone()}
                        label={sentence.plain()}
                        playback={playback.clone()}
                    />
                </TallStage>
                <div class="strip row">
                    <p class="hint">{ words::LEGEND.of(lang) }</p>
                    if !needs_a_file { { practice_and_print_links(&link, lang) } }
                    <SaveButtons {figure} />
                </div>
                <aside class="sidebar">{ props.children.clone() }</aside>
            </div>
            <Transport
                playback={playback.clone()}
                phases={Shared(phases)}
                on_command={&props.on_command}
            />
        </>
    }
}

fn step_picture(decisions: &Decisions, step: usize, has_caption: bool, lang: Lang) -> Scene {
    let height = explain::least_height(decisions, FIGURE_WIDTH).max(SAVED_FIGURE_HEIGHT);
    let fill = |scene: &mut Scene, area: Rect| {
        let figure = explain::draw(decisions, step, 1.0, lang, area.size());
        scene.place(figure, area.at(0.0, 0.0));
    };
    if !has_caption {
        return bare(height, fill);
    }

    let place = common::step_of(step, decisions.last_step(), lang);
    let heading = format!("{} · {place}", words::TITLE.of(lang));
    captioned(
        &heading,
        &sentence(decisions, step, lang).plain(),
        height,
        fill,
    )
}
