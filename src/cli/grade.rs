//! `lockstep grade`: a class's submissions, marked against their lesson.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_present::saved::lesson_file::{LARGEST_FILE_BYTES, text_of_file};
use lockstep_present::teaching::homework::report::{self as words, MOST_MISTAKES_TOLD};
use lockstep_present::teaching::homework::{
    Gradebook, Handed, Homework, LARGEST_SUBMISSION, MOST_FILES, grade,
};
use lockstep_present::teaching::lesson::{Cause, Lesson};
use lockstep_present::text::{Lang, Worded};
use serde_json::{Value, json};

use super::context::{Context, Failure};
use super::progress::with_progress;
use super::terminal::harmless;

/// A course's download has a folder for each student, and a link could lead round for ever.
const DEEPEST_FOLDER: usize = 3;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep grade week-3.md handed-in/*.json > marks.csv
  lockstep grade week-3.md handed-in --csv marks.csv")]
pub(super) struct Arguments {
    /// The lesson's .md file, or - for standard input
    lesson: PathBuf,
    /// The students' files, or folders that hold them
    #[arg(required = true)]
    submissions: Vec<PathBuf>,
    /// Write the gradebook to this file, and print the report in its place
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let homework = read_homework(&arguments.lesson, context)?;
    let mut paths = Vec::new();
    for path in arguments.submissions {
        gather(path, DEEPEST_FOLDER, &mut paths);
    }
    if paths.len() > MOST_FILES {
        return Err(Failure::Refused(words::too_many_files(context.lang)));
    }
    if let Some(csv) = &arguments.csv {
        // An earlier gradebook may lie among the submissions, and is there to be replaced.
        let submissions = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"));
        let inputs = submissions.chain([&arguments.lesson]).map(PathBuf::as_path);
        let is_the_output = |input: &&Path| same_file::is_same_file(input, csv).unwrap_or(false);
        context.check_outputs(&[csv], &Vec::from_iter(inputs.filter(is_the_output)))?;
    }

    let handed = |path: &PathBuf| {
        let bytes = context.read(path, LARGEST_SUBMISSION).ok();
        Handed::read(&path.to_string_lossy(), bytes.as_deref())
    };
    let gradebook = with_progress(context, |on_progress| {
        let stage = Stage::Verifying;
        grade(
            &homework,
            paths.iter().map(handed).collect(),
            &mut |fraction| on_progress(Progress { stage, fraction }),
        )
    });
    let gradebook = gradebook.map_err(|(line, unfit)| {
        context.refuse_file(&arguments.lesson, Cause::from(unfit).at(line))
    })?;
    print(&gradebook, arguments.csv.as_deref(), context)
}

fn read_homework(path: &Path, context: Context) -> Result<Homework, Failure> {
    let text = text_of_file(&context.read(path, LARGEST_FILE_BYTES)?);
    let lesson = Lesson::read(&text.map_err(|cause| context.refuse_file(path, cause))?);
    if let Some(mistake) = lesson.mistake_in_a_question() {
        return Err(context.refuse_file(path, mistake.clone()));
    }
    let has_none = || {
        Failure::Refused(format!(
            "{}: {}",
            path.display(),
            words::NO_QUESTIONS.of(context.lang)
        ))
    };
    lesson.homework().ok_or_else(has_none)
}

/// It stops once there are too many.
fn gather(path: PathBuf, depth_left: usize, files: &mut Vec<PathBuf>) {
    match path.read_dir() {
        _ if files.len() > MOST_FILES => {}
        Ok(entries) if depth_left > 0 => {
            for entry in entries.flatten() {
                gather(entry.path(), depth_left - 1, files);
            }
        }
        _ => files.push(path),
    }
}

fn print(gradebook: &Gradebook, csv: Option<&Path>, context: Context) -> Result<(), Failure> {
    if let Some(path) = csv {
        context.write(path, |out| out.write_all(gradebook.csv_file().as_bytes()))?;
    }
    if context.json {
        return context.print_json(&as_json(gradebook, context.lang));
    }

    let report = report(gradebook, context.lang);
    if csv.is_some() {
        return context.print(&report);
    }
    context.print(gradebook.csv().trim_end())?;
    let _ = writeln!(std::io::stderr(), "{}", harmless(&report));
    Ok(())
}

fn report(gradebook: &Gradebook, lang: Lang) -> String {
    let students = gradebook.rows.len();
    let skipped = gradebook
        .skipped
        .iter()
        .map(|(file, reason)| format!("  {file}: {}", reason.words(lang)));
    let commonest = gradebook.mistakes.iter().take(MOST_MISTAKES_TOLD);
    let commonest = commonest.map(|tally| format!("  {}", words::tally(tally, students, lang)));

    let mut lines = vec![words::summary(gradebook, lang)];
    for (heading, items) in [
        (words::NOT_MARKED, Vec::from_iter(skipped)),
        (words::COMMONEST, Vec::from_iter(commonest)),
    ] {
        if !items.is_empty() {
            lines.push(format!("\n{}", heading.of(lang)));
            lines.extend(items);
        }
    }
    lines.join("\n")
}

fn as_json(gradebook: &Gradebook, lang: Lang) -> Value {
    let students = gradebook.rows.iter().map(|row| {
        json!({ "student": row.student, "name": row.name, "marks": row.marks, "total": row.total(), "file": row.file })
    });
    let skipped = gradebook.skipped.iter().map(|(file, reason)| {
        json!({ "file": file, "kind": <&str>::from(reason), "text": reason.words(lang) })
    });
    let mistakes = gradebook.mistakes.iter().map(|tally| {
        json!({ "question": tally.question, "students": tally.students, "text": tally.slip.words(lang) })
    });
    json!({
        "points": gradebook.points,
        "students": Vec::from_iter(students),
        "skipped": Vec::from_iter(skipped),
        "mistakes": Vec::from_iter(mistakes),
    })
}
