use std::collections::BTreeSet;

use super::*;
use crate::catalogue::entries;
use crate::teaching::lesson::{BUILT_IN, Lesson};
use crate::text::Lang;

const FIX: &str =
    "```lock\nmachine line\nneeds p = 2\nsort_block()\n```\n```question\nask: fix\npoints: 3\n```";
const MENDED: &str = "machine line\nneeds p = 2\nsort_block()\nif id = 0 then\n  compare_split_min(1)\nelse\n  compare_split_max(0)\n";

fn homework(blocks: &[&str]) -> Homework {
    let slide = |block: &&str| match block.starts_with("```") {
        true => format!("## Q\n{block}\n"),
        false => format!("## Q\n```question\n{block}\n```\n"),
    };
    let lesson = Lesson::read(&blocks.iter().map(slide).collect::<String>());
    assert_eq!(lesson.mistakes, []);
    lesson.homework().unwrap()
}

fn variant(homework: &Homework, student: &str, place: usize) -> Variant {
    let spec = &homework.tasks[place].spec;
    spec.variant(&spec.set(seed_for(student, place)).unwrap())
        .unwrap()
}

fn with_answers(homework: &Homework, student: &str, answers: &[&str]) -> Submission {
    let mut submission = Submission::blank(homework, student);
    for (place, answer) in answers.iter().enumerate() {
        submission.set_answer(place, answer.to_string());
    }
    submission
}

fn handed(name: &str, submission: &Submission) -> Handed {
    Handed::read(name, Some(submission.text().as_bytes()))
}

fn graded(homework: &Homework, files: Vec<Handed>) -> Gradebook {
    grade(homework, files, &mut |_| {}).unwrap()
}

/// What is said of one student's one answer. None if it is right.
fn slip(homework: &Homework, answer: &str) -> Option<String> {
    let gradebook = graded(
        homework,
        vec![handed("a", &with_answers(homework, "a", &[answer]))],
    );
    assert_eq!(gradebook.rows[0].total() > 0, gradebook.mistakes.is_empty());
    Some(gradebook.mistakes.first()?.slip.words(Lang::En).into())
}

#[test]
fn the_id_decides_the_keys_unless_they_are_to_be_the_same() {
    let homework = homework(&[
        "sort/odd-even?keys=4,3,2,1\nask: round",
        "sort/odd-even?keys=4,3,2,1\nask: round\nstep: 1\nkeys: same",
    ]);
    let answers = |place| {
        BTreeSet::from_iter(
            (0..20).map(|id| variant(&homework, &id.to_string(), place).right_answer()),
        )
    };

    assert_eq!(answers(0).len(), 20);
    assert_eq!(answers(1), [Some("3 | 4 | 1 | 2".into())].into());
    assert_eq!(student_id("  Ana\tGARCÍA \u{7}"), "ana garcía");
}

#[test]
fn every_built_in_question_can_be_set_for_a_class_and_takes_its_right_answer() {
    for homework in BUILT_IN
        .iter()
        .map(|built_in| Lesson::read(built_in.text).homework().unwrap())
    {
        for (place, task) in homework.tasks.iter().enumerate() {
            if let Some(set) = task.spec.program() {
                let unchanged = programs::slip_in_program(task.spec.ask, set, set.text());
                assert_eq!(
                    unchanged.unwrap().words(Lang::En),
                    "left the program as it was"
                );
                continue;
            }
            for student in 0..12 {
                let variant = variant(&homework, &student.to_string(), place);
                assert_eq!(
                    variant.slip_in(&variant.right_answer().unwrap()),
                    None,
                    "{}",
                    task.link
                );
                assert!(variant.slip_in("-").is_some());
            }
        }
    }
}

#[test]
fn a_prediction_has_the_same_choices_in_both_languages() {
    let links = entries()
        .map(|entry| format!("sort/{}", entry.id))
        .chain(["explain".into()]);
    for link in links {
        let homework = homework(&[&format!("{link}\nask: predict")]);
        for student in ["1", "2", "3"] {
            let Puzzle::Predict(questions) = variant(&homework, student, 0).puzzle else {
                panic!("{link}");
            };
            let [english, spanish] = questions.map(|question| {
                let choices = question
                    .choices
                    .iter()
                    .map(|choice| (choice.is_right, choice.picked));
                (question.step, question.kind, Vec::from_iter(choices))
            });
            assert_eq!(english, spanish, "{link}");
        }
    }
}

#[test]
fn a_wrong_count_or_round_is_told_by_its_kind() {
    // Six rounds, in each of which eight processors compare once.
    let count = homework(&["sort/bitonic-hypercube?n=8\nask: counter"]);
    assert_eq!(slip(&count, " 48 "), None);
    for (answer, told) in [
        ("24", "half"),
        ("96", "twice"),
        ("49", "off by one"),
        ("6", "“Rounds”"),
        ("7", "too low"),
        ("lots", "no answer to it"),
    ] {
        assert!(slip(&count, answer).unwrap().contains(told), "{answer}");
    }

    let round = homework(&["sort/odd-even?keys=4,3,2,1\nask: round\nstep: 1\nkeys: same"]);
    assert_eq!(slip(&round, "3|4|1|2"), None);
    for (answer, told) in [
        ("4 | 3 | 2 | 1", "where it was"),
        ("3 | 4 | 2 | 1", "one pair"),
        ("3 | 4 | 1 | 1", "no answer to it"),
    ] {
        assert!(slip(&round, answer).unwrap().contains(told), "{answer}");
    }
}

#[test]
fn a_program_is_right_only_if_it_passes_on_the_terms_that_were_set() {
    let fix = homework(&[FIX]);
    assert_eq!(slip(&fix, &format!("# Mine\n{MENDED}")), None);

    let broken = "machine line\nneeds p = 2\n";
    for (answer, told) in [
        (format!("{broken}send(1 - id, block)"), "“Deadlock”"),
        (format!("{broken}sort_block("), "cannot be read"),
        (
            format!("{broken}goal none\nsort_block()"),
            "changed the header",
        ),
        (
            format!("{broken}needs n = 1\nsort_block()"),
            "changed the header",
        ),
        (
            format!("{broken}needs(n = 1)\nsort_block()"),
            "changed the header",
        ),
        (
            "machine line\nneeds p = 1\nsort_block()".into(),
            "changed the header",
        ),
    ] {
        assert!(slip(&fix, &answer).unwrap().contains(told), "{answer}");
    }
}

#[test]
fn bad_files_are_listed_and_the_rest_are_marked_whatever_their_order() {
    let homework = homework(&["sort/bitonic-hypercube?n=8\nask: counter", FIX]);
    let dated = |student, saved: &str, answers: &[&str]| Submission {
        saved: saved.into(),
        ..with_answers(&homework, student, answers)
    };
    let ana = dated("ana", "2026-03-02T10:00:00Z", &["48", MENDED]);
    let boastful = dated("bo", "", &["24"])
        .text()
        .replacen('{', "{\"score\": 4,", 1);
    let as_utf_16: Vec<_> = format!(
        "\u{feff}{}",
        dated("cy", "", &["24"]).text().replace('\n', "\r\n")
    )
    .encode_utf16()
    .flat_map(u16::to_le_bytes)
    .collect();
    let bytes = |name, bytes: &[u8]| Handed::read(name, Some(bytes));

    let mut files = vec![
        handed("ana.json", &ana),
        handed("ana (1).json", &ana),
        handed(
            "ana-early.json",
            &dated("ANA", "2026-03-01T10:00:00Z", &["1"]),
        ),
        bytes("bo.json", boastful.as_bytes()),
        bytes("cy.json", &as_utf_16),
        bytes("cut.json", &ana.text().as_bytes()[..90]),
        bytes(
            "later.json",
            ana.text()
                .replace("\"version\": 1", "\"version\": 2")
                .as_bytes(),
        ),
        bytes("photo.png", b"\x89PNG\0"),
        bytes("video.mp4", &vec![0; LARGEST_SUBMISSION + 1]),
        Handed::read("folder", None),
        handed(
            "foreign.json",
            &with_answers(&self::homework(&[FIX]), "di", &[MENDED]),
        ),
    ];
    let gradebook = graded(&homework, files.clone());
    files.reverse();
    assert_eq!(graded(&homework, files), gradebook);

    let csv = "student,name,q1,q2,total,out_of,file\nana,,1,3,4,4,ana.json\nbo,,0,0,0,4,bo.json\ncy,,0,0,0,4,cy.json\n";
    assert_eq!(gradebook.csv(), csv);
    let kinds = Vec::from_iter(
        gradebook
            .skipped
            .iter()
            .map(|(_, reason)| <&str>::from(reason)),
    );
    let expected = "copy replaced damaged cannot-be-read other-homework later-version not-a-submission too-large";
    assert_eq!(kinds.join(" "), expected);
    let commonest = &gradebook.mistakes[0];
    assert_eq!((commonest.question, commonest.students), (1, 2));
}

#[test]
fn a_spreadsheet_runs_nothing_that_a_student_wrote() {
    let homework = homework(&["sort/bubble\nask: counter"]);
    let mut submission = with_answers(&homework, "\t=cmd|'/c calc'!a1", &[]);
    submission.name = "\r@SUM(1),\"x\";+1".into();
    let gradebook = graded(&homework, vec![handed("-1.json", &submission)]);

    let row = "'=cmd|'/c calc'!a1,\"'@SUM(1),\"\"x\"\";'+1\",0,0,1,'-1.json";
    assert_eq!(gradebook.csv().lines().nth(1), Some(row));
}

#[test]
fn words_and_points_may_change_under_a_homework_but_not_its_questions() {
    let fingerprint = |block| homework(&[block]).fingerprint;
    let original = fingerprint("sort/bubble\nask: counter");

    assert_eq!(
        fingerprint("```question\nsort/bubble\npoints: 5\nask: counter\n```\nReworded."),
        original
    );
    for other in [
        "sort/bubble?n=5\nask: counter",
        "sort/bubble\nask: round",
        "sort/bubble\nask: counter\ncounter: time",
    ] {
        assert_ne!(fingerprint(other), original);
    }
}
