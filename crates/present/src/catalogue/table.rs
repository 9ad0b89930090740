//! Tables of figures as CSV. A cell is a number or one of our own ids, so none needs quoting.

const DIGITS_IN_A_CELL: usize = 6;

pub(super) struct Cell(pub String);

/// Its heading, and its cell in any row.
pub(super) type Column<'a, Row> = (&'static str, &'a dyn Fn(&Row) -> Cell);

pub(super) fn csv<'a, Row: 'a>(
    columns: &[Column<Row>],
    rows: impl IntoIterator<Item = &'a Row>,
) -> String {
    let line = |cells: Vec<String>| cells.join(",") + "\n";
    let mut text = line(columns.iter().map(|&(name, _)| name.into()).collect());
    for row in rows {
        text += &line(columns.iter().map(|(_, cell)| cell(row).0).collect());
    }
    text
}

/// To that many significant digits.
pub(super) fn rounded(value: f64, digits: usize) -> f64 {
    let decimals = digits - 1;
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}

impl From<usize> for Cell {
    fn from(count: usize) -> Cell {
        Cell(count.to_string())
    }
}

/// Empty if it is not a number. A whole number keeps every digit.
impl From<f64> for Cell {
    fn from(value: f64) -> Cell {
        Cell(match value {
            _ if !value.is_finite() => String::new(),
            whole if whole.fract() == 0.0 => whole.to_string(),
            _ => rounded(value, DIGITS_IN_A_CELL).to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_has_plain_numbers_and_no_infinities() {
        let columns: &[Column<f64>] = &[("x", &|&x| x.into()), ("inverse", &|x| x.recip().into())];
        assert_eq!(
            csv(columns, &[3.0, 0.0, 12_345_678.0]),
            "x,inverse\n3,0.333333\n0,\n12345678,0.000000081\n"
        );
    }
}
