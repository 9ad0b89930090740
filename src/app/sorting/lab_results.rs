//! What a lab found: its figures, its sentences, or why its program went wrong.

use lockstep_present::catalogue::lab_report;
use lockstep_present::saved::{measure_link, write_link};
use lockstep_present::text::page::experiments::SAVE_TABLE;
use lockstep_present::text::page::measure as words;
use lockstep_present::text::sorting::programs::measured;
use lockstep_present::text::time::duration;
use lockstep_sorting::cost::Costs;
use lockstep_sorting::language::real::{Failure, Trial};
use lockstep_state::sorting::{Measuring, Outcome};

use super::deck::Card;
use crate::app::browser::{download, log_error};
use crate::app::chart_card::{ChartCard, FigureCard, at_any_size};
use crate::app::prelude::*;

pub(super) fn cards(measuring: &Measuring, lang: Lang) -> Vec<Card> {
    let Some(Outcome::Measured { results, .. }) = measuring.outcome() else {
        return Vec::new();
    };
    let chosen = results.point_on(measuring.chosen_workers());

    let timelines = lab_report::timelines(chosen, lang);
    let label = timelines.title.clone();
    let draw = at_any_size(move |size| timelines.draw(size));
    let mut cards = vec![Card {
        id: lab_report::TIMELINES_NAME.into(),
        name: words::SPACE_TIME.of(lang).into(),
        html: html! {
            <div class="timelines" style={format!("--lanes: {}", chosen.workers)}>
                <FigureCard {draw} {label} name="measured-space-time" />
            </div>
        },
    }];

    for (id, chart) in lab_report::charts(results, chosen, lang) {
        let quantity = chart.title.split([',', '·']).next().unwrap_or_default();
        let axis = chart.x_label.rsplit(' ').next().unwrap_or_default();
        let name = format!("measured-{id}");
        cards.push(Card {
            id,
            name: format!("{} ({axis})", quantity.trim()),
            html: html! { <ChartCard {chart} {name} /> },
        });
    }
    cards
}

pub(super) fn findings(
    measuring: &Measuring,
    on_choose: Callback<usize>,
    lang: Lang,
) -> Option<Html> {
    let Outcome::Measured {
        results,
        runs,
        start_up,
        is_partial,
    } = measuring.outcome()?
    else {
        return None;
    };
    let chosen = results.point_on(measuring.chosen_workers());
    let remarks = results.remarks(chosen, measuring.cores());
    let choices = results
        .against_workers()
        .map(|point| (point.workers, words::with_p(point.workers)));

    let table = results.clone();
    let on_save = move |_| {
        log_error(download::save_text(
            "measured.csv",
            &lab_report::table(&table),
            "text/csv",
        ));
    };
    let to_cost = measure_link::to_cost(measuring.lab(), results.costs).fragment();

    Some(html! {
        <section class="lab-findings" aria-label={words::FINDINGS.of(lang)}>
            if *is_partial { { warning(words::PARTIAL.of(lang)) } }
            <div class="row">
                { constants(results.costs, lang) }
                <a class="button small" href={to_cost} title={words::TO_COST_HINT.of(lang)}>
                    { words::TO_COST.of(lang) }
                </a>
            </div>
            <ul data-testid="remarks">
                for remark in remarks { <li>{ marked(&measured::remark(remark, results.costs, lang)) }</li> }
            </ul>
            <p class="hint" data-testid="assurance">
                { marked(&measured::assurance(*runs, results.sorts, *start_up, lang)) }
                { " " }
                { words::METHOD.of(lang) }
            </p>
            <div class="row">
                { segmented(words::LOOK_AT.of(lang), choices, Some(chosen.workers), on_choose) }
                <button class="small" onclick={on_save}>{ icon(Icon::DOWNLOAD) }{ SAVE_TABLE.of(lang) }</button>
            </div>
        </section>
    })
}

fn constants(Costs { tc, ts, tw, .. }: Costs, lang: Lang) -> Html {
    let constant = |(name, value, unit): (&str, f64, Phrase)| {
        statistic(
            &format!("{name}, {}", unit.of(lang)),
            &duration(value, lang),
            "",
        )
    };
    let constants = [
        ("tc", tc, words::PER_COMPARISON),
        ("ts", ts, words::PER_MESSAGE),
        ("tw", tw, words::PER_WORD),
    ];
    html! { <dl class="counters" data-testid="constants">{ for constants.map(constant) }</dl> }
}

pub(super) fn failure(trial: &Trial, failure: &Failure, lang: Lang) -> Html {
    let verdict = measured::failure(failure, trial, lang);
    let machine = Parameters::default().with("p", Some(trial.workers));
    let to_editor = write_link::to_text(trial.source.text(), &machine);
    html! {
        <section class="lab-notice failed" role="status" data-testid="verdict" data-kind={failure.kind()}>
            <h2>{ icon(Icon::WARNING) }{ verdict.title }</h2>
            <p>{ marked(&verdict.happened) }</p>
            <p>{ marked(&verdict.advice) }</p>
            { link_button(&to_editor, words::STEP_THROUGH_IT, lang) }
        </section>
    }
}
