//! One algorithm's Tp, term by term: its bars, its formula and its code.

use lockstep_present::catalogue::cost_study::{Counted, series_name};
use lockstep_present::catalogue::cost_terms::{self, TermRow};
use lockstep_present::saved::lineup_link::SIDE_NAMES;
use lockstep_present::scene::Picked;
use lockstep_present::scene::chart::colour_of_term;
use lockstep_present::text::page::studies as words;
use lockstep_sorting::terms::{Term, Terms};
use lockstep_state::sorting::CostStudy;

use super::deck::Card;
use crate::app::chart_card::{FigureCard, at_any_size};
use crate::app::prelude::*;

pub(super) fn cards(counted: &[Vec<Counted>], store: &Store<CostStudy>, lang: Lang) -> Vec<Card> {
    counted
        .iter()
        .zip(SIDE_NAMES)
        .filter_map(|(runs, side)| card(side, runs, store, lang))
        .collect()
}

fn card(side: &str, runs: &[Counted], store: &Store<CostStudy>, lang: Lang) -> Option<Card> {
    let against = store.read(CostStudy::against);
    let marked = store.read(CostStudy::term);
    let run = cost_terms::run_at(runs, against, store.read(CostStudy::at))?;

    let title = series_name(&run.request, lang);
    let bars = cost_terms::bars(&title, runs, run, against, lang);
    let draw = at_any_size(move |size| bars.draw(size));
    let label = format!("{}: {title}", words::TERMS.of(lang));
    let name = format!("terms-{}", run.request.sorter.id());
    let on_pick = store.on(|study, picked| {
        if let Picked::Choice(at) = picked {
            study.look_at(at);
        }
    });

    // The menu does for the keyboard what the bars do for a pointer.
    let item = |run: &Counted| {
        let [n, p] =
            [run.keys(), run.count.processors].map(|size| number::count(size as u64, lang));
        MenuItem::new(run.along(against), format!("n = {n}, p = {p}"))
    };
    let items: Vec<_> = runs.iter().map(item).collect();
    let on_choose = by_number(store.on(CostStudy::look_at));

    let html = html! {
        <section class="terms" aria-label={title.clone()} data-testid="terms">
            <FigureCard {draw} {label} {name} {on_pick} />
            <div>
                <div class="row">
                    <Menu label={words::RUN.of(lang)} {items} value={run.along(against).to_string()} {on_choose} />
                    <strong>{ "Tp = " }{ number::brief(run.count.totals.time, lang) }</strong>
                </div>
                { table(run, marked, store.on(CostStudy::mark), lang) }
            </div>
            { listing(run, marked, lang) }
        </section>
    };
    Some(Card {
        id: side.into(),
        name: title,
        html,
    })
}

fn paint(term: Term) -> String {
    format!("background: var(--{})", colour_of_term(term).name)
}

fn share_of(time: f64, run: &Counted) -> f64 {
    time / run.count.totals.time.max(f64::MIN_POSITIVE)
}

fn table(run: &Counted, marked: Option<Term>, on_mark: Callback<Term>, lang: Lang) -> Html {
    let has_formula = run.request.sorter.built_in().is_some();
    let row = |TermRow {
                   term,
                   time,
                   in_the_formula,
               }| {
        let formula = match in_the_formula {
            Some(amount) => {
                html! { <>{ amount.notation }{ " = " }<b>{ number::brief(amount.value, lang) }</b></> }
            }
            None => html! { <span class="hint">{ words::NOT_IN_THE_FORMULA.of(lang) }</span> },
        };
        html! {
            <tr>
                <th scope="row">
                    <button
                        class="quiet small"
                        aria-pressed={(marked == Some(term)).to_string()}
                        onclick={on_mark.reform(move |_| term)}
                    >
                        <i style={paint(term)} />
                        { words::term_name(term).of(lang) }
                    </button>
                </th>
                <td>{ number::brief(time, lang) }<small>{ number::percent(share_of(time, run), lang) }</small></td>
                if has_formula { <td>{ formula }</td> }
            </tr>
        }
    };

    html! {
        <table>
            <tr>
                <th scope="col">{ words::TERM.of(lang) }</th>
                <th scope="col">{ words::COUNTED.of(lang) }</th>
                if has_formula {
                    <th scope="col">{ words::IN_THE_FORMULA.of(lang) }<small>{ "m = n/p, d = log p" }</small></th>
                }
            </tr>
            { for cost_terms::rows(run).into_iter().map(row) }
        </table>
    }
}

/// With a term marked, only that one is shown.
fn listing(run: &Counted, marked: Option<Term>, lang: Lang) -> Html {
    let line = |(text, terms): (&str, Terms)| {
        let is_shown =
            |term: &Term| terms[*term] > 0.0 && marked.is_none_or(|marked| marked == *term);
        let shown: Vec<_> = Term::ALL.iter().copied().filter(is_shown).collect();
        let share = share_of(shown.iter().map(|&term| terms[term]).sum(), run);
        let piece = |&term: &Term| {
            let width = 100.0 * share_of(terms[term], run);
            html! { <i style={format!("{}; width: {width:.2}%", paint(term))} title={words::term_name(term).of(lang)} /> }
        };
        html! {
            <li class={classes!((marked.is_some() && !shown.is_empty()).then_some("marked"))}>
                <code>{ text }</code>
                if !shown.is_empty() {
                    <span>{ for shown.iter().map(piece) }</span>
                    <small>{ number::percent(share, lang) }</small>
                }
            </li>
        }
    };
    html! {
        <div>
            <h2>{ words::SHARE_BY_LINE.of(lang) }</h2>
            <ol>{ for cost_terms::lines(run, lang).into_iter().map(line) }</ol>
        </div>
    }
}
