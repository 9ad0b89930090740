//! Marks a class's submissions afresh, from their answers alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lockstep_coflow::label::guarded;
use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::programs::slip_in_program;
use super::submission::{LARGEST_SUBMISSION, Submission, VERSION, one_line};
use super::task::{Homework, Slip, Task, seed_for, student_on_paper};
use super::words;
use crate::catalogue::statements;
use crate::teaching::recipe::Unfit;

pub const MOST_FILES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handed {
    pub name: String,
    pub content: Result<Submission, Skipped>,
}

/// Why a file has no row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Skipped {
    CannotBeRead,
    TooLarge,
    NotASubmission,
    Damaged,
    LaterVersion,
    /// By its title.
    OtherHomework(String),
    /// It has the same answers as this file.
    Copy(String),
    /// The same student saved this file later.
    Replaced(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gradebook {
    /// What each question is worth.
    pub points: Vec<u32>,
    /// By student.
    pub rows: Vec<Row>,
    /// By the file's name.
    pub skipped: Vec<(String, Skipped)>,
    /// The commonest first.
    pub mistakes: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub student: String,
    pub name: String,
    pub file: String,
    pub marks: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// From 1.
    pub question: usize,
    pub students: usize,
    pub slip: Slip,
}

impl Handed {
    /// `bytes` is None if the file could not be read, and may stop just past the largest size.
    pub fn read(name: &str, bytes: Option<&[u8]>) -> Handed {
        Handed {
            name: name.replace(char::is_control, " "),
            content: bytes.ok_or(Skipped::CannotBeRead).and_then(submission_in),
        }
    }
}

fn submission_in(bytes: &[u8]) -> Result<Submission, Skipped> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    if bytes.len() > LARGEST_SUBMISSION {
        return Err(Skipped::TooLarge);
    }
    // A byte-order mark overrules UTF-8.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let whole = Submission::read(&text).filter(|_| !is_malformed);
    whole.ok_or_else(|| match serde_json::from_str(&text) {
        _ if !text.contains("\"submission\"") => Skipped::NotASubmission,
        Ok(Versioned { version }) if version > VERSION => Skipped::LaterVersion,
        _ => Skipped::Damaged,
    })
}

/// The order of the `files` makes no difference. It is refused, with the task's line, only if a
/// question cannot be set at all.
pub fn grade(
    homework: &Homework,
    files: Vec<Handed>,
    on_progress: &mut dyn FnMut(f32),
) -> Result<Gradebook, (usize, Unfit)> {
    for (place, task) in homework.tasks.iter().enumerate() {
        task.spec
            .set(seed_for(&student_on_paper(1), place))
            .map_err(|unfit| (task.line, unfit))?;
    }

    let (counted, skipped) = one_for_each_student(homework, files);
    let total = counted.len();
    let mut marker = Marker::default();
    let mut rows = Vec::new();
    for (file, submission) in counted {
        on_progress(rows.len() as f32 / total as f32);
        let tasks = homework.tasks.iter().enumerate();
        rows.push(Row {
            marks: tasks
                .map(|(place, task)| marker.mark(place, task, &submission))
                .collect(),
            student: submission.student,
            name: submission.name,
            file,
        });
    }

    let mut mistakes: Vec<_> = marker.tallies.into_values().collect();
    mistakes.order_by_key(|tally| Reverse(tally.students));
    Ok(Gradebook {
        points: homework.tasks.iter().map(|task| task.points).collect(),
        rows,
        skipped,
        mistakes,
    })
}

type Named<T> = Vec<(String, T)>;

fn one_for_each_student(
    homework: &Homework,
    files: Vec<Handed>,
) -> (Named<Submission>, Named<Skipped>) {
    let mut ours = Vec::new();
    let mut skipped = Vec::new();
    for Handed { name, content } in files {
        match content {
            Ok(submission) if submission.homework == homework.fingerprint => {
                ours.push((name, submission))
            }
            Ok(foreign) => skipped.push((name, Skipped::OtherHomework(one_line(&foreign.title)))),
            Err(reason) => skipped.push((name, reason)),
        }
    }
    // Of two copies, the shorter name is the likelier to be the original's.
    ours.sort_by_cached_key(|(name, own)| {
        (
            own.student.clone(),
            Reverse(own.saved.clone()),
            name.len(),
            name.clone(),
        )
    });

    let mut counted: Named<Submission> = Vec::new();
    for (name, submission) in ours {
        match counted
            .last()
            .filter(|(_, latest)| latest.student == submission.student)
        {
            Some((kept, latest)) if latest.answers == submission.answers => {
                skipped.push((name, Skipped::Copy(kept.clone())))
            }
            Some((kept, _)) => skipped.push((name, Skipped::Replaced(kept.clone()))),
            None => counted.push((name, submission)),
        }
    }
    skipped.order_by(|(one, _), (other, _)| one.cmp(other));
    (counted, skipped)
}

#[derive(Default)]
struct Marker {
    /// By task and code. Many students hand in the same program, and Check is the slow part.
    checked: BTreeMap<(usize, String), Option<Slip>>,
    /// By task and kind of slip.
    tallies: BTreeMap<(usize, String), Tally>,
}

impl Marker {
    fn mark(&mut self, place: usize, task: &Task, submission: &Submission) -> u32 {
        let Some(slip) = self.slip(place, task, submission) else {
            return task.points;
        };
        let tally = self
            .tallies
            .entry((place, slip.kind.clone()))
            .or_insert(Tally {
                question: place + 1,
                students: 0,
                slip,
            });
        tally.students += 1;
        0
    }

    fn slip(
        &mut self,
        place: usize,
        Task { spec, .. }: &Task,
        submission: &Submission,
    ) -> Option<Slip> {
        let unanswered = || Some(Slip::new(|lang| words::NO_ANSWER.of(lang).into()));
        let answer = submission.answer(place);

        if let Some(set) = spec.program() {
            let Some(answer) = answer else {
                return unanswered();
            };
            let code = Vec::from_iter(statements(answer)).join("\n");
            let known = self.checked.entry((place, code));
            return known
                .or_insert_with(|| slip_in_program(spec.ask, set, answer))
                .clone();
        }

        // A student for whom the question could not be set loses nothing by it.
        let set = spec.set(seed_for(&submission.student, place)).ok()?;
        let variant = spec.variant(&set).ok()?;
        answer.map_or_else(unanswered, |answer| variant.slip_in(answer))
    }
}

impl Row {
    pub fn total(&self) -> u32 {
        self.marks.iter().sum()
    }
}

impl Gradebook {
    pub fn out_of(&self) -> u32 {
        self.points.iter().sum()
    }

    pub fn csv(&self) -> String {
        let questions = (1..=self.points.len()).map(|number| format!("q{number}"));
        let mut headings = vec!["student".to_owned(), "name".into()];
        headings.extend(questions.chain(["total", "out_of", "file"].map(String::from)));

        let record = |row: &Row| {
            let numbers = row
                .marks
                .iter()
                .copied()
                .chain([row.total(), self.out_of()]);
            let mut cells = vec![guarded(&row.student).into(), guarded(&row.name).into()];
            cells.extend(numbers.map(|number| number.to_string()));
            cells.push(guarded(row.file.trim()).into());
            cells
        };

        let mut writer = csv::Writer::from_writer(Vec::new());
        for record in [headings].into_iter().chain(self.rows.iter().map(record)) {
            writer.write_record(record).expect("it writes to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }

    /// With a byte-order mark, without which Excel misreads the accents in names.
    pub fn csv_file(&self) -> String {
        format!("\u{feff}{}", self.csv())
    }
}
