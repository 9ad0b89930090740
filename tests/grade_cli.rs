//! `lockstep grade`, on the lesson and the submissions of format 1.

mod command;

use std::fs;
use std::path::Path;
use std::process::Output;

const LESSON: &str = "tests/fixtures/lesson-1.md";
const SUBMISSIONS: &str = "tests/fixtures/submissions-1";

fn grade(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let child = command::start(["grade"].iter().chain(arguments).copied());
    let Output {
        status,
        stdout,
        stderr,
    } = command::finish(child, input.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code(), text(stdout), text(stderr))
}

#[test]
fn released_submissions_keep_their_marks() {
    let (code, csv, report) = grade(&[LESSON, SUBMISSIONS], "");

    let rows: Vec<_> = csv
        .lines()
        .map(|row| row.rsplit_once(',').unwrap().0)
        .collect();
    assert_eq!(
        rows,
        [
            "student,name,q1,q2,q3,q4,q5,total,out_of",
            "s-101,Señor Ejemplo,1,2,1,3,3,10,10",
            "s-102,,0,2,0,0,0,2,10",
        ]
    );
    assert!(report.contains("Question 3: were off by one"), "{report}");
    assert_eq!(code, Some(0));
}

#[test]
fn new_words_and_points_leave_it_the_same_homework_and_a_new_question_does_not() {
    let lesson = fs::read_to_string(LESSON).unwrap();
    let reworded = lesson
        .replace("Week 3", "Week 4")
        .replace("()\n", "()  \n\n")
        .replace("points: 2", "points: 5");
    let (_, csv, _) = grade(&["-", SUBMISSIONS], &reworded);
    assert!(csv.contains("s-102,,0,5,0,0,0,5,13"), "{csv}");

    let (_, csv, report) = grade(&["-", SUBMISSIONS], &lesson.replace("n=4\n", "n=6\n"));
    assert_eq!(csv.lines().count(), 1);
    assert_eq!(report.matches("answers other questions").count(), 2);
}

#[test]
fn a_missing_or_foreign_file_is_listed_and_stops_nothing() {
    let (code, csv, report) = grade(&[LESSON, "nowhere.json", "Cargo.toml", SUBMISSIONS], "");

    assert_eq!((code, csv.lines().count()), (Some(0), 3));
    assert!(report.contains("nowhere.json: "), "{report}");
    assert!(
        report.contains("Cargo.toml: It is not a submission"),
        "{report}"
    );
}

#[test]
fn a_lesson_that_cannot_be_marked_is_refused() {
    let cases = [
        ("<!DOCTYPE html>\n<html>", "Save as .md"),
        ("# Only slides", "no questions"),
        ("## Q\n```question\nsort/bubbel\nask: round\n```", "Line 3"),
    ];
    for (lesson, cause) in cases {
        let (code, csv, report) = grade(&["-", SUBMISSIONS], lesson);
        assert_eq!((code, &csv[..]), (Some(2), ""));
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn the_gradebook_never_replaces_the_lesson_or_a_submission() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let copy = |from: &str, name: &str| {
        let to = folder.join(name);
        fs::copy(from, &to).unwrap();
        to.to_str().unwrap().to_owned()
    };
    let lesson = copy(LESSON, "graded-lesson.md");
    let submission = copy(
        &format!("{SUBMISSIONS}/s-101.json"),
        "graded-submission.json",
    );

    for input in [&lesson, &submission] {
        let before = fs::read(input).unwrap();
        let (code, ..) = grade(&[&lesson, &submission, "--csv", input], "");
        assert_eq!((code, fs::read(input).unwrap()), (Some(2), before));
    }
}
