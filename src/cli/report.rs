//! Results as text for a terminal.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::job::schedule::Score;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::report::{self, Row};

/// Labels and values in two columns.
pub(super) fn aligned(rows: &[Row]) -> String {
    let widths = rows.iter().map(|(label, _)| label.chars().count());
    let width = widths.max().unwrap_or(0);

    let lines: Vec<_> = rows
        .iter()
        .map(|(label, value)| format!("{label:width$}  {value}").trim_end().to_owned())
        .collect();
    lines.join("\n")
}

/// The figures of a legal schedule, under the `setup` rows that say what was run.
pub(super) fn of_schedule(setup: Vec<Row>, score: &Score, bound: &Bound, lang: Lang) -> String {
    let mut rows = setup;
    rows.push(Row::default());
    rows.extend(report::figure_rows(score, Some(bound), lang));
    rows.push(Row::default());
    rows.extend(report::spent_rows(&score.report, lang));

    let mut lines = vec![aligned(&rows), String::new()];
    lines.push(report::verified(score.report.circuits, lang));
    if score.report.has_releases {
        lines.push(report::RELEASES_COUNT_IN.of(lang).into());
    }
    lines.push(report::RECONSTRUCTION.of(lang).into());
    lines.join("\n")
}
