//! Finding a formula among the other things that a program prints.

use std::io::Read;

use super::{Dimacs, DimacsError, scan};

impl Dimacs {
    /// Reads a formula, and skips what stands before its header and after its last clause. Between
    /// them, it skips the lines that do not start with a number. Lines keep their numbers.
    pub(crate) fn read_among_chatter(source: impl Read) -> Result<Dimacs, DimacsError> {
        // The lines that may be of the formula, with empty ones in place of the others.
        let (mut kept, mut lines) = (String::new(), 0);
        let (mut header, mut end_of_clauses) = (None, None);
        scan::lines(source, |text, line| {
            kept.extend(std::iter::repeat_n('\n', line - 1 - lines));
            lines = line;
            let start = kept.len();
            if is_header(text) {
                kept += text;
                header.get_or_insert(start);
            } else if text == "%" || starts_with_number(text) {
                kept += text;
                if text.split_whitespace().next_back() == Some("0") {
                    end_of_clauses = Some(kept.len());
                }
            }
            kept.push('\n');
            Ok(())
        })?;
        let end = end_of_clauses.unwrap_or(kept.len());
        // A header may also come last, from a program that counts its clauses as it prints them.
        let start = header.filter(|&start| start < end).unwrap_or(0);
        let skipped = "\n".repeat(kept[..start].lines().count());
        Dimacs::read(skipped.as_bytes().chain(&kept.as_bytes()[start..end]))
    }
}

fn is_header(text: &str) -> bool {
    let mut words = text.split_whitespace();
    ["p", "cnf"].iter().all(|own| words.next().is_some_and(|word| word.eq_ignore_ascii_case(own)))
}

fn starts_with_number(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| word.parse::<i128>().is_ok())
}
