//! The figures above the chart.

use lockstep_coflow::job::explored::Explored;
use lockstep_present::text::coflow::CIRCUIT;
use lockstep_present::text::coflow::report::published_factor;
use lockstep_present::text::page::coflows as words;

use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct HeadlineProps {
    pub explored: Shared<Explored>,
}

pub(super) fn time_statistic(name: Phrase, time: f64, lang: Lang) -> Html {
    statistic(name.of(lang), &number::brief(time, lang), "ms")
}

pub(super) fn ratio_statistic(ratio: f64, note: &str, lang: Lang) -> Html {
    statistic(words::RATIO.of(lang), &number::fixed(ratio, 2, lang), note)
}

#[component]
pub(super) fn Headline(HeadlineProps { explored }: &HeadlineProps) -> Html {
    let lang = use_shell().lang;
    let Some(report) = explored.report() else {
        return Html::default();
    };

    // Then the objective is mostly release times, and every schedule's ratio is near 1.
    let releases_dominate = report.releases_dominate();
    let objective = report.weighted_completion;
    let published = words::beside_published(&published_factor(report), lang);

    html! {
        <dl class="counters headline">
            if releases_dominate {
                { time_statistic(words::WEIGHTED_CCT, report.weighted_cct, lang) }
            }
            <div>
                <dt>{ words::WEIGHTED_COMPLETION.of(lang) }</dt>
                <dd>
                    <strong data-testid="weighted-completion" data-value={objective.to_string()}>
                        { number::brief(objective, lang) }
                    </strong>
                    <small>{ " ms" }</small>
                </dd>
            </div>
            if !releases_dominate { { ratio_statistic(report.ratio, &published, lang) } }
            { time_statistic(words::P95, report.p95, lang) }
            { time_statistic(words::P99, report.p99, lang) }
            <div>
                <dt><span class="ok">{ icon(Icon::TICK) }{ words::VERIFIED.of(lang) }</span></dt>
                <dd><small>{ CIRCUIT.counted(report.circuits, lang) }</small></dd>
            </div>
        </dl>
    }
}
