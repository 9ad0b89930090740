//! Who suffered and where the cost went, each with a way to it in the chart.

use lockstep_coflow::explore::findings::{CostlyWait, Sufferer};
use lockstep_coflow::spent::{Part, Spent};
use lockstep_present::scene::schedule::spent::colour_of;
use lockstep_present::text::coflow::findings as sentences;
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::{Subject, Viewer};

use super::panel_props::on_go_to;
use crate::app::prelude::*;

const MOST_SLOWEST: usize = 3;

fn painted(part: Part) -> String {
    format!("background:var(--{})", colour_of(part).name)
}

/// A cost of `longest` would fill the width, so that two bars can be compared.
pub(super) fn spent_bar(spent: Spent, longest: f64, lang: Lang) -> Html {
    let named = |part: Part| {
        let share = number::percent(spent.share_of(part), lang);
        format!("{} {share}", part.words(lang))
    };
    let label = spent.parts().map(named).collect::<Vec<_>>().join("; ");
    let width = format!("width:{}%", 100.0 * spent.total() / longest);

    html! {
        <div class="wait" data-testid="spent" role="img" aria-label={label} style={width}>
            for part in spent.parts() {
                <i title={named(part)} style={format!("flex:{};{}", 100.0 * spent.share_of(part), painted(part))} />
            }
        </div>
    }
}

/// The parts that any of the schedules has. Shares of two different totals would mislead, so two
/// schedules have their costs.
pub(super) fn spent_key(sides: &[Spent], lang: Lang) -> Html {
    let is_in_any = |part: &Part| sides.iter().any(|spent| spent.on(*part) > 0.0);
    let figure = |spent: &Spent, part: Part| match sides {
        [_] => number::percent(spent.share_of(part), lang),
        _ => number::brief(spent.on(part), lang),
    };
    let columns = format!("grid-template-columns:1fr repeat({}, auto)", sides.len());

    html! {
        <dl class="facts waits" style={columns}>
            for part in Part::ALL.into_iter().filter(is_in_any) {
                <dt><i style={painted(part)} />{ part.words(lang) }</dt>
                for spent in sides { <dd>{ figure(spent, part) }</dd> }
            }
        </dl>
    }
}

pub(super) fn slowest(subject: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let timeline = &subject.explored.timeline;
    let findings = &subject.explored.findings;
    let item = |sufferer: &Sufferer| {
        let coflow = sufferer.coflow;
        html! {
            <li>
                <button onclick={on_go_to(store, subject, coflow)}>
                    <strong>{ words::coflow_name(timeline.label_of(coflow), lang) }</strong>
                    <strong>{ number::times(timeline.accounts[coflow].slowdown(), lang) }</strong>
                    <small>{ sentences::story_of(sufferer, timeline, lang) }</small>
                </button>
            </li>
        }
    };

    html! {
        <section class="finding" data-testid="slowest">
            <h3>{ words::SLOWEST.of(lang) }<small>{ words::SLOWEST_HINT.of(lang) }</small></h3>
            <ol class="list sufferers">{ for findings.slowest.iter().take(MOST_SLOWEST).map(item) }</ol>
            <p class="hint">{ sentences::how_many_slowed(findings, timeline.order.len(), lang) }</p>
        </section>
    }
}

pub(super) fn causes(subject: &Subject, store: &Store<Viewer>, lang: Lang) -> Html {
    let timeline = &subject.explored.timeline;
    let findings = &subject.explored.findings;
    let side = subject.side;

    let cause = |&wait: &CostlyWait| {
        let on_list = store.action(move |viewer| viewer.list_by(side, wait.part));
        html! {
            <p data-testid="cause">
                <strong>{ sentences::cost_of(&wait, lang) }</strong>
                { " " }
                { sentences::who_paid_for(&wait, timeline, lang) }
                { " " }
                <button class="link" onclick={on_go_to(store, subject, wait.costliest)}>
                    { words::show_coflow(timeline.label_of(wait.costliest), lang) }
                </button>
                if wait.coflows > 1 {
                    { " · " }
                    <button class="link" onclick={on_list}>{ words::list_them(wait.coflows, lang) }</button>
                }
            </p>
        }
    };

    html! {
        <>
            { for findings.causes.iter().map(cause) }
            if let Some(sentence) = sentences::lopsided(findings, lang) { <p>{ sentence }</p> }
        </>
    }
}
