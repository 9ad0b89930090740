//! Text that is refused, and where.

use super::{Source, text_of};
use crate::mistake::{Cause, MOST_BYTES, MOST_LINES};

fn refusal(lines: &str) -> (u16, String, Cause) {
    let mistake = Source::read(&text_of(lines)).expect_err(lines);
    (mistake.line + 1, mistake.text, mistake.cause)
}

#[test]
fn a_mistake_has_its_line_its_words_and_its_cause() {
    let word = |text: &str| text.to_owned();
    let cases = [
        ("x = 1", 2, "=", Cause::Foreign(word(":="))),
        (
            "if id == 0 then barrier()",
            2,
            "==",
            Cause::Foreign(word("=")),
        ),
        ("x := id % 2", 2, "%", Cause::Foreign(word("mod"))),
        (
            "if id = 0 /   barrier()",
            2,
            "",
            Cause::Wanted(word("then")),
        ),
        (
            "for i := 1 to p /   barrier()",
            2,
            "",
            Cause::Wanted(word("do")),
        ),
        ("for i in range(n):", 2, "for", Cause::ForeignLoop),
        ("for (i = 0; i < n; i++) {", 2, "for", Cause::ForeignLoop),
        (
            "while true do /   break",
            3,
            "break",
            Cause::NoSuchStatement,
        ),
        (
            "if id is odd then barrier()",
            2,
            "is",
            Cause::Foreign(word("odd(id)")),
        ),
        (
            "compare-split_min(1)",
            2,
            "-",
            Cause::Foreign(word("compare_split_min")),
        ),
        (
            "while true do / begin /   x := 1 / end",
            3,
            "begin",
            Cause::Needless,
        ),
        ("x := 1.5", 2, ".", Cause::Fraction),
        ("x := (1 + 2", 2, "(", Cause::Unclosed),
        ("x := 1 +", 2, "", Cause::WantedValue),
        (
            "x := 99999999999999999999",
            2,
            "99999999999999999999",
            Cause::NumberTooLarge,
        ),
        ("x := 0 < id < p", 2, "<", Cause::ChainedComparison),
        (
            "whlie true do barrier()",
            2,
            "whlie",
            Cause::Misspelt(word("while")),
        ),
        ("x := 1 /   y := 2", 3, "y", Cause::Indented),
        (
            "if true then /     x := 1 /   x := 2",
            4,
            "x",
            Cause::Misaligned,
        ),
        ("if true then / x := 1", 2, "if", Cause::EmptyBlock),
        ("else /   x := 1", 2, "else", Cause::Unpaired(word("if"))),
        (
            "sortblock()",
            2,
            "sortblock",
            Cause::UnknownProcedure(Some(word("sort_block"))),
        ),
        (
            "partner := 1 / x := patner",
            3,
            "patner",
            Cause::UnknownName(Some(word("partner"))),
        ),
        (
            "x := 1 / procedure f() /   return x",
            4,
            "x",
            Cause::OutOfScope,
        ),
        ("id := 3", 2, "id", Cause::Given),
        ("x := row", 2, "row", Cause::NeedsMesh),
        ("swap(0, 1)", 2, "swap", Cause::NeedsArray),
        ("x := sort_block()", 2, "sort_block", Cause::GivesNoValue),
    ];
    for (body, line, text, cause) in cases {
        assert_eq!(
            refusal(&format!("machine line / {body}")),
            (line, word(text), cause),
            "{body}"
        );
    }

    assert_eq!(refusal("# Mine / sort_block()").2, Cause::MachineFirst);
    assert_eq!(
        refusal("machine single / send(1, 2)").2,
        Cause::NeedsNetwork
    );
    let (.., cause) = refusal("machine hipercube");
    assert!(
        matches!(cause, Cause::NotAChoice { nearest, .. } if nearest == Some(word("hypercube")))
    );
}

#[test]
fn what_would_overflow_the_stack_is_refused() {
    let nested_blocks: String = (0..200)
        .map(|depth| format!("{}if true then\n", " ".repeat(depth)))
        .collect();
    let bodies = [
        format!("x := {}1{}", "(".repeat(90), ")".repeat(90)),
        format!("x := {}1{}", "[".repeat(5000), "]".repeat(5000)),
        format!("x := {}1", "-".repeat(5000)),
        format!("x := {}true", "not ".repeat(5000)),
        format!("x := {}2", "2^".repeat(5000)),
        nested_blocks,
    ];
    for body in bodies {
        let (.., cause) = refusal(&format!("machine line\n{body}"));
        assert!(
            matches!(cause, Cause::TooDeep | Cause::LineTooLong),
            "{cause:?}"
        );
    }

    for long in ["#".repeat(MOST_BYTES), "\n".repeat(MOST_LINES + 1)] {
        assert_eq!(refusal(&format!("machine line\n{long}")).2, Cause::TooLong);
    }
}

#[test]
fn the_longest_lines_and_chains_that_are_allowed_are_read() {
    let chain = "else if id = 1 then barrier()\n".repeat(MOST_LINES - 2);
    let bodies = [
        format!("x := {}1", "-".repeat(190)),
        format!("x := {}1", "1^".repeat(95)),
        format!("if id = 0 then barrier()\n{chain}"),
    ];
    for body in bodies {
        assert!(Source::read(&format!("machine line\n{body}")).is_ok());
    }
}
