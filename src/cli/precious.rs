//! Telling a file of boards or rules, which no output may replace, from one that may be replaced.
//!
//! `compare --html a.txt b.txt`, with the page's name forgotten, would otherwise destroy `a.txt`.

use std::{fs::File, io::Read, path::Path};

use crate::{
    board::{Alphabet, Size},
    read::Reader,
    rules::RulesFile,
    text,
};

/// How much of a file is looked at. A longer one that is not ours may hold anything.
const SAMPLE_BYTES: u64 = 1 << 20;

/// Whether this regular file holds boards or rules, or something very like them. The boards may
/// be written in these symbols.
pub fn may_hold_boards_or_rules(path: &Path, digits: Option<&str>) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut start));
    let Ok(text) = read.and_then(|_| text::whole(&start[..], usize::MAX, "it is too large")) else {
        return false;
    };
    let lines = Vec::from_iter(text.lines());
    if is_ours(&lines) {
        return false;
    }
    let has_board = |size: Size| {
        let named = digits.and_then(|symbols| Alphabet::new(size, symbols).ok());
        let mut records = Reader::with(&start[..], named.unwrap_or(size.into())).flatten();
        records.any(|record| record.board.is_ok())
    };
    let is_like_board = Reader::new(&start[..]).next().is_some();
    start.len() as u64 == SAMPLE_BYTES
        || is_like_board
        || text.lines().any(RulesFile::is_in)
        || Size::all().skip(2).any(has_board)
}

/// Whether it starts as a page, a formula or a proof of ours. Their numbers can look like boards.
fn is_ours(lines: &[&str]) -> bool {
    let is_page = lines.iter().any(|line| line.contains("content=\"default-src 'none';"));
    let is_formula = lines.iter().any(|line| line.starts_with("p cnf "));
    // The last line may have been cut short.
    let whole = &lines[..lines.len().saturating_sub(1)];
    let is_proof = whole.iter().all(|&line| line == "0" || line.ends_with(" 0"))
        && whole.iter().any(|line| line.contains('-'));
    is_page || is_formula || is_proof
}
