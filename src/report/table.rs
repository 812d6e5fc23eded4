//! Aligned tables.

use itertools::Itertools;

/// Lines up the columns: the first `names` to the left, and the figures after them to the right.
pub fn aligned(rows: &[Vec<String>], names: usize) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = (0..rows.first().map_or(0, Vec::len)).map(width).collect_vec();
    let pad = |(column, (text, &width)): (usize, (&String, &usize))| {
        if column < names { format!("{text:<width$}") } else { format!("{text:>width$}") }
    };
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).enumerate().map(pad).join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
