//! How files are told apart, previewed and kept.

use lockstep_coflow::choice::Format;
use lockstep_coflow::reading::{Column, Reading};
use lockstep_coflow::refusal::Cause;
use lockstep_coflow::trace::Summary;

use super::*;
use crate::file_id;

/// Three flows: source, destination, bytes and nanoseconds.
const UNTITLED: &str = "0 1 60000000 0\n1 2 30000000 0\n2 0 30000000 5000000\n";
const SQUARE: &str = "1,2,60\n2,3,30\n3,1,30\n";

fn give(bench: &mut Bench, upload: Upload<File>) {
    let number = bench.begin_upload();
    bench.finish_upload(number, upload);
    let due = bench.intake_due().unwrap();
    bench.receive_intake(&due, Update::Done(perform(due.clone()).0));
}

/// The counts that the preview shows after the change, if the file can be read so.
fn preview_after(bench: &mut Bench, change: impl FnOnce(&mut Import<File>)) -> Option<Summary> {
    bench.edit_import(change);
    if let Some(due) = bench.import().unwrap().due() {
        bench.receive_preview(&due, Update::Done(perform(due.clone()).0));
    }
    let outcome = bench.import()?.preview()?.outcome.clone();
    Some(outcome.ok()?.summary)
}

fn name_columns(bench: &mut Bench, columns: &[Column]) -> Option<Summary> {
    preview_after(bench, |_| {});
    preview_after(bench, |import| {
        for (place, &column) in columns.iter().enumerate() {
            import.name_column(place, column);
        }
    })
}

fn held(name: &str, id: &str) -> HeldFile<File> {
    HeldFile {
        name: name.into(),
        id: id.into(),
        content: id.as_bytes().into(),
    }
}

#[test]
fn files_that_differ_only_in_the_middle_have_different_ids() {
    let mut bytes = vec![b'1'; 2_200_000];
    let first = file_id::of(&bytes);
    bytes[1_100_000] = b'2';
    let second = file_id::of(&bytes);

    assert_ne!(first, second);
    assert_eq!(first[..8], second[..8]);
}

#[test]
fn a_link_finds_its_own_file_and_a_short_id_only_one_that_it_can_mean() {
    let kept = [
        held("a.csv", "11111111bb"),
        held("a.csv", "11111111aa"),
        held("a.csv", "22222222aa"),
        held("b.csv", "33333333"),
    ];
    let found = |name: &str, id: Option<&str>| {
        let wanted = WantedFile {
            slot: Slot::Trace,
            name: name.into(),
            id: id.map(String::from),
        };
        wanted.among(&kept).map(|file| file.id.as_str())
    };

    assert_eq!(found("a.csv", Some("11111111aa")), Some("11111111aa"));
    assert_eq!(found("a.csv", Some("11111111cc")), None);
    assert_eq!(found("a.csv", Some("11111111")), None);
    assert_eq!(found("a.csv", Some("22222222")), Some("22222222aa"));
    assert_eq!(found("a.csv", None), Some("11111111bb"));
    assert_eq!(found("b.csv", Some("33333333")), Some("33333333"));
    assert_eq!(found("b.csv", Some("33333333aa")), None);
}

#[test]
fn a_link_names_its_circuits_file_by_content() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "trace.csv", ONE_FLOW);
    upload(&mut bench, Slot::Circuits, "circuits.csv", ITS_CIRCUIT);

    let parameters = bench.state_to_keep().parameters();
    let reloaded = Bench::open(CoflowLink::default(), &parameters, Vec::new());
    let wanted = reloaded.file_to_fetch(Slot::Circuits).unwrap();
    assert_eq!(wanted.id, Some(file_id::of(ITS_CIRCUIT.as_bytes())));
}

#[test]
fn another_file_under_the_name_that_a_link_asks_for_is_pointed_out() {
    let id = file_id::of(padded(ONE_FLOW).as_bytes());
    let notice_on_giving = |text: &str| {
        let mut bench = opened(&format!("file=mine.csv&file-id={id}"));
        bench.finish_fetch(bench.file_to_fetch(Slot::Trace).unwrap(), None);
        upload(&mut bench, Slot::Trace, "mine.csv", &padded(text));
        bench.notice().cloned()
    };

    assert_eq!(notice_on_giving(ONE_FLOW), None);
    assert_eq!(
        notice_on_giving(&ONE_FLOW.replace("60", "61")),
        Some(CoflowNotice::NotTheLinksFile("mine.csv".into()))
    );
}

#[test]
fn a_file_is_in_the_address_and_in_storage_while_it_is_being_scheduled() {
    let mut bench = opened("sample=three-coflows");
    give(
        &mut bench,
        upload_of(Slot::Trace, "long.csv", &padded(ONE_FLOW)),
    );
    assert_eq!(bench.state_on_trial().unwrap().trace_name(), "long.csv");
    assert_eq!(bench.files_to_keep()[0].0, Shelf::OnTrial);

    settle(&mut bench);
    assert_eq!(bench.state_on_trial(), None);
    assert_eq!(bench.files_to_keep()[0].0, Shelf::Sound);
}

#[test]
fn a_file_that_storage_refused_is_told_of_while_it_is_in_use() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "long.csv", &padded(ONE_FLOW));
    bench.set_unkept(Some(bench.files_to_keep()[0].2.clone()));
    bench.set(Setting::Delta, "2");
    assert_eq!(
        bench.storage_notice(),
        Some(CoflowNotice::NotKept("long.csv".into()))
    );

    bench.choose_sample(Sample::Classroom);
    assert_eq!(bench.storage_notice(), None);
}

#[test]
fn untitled_columns_are_named_in_the_preview_and_stay_named_in_the_link_and_session() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "flows.txt", UNTITLED);
    assert_eq!(objective(&bench), THREE_COFLOWS_OBJECTIVE);

    assert_eq!(name_columns(&mut bench, &[Column::Src, Column::Dst]), None);
    assert_eq!(bench.import().unwrap().missing_columns(), [Column::Size]);
    bench.use_import();
    assert!(bench.import().is_some());

    let all = [Column::Src, Column::Dst, Column::Size, Column::Release];
    assert_eq!(name_columns(&mut bench, &all).unwrap().volume, 120e6);
    let counts = preview_after(&mut bench, |import| {
        import.choose(Setting::SizeUnit, "B");
        import.choose(Setting::TimeUnit, "ns");
    });
    let counts = counts.unwrap();
    assert_eq!(
        (counts.coflows, counts.volume, counts.last_release),
        (2, 120.0, 5.0)
    );

    bench.use_import();
    settle(&mut bench);
    assert_eq!((bench.notice(), bench.import().is_some()), (None, false));

    let mut from_link = Bench::open(
        CoflowLink::default(),
        &bench.state_to_keep().parameters(),
        Vec::new(),
    );
    settle(&mut from_link);
    let mut from_session = opened("sample=three-coflows");
    upload(
        &mut from_session,
        Slot::Trace,
        "s.json",
        &exported(ExportKind::Session, &bench),
    );
    for reopened in [from_link, from_session] {
        assert_eq!(reopened.schedule().unwrap().summary, counts);
    }
}

#[test]
fn a_files_units_are_kept_for_it_and_never_given_to_another() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "a.csv", ONE_FLOW);
    bench.set(Setting::SizeUnit, "GB");

    upload(
        &mut bench,
        Slot::Trace,
        "a.csv",
        &ONE_FLOW.replace("60", "2"),
    );
    assert_eq!(bench.schedule().unwrap().summary.volume, 2000.0);
    upload(&mut bench, Slot::Trace, "b.csv", ONE_FLOW);
    assert_eq!(bench.state().settings.reading, Reading::default());
}

#[test]
fn a_square_that_could_be_a_list_is_asked_about_once() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "square.csv", SQUARE);
    assert_eq!(preview_after(&mut bench, |_| {}).unwrap().flows, 9);

    let mut as_a_list = bench.clone();
    assert_eq!(
        name_columns(&mut as_a_list, &Column::NEEDED).unwrap().flows,
        3
    );

    bench.use_import();
    settle(&mut bench);
    assert_eq!(
        bench.accepted_state().settings.reading.format,
        Some(Format::Matrix)
    );
    assert!(bench.import().is_none());
}

#[test]
fn the_preview_starts_from_the_titles_and_one_change_leaves_the_rest_as_it_was_read() {
    let table = "job_id,from,to,start_ns,bytes,other\nj,a,b,0,1000000,7\nj,a,c,9,1000000,7\n";
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "jobs.csv", table);
    bench.open_import();

    let before = preview_after(&mut bench, |_| {}).unwrap();
    let ids: Vec<&str> = bench
        .import()
        .unwrap()
        .columns()
        .iter()
        .map(Into::into)
        .collect();
    assert_eq!(ids, ["coflow", "src", "dst", "release", "size", "_"]);

    let after = preview_after(&mut bench, |import| import.name_column(5, Column::Weight));
    assert_eq!(
        after,
        Some(Summary {
            total_weight: 7.0,
            ..before
        })
    );
}

#[test]
fn what_is_pasted_replaces_nothing_until_the_user_agrees() {
    let mut bench = opened("sample=three-coflows");
    let pasted = Upload {
        is_pasted: true,
        ..upload_of(Slot::Trace, "pasted", "0\t60\n0\t0\n")
    };
    give(&mut bench, pasted);
    assert_eq!(preview_after(&mut bench, |_| {}).unwrap().flows, 1);
    assert_eq!(bench.due(), None);

    bench.use_import();
    settle(&mut bench);
    assert_eq!(objective(&bench), 10.0);
}

#[test]
fn matrices_given_together_are_a_coflow_each_however_each_was_saved() {
    let together = |files: &[(&str, &str)]| {
        let file = |&(name, text): &(&str, &str)| (name.into(), text.as_bytes().into());
        let mut bench = opened("sample=three-coflows");
        let upload = Upload {
            slot: Slot::Trace,
            files: files.iter().map(file).collect(),
            is_pasted: false,
        };
        give(&mut bench, upload);
        bench
    };

    let mut bench = together(&[
        ("#1.csv", "0;1,5\r\n2;0\r\n"),
        ("m.txt", "0 4\n0 0\n"),
        ("m.txt", "0\t8\n0\t0\n"),
    ]);
    let counts = preview_after(&mut bench, |_| {}).unwrap();
    assert_eq!((counts.coflows, counts.flows, counts.volume), (3, 4, 15.5));

    let bench = together(&[("m.txt", "0 4\n0 0\n"), ("table.csv", ONE_FLOW)]);
    let refused = CoflowNotice::FileRefused {
        name: "table.csv".into(),
        refusal: Cause::NotAMatrix(Format::Table).into(),
    };
    assert_eq!(bench.notice(), Some(&refused));
}
