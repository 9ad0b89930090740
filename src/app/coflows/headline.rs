//! The figures above the chart.

use super::words;
use crate::app::prelude::*;
use crate::job::explored::Explored;
use crate::text::coflow::CIRCUIT;
use crate::text::coflow::report::published_factor;

#[derive(Properties, PartialEq)]
pub(super) struct HeadlineProps {
    pub explored: Shared<Explored>,
}

pub(super) fn figure(name: &str, value: String, note: &str) -> Html {
    html! { <div><dt>{ name }</dt><dd><strong>{ value }</strong>{ " " }<small>{ note }</small></dd></div> }
}

#[component]
pub(super) fn Headline(HeadlineProps { explored }: &HeadlineProps) -> Html {
    let lang = use_shell().lang;
    let Some(report) = explored.report() else { return Html::default() };
    let time = |name: Phrase, time: f64| figure(name.of(lang), number::brief(time, lang), "ms");
    html! {
        <dl class="counters headline">
            if report.releases_dominate() { { time(words::WEIGHTED_CCT, report.weighted_cct) } }
            <div>
                <dt>{ words::WEIGHTED_COMPLETION.of(lang) }</dt>
                <dd>
                    <strong data-testid="weighted-completion" data-value={report.weighted_completion.to_string()}>
                        { number::brief(report.weighted_completion, lang) }
                    </strong>
                    <small>{ " ms" }</small>
                </dd>
            </div>
            if !report.releases_dominate() {
                { figure(words::RATIO.of(lang), number::fixed(report.ratio, 2, lang), &words::beside_published(&published_factor(report), lang)) }
            }
            { time(words::P95, report.p95) }
            { time(words::P99, report.p99) }
            <div>
                <dt><span class="ok">{ icon(Icon::TICK) }{ words::VERIFIED.of(lang) }</span></dt>
                <dd><small>{ CIRCUIT.counted(report.circuits, lang) }</small></dd>
            </div>
        </dl>
    }
}
