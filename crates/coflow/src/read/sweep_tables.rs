//! Reads the tables that `lockstep sweep` writes, as one.

use std::collections::{HashMap, HashSet};

use lockstep_common::Named;

use super::cell::{self, Marks};
use super::decode;
use super::delimited::{Delimited, Record, cells_in, is_comment, is_rule};
use crate::choice::Method;
use crate::refusal::{Cause, Field, Limit, Refusal, TableFault};
use crate::settings::{Setting, Settings};
use crate::study::{Column, Figure, Run, RunTable};
use crate::sweep::MOST_TRIALS;
use crate::{label, limits};

const SEPARATORS: [u8; 3] = *b",;\t";
const LINES_SEARCHED: usize = 20;
const MOST_METHODS: usize = 32;
const REQUIRED: [Column; 4] = [
    Column::Setting(Setting::Method),
    Column::Setting(Setting::Seed),
    Column::Figure(Figure::WeightedCompletion),
    Column::Figure(Figure::WeightedCct),
];
/// Two results that differ by less are the same, but for the digits that a spreadsheet drops.
const ROUNDING: f64 = 1e-6;

/// Whether a file that begins so has the columns of a sweep's table.
pub fn begins_like_one(opening: &[u8]) -> bool {
    let has_header = |text: &str, _note| Header::find(text).map(|_| ());
    decode::read_as_text(opening, limits::ROW_BYTES, has_header).is_ok()
}

/// The runs so far. One that comes twice is kept once.
#[derive(Default)]
pub struct JoinedTables {
    runs: Vec<Run>,
    /// By label and settings, a run's cost.
    costs: HashMap<(String, Vec<String>), Option<f64>>,
    labels: HashSet<String>,
    trace_sha256: Option<String>,
}

impl JoinedTables {
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let read = decode::read_as_text(bytes, limits::TEXT_BYTES, |text, _note| self.read(text));

        // These would otherwise come with advice on traces.
        read.map_err(|refusal| match refusal.cause {
            Cause::EmptyFile | Cause::NotATrace(_) => Cause::Table(TableFault::NotATable).into(),
            _ => refusal,
        })
    }

    pub fn into_table(self) -> Result<RunTable, Refusal> {
        if self.runs.is_empty() {
            return Err(Cause::Table(TableFault::NoRuns).into());
        }
        Ok(RunTable::new(self.runs))
    }

    fn read(&mut self, text: &str) -> Result<(), Refusal> {
        let header = Header::find(text)?;
        let body = Delimited::new(header.body, header.separator, header.line)?;

        let mut marks = Marks::default();
        header.for_each_row(&body, |record| {
            let cells = header.cells_of(record);
            for (_, text) in cells.filter(|(column, _)| matches!(column, Column::Figure(_))) {
                marks.learn_from(text);
            }
            Ok(())
        })?;

        header.for_each_row(&body, |record| {
            let run = header.run_in(record, marks)?;
            let label = run.label();
            self.keep(run)
                .map_err(|cause| Refusal::at(record.line, &label, cause))
        })
    }

    fn keep(&mut self, run: Run) -> Result<(), Cause> {
        let hash = &run.trace_sha256;
        if self.trace_sha256.get_or_insert_with(|| hash.clone()) != hash {
            return Err(Cause::Table(TableFault::AnotherTrace));
        }

        self.labels.insert(run.label());
        Limit::MethodsInTables.check(self.labels.len(), MOST_METHODS)?;

        let settings = Setting::ALL
            .iter()
            .map(|&setting| run.settings.text(setting));
        let key = (run.label(), settings.collect());
        let cost = run.figure(Figure::WeightedCct);
        match (self.costs.insert(key, cost), cost) {
            (None, _) => self.runs.push(run),
            (Some(None), None) => {}
            (Some(Some(earlier)), Some(cost)) if (earlier - cost).abs() <= ROUNDING * cost => {}
            _ => return Err(Cause::Table(TableFault::Disagrees)),
        }
        Limit::SweepPoints.check(self.runs.len(), MOST_TRIALS)
    }
}

struct Header<'a> {
    line: u32,
    separator: u8,
    /// None for one that is not ours.
    columns: Vec<Option<Column>>,
    /// All that follows it.
    body: &'a str,
}

impl<'a> Header<'a> {
    fn find(text: &'a str) -> Result<Self, Refusal> {
        let known =
            HashMap::<_, _>::from_iter(Column::all().into_iter().map(|own| (own.title(), own)));
        let column_of = |title: &String| known.get(&title.to_lowercase()).copied();

        let mut body = text;
        for (line, row) in (1..).zip(text.split_inclusive('\n')).take(LINES_SEARCHED) {
            body = &body[row.len()..];
            for separator in SEPARATORS
                .into_iter()
                .filter(|_| row.len() < limits::ROW_BYTES)
            {
                let columns = Vec::from_iter(cells_in(row, separator).iter().map(column_of));
                if REQUIRED.iter().all(|&own| columns.contains(&Some(own))) {
                    return Ok(Self {
                        line,
                        separator,
                        columns,
                        body,
                    });
                }
            }
        }
        Err(Cause::Table(TableFault::NotATable).into())
    }

    /// Passes over comments and empty rows, and the titles again where shards were put end to end.
    fn for_each_row(
        &self,
        body: &Delimited,
        mut visit: impl FnMut(&Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        // The cells after the last figure are often empty, and an editor may drop them.
        let is_a_figure = |column: &Option<Column>| matches!(column, Some(Column::Figure(_)));
        let last_figure = self.columns.iter().rposition(is_a_figure).unwrap_or(0);
        let mut records = body.records();
        let mut record = Record::default();

        while records.read_into(&mut record)? {
            let is_title =
                |(column, text): (Column, &str)| text.eq_ignore_ascii_case(&column.title());
            let is_empty = record.cells.iter().all(is_rule);
            if is_empty || is_comment(record.text) || self.cells_of(&record).all(is_title) {
                continue;
            } else if record.filled_width() > self.columns.len() {
                return Err(record.refuse(Cause::MoreCellsThanColumns));
            } else if record.cells.len() <= last_figure {
                return Err(record.refuse(Cause::Table(TableFault::CutShort)));
            }
            visit(&record)?;
        }
        Ok(())
    }

    fn cells_of<'r>(&self, record: &'r Record) -> impl Iterator<Item = (Column, &'r str)> {
        let numbered = self.columns.iter().enumerate();
        numbered.filter_map(|(index, &column)| Some((column?, record.cell(index)?)))
    }

    fn run_in(&self, record: &Record, marks: Marks) -> Result<Run, Refusal> {
        let mut run = Run::default();
        for (column, text) in self.cells_of(record) {
            fill(&mut run, column, text, marks).ok_or_else(|| {
                let column = column.title();
                Refusal::at(
                    record.line,
                    text,
                    Cause::Table(TableFault::BadCell { column }),
                )
            })?;
        }
        Ok(run)
    }
}

/// None if the text does not suit the column.
fn fill(run: &mut Run, column: Column, text: &str, marks: Marks) -> Option<()> {
    let words = || label::from_cell(text).map(String::from);
    match column {
        Column::Point => run.point = label::without_point(text).parse().ok()?,
        Column::Setting(Setting::Method) => match Method::from_id(text) {
            Some(method) => run.settings.method = method,
            None => run.name = Some(words().filter(|name| !name.is_empty())?),
        },
        Column::Setting(setting) => set(&mut run.settings, setting, text)?,
        Column::Figure(_) if text.is_empty() => {}
        Column::Figure(figure) => {
            let value = cell::finite(text, Field::Size, 1.0, marks).ok()?;
            run.set_figure(figure, (value >= 0.0).then_some(value)?);
        }
        Column::Refusal => run.refusal = words()?,
        Column::Version => run.version = words()?,
        Column::TraceSha256 => run.trace_sha256 = words()?,
        Column::Command => run.command = words()?,
        Column::Trace => run.trace = words()?,
        // Both follow from the settings.
        Column::Cores | Column::Knowledge => {}
    }
    Some(())
}

/// A table has semicolons in its lists. pandas writes 10.0 for 10 in a column with blanks.
fn set(settings: &mut Settings, setting: Setting, text: &str) -> Option<()> {
    let text = label::without_point(text).replace(';', ",");
    settings.set(setting, &text).ok()
}
