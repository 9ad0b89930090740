//! The files of "Save the study": figures, tables, and what it takes to make them again.

use std::collections::BTreeSet;
use std::io;

use lockstep_coflow::export::{write_runs, write_trial_rows};
use lockstep_coflow::label::guarded;
use lockstep_coflow::study::{AtValue, Comparison, Estimate, Quantity, Run};
use lockstep_coflow::sweep::Plan;
use lockstep_common::Named;

use super::coflow_link::TraceChoice;
use super::file_names::{hyphenated, stem_of};
use super::sweep_command::command;
use crate::scene::archive::NamedFile;
use crate::scene::print::PrintSize;
use crate::scene::schedule::experiment::{self, Evidence};
use crate::scene::tikz::escape;
use crate::scene::token::Palette;
use crate::text::page::{experiments, study_archive as words};
use crate::text::{Lang, number};

const TABLE_DECIMALS: usize = 3;
/// What a trace that came as text is called.
const TRACE_FILE: &str = "trace.txt";
const SAMPLE: &str = "sample:";
const PREAMBLE: &str = "\\documentclass{article}
\\usepackage[textwidth=510pt]{geometry}
\\usepackage{tikz,booktabs}
\\setlength{\\parindent}{0pt}
\\begin{document}
";

/// One sweep, and what is drawn of it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedSweep {
    /// What it varies, for its table's name.
    pub id: String,
    pub plan: Plan,
    /// There is one at least, here and below.
    pub runs: Vec<Run>,
    /// One for each set of values at which the other settings are held.
    pub slices: Vec<Evidence>,
}

impl SavedSweep {
    pub fn table(&self) -> io::Result<NamedFile> {
        let mut table = Vec::new();
        write_runs(&mut table, self.runs.iter())?;
        Ok(NamedFile::new(self.table_name(), table))
    }

    /// Without its extension or `sample:`, for the names of files.
    pub fn trace_stem(&self) -> &str {
        stem_of(self.runs[0].trace.trim_start_matches(SAMPLE))
    }

    fn table_name(&self) -> String {
        format!("{}.csv", hyphenated(&["runs-by", &self.id]))
    }
}

/// As the command line would take it, beside the archive's files.
pub fn trace_argument(trace: &TraceChoice) -> String {
    match trace {
        TraceChoice::Sample(sample) => format!("{SAMPLE}{}", sample.id()),
        TraceChoice::File(name) => name.clone(),
        TraceChoice::Text(_) => TRACE_FILE.into(),
    }
}

/// `trace` is the page's, if the runs were made there.
pub fn files(
    trace: Option<&TraceChoice>,
    sweeps: &[SavedSweep],
    lang: Lang,
) -> io::Result<Vec<NamedFile>> {
    let mut archive = Archive {
        files: vec![NamedFile::new("README.txt".into(), readme(sweeps, lang))],
        document: PREAMBLE.into(),
        lang,
    };
    if let Some(TraceChoice::Text(text)) = trace {
        archive.add(TRACE_FILE.into(), text.clone());
    }
    for sweep in sweeps {
        let runs = sweep.table()?;
        archive.add(format!("tables/{}", runs.name), runs.bytes);
        for evidence in &sweep.slices {
            archive.add_tables(evidence)?;
            archive.add_figures(evidence);
        }
    }

    let document = archive.document.clone() + "\\end{document}\n";
    archive.add("study.tex".into(), document);
    Ok(archive.files)
}

struct Archive {
    files: Vec<NamedFile>,
    /// The LaTeX document that shows them all.
    document: String,
    lang: Lang,
}

impl Archive {
    fn add(&mut self, name: String, bytes: impl Into<Vec<u8>>) {
        self.files.push(NamedFile::new(name, bytes));
    }

    fn show(&mut self, path: &str, caption: &[&str]) {
        let sentences = caption.iter().filter(|sentence| !sentence.is_empty());
        let caption = escape(&Vec::from_iter(sentences.copied()).join(". "));
        self.document +=
            &format!("\\input{{{path}}}\\par\\nopagebreak\\smallskip {caption}.\\par\\bigskip\n");
    }

    fn add_tables(&mut self, evidence: &Evidence) -> io::Result<()> {
        let lang = self.lang;
        let Evidence {
            id,
            held,
            comparison,
            ..
        } = evidence;
        self.add(
            format!("tables/{}.csv", hyphenated(&["means-by", id])),
            means(comparison)?,
        );

        let path = format!("tables/{}.tex", hyphenated(&["cost-by", id]));
        let (_, cost) = experiments::quantity_names(Quantity::CostOverFirst, comparison, lang);
        let method = experiments::over_seeds(comparison, true, lang);
        let partial = experiments::partial(comparison, lang).unwrap_or_default();
        self.show(
            &path,
            &[&cost, held, &method, partial.trim_end_matches('.')],
        );
        self.add(path, booktabs(evidence, lang));
        Ok(())
    }

    fn add_figures(&mut self, evidence: &Evidence) {
        for (name, chart) in experiment::charts(evidence, self.lang) {
            let bare = chart.without_title();
            for size in [PrintSize::OneColumn, PrintSize::TwoColumns] {
                let path = format!("figures/{}", hyphenated(&[&name, size.id()]));
                let printed = size.lay_out(|size| bare.draw(size));
                self.add(
                    format!("{path}.svg"),
                    printed.svg(&chart.title, Palette::Colour),
                );
                self.files.extend(printed.tikz(&path, Palette::Colour));
                if size == PrintSize::TwoColumns {
                    self.show(&format!("{path}.tex"), &[&chart.title, &chart.note]);
                }
            }
        }
    }
}

fn readme(sweeps: &[SavedSweep], lang: Lang) -> String {
    let all = |cell: fn(&Run) -> &str| {
        let cells = sweeps.iter().flat_map(|sweep| &sweep.runs).map(cell);
        Vec::from_iter(BTreeSet::from_iter(cells)).join(", ")
    };
    let trace = sweeps.first().map_or("", |sweep| &sweep.runs[0].trace);
    let argument = if trace.is_empty() { "TRACE" } else { trace };
    let seeds = sweeps.first().map(|SavedSweep { plan, .. }| {
        let first = plan.base.workload.seed;
        words::seed_range(first, first.wrapping_add(u64::from(plan.seeds) - 1), lang)
    });

    let facts = [
        (words::VERSION.of(lang), all(|run| &run.version)),
        (words::TRACE.of(lang), argument.into()),
        ("SHA-256", all(|run| &run.trace_sha256)),
        (words::SEEDS.of(lang), seeds.unwrap_or_default()),
    ];
    let mut text = format!("{}\n\n", words::HEADING.of(lang));
    for (name, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}: {value}\n");
    }

    text += &format!(
        "\n{}\n\n{}\n",
        words::CONTENTS.of(lang),
        words::TO_RUN_AGAIN.of(lang)
    );
    for sweep in sweeps {
        text.push('\n');
        for warning in warnings(sweep, lang) {
            text += &format!("# {warning}\n");
        }
        text += &command(argument, &sweep.plan, &sweep.runs, &sweep.table_name());
        text.push('\n');
    }
    text
}

fn warnings(sweep: &SavedSweep, lang: Lang) -> BTreeSet<String> {
    let mut warnings = BTreeSet::new();
    for Evidence { comparison, .. } in &sweep.slices {
        warnings.extend(experiments::partial(comparison, lang));
        warnings.extend(experiments::runs_refused(comparison, lang));
    }
    if sweep.runs.iter().any(|run| !run.command.is_empty()) {
        warnings.insert(words::PROGRAM_NOT_HERE.of(lang).into());
    }
    warnings
}

/// What the charts against the setting show, with a row for each point.
fn means(comparison: &Comparison) -> io::Result<Vec<u8>> {
    let setting = comparison.varied.map_or("value", |varied| varied.id());
    let mut rows =
        vec![["figure", "method", setting, "seeds", "mean", "margin_95"].map(String::from)];

    for (name, quantity) in experiment::quantities(comparison) {
        for (method, label) in comparison.methods.iter().enumerate() {
            rows.extend(comparison.values.iter().filter_map(|at_value| {
                let Estimate {
                    mean,
                    margin,
                    seeds,
                } = at_value.estimate(method, quantity)?;
                Some([
                    name.into(),
                    guarded(label).into(),
                    at_value.value.replace(',', ";"),
                    seeds.to_string(),
                    mean.to_string(),
                    margin.iter().map(f64::to_string).collect(),
                ])
            }));
        }
    }

    let mut table = Vec::new();
    write_trial_rows(&mut table, rows)?;
    Ok(table)
}

/// The cost over the first method's. Its rows are the methods or the values, whichever are more.
fn booktabs(
    Evidence {
        comparison, axis, ..
    }: &Evidence,
    lang: Lang,
) -> String {
    let fixed = |value| number::fixed(value, TABLE_DECIMALS, lang);
    let cell = |at_value: &AtValue, method| match at_value.estimate(method, Quantity::CostOverFirst)
    {
        None => "–".into(),
        Some(Estimate { mean, margin, .. }) => match margin.filter(|_| method > 0) {
            Some(margin) => format!("{} ± {}", fixed(mean), fixed(margin)),
            None => fixed(mean),
        },
    };

    let mut rows = vec![vec![axis.of(lang).to_owned()]];
    rows[0].extend(
        comparison
            .values
            .iter()
            .map(|at_value| at_value.value.clone()),
    );
    for (method, label) in comparison.methods.iter().enumerate() {
        let row = rows.push_mut(vec![label.clone()]);
        row.extend(
            comparison
                .values
                .iter()
                .map(|at_value| cell(at_value, method)),
        );
    }
    if rows[0].len() > rows.len() {
        let column = |nth: usize| rows.iter().map(|row| row[nth].clone()).collect();
        rows = (0..rows[0].len()).map(column).collect();
    }

    // The braces keep a cell that starts with [ or * from being read as part of the \\ before it.
    let line = |row: &Vec<String>| {
        let cells = Vec::from_iter(row.iter().map(|cell| escape(cell)));
        let braces = if row[0].starts_with(['[', '*']) {
            "{}"
        } else {
            ""
        };
        format!("{braces}{} \\\\\n", cells.join(" & "))
    };
    let alignment = "r".repeat(rows[0].len() - 1);
    let titles = line(&rows[0]);
    let body: String = rows[1..].iter().map(line).collect();
    let partial = experiments::partial(comparison, lang).map(|partial| format!("% {partial}\n"));
    format!(
        "% Lockstep: \\usepackage{{booktabs}}, \\input{{...}}\n{}\\begin{{tabular}}{{l{alignment}}}\n\
         \\toprule\n{titles}\\midrule\n{body}\\bottomrule\n\\end{{tabular}}\n",
        partial.unwrap_or_default()
    )
}
