//! A cost study's figures, for its page and for a slide.

use lockstep_present::catalogue::cost_charts;
use lockstep_present::catalogue::cost_study::{Against, Counted, series_name};
use lockstep_present::saved::lineup_link::SIDE_NAMES;
use lockstep_present::text::page::studies as words;
use lockstep_sorting::request::SortRequest;
use lockstep_state::lessons::PageShow;
use lockstep_state::sorting::{CostStatus, CostStudy, CostView};

use super::cost_terms;
use super::deck::{Card, cards_named};
use crate::app::chart_card::{ChartCard, FigureCard, at_any_size};
use crate::app::prelude::*;

pub(super) fn cards(
    study: &CostStudy,
    counted: &[Vec<Counted>],
    store: &Store<CostStudy>,
    lang: Lang,
) -> Vec<Card> {
    match study.view() {
        CostView::Curves => curves(counted, study.against(), lang),
        CostView::Terms => cost_terms::cards(counted, store, lang),
        CostView::Map => maps(study, counted, lang),
    }
}

fn curves(counted: &[Vec<Counted>], against: Against, lang: Lang) -> Vec<Card> {
    let charts = cost_charts::charts(counted, against, lang).into_iter();
    let cards = charts.map(|(name, chart)| Card {
        id: name.into(),
        name: chart.title.split(',').next().unwrap_or_default().into(),
        html: html! { <ChartCard {chart} {name} /> },
    });
    cards.collect()
}

fn maps(study: &CostStudy, counted: &[Vec<Counted>], lang: Lang) -> Vec<Card> {
    let card = |(side, request): (usize, &SortRequest)| {
        let title = series_name(request, lang);
        let map = cost_charts::map(&title, &counted[side], lang);
        let draw = at_any_size(move |size| map.draw(size));
        let label = format!("{}: {title}", words::MAP.of(lang));
        let name = format!("efficiency-map-{}", request.sorter.id());
        Card {
            id: SIDE_NAMES[side].into(),
            name: title,
            html: html! { <FigureCard {draw} {label} {name} /> },
        }
    };
    let sides = study.lineup().0.iter().enumerate();
    sides
        .filter(|&(side, _)| study.has_runs(side))
        .map(card)
        .collect()
}

#[derive(Properties, PartialEq)]
pub(crate) struct CostExhibitProps {
    pub show: PageShow,
    pub is_shown: bool,
    /// It counts ahead of its slide, so that the class does not wait.
    pub is_near: bool,
}

#[component]
pub(crate) fn CostExhibit(props: &CostExhibitProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| CostStudy::open(&props.show.parameters));
    let study = store.get();

    let receiver = store.clone();
    let due = if props.is_near {
        study.due()
    } else {
        Vec::new()
    };
    use_jobs(due, move |due, update| {
        receiver.update(|study| study.receive(&due.job, update));
    });
    if !props.is_shown {
        return Html::default();
    }

    let status = study.status();
    let cards = cards(&study, &study.counted(), &store, lang);
    // The page has it in its toolbar, which a slide has not.
    let hides_n = study.view() == CostView::Curves && study.against() == Against::Processors;
    let n = study.lineup().0[0].key_count();
    html! {
        <>
            { alert(study.notice(), store.action(CostStudy::dismiss_notice), lang) }
            if hides_n { <p class="about-question"><b>{ format!("n = {}", number::count(n as u64, lang)) }</b></p> }
            <div class="exhibit side-by-side" data-done={(status == CostStatus::Done).to_string()}>
                { cards_named(&cards, &props.show.figures) }
            </div>
            if let CostStatus::Counting { done, total } = status {
                { counted_progress(words::runs_done, done, total, store.action(CostStudy::cancel), lang) }
            }
            if status == CostStatus::Cancelled { { try_again(store.action(CostStudy::carry_on), lang) } }
        </>
    }
}
