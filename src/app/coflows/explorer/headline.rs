//! The figures above the chart, or above each of two.

use lockstep_coflow::metrics::Report;
use lockstep_present::saved::saved_view::{ChartSide, PanelTab};
use lockstep_present::text::coflow::CIRCUIT;
use lockstep_present::text::coflow::findings::{lead, verdict};
use lockstep_present::text::coflow::report::published_factor;
use lockstep_present::text::page::coflows as words;
use lockstep_present::text::time::duration;
use lockstep_state::coflows::{BoundSearch, BoundStatus, Subject, Viewer};

use super::findings::spent_bar;
use crate::app::prelude::*;
use crate::worker::BrowserFile;

const RATIO_DECIMALS: usize = 2;

#[derive(Properties, PartialEq)]
pub(super) struct HeadlineProps {
    pub subjects: Shared<Vec<Subject>>,
    pub store: Store<Viewer>,
    pub bound: BoundStatus,
    pub bound_search: Store<BoundSearch<BrowserFile>>,
}

#[component]
pub(super) fn Headline(props: &HeadlineProps) -> Html {
    let lang = use_shell().lang;
    let subjects = &props.subjects[..];
    let reports: Vec<_> = subjects
        .iter()
        .filter_map(|subject| subject.explored.report())
        .collect();
    let explored = &subjects[0].explored;

    // On a narrow screen the side panel is out of sight, so its chief finding is repeated here.
    let finding = match reports[..] {
        [left, right] => verdict(left, right, lang),
        _ if subjects.len() > 1 => String::new(),
        _ => lead(&explored.findings, &explored.timeline, lang),
    };
    let costs = reports.iter().map(|report| report.spent.total());
    let greatest_cost = costs.fold(0.0, f64::max);

    html! {
        <>
            if let ([_], [report]) = (subjects, &reports[..]) {
                { alone(props, report, lang) }
            } else {
                <div class="headline scores">
                    for subject in subjects { { beside_another(props, subject, greatest_cost, lang) } }
                </div>
            }
            <p class="lead">{ finding }</p>
        </>
    }
}

fn alone(props: &HeadlineProps, report: &Report, lang: Lang) -> Html {
    // The paper's factor is about Σ w·T, which is the cost only without releases.
    let note =
        (!report.has_releases).then(|| words::beside_published(report.published_factor, lang));
    let ratio = props.bound.bound().map(|bound| bound.cct_ratio(report));
    let time = |name: Phrase, time| time_statistic(name, &duration(time, lang), lang);

    html! {
        <dl class="counters headline">
            <div>
                <dt>{ words::COST.of(lang) }</dt>
                <dd>{ cost(report, ChartSide::Left, lang) }</dd>
            </div>
            <div>
                <dt>{ words::RATIO.of(lang) }</dt>
                <dd>
                    if let Some(ratio) = ratio {
                        <strong data-testid="ratio">{ number::fixed(ratio, RATIO_DECIMALS, lang) }</strong>
                        { " " }
                        <small title={published_factor(report)}>{ note }</small>
                    } else {
                        { bound_to_come(props, lang) }
                    }
                </dd>
            </div>
            { time(words::P95, report.p95) }
            { time(words::P99, report.p99) }
            <div>
                <dt>{ verified(words::VERIFIED, lang) }</dt>
                <dd><small>{ CIRCUIT.counted(report.circuits, lang) }</small></dd>
            </div>
        </dl>
    }
}

/// With the last unit of `time` set small.
pub(super) fn time_statistic(name: Phrase, time: &str, lang: Lang) -> Html {
    let (value, unit) = time.rsplit_once('\u{a0}').unwrap_or((time, ""));
    statistic(name.of(lang), value, unit)
}

fn beside_another(
    props: &HeadlineProps,
    subject: &Subject,
    greatest_cost: f64,
    lang: Lang,
) -> Html {
    let explored = &subject.explored;
    let heading = html! { <h2 title={subject.name.clone()}>{ &subject.name }</h2> };
    let Some(report) = explored.report() else {
        let onclick = props
            .store
            .action(|viewer| viewer.saved.tab = Some(PanelTab::Versus));
        return html! {
            <section data-testid="score">
                <header>{ heading }</header>
                <button class="not-legal" {onclick}>
                    { icon(Icon::WARNING) }{ words::not_legal(explored.violation_count, lang) }
                </button>
            </section>
        };
    };

    let ratio = props.bound.bound().map(|bound| bound.cct_ratio(report));
    let ratio = ratio.map(|ratio| number::fixed(ratio, RATIO_DECIMALS, lang));
    html! {
        <section data-testid="score">
            <header>{ heading }</header>
            <p title={words::COST.of(lang)}>
                <span>{ words::COST_IN_BRIEF.of(lang) }{ " " }{ cost(report, subject.side, lang) }</span>
                if let Some(ratio) = ratio {
                    <span data-testid="ratio">{ words::times_the_bound(&ratio, lang) }</span>
                } else if subject.side == ChartSide::Left {
                    { bound_to_come(props, lang) }
                }
                { verified(words::VERIFIED_IN_BRIEF, lang) }
            </p>
            { spent_bar(report.spent, greatest_cost, lang) }
        </section>
    }
}

fn cost(report: &Report, side: ChartSide, lang: Lang) -> Html {
    let test_id = match side {
        ChartSide::Left => "weighted-completion",
        ChartSide::Right => "rival",
    };
    html! {
        <>
            <strong data-testid={test_id} data-value={report.weighted_completion.to_string()}>
                { number::brief(report.weighted_cct, lang) }
            </strong>
            <small>{ " ms" }</small>
        </>
    }
}

fn verified(phrase: Phrase, lang: Lang) -> Html {
    html! { <span class="ok">{ icon(Icon::TICK) }{ phrase.of(lang) }</span> }
}

/// Its progress, or else the offer to look for it again.
fn bound_to_come(props: &HeadlineProps, lang: Lang) -> Html {
    let search = &props.bound_search;
    let BoundStatus::Searching(made) = props.bound else {
        let onclick = search.action(BoundSearch::run_again);
        return html! { <button class="small" {onclick}>{ words::FIND_BOUND.of(lang) }</button> };
    };

    let on_cancel = search.action(BoundSearch::cancel);
    html! {
        <span class="bounding" data-testid="bounding">
            <progress
                aria-label={words::FINDING_BOUND.of(lang)}
                value={made.map(|made| made.fraction.to_string())}
            />
            { icon_button(Icon::CLOSE, words::STOP_BOUND.of(lang), "quiet small", on_cancel) }
        </span>
    }
}
