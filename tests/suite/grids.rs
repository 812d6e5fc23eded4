//! Grids of any size, written in random forms with random titles and gaps, whole and damaged.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use sudoku_sat::{board::Size, read::Reader};

use crate::{
    boards::*,
    forms::Trickle,
    oracle::{self, Cells},
};

/// What stands before a row, between its cells, and after it; and what a blank is.
const ROWS: [[&str; 4]; 13] = [
    ["", "", "", "."],
    ["", "", "", "0"],
    ["  ", " ", "", "0"],
    ["", ",", "", ""],
    ["", "\t", "", ""],
    ["| ", " | ", " |", " "],
    ["[", ", ", "],", "0"],
    ["intArrayOf(", ", ", "), // a row", "0"],
    ["c(", ", ", "),", "NA"],
    ["", " & ", r" \\ \hline", ""],
    ["<tr><td>", "</td><td>", "</td></tr>", ""],
    ["\"", "", "\",", "."],
    ["", " ", "", "__"],
];

const BETWEEN: [&str; 9] = [
    "",
    "\n",
    "\n\n",
    "Puzzle 12\n",
    "\n2024-2025\n",
    "# hard\n",
    "=====\n",
    "Week 3 (easy\n",
    "\n17\n",
];

/// The boards, and the rows of each.
fn written(side: usize, random: &mut Rng) -> (Vec<String>, Vec<Vec<String>>) {
    let [before, between, after, blank] = ROWS[random.usize(..ROWS.len())];
    let cell = |&digit: &u8| match digit {
        0 => blank.into(),
        _ if between.is_empty() => oracle::text(&vec![digit]),
        _ => digit.to_string(),
    };
    let boards = (0..random.usize(1..=4)).map(|_| {
        let cells = patterned_grid(side, random).into_iter().enumerate();
        // With a digit in every row and column, no spreadsheet is in doubt.
        cells
            .map(|(index, digit)| if index % (side + 1) == 0 || random.bool() { digit } else { 0 })
            .collect()
    });
    let rows = |board: &Cells| {
        board
            .chunks(side)
            .map(|row| format!("{before}{}{after}\n", row.iter().map(cell).join(between)))
            .collect()
    };
    boards.map(|board| (oracle::text(&board), rows(&board))).unzip()
}

fn joined(boards: &[Vec<String>], side: usize, random: &mut Rng) -> String {
    let (between, ruler) = (
        BETWEEN[random.usize(..BETWEEN.len())],
        ["", "", "\n", "--+--+--+--\n"][random.usize(..4)],
    );
    // An empty string stands for a row that is gone, so that the rulers stay where they were.
    let band = |rows: &[String]| rows.concat();
    boards
        .iter()
        .map(|rows| format!("{between}{}", rows.chunks(side.isqrt()).map(band).join(ruler)))
        .join("")
}

fn read(source: impl std::io::Read, side: usize) -> Vec<Result<String, String>> {
    let records =
        Reader::with(source, Size::new(side).unwrap()).map(|record| record.unwrap().board);
    records
        .map(|board| board.map(|board| board.to_string()).map_err(|error| error.to_string()))
        .collect()
}

/// A board that is hard to place: sparse or dense, with an empty edge, or with its first row in order.
fn awkward_board(side: usize, random: &mut Rng) -> Cells {
    let mut grid = patterned_grid(side, random);
    let (share, shape) = ([0.1, 0.4, 0.85][random.usize(..3)], random.usize(..6));
    let first_row = grid[..side].to_vec();
    for (index, cell) in grid.iter_mut().enumerate() {
        let (row, column) = (index / side, index % side);
        *cell = first_row.iter().position(|digit| digit == cell).unwrap() as u8 + 1;
        let on_edge = [row == 0, row == side - 1, column == 0, column == side - 1];
        let is_kept = index == side + 1 || (shape == 4 && row == 0) || random.f64() < share;
        if !is_kept || on_edge.get(shape) == Some(&true) {
            *cell = 0;
        }
    }
    grid
}

/// Forms in which a blank is no mark at all, so that a row or a column is easily lost.
fn faint_forms(cells: &[String], side: usize) -> Vec<String> {
    let rows = |before: &str, between: &str, after: &str| {
        cells.chunks(side).map(|row| format!("{before}{}{after}\n", row.join(between))).join("")
    };
    let (sheet, empty) = (rows("", ",", ""), ",".repeat(side - 1) + "\n");
    let in_box = |cells: &[String]| cells.iter().map(|cell| format!("{cell:>2}")).join(" ");
    let boxed = |row: &[String]| {
        format!("| {} |\n", row.chunks(side / side.isqrt()).map(in_box).join(" | "))
    };
    vec![
        sheet.clone(),
        format!("{sheet}{empty}{empty}{empty}"),
        format!("Week 1{empty}{sheet}"),
        format!(",{empty}{}", rows(",", ",", "")),
        format!("{}\n{sheet}", (1..=side).join(",")),
        format!("|{}\n|{}\n{}", "   |".repeat(side), "---|".repeat(side), rows("| ", " | ", " |")),
        rows("|", "|", "|."),
        cells.chunks(side).map(boxed).join(""),
    ]
}

fn spelled(board: &Cells) -> Vec<String> {
    board.iter().map(|&digit| if digit == 0 { String::new() } else { digit.to_string() }).collect()
}

#[test]
fn a_typo_in_any_row_is_an_error_and_gives_no_board() {
    let random = &mut Rng::with_seed(2);
    for (side, typo) in [4, 6, 8, 9, 12, 16, 25].into_iter().cartesian_product(["z", "55", "5?"]) {
        for row in 0..side {
            let mut cells = spelled(&awkward_board(side, random));
            cells[row * side + random.usize(..side)] = typo.into();
            for text in faint_forms(&cells, side) {
                let records = read(text.as_bytes(), side);
                assert!(
                    !records.is_empty() && records.iter().all(Result::is_err),
                    "{text}{records:?}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn awkward_boards_are_read_rightly_or_refused(side in prop::sample::select(&[4, 4, 6, 8, 9, 12, 16, 25][..]), count in 1..4, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let boards = (0..count).map(|_| awkward_board(side, random)).collect_vec();
        let written = boards.iter().map(|board| faint_forms(&spelled(board), side)).collect_vec();
        let boards = boards.iter().map(oracle::text).collect_vec();
        for form in 0..written[0].len() {
            let text = written.iter().map(|forms| &forms[form]).join("\n");
            let (read, errors): (Vec<_>, Vec<_>) = read(text.as_bytes(), side).into_iter().partition_result();
            // A plain sheet and a boxed grid always have one reading.
            let may_refuse = form != 0 && form != 7 && !errors.is_empty();
            prop_assert!(read == boards || may_refuse && read.iter().all(|board| boards.contains(board)), "\n{}{:?}{:?}", text, read, errors);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_grids_read_back(side in prop::sample::select(&[4, 6, 8, 9, 9, 9, 12, 16, 25][..]), seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let (boards, rows) = written(side, random);
        let text = joined(&rows, side, random);
        let records = if random.u8(..20) == 0 { read(Trickle(text.as_bytes()), side) } else { read(text.as_bytes(), side) };
        prop_assert_eq!(records, boards.into_iter().map(Ok).collect_vec(), "\n{}", text);
    }

    #[test]
    fn a_damaged_row_is_an_error_and_gives_no_new_board(side in prop::sample::select(&[4, 6, 9, 9, 9, 16][..]), damage in 0..5, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let (boards, mut rows) = written(side, random);
        let damaged = random.usize(..boards.len());
        let row = &mut rows[damaged][random.usize(..side)];
        let digit = row.find(char::is_numeric).unwrap_or(0);
        match damage {
            0 => row.clear(),
            1 => *row = row.repeat(2),
            2 => *row = "lost in the post\n".into(),
            3 => row.insert(digit, 'z'),
            _ => row.insert_str(digit, "77"),
        }
        let text = joined(&rows, side, random);
        let (read, errors): (Vec<_>, Vec<_>) = read(text.as_bytes(), side).into_iter().partition_result();
        prop_assert!(!errors.is_empty() && read.iter().all(|board| boards.contains(board)), "\n{}{:?}", text, read);
    }
}
