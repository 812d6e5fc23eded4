//! A comparison as tables for people.

use itertools::Itertools;

use super::{
    Comparison,
    row::{Cells, Row, Standing},
};
use crate::report::{document::wrap, table, wording::counted};

const WINNER: &str = "* marks the winner: the fastest of the rows that finished the most boards.";

const LEVEL: &str = "≈ marks the rows that share first place. They finished the most boards, \
                     and their times are within noise of the best: a quarter, or 5 ms.";

const OUTSIDE: &str = "An outside solver is timed as a whole process, to its first model; \
                       varisat to the smallest completion.";

const BAR_WIDTH: usize = 10;

/// Whether shares are also drawn, which helps a person and hinders a script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bars {
    Drawn,
    LeftOut,
}

/// Three narrow tables, because all the columns side by side would not fit a terminal.
pub fn totals(comparison: &Comparison, bars: Bars) -> String {
    let (rows, boards) = (comparison.total_rows(), comparison.boards());
    let formulas = rows.iter().filter(|row| row.calls.is_some());
    let with_bars = |mut cells: Cells| {
        for (_, count) in cells.iter_mut().filter(|_| bars == Bars::Drawn) {
            let share = count.parse().unwrap_or(0.0) / boards as f64;
            let filled = "█".repeat((share * BAR_WIDTH as f64).round() as usize);
            *count += &format!(" {filled:░<BAR_WIDTH$}");
        }
        cells
    };
    let solvers = if rows[0].solver.is_some() { "Solvers" } else { "varisat" };
    [
        "The rules\n".into(),
        render(formulas.clone().map(|row| (row.formula(), row.sizes()))),
        format!("\nFinished with no search, of {}\n", counted(boards as usize, "board")),
        render(formulas.map(|row| (row.formula(), with_bars(row.inference())))),
        format!("\n{solvers}, with {} s for each board\n", comparison.longest_limit.as_secs_f64()),
        render(rows.iter().map(|row| (row.names(), [row.effort(), row.result()].concat()))),
        notes(&rows).iter().map(|note| wrap(note, 0)).join(""),
    ]
    .concat()
}

pub fn by_board(rows: &[Row]) -> String {
    let line = |row: &Row| {
        let (mut names, mut figures) = (row.names(), [row.effort(), row.result()].concat());
        if let Some(board) = &row.board {
            names.insert(0, ("board", format!("{}:{}", board.source, board.line)));
            figures.insert(0, ("givens", board.givens.to_string()));
        }
        (names, figures)
    };
    render(rows.iter().map(line)) + &notes(rows).iter().map(|note| wrap(note, 0)).join("")
}

pub(super) fn notes(rows: &[Row]) -> Vec<&'static str> {
    let mut notes = Vec::new();
    for (standing, note) in [(Standing::Winner, WINNER), (Standing::Level, LEVEL)] {
        if rows.iter().any(|row| row.standing == standing) {
            notes.push(note);
        }
    }
    if rows[0].solver.is_some() {
        notes.push(OUTSIDE);
    }
    notes
}

/// Each line has its names, and then its figures.
fn render(lines: impl Iterator<Item = (Cells, Cells)>) -> String {
    let (mut rows, mut name_count) = (Vec::new(), 0);
    for (names, figures) in lines {
        name_count = names.len();
        let (headings, values): (Vec<_>, Vec<_>) = names.into_iter().chain(figures).unzip();
        if rows.is_empty() {
            rows.push(headings.into_iter().map(String::from).collect());
        }
        rows.push(values);
    }
    table::aligned(&rows, name_count)
}
