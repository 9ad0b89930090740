//! Every format, and every kind of odd input.

use std::io::Write as _;

use encoding_rs::WINDOWS_1252;
use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::sample::Index;

use super::*;
use crate::choice::Format;
use crate::observer::Observer;
use crate::read;
use crate::reading::Reading;
use crate::refusal::{Cause, Field, FileKind, Limit};
use crate::trace::{Note, Trace};

/// One trace, in each format.
const TABLE: &str = "coflow,src,dst,size,release\n7,1,3,10,0\n7,2,3,10,0\n9,2,1,2.5,30\n";
const BENCHMARK: &str = "3 2\n7 0 2 1 2 1 3:20\n9 30 1 2 1 1:2.5\n";
const SUNFLOW: &str = "7\t0\t2\t1\t1,2#3:20\n9 30 1 1 2#1:2.5\n";
const SINCRONIA: &str = "3 2\n7 0 2 9 9 1 3 10 2 3 10\n9 30 1 1 1 2 1 2.5\n";
const COFLOWLIB: &str =
    "0\n2\n\n7 1 0 99 2\n71 10 2 1 3\n72 10 2 2 3\n\n9 1 30 99 1\n91 2.5 2 2 1\n\n1\n1 1\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<(Trace, Format, Vec<Note>), Refusal> {
    read::trace(
        bytes.as_ref(),
        &Reading::default(),
        &mut Observer::new(&mut |_| {}),
    )
}

#[track_caller]
fn trace_of(bytes: impl AsRef<[u8]>) -> Trace {
    let (trace, ..) = read(bytes).unwrap();
    trace
}

/// Asserts that the bytes hold the same trace as [`TABLE`].
#[track_caller]
fn as_clean(bytes: impl AsRef<[u8]>) -> (Format, Vec<Note>) {
    let (trace, format, notes) = read(bytes).unwrap();
    assert_eq!(trace, trace_of(TABLE));
    (format, notes)
}

#[track_caller]
fn notes_on(bytes: impl AsRef<[u8]>) -> Vec<Note> {
    let (_, notes) = as_clean(bytes);
    notes
}

#[track_caller]
fn cause_of(bytes: impl AsRef<[u8]>) -> Cause {
    read(bytes).unwrap_err().cause
}

/// The line, or 0 if there is none, and the cause.
#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> (u32, Cause) {
    let refusal = read(bytes).unwrap_err();
    (refusal.line.unwrap_or(0), refusal.cause)
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}

pub(super) fn ways_to_save(text: &str) -> Vec<Vec<u8>> {
    vec![
        text.into(),
        gzipped(text.as_bytes()),
        text.trim_end().into(),
        text.replace('\n', "\r\n\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "   ").into(),
        format!("\u{feff}# made by a script\n{text}  # the end\n").into(),
        format!("```\n{text}```\n").into(),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ]
}

#[test]
fn every_format_is_told_from_its_content_however_it_is_saved() {
    let summary = trace_of(TABLE).summary();
    assert_eq!(summary.coflows, 2);
    assert_eq!(summary.flows, 3);
    assert_eq!(summary.volume, 22.5);
    assert_eq!(summary.last_release, 30.0);

    let texts = [BENCHMARK, SUNFLOW, SINCRONIA, COFLOWLIB, TABLE];
    for (text, &format) in texts.into_iter().zip(Format::ALL) {
        for bytes in ways_to_save(text) {
            let (found, _) = as_clean(bytes);
            assert_eq!(found, format);
        }
    }
}

#[test]
fn tables_are_read_as_people_and_spreadsheets_write_them() {
    as_clean(
        b"Informe;;\n;;\nLlegada;Coflujo;Origen;Destino;Tama\xf1o\n\
          0;7;1;3;10\n0;7;2;3;10\n30;9;2;1;2,5\n;;;;\n",
    );
    as_clean(
        "| CoflowID | Source | Egress | MB | Arrival |\n|---|---|---|---|---|\n\
         |7|1|3|10|0|\n|7|2|3|10|0|\n|9|2|1|2.5|30|",
    );
    as_clean("coflow src dst size (KB) release_s\n7 1 3 10000 0\n7  2 3 1e4 0\n9 2 1 2500 0.03\n");
    as_clean("# coflow,src,dst,size,release\n\"7\", \"1\",3,１０,0\n7,2,3,10,\n9,2,1,\"2,5\",30\n");
    as_clean(TABLE.replace("\n9", "\ncoflow,src,dst,size,release\n9"));
    let notes = notes_on(
        "why,coflow,src,dst,size,release\n\"two\nlines\",7,1,3,10,0\n,7,2,3,10,0\n,9,2,1,2.5,30\n",
    );
    assert_eq!(notes, [Note::ColumnsIgnored(vec!["why".into()])]);
}

#[test]
fn labels_that_look_the_same_are_the_same() {
    let trace = trace_of("coflow,src,dst,size\njob 1,1,1,5\njob\u{a0}1,1,2,5\njob\t1\0,1,3,5\n");
    assert_eq!(trace.coflows.len(), 1);
    assert_eq!(trace.coflows[0].label, "job 1");

    assert_eq!(
        refusal(TABLE.replace("\n9", "\n\x1b[1m9")),
        (4, Cause::ControlCharacter(Field::Coflow))
    );
}

#[test]
fn a_number_that_reads_two_ways_is_settled_by_the_file_or_refused() {
    let table =
        |[first, second]: [&str; 2]| format!("coflow;src;dst;size\na;1;1;{first}\na;1;2;{second}");
    let volume = |sizes| trace_of(table(sizes)).summary().volume;
    assert_eq!(volume(["1,250", "0,5"]), 1.75);
    assert_eq!(volume(["1,250", "0.5"]), 1250.5);
    assert_eq!(volume(["1.250,5", "1 000"]), 2250.5);

    for sizes in [["1,250", "3"], ["1.250", "3"], ["1.250", "0,5"]] {
        assert_eq!(cause_of(table(sizes)), Cause::AmbiguousNumber);
    }
    assert_eq!(
        refusal(TABLE.replace("2.5", "2,5")),
        (4, Cause::MoreCellsThanColumns)
    );
}

#[test]
fn what_is_merged_dropped_or_miscounted_is_noted() {
    assert_eq!(
        notes_on(BENCHMARK.replace("1 3:20", "2 3:12 3:8")),
        [Note::PairsMerged(2)]
    );
    assert_eq!(
        notes_on(format!("{TABLE}4,8,8,0,0\n")),
        [Note::EmptyFlowsDropped(1), Note::EmptyCoflowsDropped(1)]
    );
    assert_eq!(
        notes_on(BENCHMARK.replace("3 2\n", "3 5\n")),
        [Note::CoflowCountDiffers {
            stated: 5,
            found: 2
        }]
    );
    assert_eq!(notes_on(BENCHMARK.replace("3 2\n", "")), []);
    assert_eq!(
        notes_on(format!("{TABLE}#9,1,1,5,30\n")),
        [Note::RowsCommentedOut(1)]
    );
    assert_eq!(
        notes_on(COFLOWLIB),
        [Note::DeadlinesAndCapacitiesUnused, Note::CapacitiesAreOne]
    );
}

#[test]
fn a_bad_row_is_refused_at_its_line() {
    assert_eq!(
        refusal(BENCHMARK.replace(" 1:2.5", "")),
        (3, Cause::CutShort(Field::Egress))
    );
    assert_eq!(
        refusal(BENCHMARK.replace("3:20", "3:20 4:1")),
        (2, Cause::LeftOver(Format::Benchmark))
    );
    assert_eq!(
        refusal(BENCHMARK.replace("\n9", "\n\n7")),
        (4, Cause::RepeatedId { first_line: 2 })
    );
    assert_eq!(
        refusal(SUNFLOW.replace("2.5", "-2.5")),
        (2, Cause::Negative(Field::Size))
    );
    assert_eq!(
        refusal(SINCRONIA.replace("2.5", "2+e")),
        (3, Cause::NotANumber(Field::Size))
    );
    assert_eq!(
        refusal(COFLOWLIB.replace("9 1 30", "9 0 30")),
        (8, Cause::ZeroWeight)
    );
}

#[test]
fn a_bad_table_is_refused_at_its_line() {
    assert_eq!(
        refusal(TABLE.replace("\n9,2,1,2.5,30", "\r\n\r\n# c\r\n9,2,1,2.5,inf")),
        (6, Cause::OutOfRange(Field::Release))
    );
    assert_eq!(
        refusal(TABLE.replace("2,3,10,0", "2,3,10,1")),
        (
            3,
            Cause::Disagrees {
                field: Field::Release,
                first_line: 2
            }
        )
    );
    assert_eq!(
        refusal(TABLE.replace("2.5,30", "2.5")),
        (4, Cause::CutShort(Field::Release))
    );
    assert_eq!(
        refusal(TABLE.replace("7,2,3", "7,2,\"3")),
        (3, Cause::UnclosedQuote)
    );
    assert_eq!(
        refusal(TABLE.replace("dst", "other")),
        (
            1,
            Cause::MissingColumn(
                Field::Egress,
                ["coflow", "src", "other", "size", "release"]
                    .map(String::from)
                    .into()
            )
        )
    );
    assert_eq!(
        refusal(TABLE.replace("size", "size (parsecs)")),
        (1, Cause::UnknownUnit(Field::Size))
    );
}

#[test]
fn a_title_that_starts_like_a_signature_is_still_a_title() {
    as_clean(format!("BMW's cluster\n{TABLE}"));
    let with_a_bad_row = format!("BMW's cluster\n{}", TABLE.replace("2.5", "lots"));
    assert_eq!(refusal(with_a_bad_row), (5, Cause::NotANumber(Field::Size)));
}

fn encodings_of(text: &str) -> Vec<Vec<u8>> {
    let (in_windows_1252, ..) = WINDOWS_1252.encode(text);
    let with_mark = format!("\u{feff}{text}");
    vec![
        text.into(),
        in_windows_1252.into_owned(),
        utf16(&with_mark, u16::to_le_bytes),
        utf16(&with_mark, u16::to_be_bytes),
        with_mark.into_bytes(),
    ]
}

#[test]
fn labels_keep_their_letters_in_each_stated_encoding() {
    let labels = [
        "año", "Cádiz", "ü", "€", "µ", "é è", "Ñ", "¿qué?", "“a”", "5°", "þð", "º", "ß", "ç",
    ];
    for label in labels {
        for title in ["size", "tamaño"] {
            let text = format!("coflow,src,dst,{title}\n{label},1,2,5\n");
            for bytes in encodings_of(&text) {
                let (trace, _, notes) = read(&bytes).unwrap();
                assert_eq!(trace.coflows[0].label, label, "{bytes:?}");
                assert_eq!(notes, []);
            }
        }
    }
}

#[test]
fn bytes_that_contradict_the_byte_order_mark_are_noted() {
    let notes = notes_on([b"\xef\xbb\xbf# a\xf1o\n", TABLE.as_bytes()].concat());
    assert_eq!(
        notes,
        [Note::BytesReplaced {
            encoding: "UTF-8".into()
        }]
    );
}

#[test]
fn a_hole_of_zeros_is_never_closed_up() {
    assert_eq!(
        refusal(TABLE.replace("2.5", "2\x00\x005")),
        (4, Cause::NotANumber(Field::Size))
    );
}

/// A zip file's first header, which is all that says what kind it is.
fn zip_starting_with(name: &str) -> Vec<u8> {
    [b"PK\x03\x04", &[0; 26][..], name.as_bytes()].concat()
}

#[test]
fn other_files_are_named_for_what_they_seem_to_be() {
    assert_eq!(
        cause_of(zip_starting_with("xl/workbook.xml")),
        Cause::NotATrace(FileKind::Workbook)
    );
    assert_eq!(
        cause_of(zip_starting_with("trace.csv")),
        Cause::NotATrace(FileKind::Archive)
    );
    assert_eq!(cause_of("%PDF-1.7\n"), Cause::NotATrace(FileKind::Pdf));
    assert_eq!(cause_of(b"\x89PNG\r\n"), Cause::NotATrace(FileKind::Image));
    assert_eq!(
        cause_of(" {\"format\": 1}"),
        Cause::NotATrace(FileKind::Json)
    );
    assert_eq!(cause_of(" \n"), Cause::EmptyFile);
    assert_eq!(refusal("Dear reader,\nhello"), (1, Cause::UnknownFormat));
    assert_eq!(
        cause_of(&gzipped(TABLE.as_bytes())[..30]),
        Cause::DamagedGzip
    );
}

#[test]
fn each_limit_is_named() {
    let mappers = "1 ".repeat(4000);
    let reducers = "2:1 ".repeat(4000);
    let wide = format!("1 0 4000 {mappers} 4000 {reducers}");
    assert_eq!(
        refusal(wide),
        (1, Cause::PastLimit(Limit::Flows, 10_000_000))
    );

    let rows = |count, row: fn(u32) -> String| (0..count).map(row).collect::<String>();
    assert_eq!(
        refusal(rows(4097, |id| format!("{id} 0 1 {id} 1 0:1\n"))),
        (4097, Cause::PastLimit(Limit::Ports, 4096))
    );
    assert_eq!(
        cause_of(rows(100_001, |id| format!("{id} 0 1 0 1 0:1\n"))),
        Cause::PastLimit(Limit::Coflows, 100_000)
    );
    assert_eq!(
        refusal(TABLE.to_owned() + &",".repeat(1_000_001)),
        (5, Cause::PastLimit(Limit::RowBytes, 1_000_000))
    );

    let bomb = gzipped(&vec![b' '; 1_000_000]).repeat(257);
    assert_eq!(
        cause_of(bomb),
        Cause::PastLimit(Limit::TextBytes, 256_000_000)
    );
}

#[test]
fn a_named_format_overrides_the_content() {
    let as_table = try_run(&file(BENCHMARK), "format=table").unwrap_err();
    assert_eq!(
        as_table.cause,
        Cause::MissingColumn(Field::Ingress, Vec::new())
    );

    let as_sincronia = try_run(&file(BENCHMARK), "format=sincronia").unwrap_err();
    assert_eq!(as_sincronia.line, Some(2));
}

/// Each is a place, how many bytes to take out there, and what to put in.
pub(super) fn edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let any_bytes = prop::collection::vec(any::<u8>(), 0..6);
    let likely_text = "[0-9e.,;:#\"| \n\tñ(-]{0,10}".prop_map(String::into_bytes);
    let patch = prop_oneof![any_bytes, likely_text];
    prop::collection::vec((any::<Index>(), 0..4_usize, patch), 1..4)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_sound_trace_or_a_printable_refusal(
        base in select(&["", TABLE, BENCHMARK, SUNFLOW, SINCRONIA, COFLOWLIB][..]),
        edits in edits(),
        format in prop::option::of(select(Format::ALL)),
    ) {
        let mut bytes = base.as_bytes().to_vec();
        for (place, length, patch) in edits {
            let start = place.index(bytes.len() + 1);
            let end = bytes.len().min(start + length);
            bytes.splice(start..end, patch);
        }

        match read::trace(&bytes, &Reading { format, ..Reading::default() }, &mut Observer::new(&mut |_| {})) {
            Ok((trace, ..)) => {
                prop_assert!(trace.flows.iter().all(|flow| flow.size > 0.0));
                prop_assert!(trace.summary().volume.is_finite());
            }
            Err(refusal) => prop_assert!(!refusal.text.contains(char::is_control)),
        }
    }
}

#[test]
fn files_joined_with_their_headers_may_name_units() {
    let header = "coflow,src,dst,size (MB),release [ms]\n";
    as_clean(format!(
        "{header}7,1,3,10,0\n7,2,3,10,0\n{header}9,2,1,2.5,30\n"
    ));
}
