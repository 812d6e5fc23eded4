//! Boards as people have them, and text that only looks like a board.

use std::{fs, io::Read, path::Path};

use itertools::Itertools;
use proptest::prelude::*;
use sudoku_sat::read::Reader;

use crate::{binary::*, boards::*, oracle};

/// Each record as its 81 cells or its error.
fn read(source: impl Read) -> Vec<String> {
    let spell = |board: Result<_, sudoku_sat::ParseError>| {
        board.map_or_else(|error| error.to_string(), |board: sudoku_sat::Board| board.to_string())
    };
    Reader::new(source).map(|record| spell(record.unwrap().board)).collect()
}

fn pieces(text: &str, size: usize) -> Vec<String> {
    text.chars().chunks(size).into_iter().map(String::from_iter).collect()
}

/// Nine lines, each with its cells joined one way and its boxes another.
fn lines(board: &str, cell_gap: &str, box_gap: &str) -> Vec<String> {
    let row = |row: &String| {
        pieces(row, 3).iter().map(|triad| triad.chars().join(cell_gap)).join(box_gap)
    };
    pieces(board, 9).iter().map(row).collect()
}

fn around(rows: Vec<String>, left: &str, right: &str) -> Vec<String> {
    rows.iter().map(|row| format!("{left}{row}{right}")).collect()
}

fn banded(rows: Vec<String>, between: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).join(&format!("\n{between}\n"))
}

fn boxed(rows: Vec<String>, ruler: &str) -> String {
    format!("{ruler}\n{}\n{ruler}", banded(rows, ruler))
}

fn sheet(board: &str, separator: &str) -> Vec<String> {
    lines(board, separator, separator).iter().map(|row| row.replace('.', "")).collect()
}

fn nested(board: &str, gap: &str, [open, close]: [&str; 2], row_gap: &str) -> String {
    format!("{open}{}{close}", around(lines(board, gap, gap), open, close).join(row_gap))
}

/// A board written in every form. Several in one form follow each other line after line.
fn forms(board: &str) -> Vec<String> {
    let (zeros, spaces, dashes) =
        (board.replace('.', "0"), board.replace('.', " "), board.replace('.', "-"));
    let rows = pieces(board, 9);
    // A board with no completion gets any full grid that keeps its givens.
    let completion = oracle::CLASSIC.any_completion(&oracle::parse(board));
    let solution = completion.map_or_else(|| board.replace('.', "1"), |grid| oracle::text(&grid));
    let labelled = |labels: &str, rows: Vec<String>| {
        labels.chars().zip(rows).map(|(label, row)| format!("{label}{row}")).join("\n")
    };
    let mut forms =
        [".", "0", "_", "-", "*", "?", "x", "X"].map(|blank| board.replace('.', blank)).to_vec();
    forms.extend([
        format!("00015097c6c3 {zeros}  7.1"),
        format!("#12 {board} # from 2027-01-02 [hard]"),
        format!("[3] {board}:1:{solution}"),
        format!("https://example.org/play?{zeros}&level=3"),
        format!("<game id=\"7\" data=\"{zeros}\"/>"),
        format!("solution;id;\"Puzzle\"\n{solution};\"a;\"\"b\";\"{zeros}\""),
        format!("note,QUIZZES,state\n\"two\nlines\",{board},{solution}"),
        format!("id,puzzle,solution,clues\n7,{board},{solution}"),
        format!("id,board\n1,\"{}\"", rows.join("\n")),
        format!("| id | question |\n|----|----|\n| 1 | {board} |"),
        format!("7. {} 3.5", rows.join(" ")),
        rows.join("/"),
        format!("It has no diagonal rule: {board} # diagonal"),
        around(lines(board, ", ", ", "), "**Row 1:** ", "").join("\n"),
        zeros.chars().join(","),
        board.chars().join(";").replace('.', ""),
        board.replace("...", "…"),
        rows.join("\n"),
        rows.join("\r"),
        format!("1/2/2027\n{}", rows.join("\n")),
        format!("550e8400-e29b-41d4-a716-446655440000\n{board}"),
        around(lines(&spaces, " | ", " || "), "|| ", " ||").join("\n"),
        boxed(around(lines(board, "", "\u{fffd}"), "\u{fffd}", "\u{fffd}"), &"\u{fffd}".repeat(13)),
        rows.join("\n\n") + "\n",
        format!("Grid 01\n{}", pieces(&zeros, 9).join("\r\n")),
        format!("17\n{}", pieces(&dashes, 9).join("\n")),
        format!("2027-01-02\n{}", rows.join(" // a row\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", rows.join("\n"), pieces(SOLUTION, 9).join("\n")),
        banded(lines(board, "", " "), "") + "\n",
        banded(lines(board, "", "|"), "---|---|---") + "\n",
        banded(lines(board, "", ""), "---------") + "\n",
        banded(lines(&dashes, "", "|"), "---+---+---"),
        banded(around(lines(board, " ", " | "), " ", ""), "-------|-------|-------") + "\n",
        boxed(around(lines(&spaces, " ", " | "), "| ", " |"), "+-------+-------+-------+"),
        boxed(around(lines(&spaces, "", "|"), "|", "|"), "+---+---+---+"),
        boxed(around(lines(&zeros, " ", " ║ "), "║ ", " ║"), "╠═══════╬═══════╬═══════╣"),
        boxed(around(lines(board, "  ", " | "), " | ", " |"), " *-----------------------------*"),
        around(lines(&spaces, " | ", " | "), "| ", " |")
            .join("\n+---+---+---+---+---+---+---+---+---+\n"),
        labelled("ABCDEFGHI", around(lines(board, " ", " | "), " | ", " |")),
        sheet(board, ",").join("\n"),
        sheet(board, "\t").join("\r\n"),
        format!("Week 12;;;;;;;;\n{}", sheet(board, ";").join("\n")),
        around(lines(&zeros, "\",\"", "\",\""), "\"", "\",").join("\n"),
        format!("{rows:?}"),
        format!("board = {rows:#?}  # Bob's").replace('"', "'"),
        format!("{:?}", pieces(&spaces, 9)),
        format!("{:?}", [board]),
        format!(
            "{{\"solution\": \"{solution}\", \"ratings\": [1, 2, 3, 4], \"puzzle\": {rows:?}}}"
        ),
        format!("[{}]", zeros.chars().join(", ")),
        format!("int grid[9][9] = {};", nested(&zeros, ", ", ["{", "}"], ", /* row */\n")),
        format!("np.array({})", nested(&zeros, " ", ["[", "]"], "\n ")),
        format!("grid = {}", nested(board, ", ", ["(", ")"], ",\n").replace('.', "None")),
        format!(
            "[{}]",
            nested(board, "\",\"", ["[\"", "\"]"], ",").replace("[\"[", "[[").replace("]\"]", "]]")
        ),
        around(lines(&zeros, ", ", ", "), "[", "]").join("\n"),
    ]);
    forms
}

/// Hands over one byte at a time.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn survives(boards: &[String]) {
    let written = boards.iter().map(|board| forms(board)).collect_vec();
    let texts =
        (0..written[0].len()).map(|form| written.iter().map(|forms| &forms[form]).join("\n"));
    let misread =
        texts.map(|text| (read(text.as_bytes()), text)).filter(|(records, _)| records != boards);
    let report = misread.map(|(records, text)| format!("{text:?}\n  gave {records:?}\n")).join("");
    assert!(report.is_empty(), "{report}");
}

#[test]
fn boards_with_empty_full_and_clashing_rows_survive_every_form() {
    let boards =
        [PUZZLE, SMALLEST_GRID, CONFLICT, UNSOLVABLE, &format!("{:.>81}", "5")].map(String::from);
    boards.iter().for_each(|board| survives(std::slice::from_ref(board)));
    // With nothing between spreadsheets, the last one's empty rows could be a space above it.
    survives(&boards[..4]);
}

#[test]
fn only_dots_and_zeros_are_surely_the_empty_board() {
    for text in [".", "0"].map(|blank| blank.repeat(81)) {
        for form in
            [text.clone(), pieces(&text, 9).join("\n"), nested(&text, ", ", ["[", "]"], ", ")]
        {
            assert_eq!(read(form.as_bytes()), [".".repeat(81)]);
        }
    }
    for ruler in ["-".repeat(81), "*".repeat(81), [",,,,,,,,"; 8].join("\n")] {
        assert_eq!(read(format!("{ruler}\n{PUZZLE}\n{ruler}\n").as_bytes()), [PUZZLE]);
    }
}

#[test]
fn a_solution_or_a_mask_beside_a_board_is_not_one_and_a_second_puzzle_is() {
    let mask = PUZZLE.replace(char::is_numeric, "1").replace('.', "0");
    let grid = |board| pieces(board, 9).join("\n");
    let rows = |board: &str| nested(&board.replace('.', "0"), ", ", ["[", "]"], ",\n");
    for text in [
        format!("- puzzle: {PUZZLE}\n  solution: {SOLUTION}"),
        format!("- solution: '{SOLUTION}'\n  puzzle: '{PUZZLE}'"),
        format!("<game>\n<puzzle>{PUZZLE}</puzzle>\n<solution>{SOLUTION}</solution>\n</game>"),
        format!(
            "<puzzle>\n{}\n</puzzle>\n<solution>\n{}\n</solution>",
            grid(PUZZLE),
            grid(SOLUTION)
        ),
        format!("Puzzle 1\n{}\n\nSolution 1\n{}", grid(PUZZLE), grid(SOLUTION)),
        format!("puzzle = {}\nsolution = {}", rows(PUZZLE), rows(SOLUTION)),
        format!("{{\n\"grid\": {},\n\"fixed\": {}, \"id\": 123456789}}", rows(PUZZLE), rows(&mask)),
        format!("{PUZZLE} {mask}"),
        format!(
            "<th>solution</th>\n<th>level</th>\n<td>{PUZZLE}</td>\n<td>{SOLUTION}</td>\n<td>easy</td>"
        ),
    ] {
        assert_eq!(read(format!("{text}\n{text}\n").as_bytes()), [PUZZLE; 2], "{text}");
    }
    assert_eq!(read(format!("{PUZZLE} {SOLUTION} {CONFLICT}").as_bytes()), [PUZZLE, CONFLICT]);
}

#[test]
fn byte_encodings_and_the_size_of_reads_make_no_difference() {
    let text = format!(
        "\u{feff}Räume\r\n{}\r\n",
        boxed(around(lines(PUZZLE, " ", " │ "), "│ ", " │"), "├───┼───┤")
    );
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect_vec();
    let latin1 = [b"R\xe4tsel\n", PUZZLE.as_bytes()].concat();
    for bytes in
        [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1]
    {
        assert_eq!(read(&bytes[..]), [PUZZLE]);
        assert_eq!(read(Trickle(&bytes)), [PUZZLE]);
    }
}

#[test]
fn empty_spreadsheet_rows_between_boards_shift_nothing() {
    for (count, spacers) in [1, 2, 3, 10, 11, 250].into_iter().cartesian_product([1, 2]) {
        let boards =
            [PUZZLE, SMALLEST_GRID, SOLUTION].into_iter().cycle().take(count).collect_vec();
        let between = "\n,,,,,,,,".repeat(spacers) + "\n";
        let text = boards.iter().map(|board| sheet(board, ",").join("\n")).join(&between);
        assert_eq!(read(text.as_bytes()), boards, "{count} boards, {spacers} rows apart");
    }
}

#[test]
fn what_looks_like_a_board_and_is_not_is_one_error_in_its_place() {
    let rows = pieces(PUZZLE, 9);
    let with_rows = |changes: &[(usize, &str)]| {
        let mut rows = rows.clone();
        changes.iter().for_each(|&(row, text)| rows[row - 1] = text.into());
        rows
    };
    let uneven = with_rows(&[(2, "1......."), (3, "2.........")]);
    let spaced = lines(&PUZZLE.replace('.', "0"), " ", " ");
    let mut short = lines(&PUZZLE.replace('.', "0"), ", ", ", ");
    short[0].replace_range(..3, "");
    let cases = [
        (PUZZLE[2..].into(), "79 cells"),
        (format!("{PUZZLE}."), "82 cells"),
        (format!("7,{},{SOLUTION}", &PUZZLE[1..]), "column 3: the board has 80 cells"),
        (format!("{}l{}", &PUZZLE[..40], &PUZZLE[41..]), "column 41: 'l' is not a cell"),
        (format!("{}@{}", &PUZZLE[..40], &PUZZLE[41..]), "column 41: '@' is not a cell"),
        (PUZZLE.replace('.', "o"), "'o' is not a cell"),
        (PUZZLE.replace('.', "–"), "'–' is not a cell"),
        (PUZZLE.replace('.', " "), "'.' for each empty cell"),
        (rows.join("\n").replace('.', "o"), "'o' is not a cell"),
        (PUZZLE.replace('.', "#"), "'#' is not a cell"),
        (PUZZLE[..25].into(), "25 cells"),
        ("puzzle\n#VALUE!".into(), "no board under"),
        ("puzzle\n3000".into(), "no board under"),
        ("puzzle,id\n#N/A,1".into(), "no board under"),
        (format!("1,4.3E+78,{SOLUTION}"), "spreadsheet"),
        ("4,30021E+78".into(), "spreadsheet"),
        ("id,puzzle\n1,n/a".into(), "no board under \"puzzle\""),
        (uneven.join(" "), "cannot tell which cell is where"),
        (format!("{PUZZLE} diagonal"), "\"diagonal\" is a rule"),
        (format!("7,Anti-King,{PUZZLE},hard"), "\"Anti-King\" is a rule"),
        (format!("{PUZZLE} cage 9 r1c1 r1c2"), "\"cage 9 r1c1 r1c2\" is a rule"),
        (around(short.clone(), "Row 1: ", "").join("\n").replace(',', ""), "row 1 has 8 cells"),
        (uneven.join("\n"), "row 2 has 8 cells"),
        (format!("{uneven:?}"), "row 2 has 8 cells"),
        (format!("{:?}", &rows[1..]), "8 rows"),
        (format!("{:?}", [&rows[..], &rows[..1]].concat()), "10 rows"),
        (format!("{:?}", with_rows(&[(5, "unknown")])), "8 rows"),
        (format!("{:?}", with_rows(&[(5, "")])), "8 rows"),
        ("[]".into(), "the list is empty"),
        (r#"{"puzzle": null, "id": 7}"#.into(), "no board under"),
        (PUZZLE.replacen('5', "⑤", 1), "'⑤' is not a cell"),
        (format!("<game data=\"version: 1&#10;{}\"/>", "0|-|1|".repeat(81)), "notes"),
        (PUZZLE.replace('.', "0").chars().join("\n"), "1 cell"),
        (
            format!("[{}, []]", (1..=9).map(|label| format!("\"{label}.........\"")).join(", ")),
            "row 1 has 10 cells",
        ),
        (rows[1..].join("\n"), "8 rows"),
        (around(short.clone(), "listOf(", "),").join("\n"), "line 11"),
        (around(short.clone(), "- [", "]").join("\n"), "line 11"),
        (around(short.clone(), "", ",").join("\n"), "these 10 columns"),
        (format!("{}\nTitle", rows[0]), "1 row"),
        ([",,,,,,,,"; 9].join("\n"), "write 0"),
        (with_rows(&[(1, "..3...8")]).join("\n"), "row 1 has 7 cells"),
        (with_rows(&[(4, ".3.l...61")]).join("\n"), "column 4: 'l' is not a cell"),
        (format!("10 {}\n{}", &spaced[0][2..], spaced[1..].join("\n")), "\"10\" is not one cell"),
        (format!("10 {}\n{}", &spaced[0][4..], spaced[1..].join("\n")), "\"10\" is not one cell"),
        (nested(SOLUTION, ",", ["[", "]"], ",").replacen('1', "11", 1), "\"11\" is not one cell"),
        (
            sheet(&format!(".{}", &CONFLICT[..80]), ",").join(",\n") + ",",
            "cannot tell which 9 of these 10 columns",
        ),
        (sheet(PUZZLE, ",").join("\n").replacen('5', "#DIV/0!", 1), "#DIV"),
        (sheet(PUZZLE, ",").join("\n").replacen('\n', ",\n", 1), "these 10 columns"),
        (
            sheet(&format!("{:.>81}", &PUZZLE[9..]), ",").join("\n") + "\n,,,,,,,,",
            "cannot tell which empty rows",
        ),
        (["| 1 2345 26 | 78 9 346 | 1278 5 46 |"; 9].join("\n"), "pencil marks"),
        ("123456789..3......".repeat(41)[..729].into(), "729-character"),
        (banded(lines(&PUZZLE.replace('.', " "), " ", " | "), "---"), "'.' for each empty cell"),
        ("123456789..3......".repeat(5)[..81].into(), "candidates"),
        ("1.A.G..5.B...7F.".repeat(16), "'A' is not a cell"),
        (["1.A.G..5.B...7F."; 16].join("\n"), "'A' is not a cell"),
        (["1 0 10 0 16 0 0 5 0 11 0 0 0 7 15 0"; 16].join("\n"), "\"10\" is not one cell"),
        (["1.34"; 4].join("\n"), "row 1 has 4 cells"),
        ("https://sudokupad.app/abcd1234".into(), "SudokuPad links are not read"),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBc".into(), "f-puzzles"),
        (around(rows.clone(), "next row is ", "").join("\n"), "other text"),
    ];
    let mut wrong = String::new();
    for (text, cause) in cases {
        let grid = rows.join("\n");
        let records = read(format!("{grid}\n\n{text}\n\n{grid}\n").as_bytes());
        let is_right = matches!(&records[..], [before, error, after] if before == PUZZLE && after == PUZZLE && error.contains(cause));
        if !is_right {
            wrong += &format!("expected {cause:?} for {text:?}\n  {:?}\n", &records[1..]);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn numbers_do_not_stand_in_for_a_missing_row_or_column() {
    let zeros = PUZZLE.replace('.', "0");
    for numbers in ["012345678", "123456789"] {
        let above = format!("{numbers}{}", &zeros[..72]);
        let rows = numbers.chars().zip(pieces(&zeros, 9));
        let beside = rows.map(|(number, row)| format!("{number}{}", &row[..8])).join("");
        for cells in [above, beside] {
            let records = read(lines(&cells, ",", ",").join("\n").as_bytes());
            assert!(records.len() == 1 && records[0].contains("column numbers"), "{records:?}");
        }
    }
    let in_order = format!("{:.<81}", &SMALLEST_GRID[..30]);
    assert_eq!(read(sheet(&in_order, ",").join("\n").as_bytes()), [in_order]);
}

#[test]
fn a_left_over_row_joins_no_later_grid() {
    let rows = pieces(PUZZLE, 9);
    let records =
        read(format!("{}\n{}\n\n{}", rows.join("\n"), rows[0], rows[1..].join("\n")).as_bytes());
    assert!(
        records.iter().zip_eq(["10 rows", "8 rows"]).all(|(record, part)| record.contains(part))
    );
}

#[test]
fn a_missing_row_in_a_run_of_grids_gives_no_shifted_board() {
    let mut rows = pieces(&PUZZLE.repeat(4), 9);
    rows.remove(12);
    let records = read(rows.join("\n").as_bytes());
    assert!(
        records.len() == 1 && records[0].contains("the 35 rows from here on do not make boards"),
        "{records:?}"
    );
}

#[test]
fn a_stray_empty_line_in_a_grid_changes_nothing() {
    // Before the last row, it would stand where a lost row leaves one.
    for place in 1..8 {
        let mut rows = sheet(PUZZLE, ",");
        rows.insert(place, "  ".into());
        assert_eq!(read(rows.join("\n").as_bytes()), [PUZZLE]);
    }
    for place in (2..8).chain(11..17) {
        let mut rows = vec![sheet(PUZZLE, ","); 3].concat();
        rows.insert(place, "  ".into());
        assert_eq!(read(rows.join("\n").as_bytes()), [PUZZLE; 3], "{place}");
    }
}

#[test]
fn a_list_cut_short_is_an_error_and_gives_no_new_board() {
    let list = format!("{:?}", pieces(PUZZLE, 9));
    let records = read(format!("{}\n{list}\n", &list[..52]).as_bytes());
    assert!(
        records.iter().any(|record| record.starts_with("line 1"))
            && records.iter().all(|record| record.starts_with("line") || record == PUZZLE)
    );
    let records = read(format!("{}\n{list}\n", &list[..49]).as_bytes());
    assert!(records[0].starts_with("line 1") && records[1..] == [PUZZLE], "{records:?}");
}

#[test]
fn what_solve_prints_reads_back() {
    for (format, colour) in ["pretty", "list", "line", "json"]
        .into_iter()
        .cartesian_product(["NO_COLOR", "CLICOLOR_FORCE"])
    {
        let mut solve = command(PROGRAM, &format!("solve --format {format}"));
        solve.env(colour, "1");
        let printed = Run::of(solve, [PUZZLE, &".".repeat(81), SOLUTION].join("\n")).out;
        assert_eq!(
            run("solve --format line", printed).out,
            format!("{SOLUTION}\n{SMALLEST_GRID}\n{SOLUTION}\n"),
            "{format}"
        );
    }
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/forms").join(name)).unwrap()
}

#[test]
fn every_sample_file_gives_its_expected_output() {
    let names = fs::read_dir("tests/forms")
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names =
        names.filter_map(|name| name.strip_suffix(".expected").map(String::from)).collect_vec();
    assert_eq!(names.len(), 33);
    for name in names {
        let result = run("solve --format line", sample(&name));
        assert_eq!(
            (result.code, result.out.into_bytes()),
            (0, sample(&format!("{name}.expected"))),
            "{name}"
        );
    }
}

#[test]
fn every_bad_sample_file_exits_2_and_names_the_cause() {
    let causes = [
        ("candidates-729.txt", ":1:1: this looks like a 729-character grid of candidates"),
        ("digits-0-to-8.json", ":1:1: the board has both 0 and another blank"),
        ("struck-candidates.txt", ":1:9: the board has notes or struck-out candidates"),
        ("superscript-marks.txt", ":1:5: '²' is not a cell"),
        ("rows-r-printed.txt", ":2:3: row 2 has 10 cells, expected 9"),
        ("eight-rows.txt", ":1:1: the board has 8 rows"),
        ("letter-in-row.txt", ":4:4: 'l' is not a cell"),
        ("line-80-cells.txt", ":1:1: the board has 80 cells"),
        ("no-board.txt", ": no board found"),
        (
            "spreadsheet-exponent.csv",
            ":2:1: 4.30021E+78 looks like a board that a spreadsheet rounded",
        ),
    ];
    assert_eq!(fs::read_dir("tests/forms/bad").unwrap().count(), causes.len());
    for (name, cause) in causes {
        let result = run(&format!("solve tests/forms/bad/{name}"), "");
        assert!(
            result.code == 2
                && result.err.contains(&format!("{name}{cause}"))
                && !result.out.contains('['),
            "{result:?}"
        );
    }
}

#[test]
fn a_doubtful_sample_file_is_read_rightly_or_refused_for_its_cause() {
    let causes = [
        ("column-numbers.csv", Some("column numbers")),
        ("mask-beside-board.json", None),
        ("matrix-nan.txt", None),
        ("minus-one-blanks.txt", None),
        ("plus-marks.txt", Some("'+' is not a cell")),
        ("space-blanks.txt", Some("'.' for each empty cell")),
    ];
    assert_eq!(fs::read_dir("tests/forms/either").unwrap().count(), 2 * causes.len());
    for (name, cause) in causes {
        let result = run("solve --format line", sample(&format!("either/{name}")));
        let answers = String::from_utf8(sample(&format!("either/{name}.expected"))).unwrap();
        // In each file that is refused, the last board is the doubtful one.
        let mut expected = answers.lines().collect_vec();
        if let Some(cause) = cause {
            assert!(result.err.contains(cause), "{name}: {result:?}");
            *expected.last_mut().unwrap() = "error";
        }
        assert_eq!(result.out.lines().collect_vec(), expected, "{name}");
    }
}

#[test]
fn a_board_is_never_taken_for_a_title_or_a_comment() {
    let grid = pieces(SOLUTION, 9).join("\n");
    assert_eq!(
        read(format!("{PUZZLE}\nPlease answer these\n{grid}").as_bytes()),
        [PUZZLE, SOLUTION]
    );
    assert_eq!(read(format!("{CONFLICT}\nSolution\n{grid}").as_bytes()), [CONFLICT, SOLUTION]);
    assert_eq!(read(format!("#A1,{PUZZLE}\n77 % {CONFLICT}").as_bytes()), [PUZZLE, CONFLICT]);
    assert_eq!(read(format!("# {CONFLICT}\n{PUZZLE} # was {CONFLICT}").as_bytes()), [PUZZLE]);
}

#[test]
fn a_rule_or_a_formula_gets_one_error_that_names_the_way_out() {
    let formula = run("encode", PUZZLE).out;
    let cases = [
        (format!("diagonal\n{PUZZLE}"), "--rule"),
        (format!("Rules: diagonal, anti-king\n{PUZZLE}"), "--rule"),
        (format!("{PUZZLE} diagonal"), "--rule"),
        (format!("cage 9 r1c1 r1c2\n{PUZZLE}"), "*.rules"),
        (formula.split_once('\n').unwrap().1.into(), "sudoku-sat grade"),
        (formula, "sudoku-sat grade"),
    ];
    for (text, way_out) in cases {
        let result = run("solve --format line", text);
        assert_eq!((result.code, &*result.out, result.err.lines().count()), (2, "error\n", 1));
        assert!(result.err.contains(way_out), "{result:?}");
    }
    run("why https://sudokupad.app/abcd1234", "").refused("links are not read");
}

#[test]
fn a_hint_names_the_flags_that_work() {
    let symbols = [None, Some("0123456789ABCDEFGHIJKLMNO"), Some("ABCDEFGHIJKLMNOPQRSTUVWXY")];
    for (side, symbols) in [4, 6, 12, 16, 25].into_iter().cartesian_product(symbols) {
        let mut cells = patterned_grid(side, &mut fastrand::Rng::with_seed(5));
        cells.iter_mut().step_by(7).for_each(|cell| *cell = 0);
        let (mut text, mut flags) = (oracle::text(&cells), format!("--size {side}"));
        if let Some(symbols) = symbols {
            let symbol =
                |&digit: &u8| char::from(format!(".{symbols}").as_bytes()[usize::from(digit)]);
            text = cells.iter().map(symbol).collect();
            flags += &format!(" --digits {}", &symbols[..side]);
        }
        let grid = pieces(&text, side).iter().map(|row| row.chars().join(" ")).join("\n");
        for form in [format!("{text}\n").repeat(70), grid] {
            let message = run("check", &form).err;
            assert!(message.lines().next().unwrap().ends_with(&flags), "{form}\n{message}");
        }
    }
    assert!(!run("check", &PUZZLE[..64]).err.contains("--"));
}

/// A board in some form, with a few bytes overwritten, inserted or deleted.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"\n\t ,;|\"'[]{}:#/\\-+.01"[..])];
    let edit = (any::<prop::sample::Index>(), 0..3_usize, prop::collection::vec(byte, 0..3));
    (prop::sample::select(forms(PUZZLE)), prop::collection::vec(edit, 1..6)).prop_map(
        |(text, edits)| {
            let mut bytes = text.into_bytes();
            for (place, removed, added) in edits {
                let start = place.index(bytes.len() - removed);
                bytes.splice(start..start + removed, added);
            }
            bytes
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_boards_survive_every_form(boards in prop::collection::vec(any_board(), 1..=3)) {
        survives(&boards.iter().map(oracle::text).collect_vec());
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_give_the_same_records_however_they_arrive(bytes in prop_oneof![9 => damaged(), 1 => any::<Vec<u8>>()], side in prop::sample::select(&[9, 9, 9, 2, 4, 16][..])) {
        let records = |source: &mut dyn Read| Reader::with(source, sudoku_sat::board::Size::new(side).unwrap()).map(Result::unwrap).collect_vec();
        let whole = records(&mut &bytes[..]);
        prop_assert!(whole.iter().filter(|record| record.board.is_ok()).is_sorted_by_key(|record| record.line));
        prop_assert_eq!(whole, records(&mut Trickle(&bytes)));
    }
}

#[test]
fn a_list_of_solutions_alone_loses_none_that_repeats() {
    let listed = format!("{SOLUTION}\n").repeat(3);
    assert_eq!(run("solve --format line", format!("Solutions\n{listed}")).out, listed);
}

#[test]
fn a_sentence_with_scattered_numbers_is_a_title() {
    let text = format!("{PUZZLE}\n12. Step: 1 - set (Row: 6 - Column: 6 - Value: 2)\n");
    let result = run("solve --format line", text);
    assert_eq!((result.code, result.out.trim()), (0, SOLUTION));
}
