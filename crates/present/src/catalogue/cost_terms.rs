//! One run's Tp, term by term: beside its formula, and on its lines of code.

use lockstep_common::Named;
use lockstep_sorting::language::Source;
use lockstep_sorting::terms::{Term, Terms};
use lockstep_sorting::textbook::Amount;

use super::cost_charts::axis_label;
use super::cost_study::{Against, Counted};
use super::entry::Entry;
use crate::scene::chart::TermBars;
use crate::text::Lang;

pub struct TermRow {
    pub term: Term,
    pub time: f64,
    /// None if the formula has no such term, or there is no formula.
    pub in_the_formula: Option<Amount>,
}

/// The run at that place on the axis, or else the last before it. Without a place, the last of all.
pub fn run_at(runs: &[Counted], against: Against, at: Option<usize>) -> Option<&Counted> {
    let is_reached = |run: &&Counted| at.is_none_or(|at| run.along(against) <= at);
    runs.iter().rfind(is_reached).or(runs.first())
}

pub fn bars(
    name: &str,
    runs: &[Counted],
    chosen: &Counted,
    against: Against,
    lang: Lang,
) -> TermBars {
    TermBars {
        title: name.into(),
        x_label: axis_label(against).of(lang).into(),
        bars: runs
            .iter()
            .map(|run| (run.along(against), run.terms()))
            .collect(),
        chosen: chosen.along(against),
        lang,
    }
}

pub fn rows(run: &Counted) -> Vec<TermRow> {
    let formula = run.formula().unwrap_or_default();
    let terms = run.terms();
    let row = |&term: &Term| TermRow {
        term,
        time: terms[term],
        in_the_formula: formula.term(term).cloned(),
    };
    Term::ALL.iter().map(row).collect()
}

/// Each line of the code, with what was spent on it.
pub fn lines(run: &Counted, lang: Lang) -> Vec<(&str, Terms)> {
    let request = &run.request;
    let text = request.sorter.source().map(Source::text);
    let script = Entry::of_sorter(&request.sorter).script;

    let spent_on = |line| {
        let own = run.count.lines.iter().filter(|spent| spent.line == line);
        own.map(|spent| spent.terms).sum()
    };
    let listing = script.listing_of(text, &request.settings.options, lang);
    listing
        .into_iter()
        .map(|(line, text)| (text, spent_on(line)))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::request::SortRequest;

    use super::*;
    use crate::catalogue::gallery::{Example, Shelf};

    fn counted(request: SortRequest) -> Counted {
        let count = Rc::new(request.count().unwrap().count());
        Counted { request, count }
    }

    #[test]
    fn all_of_tp_falls_on_lines_that_are_shown() {
        let mut requests = Vec::new();
        for &algorithm in Algorithm::ALL {
            requests.push(SortRequest::new(algorithm));
            for &option in algorithm.program().options {
                for value in option.kind().choices() {
                    let request = requests.push_mut(SortRequest::new(algorithm));
                    request.settings.set(option, &value).unwrap();
                }
            }
        }
        requests.extend(
            Shelf::Sorts
                .examples()
                .map(|copy| SortRequest::new(copy.source())),
        );

        for run in requests
            .into_iter()
            .filter(|request| request.count().is_ok())
            .map(counted)
        {
            let shown: Terms = lines(&run, Lang::En).iter().map(|&(_, terms)| terms).sum();
            let time = run.count.totals.time;
            assert!(
                (shown.total() - time).abs() <= 1e-9 * time,
                "{:?}",
                run.request
            );
        }
    }

    #[test]
    fn a_programs_last_sort_is_on_its_own_line_and_not_on_the_message_before_it() {
        let mut request = SortRequest::new(Example::named("bucket-parallel").unwrap().source());
        request.settings.n = Some(256);
        let run = counted(request);

        let lines_with = |term| {
            let all = lines(&run, Lang::En).into_iter();
            Vec::from_iter(
                all.filter(|(_, terms)| terms[term] > 0.0)
                    .map(|(text, _)| text),
            )
        };
        assert_eq!(lines_with(Term::LocalSort), ["sort_block()"]);
        assert!(
            lines_with(Term::Messages)
                .iter()
                .all(|line| line.contains("exchange("))
        );
    }
}
