//! Matrices, simulators' flow lists, and tables whose columns, groups or units need saying.

use super::readers::{edits, ways_to_save};
use super::*;
use crate::choice::Format;
use crate::observer::Observer;
use crate::read;
use crate::reading::{SizeUnit, TimeUnit};
use crate::refusal::{Cause, Field, Limit};
use crate::trace::{Note, Trace};

const MATRIX: &str = "0 4 2\n1 0 0\n3 5 0\n";
const MATRIX_AS_TABLE: &str = "coflow,src,dst,size\n1,0,1,4\n1,0,2,2\n1,1,0,1\n1,2,0,3\n1,2,1,5\n";
const LABELLED: &str = "GPU,a,b,c\na,0,4,2\nb,1,0,0\nc,3,5,0\n";

/// One list of flows, in each format.
const LIST: &str = "coflow,src,dst,size,release\n1,0,1,4,0\n1,2,1,1,0\n2,2,0,8,2000\n";
const HPCC: &str = "3\n0 1 3 100 4000000 0\n2 1 3 100 1000000 0\n2 0 3 100 8000000 2\n";
const HTSIM: &str = "Nodes 3\nConnections 3\n0->1 id 1 start 0 size 4000000\n\
                     2->1 start 0 size 1000000 id 2\n2->0 id 3 start 2e12 size 8000000\n";
const BARE: &str = "0 1 4 0\n2 1 1 0\n2 0 8 2000\n";
const BARE_COLUMNS: &str = "columns=src,dst,size,release";

fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Result<(Trace, Format, Vec<Note>), Refusal> {
    let reading = settings(flags).reading;
    let mut read = read::trace(bytes.as_ref(), &reading, &mut Observer::new(&mut |_| {}))?;

    // A change of unit may move a time's last binary digit.
    for coflow in &mut read.0.coflows {
        coflow.release = (coflow.release * 1e9).round() / 1e9;
    }
    Ok(read)
}

#[track_caller]
fn trace_of(bytes: impl AsRef<[u8]>, flags: &str) -> Trace {
    read(bytes, flags).unwrap().0
}

#[track_caller]
fn notes_on(text: &str, flags: &str) -> Vec<Note> {
    read(text, flags).unwrap().2
}

#[track_caller]
fn refusal(text: &str, flags: &str) -> (u32, Cause) {
    let refusal = read(text, flags).unwrap_err();
    (refusal.line.unwrap_or(0), refusal.cause)
}

/// Each coflow's label, number of flows and release.
#[track_caller]
fn coflows_of(text: &str, flags: &str) -> String {
    let trace = trace_of(text, flags);
    let coflows = trace.coflows.iter();
    let described = coflows.map(|one| format!("{}:{}@{}", one.label, one.flows.len(), one.release));
    described.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_format_is_told_from_its_content_however_it_is_saved() {
    let formats = [
        (MATRIX, MATRIX_AS_TABLE, Format::Matrix),
        (HPCC, LIST, Format::Hpcc),
        (HTSIM, LIST, Format::Htsim),
    ];
    for (text, as_table, format) in formats {
        for bytes in ways_to_save(text) {
            let (trace, found, _) = read(&bytes, "").unwrap();
            assert_eq!(
                (trace, found),
                (trace_of(as_table, ""), format),
                "{bytes:?}"
            );
        }
    }
    for bytes in ways_to_save(BARE) {
        assert_eq!(trace_of(bytes, BARE_COLUMNS), trace_of(LIST, ""));
    }
}

#[test]
fn a_matrix_is_read_as_spreadsheets_and_libraries_write_it() {
    let ways = [
        "0,4,2\n1,0,0\n3,5,0\n",
        "\t4\t2\n1\t\t\n3\t5\t\n",
        "0;4,0;2,0;\n1;0;0;\n3;5;0;\n;;;\n",
        "0,0 4,0 2,0\n1,0 0,0 0,0\n3,0 5,0 0,0\n",
        "- 4 2\n1 - 0\n3 5 -\n",
        "0.0e+00 4.0e+00 2.0e+00\n1.0e+00 0 0\n3 5 0\n",
        "\"0\",\"4\",\"2\"\n\"1\",\"0\",\"0\"\n\"3\",\"5\",\"0\"\n",
        "Demand from rack to rack\n0,4,2\n1,0,0\n3,5,0\n",
        "Traffic,,\n,,\n0,4,2\n1,0,0\n3,5,0\n",
        "3\n0 4 2\n1 0 0\n3 5 0\n",
        "0 4 2\n1 0 0\n# the last rack\n3 5 0\n",
        ",0,1,2\n0,0,4,2\n1,1,0,0\n2,3,5,0\n",
        "   0  1  2\n0  0  4  2\n1  1  0  0\n2  3  5  0\n",
        "src/dst;0;1;2\n0;;4;2\n1;1;;\n2;3;5;\n",
        "| | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 0 | 4 | 2 |\n| 1 | 1 | 0 | 0 |\n| 2 | 3 | 5 | 0 |\n",
    ];
    for text in ways {
        let trace = read(text, "").map(|(trace, ..)| trace);
        assert_eq!(trace, Ok(trace_of(MATRIX_AS_TABLE, "")), "{text}");
    }
}

#[test]
fn labels_along_either_side_name_the_ports() {
    let labelled = trace_of(LABELLED, "");
    assert_eq!(labelled.ingress, ["a", "b", "c"]);
    assert_eq!(labelled.flows, trace_of(MATRIX, "").flows);

    let ways = [
        "a b c\n0 4 2\n1 0 0\n3 5 0\n",
        "a 0 4 2\nb 1 0 0\nc 3 5 0\n",
        "  a b c\na 0 4 2\nb 1 0 0\nc 3 5 0\n",
        "Traffic,,,\n,c,b,a\na,2,4,\nb,,,1\nc,,5,3\n",
        ",a,b,c,Total\na,0,4,2,6\nb,1,0,0,1\nc,3,5,0,8\nTotal,4,9,2,15\n",
    ];
    for text in ways {
        assert_eq!(
            read(text, "").map(|read| read.0),
            Ok(labelled.clone()),
            "{text}"
        );
    }
}

#[test]
fn several_matrices_are_a_coflow_each() {
    assert_eq!(coflows_of("0 4\n1 0\n\n0 2\n0 0\n", ""), "1:2@0 2:1@0");
    assert_eq!(coflows_of("0,4\n1,0\n,\n0,2\n0,0\n", ""), "1:2@0 2:1@0");
    assert_eq!(coflows_of(&LABELLED.repeat(2), ""), "1:5@0 2:5@0");
    assert_eq!(
        coflows_of(&format!("{MATRIX}\n0 2\n0 0\n"), ""),
        "1:5@0 2:1@0"
    );
}

#[test]
fn a_square_of_numbers_is_a_matrix_and_says_when_it_could_be_a_list() {
    let like_sincronia = "0 1 1 1 1 1 1 1\n".repeat(8);
    assert_eq!(read(like_sincronia, "").unwrap().1, Format::Matrix);

    let square_list = "0 1 4\n2 1 1\n2 0 8\n";
    assert!(notes_on(square_list, "").contains(&Note::MatrixMayBeAList));
    assert!(!notes_on(square_list, "format=matrix").contains(&Note::MatrixMayBeAList));
    assert!(!notes_on(MATRIX, "").contains(&Note::MatrixMayBeAList));

    let under_a_comment = "# coflow,src,dst,size\n1,0,1,4\n1,0,2,2\n1,1,0,1\n1,2,0,3\n";
    assert_eq!(read(under_a_comment, "").unwrap().1, Format::Table);
}

#[test]
fn what_is_not_square_is_no_matrix() {
    let not_square = |columns| Cause::NotSquare { columns };
    assert_eq!(refusal(&MATRIX.repeat(2), ""), (1, not_square(3)));
    assert_eq!(refusal(BARE, ""), (1, not_square(4)));
    assert_eq!(refusal("0 4 2\n1 0 0 7\n3 5 0\n", ""), (2, not_square(4)));
    assert_eq!(
        refusal("0 4 2\n1 0\n3 5 0\n", ""),
        (2, Cause::CutShort(Field::Size))
    );
    assert_eq!(
        refusal("0 4 2\n1 0 0\n3 x 0\n", ""),
        (3, Cause::NotANumber(Field::Size))
    );
    assert_eq!(
        refusal("0 4 2\n1 0 0\n3 -5 0\n", ""),
        (3, Cause::Negative(Field::Size))
    );
    assert_eq!(refusal("0;1,250\n3;0\n", ""), (1, Cause::AmbiguousNumber));

    let too_wide = format!("{}\n", "0 ".repeat(5000)).repeat(3);
    assert_eq!(
        refusal(&too_wide, "").1,
        Cause::PastLimit(Limit::Ports, 4096)
    );
}

#[test]
fn a_letter_after_a_size_is_bytes_in_powers_of_1024() {
    let text = "0 1K\n2M 1G\n";
    let sizes: Vec<_> = trace_of(text, "size-unit=B")
        .flows
        .iter()
        .map(|flow| flow.size)
        .collect();
    assert_eq!(sizes, [1_073.741_824, 2.097_152, 0.001_024]);
    assert!(notes_on(text, "").contains(&Note::SuffixesAreBytes));
}

#[test]
fn flows_that_start_together_are_a_coflow_unless_the_user_says_otherwise() {
    let without_coflows = "src,dst,size,arrival\n0,1,4,0\n2,1,1,0\n2,0,8,2000\n";
    for text in [HPCC, HTSIM, without_coflows] {
        assert_eq!(coflows_of(text, ""), "1:2@0 2:1@2000");
        assert!(notes_on(text, "").contains(&Note::GroupedByStart));
    }
    for text in [HPCC, HTSIM, without_coflows, LIST] {
        assert_eq!(coflows_of(text, "group=flow"), "1:1@0 2:1@0 3:1@2000");
        assert_eq!(coflows_of(text, "group=dst"), "1:2@0 0:1@2000");
        assert_eq!(coflows_of(text, "group=all"), "1:3@0");
        assert!(notes_on(text, "group=all").contains(&Note::ReleasedAtFirstStart(1)));
    }
    assert!(notes_on(MATRIX, "group=all").contains(&Note::SettingsUnused(vec!["group".into()])));
}

#[test]
fn a_stated_unit_replaces_that_of_any_format_or_title() {
    let texts = [
        "coflow,src,dst,size (parsecs),release_us\n1,0,1,4,3\n",
        "1 3 1 0 1 1:4\n",
        "1 3 1 1 0#1:4\n",
        "2 1\n1 3 1 1 1 0 1 4\n",
        "0\n1\n1 1 3 9 1\n1 4 2 0 1\n",
        "1\n0 1 3 100 4 3\n",
        "0->1 start 3 size 4\n",
    ];
    for text in texts {
        let (trace, _, notes) = read(text, "size-unit=gb time-unit=s").unwrap();
        let summary = trace.summary();
        assert_eq!(
            (summary.volume, summary.last_release),
            (4000.0, 3000.0),
            "{text}"
        );
        assert!(
            !notes
                .iter()
                .any(|note| matches!(note, Note::SizesTakenAs(_)))
        );
    }

    let assumed = [
        Note::SizesTakenAs(SizeUnit::B),
        Note::TimesTakenAs(TimeUnit::S),
    ];
    assert_eq!(notes_on(HPCC, "")[..2], assumed);
}

#[test]
fn columns_are_named_by_place_below_any_titles() {
    let ways = [
        format!("3 2 3\nRun 3\n{BARE}"),
        format!("a b c d\n{BARE}"),
        BARE.replace(' ', ", "),
        BARE.replace(" 4 ", " 4,0 "),
        "My run of 3 flows\n0;1;4,0;0;\n2;1;1;0;\n2;0;8;2000;\n".into(),
        "x,y,size_kb,start_s\n0,1,4000,0\n2,1,1000,0\n2,0,8000,2\n".into(),
    ];
    for text in ways {
        let trace = read(&text, BARE_COLUMNS).map(|(trace, ..)| trace);
        assert_eq!(trace, Ok(trace_of(LIST, "")), "{text}");
    }

    assert!(notes_on(&format!("3 2 3\n{BARE}"), BARE_COLUMNS).contains(&Note::TitlesSkipped(1)));
    assert_eq!(
        refusal(BARE, "columns=src,dst,size"),
        (0, Cause::NoRowOfWidth(3))
    );
    let bad_first_row = BARE.replace(" 4 ", " four ");
    assert_eq!(
        refusal(&bad_first_row, BARE_COLUMNS),
        (1, Cause::NotANumber(Field::Size))
    );
}

#[test]
fn a_list_of_columns_has_each_needed_one_once() {
    let cause = |text| {
        Settings::default()
            .set_named("columns", text)
            .unwrap_err()
            .cause
    };
    assert_eq!(
        cause("src,dst,_"),
        Cause::MissingColumn(Field::Size, Vec::new())
    );
    assert_eq!(
        cause("src,src,dst,size"),
        Cause::RepeatedColumn(Field::Ingress)
    );
}

#[test]
fn titles_mean_what_they_say() {
    let ranks = "job_id,src_rank,dst_rank,size_bytes,start_ns\n\
                 1,0,1,4e6,0\n1,2,1,1e6,0\n2,2,0,8e6,2e9\n";
    assert_eq!(trace_of(ranks, ""), trace_of(LIST, ""));

    let with_tcp = "coflow,src_port,src_ip,dst_port,dst_host,size\n1,4001,10.0.0.0,80,b,4\n";
    let trace = trace_of(with_tcp, "");
    assert_eq!([&trace.ingress[0], &trace.egress[0]], ["10.0.0.0", "b"]);

    let under_a_sentence = "Demand from rack to rack\nsrc,dst,size\n0,1,4\n";
    assert_eq!(coflows_of(under_a_sentence, ""), "1:1@0");
}

#[test]
fn a_column_of_starts_never_keeps_a_table_from_opening() {
    let table =
        |first, second| format!("coflow,src,dst,size,start\na,0,1,4,{first}\na,0,2,4,{second}\n");
    assert_eq!(coflows_of(&table("7", "5"), ""), "a:2@5");
    assert_eq!(coflows_of(&table("10:00", "10:05"), ""), "a:2@0");

    let circuits = "coflow,src,dst,core,start,end,size\na,0,1,1,5,9,4\n";
    assert_eq!(coflows_of(circuits, ""), "a:1@0");
}

#[test]
fn a_whole_number_with_a_point_is_the_same_label() {
    assert_eq!(
        trace_of(LIST.replace("\n1,2,1", "\n1.0,2.0,1.0"), ""),
        trace_of(LIST, "")
    );
    assert_eq!(
        trace_of(HTSIM.replace("2->0", "2.0->0.0"), ""),
        trace_of(LIST, "")
    );
}

#[test]
fn simulators_files_are_read_with_their_habits() {
    let miscounted = format!(
        "1{}\nFirst line: flows\nsrc dst pg port size start\n",
        &HPCC[1..]
    );
    let (trace, _, notes) = read(&miscounted, "").unwrap();
    assert_eq!(trace, trace_of(LIST, ""));
    assert!(notes.contains(&Note::RemarksSkipped(6)));
    assert!(notes.contains(&Note::FlowCountDiffers {
        stated: 1,
        found: 3
    }));

    let triggered = HTSIM.replace("start 2e12", "trigger 1");
    assert_eq!(refusal(&triggered, ""), (5, Cause::Dependencies));
    assert_eq!(
        refusal(&format!("{HTSIM}trigger id 1 oneshot\n"), ""),
        (6, Cause::Dependencies)
    );

    let commented = "0 # offline\n1#coflows\n7 1 0 9 1 # head\n0 3 2 0 1# flow\n";
    assert_eq!(coflows_of(commented, ""), "7:1@0");
}

fn matrices() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let size = prop_oneof![Just(0_u32), 1..999_u32];
    (2..9_usize).prop_flat_map(move |ports| {
        prop::collection::vec(prop::collection::vec(size.clone(), ports), ports)
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_matrix_is_the_table_of_its_cells(
        matrix in matrices(),
        separator in select(&[" ", "\t", ",", ";", ", "][..]),
        prefix in select(&[None, Some(""), Some("r")][..]),
    ) {
        let label = |port: usize| format!("{}{port}", prefix.unwrap_or_default());
        let mut table = String::from("coflow,src,dst,size\n");
        let mut lines = Vec::new();
        if prefix.is_some() {
            let top: Vec<_> = (0..matrix.len()).map(label).collect();
            lines.push(format!("rack{separator}{}", top.join(separator)));
        }
        for (sender, sizes) in matrix.iter().enumerate() {
            let mut cells: Vec<_> = prefix.map(|_| label(sender)).into_iter().collect();
            for (receiver, size) in sizes.iter().enumerate() {
                cells.push(size.to_string());
                table += &format!("1,{},{},{size}\n", label(sender), label(receiver));
            }
            lines.push(cells.join(separator));
        }

        let trace = |text: String| read(text, "").map(|(trace, ..)| trace);
        prop_assert_eq!(trace(lines.join("\n")), trace(table));
    }

    #[test]
    fn any_bytes_give_a_sound_trace_or_a_printable_refusal(
        base in select(&[MATRIX, LABELLED, HPCC, HTSIM, BARE, ",0,1\n0,,4K\n1,2,\n\n0,1\n1,0"][..]),
        edits in edits(),
        flags in select(&["", "format=matrix", "format=hpcc", "format=htsim group=dst", BARE_COLUMNS][..]),
    ) {
        let mut bytes = base.as_bytes().to_vec();
        for (place, length, patch) in edits {
            let start = place.index(bytes.len() + 1);
            let end = bytes.len().min(start + length);
            bytes.splice(start..end, patch);
        }

        match read(&bytes, flags) {
            Ok((trace, ..)) => {
                prop_assert!(trace.flows.iter().all(|flow| flow.size > 0.0));
                prop_assert!(trace.summary().volume.is_finite());
            }
            Err(refusal) => prop_assert!(!refusal.text.contains(char::is_control)),
        }
    }
}
